"""Which modifiers a fighter has just now, from his features and his effects, and whether their tests hold."""

from collections.abc import Callable, Iterator
from typing import cast

from fightlog.events.core import Term
from fightlog.projections.fifth.state import Battle, Creature, Effect, Lookups
from fightlog.rules.fifth.book import BOOK
from fightlog.rules.fifth.keys import TAGS, TRIGGERS, Test
from fightlog.rules.fifth.library import Passives, find, passives_of
from fightlog.rules.fifth.names import SIZES
from fightlog.rules.fifth.play import Moment, Play, Source
from fightlog.rules.fifth.records import Modifier, Record, record_of
from fightlog.rules.kit.rolls import rolled

MODIFIER = BOOK.rule(
    "roll.modifier",
    "S",
    "What a condition, spell, feature or trait adds for free applies by itself, as a term with its name. Its dice are "
    "a roll of that name. The same spell or condition from two sources counts once.",
)

_NOTHING = Moment()
_TAGS = frozenset(TAGS)
_WATCHING = {f"{whose} {when}": when for whose in ("ally", "foe") for when in TRIGGERS}

Given = dict[str, list[tuple[Modifier, Record, Effect]]]  # what his effects give, by key


def records_of(state: Battle, effect: Effect) -> Iterator[Record]:
    """The records whose `gives` and `on` clauses an effect brings."""
    own = record_of(effect.text) if effect.text else None
    for name in effect.includes:
        if record := own if own and own.name == name else find(state, name):
            yield record.chosen(effect.choice)


def source_of(state: Battle, record: Record, bearer: Creature, effect: Effect) -> Source:
    return Source(record, state.fighters.get(effect.by or "", bearer), bearer, effect, effect.slot, effect.choice)


def active(
    state: Battle, fighter: Creature, key: str, moment: Moment = _NOTHING, other: Creature | None = None,
    words: tuple[str, ...] = (),
) -> list[tuple[Modifier, Source]]:  # fmt: skip
    """His modifiers under a key whose tests hold: his features' first, and then his effects' as he got them.

    With `words`, only those that list one of them.
    """
    lookups = fighter.lookups
    if lookups.effects is not fighter.effects:
        looked_up(state, fighter)
    if key not in lookups.keys:
        return []
    found = []
    own = [(one, record, None) for one, record in cast("Passives", lookups.passives).get(key, ())]
    for one, record, effect in (*own, *cast("Given", lookups.given).get(key, ())):
        if (words and set(words).isdisjoint(one.words)) or (one.once and state.done(fighter, record.name)):
            continue
        if effect:
            source = source_of(state, record, fighter, effect)
        else:
            source = Source(record, fighter, fighter, None, moment.slot if record.kind == "feature" else 0)
        if not one.test or holds(state, one.test, source, moment, other):
            found.append((one, source))
    return found


def looked_up(state: Battle, fighter: Creature) -> Lookups:
    """His lookups, brought up to date with his effects."""
    lookups = fighter.lookups
    if lookups.effects is not fighter.effects:
        given: Given = {}
        for effect in fighter.effects:
            for record in records_of(state, effect):
                for key, modifiers in record.gives.items():
                    given.setdefault(key, []).extend([(one, record, effect) for one in modifiers])
        lookups.keys = {*passives_of(state, fighter), *given}
        lookups.watches = {_WATCHING[key] for key in lookups.keys & _WATCHING.keys()}
        lookups.given, lookups.effects = given, fighter.effects
    return lookups


def naming(
    state: Battle, fighter: Creature, key: str, words: tuple[str, ...], moment: Moment = _NOTHING,
    other: Creature | None = None,
) -> list[Source]:  # fmt: skip
    """The sources of his modifiers under a key that list any of these words."""
    found = active(state, fighter, key, moment, other, words)
    return [source for _, source in found] if found else []


def numbers(
    state: Battle, fighter: Creature, key: str, moment: Moment = _NOTHING, other: Creature | None = None
) -> list[int]:
    found = active(state, fighter, key, moment, other)
    return [source.number(one.amount) for one, source in found] if found else []


def bonuses(
    play: Play, fighter: Creature, key: str, moment: Moment, other: Creature | None
) -> list[tuple[Source, str]]:
    """The amounts that are added now, each from its strongest source. Those that he has once a turn are used up."""
    found: dict[tuple[str, str], tuple[Source, str]] = {}
    for one, source in active(play.state, fighter, key, moment, other):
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
    return condition in fighter.immune or bool(naming(state, fighter, "immune", (condition,), other=giver))


def is_able(fighter: Creature) -> bool:
    return fighter.status == "active" and not fighter.has("incapacitated")


def holds(state: Battle, test: Test, source: Source, moment: Moment, other: Creature | None) -> bool:
    for choices in test:
        for wanted, word, value in choices:
            if _is_so(state, word, value, source, moment, other) == wanted:
                break
        else:
            return False
    return True


def _is_so(state: Battle, word: str, value: str, source: Source, moment: Moment, other: Creature | None) -> bool:
    if word in _TAGS:
        return word in moment.tags
    if word == "chose":
        return source.choice == value
    if word == "natural":
        return moment.natural >= int(value)
    if word == "margin":
        return abs(moment.margin) >= int(value)
    if word == "slot":
        return (moment.source or source).slot >= int(value)
    fighter = other if word.startswith("other_") else source.actor if word.startswith("giver_") else source.holder
    test = word.removeprefix("other_").removeprefix("giver_")
    found = _of_fighter(state, test, value, source, fighter) if fighter else False
    return (f"{word}:{value}" if value else word) in moment.tags if found is None else found


def _of_fighter(state: Battle, word: str, value: str, source: Source, fighter: Creature) -> bool | None:
    """None for a word that is no test of a fighter."""
    if test := _STATES.get(word):
        return test(state, fighter, value)
    if word == "from":
        return any(one.by == source.actor.name and value in (one.name, *one.includes) for one in fighter.effects)
    if word == "small_enough":
        return SIZES.index(fighter.size) <= SIZES.index(source.actor.size) + 1
    if word == "fighting":
        return bool(state.round) and fighter.side != source.actor.side
    if word == "giver":
        return fighter is source.actor
    return fighter.side == source.actor.side if word == "friend" else None


def _has_spent(state: Battle, fighter: Creature, name: str) -> bool:
    """`slots` is any slot."""
    fields = [field for field in fighter.full if field.startswith("slot.")] if name == "slots" else [f"uses.{name}"]
    return any(fighter.left.get(field, 0) < fighter.full.get(field, 0) for field in fields)


_STATES: dict[str, Callable[[Battle, Creature, str], bool]] = {
    "bloodied": lambda state, fighter, value: fighter.hp * 2 <= fighter.max_hp,
    "unhurt": lambda state, fighter, value: fighter.hp >= fighter.max_hp,
    "alive": lambda state, fighter, value: fighter.status != "dead",
    "free_to_move": lambda state, fighter, value: not naming(state, fighter, "no", ("movement",)),
    "immune": is_immune,
    "able": lambda state, fighter, value: is_able(fighter),
    "dying": lambda state, fighter, value: fighter.status in ("down", "stable"),
    "own_turn": lambda state, fighter, value: not state.round or state.next == fighter.name,
    "first_round": lambda state, fighter, value: state.round == 1,
    "can_react": lambda state, fighter, value: fighter.reaction,
    "spent": _has_spent,
    "keeps": lambda state, fighter, value: (held := fighter.concentration) is not None and held.source == value,
    "concentrating": lambda state, fighter, value: fighter.concentration is not None,
    "is": lambda state, fighter, value: value in (fighter.type, fighter.kind, fighter.class_, fighter.subclass),
    "has": lambda state, fighter, value: fighter.has(value) or value in fighter.feature or value in fighter.records,
    "size": lambda state, fighter, value: SIZES.index(fighter.size) <= SIZES.index(value),
    "level": lambda state, fighter, value: fighter.level >= int(value),
    "hp": lambda state, fighter, value: fighter.hp <= int(value),
    "did": lambda state, fighter, value: state.done(fighter, value) > 0,
    "left": lambda state, fighter, value: fighter.left.get(f"uses.{value}", 0) > 0,
}
