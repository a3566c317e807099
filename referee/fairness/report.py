"""Are the dice fair? The answer for each kind of die, over any number of logs."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from itertools import chain, pairwise
from typing import Literal

from msgspec import Struct

from fightlog.events.core import Opened, Rolled
from fightlog.events.errors import placed
from fightlog.referee.fairness import words
from fightlog.referee.fairness.judge import TESTS, Die, judged, testable
from fightlog.referee.fairness.pearson import FEWEST
from fightlog.referee.fairness.tally import DieCounts, Sum
from fightlog.referee.fairness.thrown import thrown
from fightlog.referee.reading.copies import Version, versions_of
from fightlog.referee.reading.fights import Fights, LeftOut

By = Literal["fighter", "origin"]
FATE = "F"


class Fairness(Struct):
    """`dice` is keyed by the number of sides, or "F". `groups` holds the same for each fighter or origin.

    `totals` and `group_totals` are keyed by the dice that were added, such as "2d6". `unseen` counts the dice of the
    kinds of which no face is known at all.
    """

    dice: dict[str, Die]
    by: By | None
    groups: dict[str, dict[str, Die]]
    unseen: dict[str, int]
    comparisons: int
    fights: list[str]
    left_out: list[LeftOut]
    warnings: list[str]
    totals: dict[str, Die]
    group_totals: dict[str, dict[str, Die]]


class _Sample:
    """The tallies of everyone's dice, or of one fighter's or origin's."""

    def __init__(self) -> None:
        self.faces: dict[int, DieCounts] = {}  # by sides; Fate dice stand at 0, so that they are no d3
        self._totals: dict[Sum, DieCounts] = {}
        self._only_totals: set[Sum] = set()

    def add(self, dice: Rolled, total: int | None) -> None:
        sides = 0 if dice.kind == "fate" else dice.sides
        if sides not in self.faces:
            self.faces[sides] = DieCounts(Sum(1, dice.sides))
        self.faces[sides].add_faces(dice)
        if total is not None:
            rolled = Sum(dice.count, dice.sides)
            if rolled not in self._totals:
                self._totals[rolled] = DieCounts(rolled)
            self._totals[rolled].missing += not total
            self._totals[rolled].add([total] if total else [], dice.untested)
            if total and dice.faces is None:
                self._only_totals.add(rolled)

    def of_faces(self) -> dict[str, DieCounts]:
        return {str(sides or FATE): tally for sides, tally in sorted(self.faces.items())}

    def of_totals(self) -> dict[str, DieCounts]:
        """Totals say nothing new where every face is known, and a handful would only weaken the other tests."""
        tallies = (self._totals[rolled] for rolled in sorted(self._only_totals))
        return {str(tally.rolled): tally for tally in tallies if tally.count >= FEWEST}


def fairness(fights: Fights, by: By | None = None, *, players: bool = False) -> Fairness:
    """With `players`, only the dice that they saw are counted."""
    whole, found = _Sample(), defaultdict[str, _Sample](_Sample)
    everyone = versions_of(fights.logs)
    for version in everyone:
        with placed(version.log.name):
            for dice, total in _with_totals(dice for dice in thrown(version, players) if dice.sides > 0):
                whole.add(dice, total)
                if by:
                    found[dice.by if by == "fighter" else dice.origin].add(dice, total)
    groups = {name: found[name] for name in sorted(found, key=str.casefold)}
    comparisons = _comparisons(whole, groups.values())
    copies = [
        LeftOut(version.log.name, f"the dice it shares with {version.nearest.name}")
        for version in everyone
        if version.nearest
    ]
    return Fairness(
        _judged(whole.of_faces(), comparisons),
        by,
        {name: one for name, group in groups.items() if (one := _judged(group.of_faces(), comparisons))},
        {key: tally.unseen + tally.missing for key, tally in whole.of_faces().items() if not tally.count},
        comparisons,
        [log.name for log in fights.logs],
        [*fights.left_out, *copies],
        _repeated_seeds(everyone),
        _judged(whole.of_totals(), comparisons),
        {name: one for name, group in groups.items() if (one := _judged(group.of_totals(), comparisons))},
    )


def _with_totals(thrown: Iterable[Rolled]) -> Iterator[tuple[Rolled, int | None]]:
    """Each result, with its total if that belongs in the sample of such totals, or 0 if it is missing.

    Typed faces belong there too: people type the faces of remarkable rolls, and the sums of the rest.
    """
    for dice, after in pairwise(chain(thrown, [None])):
        assert dice
        total = dice.sum if dice.faces is None else sum(dice.faces) if dice.origin == "typed" else None
        # The sum of 2d6+1d4 stands on the 2d6, and the d4 follows with none.
        same_roll = after and (after.name, after.by) == (dice.name, dice.by)
        mixed = after and same_roll and (after.faces, after.sum, after.missing) == (None, None, 0)
        plain = dice.count > 1 and not (dice.kind or mixed) and Sum(dice.count, dice.sides).testable
        yield dice, (0 if dice.missing else total) if plain else None


def _comparisons(whole: _Sample, groups: Iterable[_Sample]) -> int:
    """How many tests the report makes. A die that only one group rolled is one sample, though it is shown twice."""

    def tested(sample: _Sample) -> list[str]:
        return [key for key, tally in (sample.of_faces() | sample.of_totals()).items() if testable(tally)]

    rolled_by = Counter(key for group in groups for key in tested(group))
    return TESTS * max(1, sum(1 + rolled_by[key] * (rolled_by[key] > 1) for key in tested(whole)))


def _judged(tallies: dict[str, DieCounts], comparisons: int) -> dict[str, Die]:
    dice = {key: judged(tally, comparisons) for key, tally in tallies.items() if tally.count}
    for key, die in dice.items():
        die.says = words.says(die, "total" if tallies[key].rolled.dice > 1 else "face")
        die.warning = words.warning(die)
    return dice


def _repeated_seeds(everyone: list[Version]) -> list[str]:
    """One seed gives a fighter the same faces in every fight, so they are not new evidence."""
    seeded: dict[str, list[str]] = {}
    for version in everyone:
        if isinstance(version.opening, Opened) and version.opening.seed and not version.nearest:
            seeded.setdefault(version.opening.seed, []).append(version.log.name)
    return [
        f"{names[0]} has the same seed as {len(names) - 1:,} more of these fights, so generated dice repeat "
        "and may look uneven; give each fight its own seed"
        for names in seeded.values()
        if names[1:]
    ]
