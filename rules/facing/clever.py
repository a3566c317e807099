"""The facing tactic `clever`: each turn is spent on the plan with the best expected result.

Results are counted in shares of the hit points that a fighter has left, so that taking him out is worth 1.
"""

from collections.abc import Iterator
from functools import lru_cache
from heapq import heappop, heappush

from msgspec.structs import replace

from fightlog.events.core import Term
from fightlog.events.facts.facing import DIRECTIONS
from fightlog.projections.facing.state import Fighter
from fightlog.rules.facing import outflank
from fightlog.rules.facing.attacks import ATTACK, ATTACK_COST, KNOCKDOWN_COST, TURN_COST, reaches
from fightlog.rules.facing.book import BOOK, Table
from fightlog.rules.facing.grid import (
    STEP_METRES,
    Square,
    adjacent,
    arc_of,
    around,
    direction_to,
    flank_squares,
    occupied,
    square,
    written,
)
from fightlog.rules.facing.modifiers import defence_terms, defended_arc, hit_terms, speed_terms
from fightlog.rules.facing.movement import RANGED, points_a_metre, would_notice
from fightlog.rules.facing.tactics import cautious, enemies_near, hit_points_and_square
from fightlog.rules.facing.turns import SIDES
from fightlog.rules.kit.rulebook import Words
from fightlog.rules.kit.targeting import IN_A_CROWD
from fightlog.rules.kit.verbs import Call

Plan = tuple[float, Words]  # what the rest of the turn brings, and the line that it begins with

_FARTHEST = 6  # metres; no plan runs further before its first blow


def _defend(table: Table, call: Call) -> Words:
    """Turning to face an attack costs points, and so a blow of his own if his turn is still to come."""
    attacker, target = (table.state.fighters[name] for name in call.fighters)
    if target.points < TURN_COST or defended_arc(target, attacker) == "front":
        return ()
    turned = _facing(target, attacker)
    saved = (_expected_harm(table, attacker, target) - _expected_harm(table, attacker, turned)) * _attacks_for(
        table, attacker.points
    )
    lost = (
        0 if target.turn_over else _attacks_for(table, target.points) - _attacks_for(table, target.points - TURN_COST)
    )
    return ("turn",) if saved > lost * _expected_harm(table, turned, attacker) else ()


@BOOK.tactic(
    "clever",
    "Choose by expected result: whom to attack, whether to outflank him, knock him down or run round him first, and "
    "whether to turn and face an attack. With no blow to strike this turn, do as `cautious`. "
    f"With a thrown weapon: {IN_A_CROWD.lower()}",
    answer=_defend,
    effort=15,
)
def clever(table: Table, fighter: Fighter) -> Iterator[Words]:
    if fighter.posture == "standing" and fighter.weapon != "crossbow":
        if fighter.weapon in RANGED:
            foes = table.targeting.shortlist(fighter, table.enemies(fighter), hit_points_and_square)
        else:
            foes = enemies_near(table, fighter, _FARTHEST)
        routes = _routes(table, fighter)
        best = {foe.name: max(_plans(table, fighter, foe, routes), key=_gain, default=(0.0, ())) for foe in foes}

        def rank(foe: Fighter) -> list[float]:
            gain = best[foe.name][0]
            return [-gain * _expected_harm(table, _facing(foe, fighter), _facing(fighter, foe)), -gain]

        foe = table.targeting.pick(fighter, [foe for foe in foes if best[foe.name][0] > 0], rank)
        if foe:
            if arc_of(fighter, square(foe)) != "front":
                yield "turn", fighter.name, direction_to(fighter, square(foe))
            yield best[foe.name][1]
    yield from cautious(table, fighter)


def _gain(plan: Plan) -> float:
    return round(plan[0], 9)


def _plans(table: Table, fighter: Fighter, foe: Fighter, routes: dict[Square, tuple[float, Words]]) -> Iterator[Plan]:
    """The ways to spend the turn on this foe, the simplest first."""
    house, name, points = table.house, fighter.name, fighter.points
    here = _facing(fighter, foe)
    blow = _expected_harm(table, here, foe)
    if reaches(table, fighter.weapon, square(fighter), square(foe)):
        yield min(blow * _attacks_for(table, points), 1), ("attack", name, foe.name)
        if foe.posture != "prone" and points >= house[KNOCKDOWN_COST]:
            floors, blows = _hit_chance(table, here, foe), _attacks_for(table, points - house[KNOCKDOWN_COST])
            # Standing up again costs him one of his blows.
            spared = _expected_harm(table, _facing(foe, fighter), here) * (blow > 0)
            floored = blows * _expected_harm(table, here, replace(foe, posture="prone")) + spared
            yield floors * floored + (1 - floors) * blows * blow, ("knockdown", name, foe.name)
    if adjacent(square(fighter), square(foe)) and points >= house[outflank.COST]:
        lead = _total(speed_terms(fighter, ATTACK)) - _total(speed_terms(foe, ATTACK))
        slips, blows = _chance_to_beat(lead, house[SIDES]), _attacks_for(table, points - house[outflank.COST])
        for place in (place for place in flank_squares(foe) if not around(table, place, 0)):
            gain = slips * _expected_harm(table, _at(fighter, place, foe), foe) + (1 - slips) * blow
            yield blows * gain, ("outflank", name, foe.name, f"to={written(place)}")
    for place, (cost, steps) in routes.items():
        if reaches(table, fighter.weapon, place, square(foe)):
            moved = _at(fighter, place, foe)
            met = _facing(foe, moved) if would_notice(table, foe, moved) else foe
            gain = _expected_harm(table, moved, met) * _attacks_for(table, points - cost)
            yield min(gain, 1), ("move", name, ",".join(steps), "run")


def _routes(table: Table, fighter: Fighter) -> dict[Square, tuple[float, Words]]:
    """The squares that he can run to and still strike, each with its cost and steps, the cheapest first."""
    price, taken = points_a_metre(table, fighter, True), occupied(around(table, square(fighter), _FARTHEST))
    most = min(fighter.points - table.house[ATTACK_COST], _FARTHEST * price) if fighter.weapon not in RANGED else 0
    found: dict[Square, tuple[float, Words]] = {}
    waiting: list[tuple[float, Square, Words]] = [(0.0, square(fighter), ())]
    while waiting:
        cost, place, steps = heappop(waiting)
        if place not in found:
            found[place] = cost, steps
            for step, (east, north) in DIRECTIONS.items():
                to, dearer = (place[0] + east, place[1] + north), cost + STEP_METRES[step] * price
                if dearer <= most and to not in taken and to not in found:
                    heappush(waiting, (dearer, to, (*steps, step)))
    del found[square(fighter)]
    return found


def _facing(fighter: Fighter, other: Fighter) -> Fighter:
    """A copy of him, turned towards the other."""
    return replace(fighter, facing=direction_to(fighter, square(other)))


def _at(fighter: Fighter, place: Square, foe: Fighter) -> Fighter:
    """A copy of him on another square, turned towards the foe."""
    return _facing(replace(fighter, x=place[0], y=place[1]), foe)


def _attacks_for(table: Table, points: float) -> int:
    return int(points // table.house[ATTACK_COST])


def _expected_harm(table: Table, attacker: Fighter, target: Fighter) -> float:
    """The share of the target's hit points that an attack takes on average."""
    damage = attacker.damage - max(target.armour - max(attacker.penetration, 0), 0)
    return _hit_chance(table, attacker, target) * min(max(damage, 0) / max(target.hp, 1), 1)


def _hit_chance(table: Table, attacker: Fighter, target: Fighter) -> float:
    hit = _total(hit_terms(attacker, ATTACK, arc_of(attacker, square(target))))
    return _chance_to_beat(
        hit - _total(defence_terms(target, ATTACK, defended_arc(target, attacker))), table.house[SIDES]
    )


def _total(terms: list[Term]) -> int:
    return sum([term.value for term in terms])


@lru_cache(maxsize=256)
def _chance_to_beat(lead: int, sides: int) -> float:
    """The chance that one die and this lead exceed another die."""
    return sum(max(0, min(face + lead - 1, sides)) for face in range(1, sides + 1)) / sides**2
