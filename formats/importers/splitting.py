"""Finds where game nights and fights begin and end."""

from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from fightlog.formats.importers.entries import Entry, Mark, Roll, Round, Turn
from fightlog.formats.importers.merging import seconds
from fightlog.projections.contents import NIGHT_GAP, InitiativeWatcher


@dataclass(frozen=True)
class Before:
    """How things stand before the first entry, where that goes on from an earlier import."""

    time: float | None = None
    night: str = ""  # the source's title for it
    fighting: bool = False
    marked: bool = False
    round: int = 0
    has_turns: bool = False


@dataclass(frozen=True)
class Fight:
    """The entries from `start` up to `end`. `start` is -1 if it began before them, and `ends` False if it goes on.

    `marked` means that the source says when it begins and ends.
    """

    start: int
    end: int
    ends: bool
    marked: bool


def night_starts(entries: list[Entry], before: Before | None = None) -> list[int]:
    """A night begins after six hours' silence, or where a source without times says so."""
    starts = []
    last, title = (before.time, before.night) if before else (None, "")
    for at, entry in enumerate(entries):
        mark = mark_in(entry, "night")
        now = seconds(entry.time) if entry.time else None
        # Fantasy Grounds marks every start of the program, a restart in mid-game too.
        marked = mark is not None and (mark.title != title if mark.title else now is None or last is None)
        if marked or (now is not None and last is not None and abs(now - last) >= NIGHT_GAP.total_seconds()):
            starts.append(at)
        last, title = now or last, mark.title if mark else title
    return starts


def mark_in(entry: Entry, what: str) -> Mark | None:
    return next((deed for deed in entry.deeds if isinstance(deed, Mark) and deed.what == what), None)


def fight_starts(entries: list[Entry]) -> list[int]:
    return [fight.start for fight in fights_in(entries)]


def fights_in(entries: list[Entry], before: Before | None = None) -> list[Fight]:
    """A fight ends where the source says so; else with the night of its last round or turn, or as the next begins."""
    nights = night_starts(entries, before)
    starts = _starts(entries, set(nights), before or Before())
    fights = []
    for start, following in pairwise([*starts, len(entries)]):
        span = range(max(start, 0), following)
        peace = next((at + 1 for at in span if mark_in(entries[at], "peace")), None)
        turns = (at for at in reversed(span) if any(isinstance(deed, Round | Turn) for deed in entries[at].deeds))
        later = bisect_right(nights, next(turns, start))
        end = peace or min([following, *nights[later : later + 1]])
        fights.append(Fight(start, end, bool(peace) or end < len(entries), starts[start]))
    return fights


def _starts(entries: list[Entry], nights: set[int], before: Before) -> dict[int, bool]:
    """Where the source says so, where the rounds start again, or where a party rolls initiative."""
    finder = _StartFinder(before)
    for at, entry in enumerate(entries):
        if at in nights:
            finder.night_begins(at)
        for deed in entry.deeds:
            match deed:
                case Mark(what="fight" | "peace" as what):
                    finder.mark(at, what == "fight")
                case Roll(kind="initiative", who=who):
                    finder.initiative(at, who)
                case Round(number=number):
                    finder.round_begins(at, number)
                case Turn():
                    finder.turn_begins(at)
                case Roll(kind="attack" | "damage"):
                    finder.under_way = finder.under_way or not finder.has_turns
    return finder.starts


class _StartFinder(InitiativeWatcher[int]):
    """`starts` has the entry at which each fight begins, and whether the source marks that fight."""

    def __init__(self, before: Before) -> None:
        super().__init__(before.fighting)
        self.starts = {-1: before.marked} if before.fighting else {}
        self.fighting = before.fighting
        self.marked = before.fighting and before.marked  # the source says when this fight ends, so nothing else does
        self.has_turns = before.has_turns
        self.round = before.round
        self.night: int | None = None  # where a night began, if no round has since

    def begin(self, at: int) -> None:
        if not self.starts or at > next(reversed(self.starts)):
            self.starts[at] = False
        self.fighting, self.under_way, self.round, self.night = True, False, 0, None

    def night_begins(self, at: int) -> None:
        self.night, self.rollers = at, {}
        self.under_way = self.fighting

    def mark(self, at: int, begins: bool) -> None:
        if begins:
            if self.under_way or not self.fighting:
                self.begin(min(self.rollers.values(), default=at))
            self.starts[next(reversed(self.starts))] = True
        else:
            self.night = None
        self.fighting = self.marked = begins
        self.rollers = {}

    def initiative(self, at: int, who: str) -> None:
        if not self.marked and self.completes_party(who, at, at, self.fighting):
            self.begin(min(self.rollers.values()))

    def round_begins(self, at: int, number: int) -> None:
        again = number <= self.round and number <= 2 and not self.marked
        if again or not self.fighting:
            # The first round often has no marker, so the fight began with its initiative or its night.
            self.begin(min(self.rollers.values(), default=at if number == 1 or self.night is None else self.night))
        self.round, self.night = number, None
        self.under_way, self.rollers = True, {}

    def turn_begins(self, at: int) -> None:
        if not self.fighting:
            self.begin(min(self.rollers.values(), default=at))
        self.has_turns = self.under_way = True
        self.rollers = {}


def parts(entries: list[Entry], starts: list[int]) -> Iterator[list[Entry]]:
    """The entries cut at `starts`. None is lost: what comes before the first start is a part too."""
    for start, end in pairwise(sorted({0, *starts, len(entries)})):
        part = entries[start:end]
        if any(not isinstance(deed, Mark) for entry in part for deed in entry.deeds):
            yield part
