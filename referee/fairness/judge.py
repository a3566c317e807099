"""The figures and the verdict for one kind of die, or for the totals of several dice."""

from math import expm1, log1p, sqrt
from typing import Literal

from msgspec import Struct

from fightlog.referee.chance.estimates import errors_wide, wilson
from fightlog.referee.fairness.pearson import FEW, Method, fit, rolls_to_catch, tail
from fightlog.referee.fairness.tally import DieCounts

Verdict = Literal["untested", "too few", "fair", "suspect", "biased", "incomplete"]

SUSPECT, BIASED = 0.05, 0.001
TESTS = 2  # for each die: how even its faces are, and its mean
_MANY_MISSING = 0.05


class Estimate(Struct, frozen=True):
    """What was seen, the interval that holds the truth, and what a fair die gives."""

    value: float
    low: float
    high: float
    fair: float


class Face(Struct, frozen=True):
    """The face, or range of faces, that strays furthest from its fair share."""

    first: int
    last: int
    share: Estimate


class Die(Struct, kw_only=True):
    """`count` and `sum` cover every known face. From `histogram` on, the figures cover the `tested` ones.

    `unseen` dice are known only by a sum, and `missing` ones were left out by the source. `chance` is how often fair
    dice look this bad in any of the report's comparisons. `needed` rolls would expose a face that comes up twice as
    often as it should. For totals of several dice, read "total" for "face".
    """

    count: int
    sum: int
    tested: int
    untested: dict[str, int]
    unseen: int
    missing: int
    histogram: list[int] = []
    chi2: float | None = None
    p: float | None = None
    method: Method | None = None
    mean: Estimate | None = None
    face: Face | None = None
    chance: float | None = None
    needed: int | None = None
    verdict: Verdict = "untested"
    says: str = ""
    warning: str = ""

    @property
    def many_missing(self) -> bool:
        """Whether the missing values are a twentieth of the rolls, or could move the mean further than luck does."""
        return self.missing > 1 and self.missing >= min(_MANY_MISSING * self.tested, sqrt(self.tested))


def testable(tally: DieCounts) -> bool:
    """One roll cannot look uneven, and neither can a die with one side."""
    return tally.rolled.testable and tally.cells.total() > 1


def judged(tally: DieCounts, comparisons: int) -> Die:
    """`comparisons` is the number of tests in the whole report, for which the verdict and the intervals allow."""
    die = Die(
        count=tally.count,
        sum=tally.sum,
        tested=tally.cells.total(),
        untested=dict(tally.untested),
        unseen=tally.unseen,
        missing=tally.missing,
    )
    if not die.tested or not tally.rolled.testable:
        return die
    die.histogram = tally.counts()
    test = fit(die.histogram, tally.shares())
    die.chi2, die.p, die.method = test.chi2, test.p, test.method
    die.mean, drift = _mean(tally, die.tested, comparisons)
    die.face = _furthest(tally, comparisons)
    least = min(test.cautious, drift) if testable(tally) else 1.0
    die.chance = -expm1(comparisons * log1p(-least)) if least < 1 else 1.0  # Šidák's correction
    die.needed = rolls_to_catch(tally.size, SUSPECT / comparisons)
    if die.chance > SUSPECT:
        die.verdict = "too few" if die.tested < FEW * tally.size else "fair"
    else:
        die.verdict = "incomplete" if die.many_missing else "biased" if die.chance <= BIASED else "suspect"
    return die


def _mean(tally: DieCounts, rolls: int, comparisons: int) -> tuple[Estimate, float]:
    """The mean, and how often that of fair dice strays as far."""
    dice, sides = tally.rolled
    mean, fair, variance = tally.tested_sum / rolls, dice * (sides + 1) / 2, dice * (sides**2 - 1) / 12
    astray = max(0.0, abs(tally.tested_sum - rolls * fair) - 0.5)
    half = errors_wide(comparisons) * sqrt(max(variance, tally.squares / rolls - mean * mean) / rolls)
    low, high = max(float(dice), mean - half), min(float(dice * sides), mean + half)
    return Estimate(mean, low, high, fair), tail(astray**2 / (rolls * variance), 1)


def _furthest(tally: DieCounts, comparisons: int) -> Face:
    counts, fair, rolls = tally.counts(), tally.shares(), tally.cells.total()
    cell = max(range(tally.size), key=lambda at: (round(abs(counts[at] - rolls * fair[at]), 6), counts[at]))
    share = wilson(counts[cell], rolls, errors_wide(comparisons * tally.size))  # it was picked from among them all
    values = tally.values_of(cell)
    return Face(values[0], values[-1], Estimate(share.win, share.low, share.high, fair[cell]))
