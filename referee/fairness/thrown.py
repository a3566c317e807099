"""Each die that was really thrown, once, however often corrections and branches have copied it."""

from collections import Counter
from collections.abc import Iterator

from msgspec.structs import replace

from fightlog.events.core import Branched, Dice, Rolled, Spare
from fightlog.events.log.reader import Log
from fightlog.referee.reading.copies import Version

_Throw = tuple[str, tuple[int, ...] | None, int | None]


def thrown(version: Version, players: bool) -> Iterator[Rolled]:
    """The dice of one log, without those that a parent, branch or copy among the earlier logs also holds.

    With `players`, only public dice of actions that still stand.
    """
    spares = Counter[_Throw]()
    elsewhere: dict[int, Counter[_Throw] | None] = {}
    for dice, copied in _public(version.log) if players else _recorded(version.log):
        if not isinstance(dice, Rolled):
            spares[_throw(dice)] += 1
            continue
        if dice.rerun == "reused" and not _taken(spares, dice):  # a typed spare counts when it is first used
            fork = next((fork for fork in reversed(version.forks) if fork.seq < dice.seq), None)
            if copied:
                continue
            if fork:
                if fork.seq not in elsewhere:
                    elsewhere[fork.seq] = _shown_by_relatives(version, fork)
                if (shown := elsewhere[fork.seq]) is None or _taken(shown, dice):
                    continue
        if dice.seq > version.shared:
            yield dice


def _recorded(log: Log) -> Iterator[tuple[Dice, bool]]:
    """Every roll and every typed spare, with whether a correction wrote it, so that its original is in this log too."""
    for event, rewritten in log.with_rewritten():
        if type(event) is Rolled or (type(event) is Spare and not event.sides and not event.rerun):
            yield event, rewritten


def _public(log: Log) -> Iterator[tuple[Dice, bool]]:
    from fightlog.projections.players import public_actions

    for true, public in public_actions(log):
        reused = {event.seq for event in true.events if type(event) is Rolled and event.rerun == "reused"}
        for event in public.events:
            if type(event) is Rolled:
                yield replace(event, rerun="reused" if event.seq in reused else ""), False


def _shown_by_relatives(version: Version, fork: Branched) -> Counter[_Throw] | None:
    """The reused dice of a branch that other logs hold too. None means all of them, as its parent is being read."""
    if version.has_parent(fork):
        return None
    shown = Counter[_Throw]()
    for other, shared in version.earlier():
        events = other.log.every_event()
        shown |= Counter(_throw(event) for event in events if type(event) is Rolled and event.seq > shared)
    return shown


def _throw(dice: Dice) -> _Throw:
    return dice.name, dice.faces, dice.sum


def _taken(throws: Counter[_Throw], dice: Dice) -> bool:
    """Cross these dice off, if they are among `throws`."""
    if found := throws[_throw(dice)] > 0:
        throws[_throw(dice)] -= 1
    return found
