"""The freeform board's state. None stands for what is not known."""

from collections.abc import Iterator

from msgspec import Struct, field

from fightlog.events.facts.freeform import Edge
from fightlog.projections.turn_order import Ordered, OrderedFight

TRAITS = ("resist", "immune", "vulnerable")  # a fighter's lists of damage types


class Effect(Struct, gc=False):
    """`damage` is rolled at the start of each of its bearer's turns. For how long it lasts, see `Timed`."""

    name: str
    by: str | None = None
    damage: str = ""
    until: Edge | None = None
    target: str | None = None  # whose turns are counted
    timer_number: int = 0  # a name can be taken by a newcomer, a number cannot
    turns: int = 1
    given_in: int = 0  # the fight's `turns_begun` at the time
    ends_at: int = 0


class Combatant(Ordered, kw_only=True):
    hp: int | None = None
    max_hp: int | None = None
    temp_hp: int = 0
    damage_taken: int = 0
    condition: str = ""
    ac: int | None = None
    hit: str | None = None
    damage: str | None = None
    resist: tuple[str, ...] = ()
    immune: tuple[str, ...] = ()
    vulnerable: tuple[str, ...] = ()
    last_attack: tuple[str, str] | None = None  # its hit and damage
    effects: dict[str, Effect] = field(default_factory=dict)  # by normalised name
    counters: dict[str, int] = field(default_factory=dict)

    @property
    def points_left(self) -> int | None:
        return None if self.hp is None else max(self.hp, 0) + self.temp_hp

    def traits(self) -> dict[str, tuple[str, ...]]:
        """For each type of damage that matters to him, which of the `TRAITS` he has to it."""
        kinds = self.resist + self.immune + self.vulnerable
        if not kinds:
            return {}
        return {kind: tuple(trait for trait in TRAITS if kind in getattr(self, trait)) for kind in kinds}


class Encounter(OrderedFight[Combatant], kw_only=True):
    """`has_acted` says that he whose turn it is has attacked in it.

    `bleedings` names every effect with damage that was ever given, by its normalised name, since `next` may be given
    dice under that name.
    """

    has_acted: bool = False
    bleedings: dict[str, str] = field(default_factory=dict)

    def effects(self) -> Iterator[tuple[Combatant, Effect]]:
        return ((fighter, effect) for fighter in self.fighters.values() for effect in fighter.effects.values())
