"""Which actions of an older log today's rules would judge differently, even without an edit."""

from collections.abc import Iterator
from itertools import islice

from fightlog.events.core import Opened
from fightlog.events.log.reader import Log
from fightlog.referee.auditing.auditor import Auditor
from fightlog.referee.judging.referee import Referee


def revised(log: Log, opening: Opened) -> Iterator[int]:
    """The numbers of those actions."""
    referee = Referee(opening)
    if opening.revision == referee.book.revision:
        return
    auditor = Auditor(referee)
    for action in islice(log.actions(), 1, None):
        if action.declared.origin != "played" or action.declared.revision == referee.book.revision:
            auditor.absorb(action)
        elif auditor.judge(action, action.dice):
            yield action.number
