"""Playing on by tactics: which sides still stand, who must choose, and what his side's tactic would have him do."""

from collections.abc import Iterable
from itertools import chain

from fightlog.events.errors import BadInput, unknown
from fightlog.events.text import normalise
from fightlog.projections.state import FightState
from fightlog.rules.kit.rulebook import Rulebook, Words
from fightlog.rules.kit.rulebook_table import RulebookTable
from fightlog.rules.kit.verbs import Call

ROUND_CAP = 100  # a fight that goes on for this many more rounds is a draw

Tactics = dict[str, str]  # a side's tactic, by name; a side that is not listed has the ruleset's default


def sides_of(state: FightState) -> list[str]:
    """Every side, in the order in which they joined."""
    return list(dict.fromkeys(fighter.side for fighter in state.fighters.values()))


def standing_sides(state: FightState) -> list[str]:
    """The sides that have an active fighter."""
    return [*{fighter.side: None for fighter in state.fighters.values() if fighter.status == "active"}]


def is_contested(state: FightState) -> bool:
    """Whether at least two sides stand."""
    first = None
    for fighter in state.fighters.values():
        if fighter.status == "active":
            if first is None:
                first = fighter.side
            elif fighter.side != first:
                return True
    return False


def default_tactic(book: Rulebook[FightState]) -> str:
    if not book.tactics:
        raise BadInput(f"the {book.name} rules have no tactics, so a fight cannot be played on; ask their author")
    return next(iter(book.tactics))


def chosen_tactics(book: Rulebook[FightState], sides: Iterable[str], choices: Iterable[str] = ()) -> Tactics:
    """Each side's tactic. A choice is `SIDE=TACTIC`, or a bare `TACTIC` for every side that has none of its own."""
    known = {normalise(side): side for side in sides}
    for_all, own = default_tactic(book), {}
    for choice in choices:
        side, has_side, name = (part.strip() for part in choice.rpartition("="))
        if normalise(name) not in book.tactics:
            raise unknown("tactic", name, book.tactics)
        if not has_side:
            for_all = normalise(name)
        elif normalise(side) in known:
            own[known[normalise(side)]] = normalise(name)
        else:
            raise unknown("side", side, known.values())
    return {side: own.get(side, for_all) for side in known.values()}


def candidates(table: RulebookTable[FightState], tactics: Tactics) -> Iterable[Words]:
    """The lines to try next, best first, as ready-made words for `parse`. Play the first that is not refused.

    They are worked out as they are asked for, from the state as it then is.
    """
    book = table.book
    fighter = book.chooser(table.state)
    if fighter is None:
        return chain(book.before_next(table), [book.between_turns]) if book.before_next else (book.between_turns,)
    return book.tactics[tactics.get(fighter.side) or default_tactic(book)].choose(table, fighter)


def answered(table: RulebookTable[FightState], tactics: Tactics, words: Words, call: Call) -> Words:
    """A tactic's line, with the defence that its target's own tactic chooses. `call` is that line, bound."""
    if not call.verb.acts or len(call.fighters) < 2:
        return words
    book, target = table.book, table.state.fighters[call.fighters[1]]
    answer = book.tactics[tactics.get(target.side) or default_tactic(book)].answer
    if answer is None or call.verb.name not in book.answers:
        return words
    targets_keys = {word.partition("=")[0] for word in book.answers[call.verb.name]}
    attackers_words = (word for word in words[3:] if word.partition("=")[0] not in targets_keys)
    return *words[:3], *attackers_words, *answer(table, call)
