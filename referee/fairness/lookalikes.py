"""What a column of numbers may really hold when it does not fit its die: other dice, a modifier, or kept dice.

Each of these looks like a badly loaded die, and is far more common than one.
"""

from collections import Counter
from collections.abc import Iterator
from itertools import product
from math import log, sqrt
from typing import NamedTuple

from fightlog.referee.fairness.judge import TESTS, judged
from fightlog.referee.fairness.tally import MOST_VALUES, DieCounts, Sum, shares_of

USUAL_SIDES = (4, 6, 8, 10, 12, 20, 100)
_SINGLE = [Sum(1, sides) for sides in USUAL_SIDES]
_SEVERAL = [Sum(dice, sides) for sides in USUAL_SIDES[:-1] for dice in range(2, 11)]
_TYPING_ERROR = 1e-4  # the chance of a value that the dice cannot give
_CLEARLY = 3.0  # in log-likelihood: twenty times as likely
_MOST_MODIFIER = 15
MODIFIED = "totals with modifiers"

_Shares = dict[int, float]  # the chance of each value


class Lookalike(NamedTuple):
    """`rolled` is set where the values are simply those of other dice."""

    words: str
    rolled: Sum | None = None


def lookalike(values: Counter[int], said: Sum) -> Lookalike | None:
    """What the values look like instead of `said`. None if they fit it, or if only bias explains them."""
    if not values or not said.testable or len(said.values) > MOST_VALUES:
        return None
    tally = DieCounts(said)
    for value, times in values.items():
        tally.add([value], times=times)
    outside = Counter({value: times for value, times in values.items() if value not in said.values})
    near = sum(times for value, times in outside.items() if value <= said.values[-1] + _MOST_MODIFIER)
    spills = near >= max(3, 0.02 * tally.count) or outside.total() >= max(5, 0.1 * tally.count)
    if not spills and judged(tally, TESTS).verdict not in ("suspect", "biased"):
        return None
    misfit = _misfit(values, _shares(said))
    other, shares = min(_others(values, said), key=lambda pair: _misfit(values, pair[1]) + (pair[0].words == MODIFIED))
    best = _misfit(values, shares)
    # Real dice are never perfect, so with many rolls it is enough to explain nine tenths of the misfit.
    if best < min(misfit - _CLEARLY, _one_value_loaded(values, said), _by_luck(shares) + misfit / 10):
        return other
    return Lookalike(f"{MODIFIED}, or other dice") if spills else None


def likely_dice(values: Counter[int]) -> list[Sum]:
    """The usual dice that could well have given these values, the likeliest first."""
    # A handful of values fit almost any sum of dice, and any small totals fit a d100.
    usual = _SINGLE[: None if max(values, default=0) > 50 else -1] + _SEVERAL * (values.total() >= 30)
    fitting = {
        rolled: _misfit(values, _shares(rolled)) + (rolled.dice > 1) * _CLEARLY  # one die is the commoner
        for rolled in usual
        if sum(values[value] for value in rolled.values) >= 0.98 * values.total()
    }
    ranked = sorted(fitting, key=fitting.__getitem__)[:3]
    return [one for one in ranked if fitting[one] < fitting[ranked[0]] + _CLEARLY and not lookalike(values, one)]


def _others(values: Counter[int], said: Sum) -> Iterator[tuple[Lookalike, _Shares]]:
    """What people write down in place of plain dice. Each comes with the chances of its values."""
    mean = sum(value * times for value, times in values.items()) / values.total()
    for rolled in _SINGLE + _SEVERAL:
        yield (
            Lookalike(f"{'totals of several dice, such as' if rolled.dice > 1 else 'rolls of a'} {rolled}", rolled),
            _shares(rolled),
        )
    if said.dice == 1:
        higher = {face: (2 * face - 1) / said.sides**2 for face in said.values}
        yield Lookalike("the higher of two dice, as with advantage"), higher
        yield (
            Lookalike("the lower of two dice, as with disadvantage"),
            dict(zip(said.values[::-1], higher.values(), strict=True)),
        )
    yield Lookalike("the tens die of a d100 alone"), dict.fromkeys(range(10, 101, 10), 0.1)
    best_three = Counter(sum(faces) - min(faces) for faces in product(range(1, 7), repeat=4))
    yield Lookalike("the best three of 4d6"), {total: ways / 6**4 for total, ways in best_three.items()}
    # A d6 that never shows 1 or 2 would pass for d4+2, so dice that are nearly as large need values beyond it.
    beyond = max(values) > said.values[-1]
    others = (one for one in _SINGLE + _SEVERAL if one.dice <= 4 and (beyond or 2 * one.sides <= said.sides))
    for rolled in (said, *others):
        likeliest = round(mean - rolled.dice * (rolled.sides + 1) / 2)
        for added in range(likeliest - 2, likeliest + 3):
            if 0 < abs(added) <= _MOST_MODIFIER:
                yield Lookalike(MODIFIED), {value + added: share for value, share in _shares(rolled).items()}


def _shares(rolled: Sum) -> _Shares:
    return dict(zip(rolled.values, shares_of(rolled), strict=True))


def _misfit(values: Counter[int], shares: _Shares) -> float:
    """How much less likely the values are with these shares than with their own, as a logarithm."""
    rolls = values.total()
    return sum(times * log(times / rolls / shares.get(value, _TYPING_ERROR)) for value, times in values.items())


def _by_luck(shares: _Shares) -> float:
    """The misfit that the right shares seldom pass."""
    return len(shares) / 2 + 3 * sqrt(len(shares) / 2)


def _one_value_loaded(values: Counter[int], said: Sum) -> float:
    """The misfit of the said dice if they are loaded towards the commonest value."""
    [(favourite, times)] = values.most_common(1)
    fair = _shares(said)
    share = times / values.total()
    rest = max(1 - share, _TYPING_ERROR) / (1 - fair.get(favourite, 0))
    return _misfit(values, {value: share if value == favourite else due * rest for value, due in fair.items()})
