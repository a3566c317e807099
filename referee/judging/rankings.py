"""Keeping a crowd of fighters sorted, so that an action takes no longer for those whom it leaves alone."""

from bisect import bisect_left
from collections.abc import Iterator, MutableMapping, Sequence
from typing import cast

from fightlog.events.core import Event
from fightlog.events.facts.common import FieldSet, Joined, Restated
from fightlog.projections.board import Handler
from fightlog.projections.state import Fighter, FightState
from fightlog.rules.kit.table import Ranks, Table

CROWD = 40  # up to so many fighters are quicker to sort afresh than to keep sorted
CHANGES_OF_SHEETS = (Joined, Restated, FieldSet)  # after these, anyone's rank may have changed

Rank = tuple[object, ...]
AnyRanks = Ranks[FightState, Fighter, Rank]


class _Reached(MutableMapping[str, Fighter]):
    """Stands in for the state's `fighters` during a fold, and lists in `names` each one that the fold reaches."""

    def __init__(self, fighters: dict[str, Fighter]) -> None:
        self.fighters = fighters
        self.names: list[str] = []

    def __getitem__(self, name: str) -> Fighter:
        fighter = self.fighters[name]
        self.names.append(name)
        return fighter

    def __setitem__(self, name: str, fighter: Fighter) -> None:
        self.fighters[name] = fighter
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
        self.ranks: list[Rank] = []
        self.fighters: list[Fighter] = []
        self.by_name: dict[str, Fighter] = {}
        self.rank_of: dict[str, Rank] = {}
        self._table = table
        self._ranks = ranks
        self._numbers = {name: number for number, name in enumerate(reached.fighters)}
        self._reached = reached
        self._seen = len(reached.names)
        self._also: Sequence[str] = list(self._numbers)

    def update(self, also: Sequence[str] = ()) -> None:
        """Rank anew those whom a fold has reached since last time, and those who are in `also` or were then."""
        names, present = self._reached.names, self._reached.fighters
        for name in dict.fromkeys([*self._also, *names[self._seen :], *also]):
            fighter, old = present.get(name), self.rank_of.get(name)
            number = self._numbers.setdefault(name, len(self._numbers))
            found = self._ranks(self._table, [(number, fighter)]) if fighter else ()
            if (new := found[0] if found else None) == old:
                continue
            if old:
                at = bisect_left(self.ranks, old)
                del self.ranks[at], self.fighters[at], self.by_name[name], self.rank_of[name]
            if new and fighter:
                at = bisect_left(self.ranks, new)
                self.ranks.insert(at, new)
                self.fighters.insert(at, fighter)
                self.by_name[name], self.rank_of[name] = fighter, new
        self._seen, self._also = len(names), also


class Rankings:
    """The rankings of a table's present state. They hold while every fact goes through `fold` and changes no sheet."""

    def __init__(self, table: Table[FightState]) -> None:
        self._table = table
        self._reached = _Reached(table.state.fighters)
        self._kept: dict[AnyRanks, Ranking] = {}

    def of(self, ranks: AnyRanks, also: Sequence[str] = ()) -> Ranking:
        """For the arguments, see `Table.ranked`."""
        if (ranking := self._kept.get(ranks)) is None:
            ranking = self._kept[ranks] = Ranking(self._table, ranks, self._reached)
        ranking.update(also)
        return ranking

    def fold(self, handler: Handler, state: FightState, fact: Event) -> None:
        state.fighters = cast("dict[str, Fighter]", self._reached)
        try:
            handler(state, fact)
        finally:
            state.fighters = self._reached.fighters
