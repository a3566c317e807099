"""What a Jarnland attack can be expected to bring, for the tactic `clever`.

Everything is counted in one unit, in which taking a fighter out is worth 1. The dice and modifiers are the rules' own.
What a lesser wound and a point of INIT are worth is a judgement, tuned on the fights in the manual's table.
"""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from fightlog.events.core import Term
from fightlog.events.facts.jarnland import PARTS, Weapon
from fightlog.projections.jarnland.state import Fighter
from fightlog.rules.jarnland.blow import Blow, Defence
from fightlog.rules.jarnland.book import OVERWHELMING, SUPERIOR, VITAL, Table
from fightlog.rules.jarnland.counter import BROKEN_BLOW, COUNTERING
from fightlog.rules.jarnland.defences import IGNORING
from fightlog.rules.jarnland.hits import BY_DIGIT, MARGIN_DICE, armour_on, stops_of
from fightlog.rules.jarnland.manoeuvres import POWER_COST
from fightlog.rules.jarnland.skills import terms_of, with_weapon
from fightlog.rules.jarnland.status import FATAL_ROWS
from fightlog.rules.jarnland.turns import HOLD_COST, SHAKEN_COST
from fightlog.rules.jarnland.wounds import STEP, THRESHOLDS, wound_size
from fightlog.rules.kit.ways import as_chances, ways_to_sum

_MOST_DICE = 12  # any more count as their average
_USUAL_HIT_CHANCE = 0.6
_HARD_HIT_WORTH = {"head": 0.2, "chest": 0.2, "belly": 0.2, "right_arm": 0.1, "left_arm": 0.02}
_HARD_HIT_WORTH |= {"right_leg": 0.1, "left_leg": 0.1}
_NEARLY_OUT_WORTH = 0.4


class Dice(NamedTuple):
    """Some d6 and a flat part."""

    number: int
    flat: int

    def plus(self, number: int = 0, flat: int = 0) -> "Dice":
        return Dice(self.number + number, self.flat + flat)


class Manner(NamedTuple):
    """How an attack is made."""

    aim: str = ""
    power: bool = False


class _Body(NamedTuple):
    """All that decides what a damage roll does to a fighter. `damage` and `absorbs` are by part."""

    damage: tuple[int, ...]
    absorbs: tuple[int, ...]
    row: int
    fatal_rows: int
    part_by_digit: tuple[str, ...]
    thresholds: tuple[int, ...]
    step: int


class Attack:
    """One fighter's attack on another with one weapon, as things stand."""

    def __init__(self, table: Table, attacker: Fighter, target: Fighter, weapon: Weapon) -> None:
        house = table.house
        self.table = table
        self.blow = Blow(attacker, target, weapon, {}, IGNORING, [])
        self.roll = _dice(terms_of(table, with_weapon(weapon, "attack"), attacker, target))
        self.damage = Dice(attacker.attributes["str"], weapon.damage)
        self.body = _Body(
            tuple([target.damage[part] for part in PARTS]),
            tuple([stops_of(armour_on(table, target, part), weapon)[0] for part in PARTS]),
            target.row,
            house[FATAL_ROWS],
            house[BY_DIGIT],
            house[THRESHOLDS],
            house[STEP],
        )
        # INIT is worth the attacks that it would pay for.
        self.init_worth = _USUAL_HIT_CHANCE * _harm(self.body, self.damage) / max(weapon.cost, 1)

    def defence_roll(self, defence: Defence) -> Dice:
        self.blow.defence = defence
        return _dice(defence.terms(self.table, self.blow) if defence.terms else ())

    def worth(self, manner: Manner, defence: Defence, roll: Dice, reply: "Attack") -> float:
        """What the attacker gains on average against this defence, with its `roll`. `reply` is the target's attack."""
        house, damage = self.table.house, self.damage.plus(manner.power)
        spent = POWER_COST * manner.power * self.init_worth
        if defence is COUNTERING:
            return self._trade(damage, reply) - spent
        bands = (0.0, 0.0, 1.0) if defence is IGNORING else _margins(self.roll, roll, defence.doubled)[1:]
        superior, overwhelming = house[MARGIN_DICE]
        harm = bands[0] * _harm(self.body, damage)
        harm += bands[1] * _harm(self.body, damage.plus(superior), manner.aim)
        harm += bands[2] * _harm(self.body, damage.plus(overwhelming), manner.aim)
        hits = sum(bands)
        return harm + (hits * house[SHAKEN_COST] + (1 - hits) * house[HOLD_COST]) * reply.init_worth - spent

    def _trade(self, damage: Dice, reply: "Attack") -> float:
        house, behind = self.table.house, max(self.blow.attacker.init - self.blow.target.init, 0)
        countering = reply.roll.plus(-behind)
        loses, wins = _margins(self.roll, countering, False)[0], _margins(countering, self.roll, False)[0]
        dealt = (1 - loses) * _harm(self.body, damage) + loses * _harm(self.body, damage, "", house[BROKEN_BLOW])
        taken = (1 - wins) * _harm(reply.body, reply.damage)
        taken += wins * _harm(reply.body, reply.damage, "", house[BROKEN_BLOW])
        paid = (reply.blow.weapon.cost + house[SHAKEN_COST]) * reply.init_worth
        return dealt - taken + paid - house[SHAKEN_COST] * self.init_worth


def _dice(terms: Iterable[Term]) -> Dice:
    number = flat = 0
    for term in terms:
        number += term.dice
        flat += term.value
    return Dice(number, flat)


@lru_cache(maxsize=1024)
def _totals(dice: Dice) -> dict[int, float]:
    rolled = max(0, min(dice.number, _MOST_DICE))
    flat = dice.flat + max(dice.number - _MOST_DICE, 0) * 7 // 2
    return {total + flat: chance for total, chance in as_chances(ways_to_sum(((rolled, 6),))).items()}


@lru_cache(maxsize=8192)
def _margins(attack: Dice, defence: Dice, doubled: bool) -> tuple[float, ...]:
    """The chances of a miss, a plain hit, a hit by 5, and a hit by 10."""
    bands = [0.0] * 4
    for mine, my_chance in _totals(attack).items():
        for theirs, their_chance in _totals(defence).items():
            margin = mine - theirs * (1 + doubled)
            bands[(margin >= 0) + (margin >= SUPERIOR) + (margin >= OVERWHELMING)] += my_chance * their_chance
    return tuple(bands)


@lru_cache(maxsize=65536)
def _harm(body: _Body, damage: Dice, aim: str = "", divisor: int = 1) -> float:
    """The average worth of the wound from a damage roll."""
    harm = 0.0
    for total, chance in _totals(damage).items():
        total //= divisor
        part = aim or body.part_by_digit[max(total, 0) % 10]
        index = PARTS.index(part)
        size = wound_size(total - body.absorbs[index], body.thresholds, body.step)
        harm += chance * _wound_worth(part, body.damage[index], size, body.row, body.fatal_rows)
    return harm


@lru_cache(maxsize=8192)
def _wound_worth(part: str, before: int, size: int, row: int, fatal_rows: int) -> float:
    """A wound of `size` in a part that has `before` points already."""
    limit = row * (min(2, fatal_rows) if part == "head" else fatal_rows)
    if size and part in VITAL and before + size >= limit:
        return 1.0

    def standing(points: int) -> float:
        share = min(points / limit, 1)
        nearly_out = _NEARLY_OUT_WORTH if part in VITAL else 2 * _HARD_HIT_WORTH[part]
        return _HARD_HIT_WORTH[part] * (1 if points >= row else points / row / 2) + nearly_out * share * share

    return standing(before + size) - standing(before)
