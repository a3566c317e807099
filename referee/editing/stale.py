"""Stale `set` lines: those that, after an edit of the past, overwrite another value than they were typed for."""

from collections.abc import Iterator, Sequence

from msgspec import Struct

from fightlog.events.core import Action
from fightlog.events.notation import parse_recorded
from fightlog.events.text import fits, normalise
from fightlog.projections.board import Board
from fightlog.projections.fields import MISSING, fields_of, find, spelled
from fightlog.projections.state import FightState
from fightlog.projections.story import Passage
from fightlog.projections.wording import listed

Overwritten = dict[tuple[str, str], object]  # the values that one `set` replaces, by fighter and field

_MOST_NAMED = 5


class StaleField(Struct, frozen=True):
    """The line used to overwrite the value `was`, and `now` overwrites another."""

    fighter: str
    field: str
    was: object
    now: object


class StaleSet(Struct, frozen=True):
    """`action` is the number by which the `edit` drops it. `now` is its number in the edited fight."""

    action: int
    now: int
    line: str
    fields: list[StaleField]
    edit: str


def overwritten(board: Board[FightState], state: FightState, action: Action) -> Overwritten:
    """What an action will overwrite in `state`, if it is a `set`. `+=` and `-=` overwrite nothing."""
    line = parse_recorded(action.declared.line) if action.declared.line.startswith("set ") else None
    if line is None or not line.words:
        return {}
    keys = [normalise(option.key) for option in line.options if option.op == "="]
    patterns = [line.words[0], *line.words[0].split(",")]  # an imported name may hold a comma
    found: Overwritten = {}
    for name, fighter in state.fighters.items():
        # In the players' view, a masked fighter's values are blanks.
        if not fighter.health and any(fits(name, one) for one in patterns):
            fields = fields_of(board, state, name)
            for key in keys:
                value = find(board, fields, key)
                found[name, key] = getattr(fighter, key, None) if value is MISSING else value
    return found


def stale_set(number: int, told: Passage, was: Overwritten, now: Overwritten) -> list[StaleSet]:
    """The `set` that is `told` in the edited fight, if it is stale. An edit names it by `number`."""
    fields = [StaleField(*key, was[key], value) for key, value in now.items() if key in was and was[key] != value]
    return [StaleSet(number, told.action, told.line, fields, f"--drop {number}")] if fields else []


def stale_remarks(stale: Sequence[StaleSet]) -> Iterator[str]:
    """What a verdict says of them."""
    for one in stale[:_MOST_NAMED]:
        changes = [
            f"{each.fighter}'s {each.field} {spelled(each.now)} instead of {spelled(each.was)}" for each in one.fields
        ]
        renumbered = f", or --drop {one.now} in the edited fight" if one.now != one.action else ""
        yield f"`{one.line}` now overwrites {listed(changes)} ({one.edit} drops it{renumbered})"
    if rest := stale[_MOST_NAMED:]:
        yield f"more `set` lines overwrite other values than they did ({' '.join(one.edit for one in rest)})"
