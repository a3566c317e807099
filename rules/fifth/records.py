"""Spells, features, traits, actions and effects as records, and how they are read from the text that defines them.

    spell hold_person level=2 classes=bard,cleric save=wis effect=paralyzed repeat=end concentration lasts=1m

The first clause names the record and says what using it does. Further clauses follow on their own lines, or after `;`:

    then KEYS           a further step of the clause before
    again KEYS          what `use` does while the spell or effect lasts
    on TRIGGER KEYS     what happens at some moment, or may be chosen then
    gives KEYS          modifiers for whoever has its effect
    passive KEYS        modifiers for whoever has the record itself
"""

import re
from collections.abc import Mapping
from functools import cached_property, lru_cache
from typing import cast

from msgspec import Struct, convert, field
from msgspec.structs import replace

from fightlog.events.errors import BadInput, unknown
from fightlog.events.notation import Line, Option, parse
from fightlog.events.text import normalise
from fightlog.projections.fifth.state import Battle
from fightlog.projections.wording import words
from fightlog.rules.fifth.keys import MODIFIER_KEYS, STEP_KEYS, Test
from fightlog.rules.fifth.names import plain
from fightlog.rules.kit.kinds import FLAG, Kind
from fightlog.rules.kit.rulebook import Status
from fightlog.rules.kit.verbs import read

KINDS = ("spell", "feature", "trait", "action", "weapon", "mastery", "condition", "effect")
CLAUSES = ("then", "again", "on", "gives", "passive")
CHOICE = "CHOICE"  # stands in a record's text for the one of its `choices` that the line names

_CLAUSE = re.compile(r'(?:"[^"\n]*"|[^;\n])+')
_ALWAYS_ON = ("feature", "trait", "mastery")  # their `on` clauses are for their owner, and the others' for a bearer
_NO_RULE = {  # keys that apply nothing by themselves
    *("level", "classes", "school", "cost", "uses", "per", "recharge", "pool", "spend", "free", "slot", "ritual"),
    *("concentration", "unheld", "lasts", "longer", "until", "turns", "takes", "targets", "area", "to", "aimed"),
    *("needs", "when", "whose", "if", "once", "one_of", "bearer", "asked", "named", "choices", "magical"),
    *("remind", "note", "map", "zone"),
}


class Step(Struct, frozen=True, kw_only=True, dict=True):
    """One thing that is done to each target. Texts that are no names are amounts, as `amounts` reads them."""

    # An attack roll with `hit`, or a `spell_attack`; and then, or else, a save. `half` is the damage on a
    # miss or a successful save. With both rolls, the save is only against what is not damage.
    hit: str = ""
    spell_attack: bool = False
    ranged: bool = False
    tags: tuple[str, ...] = ()
    save: tuple[str, ...] = ()  # the target uses his best
    save_if: Test = ()  # where this does not hold, he gets no save
    save_advantage: Test = ()
    save_disadvantage: Test = ()
    dc: str = ""  # the spell save DC unless given
    half: bool = False
    magical: bool = False
    # What it does when it lands.
    damage: str = ""
    plus: str = ""
    plus_if: Test = ()
    instead: str = ""
    instead_if: Test = ()
    heal: str = ""
    temp: str = ""
    max_hp: str = ""  # a gain lasts as long as the effect, and a loss until a long rest
    cure: tuple[str, ...] = ()
    kill: bool = False
    stabilize: bool = False
    revive: bool = False
    effect: tuple[str, ...] = ()
    until: str = ""
    turns: int = 1
    lasts: int = 0
    longer: tuple[tuple[int, int], ...] = ()  # how long it lasts instead, from each of these slots up
    moves: bool = False  # the effect leaves whoever had it from him before
    repeat: tuple[str, ...] = ()
    escape: str = ""
    attacks: tuple[tuple[str, ...], ...] = ()  # `usual` is his usual attack
    cast: str = ""  # without a slot, at `level`
    grant: str = ""
    regain: tuple[str, str] | None = None
    up_to: bool = False  # he regains uses until he has that many
    hook: str = ""
    remind: str = ""  # `map=` is a reminder of what only a map could apply, and does not lower the record's status
    zone: str = ""  # such a reminder that comes again as the caster's and each foe's turn starts, while the spell lasts
    note: str = ""  # for the reference alone
    # Whom it is done to. `only` passes over targets, and `after` says for which results of the step before.
    # `after=always` is for all who were named, or for the user if nobody was.
    to: str = "target"
    targets: str = ""  # one unless there is an `area` (in feet) or `rays`
    area: int = 0
    rays: str = ""
    aimed: bool = False  # at foes, although the step itself rolls nothing
    only: Test = ()
    after: str = "landed"
    # What it costs. Uses come from the record's own, or from those of the record `pool`.
    cost: str = ""
    needs: Test = ()  # or else the line is refused
    level: int = 0
    concentration: bool = False
    unheld: int = 0  # from this slot up it needs no concentration
    takes: int = 0  # seconds to cast, if that is longer than a turn
    ritual: bool = False
    uses: str = ""
    per: str = "long"
    recharge: int = 0
    pool: str = ""
    spend: str = ""
    slot: str = ""  # a feature spends a slot of this level
    forgo: int = 0  # dice of Sneak Attack
    free: str = ""  # the record whose uses pay for this spell in place of a slot
    # When it happens. What costs something or is `asked` is a choice, and what is `named` is never asked for.
    when: tuple[str, ...] = ()
    whose: str = "own"
    if_: Test = field(default=(), name="if")
    once: bool = False  # in a turn
    one_of: tuple[str, str] | None = None  # a group of choices, and how many of them one moment allows
    bearer: bool = False  # a feature's `on` clause is for whoever has its effect, and not for its owner
    asked: bool = False
    named: bool = False
    priority: int = 0  # the lowest first, and then by name
    stop: str = ""  # for which result it ends the effect that it comes from
    # How it changes the roll or the damage that it interrupts.
    edge: str = ""
    add: str = ""
    ac: str = ""
    reroll: bool = False
    succeed: bool = False
    extra: str = ""
    retype: str = ""
    halve: bool = False
    reduce: str = ""
    survive: str = ""
    cancel: bool = False
    # About the record as a whole.
    classes: tuple[tuple[str, int], ...] = ()  # the classes and subclasses that have it, and from which level
    prepares: tuple[tuple[str, int], ...] = ()  # spells that its owner has, and from which level
    school: str = ""
    choices: tuple[str, ...] = ()
    includes: tuple[str, ...] = ()
    mastery: str = ""
    versatile: str = ""

    @cached_property
    def is_attack(self) -> bool:
        return self.spell_attack or bool(self.hit)

    @property
    def has_darts(self) -> bool:
        """Whether it deals its damage several times, without an attack roll."""
        return bool(self.rays and self.damage) and not self.is_attack

    def duration(self, slot: int) -> int:
        """In seconds, or 0 if it has no end."""
        seconds = self.lasts
        for least, longer in self.longer:
            seconds = longer if slot >= least else seconds
        return seconds

    @cached_property
    def is_aimed(self) -> bool:
        """Whether it is done to foes."""
        return self.to == "target" and any(
            (self.is_attack, self.save, self.damage, self.extra, self.attacks, self.aimed)
        )

    @cached_property
    def interrupts(self) -> bool:
        """Whether it means nothing without a roll or some damage that is under way."""
        changes = self.edge, self.add, self.ac, self.reroll, self.succeed, self.extra, self.halve, self.reduce
        return any(changes) or self.cancel or bool(self.retype)

    @cached_property
    def restores(self) -> bool:
        """Whether it gives the target something back: hit points, life, an action or a use."""
        return any((self.heal, self.temp, self.revive, self.stabilize, self.cure, self.grant, self.regain))

    @cached_property
    def afflicts(self) -> bool:
        """Whether it gives the target an effect, changes his maximum or kills him."""
        return bool(self.effect or self.max_hp or self.kill)

    @cached_property
    def target_test(self) -> Test:
        """What must hold for it to be done to a target. A trigger's `if` has been tested when it was set off."""
        return self.only if self.when else (*self.only, *self.if_)

    @cached_property
    def own_tags(self) -> frozenset[str]:
        """What is true of all that it does, whatever its record."""
        return frozenset([*self.tags, *(f"against:{name}" for name in self.effect), *["magical"] * self.magical])

    @cached_property
    def save_tags(self) -> frozenset[str]:
        """What is true besides, while a target tries to resist it."""
        said = {"half": self.half, "area": self.area, "damaging": self.damage, "save": self.save}
        return frozenset(tag for tag in said if said[tag])


Ability = tuple[Step, ...]  # the first step says what it costs


class Modifier(Struct, frozen=True):
    """One key of a `gives` or `passive` clause, with its `amount` or its `words`; or an `on` clause's `ability`."""

    amount: str = ""
    words: frozenset[str] = frozenset()
    ability: Ability = ()
    test: Test = ()
    once: bool = False


Modifiers = dict[str, tuple[Modifier, ...]]  # by key, and for a trigger by `own hit`, `ally failing` and so on


class Record(Struct, frozen=True, eq=False, dict=True):
    """All the clauses of one name. `head` is the first step of `ability`, and `status` follows from the text."""

    kind: str
    name: str
    text: str
    head: Step
    ability: Ability
    again: Ability
    gives: Modifiers
    passive: Modifiers
    status: Status
    reminders: tuple[str, ...]

    @cached_property
    def label(self) -> str:
        return words(self.name)

    @cached_property
    def tags(self) -> frozenset[str]:
        """What is true of all that its steps do."""
        head = self.head
        tags = [f"name:{self.name}", *["magical"] * head.magical]
        if self.kind == "spell":
            tags += ["spell", "magical", f"school:{head.school}", *([] if head.level else ["cantrip"])]
            tags += [f"list:{owner}" for owner, _ in head.classes]
        return frozenset(tags)

    @property
    def abilities(self) -> list[Ability]:
        """What each of its clauses does."""
        triggers = (one.ability for some in (*self.gives.values(), *self.passive.values()) for one in some)
        return [self.ability, self.again, *triggers]

    @property
    def steps(self) -> list[Step]:
        return [step for ability in self.abilities for step in ability]

    @cached_property
    def is_usable(self) -> bool:
        """Whether its first clause is something to do on a line, and not only a name for what is passive."""
        head = self.head
        bare = Step(classes=head.classes, uses=head.uses, per=head.per, note=head.note, recharge=head.recharge)
        bare = replace(bare, prepares=head.prepares)
        return not head.when and (head != bare or len(self.ability) > 1 or self.kind == "action")

    def chosen(self, choice: str) -> "Record":
        return record_of(self.text, choice) if choice and CHOICE in self.text else self


def clauses_of(text: str) -> list[str]:
    """A line that begins with a key goes on with the clause before it."""
    joined = re.sub(r"\n +(?=[\w.]+=)", " ", text)
    return [clause for found in _CLAUSE.findall(joined) if (clause := found.strip()) and not clause.startswith("#")]


def values_of(line: Line, skipped: int, kinds: Mapping[str, Kind]) -> dict[str, object]:
    """The values of a clause's keys, and of its flags, which are its words after the first few."""
    values = {}
    for option in (*(Option(flag, "") for flag in line.words[skipped:]), *line.options):
        key = normalise(option.key)
        kind = kinds.get(key) or kinds.get(re.sub(r"\..+", ".*", key))
        if kind is None:
            raise unknown(f"key of {line.verb} called", option.key, kinds)
        if not option.value and kind is not FLAG:
            raise BadInput(f"{key} needs a value: {key}={kind.shape}")
        values[key] = read(key, kind, option.value or "yes", Battle())
    return values


@lru_cache(maxsize=4096)
def record_of(text: str, choice: str = "") -> Record:
    """Raises BadInput for a text that defines nothing."""
    offered = re.search(r"\bchoices=(\w+)", text)
    filled = text.replace(CHOICE, choice or offered[1]) if offered else text
    head, *rest = (line for clause in clauses_of(filled) if (line := parse(clause)))
    if head.verb not in KINDS or not head.words:
        raise BadInput(f"a definition begins with one of {', '.join(KINDS)}, and then its name")
    reader = _Reader(head)
    for line in rest:
        reader.add(line)
    return reader.record(text)


class _Reader:
    def __init__(self, head: Line) -> None:
        self.kind, self.name = head.verb, plain(head.words[0])
        self.applies = self.leaves_out = False
        self.reminders: list[str] = []
        self.ability = self.last = [self._step(head, 1)]
        self.again: list[Step] = []
        self.triggers: list[list[Step]] = []
        self.modifiers: dict[str, Modifiers] = {"gives": {}, "passive": {}}

    def add(self, line: Line) -> None:
        if line.verb == "then":
            self.last.append(self._step(line, 0))
        elif line.verb == "again":
            self.again = self.last = [self._step(line, 0)]
        elif line.verb == "on":
            when = Option("when", line.words[0] if line.words else "")
            self.last = [self._step(replace(line, options=(*line.options, when)), 1)]
            self.triggers.append(self.last)
        elif line.verb in self.modifiers:
            self._modifiers(self.modifiers[line.verb], self._noted(values_of(line, 0, MODIFIER_KEYS)))
        else:
            raise unknown("clause", line.verb, CLAUSES)

    def record(self, text: str) -> Record:
        gives, passive = self.modifiers["gives"], self.modifiers["passive"]
        for steps in self.triggers:
            _add_trigger(passive if self.kind in _ALWAYS_ON and not steps[0].bearer else gives, steps)
        if self.kind == "weapon":
            self.ability[0] = replace(self.ability[0], hit=self.ability[0].hit or "0")
        head = self.ability[0]
        lasts = gives or (self.kind == "spell" and not head.concentration and (self.again or head.lasts))
        every = (step for steps in (self.ability, *self.triggers) for step in steps)
        if lasts and not any(self.name in step.effect for step in every) and not head.effect:
            self.ability[0] = replace(head, effect=(self.name,))
        _add_trigger(passive, self.ability)
        status: Status = "partly applied" if self.leaves_out else "applied"
        if self.reminders and not self.applies:
            status = "reminder"
        ability, again, reminders = tuple(self.ability), tuple(self.again), tuple(self.reminders)
        return Record(self.kind, self.name, text, ability[0], ability, again, gives, passive, status, reminders)

    def _step(self, line: Line, skipped: int) -> Step:
        return convert(self._noted(values_of(line, skipped, STEP_KEYS)), Step)

    def _noted(self, values: dict[str, object]) -> dict[str, object]:
        self.applies |= bool(values.keys() - _NO_RULE)
        self.leaves_out |= "remind" in values
        if told := [str(text) for text in (values.get("remind"), values.pop("map", ""), values.get("zone")) if text]:
            values["remind"] = " ".join(told)
            self.reminders += [text for text in told if text not in self.reminders]
        return values

    def _modifiers(self, found: Modifiers, values: dict[str, object]) -> None:
        test, once = cast(Test, values.pop("if", ())), bool(values.pop("once", False))
        for key, value in values.items():
            listed = frozenset(value if isinstance(value, tuple) else ())
            if value:
                modifier = Modifier(value if isinstance(value, str) else "", listed, (), test, once)
                found[key] = (*found.get(key, ()), modifier)


def _add_trigger(found: Modifiers, steps: list[Step]) -> None:
    head = steps[0]
    for when in head.when:
        key = f"{head.whose} {when}"
        found[key] = (*found.get(key, ()), Modifier(ability=tuple(steps), test=head.if_, once=head.once))
