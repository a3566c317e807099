"""Dice for simulated fights.

A roll's faces follow from who rolls, for what, and how often he has done so. Two versions of a fight therefore give
each fighter the same third attack roll. These dice are never recorded, and take no log's seed.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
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
    """One fight's dice. `ready[roll]` holds the faces for the next few such rolls, to be taken from the end.

    `surplus` counts roughly the faces that it has needed beyond the first few of each roll.
    """

    def __init__(self, seed: str, run: int) -> None:
        self.ready: dict[Roll, list[Sequence[int]]] = defaultdict(list)
        self.surplus = 0
        self._key = f"fightlog-odds\n{seed}\n{run}\n".encode()
        self._refills: dict[Roll, int] = {}
        self._extra: dict[Roll, Iterator[int]] = {}

    def refill(self, roll: Roll) -> list[Sequence[int]]:
        """Generate faces for a roll that has none ready."""
        number = self._refills[roll] = self._refills.get(roll, 0) + 1
        if number > 1:
            self.surplus += blake2b.MAX_DIGEST_SIZE if roll[2] < _BYTE else FACES_PER_ROLL
        where, face_of = _recipe(roll, number)
        if face_of:
            made = blake2b(self._key + where).digest().translate(face_of).replace(b"\0", b"")
            ready = self.ready[roll] = [*_SPLIT_INTO[len(made) // FACES_PER_ROLL](made)]
            return ready or self.refill(roll)
        return [list(islice(faces(b"", (self._key + where).decode(), 0, roll[2]), FACES_PER_ROLL))]

    def take(self, roll: Roll, count: int) -> Sequence[int]:
        """The faces of the next such roll."""
        first = (self.ready[roll] or self.refill(roll)).pop()
        if count <= FACES_PER_ROLL:
            return first[:count]
        self.surplus += count
        return [*first, *islice(self.extra(roll), count - FACES_PER_ROLL)]

    def extra(self, roll: Roll) -> Iterator[int]:
        """Faces for a roll that needs more than were set aside for it."""
        if roll not in self._extra:
            by, name, sides = roll
            self._extra[roll] = faces(b"", f"{self._key.decode()}{by}\n{name}\nextra", 0, sides)
        return self._extra[roll]


@lru_cache(maxsize=16384)
def _recipe(roll: Roll, number: int) -> tuple[bytes, bytes]:
    """What to hash for a roll's refill of this number, and the face for each byte, if its faces fit in one."""
    by, name, sides = roll
    return f"{by}\n{name}\n{sides}\n{number}".encode(), _byte_faces(sides) if sides < _BYTE else b""


@cache
def _byte_faces(sides: int) -> bytes:
    """The bytes of the incomplete last cycle would favour low faces, so they give 0, which is left out."""
    return (bytes(range(1, sides + 1)) * (_BYTE // sides)).ljust(_BYTE, b"\0")
