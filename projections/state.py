"""What every fight has, whatever its game. A board extends both structs with its own fields."""

from typing import Generic, TypeVar

from msgspec import Struct

T = TypeVar("T", bound=Struct)


def quick_to_set(kind: type[T]) -> type[T]:
    """Let Python set a struct's fields itself, which is six times as quick.

    msgspec's own setter only serves the garbage collector, so a struct with `gc=False` can do without it.
    """
    config = kind.__struct_config__
    if kind.__setattr__ is Struct.__setattr__ and not config.gc and not config.frozen:
        for name in ("__setattr__", "__delattr__"):
            setattr(kind, name, getattr(object, name))
    return kind


class Fighter(Struct, kw_only=True, eq=False, gc=False):
    name: str
    side: str
    status: str = "active"
    dice: str = ""
    masked: bool = False
    health: str = ""  # set only in the players' view of a masked fighter, whose numbers are then blanks

    @property
    def points_left(self) -> int | None:
        """The harm that he can still take, such as his hit points. None where it is not known, or has no limit."""
        return None


F = TypeVar("F", bound=Fighter)
F_co = TypeVar("F_co", bound=Fighter, covariant=True)


class State(Struct, Generic[F_co], kw_only=True, eq=False, gc=False):
    """Fighters stand in the order in which they joined."""

    fighters: dict[str, F_co] = {}
    round: int = 0
    next: str | None = None
    order: tuple[str, ...] = ()
    ties: tuple[str, ...] = ()


FightState = State[Fighter]  # any game's state, as far as code that knows no game can see it
S = TypeVar("S", bound=FightState)
