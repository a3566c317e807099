"""The dice of one roll: typed or recorded ones are used in their order, and the rest are generated."""

from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from typing import Literal, cast

from msgspec import Struct
from msgspec.structs import asdict, replace

from fightlog.events import limits
from fightlog.events.core import Dice, Origin, Rolled, Spare
from fightlog.events.errors import BadInput
from fightlog.events.faces import address, faces

Rerun = Literal["", "reused", "new"]
_Kind = Literal["", "open", "fate"]
# For a roll's address, the key to generate its faces from, and the number of the draw (0 if no seed is in use).
Fresh = Callable[[str], tuple[bytes, int]]
_Group = tuple[int, str, Origin, int, Rerun]  # sides, kind, origin, draw, rerun: faces that share these are one event
_FACE_RANGES = {"fate": (-1, 1), "open": (1, limits.NUMBER)}


class Wanted(Struct, frozen=True):
    """A roll that the rules ask for. `plain` lists its (count, sides) when only their sum matters."""

    name: str
    by: str
    formula: str
    plain: tuple[tuple[int, int], ...] | None = None
    adds: int = 0
    again_on: int = 0  # the face on which a die is rolled again and added


def typed(name: str, numbers: Sequence[int]) -> Spare:
    """Numbers that someone typed, before it is known what dice they are."""
    return Spare(name, "", 0, len(numbers), tuple(numbers), "typed")


class RollDice:
    """Hands out the faces of one roll, from the `offered` dice first, and turns them into events.

    If `exact`, those must fit the roll and be used up; otherwise they are used where they fit. Missing faces are
    generated with `fresh`, and are an error without it.
    """

    def __init__(self, wanted: Wanted, offered: Sequence[Dice], fresh: Fresh | None, *, exact: bool) -> None:
        self._wanted = wanted
        self._offered = [(dice, list(dice.faces or ())) for dice in offered]
        self._fresh = fresh
        self._exact = exact
        self._drawn: tuple[bytes, int] | None = None
        self._streams: dict[tuple[int, str], Iterator[int]] = {}
        self._groups: dict[_Group, list[int]] = {}
        self._sums: list[Rolled] = []
        self._taken = 0

    def bare_sum(self) -> int | None:
        """The sum of the dice, if that is all that was given."""
        if not self._wanted.plain or not self._offered:
            return None
        first, numbers = self._offered[0]
        if first.faces is not None and (first.sides or len(numbers) != 1):
            return None
        counts: dict[int, int] = {}
        for count, sides in self._wanted.plain:
            counts[sides] = counts.get(sides, 0) + count
        low, high = sum(counts.values()), sum(sides * count for sides, count in counts.items())
        if first.faces is None:
            same = {dice.sides: dice.count for dice, _ in self._offered if dice.faces is None} == counts
            total = first.sum if same else None
        else:
            total = numbers[0] if low > 1 else None
        if total is None or not low <= total <= high:
            if total is not None and self._exact:
                raise self._error(f"{total} is no possible sum; give each face, or their sum from {low} to {high}")
            if total is not None:
                self._offered = []
            return None
        rerun: Rerun = "" if self._exact else "reused"
        for sides, count in counts.items():
            known = None if self._sums else total
            dice = Rolled(self._wanted.name, self._wanted.by, sides, count, None, first.origin, known, rerun=rerun)
            self._sums.append(dice)
        self._offered = [pair for pair in self._offered[1:] if pair[0].faces is not None]
        return total

    def sum_of(self, count: int, sides: int) -> int:
        """What so many plain dice add up to, whether their faces were given or only their sum."""
        bare = self.bare_sum()
        return sum(self.draw(count, sides)) if bare is None else bare

    def draw(self, count: int, sides: int, kind: str = "") -> list[int]:
        """The next `count` faces of such a die."""
        self._taken += count
        if self._taken > limits.DICE:
            raise BadInput(f"the roll {self._wanted.name} passes the limit of {limits.DICE:,} dice a roll")
        drawn: list[int] = []
        for dice, left in self._offered:
            if left and len(drawn) < count and (not dice.sides or (dice.sides, dice.kind) == (sides, kind)):
                taken = self._fitting(left[: count - len(drawn)], sides, kind)
                del left[: len(taken)]
                self._add_to_group((sides, kind, dice.origin, dice.draw, "" if self._exact else "reused"), taken)
                drawn += taken
        if len(drawn) < count:
            drawn += self._generated(count - len(drawn), sides, kind)
        return drawn

    def finish(self) -> list[Dice]:
        """The die results, then whatever was on offer and not needed."""
        name, by = self._wanted.name, self._wanted.by
        unused = [(dice, left) for dice, left in self._offered if left or dice.faces is None]
        if unused and self._exact:
            raise self._miscount()
        results: list[Dice] = [*self._sums]
        for (sides, kind, origin, draw, rerun), group in self._groups.items():
            results.append(
                Rolled(name, by, sides, len(group), tuple(group), origin, None, cast(_Kind, kind), draw, rerun)
            )
        for dice, left in unused:
            results.append(spare(replace(dice, faces=tuple(left), count=len(left)) if left else dice))
        return results

    def _fitting(self, numbers: list[int], sides: int, kind: str) -> list[int]:
        low, high = _FACE_RANGES.get(kind) or (1, sides)
        for number in numbers:
            if not low <= number <= high:
                if not self._exact:
                    return []
                allowed = "any number from 1 up" if kind == "open" else f"{low} to {high}"
                raise self._error(f"{number} is no face of that die, which shows {allowed}")
        return numbers

    def _generated(self, count: int, sides: int, kind: str) -> list[int]:
        if self._fresh is None:
            raise self._miscount()
        where = address(self._wanted.by, self._wanted.name)
        key, draw = self._drawn = self._drawn or self._fresh(where)
        if (sides, kind) not in self._streams:
            self._streams[sides, kind] = faces(key, where, draw, sides, kind)
        new = list(islice(self._streams[sides, kind], count))
        self._add_to_group((sides, kind, "generated", draw, "" if self._exact else "new"), new)
        return new

    def _add_to_group(self, key: _Group, numbers: list[int]) -> None:
        if numbers:
            self._groups.setdefault(key, []).extend(numbers)

    def _miscount(self) -> BadInput:
        given = sum(dice.count for dice, _ in self._offered)
        if self._wanted.formula.startswith("0d"):
            return self._error("it has no dice; leave it out")
        fix = "give one face for each die" + (", or one number for their sum" if self._wanted.plain else "")
        return self._error(f"{given} {'face was' if given == 1 else 'faces were'} given; {fix}")

    def _error(self, problem: str) -> BadInput:
        return BadInput(f"the roll {self._wanted.name} is {self._wanted.formula}, but {problem}")


def spare(dice: Dice) -> Spare:
    """Dice as an event that says they were not needed."""
    return Spare(**{**asdict(dice), "seq": 0, "action": 0, "commit": False, "rerun": "reused" if dice.seq else ""})
