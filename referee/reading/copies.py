"""Which logs tell the same fight: a branch and its parent, a script and its recording, a log and its copy.

To begin alike is not enough, since two fights may. One of the two logs must also end or fork within what they share,
or both must have been added to at the same later time. Logs are compared by their *entries*: the lines, dice and marks,
which are the same whichever release has recorded them.
"""

from array import array
from collections.abc import Iterator, Sequence
from itertools import islice

from msgspec import json
from msgspec.structs import replace

from fightlog.events.core import Branched, Declared, Event, Opened, Totalled
from fightlog.events.facts.common import Fact
from fightlog.events.log.chain import bare, envelope
from fightlog.events.log.reader import Log
from fightlog.referee.reading.skimming import events_with, one_by_one

_FURTHER = 8  # each reading of a log goes so many times as far as the last, so that most logs are hardly read
_ANY_LOG, _A_SCRIPT = "any log", "a script"


class Version:
    """A log among its relatives.

    `nearest` is the earlier relative that tells most of the same story, and `shared` how many first events that is.
    """

    def __init__(self, log: Log) -> None:
        opening = next(one_by_one(log))
        assert isinstance(opening, Declared)
        self.log, self.opening, self.forks = log, opening, forks_in(log)
        self.nearest: Log | None = None
        self.shared = 0
        self.alike: list[tuple[list[Version], int]] = []  # its groups from `_alike`, the largest first
        self._digests, self._seqs = array("q"), array("q")  # of the entries that have been read
        self._asked_for = 0
        self._first_later = 0, ""  # the seq and receipt of its first declaration of another time than its opening

    @property
    def relation(self) -> str:
        """What it is to its `nearest` relative, in words that go before that one's name."""
        return "a branch of" if self.forks else "the same fight as"

    def earlier(self) -> Iterator[tuple["Version", int]]:
        """All its earlier relatives, the nearest first, each with how many of its own first events they share."""
        met: set[Version] = set()
        for group, count in reversed(self.alike):
            traits, sought = self.traits(count), self.sought(count)
            for other in group[: group.index(self)]:
                if other not in met and (traits & other.sought(count) or sought & other.traits(count)):
                    met.add(other)
                    yield other, other.events_in(count)

    def has_parent(self, fork: Branched) -> bool:
        """Whether a relative has all that a branch was made from. A script played again has it under other hashes."""
        heads = ((other, other.log.head_as_long_as(fork.head)) for other, _ in self.earlier())
        return any(head and (head.receipt == fork.head or not other.forks) for other, head in heads)

    def traits(self, count: int) -> set[str]:
        """What makes it the relative of a log with the same first `count` entries, if that one has `sought` it."""
        return {_ANY_LOG, self.opening.time, *[_A_SCRIPT] * (self.log.path is None), *self._later_within(count)}

    def sought(self, count: int) -> set[str]:
        """Any of these traits makes a log with the same first `count` entries its relative."""
        events = self.events_in(count)
        forked = self.forks and events >= self.forks[0].seq - 1
        # A branch has its parent's times, unless that is a script, which is played anew each time.
        if events == self.log.head.seq or (forked and (is_of_a_script(self.forks[0]) or self.log.path is None)):
            return {_ANY_LOG}
        return {*((self.opening.time, _A_SCRIPT) if forked else ()), *self._later_within(count)}

    def _later_within(self, count: int) -> list[str]:
        """A file that was copied and then played on has this receipt. Two scripts recorded in one second have none."""
        seq, receipt = self._first_later
        return [receipt] if 0 < seq <= self.events_in(count) else []

    def events_in(self, count: int) -> int:
        """How many events it has before the entry that follows the first `count`."""
        return self.log.head.seq if self.digest_after(count) is None else self._seqs[count] - 1

    def digest_after(self, count: int) -> int | None:
        """A digest of the entry that follows the first `count`, if there is one."""
        if len(self._digests) <= count and len(self._digests) == self._asked_for:
            self._read(_FURTHER * (count + 1))
        return self._digests[count] if count < len(self._digests) else None

    def _read(self, entries: int) -> None:
        self._digests, self._seqs, self._asked_for = array("q"), array("q"), entries
        for event in islice(_entries(self.log), entries):
            self._digests.append(hash(json.encode(_as_in_any_recording(event))))
            self._seqs.append(event.seq)
            is_later = isinstance(event, Declared) and event.time != self.opening.time
            if is_later and not self._first_later[0] and (head := self.log.head_at(event.seq)):
                self._first_later = event.seq, head.receipt


def versions_of(logs: Sequence[Log]) -> list[Version]:
    """The logs, each after those that it may have copied. The work grows with their events, not with their pairs."""
    versions = _parents_first(sorted(map(Version, logs), key=_seniority))
    for group, count in _alike(versions):
        if count:
            _relate(group, count)
    return versions


def _alike(versions: list[Version]) -> Iterator[tuple[list[Version], int]]:
    """Each group of logs that begin alike, and then the groups within it, with how many first entries all share."""
    waiting = [(versions, 0)]
    while waiting:
        group, count = waiting.pop()
        parts: dict[int | None, list[Version]] = {}
        for version in group:
            parts.setdefault(version.digest_after(count), []).append(version)
        if None in parts or len(parts) > 1:
            yield group, count
        waiting += [(part, count + 1) for digest, part in parts.items() if digest is not None and len(part) > 1]


def _relate(group: list[Version], count: int) -> None:
    """Give each the first earlier relative that it has among logs with the same first `count` entries."""
    first_with: dict[str, int] = {}
    first_seeking: dict[str, int] = {}
    for place, version in enumerate(group):
        version.alike.append((group, count))
        traits, sought = version.traits(count), version.sought(count)
        places = [first_with.get(trait, place) for trait in sought]
        places += [first_seeking.get(trait, place) for trait in traits]
        if (first := min(places)) < place:
            version.nearest, version.shared = group[first].log, version.events_in(count)
        for trait in traits:
            first_with.setdefault(trait, place)
        for trait in sought:
            first_seeking.setdefault(trait, place)


def _parents_first(versions: list[Version]) -> list[Version]:
    """A branch of a branch may leave it before that one's own fork, and then only its mark tells which came first."""
    branches = [version for version in versions if version.forks]
    lengths = {branch.forks[-1].head.partition(":")[0] for branch in branches}
    holders: dict[str, list[Version]] = {}  # by a receipt, the branches that have had it since their last fork
    for branch in branches:
        for seq, (_, line, _) in enumerate(branch.log.lines(), 1):
            if seq >= branch.forks[-1].seq and str(seq) in lengths:
                holders.setdefault(f"{seq}:{envelope(line).hash}", []).append(branch)
    met: set[Version] = set()

    def with_parents(version: Version) -> Iterator[Version]:
        met.add(version)
        for other in holders.pop(version.forks[-1].head, ()) if version.forks else ():
            if other not in met:
                yield from with_parents(other)
        yield version

    return [one for version in versions if version not in met for one in with_parents(version)]


def forks_in(log: Log) -> list[Branched]:
    """Its `branched` marks."""
    return [event for event in events_with(log, "branched") if type(event) is Branched]


def is_of_a_script(fork: Branched) -> bool:
    """Whether a branch's parent is a script. That has no hashes of its own, so only its name can tell."""
    return fork.parent.lower().endswith(".fight")


def _seniority(version: Version) -> tuple[int, int, str]:
    """Originals, the longest first; then branches, by generation, the one that parts latest first."""
    if version.forks:
        return len(version.forks), -version.forks[-1].seq, version.forks[-1].time
    return 0, -version.log.head.seq, ""


def _entries(log: Log) -> Iterator[Event]:
    """Its events, less the totals and facts that follow from a played line and its dice."""
    is_played = False
    for event in one_by_one(log):
        if isinstance(event, Declared):
            is_played = event.origin == "played"
        if not (is_played and isinstance(event, Fact | Totalled)):
            yield event


def _as_in_any_recording(event: Event) -> Event:
    """Without what differs when a script is recorded again. An import's times are its source's, and tell logs apart."""
    if isinstance(event, Opened) and "house" not in event.line.lower():
        event = replace(event, settings={})  # its line decides them, and a later release may have more
    if isinstance(event, Declared):
        event = replace(event, revision=0, time=event.time if event.origin == "imported" else "")
    return bare(event)
