"""The lines by which a fighter acts: `attack`, `multiattack`, `cast` and `use`."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import cast

from fightlog.events.errors import Impossible, unknown
from fightlog.events.facts.fifth import Remarked
from fightlog.projections.fifth.state import Battle, Creature
from fightlog.projections.wording import counted, listed, words
from fightlog.rules.fifth.abilities import CAST, MULTIATTACK
from fightlog.rules.fifth.acting import USE, act
from fightlog.rules.fifth.attacks import ATTACK, RANGE, WEAPON, mastery_with, tags_of
from fightlog.rules.fifth.book import BOOK
from fightlog.rules.fifth.choices import CHOOSE
from fightlog.rules.fifth.costs import attacks_per_action, lowest_slot, need_standing
from fightlog.rules.fifth.d20 import COVER, EDGE
from fightlog.rules.fifth.darts import DARTS, check_darts, with_darts_spelled
from fightlog.rules.fifth.keys import WORD
from fightlog.rules.fifth.library import find, names_of
from fightlog.rules.fifth.lines import ACTION_ROLLS, ATTACK_OPTIONS, CHOICE_FLAGS, SLOT, added_rolls
from fightlog.rules.fifth.modifiers import active, source_of
from fightlog.rules.fifth.names import key_of
from fightlog.rules.fifth.play import Moment, Source
from fightlog.rules.fifth.records import Record, record_of
from fightlog.rules.fifth.repertoire import repertoire_of
from fightlog.rules.kit.kinds import FIGHTER, FLAG, Kind, choice, game_kind, owned_kind, whole
from fightlog.rules.kit.rulebook import VerbDetails
from fightlog.rules.kit.table import Table
from fightlog.rules.kit.targets import TARGETS, Targets

_RITUAL_MINUTES = 10


def _record_kind(
    what: str, names: Callable[[Battle], Iterable[str]], own: Callable[[Battle, Creature], Iterable[str]]
) -> Kind:
    def read(text: str, state: Battle) -> str:
        key = key_of(text)
        for name in names(state):
            if key_of(name) == key:
                return name
        raise unknown(what, text, [*kind.suggest(state), *names(state)])

    kind = owned_kind(what.upper(), read, own)
    return kind


def usable(state: Battle, fighter: Creature) -> list[Record]:
    """What `use` can name for him: his features and actions, his lasting spells, and what anyone can do."""
    lasting = (find(state, effect.source, fighter) for effect in fighter.effects if effect.source)
    common = (find(state, name) for name in names_of(state, "action"))
    own = (one for one in repertoire_of(state, fighter).features if one.is_usable)
    return [*own, *(one for one in lasting if one and one.again), *filter(None, common)]


def _own_names(state: Battle) -> list[str]:
    return [name for one in state.fighters.values() for name in one.records]


def _castable(state: Battle, fighter: Creature) -> list[str]:
    repertoire = repertoire_of(state, fighter)
    return [*repertoire.spells, *(one.head.cast for one in repertoire.innate)]


def _aimed(text: str, state: Battle) -> Targets:
    """A name may recur, for two rays at one target."""
    parts = [text] if text in state.fighters else text.split(",")
    return tuple(name for part in parts for name in cast(Targets, TARGETS.read(part, state)))


_ATTACK = _record_kind(
    "attack",
    lambda state: [*_own_names(state), *names_of(state, "weapon", "feature", "action")],
    lambda state, fighter: (one.name for one in repertoire_of(state, fighter).attacks),
)
_SPELL = _record_kind("spell", lambda state: names_of(state, "spell"), _castable)
_USABLE = _record_kind(
    "action",
    lambda state: [*_own_names(state), *names_of(state, "action", "feature", "trait", "spell", "effect")],
    lambda state, fighter: (one.name for one in usable(state, fighter)),
)
_AIMED = game_kind("NAME,...", _aimed, TARGETS.suggest)
_WEAPON_OPTIONS = {"with": _ATTACK, "two_handed": FLAG, "level": SLOT, **ATTACK_OPTIONS}
_ACTS: VerbDetails[Battle] = {
    "acts": True,
    "rolls": ACTION_ROLLS,
    "more_rolls": added_rolls,
    "option_rules": {
        **dict.fromkeys(("adv", "dis"), EDGE),
        **dict.fromkeys(("near", "far", "ally"), RANGE),
        **dict.fromkeys(("react", "smite", *CHOICE_FLAGS), CHOOSE),
        "cover": COVER,
        "darts": DARTS,
    },
}


@BOOK.verb(
    ATTACK,
    "attack Brak Troll with=greataxe adv",
    {"attacker": FIGHTER, "target": FIGHTER},
    {**_WEAPON_OPTIONS, "offhand": FLAG, "cleave": FLAG},
    **_ACTS,
)
def attack(table: Table[Battle], attacker: Creature, target: Creature, **given: object) -> None:
    """One attack roll, with his usual attack unless with= names another, and on a hit its damage."""
    state = table.state
    need_standing(attacker)
    record = _attack_named(state, attacker, str(given.get("with_", "")))
    cost = _extra_attack_cost(table, attacker, record, given) if "cleave" in given or "offhand" in given else ""
    act(table, "attack", Source(record, attacker, attacker), record.ability, (target.name,), given, cost)


def _extra_attack_cost(table: Table[Battle], attacker: Creature, weapon: Record, given: Mapping[str, object]) -> str:
    """What a `cleave` or an `offhand` attack takes. It is refused if the weapon allows none."""
    mastery = mastery_with(attacker, weapon)
    if given.get("cleave") and mastery != "cleave":
        table.refuse(WEAPON, f"{attacker.name} has no cleave with the {weapon.label}; give him its mastery=")
    if given.get("offhand") and "light" not in weapon.head.tags:
        table.refuse(WEAPON, f"the {weapon.label} is not light; name a weapon that is, with with=")
    if given.get("cleave"):
        return "cleave"
    return "" if not given.get("offhand") else "nick" if mastery == "nick" else "bonus"


def _attack_named(state: Battle, fighter: Creature, name: str) -> Record:
    known = repertoire_of(state, fighter).attacks
    record = find(state, name, fighter) if name else known[0]
    if record is None or not (
        record in known or record.kind == "weapon" or (name in fighter.records and record.head.is_aimed)
    ):
        has = listed([one.name for one in known], "or")
        raise Impossible(ATTACK, f"{fighter.name} has no attack called {name}; use {has}, or try `use`")
    return record


@BOOK.verb(
    MULTIATTACK, "multiattack Troll Brak,Wil", {"attacker": FIGHTER, "targets": _AIMED}, _WEAPON_OPTIONS, **_ACTS
)
def multiattack(table: Table[Battle], attacker: Creature, targets: Targets, **given: object) -> None:
    """A monster's whole Multiattack, or all the attacks of a character's Attack action."""
    state = table.state
    need_standing(attacker)
    count = attacks_per_action(state, attacker)
    record = repertoire_of(state, attacker).multiattack or record_of(f"action the_attack_action attacks=usual*{count}")
    if name := str(given.get("with_", "")):
        allowed = {one for names in record.head.attacks for one in names}
        if "usual" in allowed:
            _attack_named(state, attacker, name)
        elif name not in allowed:
            raise Impossible(MULTIATTACK, f"{name} is no part of it; use {listed(sorted(allowed), 'or')}")
    act(table, "use", Source(record, attacker, attacker), record.ability, targets, given)


@BOOK.verb(
    CAST,
    "cast Wil fireball Troll,Goblin* level=4",
    {"caster": FIGHTER, "spell": _SPELL, "targets": _AIMED},
    {"level": SLOT, "choice": WORD, "darts": choice("same", "sum"), "ritual": FLAG, "with": _ATTACK, **ATTACK_OPTIONS},
    **(_ACTS | {"last": "optional", "respell_dice": with_darts_spelled}),
)
def cast_(
    table: Table[Battle], caster: Creature, name: str, targets: Targets = (), level: str = "", **given: object
) -> None:
    """Cast a spell, with a slot of its own level unless level= says, or as a `ritual` with none."""
    state = table.state
    need_standing(caster)
    spell = find(state, name)
    assert spell
    if "darts" in given:
        check_darts(spell, str(given["darts"]), targets)
    ritual = bool(given.pop("ritual", False))
    if ritual and (level or not spell.head.ritual):
        why = "a ritual has no slot; leave out level=" if level else f"{name} is no ritual; cast it with a slot"
        raise Impossible(CAST, why)
    if weapon := str(given.get("with_", "")):
        _attack_named(state, caster, weapon)
    repertoire = repertoire_of(state, caster)
    innate = [one for one in repertoire.innate if key_of(one.head.cast) == key_of(name)]
    known = spell.name in repertoire.spells
    if innate and (level == "free" or not known):
        record = min(innate, key=lambda one: (one.head.cost == "legendary", one.name != name))
        source = Source(record, caster, caster, choice=_choice(spell, given))
        act(table, "cast" if record.name == spell.name else "use", source, record.ability, targets, given)
        return
    head, free = spell.head, level == "free"
    slotless = not level and not ritual and not caster.full.get(f"slot.{lowest_slot(caster, head.level)}")
    payer = _payer(state, caster, spell, known) if head.level and (slotless or (free and not head.free)) else ""
    slot = head.level if free or ritual else int(level or lowest_slot(caster, head.level))
    if (free and not head.free and not payer) or slot < head.level or (slot and not head.level):
        own = f"is of level {head.level}" if head.level else "is a cantrip"
        raise Impossible(CAST, f"{name} {own}, and cannot be cast with level={level}; leave that out")
    if not known and not payer and not (caster.spells is None and not caster.class_ and not caster.kind):
        fix = f"`set {caster.name} spells=...` lists his own"
        table.refuse(CAST, f'{words(name)} is not among the spells of {caster.name}; {fix}, or add ruling="WHY"')
    chosen = "choice" in given
    spell = spell.chosen(choice := _choice(spell, given))
    source = Source(spell, caster, caster, None, slot, choice, free or ritual or bool(payer), payer=payer)
    if payer:
        source.tags.add(f"with:{payer}")
    act(table, "cast", source, spell.ability, targets, given)
    for text in _remarks_on(state, source, chosen, ritual):
        table.emit(Remarked(CAST, caster.name, text))


def _payer(state: Battle, caster: Creature, spell: Record, known: bool) -> str:
    """The feature that lets him cast this spell without a slot, if any. One that he can still use comes first."""
    source = Source(spell, caster, caster, slot=spell.head.level)
    so = {"known": known, "prepared": spell.name in repertoire_of(state, caster).prepared}
    moment = Moment(tags_of(source, spell.head) | {tag for tag in so if so[tag]}, source)
    names = [one.record.name for _, one in active(state, caster, "pays", moment)]
    return min(names, key=lambda name: caster.left.get(f"uses.{name}") == 0, default="")


def _remarks_on(state: Battle, source: Source, chosen: bool, ritual: bool) -> Iterator[str]:
    """What was taken for granted in a casting."""
    head = source.record.head
    if head.choices and not chosen and source.choice != "any":
        yield f"It is cast with choice={source.choice}, and not {listed(head.choices[1:], 'or')}."
    if state.round and (minutes := head.takes // 60 + _RITUAL_MINUTES * ritual):
        yield f"Casting it takes {counted(minutes, 'minute')} of actions and concentration, which are taken as spent."
    if head.extra:
        yield f"A critical hit doubles its dice only with react={source.record.name} on the attack's line."


def _choice(record: Record, given: dict[str, object]) -> str:
    """Takes choice= out of the options. Without it, the first holds."""
    choices, said = record.head.choices, str(given.pop("choice", ""))
    if said and said not in choices:
        raise unknown(f"choice of {record.name} called", said, choices)
    return said or (choices[0] if choices else "")


@BOOK.verb(
    USE,
    "use Brak rage",
    {"name": FIGHTER, "action": _USABLE, "targets": _AIMED},
    {"choice": WORD, "amount": whole(1), "with": _ATTACK, **ATTACK_OPTIONS},
    **(_ACTS | {"last": "optional"}),
)
def use(
    table: Table[Battle], fighter: Creature, name: str, targets: Targets = (), amount: int = 0, **given: object
) -> None:
    """Use a feature, a monster's action, a common action such as dodge, a potion, or a lasting spell again."""
    state = table.state
    need_standing(fighter)
    for effect in sorted(fighter.effects, key=lambda one: one.by != fighter.name):  # his own casting before a foe's
        lasting = record_of(effect.text) if effect.text else find(state, name)
        if (
            lasting
            and lasting.again
            and key_of(lasting.name) == key_of(name)
            and name in (effect.source, *effect.includes)
        ):
            choice = _choice(lasting, given) if "choice" in given else effect.choice
            source = source_of(state, lasting.chosen(choice), fighter, effect)
            source.choice, source.amount = choice, amount or 1
            act(table, "use", source, source.record.again, targets, given)
            return
    record = find(state, name, fighter)
    if record is None or record.kind == "spell" or not _can_use(state, fighter, record):
        raise _not_usable(state, fighter, name, record)
    spell = find(state, record.head.cast) if record.head.cast else None
    record = record.chosen(choice := _choice(spell or record, given))
    if record.head.spend == "amount" and not amount:
        raise Impossible(USE, f"{words(record.name)} needs to know how much he spends; add amount=N")
    source = Source(record, fighter, fighter, choice=choice, amount=amount or 1)
    act(table, "attack" if record.head.is_attack and targets else "use", source, record.ability, targets, given)


def _can_use(state: Battle, fighter: Creature, record: Record) -> bool:
    """The same as being `usable`, but for lasting spells, which have been looked for."""
    own = record.is_usable and record in repertoire_of(state, fighter).features
    return own or (record.kind == "action" and record is find(state, record.name))


def _not_usable(state: Battle, fighter: Creature, name: str, record: Record | None) -> Impossible:
    if record and record.kind == "spell":
        return Impossible(USE, f"{fighter.name} has no {words(name)} going that can be used again; `cast` it")
    if record and record in repertoire_of(state, fighter).features:
        return Impossible(USE, f"{words(name)} is not used on a line of its own; it applies by itself, or with react=")
    own = [one.name for one in usable(state, fighter)]
    return Impossible(USE, f"{fighter.name} has no {words(name)}; he can use {listed(own, 'or')}")
