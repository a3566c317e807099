"""A way back to a recent state that costs no copy for each action."""

from fightlog.events.core import Event
from fightlog.projections.board import Board
from fightlog.projections.state import FightState

_EVENTS_BETWEEN_COPIES = 200
_BYTES_AN_EVENT = 20  # a larger state is copied less often: one event later for so many bytes


class Checkpoint:
    """A copy of a fight's state, and the events `since`, which its owner adds as they happen."""

    def __init__(self, board: Board[FightState], state: FightState) -> None:
        self.since: list[Event] = []
        self._board = board
        self._frozen = board.freeze(state)

    def is_old(self) -> bool:
        """Whether so much has happened that a new copy is worth making."""
        return len(self.since) > _EVENTS_BETWEEN_COPIES + len(self._frozen) // _BYTES_AN_EVENT

    def state(self, events: int | None = None) -> FightState:
        """The state after the first so many events since the copy, or after all of them."""
        return self._board.apply(self._board.thaw(self._frozen), self.since[:events])
