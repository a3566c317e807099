"""Simulating a fight of many fighters, in which an action must not take longer for those whom it leaves alone."""

from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import cast

from fightlog.events.core import Event
from fightlog.events.facts.common import FieldSet, Joined, Left, Restated
from fightlog.projections.board import Handler
from fightlog.projections.state import F, Fighter, FightState, S
from fightlog.referee.chance.position import Position
from fightlog.referee.chance.simulated_table import SimulatedTable
from fightlog.referee.judging.tactics import Tactics
from fightlog.rules.kit.table import Numbered, R, Ranks, Table
from fightlog.rules.kit.targeting import Lineup

CROWD = 40  # up to so many fighters are quicker to sort afresh than to keep sorted

_CHANGES_OF_SHEETS = (Joined, Restated, Left, FieldSet)

Rank = tuple[object, ...]


class _Reached(Mapping[str, Fighter]):
    """Stands in for the state's `fighters` during a fold, and lists in `names` each one that the fold reaches."""

    def __init__(self, fighters: dict[str, Fighter]) -> None:
        self.fighters = fighters
        self.names: list[str] = []

    def __getitem__(self, name: str) -> Fighter:
        fighter = self.fighters[name]
        self.names.append(name)
        return fighter

    def __iter__(self) -> Iterator[str]:
        return iter(self.fighters)

    def __len__(self) -> int:
        return len(self.fighters)


class _Ranking:
    """Ranks that are kept sorted, with the fighters whose they are in the same order in `lineup`."""

    def __init__(self, table: Table[FightState], ranks: Ranks[FightState, Fighter, Rank], reached: list[str]) -> None:
        self.ranks: list[Rank] = []
        self.lineup: Lineup[Fighter] = Lineup()
        self._table = table
        self._ranks_of = ranks
        self._numbered = {name: (number, one) for number, (name, one) in enumerate(table.state.fighters.items())}
        self._own: dict[str, list[Rank]] = {}
        self._reached = reached
        self._seen = len(reached)
        self._stale: Iterable[str] = self._numbered

    def update(self, also: Sequence[str] = ()) -> None:
        """Rank anew those whom a fold has reached since last time, and those who are in `also` or were then."""
        for name in dict.fromkeys([*self._stale, *self._reached[self._seen :], *also]):
            if numbered := self._numbered.get(name):
                own = self._ranks_of(self._table, [numbered])
                if own != self._own.get(name, []):
                    self._move(numbered[1], own)
        self._seen, self._stale = len(self._reached), also

    def _move(self, fighter: Fighter, own: list[Rank]) -> None:
        for rank in self._own.get(fighter.name, ()):
            at = bisect_left(self.ranks, rank)
            del self.ranks[at], self.lineup[at], self.lineup.by_name[fighter.name]
        self._own[fighter.name] = own
        for rank in own:
            at = bisect_left(self.ranks, rank)
            self.ranks.insert(at, rank)
            self.lineup.insert(at, fighter)
            self.lineup.by_name[fighter.name] = fighter


class CrowdTable(SimulatedTable):
    """Keeps each answer of `ranked` and `enemies`, and mends it for just those fighters whom the facts have reached."""

    def __init__(self, position: Position, tactics: Tactics) -> None:
        super().__init__(position, tactics)
        self._folds = {
            kind: (self._forgetting if kind in _CHANGES_OF_SHEETS else self._noting)(fold)
            for kind, fold in self._folds.items()
        }
        self._handlers.update(self._folds)
        self._forget()

    def reset(self, seed: str = "") -> None:
        super().reset(seed)
        self._forget()

    def ranked(self, ranks: Ranks[S, F, R], also: Sequence[str] = ()) -> Sequence[R]:
        ranking = self._ranking(cast("Ranks[FightState, Fighter, Rank]", ranks))
        ranking.update(also)
        return cast("list[R]", ranking.ranks)

    def enemies(self, fighter: Fighter, test: Callable[[F], bool] | None = None) -> Sequence[F]:
        ranking = self._ranking(_enemies_of(fighter.side, test))
        ranking.update()
        return cast("Lineup[F]", ranking.lineup)

    def _ranking(self, ranks: Ranks[FightState, Fighter, Rank]) -> _Ranking:
        if ranks not in self._rankings:
            self._rankings[ranks] = _Ranking(self, ranks, self._reached.names)
        return self._rankings[ranks]

    def _forget(self) -> None:
        self._rankings: dict[object, _Ranking] = {}
        self._reached = _Reached(self.state.fighters)

    def _forgetting(self, fold: Handler) -> Handler:
        def handler(state: FightState, fact: Event) -> None:
            fold(state, fact)
            self._forget()

        return handler

    def _noting(self, fold: Handler) -> Handler:
        def handler(state: FightState, fact: Event) -> None:
            state.fighters = cast("dict[str, Fighter]", self._reached)
            fold(state, fact)
            state.fighters = self._reached.fighters

        return handler


@lru_cache(maxsize=4096)
def _enemies_of(side: str, test: Callable[[Fighter], bool] | None) -> Ranks[FightState, Fighter, Rank]:
    def ranks(table: Table[FightState], fighters: Numbered[Fighter]) -> list[Rank]:
        enemies = ((number, one) for number, one in fighters if one.side != side and one.status == "active")
        return [(number,) for number, one in enemies if not test or test(one)]

    return ranks
