"""Checking the numbers and commit marks that the writer puts on a log's events."""

from fightlog.events.core import Action, Mark
from fightlog.referee.auditing.report import Fault


class Numbering:
    """Is shown each action and mark in the order written.

    `in_commit` says that a commit of several is open, such as a correction's, whose actions have no marks of their own.
    """

    def __init__(self) -> None:
        self.in_commit = False
        self._seq = 0

    def fault_in(self, action: Action, previous: int) -> Fault | None:
        """What is wrong with the numbers or marks of an action that comes after action `previous`."""
        events = [action.declared, *action.events]
        number, last, first, in_commit = action.number, events[-1], self._seq + 1, self.in_commit
        self._seq, self.in_commit = last.seq, in_commit and not last.commit
        if number != previous + 1:
            return Fault("edited", f"it is numbered {number}, but follows action {previous}")
        for seq, event in enumerate(events, first):
            if event.seq != seq or event.action != number:
                return Fault("edited", f"event {seq} is numbered {event.seq}, of action {event.action}", event)
            if event.commit and event is not last:
                return Fault("edited", "it has a commit mark before its end", event)
        return None if last.commit or in_commit else Fault("edited", "it has no commit mark at its end", last)

    def problem_with(self, mark: Mark) -> str:
        """What is wrong with a mark's number as an event, if anything."""
        due, self._seq, self.in_commit = self._seq + 1, mark.seq, not mark.commit
        return "" if mark.seq == due else f"event {due} is numbered {mark.seq}"
