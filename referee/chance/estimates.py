"""From counts to estimates, each with the interval that says how far to trust it."""

from collections import Counter
from collections.abc import Sequence
from math import sqrt
from statistics import NormalDist

from msgspec import Struct

Winners = Sequence[str | None]  # for each run the side that won, or None for a draw


class Chance(Struct, frozen=True):
    """A share of the fights won, and its 95% interval."""

    win: float
    low: float
    high: float

    @property
    def margin(self) -> float:
        """How far the interval reaches, on its longer side."""
        return max(self.win - self.low, self.high - self.win)


class Shift(Struct, frozen=True):
    """By how much a side's share changed, and the interval of that change."""

    change: float
    low: float
    high: float

    @property
    def clear(self) -> bool:
        """Whether it stands out from the noise."""
        return self.low > 0 or self.high < 0

    @property
    def reach(self) -> float:
        """The largest change, up or down, that the interval allows."""
        return max(-self.low, self.high)


def errors_wide(comparisons: int = 1) -> float:
    """How many standard errors keep the risk of any false alarm among so many comparisons to 5%."""
    return NormalDist().inv_cdf(1 - 0.025 / max(comparisons, 1))


def chance(winners: Winners, side: str) -> Chance:
    """The share of the runs that a side won."""
    return wilson(winners.count(side), len(winners), errors_wide())


def wilson(wins: int, runs: int, z: float) -> Chance:
    """Wilson's interval, `z` standard errors wide, which stays honest near 0 and 1."""
    share, pad = wins / runs, z * z / runs
    middle = (share + pad / 2) / (1 + pad)
    half = z * sqrt(share * (1 - share) / runs + pad / (4 * runs)) / (1 + pad)
    return Chance(share, max(0.0, min(share, middle - half)), min(1.0, max(share, middle + half)))


def shift(before: Winners, after: Winners, side: str, comparisons: int = 1) -> Shift:
    """The change in a side's share of wins between two versions of a fight.

    Runs are compared in pairs that shared their dice, so only pairs that ended differently add noise. The
    interval is Bonett and Price's, which adds one pair of each kind and so holds for few runs too.
    """
    pairs = Counter((one == side, other == side) for one, other in zip(before, after, strict=True))
    runs, gained, lost = len(before), pairs[False, True], pairs[True, False]
    up, down = (gained + 1) / (runs + 2), (lost + 1) / (runs + 2)
    half = errors_wide(comparisons) * sqrt((up + down - (up - down) ** 2) / (runs + 2))
    return Shift((gained - lost) / runs, max(-1.0, up - down - half), min(1.0, up - down + half))


def quantile(counts: Counter[int], share: float) -> int:
    """The least value that this share of all are at or below."""
    wanted, seen = share * counts.total(), 0
    for value in sorted(counts):
        seen += counts[value]
        if seen >= wanted:
            break
    return value
