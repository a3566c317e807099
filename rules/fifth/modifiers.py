"""Which modifiers a fighter has just now, from his features and his effects, and whether their tests hold."""

from collections.abc import Callable, Iterator, Mapping
from functools import lru_cache
from operator import attrgetter
from typing import cast

from fightlog.events.core import Term
from fightlog.projections.fifth.state import Battle, Creature, Effect
from fightlog.rules.fifth.book import BOOK
from fightlog.rules.fifth.keys import Test
from fightlog.rules.fifth.library import find
from fightlog.rules.fifth.names import SIZES
from fightlog.rules.fifth.play import NO_MOMENT, Moment, Play, Source
from fightlog.rules.fifth.records import Modifier, Record, record_of
from fightlog.rules.fifth.repertoire import Repertoire, repertoire_of
from fightlog.rules.kit.rolls import rolled

MODIFIER = BOOK.rule(
    "roll.modifier",
    "S",
    "What a condition, spell, feature or trait adds for free applies by itself, as a term with its name. Its dice are "
    "a roll of that name. The same spell or condition from two sources counts once.",
)

WATCHES = "watches"  # among his modifiers' keys, it holds the moments at which a trigger of his watches others

# A modifier with its record, and the place among his effects of the one that gives it. A passive one has no place.
Held = tuple[Modifier, Record, int | None]
Rules = tuple[tuple[str, ...], str, str]  # an effect's `includes`, `text` and `choice`, which decide its records
_rules_of = attrgetter("includes", "text", "choice")


def records_of(state: Battle, effect: Effect) -> Iterator[Record]:
    """The records whose `gives` and `on` clauses an effect brings."""
    return records_in(state, *_rules_of(effect))


def records_in(state: Battle, includes: tuple[str, ...], text: str, choice: str) -> Iterator[Record]:
    own = record_of(text) if text else None
    for name in includes:
        if record := own if own and own.name == name else find(state, name):
            yield record.chosen(choice)


def bears(fighter: Creature, effect: Effect) -> bool:
    """Whether he still has the effect, which may have been counted down or given anew since."""
    for one in fighter.effects:  # noqa: SIM110 (several times quicker than `any`)
        if one.name == effect.name and one.by == effect.by:
            return True
    return False


def modifiers_of(state: Battle, fighter: Creature) -> Mapping[str, object]:
    """All his modifiers by key, whether or not their tests hold."""
    lookups, effects = fighter.lookups, fighter.effects
    if lookups.effects is not effects:
        lookups.modifiers = _by_key(repertoire_of(state, fighter), *map(_rules_of, effects))
        lookups.effects = effects
    return lookups.modifiers


@lru_cache(maxsize=4096)
def _by_key(repertoire: Repertoire, *effects: Rules) -> Mapping[str, object]:
    found: dict[str, list[Held]] = {key: [(*one, None) for one in some] for key, some in repertoire.passives.items()}
    for place, rules in enumerate(effects):
        for record in records_in(repertoire.state, *rules):
            for key, modifiers in record.gives.items():
                found.setdefault(key, []).extend((one, record, place) for one in modifiers)
    watched = {key.partition(" ")[2] for key in found if key.startswith(("ally ", "foe "))}
    return {**found, WATCHES: watched} if watched else found


def source_of(state: Battle, record: Record, bearer: Creature, effect: Effect) -> Source:
    """A record as an effect brings it: with its giver's numbers, or the bearer's if the giver is gone."""
    return Source(record, state.fighters.get(effect.by or "", bearer), bearer, effect, effect.slot, effect.choice)


def active(
    state: Battle, fighter: Creature, key: str, moment: Moment = NO_MOMENT, other: Creature | None = None,
    words: tuple[str, ...] = (),
) -> list[tuple[Modifier, Source]]:  # fmt: skip
    """His modifiers under a key whose tests hold: his features' first, and then his effects' as he got them.

    With `words`, only those that list one of them.
    """
    lookups = fighter.lookups
    if key not in (lookups.modifiers if lookups.effects is fighter.effects else modifiers_of(state, fighter)):
        return []
    found = []
    for one, record, place in cast("list[Held]", lookups.modifiers[key]):
        if (words and one.words.isdisjoint(words)) or (one.once and state.done(fighter, record.name)):
            continue
        if place is None:
            source = Source(record, fighter, fighter, None, moment.slot if record.kind == "feature" else 0)
        else:
            source = source_of(state, record, fighter, fighter.effects[place])
        if not one.test or holds(state, one.test, source, moment, other):
            found.append((one, source))
    return found


def all_modifiers(state: Battle, fighter: Creature) -> Iterator[tuple[Modifier, Source]]:
    """Under every key, and whether or not their tests hold."""
    for key, held in modifiers_of(state, fighter).items():
        for one, record, place in () if key == WATCHES else cast("list[Held]", held):
            effect = None if place is None else fighter.effects[place]
            yield one, source_of(state, record, fighter, effect) if effect else Source(record, fighter, fighter)


def sources_with(
    state: Battle, fighter: Creature, key: str, words: tuple[str, ...], moment: Moment = NO_MOMENT,
    other: Creature | None = None,
) -> list[Source]:  # fmt: skip
    """The sources of his modifiers under a key that list any of these words."""
    found = active(state, fighter, key, moment, other, words)
    return [source for _, source in found] if found else []


def numbers(
    state: Battle, fighter: Creature, key: str, moment: Moment = NO_MOMENT, other: Creature | None = None
) -> list[int]:
    """The amounts of his modifiers under a key that takes no dice."""
    found = active(state, fighter, key, moment, other)
    return [source.number(one.amount) for one, source in found] if found else []


def bonuses(
    play: Play, fighter: Creature, key: str, moment: Moment, other: Creature | None
) -> list[tuple[Source, str]]:
    """The amounts that are added now, each from its strongest source. Those that he has once a turn are used up."""
    if not (modifiers := active(play.state, fighter, key, moment, other)):
        return []
    found: dict[tuple[str, str], tuple[Source, str]] = {}
    for one, source in modifiers:
        rival = found.get((source.record.name, one.amount))
        if not rival or _strength(source, one.amount) > _strength(*rival):
            found[source.record.name, one.amount] = source, one.amount
        if one.once:
            use_up(play, source)
    return list(found.values())


def _strength(source: Source, amount: str) -> int:
    return abs(sum(source.resolved(amount).bounds))


def use_up(play: Play, source: Source) -> None:
    """Note that he has used a record in this turn."""
    if play.state.round:
        play.count(MODIFIER, source.holder, f"turn.{source.record.name}", 1)


def added(play: Play, source: Source, text: str, by: Creature, name: str = "") -> Term:
    """A term for an amount, whose dice `by` rolls under its source's name."""
    amount, name = source.resolved(text), name or source.record.name
    value = amount.fixed
    if amount.dice:
        value += rolled(play.table, play.roll_name(name), by.name, MODIFIER, amount.dice).total
    return Term(name.replace("_", " "), MODIFIER, value)


def is_immune(state: Battle, fighter: Creature, condition: str, giver: Creature | None = None) -> bool:
    return condition in fighter.immune or bool(active(state, fighter, "immune", NO_MOMENT, giver, (condition,)))


def is_able(fighter: Creature) -> bool:
    """Whether he can act."""
    return fighter.status == "active" and not fighter.has("incapacitated")


def holds(state: Battle, test: Test, source: Source, moment: Moment, other: Creature | None) -> bool:
    """Whether a test is true of this moment, of the source's holder and giver, and of the `other` party."""
    for choices in test:
        for wanted, word, value in choices:
            if word in _OF_SOMEONE:
                whose, is_so = _OF_SOMEONE[word]
                fighter = source.holder if not whose else other if whose == "other_" else source.actor
                found = fighter is not None and is_so(state, source, fighter, value)
            elif word in _OF_THE_MOMENT:
                found = _OF_THE_MOMENT[word](source, moment, value)
            else:
                found = (f"{word}:{value}" if value else word) in moment.tags
            if found == wanted:
                break
        else:
            return False
    return True


def _has_from(state: Battle, source: Source, fighter: Creature, name: str) -> bool:
    return any(one.by == source.actor.name and name in (one.name, *one.includes) for one in fighter.effects)


def _has_spent(state: Battle, source: Source, fighter: Creature, name: str) -> bool:
    """`slots` is any slot."""
    fields = [field for field in fighter.full if field.startswith("slot.")] if name == "slots" else [f"uses.{name}"]
    return any(fighter.left.get(field, 0) < fighter.full.get(field, 0) for field in fields)


_OF_THE_MOMENT: dict[str, Callable[[Source, Moment, str], bool]] = {
    "chose": lambda source, moment, value: source.choice == value,
    "natural": lambda source, moment, value: moment.natural >= int(value),
    "margin": lambda source, moment, value: abs(moment.margin) >= int(value),
    "slot": lambda source, moment, value: (moment.source or source).slot >= int(value),
}
_OF_A_FIGHTER: dict[str, Callable[[Battle, Source, Creature, str], bool]] = {
    "bloodied": lambda state, source, one, value: one.hp * 2 <= one.max_hp,
    "unhurt": lambda state, source, one, value: one.hp >= one.max_hp,
    "alive": lambda state, source, one, value: one.status != "dead",
    "free_to_move": lambda state, source, one, value: not sources_with(state, one, "no", ("movement",)),
    "immune": lambda state, source, one, value: is_immune(state, one, value),
    "able": lambda state, source, one, value: is_able(one),
    "dying": lambda state, source, one, value: one.status in ("down", "stable"),
    "own_turn": lambda state, source, one, value: not state.round or state.next == one.name,
    "first_round": lambda state, source, one, value: state.round == 1,
    "can_react": lambda state, source, one, value: one.reaction,
    "spent": _has_spent,
    "keeps": lambda state, source, one, value: (held := one.concentration) is not None and held.source == value,
    "concentrating": lambda state, source, one, value: one.concentration is not None,
    "is": lambda state, source, one, value: value in (one.type, one.kind, one.class_, one.subclass),
    "has": lambda state, source, one, value: one.has(value) or value in one.feature or value in one.records,
    "size": lambda state, source, one, value: SIZES.index(one.size) <= SIZES.index(value),
    "level": lambda state, source, one, value: one.level >= int(value),
    "hp": lambda state, source, one, value: one.hp <= int(value),
    "did": lambda state, source, one, value: state.done(one, value) > 0,
    "left": lambda state, source, one, value: one.left.get(f"uses.{value}", 0) > 0,
    "from": _has_from,
    "small_enough": lambda state, source, one, value: SIZES.index(one.size) <= SIZES.index(source.actor.size) + 1,
    "fighting": lambda state, source, one, value: bool(state.round) and one.side != source.actor.side,
    "giver": lambda state, source, one, value: one is source.actor,
    "friend": lambda state, source, one, value: one.side == source.actor.side,
}
_OF_SOMEONE = {
    whose + word: (whose, test) for whose in ("", "other_", "giver_") for word, test in _OF_A_FIGHTER.items()
}
