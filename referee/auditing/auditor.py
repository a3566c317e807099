"""Judging a log's actions again. After a fault it goes on from the record, so that one fault is one finding."""

from contextlib import suppress

from fightlog.events.core import Action, Dice
from fightlog.events.errors import Damaged
from fightlog.referee.auditing.action import fault_in, recorded_line
from fightlog.referee.auditing.report import Fault
from fightlog.referee.judging.referee import Referee


class Auditor:
    """Judges actions one after another, and gives the fault in each.

    Whoever edited an action may or may not have adjusted the later ones. So after a fault a second referee goes on
    from what the rules gave instead, and an action is sound if either of the two accepts it.
    """

    def __init__(self, referee: Referee) -> None:
        self.referee = referee
        self._second: Referee | None = None

    def judge(self, action: Action, dice: list[Dice]) -> Fault | None:
        """What is wrong with the next action and its `dice`, if anything. Sound or not, it has then happened."""
        fault = fault_in(action, dice, self.referee)
        second = self._second
        if second and fault_in(action, dice, second):
            self._second = second = None
        if fault is None:
            return None
        if second:
            self.referee, self._second = second, None
            return None
        self._second = _by_the_rules(self.referee, action)
        if not self.absorb(action) and self._second:
            self.referee, self._second = self._second, None
        return fault

    def absorb(self, action: Action) -> bool:
        """Take an action as recorded. False if some of it does not fit."""
        fits = True
        for event in (action.declared, *action.events):
            try:
                self.referee.absorb((event,))
            except Damaged:
                fits = False
        return fits


def _by_the_rules(referee: Referee, action: Action) -> Referee | None:
    """A copy of the referee, after what the rules give for the action in place of its record."""
    with suppress(Exception):  # then the rules give nothing to go on from, and the fault is reported already
        second = Referee.restored(referee.save())
        second.keep(second.judge_again(recorded_line(action), action, action.dice, as_played=True))
        return second
    return None
