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

from msgspec import Struct, convert
from msgspec.structs import replace

from fightlog.events.errors import BadInput, unknown
from fightlog.events.notation import Line, Option, parse
from fightlog.events.text import normalise
from fightlog.projections.fifth.state import Battle
from fightlog.projections.wording import words
from fightlog.rules.fifth.keys import MODIFIER_KEYS, STEP_KEYS, Test
from fightlog.rules.fifth.names import plain
from fightlog.rules.fifth.steps import Ability, Step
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
