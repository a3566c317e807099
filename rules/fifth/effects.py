"""Giving and ending effects and conditions, and concentration."""

from collections.abc import Container, Iterable
from functools import lru_cache
from operator import attrgetter

from msgspec.structs import replace

from fightlog.events.facts.fifth import EffectBegan, EffectChanged, EffectDetails
from fightlog.events.facts.turns import Edge
from fightlog.projections.fifth.state import CONCENTRATION, Battle, Creature, Effect
from fightlog.projections.wording import listed, words
from fightlog.rules.fifth.book import BOOK
from fightlog.rules.fifth.library import find
from fightlog.rules.fifth.modifiers import active, bears, holds, is_immune, modifiers_of, records_in, sources_with
from fightlog.rules.fifth.names import CONDITIONS
from fightlog.rules.fifth.play import NO_MOMENT, Moment, Play, Source
from fightlog.rules.fifth.records import Record, record_of
from fightlog.rules.fifth.repertoire import Repertoire, repertoire_of
from fightlog.rules.kit.table import Numbered, Table
from fightlog.rules.kit.timers import count_turn

TIMED = BOOK.rule(
    "effect.timed",
    "SH",
    "An effect lasts until it is cleared, or until someone's turn has started or ended so many times, not counting the "
    "turn in which it was given. A minute is ten starts of its giver's turn. What lasts over ten minutes ends with a "
    "rest that is as long. If the giver has left or is dead, it counts as the order passes his place.",
)
CONDITION = BOOK.rule(
    "effect.condition",
    "S",
    "A condition brings its rules, and the conditions that are part of it. One who is immune does not get it. Whoever "
    "wakes from being unconscious is still prone.",
)
HOLD = BOOK.rule(
    "spell.concentration",
    "S",
    "A caster concentrates on one spell. It ends, and with it all its effects, when he begins another, is "
    "incapacitated, or takes damage and fails a Constitution save against 10 or half the damage, at most 30. It also "
    "ends when nothing is left of it.",
)

_ROUND_SECONDS, _COUNTED_SECONDS = 6, 600
_EFFECTS, _GIVER = attrgetter("effects"), attrgetter("by")
_STORED_KEYS = ("ac", "base_ac", "min_ac", "remind")  # the log holds them, since the state is shown without the rules


def lasting_for(details: EffectDetails, seconds: int) -> EffectDetails:
    """The effect with a duration. Up to ten minutes are counted in turns."""
    if seconds > _COUNTED_SECONDS or not seconds:
        return replace(details, seconds=seconds)
    return replace(details, until="start", turns=max(seconds // _ROUND_SECONDS, 1))


def with_parts(state: Battle, names: Iterable[str]) -> tuple[str, ...]:
    """The names, and all that their records include."""
    found = list(dict.fromkeys(names))
    for name in found:
        if record := find(state, name):
            found += [part for part in record.head.includes if part not in found]
    return tuple(found)


def give(play: Play, bearer: Creature, details: EffectDetails, by: str | None, timer: str | None = None) -> bool:
    """Give an effect, with the conditions that are part of those it `includes`. False if he is immune to them all."""
    state, names = play.state, details.includes
    giver = state.fighters.get(by or "")
    if barred := _immune_to(state, bearer, names, giver):
        play.remark(CONDITION, bearer, f"{bearer.name} is immune to being {listed(map(words, barred))}.")
        if details.name in barred or {*names} <= {*barred, details.name}:  # its own rules hang on them
            return False
        names = _without(names, barred)
    repertoire = repertoire_of(state, bearer)
    parts = _parts(repertoire, names)
    if barred := _immune_to(state, bearer, parts, None):
        parts = _without(parts, barred)
    if falls := "prone" in parts and details.name != "prone":  # he stays prone when the rest has ended
        parts = _without(parts, ["prone"])
    ac, min_ac, reminder = 0, 0, ""
    if stored := _with_stored_keys(repertoire, parts, details.text, details.choice):
        sources = [Source(record, giver or bearer, bearer, None, details.slot, details.choice) for record in stored]
        ac, min_ac, reminder = _ac_and_reminder(state, bearer, sources)
    rule = HOLD if details.name == CONCENTRATION else CONDITION if details.name in CONDITIONS else TIMED
    details = replace(details, includes=parts, ac=ac, min_ac=min_ac, reminder=reminder)
    play.table.emit(EffectBegan(rule, bearer.name, details, by, timer if details.until else None))
    play.gained.add((bearer.name, details.name))
    if falls:
        knock_prone(play, bearer)
    if "incapacitated" in parts:
        incapacitate(play, bearer)
    return True


def _immune_to(state: Battle, fighter: Creature, names: tuple[str, ...], giver: Creature | None) -> list[str]:
    if not fighter.immune and "immune" not in modifiers_of(state, fighter):
        return []
    return [name for name in names if is_immune(state, fighter, name, giver)]


def _without(names: tuple[str, ...], unwanted: list[str]) -> tuple[str, ...]:
    return tuple(name for name in names if name not in unwanted)


@lru_cache(maxsize=1024)
def _parts(repertoire: Repertoire, names: tuple[str, ...]) -> tuple[str, ...]:
    return with_parts(repertoire.state, names)


@lru_cache(maxsize=1024)
def _with_stored_keys(repertoire: Repertoire, parts: tuple[str, ...], text: str, choice: str) -> list[Record]:
    records = records_in(repertoire.state, parts, text, choice)
    return [record for record in records if not record.gives.keys().isdisjoint(_STORED_KEYS)]


def knock_prone(play: Play, fighter: Creature) -> None:
    if not fighter.has("prone"):
        give(play, fighter, EffectDetails("prone", includes=("prone",)), None)


def _ac_and_reminder(state: Battle, bearer: Creature, sources: list[Source]) -> tuple[int, int, str]:
    """What an effect's records add to his AC, the least that they let it be, and their reminders."""
    ac, min_ac, reminders = 0, 0, []
    for source in sources:
        gives = source.record.gives
        amounts = {
            key: [one.amount for one in gives.get(key, ()) if holds(state, one.test, source, NO_MOMENT, None)]
            for key in _STORED_KEYS
        }
        own = replace(source, actor=bearer)  # 13+dex is the bearer's Dexterity
        ac += sum(map(source.number, amounts["ac"]))
        ac += max([0, *(own.number(base) - bearer.ac for base in amounts["base_ac"])])
        min_ac = max([min_ac, *map(own.number, amounts["min_ac"])])
        reminders += amounts["remind"]
    return ac, min_ac, " ".join(reminders)


def incapacitate(play: Play, fighter: Creature, cause: str = "") -> None:
    """End what he keeps up: his concentration, his rage, his grapples."""
    cause = cause or f"{fighter.name} is {'dead' if fighter.status == 'dead' else 'incapacitated'}"
    if held := fighter.concentration:
        end(play, HOLD, fighter, held, cause)
    end_on(play, fighter, "incapacitated", cause=cause)
    for bearer in bearers(play):
        for source in sources_with(play.state, bearer, "ends", ("giver_incapacitated",)):
            if source.effect and source.effect.by == fighter.name:
                end(play, CONDITION, bearer, source.effect, cause)


def end_on(
    play: Play,
    fighter: Creature,
    word: str,
    moment: Moment = NO_MOMENT,
    other: Creature | None = None,
    cause: str = "",
) -> None:
    """End those of his effects that end when this happens."""
    if fighter.effects:
        for _, source in active(play.state, fighter, "ends", moment, other, (word,)):
            if source.effect:
                end(play, TIMED, fighter, source.effect, cause)


def end(play: Play, rule: str, bearer: Creature, effect: Effect, cause: str = "") -> None:
    """End an effect, unless it has ended already, and whatever ends with it."""
    state = play.state
    if not bears(bearer, effect):
        return
    parting = active(state, bearer, "own effect_ends")
    play.table.emit(EffectChanged(rule, bearer.name, effect.name, effect.by, 0, cause))
    if effect.max_hp:
        play.count(rule, bearer, "max_hp", max(bearer.max_hp - effect.max_hp, 1))
        if bearer.hp > bearer.max_hp:
            play.count(rule, bearer, "hp", bearer.max_hp)
    if effect.name == CONCENTRATION:
        for other, held in _held_by(play, bearer.name):
            end(play, HOLD, other, held)
    elif effect.held and (caster := state.fighters.get(effect.by or "")):
        end_spent_spell(play, caster)
    for modifier, source in parting:
        if source.effect == effect and bearer.status != "dead":
            play.perform(play, source, modifier.ability, [bearer], None)


def bearers(play: Play) -> list[Creature]:
    """Those who have an effect that someone gave them."""
    return [one for _, one in play.table.ranked(_with_given_effects)]


def _with_given_effects(table: Table[Battle], fighters: Numbered[Creature]) -> list[tuple[int, Creature]]:
    return [(number, one) for number, one in fighters if one.effects and any(map(_GIVER, one.effects))]


def _held_by(play: Play, caster: str) -> list[tuple[Creature, Effect]]:
    return [(one, effect) for one in bearers(play) for effect in one.effects if effect.held and effect.by == caster]


def end_spent_spell(play: Play, caster: Creature) -> None:
    """End his concentration if the spell lives only in its effects, and none is left."""
    held = caster.concentration
    if held is None or _held_by(play, caster.name):
        return
    spell = record_of(held.text) if held.text else find(play.state, held.source)
    if spell is None or spell.head.zone or (spell.again and not spell.again[0].needs):  # there is more to it
        return
    if any(step.effect for step in spell.ability):
        end(play, HOLD, caster, held, "nothing is left of it")


def count_down(play: Play, edge: Edge, number: int, spared: Container[int] = ()) -> None:
    """A fighter's turn starts or ends. Effects that were given in the `spared` turns do not count it."""
    table = play.table
    for name in [*play.state.for_this_turn] if edge == "end" else ():
        bearer = play.state.fighters[name]
        for effect in [one for one in bearer.effects if one.this_turn]:
            end(play, TIMED, bearer, effect)
    for bearer, effect, turns in count_turn(table, TIMED, edge, number, spared, _EFFECTS):
        if not turns:
            end(play, TIMED, bearer, effect, "its time is up")
        elif effect in bearer.effects:
            table.emit(EffectChanged(TIMED, bearer.name, effect.name, effect.by, turns))
