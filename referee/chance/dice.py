"""Dice for simulated fights.

A roll's faces follow from who rolls, for what, and how often he has done so. Two versions of a fight therefore give
each fighter the same third attack roll. These dice are never recorded, and take no log's seed.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from hashlib import blake2b
from itertools import islice
from struct import Struct

from fightlog.events.faces import faces

FACES_PER_ROLL = 8  # set aside for each roll, so that one die more or less shifts no later roll
_BYTE = 256
_SPLIT_INTO = [
    Struct(f"{FACES_PER_ROLL}s" * rolls).unpack_from for rolls in range(blake2b.MAX_DIGEST_SIZE // FACES_PER_ROLL + 1)
]

Roll = tuple[str, str, int]  # whose, what for, and the sides of its dice


class SimulatedDice:
    """The dice of one fight after another: a series for each roll.

    `surplus` counts roughly the faces that this fight has needed beyond the first few of each roll.
    """

    def __init__(self) -> None:
        self._series: dict[Roll, Series] = {}

    def begin(self, seed: str, run: int) -> None:
        self.key = f"fightlog-odds\n{seed}\n{run}\n"
        self.surplus = 0
        self._extra: dict[Roll, Iterator[int]] = {}
        for series in self._series.values():
            series.ready, series.refills = [], 0

    def series_of(self, roll: Roll) -> "Series":
        return self._series.get(roll) or self._series.setdefault(roll, Series(self, roll))

    def take(self, roll: Roll, count: int) -> Sequence[int]:
        """The faces of the next such roll."""
        series = self.series_of(roll)
        first = (series.ready or series.refill()).pop()
        if count <= FACES_PER_ROLL:
            return first[:count]
        self.surplus += count
        return [*first, *islice(self.extra(roll), count - FACES_PER_ROLL)]

    def extra(self, roll: Roll) -> Iterator[int]:
        """Faces for a roll that needs more than were set aside for it."""
        if roll not in self._extra:
            by, name, sides = roll
            self._extra[roll] = faces(b"", f"{self.key}{by}\n{name}\nextra", 0, sides)
        return self._extra[roll]


class Series:
    """The faces for one roll each time that it is made. `ready` holds the next few, to be taken from the end."""

    __slots__ = ("_address", "_dice", "_face_of", "_sides", "ready", "refills")

    def __init__(self, dice: SimulatedDice, roll: Roll) -> None:
        by, name, self._sides = roll
        self.ready: list[Sequence[int]] = []
        self.refills = 0
        self._dice = dice
        self._address = f"{by}\n{name}\n{self._sides}\n"
        self._face_of = _byte_faces(self._sides) if self._sides < _BYTE else b""

    def refill(self) -> list[Sequence[int]]:
        """Generate faces, when none are ready."""
        if self.refills:
            self._dice.surplus += blake2b.MAX_DIGEST_SIZE if self._face_of else FACES_PER_ROLL
        self.refills += 1
        address = f"{self._dice.key}{self._address}{self.refills}"
        if not self._face_of:
            return [list(islice(faces(b"", address, 0, self._sides), FACES_PER_ROLL))]
        made = blake2b(address.encode()).digest().translate(self._face_of).replace(b"\0", b"")
        self.ready = [*_SPLIT_INTO[len(made) // FACES_PER_ROLL](made)]
        return self.ready or self.refill()


@cache
def _byte_faces(sides: int) -> bytes:
    """The face for each byte. Those of the incomplete last cycle would favour low faces, so they give 0, for none."""
    return (bytes(range(1, sides + 1)) * (_BYTE // sides)).ljust(_BYTE, b"\0")
