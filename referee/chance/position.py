"""A moment of a fight, in a form that another process can play on from."""

from collections.abc import Iterable, Mapping, Sequence

from msgspec import Struct

from fightlog.events.core import Opened
from fightlog.events.errors import BadInput
from fightlog.events.log.reader import Log
from fightlog.events.notation import Line
from fightlog.projections.state import FightState
from fightlog.referee.editing.edits import Edit
from fightlog.referee.editing.rerun import Halt, referee_at
from fightlog.referee.judging.referee import Referee
from fightlog.referee.judging.tactics import sides_of
from fightlog.rules.kit.rulebook import Rulebook
from fightlog.rules.registry import rulebook


class Position(Struct, frozen=True):
    """The fight just after `action`. `frozen` is its state, and `foes` says whom each fighter attacked last.

    With a `line`, that is played first, whatever the tactics would do. With a `focus`, all go for that fighter first.
    """

    opening: Opened
    frozen: bytes
    action: int
    foes: tuple[tuple[str, str], ...] = ()
    line: Line | None = None
    focus: str | None = None

    @property
    def book(self) -> Rulebook[FightState]:
        return rulebook(self.opening.ruleset)

    def state(self) -> FightState:
        """A new copy each time."""
        return self.book.board.thaw(self.frozen)


def position_of(referee: Referee, foes: Mapping[str, str]) -> Position:
    return Position(referee.opening, referee.board.freeze(referee.state), referee.action, tuple(foes.items()))


def edited_position(log: Log, at: str, edits: Sequence[Edit], seed: int) -> Position:
    """The fight at a point with these edits, or just before the first line that they have refused."""
    edited = referee_at(log, at, edits, str(seed))
    return position_of(edited.referee, edited.foes)


def need_numbers(positions: Iterable[Position]) -> None:
    """Refuse a players' view in which someone is masked, since his numbers are blanks there."""
    for position in positions:
        for name, fighter in position.state().fighters.items():
            if fighter.health:
                raise BadInput(
                    f"{name} is masked, so the players do not know the numbers that odds need; leave out --players"
                )


def sides_in(positions: Iterable[Position]) -> list[str]:
    """Every side, in the order in which they first appear."""
    return list(dict.fromkeys(side for position in positions for side in sides_of(position.state())))


class WhatIf(Struct, frozen=True):
    """A fight at a point. With edits, `unchanged` is the same without them, and `halt` a line that they refuse."""

    position: Position
    unchanged: Position | None = None
    halt: Halt | None = None
    new_dice: bool = False

    @property
    def versions(self) -> list[Position]:
        return [self.position, self.unchanged] if self.unchanged else [self.position]


def what_if(log: Log, at: str, edits: Sequence[Edit], seed: int) -> WhatIf:
    """The fight at a point, with these edits and without.

    If the edits have a recorded line refused, both versions stop before it, so that neither has more recorded dice.
    """
    recorded = edited_position(log, at, (), seed)
    need_numbers([recorded])
    if not edits:
        return WhatIf(recorded)
    edited = referee_at(log, at, edits, str(seed))
    position = position_of(edited.referee, edited.foes)
    need_numbers([position])
    if edited.halt:
        # A refused line without a number was inserted: stop after the last recorded line that was judged before it.
        last = max((line.before.action for line in edited.lines if line.before), default=None)
        at = str(edited.halt.action - 1 if edited.halt.action else last or edited.referee.action - len(edited.lines))
        recorded = edited_position(log, at, (), seed)
    return WhatIf(position, recorded, edited.halt, any(line.new for line in edited.lines))
