"""How often each face of a die, or each total of several, came up, in memory that does not grow with the rolls."""

from collections import Counter
from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from fightlog.events.core import Rolled
from fightlog.rules.kit.ways import as_chances, ways_to_sum

MOST_VALUES = 1000  # a larger die is counted in ranges of faces, and larger totals are not tested
RANGES = 100
_KINDS = {"open": "open-ended dice, whose faces add up", "fate": "Fate dice"}


class Sum(NamedTuple):
    """Equal dice that are added together, such as 2d6, or a single die."""

    dice: int
    sides: int

    def __str__(self) -> str:
        return f"{self.dice if self.dice > 1 else ''}d{self.sides}"

    @property
    def values(self) -> range:
        return range(self.dice, self.dice * self.sides + 1)

    @property
    def testable(self) -> bool:
        return self.sides > 1 and (self.dice == 1 or len(self.values) <= MOST_VALUES)


@cache
def shares_of(rolled: Sum) -> tuple[float, ...]:
    """How often fair dice give each of `rolled.values`."""
    return tuple(as_chances(ways_to_sum((rolled,))).values())


class DieCounts:
    """`cells` counts the tested values, by value or range from 0. `untested` counts the others, by the reason."""

    def __init__(self, rolled: Sum) -> None:
        self.rolled = rolled
        self.size = len(rolled.values) if len(rolled.values) <= MOST_VALUES else RANGES
        self.cells = Counter[int]()
        self.untested = Counter[str]()
        self.count = self.sum = self.tested_sum = self.squares = self.unseen = self.missing = 0

    def add_faces(self, dice: Rolled) -> None:
        self.missing += dice.missing
        if dice.faces is None:
            self.unseen += max(0, dice.count - dice.missing)
        else:
            self.add(dice.faces, dice.untested or _KINDS.get(dice.kind, ""))

    def add(self, values: Iterable[int], untested: str = "", times: int = 1) -> None:
        """Count each value so many `times`. `untested` says why these values are no fair sample, if they are not."""
        possible = self.rolled.values
        impossible = (
            "faces that this die does not have" if self.rolled.dice == 1 else "totals that these dice cannot give"
        )
        for value in values:
            self.count += times
            self.sum += value * times
            if untested or value not in possible:
                self.untested[untested or impossible] += times
            else:
                self.cells[(value - possible.start) * self.size // len(possible)] += times
                self.tested_sum += value * times
                self.squares += value * value * times

    def counts(self) -> list[int]:
        return [self.cells[cell] for cell in range(self.size)]

    def shares(self) -> list[float]:
        """The share of each cell with fair dice."""
        if self.rolled.dice > 1:
            return list(shares_of(self.rolled))
        return [len(self.values_of(cell)) / self.rolled.sides for cell in range(self.size)]

    def values_of(self, cell: int) -> range:
        values = self.rolled.values
        return values[-(-cell * len(values) // self.size) : -(-(cell + 1) * len(values) // self.size)]
