"""Which logs tell the same fight: a branch and its parent, a script and its recording, a log and its copy."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from functools import cached_property
from itertools import islice, product, takewhile
from operator import eq

from msgspec import json
from msgspec.structs import replace

from fightlog.events.core import Branched, Declared, Event
from fightlog.events.log.reader import Log
from fightlog.referee.reading.skimming import events_with, one_by_one

_REMEMBERED = 500  # events, so that comparing two relatives seldom needs their files
_DEEPER = 8  # how many times as many events each round of sorting looks at
_MOST_COMPARED = 4  # of many logs that begin alike, how many of each kind every one is compared with


class Version:
    """A log among its relatives. `earlier` holds those before it, each with how many first events they share."""

    def __init__(self, log: Log) -> None:
        opening = next(one_by_one(log))
        assert isinstance(opening, Declared)
        self.log, self.opening, self.forks = log, opening, forks_in(log)
        self.earlier: list[tuple[Version, int]] = []

    @cached_property
    def start(self) -> list[int]:
        """A digest of each of its first events."""
        return [hash(json.encode(event)) for event in islice(_timeless(self.log), _REMEMBERED)]

    @property
    def shared(self) -> int:
        return max((count for _, count in self.earlier), default=0)

    @property
    def nearest(self) -> Log | None:
        """The earlier relative that tells most of the same story."""
        return max(self.earlier, key=lambda pair: pair[1])[0].log if self.earlier else None

    @property
    def relation(self) -> str:
        """What it is to its `nearest` relative, in words that go before that one's name."""
        return "a branch of" if self.forks else "the same fight as"

    def has_parent(self, fork: Branched) -> bool:
        """Whether a relative has all that a branch was made from. A script played again has it under other hashes."""
        return any(
            (head := other.head_for(fork)) and (head == fork.head or not other.forks) for other, _ in self.earlier
        )

    def head_for(self, fork: Branched) -> str:
        """This log's receipt when it was as long as the branch's parent."""
        head = self.log.head_as_long_as(fork.head)
        return head.receipt if head else ""


def versions_of(logs: Sequence[Log]) -> list[Version]:
    """The logs, each after those that it may have copied. Only possible relatives are compared with each other."""
    by_seniority = sorted(map(Version, logs), key=_seniority)
    relatives: dict[Version, dict[Version, None]] = {version: {} for version in by_seniority}
    for one, other in _possible_relatives(by_seniority):
        relatives[one][other] = relatives[other][one] = None
    rank = {version: index for index, version in enumerate(_parents_first(relatives))}
    for version, index in rank.items():
        before = sorted((other for other in relatives[version] if rank[other] < index), key=rank.__getitem__)
        version.earlier = [(other, count) for other in before if (count := _shared(other, version))]
    return list(rank)


def _possible_relatives(versions: list[Version]) -> Iterator[tuple[Version, Version]]:
    """Pairs that are the same up to where one of them ends, forks, or was first added to at a later time.

    The logs are sorted into groups by ever longer beginnings, so that most are set apart after a few events.
    """
    groups, depth = [versions], _DEEPER
    crowded: set[Version] = set()
    while groups := [group for group in groups if group[1:]]:
        deeper: dict[int, list[Version]] = {}
        for group in groups:
            lengths = {length for version in group for length in _ends(version) if length <= depth} | {depth}
            sharing: dict[Hashable, list[Version]] = {}
            wholes: dict[Hashable, Version] = {}
            ending: dict[Hashable, list[Version]] = {}
            for version in group:
                digests, later = _digests(version, lengths)
                whole = digests.get(version.log.head.seq)
                if whole is not None and (twin := wholes.setdefault(whole, version)) is not version:
                    yield twin, version  # the twin stands for it from here on
                    continue
                for key in (*digests.values(), *later):
                    sharing.setdefault(key, []).append(version)
                for key in (*(digests[length] for length in _ends(version) if length in digests), *later):
                    ending.setdefault(key, []).append(version)
                if depth in digests:
                    deeper.setdefault(digests[depth], []).append(version)
            for key, ends in ending.items():
                if len(sharing[key]) > 4 * _MOST_COMPARED:
                    crowded.update(ends)
                    pairs: Iterable[tuple[Version, Version]] = _senior_pairs(sharing[key], ends)
                else:
                    pairs = product(sharing[key], ends)
                yield from ((other, one) for other, one in pairs if other is not one)
        groups, depth = list(deeper.values()), depth * _DEEPER
    yield from _closest_pairs(version for version in versions if version in crowded)


def _senior_pairs(sharing: list[Version], ends: list[Version]) -> Iterator[tuple[Version, Version]]:
    """Of the pairs of one who shares a beginning and one who `ends` there, those that have one of the most senior.

    Relatives were opened at the same time, unless one is a script, so each of these kinds has its own seniors.
    """
    by_time: dict[str | None, list[Version]] = {}
    for version in sharing:
        by_time.setdefault(version.opening.time if version.log.path else None, []).append(version)
    for one in ends:
        for kind in (sharing, by_time.get(one.opening.time, []), by_time.get(None, [])):
            yield from product(kind[:_MOST_COMPARED], [one])
    yield from product(sharing[sharing.index(ends[0]) :], ends[:1])


def _closest_pairs(versions: Iterable[Version]) -> Iterator[tuple[Version, Version]]:
    """Each log after the first one before it with which it shares the longest beginning."""
    firsts: dict[int, Version] = {}
    for version in versions:
        closest, digest = version, 0
        for event in _timeless(version.log):
            digest = hash((digest, json.encode(event)))
            if (first := firsts.setdefault(digest, version)) is not version:
                closest = first
        if closest is not version:
            yield closest, version


def _ends(version: Version) -> list[int]:
    return [version.log.head.seq, *(fork.seq - 1 for fork in version.forks[:1])]


def _digests(version: Version, lengths: set[int]) -> tuple[dict[int, int], list[Hashable]]:
    """A digest of the log's beginning at each of these lengths, and one up to its first action of a later time."""
    digests, later, digest = {}, list[Hashable](), 0
    for length, event in enumerate(islice(one_by_one(version.log), max(lengths)), 1):
        digest = hash((digest, json.encode(_without_time(event))))
        if length in lengths:
            digests[length] = digest
        if not later and isinstance(event, Declared) and event.time != version.opening.time:
            later.append((digest, version.opening.time, event.time, version.log.head_at(length)))
    return digests, later


def _parents_first(relatives: dict[Version, dict[Version, None]]) -> list[Version]:
    """A branch of a branch may leave it before that one's own fork, and then only its mark tells which came first."""
    met: set[Version] = set()

    def with_parents(version: Version) -> Iterator[Version]:
        met.add(version)
        for other in relatives[version] if version.forks else ():
            if other not in met and other.forks and other.head_for(version.forks[-1]) == version.forks[-1].head:
                yield from with_parents(other)
        yield version

    return [one for version in relatives if version not in met for one in with_parents(version)]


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


def _shared(one: Version, other: Version) -> int:
    """How many first events two versions of one fight share. Fights that only begin alike share none."""
    count = _same_start(one.start, other.start)
    if count == _REMEMBERED:
        count = _same_start(_timeless(one.log), _timeless(other.log))
    together = one.opening.time == other.opening.time
    for version in (one, other):
        if count == version.log.head.seq:
            return count
        if version.forks and count >= version.forks[0].seq - 1:
            # A branch has its parent's times, unless that is a script, which is played anew each time.
            rerun = is_of_a_script(version.forks[0]) or None in (one.log.path, other.log.path)
            if together or rerun:
                return count
    return count if together and _is_copy(one, other, count) else 0


def _is_copy(one: Version, other: Version, count: int) -> bool:
    """A file that was copied and then played on. Two scripts recorded in the same second are not that."""
    heads = [version.log.head_at(count) for version in (one, other)]
    declared = (event for event in islice(one.log.every_event(), count) if isinstance(event, Declared))
    return len({head and head.hash for head in heads}) == 1 and any(each.time != one.opening.time for each in declared)


def _timeless(log: Log) -> Iterator[Event]:
    return map(_without_time, log.every_event())


def _without_time(event: Event) -> Event:
    """A script recorded twice has other times and hashes. An import's times are its source's, and tell logs apart."""
    return replace(event, time="") if isinstance(event, Declared) and event.origin != "imported" else event


def _same_start(one: Iterable[object], other: Iterable[object]) -> int:
    return sum(takewhile(bool, map(eq, one, other)))
