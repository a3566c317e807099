"""Simulated dice are fair, and the intervals are what they claim to be."""

from collections import Counter
from random import Random

import pytest
from scipy.stats import binomtest, chisquare

from fightlog.referee.chance.dice import SimulatedDice
from fightlog.referee.chance.estimates import chance, shift


def begun(run):
    dice = SimulatedDice()
    dice.begin("1", run)
    return dice


@pytest.mark.parametrize(("sides", "count"), [(6, 3), (6, 20), (100, 8), (129, 8), (255, 8), (256, 8), (300, 12)])
def test_every_face_is_as_likely(sides, count):
    sources = [begun(run) for run in range(200)]
    faces = Counter(face for source in sources for _ in range(12) for face in source.take(("A", "hit", sides), count))
    assert sorted(faces) == list(range(1, sides + 1))
    assert chisquare(list(faces.values())).pvalue > 0.001


def test_one_die_more_shifts_no_later_roll():
    roll, plain, busy = ("Pit", "attack", 6), begun(0), begun(0)
    for _ in range(30):
        busy.take(("Orc", "attack", 6), 3)
        assert list(busy.take(roll, 11))[:3] == list(plain.take(roll, 3))


@pytest.mark.parametrize("sides", [6, 300])
def test_a_fights_dice_do_not_depend_on_the_fights_before_it(sides):
    roll, used, new = ("Pit", "attack", sides), begun(0), begun(1)
    for _ in range(11):
        used.take(roll, 12)
    used.begin("1", 1)
    assert [used.take(roll, 12) for _ in range(20)] == [new.take(roll, 12) for _ in range(20)]
    assert used.surplus == new.surplus


@pytest.mark.parametrize(("wins", "runs"), [(0, 10), (3, 10), (680, 1000), (50, 50)])
def test_the_interval_is_wilsons(wins, runs):
    found = chance(["a"] * wins + [None] * (runs - wins), "a")
    assert (found.low, found.high) == pytest.approx(tuple(binomtest(wins, runs).proportion_ci(method="wilson")))


def test_the_interval_of_a_difference_holds_the_truth_nineteen_times_in_twenty():
    dice, held = Random(1), 0
    for _ in range(1000):
        draws = [(dice.random(), dice.random()) for _ in range(150)]
        before = ["a" if luck < 0.5 else "b" for luck, _ in draws]
        after = ["a" if (luck if own < 0.6 else dice.random()) < 0.6 else "b" for luck, own in draws]
        found = shift(before, after, "a")
        held += found.low <= 0.1 <= found.high
    assert 930 <= held <= 975
