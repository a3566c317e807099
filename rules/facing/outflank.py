"""Winning a flank by manoeuvre."""

from collections.abc import Iterator
from typing import cast

from fightlog.events.errors import BadInput
from fightlog.events.facts.common import AttackResolved
from fightlog.events.facts.facing import Moved, OutflankBegan
from fightlog.projections.facing.state import Fighter, State
from fightlog.rules.facing.book import BOOK, Table
from fightlog.rules.facing.grid import ARC, Square, adjacent, around, flank_squares, occupied, square, written
from fightlog.rules.facing.modifiers import speed_terms
from fightlog.rules.facing.movement import face, need_free
from fightlog.rules.facing.turns import ORDER, need_points, pay, roll
from fightlog.rules.kit.kinds import FIGHTER, NUMBER, game_kind
from fightlog.rules.kit.rounds import need_opponent, need_turn

OUTFLANK = BOOK.rule(
    "attack.outflank",
    "H",
    "For 3 points, someone next to an opponent may try for a free square next to him on his flank. Both roll 1d10 + "
    "speed, with no penalty for arcs. If he has more he moves there and faces the opponent, who does not turn.",
)
COST = BOOK.setting(OUTFLANK, "cost", 3, "Points for trying to outflank.", low=1)


def _square(text: str, state: State) -> Square:
    if text.count(",") != 1:
        raise BadInput("it must be a square, such as 2,-1")
    x, y = (cast(int, NUMBER.read(number.strip(), state)) for number in text.split(","))
    return x, y


def _flanks_in_reach(state: State) -> Iterator[str]:
    up = state.fighters.get(state.next or "")
    for other in state.fighters.values():
        if other is not up and (up is None or adjacent(square(up), square(other))):
            yield from map(written, flank_squares(other))


@BOOK.verb(
    OUTFLANK,
    "outflank Thief Guard to=1,0",
    {"attacker": FIGHTER, "target": FIGHTER},
    {"to": game_kind("X,Y", _square, lambda state: list(_flanks_in_reach(state)) or ["0,0"])},
    required=("to",),
    rolls=("attack", "defence"),
    acts=True,
)
def outflank(table: Table, attacker: Fighter, target: Fighter, to: Square) -> None:
    """Try to get round to an opponent's flank."""
    need_opponent(OUTFLANK, attacker, target)
    need_turn(table, ORDER, attacker)
    need_points(table, attacker, table.house[COST], "outflanking")
    if not adjacent(square(attacker), square(target)):
        table.refuse(OUTFLANK, f"{attacker.name} is not next to {target.name}; `move` closer first")
    if to not in flank_squares(target):
        flanks = " and ".join(map(written, flank_squares(target)))
        table.refuse(ARC, f"{written(to)} is not next to {target.name} on his flank; those squares are {flanks}")
    need_free(table, to, occupied(around(table, to, 0)), "try his other flank")
    table.emit(OutflankBegan(OUTFLANK, attacker.name, target.name, *to))
    margin = roll(table, "attack", attacker, OUTFLANK, speed_terms(attacker, OUTFLANK))
    margin -= roll(table, "defence", target, OUTFLANK, speed_terms(target, OUTFLANK))
    table.emit(AttackResolved(OUTFLANK, attacker.name, target.name, margin > 0, margin))
    if margin > 0:
        table.emit(Moved(OUTFLANK, attacker.name, *to, "slip"))
        face(table, OUTFLANK, attacker, target)
    pay(table, OUTFLANK, attacker, table.house[COST])
