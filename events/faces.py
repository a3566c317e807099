"""Generated faces. Each roll is addressed by its meaning, so one more roll shifts no other."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from hashlib import blake2b, sha256
from itertools import count, islice
from struct import Struct

from fightlog.events.text import normalise

GENERATOR = "blake2b-1"
_WORD = 2**32
_WORDS_IN_BLOCK = 16
_FIRST_WORDS = [Struct(f"<{words}I").unpack_from for words in range(_WORDS_IN_BLOCK + 1)]


def key_of(seed: str, salts: Iterable[str] = ()) -> bytes:
    """The key for a seed, with the players' words mixed in one after another."""
    key = blake2b(seed.encode(), digest_size=32, person=b"fightlog-seed").digest()
    for salt in salts:
        key = blake2b(salt.encode(), digest_size=32, key=key, person=b"fightlog-salt").digest()
    return key


def seal_of(seed: str) -> str:
    """What a log may show of a secret seed."""
    return sha256(seed.encode()).hexdigest()


@lru_cache(maxsize=4096)
def address(by: str, name: str) -> str:
    """Whose roll and what for. A roll that recurs within an action (`skill.2`) counts on from the first."""
    base, _, repeat = name.rpartition(".")
    return f"{normalise(by)}\n{normalise(base if repeat.isdigit() else name)}"


def faces(key: bytes, where: str, draw: int, sides: int, kind: str = "") -> Iterator[int]:
    """The endless faces of one roll's dice of one kind."""
    plain = (face for block in count() for face in _block(key, where, draw, sides, block, _WORDS_IN_BLOCK))
    if kind == "open":
        return _added_on_highest(plain, sides)
    return (face - 2 for face in plain) if kind == "fate" else plain


def first_faces(key: bytes, where: str, draw: int, sides: int, kind: str, dice: int) -> tuple[int, ...]:
    """The first of those `faces`, for so many dice. Most rolls need only the start of one block."""
    if not kind and dice <= _WORDS_IN_BLOCK and len(found := _block(key, where, draw, sides, 0, dice)) == dice:
        return tuple(found)
    return tuple(islice(faces(key, where, draw, sides, kind), dice))


def _added_on_highest(plain: Iterator[int], sides: int) -> Iterator[int]:
    for face in plain:
        total = face
        while face == sides > 1:
            face = next(plain)
            total += face
        yield total


@lru_cache(maxsize=4096)
def _hasher(key: bytes, where: str) -> blake2b:
    """A hash that has taken in what all of this roll's draws begin with. It is only ever copied."""
    return blake2b(f"{where}\n".encode(), key=key)


def _block(key: bytes, where: str, draw: int, sides: int, number: int, words: int) -> list[int]:
    """The faces that the first so many words of one of a draw's hashes give."""
    hasher = _hasher(key, where).copy()
    hasher.update(b"%d\n%d\n%d" % (draw, sides, number))
    # Words from the incomplete last cycle are skipped, or low faces would come up more often.
    usable, found = _WORD - _WORD % sides, []
    for word in _FIRST_WORDS[words](hasher.digest()):
        if word < usable:
            found.append(word % sides + 1)
    return found
