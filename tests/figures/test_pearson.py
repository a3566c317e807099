"""The statistics, against SciPy, against every possible outcome, and on dice known to be fair or loaded."""

import itertools
import random
from collections import Counter
from math import factorial, prod

import pytest
from scipy import stats

from fightlog.events.core import Rolled
from fightlog.projections.rarity import rarity
from fightlog.referee.fairness import pearson
from fightlog.referee.fairness.judge import TESTS, judged
from fightlog.referee.fairness.lookalikes import likely_dice, lookalike
from fightlog.referee.fairness.tally import DieCounts, Sum, shares_of


def rolled(sides, faces, kind=""):
    return Rolled("roll", "Ann", sides, len(faces), tuple(faces), "typed", kind=kind)


def tally_of(sides, values, dice=1):
    tally = DieCounts(Sum(dice, sides))
    tally.add(values)
    return tally


@pytest.mark.parametrize("freedom", [1, 2, 5, 19, 99, 999])
def test_the_curve_is_scipys_far_into_its_tail(freedom):
    for share in (0.001, 0.3, 0.9, 1, 1.01, 1.2, 2, 3, 30):
        expected = stats.chi2.sf(share * freedom, freedom)
        assert pearson.tail(share * freedom, freedom) == pytest.approx(expected, rel=1e-9, abs=1e-300)


@pytest.mark.parametrize(("sides", "rolls"), [(2, 10), (6, 600), (20, 100), (100, 3000)])
def test_many_rolls_give_scipys_figures(sides, rolls):
    tally = tally_of(sides, random.Random(sides).choices(range(1, sides + 1), k=rolls))
    die, expected = judged(tally, TESTS), stats.chisquare(tally.counts())
    assert (die.chi2, die.p) == pytest.approx((expected.statistic, expected.pvalue))


def test_totals_are_tested_against_their_own_shares():
    ways = Counter(map(sum, itertools.product(range(1, 7), repeat=3)))
    assert shares_of(Sum(3, 6)) == pytest.approx([ways[total] / 216 for total in range(3, 19)])
    tally = tally_of(6, random.Random(1).choices(list(ways.elements()), k=2160), dice=3)
    die, expected = judged(tally, TESTS), stats.chisquare(tally.counts(), [10 * way for way in ways.values()])
    assert (die.chi2, die.p, die.mean.fair) == pytest.approx((expected.statistic, expected.pvalue, 10.5))


def test_few_rolls_are_pooled():
    found = pearson.fit([5, 4, 1, 0, 3, 2], [1 / 6] * 6)
    assert found.chi2 == pytest.approx(stats.chisquare([5, 4, 1, 0, 3, 2]).statistic)
    assert (found.p, found.method) == (pytest.approx(stats.chisquare([9, 1, 5]).pvalue), "pooled")
    assert judged(tally_of(20, [7, 7, 7]), TESTS).verdict == "too few"


@pytest.mark.parametrize(
    ("dice", "sides", "rolls"), [(1, 2, 11), (1, 2, 80), (1, 3, 15), (1, 4, 20), (1, 6, 10), (2, 2, 21)]
)
def test_over_all_outcomes_the_cautious_p_is_never_too_small(dice, sides, rolls):
    shares, chances = shares_of(Sum(dice, sides)), Counter()
    for cuts in itertools.combinations_with_replacement(range(rolls + 1), len(shares) - 1):
        counts = [high - low for low, high in itertools.pairwise((0, *cuts, rolls))]
        chance = factorial(rolls) * prod(share**n / factorial(n) for share, n in zip(shares, counts, strict=True))
        chances[pearson.fit(counts, shares).cautious] += chance
    claimed = sorted(chances)
    for p, true in zip(claimed, itertools.accumulate(chances[p] for p in claimed), strict=True):
        assert true <= max(p, 1e-6) + 1e-9


@pytest.mark.parametrize(("sides", "rolls"), [(6, 30), (20, 25), (100, 300), (1000, 2000), (10**6, 50)])
def test_a_die_that_mostly_shows_one_face_is_caught_in_few_rolls(sides, rolls):
    die = judged(tally_of(sides, [sides // 2] * (rolls - 1) + [1]), TESTS)
    assert (die.p < 1e-6, die.verdict) == (True, "biased")


@pytest.mark.parametrize(
    ("sides", "rolls", "dice"), [(2, 16, 1), (2, 400, 1), (6, 12, 1), (6, 30, 4), (20, 40, 1), (20, 150, 3)]
)
def test_fair_dice_are_accused_no_more_often_than_stated(sides, rolls, dice):
    throw, runs = random.Random(rolls), 500
    chances, misses = [], 0
    for _ in range(runs):
        table = [
            judged(tally_of(sides, throw.choices(range(1, sides + 1), k=rolls)), TESTS * dice) for _ in range(dice)
        ]
        chances.append(min(die.chance for die in table))
        misses += any(not die.mean.low <= die.mean.fair <= die.mean.high for die in table)
    for stated in (0.3, 0.05, 0.01):
        assert sum(chance <= stated for chance in chances) <= stats.binom.ppf(0.999, runs, stated)  # 18 checks
    assert misses <= 0.05 * runs


@pytest.mark.parametrize("sides", [6, 20])
def test_as_many_rolls_as_it_asks_for_catch_a_loaded_die(sides):
    throw, rolls = random.Random(1), pearson.rolls_to_catch(sides, 0.05 / TESTS)
    weights = [2 / sides] + [(1 - 2 / sides) / (sides - 1)] * (sides - 1)
    dice = [judged(tally_of(sides, throw.choices(range(1, sides + 1), weights, k=rolls)), TESTS) for _ in range(300)]
    assert 0.7 < sum(die.verdict in ("suspect", "biased") for die in dice) / len(dice) < 0.92


def test_a_huge_die_is_judged_by_ranges_that_cover_each_face_once():
    tally = tally_of(1234, range(1, 1235))
    assert [face for cell in range(tally.size) for face in tally.values_of(cell)] == list(range(1, 1235))
    assert judged(tally, TESTS).chi2 == pytest.approx(0)


def column(value, rolls=300):
    throw = random.Random(rolls)
    return Counter(value(lambda sides: throw.randint(1, sides)) for _ in range(rolls))


@pytest.mark.parametrize("rolls", [200, 3000])
@pytest.mark.parametrize(
    ("said", "value", "words"),
    [
        ((1, 12), lambda d: d(6) + d(6), "such as 2d6"),
        ((1, 20), lambda d: d(6) + d(6) + d(6), "such as 3d6"),
        ((1, 20), lambda d: d(12), "rolls of a d12"),
        ((1, 100), lambda d: d(20), "rolls of a d20"),
        ((2, 6), lambda d: d(12), "rolls of a d12"),
        ((1, 20), lambda d: d(20) + 2, "modifiers"),
        ((1, 20), lambda d: d(20) + d(8) - 2, "modifiers"),
        ((1, 20), lambda d: d(8) + 3, "modifiers"),
        ((2, 6), lambda d: d(6) + d(6) + 2, "modifiers"),
        ((1, 20), lambda d: max(d(20), d(20)), "the higher"),
        ((1, 20), lambda d: min(d(20), d(20)), "the lower"),
        ((3, 6), lambda d: sum(sorted(d(6) for _ in range(4))[1:]), "best three"),
    ],
)
def test_a_column_of_something_else_is_called_that(said, value, words, rolls):
    assert words in lookalike(column(value, rolls), Sum(*said)).words


@pytest.mark.parametrize(
    ("said", "value"),
    [
        ((1, 20), lambda d: 20 if d(8) == 1 else d(20)),
        ((1, 20), lambda d: 10 + d(10) if d(3) == 1 else d(20)),
        ((1, 6), lambda d: 6 if d(4) == 1 else d(6)),
        ((1, 6), lambda d: 1 + d(5)),
        ((1, 6), lambda d: 2 + d(4)),
        ((2, 6), lambda d: 7 if d(4) == 1 else d(6) + d(6)),
    ],
)
def test_loaded_dice_look_like_nothing_else(said, value):
    values = column(value, 600)
    assert lookalike(values, Sum(*said)) is None
    assert judged(tally_of(said[1], values.elements(), said[0]), TESTS).verdict == "biased"


def test_only_dice_that_fit_are_suggested():
    assert likely_dice(column(lambda d: d(20))) == [Sum(1, 20)]
    assert likely_dice(column(lambda d: d(6) + d(6))) == [Sum(2, 6)]
    assert likely_dice(column(lambda d: d(20) + d(6))) == []


def test_rarity_is_the_share_of_outcomes():
    sums = Counter(map(sum, itertools.product(range(1, 7), range(1, 7), range(1, 5))))
    for faces in ((1, 1, 1), (2, 5, 1), (4, 4, 2), (6, 6, 4)):
        high = sum(count for total, count in sums.items() if total >= sum(faces))
        low = sum(count for total, count in sums.items() if total <= sum(faces))
        assert rarity([rolled(6, faces[:2]), rolled(4, faces[2:])]) == pytest.approx((high / 144, low / 144))
    assert rarity([rolled(6, [14], "open")]) == pytest.approx((5 / 216, 1 - 4 / 216))
    assert rarity([rolled(10**6, [500_000] * 4)]) == pytest.approx((0.5, 0.5), abs=0.001)
    assert rarity([rolled(3, [1, -1], "fate")]) is None
