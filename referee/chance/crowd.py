"""The table that simulates a fight of many fighters."""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import cast

from fightlog.events.core import Event
from fightlog.events.facts.common import Joined
from fightlog.projections.board import Handler
from fightlog.projections.state import F, Fighter, FightState, S
from fightlog.referee.chance.position import Position
from fightlog.referee.chance.simulated_table import SimulatedTable
from fightlog.referee.judging.rankings import CHANGES_OF_SHEETS, AnyRanks, Rank, Rankings
from fightlog.referee.judging.tactics import Tactics
from fightlog.rules.kit.table import Numbered, R, Ranks, Table
from fightlog.rules.kit.targeting import Key, Lineup

_MOST_SIDES = 8  # with more, all share one list, from which each takes out his own side

Test = Callable[[Fighter], bool]


class CrowdTable(SimulatedTable):
    """Keeps each answer of `ranked` and `enemies`, and mends it for just those fighters whom the facts have reached."""

    def __init__(self, position: Position, tactics: Tactics) -> None:
        super().__init__(position, tactics)
        self._folds = {
            kind: (self._forgetting if kind in (Joined, *CHANGES_OF_SHEETS) else self._noting)(fold)
            for kind, fold in self._folds.items()
        }
        self._handlers.update(self._folds)
        self._forget()

    def reset(self, seed: str = "") -> None:
        super().reset(seed)
        self._forget()

    def ranked(self, ranks: Ranks[S, F, R], also: Sequence[str] = ()) -> Sequence[R]:
        return cast("list[R]", self._rankings.of(cast(AnyRanks, ranks), also).ranks)

    def enemies(self, fighter: Fighter, test: Callable[[F], bool] | None = None) -> Sequence[F]:
        return cast("Lineup[F]", self._enemies(fighter.side, cast("Test | None", test), None))

    def _enemies(self, side: str, test: Test | None, key: Key[Fighter] | None) -> Lineup[Fighter]:
        shared = len(self._sides) > _MOST_SIDES
        ranking = self._rankings.of(_active(None if shared else side, test, key))
        if isinstance(ranking.fighters, Lineup):
            return ranking.fighters
        lineup = Lineup(ranking.fighters, ranking.by_name, lambda key: self._enemies(side, test, key), side)
        if shared:
            for rank in sorted(filter(None, map(ranking.rank_of.get, self._sides[side])), reverse=True):
                del lineup[bisect_left(ranking.ranks, rank)]
        else:
            ranking.fighters = lineup  # so that it is kept up to date, and not copied again
        return lineup

    def _forget(self) -> None:
        self._rankings = Rankings(self)
        self._sides: dict[str, list[str]] = {}
        for name, fighter in self.state.fighters.items():
            self._sides.setdefault(fighter.side, []).append(name)

    def _forgetting(self, fold: Handler) -> Handler:
        def handler(state: FightState, fact: Event) -> None:
            fold(state, fact)
            self._forget()

        return handler

    def _noting(self, fold: Handler) -> Handler:
        return lambda state, fact: self._rankings.fold(fold, state, fact)


@lru_cache(maxsize=4096)
def _active(but_side: str | None, test: Test | None, key: Key[Fighter] | None) -> AnyRanks:
    """Ranks those who are active and pass the test, by the key and then in the order in which they joined."""

    def ranks(table: Table[FightState], fighters: Numbered[Fighter]) -> list[Rank]:
        return [
            (key(one) if key else (), number)
            for number, one in fighters
            if one.side != but_side and one.status == "active" and (not test or test(one))
        ]

    return ranks
