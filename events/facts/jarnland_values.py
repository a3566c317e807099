"""The gear and other values that Jarnland's facts hold. They are stored too, so their fields can never change."""

from msgspec import Struct


class Weapon(Struct, frozen=True, gc=False, cache_hash=True):
    name: str
    skill: str
    cost: int
    damage: int
    type: str
    parry: int
    tags: tuple[str, ...]


class Shield(Struct, frozen=True, gc=False):
    name: str
    bonus: int
    points: int
    tower: bool


class Armour(Struct, frozen=True, gc=False):
    """`stops` gives, for each type of damage, the points it absorbs and the points it turns blunt."""

    name: str
    stops: dict[str, tuple[int, int]]
    covers: tuple[str, ...]
    hindrance: int
    plate: bool


class Blade(Struct, frozen=True, gc=False):
    weapon: str
    part: str
    drives: int


class Slumber(Struct, frozen=True, gc=False):
    seconds: int
    stirs: int  # the clock from which he can be woken
    wakes: int


class Penalty(Struct, frozen=True, gc=False):
    name: str
    rule: str
    value: int
    dice: int
    on: tuple[str, ...]


class Dressing(Struct, frozen=True, omit_defaults=True, gc=False):
    treated: bool = False
    leaf: bool = False
    vangress: bool = False
    mends: int | None = None  # the clock at which a masterly treatment heals its point


class Effect(Struct, frozen=True):
    """`bonuses` has a flat part and dice for each of attack, defence and skill. It `ends` at that clock, if ever."""

    name: str
    bonuses: dict[str, tuple[int, int]] = {}
    ends: int | None = None
