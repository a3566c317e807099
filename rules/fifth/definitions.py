"""The lines by which a table defines its own actions, spells and features."""

from collections.abc import Mapping
from contextlib import suppress
from typing import cast

from fightlog.events.errors import BadInput, unknown
from fightlog.events.facts.fifth import Counted, Defined
from fightlog.events.notation import Option
from fightlog.projections.fifth.state import Battle, Creature
from fightlog.projections.state import FightState
from fightlog.rules.fifth.book import BOOK
from fightlog.rules.fifth.hook import HOOKS
from fightlog.rules.fifth.keys import MODIFIER_KEYS, STEP_KEYS, WORD
from fightlog.rules.fifth.library import find
from fightlog.rules.fifth.modifiers import active
from fightlog.rules.fifth.play import Source
from fightlog.rules.fifth.records import CLAUSES, Record, record_of
from fightlog.rules.fifth.repertoire import repertoire_of
from fightlog.rules.kit.kinds import FIGHTER, FLAG, TEXT, Kind, choice
from fightlog.rules.kit.table import Table
from fightlog.rules.kit.turns import UNTIL, Until

DEFINE = BOOK.rule(
    "gear.define",
    "H",
    "`action` gives one fighter an attack or another action. `define` makes a spell, feature, weapon or effect for "
    "the whole table, with the keys in which the built-in ones are written, or adds a clause to one: then, again, on, "
    "gives or passive. The log holds the whole text. Defining a name anew replaces it.",
)


def as_typed(kind: Kind) -> Kind:
    """A kind that checks a value and gives it as it was typed, for the text of a record."""

    def read(text: str, state: FightState) -> str:
        kind.read(text, state)
        return text

    return kind if kind is FLAG else Kind(kind.shape, read, kind.suggest)


def clause(start: str, keys: Mapping[str, object]) -> str:
    """A line's options as a clause of a record."""
    words = (key if value is True else str(Option(key.rstrip("_"), str(value))) for key, value in keys.items())
    return " ".join([start, *words])


def uses_of(state: Battle, fighter: Creature) -> dict[str, int]:
    """The most that he can have of each record's uses."""
    limited = (record for record in repertoire_of(state, fighter).features if record.head.uses or record.head.recharge)
    amounts = {one: one.head.uses or "1" for one in limited}
    amounts |= {source.record: one.amount for one, source in active(state, fighter, "uses")}
    return {f"uses.{one.name}": max(Source(one, fighter, fighter).number(text), 0) for one, text in amounts.items()}


def refill(table: Table[Battle], rule: str, fighter: Creature, full: Mapping[str, int]) -> None:
    """Give him new limits. What he has spent stays spent."""
    for field, most in full.items():
        if most != (before := fighter.full.get(field, 0)) or field not in fighter.left:
            table.emit(Counted(rule, fighter.name, field, max(fighter.left.get(field, 0) + most - before, 0), most))


def _define(table: Table[Battle], text: str, owner: Creature | None) -> None:
    record = record_of(text)
    _check(record)
    table.emit(Defined(DEFINE, record.name, text, owner.name if owner else None))
    for fighter in [owner] if owner else table.state.fighters.values():
        refill(table, DEFINE, fighter, uses_of(table.state, fighter))


def _check(record: Record) -> None:
    for step in record.steps:
        if step.hook and step.hook not in HOOKS:
            raise unknown("hook", step.hook, HOOKS)
        if (step.repeat and not step.save) or (step.half and not (step.save or step.is_attack)):
            raise BadInput("repeat= and `half` need a save=, as in: save=dex dc=15 half")


def _until(text: str, state: FightState) -> str:
    """As in a record, or with a fighter's name, as on an `effect` line."""
    with suppress(BadInput):
        return str(STEP_KEYS["until"].read(text, state))
    edge, name = cast(Until, UNTIL.read(text, state))
    return f"{edge}:@{name}"


_UNTIL = Kind("start|end[:NAME]", _until, STEP_KEYS["until"].suggest)


@BOOK.verb(
    DEFINE,
    "action Brak flame_tongue hit=+7 damage=1d8+4[slashing]+2d6[fire]",
    {"name": FIGHTER, "action": WORD},
    {key: as_typed(kind) for key, kind in STEP_KEYS.items()} | {"until": _UNTIL},
)
def action(table: Table[Battle], fighter: Creature, name: str, **keys: object) -> None:
    """Give a fighter an attack with hit=, or an action with save= and dc=, for `attack ... with=` and `use`."""
    if "save" in keys and not {"targets", "area", "hit", "spell_attack"} & keys.keys():
        keys["area"] = 5  # the line that uses it says whom it catches
    _define(table, clause(f"action {name}", keys), fighter)


def _either(key: str) -> Kind:
    """The record checks the value, since a key may mean one thing in a step and another as a modifier."""
    kinds = [keys[key] for keys in (MODIFIER_KEYS, STEP_KEYS) if key in keys]
    return FLAG if kinds[0] is FLAG else Kind(kinds[0].shape, TEXT.read, kinds[0].suggest)


@BOOK.verb(
    DEFINE,
    "define spell frost_lance level=2 spell_attack ranged damage=(3+up)d8[cold]",
    {"part": choice("spell", "feature", "weapon", "effect", "action", *CLAUSES), "name": WORD},
    {"for": FIGHTER, **{key: _either(key) for key in (*STEP_KEYS, *MODIFIER_KEYS)}},
)
def define(table: Table[Battle], part: str, name: str, for_: str = "", **keys: object) -> None:
    """Define a spell, feature, weapon, effect or common action, or add a clause to one. for= makes it one fighter's."""
    owner = table.state.fighters.get(for_)
    known = find(table.state, name, owner)
    if part not in CLAUSES:
        if known and "spell" in (part, known.kind) and part != known.kind and not owner:
            raise BadInput(f"{name} is a {known.kind} already; choose another name")
        _define(table, clause(f"{part} {known.name if known else name}", keys), owner)
    elif known is None:
        raise BadInput(f"there is no {name} to add to; begin with `define spell {name}` or the like")
    elif part == "on" and "when" not in keys:
        raise BadInput("`define on` needs its trigger, as in when=turn_start")
    else:
        start = f"on {keys.pop('when')}" if part == "on" else part
        _define(table, f"{known.text}\n{clause(start, keys)}", owner)
