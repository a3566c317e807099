"""What the verbs share: their options, the names of their rolls, and the choices that a line makes."""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import cache, lru_cache
from typing import cast

from msgspec import convert

from fightlog.events.errors import BadInput, Impossible, unknown
from fightlog.events.text import normalise
from fightlog.projections.fields import fighter_named
from fightlog.projections.fifth.state import Battle, Creature
from fightlog.projections.wording import listed, words
from fightlog.rules.fifth.abilities import perform
from fightlog.rules.fifth.choices import CHOOSE, NONE, SMITE, choice_of, choices_of, paid_with
from fightlog.rules.fifth.costs import need_means
from fightlog.rules.fifth.d20 import COVERS
from fightlog.rules.fifth.keys import BONUS, DAMAGE
from fightlog.rules.fifth.library import entries, find
from fightlog.rules.fifth.play import Options, Play, Wish
from fightlog.rules.fifth.tactics.choices import advise
from fightlog.rules.kit.kinds import FLAG, Kind, choice, owned_kind
from fightlog.rules.kit.table import Table

# For each choice: who makes it, if the line says; what it is; and its slot, or which of its own choices he picks.
Wanted = tuple[tuple[str, str, str], ...]

SLOT = choice(*"123456789", "free")
_PLAIN_OPTIONS = frozenset(Options.__struct_fields__)


def _wanted(text: str, state: Battle) -> Wanted:
    if normalise(text) == NONE:
        return ()
    found = []
    for part in text.split(","):
        who, _, what = part.rpartition(":")
        name, _, slot = what.partition("@")
        if not any(find(state, name, one) for one in (None, *state.fighters.values())):
            raise unknown("reaction", name, REACTION.suggest(state))
        found.append((who and fighter_named(state, who).name, name, normalise(slot)))
    return tuple(found)


def _reactions(state: Battle, fighter: Creature) -> list[str]:
    return [offer.source.record.name for offer in choices_of(state, fighter)]


REACTION = owned_kind("WHAT", _wanted, _reactions)
REACT = Kind("[NAME:]WHAT,...", REACTION.read, REACTION.suggest)  # anyone may react to a line
_SMITE = choice(*"123456789", "free", NONE)
CHOICE_FLAGS = {"reckless": "reckless_attack", "stunning_strike": "stunning_strike"}  # each with the feature it chooses
CHOICES = {"react": REACT, "react.*": REACT}
D20_OPTIONS = {"adv": FLAG, "dis": FLAG, "bonus": BONUS}
ATTACK_OPTIONS = {
    **D20_OPTIONS,
    "extra": DAMAGE,
    "cover": choice(*COVERS),
    **dict.fromkeys(("near", "far", "ally", "charge", "nonlethal", *CHOICE_FLAGS, "reaction"), FLAG),
    "smite": _SMITE,
    "smite.*": _SMITE,
    **CHOICES,
}
ANY_ROLLS = ("NAME", "concentration", "bonus")
ACTION_ROLLS = ("attack", "damage", "amount", "extra", "check", *ANY_ROLLS)


@cache
def _rolling_records() -> list[str]:
    later = r"(?:\n +(?:gives|passive|on) | when=).*(?:[\d)]d[\d{]|reroll|twice|spell_attack)"
    rolls = re.compile(f"hook=|max_hp=|regain=|{later}", re.DOTALL)
    return [entry.name for entry in entries().values() if rolls.search(entry.text)]


def added_rolls(state: Battle) -> Iterator[str]:
    """The names of the rolls that spells, features and effects may add to any line."""
    yield from _rolling_records()
    yield from state.defined
    for fighter in state.fighters.values():
        yield from fighter.records
        yield from (effect.name for effect in fighter.effects)


def begin(
    table: Table[Battle], given: Mapping[str, object], actor: Creature | None = None, targets: Iterable[Creature] = ()
) -> Play:
    """Start to play a line with these options. It is refused if someone could not pay for a choice that it names."""
    tactic = None if table.played_by is None else advise
    play = Play(table, table.state, perform, _options(*given.items()), tactic)
    if not _PLAIN_OPTIONS.issuperset(given):
        _read_choices(play, given, actor, targets)
    return play


@lru_cache(maxsize=256)
def _options(*given: tuple[str, object]) -> Options:
    options = convert(dict(given), Options)
    if options.near and options.far:
        raise BadInput("near and far rule each other out; keep one")
    return options


def _read_choices(play: Play, given: Mapping[str, object], actor: Creature | None, targets: Iterable[Creature]) -> None:
    fighters = play.state.fighters
    near = [[*targets], [actor] if actor else [], list(fighters.values())]
    for flag, feature in CHOICE_FLAGS.items():
        if given.get(flag) and actor:
            _wish(play, [[actor]], feature, "", 0)
    for key, value in given.items():
        base, dot, tail = key.partition(".")
        if base not in ("react", "smite"):
            continue
        number = re.fullmatch("([0-9]{1,3})b*", tail)
        if dot and not number:
            raise BadInput(f"{key} must be {base}, or {base}.2 for the second attack")
        play.keys.add(key)
        play.asks &= bool(dot) or value not in ((), NONE)
        if base == "smite":
            value = () if value == NONE or actor is None else ((actor.name, SMITE, value),)
        for who, name, slot in cast(Wanted, value):
            slot = slot or str(given.get("level", ""))
            _wish(play, [[fighters[who]]] if who else near, name, slot, int(number[1]) if number else 0)


def _wish(play: Play, candidates: list[list[Creature]], name: str, slot: str, number: int) -> None:
    """The choice is that of whoever has it in the first group of candidates in which anyone does."""
    for group in candidates:
        if offers := [offer for one in dict.fromkeys(group) if (offer := choice_of(play.state, one, name))]:
            break
    else:
        group = next((group for group in candidates if group), [])
        have = listed({words(one.source.record.name): 0 for who in group for one in choices_of(play.state, who)}, "or")
        fix = f"there is {have}" if have else "`set` can add a feature or a spell"
        lacks = f"{group[0].name} has no" if len(group) == 1 else "nobody here has"
        raise Impossible(CHOOSE, f"{lacks} {words(name)}; {fix}")
    holders = [offer.source.holder.name for offer in offers]
    if offers[1:]:
        raise BadInput(f"{listed(holders)} could each use {name}; say who does, as in react={holders[0]}:{name}")
    choices = offers[0].source.record.head.choices
    picked = next((one for one in choices if normalise(one) == slot), "")
    if choices and slot and not picked and not slot.isdigit():
        raise unknown(f"choice of {name} called", slot, choices)
    slot = str(SLOT.read(slot, play.state)) if slot and not picked else ""
    step, free = offers[0].ability[0], slot == "free"
    level = 0 if free else int(slot or 0)
    if (free and not step.free) or 0 < level < step.level:
        raise Impossible(CHOOSE, f"{name} cannot be cast with the slot {slot}; it is of level {step.level}")
    source = paid_with(offers[0], level, free).source
    waived = need_means(play, source, step)
    play.wishes.append(Wish(holders[0], source.record.name, level, free, number, waived, picked))
