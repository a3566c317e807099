"""How two versions of a fight end for each fighter, and the verdict that sums the difference up."""

from collections.abc import Iterable, Mapping

from msgspec import Struct

from fightlog.projections.board import Board, Fields
from fightlog.projections.fields import FIGHT, fields_of, flattened
from fightlog.projections.state import FightState
from fightlog.projections.wording import counted, listed

Differences = dict[str, tuple[object, object]]  # by field, its value in each version

ABSENT = "not in the fight"
_MOST_NAMED = 4


class Ending(Struct):
    """A fighter's status in each version, and both values of every other field that differs."""

    before: str
    after: str
    fields: Differences


def endings(
    board: Board[FightState], before: FightState, after: FightState, board_after: Board[FightState] | None = None
) -> dict[str, Ending]:
    """For everyone who is in either version. `board_after` is for a second fight of another game."""
    found = {}
    for name in {**before.fighters, **after.fighters}:
        old = _flat_fields(board, before, name)
        new = _flat_fields(board_after or board, after, name)
        statuses = old.pop("status", ABSENT), new.pop("status", ABSENT)
        found[name] = Ending(*statuses, _differences(board, old, new) if old and new else {})
    return found


def fight_differences(board: Board[FightState], before: FightState, after: FightState) -> Differences:
    """The fight's own fields that differ, such as the round, whose turn it is, the clock."""
    return _differences(board, _flat_fields(board, before, FIGHT), _flat_fields(board, after, FIGHT))


def verdict(ends: Mapping[str, Ending], remarks: Iterable[str] = ()) -> str:
    """One line for the table: `Pit: dead → active; 1 new roll; 2 lines skipped`."""
    changes = [f"{name}: {end.before} → {end.after}" for name, end in ends.items() if end.before != end.after]
    if not changes:
        others = [name for name, end in ends.items() if end.fields]
        who = listed(others) if len(others) <= _MOST_NAMED else counted(len(others), "fighter")
        though = f", though {who} {'end' if others[1:] else 'ends'} up differently" if others else ""
        changes = [f"Nobody's status changes{though}"]
    return "; ".join([*changes, *remarks])


def _flat_fields(board: Board[FightState], state: FightState, name: str) -> Fields:
    return dict(flattened(fields_of(board, state, name))) if name == FIGHT or name in state.fighters else {}


def _differences(board: Board[FightState], old: Fields, new: Fields) -> Differences:
    pairs = {}
    for path in {**old, **new}:
        unset = board.absent.get(path.partition(".")[0])
        pairs[path] = old.get(path, unset), new.get(path, unset)
    return {path: pair for path, pair in pairs.items() if pair[0] != pair[1]}
