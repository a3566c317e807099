"""What the rules pass around while they play one line: the line's options, whose rule applies, and what is going on."""

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Literal

from msgspec import Struct

from fightlog.events.core import Term
from fightlog.events.facts.fifth import Counted, Remarked
from fightlog.projections.fifth.state import Battle, Creature, Effect
from fightlog.rules.fifth.amounts import Amount, amount_of
from fightlog.rules.fifth.book import BOOK
from fightlog.rules.fifth.records import Record
from fightlog.rules.fifth.sheets import casting_modifier, spell_dc
from fightlog.rules.fifth.steps import Ability
from fightlog.rules.kit.table import Table

REMINDER = BOOK.rule(
    "table.reminder",
    "H",
    "What a spell, feature or trait does and fightlog cannot apply, such as movement or light, is told as a reminder "
    "when it comes up. The table applies it, with `effect`, `damage` or `set` if it changes a number. What is "
    "listed as applied may still have a reminder, of movement, distance or sight.",
)

TWINNED = "with:twinned_spell"  # the tag of a spell that counts as one level higher


class Source(Struct, gc=False):
    """A record in use, with the values of the variables in its amounts."""

    record: Record
    actor: Creature  # gets the credit, and his numbers count
    holder: Creature  # has the record, or bears its effect
    effect: Effect | None = None
    slot: int = 0  # the level at which a spell is cast
    choice: str = ""
    free: bool = False  # the spell is cast without a slot
    dealt: int = 0  # the damage that the last step did
    amount: int = 1  # what the line says to spend, or a weapon's ability modifier
    payer: str = ""  # the record whose uses pay for the spell, where the spell does not name it
    tags: set[str] = set()  # true of all its steps
    retyped: str = ""  # the type that its damage has instead

    @property
    def label(self) -> str:
        return self.record.label

    def resolved(self, text: str) -> Amount:
        return amount_of(text, self._variable)

    def number(self, text: str) -> int:
        """An amount that has no dice."""
        return amount_of(text, self._variable).fixed

    def _variable(self, name: str) -> int:
        actor = self.actor
        match name:
            case "mod":
                return casting_modifier(actor)
            case "dc":
                return spell_dc(actor)
            case "str_score" | "dex_score":
                return actor.scores.get(name[:3], 10)
            case "pb":
                return actor.proficiency
            case "up":
                return max(self.slot - self.record.head.level, 0) + (TWINNED in self.tags)
            case "tier":
                return sum(actor.level >= level for level in (0, 5, 11, 17))
            case "level" | "max_hp" | "hp":
                return int(getattr(actor, name))
            case "slot" | "dealt" | "amount":
                return int(getattr(self, name))
        return actor.modifier(name)


class Moment(Struct, gc=False):
    """An attack, a roll or some damage that is under way, which triggers may still change.

    `tags` say what is true of it, such as `melee` or `type:fire`. A d20 roll has `terms`, whose first is the `natural`
    roll, and must reach the sum of `against`, unless a trigger has `decided` it. `edges` are its reasons for advantage
    (1) and disadvantage (-1). `extras` are added to a hit's damage. `damage` is what is about to be taken, by type.
    """

    tags: set[str] = set()
    source: Source | None = None
    natural: int = 0
    higher_die: int = 20  # under disadvantage, the most that rolling the lower one again can give
    lowest_critical: int = 20
    terms: list[Term] = []
    against: list[Term] = []
    edges: list[tuple[int, str]] = []
    decided: bool | None = None
    extras: list[tuple[Source, str]] = []
    damage: dict[str, int] = {}
    survives_with: int = 0
    cancelled: bool = False
    wielded: Term | None = None  # the ability modifier of a weapon's attack, which its damage adds too
    cause: str = ""  # of a save that has no source

    @property
    def slot(self) -> int:
        return self.source.slot if self.source else 0

    @property
    def edge(self) -> int:
        """1 with advantage, -1 with disadvantage, and 0 with both or neither."""
        return sum({sign for sign, _ in self.edges}) if self.edges else 0

    @property
    def margin(self) -> int:
        """By how much the roll passes the number that it must reach."""
        return sum_of(self.terms) - sum_of(self.against)

    def passes(self) -> bool:
        """Whether the roll, as it now stands, hits or succeeds."""
        return self.margin >= 0 if self.decided is None else self.decided


def sum_of(terms: Sequence[Term]) -> int:
    total = 0
    for term in terms:
        total += term.value
    return total


NO_MOMENT = Moment()  # for tests that are made while nothing is under way; it is only ever read


class Wish(Struct):
    """A choice that the line makes: `who` uses the record `name` when its trigger comes, in attack `number` or any.

    `waived` says that a ruling lets him although he cannot pay, and `choice` which of the record's he picks.
    """

    who: str
    name: str
    slot: int = 0
    free: bool = False
    number: int = 0
    waived: bool = False
    choice: str = ""


class Options(Struct, frozen=True, kw_only=True, dict=True):
    """What a line says about its rolls."""

    adv: bool = False
    dis: bool = False
    bonus: str = ""
    extra: str = ""
    cover: str = ""
    near: bool = False
    far: bool = False
    ally: bool = False
    charge: bool = False
    offhand: bool = False
    cleave: bool = False
    two_handed: bool = False
    nonlethal: bool = False
    darts: str = ""
    with_: str = ""

    @cached_property
    def tags(self) -> list[str]:
        """The flags that are tags of its attacks."""
        return [tag for tag in ("near", "ally", "offhand", "charge") if getattr(self, tag)]


# Does an ability to some targets, within the moment that triggered it.
Perform = Callable[["Play", Source, Ability, Sequence[Creature], Moment | None], None]
# Whether a tactic takes a choice in this moment against this target, and with his lowest slot or his highest.
Advice = Literal["no", "cheaply", "fully"]
Advise = Callable[["Play", Source, Ability, Moment, Creature], Advice]


class Play(Struct, eq=False):
    """One line being played.

    Triggers do abilities, and abilities set off triggers, so `perform` is handed in and not imported.
    """

    table: Table[Battle]
    state: Battle
    perform: Perform
    options: Options
    advise: Advise | None = None  # while tactics play
    number: int = 0  # of the attack that is under way
    beside_attacks: bool = False  # a part of a Multiattack that is no attack is under way
    depth: int = 0  # how many abilities are under way, one within another
    running: list[Ability] = []  # the triggers under way, none of which may set itself off
    wishes: list[Wish] = []
    keys: set[str] = set()  # the line's options that hold choices
    asks: bool = True  # until the line says react=none
    passed: set[tuple[str, str, int]] = set()  # choices whose moment has come: whose, which, and in which attack
    gained: set[tuple[str, str]] = set()  # who has got which effect during the line, or "" for his reaction
    watchers: dict[str, list[Creature]] | None = None  # who has a trigger on what happens to others, by its moment
    dart: dict[bool, dict[str, int]] = {}  # the damage of the first dart, where one die counts for all
    roll_names: set[str] = set()
    reminders: list[Remarked] = []

    def roll_name(self, name: str) -> str:
        """`damage.2` in the second attack. A name that is taken gets the next number that is free."""
        number = 1 if self.beside_attacks and name in self.state.fighters else self.number or 1
        while (numbered := name if number == 1 else f"{name}.{number}") in self.roll_names:
            number += 1
        self.roll_names.add(numbered)
        return numbered

    def set_off(self, source: Source, ability: Ability, target: Creature, moment: Moment | None = None) -> None:
        """Do what a trigger does."""
        self.running.append(ability)
        self.perform(self, source, ability, [target], moment)
        self.running.pop()

    def count(self, rule: str, fighter: Creature, field: str, value: int) -> None:
        self.table.emit(Counted(rule, fighter.name, field, value))

    def remark(self, rule: str, fighter: Creature, text: str) -> None:
        self.table.emit(Remarked(rule, fighter.name, text))

    def remind(self, source: Source, text: str) -> None:
        """Tell the table what it must apply itself, once in a line."""
        giver = None if source.actor is source.holder else source.actor.name
        fact = Remarked(REMINDER, source.holder.name, f"{source.label}: {text}", True, giver)
        if fact not in self.reminders:
            self.reminders.append(fact)
            self.table.emit(fact)
