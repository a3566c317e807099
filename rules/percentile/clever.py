"""The percentile tactic `clever`: each choice is the one with the best expected result."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from statistics import fmean

from fightlog.events.expression import Expression
from fightlog.projections.percentile.state import Fighter
from fightlog.rules.kit.rulebook import Words
from fightlog.rules.kit.targeting import IN_A_CROWD
from fightlog.rules.kit.verbs import Call
from fightlog.rules.percentile.attacks import PER_FEINT_LEVEL
from fightlog.rules.percentile.book import BOOK, Table
from fightlog.rules.percentile.rolls import CRITICAL_TO, FAILS_FROM, REELING
from fightlog.rules.percentile.tactics import DEFENCE_WORDS, attack_lines, hit_points, usual_defence
from fightlog.rules.percentile.weapons import damage_dice


def _defend(table: Table, call: Call) -> Words:
    """A dodge is free. A parry costs an attack, so it must save more than that attack would bring."""
    attacker, defender = (table.state.fighters[name] for name in call.fighters)
    feint = "feint" in call.options
    defence = usual_defence(table.state, attacker, defender, feint)
    if defence == "parry" and defender.attacks:
        lands = _hit_chance(table, attacker, defender, "none", feint)
        saved = (lands - _hit_chance(table, attacker, defender, "parry", feint)) * _share(table, attacker, defender)
        if saved <= lands * _best_attack(table, defender, attacker)[0]:
            defence = "none"
    return DEFENCE_WORDS[defence]


@BOOK.tactic(
    "clever",
    "Choose by expected result: whom to attack, whether to feint, and whether a parry is worth the attack it costs. "
    + IN_A_CROWD,
    answer=_defend,
    effort=2,
)
def clever(table: Table, fighter: Fighter) -> Iterator[Words]:
    def rank(foe: Fighter) -> list[float]:
        gain, threat = _best_attack(table, fighter, foe)[0], _best_attack(table, foe, fighter)[0] * foe.attacks
        return [-gain * threat, -gain]

    foe = table.targeting.pick(fighter, table.targeting.shortlist(fighter, table.enemies(fighter), hit_points), rank)
    return attack_lines(table.state, fighter, foe, foe is not None and _best_attack(table, fighter, foe)[1])


def _best_attack(table: Table, attacker: Fighter, target: Fighter) -> tuple[float, bool]:
    """The share of the target's hit points that an attack takes on average, and whether it is a feint."""
    chances = {
        feint: _hit_chance(table, attacker, target, usual_defence(table.state, attacker, target, feint), feint)
        for feint in ((False,) if attacker.feint is None else (False, True))
    }
    feint = max(chances, key=chances.__getitem__)
    return chances[feint] * _share(table, attacker, target), feint


def _share(table: Table, attacker: Fighter, target: Fighter) -> float:
    """The share of the target's hit points that a hit takes."""
    damage = _mean(damage_dice(table.state.weapons[attacker.weapon].damage, attacker.strength_index))
    return min(damage / max(target.hp, 1), 1)


def _hit_chance(table: Table, attacker: Fighter, target: Fighter, defence: str, feint: bool) -> float:
    """Criticals and ties are too rare to change a choice, and are left out."""

    def passing(fighter: Fighter, score: int) -> int:
        """How many faces of the d100 pass a test, which is also about the best margin."""
        score += REELING.value * fighter.reeling
        return max(table.house[CRITICAL_TO], min(score, table.house[FAILS_FROM] - 1))

    hits: float = passing(attacker, attacker.dex)
    if defence != "none":
        skill = (target.parry if defence == "parry" else target.dodge) or 0
        holds = passing(target, target.dex + skill + PER_FEINT_LEVEL * (attacker.feint or 0) * feint)
        # Against an attack with margin m, the defence holds on `holds - m` faces.
        contested = min(hits, holds)
        hits -= contested * (holds - contested / 2) / 100
    return hits / 100 * (passing(attacker, attacker.cha) / 100 if feint else 1)


@lru_cache(maxsize=256)
def _mean(damage: Expression) -> float:
    """The average damage, from rolls in which each die runs through all of its faces in turn."""
    turn = 0

    def draw(count: int, sides: int, kind: str) -> Sequence[int]:
        nonlocal turn
        turn += count
        return [(turn - index) % sides + (-1 if kind == "fate" else 1) for index in range(count)]

    return fmean(max(damage.roll(draw).total, 0) for _ in range(120))
