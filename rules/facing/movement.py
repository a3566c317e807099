"""Stepping, turning and changing posture."""

from fightlog.events.errors import Impossible
from fightlog.events.facts.facing import DIRECTIONS, Moved, PostureChanged, Turned
from fightlog.projections.facing.state import Fighter
from fightlog.rules.facing.book import BOOK, Table
from fightlog.rules.facing.grid import (
    DIRECTION,
    STEP_METRES,
    Square,
    adjacent,
    arc_of,
    around,
    direction_to,
    occupied,
    square,
    written,
)
from fightlog.rules.facing.turns import ORDER, need_points, pay
from fightlog.rules.kit.kinds import FIGHTER, FLAG, several
from fightlog.rules.kit.rounds import need_active, need_turn

STEP = BOOK.rule(
    "move.step",
    "S, H",
    "A straight step is 1 m and a diagonal one 1.5 m. One point pays for walking 1 m or running 2 m. Prone or kneeling "
    "it buys 0.5 m, and there is no running. No two active fighters share a square, so every step must be to a free "
    "one. Moving does not change one's facing.",
)
KNEELING_COST = BOOK.setting(STEP, "kneeling", 2, "Points for a metre on one's knees.", low=1)
TURN = BOOK.rule(
    "move.turn",
    "S",
    "Turning is free on one's own turn. With `turn` on an attack, its target pays 3 points to face the attacker before "
    "he defends, which he cannot do when surprised.",
)
GAIN = BOOK.rule(
    "arc.gain",
    "S, H",
    "An enemy turns, at no cost, to face whoever stops beside or behind him. He does not if he is still unready, if "
    "another active enemy is next to him, or if the move is `unnoticed`.",
)
CHANGE = BOOK.rule(
    "posture.change",
    "S",
    "On one's own turn, kneeling costs 1 point and so does lying down. Standing up costs 1 from kneeling and 2 from "
    "prone. For 3 points one may drop flat in another's turn, but only while a foe who can act has a crossbow or a "
    "thrown weapon.",
)

RANGED = ("crossbow", "thrown")
_DIVE_COST = 3


@BOOK.verb(
    STEP,
    "move Thief n,ne,e run",
    {"name": FIGHTER, "steps": several(DIRECTION)},
    {"run": FLAG, "unnoticed": FLAG},
    acts=True,
    option_rules={"unnoticed": GAIN},
)
def move(table: Table, fighter: Fighter, steps: tuple[str, ...], run: bool = False, unnoticed: bool = False) -> None:
    """Take some steps."""
    need_turn(table, ORDER, fighter)
    if run and fighter.posture != "standing":
        table.refuse(STEP, f"{fighter.name} is {fighter.posture} and cannot run; leave out `run`, or `stand` first")
    (x, y), distance = square(fighter), 0.0
    taken = occupied(around(table, (x, y), len(steps)), fighter)
    for step in steps:
        east, north = DIRECTIONS[step]
        x, y, distance = x + east, y + north, distance + STEP_METRES[step]
        need_free(table, (x, y), taken, "go round")
    cost = distance * points_a_metre(table, fighter, run)
    need_points(table, fighter, cost, "that move")
    pace = "run" if run else "walk" if fighter.posture == "standing" else "crawl"
    table.emit(Moved(STEP, fighter.name, x, y, pace, steps, distance, unnoticed))
    pay(table, STEP, fighter, cost)
    if not unnoticed:
        _turn_enemies_towards(table, fighter)


def points_a_metre(table: Table, fighter: Fighter, run: bool) -> float:
    if run:
        return 0.5
    return table.house[KNEELING_COST] if fighter.posture == "kneeling" else 2 if fighter.posture == "prone" else 1


def need_free(table: Table, place: Square, taken: dict[Square, str], advice: str) -> None:
    if place in taken:
        table.refuse(STEP, f"{taken[place]} is on the square {written(place)}; {advice}")


def _turn_enemies_towards(table: Table, mover: Fighter) -> None:
    for other in around(table, square(mover), 1):
        if other.side != mover.side and would_notice(table, other, mover):
            face(table, GAIN, other, mover)


def would_notice(table: Table, enemy: Fighter, mover: Fighter) -> bool:
    """Whether an enemy turns, for free, to face someone who has stopped where the mover stands."""
    here, there = square(mover), square(enemy)
    if not adjacent(here, there) or enemy.unready or arc_of(enemy, here) == "front":
        return False
    return not any(other.name != mover.name and other.side != enemy.side for other in around(table, there, 1))


def face(table: Table, rule: str, fighter: Fighter, other: Fighter) -> None:
    table.emit(Turned(rule, fighter.name, direction_to(fighter, square(other)), other.name))


@BOOK.verb(TURN, "turn Guard e", {"name": FIGHTER, "direction": DIRECTION}, acts=True)
def turn(table: Table, fighter: Fighter, direction: str) -> None:
    """Face another way. It is free on one's own turn."""
    need_turn(table, ORDER, fighter)
    table.emit(Turned(TURN, fighter.name, direction))


@BOOK.verb(CHANGE, "kneel Guard", {"name": FIGHTER}, acts=True)
def kneel(table: Table, fighter: Fighter) -> None:
    """Kneel, from standing or from prone."""
    _need_other_posture(fighter, "kneeling")
    _change_posture(table, fighter, "kneeling", 1)


@BOOK.verb(CHANGE, "stand Guard", {"name": FIGHTER}, acts=True)
def stand(table: Table, fighter: Fighter) -> None:
    """Stand up."""
    _need_other_posture(fighter, "standing")
    _change_posture(table, fighter, "standing", 2 if fighter.posture == "prone" else 1)


@BOOK.verb(CHANGE, "lie Guard", {"name": FIGHTER}, acts=True)
def lie(table: Table, fighter: Fighter) -> None:
    """Lie down: on one's turn or, at a higher price, out of turn under fire."""
    _need_other_posture(fighter, "prone")
    under_fire = any(enemy.weapon in RANGED for enemy in table.enemies(fighter))
    # With free turns, what can be no reaction is simply his turn.
    if table.state.next == fighter.name or (not under_fire and table.opening.turns == "free"):
        _change_posture(table, fighter, "prone", 1)
        return
    if not under_fire:
        cause = f"it is not {fighter.name}'s turn, and no active enemy has a crossbow or thrown weapon"
        table.refuse(CHANGE, f"{cause}; he can lie down on his own turn")
    need_points(table, fighter, _DIVE_COST, "lying down out of turn")
    table.emit(PostureChanged(CHANGE, fighter.name, "prone", None, True))
    pay(table, CHANGE, fighter, _DIVE_COST)


def _need_other_posture(fighter: Fighter, posture: str) -> None:
    need_active(CHANGE, fighter)
    if fighter.posture == posture:
        others = {"standing": "`kneel` or `lie`", "kneeling": "`stand` or `lie`", "prone": "`stand` or `kneel`"}
        raise Impossible(CHANGE, f"{fighter.name} is {posture} already; he can {others[posture]}")


def _change_posture(table: Table, fighter: Fighter, posture: str, cost: int) -> None:
    need_turn(table, ORDER, fighter)
    need_points(table, fighter, cost, f"going from {fighter.posture} to {posture}")
    table.emit(PostureChanged(CHANGE, fighter.name, posture))
    pay(table, CHANGE, fighter, cost)
