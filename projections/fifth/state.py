"""The 5e board's state."""

from collections.abc import Iterator, Mapping
from functools import cached_property

from msgspec import field
from msgspec.structs import astuple, replace

from fightlog.events.facts.fifth import EffectDetails
from fightlog.projections.turn_order import Ordered, OrderedFight

CONDITIONS = (
    *("blinded", "charmed", "deafened", "exhaustion", "frightened", "grappled", "incapacitated", "invisible"),
    *("paralyzed", "petrified", "poisoned", "prone", "restrained", "stunned", "unconscious"),
)
CONCENTRATION = "concentration"  # the name of the effect that a caster has while he concentrates on its source


class Effect(EffectDetails, frozen=True):
    """An effect on its bearer. For how long it lasts, see `Timed`."""

    by: str | None = None
    timer: str | None = None
    timer_number: int = 0  # a name can be taken by a newcomer, a number cannot
    given_in: int = 0  # the fight's `turns_begun` at the time
    ends_at: int = 0


class Lookups:
    """What the rules have looked up for one fighter, since every roll asks for it. It is no part of the state.

    His `repertoire` follows from his sheet, and is forgotten when that changes. His `modifiers`, by key, follow from
    the sheet and from these `effects`.
    """

    def __init__(self) -> None:
        self.forget()

    def forget(self) -> None:
        self.repertoire: object = None
        self.modifiers: Mapping[str, object] = {}
        self.effects: tuple[Effect, ...] | None = None


class Creature(Ordered, kw_only=True, dict=True, gc=True):
    """A character or a monster. `ac` is without what effects add. `saves` and `skills` hold only bonuses that were
    given, and `records` the text of his own actions and traits, by name.

    `left` has what he can spend (`slot.1`, `uses.rage`, `hit_dice`), and `full` the most that he can have of each.
    """

    kind: str = ""  # of a monster, who dies at 0 hit points
    hp: int = 0
    max_hp: int = 0
    temp_hp: int = 0
    lost_max_hp: int = 0  # comes back with a long rest
    ac: int = 10
    class_: str = field(default="", name="class")
    subclass: str = ""
    level: int = 1
    cr: str = ""
    xp: int = 0
    size: str = "medium"
    type: str = "humanoid"
    scores: dict[str, int] = field(default_factory=dict)
    proficiency: int = 2
    saves: dict[str, int] = field(default_factory=dict)
    skills: dict[str, int] = field(default_factory=dict)
    spell_dc: int | None = None
    spell_attack: int | None = None
    weapon: tuple[str, ...] = ()
    mastery: tuple[str, ...] = ()
    feature: tuple[str, ...] = ()
    spells: tuple[str, ...] | None = None  # None for all those of his class
    resist: tuple[str, ...] = ()
    immune: tuple[str, ...] = ()
    vulnerable: tuple[str, ...] = ()
    records: dict[str, str] = field(default_factory=dict)
    left: dict[str, int] = field(default_factory=dict)
    full: dict[str, int] = field(default_factory=dict)
    reaction: bool = True
    exhaustion: int = 0
    successes: int = 0
    failures: int = 0
    effects: tuple[Effect, ...] = ()

    @cached_property
    def lookups(self) -> Lookups:
        return Lookups()

    @property
    def points_left(self) -> int:
        return self.hp + self.temp_hp

    @property
    def armour_class(self) -> int:
        return self.ac + sum(self.ac_bonuses().values())

    def ac_bonuses(self) -> dict[str, int]:
        """What each effect adds, by its name, since one effect from two givers counts once."""
        bonuses = {effect.name: effect.ac for effect in self.effects if effect.ac}
        for effect in self.effects:
            if effect.min_ac and (short := effect.min_ac - self.ac - sum(bonuses.values())) > 0:
                bonuses[effect.name] = bonuses.get(effect.name, 0) + short
        return bonuses

    @property
    def concentration(self) -> Effect | None:
        for effect in self.effects:
            if effect.name == CONCENTRATION:
                return effect
        return None

    def has(self, name: str) -> bool:
        """Whether he has this effect or condition, by itself or as a part of another."""
        for effect in self.effects:  # noqa: SIM110 (several times quicker than `any`)
            if name == effect.name or name in effect.includes:
                return True
        return False

    def modifier(self, ability: str) -> int:
        return (self.scores.get(ability, 10) - 10) // 2


class Battle(OrderedFight[Creature], kw_only=True, dict=True, gc=True):
    """`defined` has the table's own spells and the like, and `this_turn` what each fighter has done in this turn.

    `newcomers` have neither rolled initiative nor stood in the order as a turn began. `typed_in` are those for whom the
    turn in progress is the first to begin since they got a place without a roll.
    """

    defined: dict[str, str] = field(default_factory=dict)
    this_turn: dict[str, dict[str, int]] = field(default_factory=dict)
    newcomers: dict[str, None] = field(default_factory=dict)
    typed_in: tuple[str, ...] = ()
    for_this_turn: dict[str, None] = field(default_factory=dict)  # who has an effect that ends with the turn

    @cached_property
    def lookups(self) -> dict[object, object]:
        """What the rules have worked out from all the sheets together. It is no part of the state."""
        return {}

    def effects(self) -> Iterator[tuple[Creature, Effect]]:
        return ((fighter, effect) for fighter in self.fighters.values() for effect in fighter.effects)

    def details_of(self, effect: Effect) -> EffectDetails:
        """What an effect is, with the turns that it has left."""
        details = EffectDetails(*astuple(effect)[: len(EffectDetails.__struct_fields__)])
        return replace(details, turns=self.timers.turns_left(effect))

    def done(self, fighter: Creature, what: str) -> int:
        """The count of `turn.WHAT`."""
        counts = self.this_turn.get(fighter.name)
        return counts.get(what, 0) if counts else 0
