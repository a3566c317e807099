"""Keeping a crowd of fighters sorted, so that an action takes no longer for those whom it leaves alone."""

from bisect import bisect_left
from collections.abc import Callable, Iterator, MutableMapping, Sequence
from itertools import compress, count, repeat
from operator import attrgetter, is_, itemgetter
from typing import cast

from fightlog.events.core import Event
from fightlog.events.facts.common import FieldSet, Restated
from fightlog.projections.board import Handler
from fightlog.projections.state import Fighter, FightState
from fightlog.rules.kit.table import Ranks, Table

CROWD = 40  # up to so many fighters are quicker to sort afresh than to keep sorted
CHANGES_OF_SHEETS = (Restated, FieldSet)  # after these, anyone's rank may have changed

Rank = tuple[object, ...]
AnyRanks = Ranks[FightState, Fighter, Rank]


class _Reached(MutableMapping[str, Fighter]):
    """Stands in for the state's `fighters` during a fold, and lists in `names` each one that the fold reaches.

    `numbers` rise in the order of joining.
    """

    def __init__(self, fighters: dict[str, Fighter]) -> None:
        self.fighters = fighters
        self.names: list[str] = []
        self._next_number = count()
        self.numbers = dict(zip(fighters, self._next_number, strict=False))

    def __getitem__(self, name: str) -> Fighter:
        fighter = self.fighters[name]
        self.names.append(name)
        return fighter

    def __setitem__(self, name: str, fighter: Fighter) -> None:
        self.fighters[name], self.numbers[name] = fighter, next(self._next_number)
        self.names.append(name)

    def __delitem__(self, name: str) -> None:
        del self.fighters[name]
        self.names.append(name)

    def __iter__(self) -> Iterator[str]:
        return iter(self.fighters)

    def __len__(self) -> int:
        return len(self.fighters)


class Ranking:
    """Sorted `ranks`, with the `fighters` whose they are in the same order. `rank_of` has each one's by his name."""

    def __init__(self, table: Table[FightState], ranks: AnyRanks, reached: _Reached) -> None:
        self._table = table
        self._ranks = ranks
        self._reached = reached
        self._seen = len(reached.names)
        self.rank_of = {name: rank for name in reached.fighters if (rank := self._rank(name))}
        self.by_name = {name: reached.fighters[name] for name in self.rank_of}
        in_order = sorted(self.rank_of.items(), key=itemgetter(1))
        self.ranks = [rank for _, rank in in_order]
        self.fighters = [self.by_name[name] for name, _ in in_order]
        self._ties: list[str | None] = [None] * len(in_order)  # None until it is asked for
        self.also: Sequence[str] = ()

    def update(self, also: Sequence[str]) -> None:
        """Rank anew those whom a fold has reached since last time, and those who are in `also` or were then."""
        reached = self._reached.names
        for name in dict.fromkeys([*self.also, *reached[self._seen :], *also]):
            if (rank := self._rank(name)) != self.rank_of.get(name):
                self._move(name, rank)
        self._seen, self.also = len(reached), also

    def names(self) -> tuple[str, ...]:
        return tuple(map(attrgetter("name"), self.fighters))

    def ties(self, deciding_key: Callable[[Rank, Rank], str]) -> tuple[str, ...]:
        """What puts each rank ahead of the next. It is worked out anew only where one of the two has changed."""
        for at in compress(count(), map(is_, self._ties[:-1], repeat(None))):
            self._ties[at] = deciding_key(self.ranks[at], self.ranks[at + 1])
        return cast("tuple[str, ...]", tuple(self._ties[:-1]))

    def _rank(self, name: str) -> Rank | None:
        fighter = self._reached.fighters.get(name)
        found = self._ranks(self._table, [(self._reached.numbers[name], fighter)]) if fighter else ()
        return found[0] if found else None

    def _move(self, name: str, rank: Rank | None) -> None:
        if old := self.rank_of.pop(name, None):
            at = bisect_left(self.ranks, old)
            self._ties[at - 1] = None
            del self.ranks[at], self.fighters[at], self._ties[at], self.by_name[name]
        if rank:
            at = bisect_left(self.ranks, rank)
            self.by_name[name], self.rank_of[name] = self._reached.fighters[name], rank
            self.ranks.insert(at, rank)
            self.fighters.insert(at, self.by_name[name])
            self._ties.insert(at, None)
            self._ties[at - 1] = None


class Rankings:
    """The rankings of a table's present state. They hold while every fact goes through `fold` and changes no sheet."""

    def __init__(self, table: Table[FightState]) -> None:
        self._table = table
        self._reached = _Reached(table.state.fighters)
        self._kept: dict[AnyRanks, Ranking] = {}

    def are_of(self, state: FightState) -> bool:
        return state.fighters is self._reached.fighters

    def of(self, ranks: AnyRanks, also: Sequence[str] | None = ()) -> Ranking:
        """For the arguments, see `Table.ranked`. With None, `also` is what it was last time."""
        if (ranking := self._kept.get(ranks)) is None:
            ranking = self._kept[ranks] = Ranking(self._table, ranks, self._reached)
        ranking.update(ranking.also if also is None else also)
        return ranking

    def fold(self, handler: Handler, state: FightState, fact: Event) -> None:
        state.fighters = cast("dict[str, Fighter]", self._reached)
        try:
            handler(state, fact)
        finally:
            state.fighters = self._reached.fighters
