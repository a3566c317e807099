"""Making many copies of one state, for fights that all begin from it."""

from collections.abc import Callable, Iterable
from copy import deepcopy
from functools import lru_cache, partial
from operator import setitem
from sys import intern
from typing import cast

from msgspec import Struct
from msgspec.structs import asdict, force_setattr

from fightlog.projections.board import Board
from fightlog.projections.state import FightState

Copy = Callable[[], object]

_UNCHANGING = (str, int, float, bytes, frozenset, type(None))


@lru_cache(maxsize=8)
def copier(board: Board[FightState], frozen: bytes) -> Callable[[], FightState]:
    """What gives a new copy of the state each time. The copies share all that cannot change."""
    return cast(Callable[[], FightState], _copier(_interned(board.thaw(frozen))))


def _interned(value: object) -> object:
    """The same with its texts interned, since rules compare them and look them up all the time."""
    if type(value) is str:
        return intern(value)
    if type(value) is dict:
        return {_interned(key): _interned(each) for key, each in value.items()}
    if type(value) is list or type(value) is tuple:
        return type(value)(map(_interned, value))
    if isinstance(value, Struct):
        for field in value.__struct_fields__:
            force_setattr(value, field, _interned(getattr(value, field)))
    return value


def _copier(value: object) -> Copy | None:
    """None for a value that no fold can change."""
    if isinstance(value, _UNCHANGING) or (type(value) is tuple and not any(map(_copier, value))):
        return None
    if isinstance(value, Struct):
        frozen, parts = value.__struct_config__.frozen, _copiers(asdict(value).items())
        shallow = value.__copy__  # type: ignore[attr-defined]
        return None if frozen and not parts else partial(_whole, shallow, force_setattr if frozen else setattr, parts)
    if type(value) is dict or type(value) is list:
        parts = _copiers(value.items() if type(value) is dict else enumerate(value))
        return partial(_whole, value.copy, setitem, parts) if parts else value.copy
    return partial(deepcopy, value)


def _copiers(items: Iterable[tuple[object, object]]) -> list[tuple[object, Copy]]:
    return [(key, copy) for key, value in items if (copy := _copier(value))]


def _whole(shallow: Copy, put: Callable[..., None], parts: list[tuple[object, Copy]]) -> object:
    whole = shallow()
    for key, copy in parts:
        put(whole, key, copy())
    return whole
