"""The table on which every die is generated and nothing is recorded."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING

from msgspec import json

from fightlog.events.facts.common import Joined, Left, StatusChanged
from fightlog.projections.state import F, Fighter, FightState, S
from fightlog.referee.chance.dice import FACES_PER_ROLL, Series, SimulatedDice
from fightlog.referee.chance.position import Position
from fightlog.referee.chance.trial import TrialTable
from fightlog.referee.judging.rankings import CHANGES_OF_SHEETS
from fightlog.referee.judging.tactics import Tactics
from fightlog.rules.kit.rulebook import Rulebook
from fightlog.rules.kit.rulebook_table import remembering_look_up
from fightlog.rules.kit.settings import house_of
from fightlog.rules.kit.table import LookUp, R, Ranks

if TYPE_CHECKING:
    from fightlog.events.expression import Expression, Outcome

_MOST_SIDES, _MOST_THROWS = 100, 1300

Throws = tuple[int, int, dict[Sequence[int], "Outcome"]]  # so many dice of so many sides, and outcomes by their faces
_THROWS: dict[str, Throws | None] = {}


class SimulatedTable(TrialTable):
    """Every die is generated. A run's dice follow from the seed and the run's number, and from nothing else."""

    def __init__(self, position: Position, tactics: Tactics) -> None:
        super().__init__(position, tactics)
        self.look_up = _kept_look_up(self.book, json.encode(self.opening.settings))
        self.source = SimulatedDice()
        self._series: dict[int, dict[str, dict[str, Series]]] = {}  # by sides, roller and name: no tuple to hash
        self._foes_of: dict[str, Sequence[Fighter]] = {}  # by side
        self._numbered: list[tuple[int, Fighter]] = []
        self.watch(StatusChanged, lambda fact: self._foes_of.clear())
        for kind in (Joined, Left, *CHANGES_OF_SHEETS):
            self.watch(kind, self._forget_fighters)

    def reset(self, seed: str = "") -> None:
        super().reset(seed)
        self._forget_fighters()

    def enemies(self, fighter: Fighter, test: Callable[[F], bool] | None = None) -> Sequence[F]:
        if fighter.side not in self._foes_of:
            self._foes_of[fighter.side] = super().enemies(fighter)
        foes: Sequence[F] = self._foes_of[fighter.side]  # type: ignore[assignment]
        return [*filter(test, foes)] if test else foes

    def ranked(self, ranks: Ranks[S, F, R], also: Sequence[str] = ()) -> Sequence[R]:
        if not self._numbered:
            self._numbered += enumerate(self.state.fighters.values())
        ranking = ranks(self, self._numbered)  # type: ignore[arg-type]
        ranking.sort()
        return ranking

    def begin(self, seed: str, run: int) -> None:
        self.reset(f"{seed}\n{run}")
        self.source.begin(seed, run)

    def dice(self, name: str, by: str, count: int, sides: int, adds: int = 0) -> int:
        try:
            series = self._series[sides][by][name]
        except KeyError:
            series = self.source.series_of((by, name, sides))
            self._series.setdefault(sides, {}).setdefault(by, {})[name] = series
        if count > FACES_PER_ROLL:
            return sum(self.source.take((by, name, sides), count))
        return sum((series.ready or series.refill()).pop()[:count])

    def successes(self, name: str, by: str, count: int, sides: int, target: int) -> int:
        reached = 0
        for face in self.source.take((by, name, sides), count):
            total = face
            while face == sides > 1 and total < target:
                face = next(self.source.extra((by, name, sides)))
                total += face
            reached += total >= target
        return reached

    def expression(self, name: str, by: str, expression: "Expression", adds: int = 0) -> "Outcome":
        """A few dice of one kind fall in few ways, so what each way comes to is kept."""
        if expression.text not in _THROWS:
            _THROWS[expression.text] = _few_dice(expression)
        drawn: list[Sequence[int]] = []
        if known := _THROWS[expression.text]:
            count, sides, outcomes = known
            first = self.source.take((by, name, sides), count)
            if outcome := outcomes.get(first):
                return outcome
            drawn.append(first)
        draws = 0

        def draw(count: int, sides: int, kind: str) -> Sequence[int]:
            nonlocal draws
            draws += 1
            faces = drawn.pop() if drawn else self.source.take((by, name, sides), count)
            return [face - 2 for face in faces] if kind == "fate" else faces

        outcome = expression.roll(draw)
        if known and draws == 1:  # nothing was rolled again
            outcomes[first] = outcome
        return outcome

    def _forget_fighters(self, fact: object = None) -> None:
        self._foes_of.clear()
        self._numbered.clear()


@lru_cache(maxsize=8)
def _kept_look_up(book: Rulebook[FightState], settings: bytes) -> LookUp:
    """All tables with these settings share one memory."""
    return remembering_look_up(house_of(book.settings.values(), json.decode(settings)))


def _few_dice(expression: "Expression") -> Throws | None:
    dice = expression.tree.dice()
    if len(dice) != 1 or dice[0].count > FACES_PER_ROLL or dice[0].sides > _MOST_SIDES:
        return None
    return (dice[0].count, dice[0].sides, {}) if dice[0].sides ** dice[0].count <= _MOST_THROWS else None
