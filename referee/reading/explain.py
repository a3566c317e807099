"""Answering why: one action down to each die, modifier and rule, or one value through all its changes."""

from collections.abc import Iterable, Iterator

from msgspec import Struct
from msgspec.structs import asdict

from fightlog.events.core import Action, Event, Spare, Term
from fightlog.events.errors import placed
from fightlog.events.log.reader import Log
from fightlog.events.text import normalise
from fightlog.projections.board import Board
from fightlog.projections.dropped_dice import dropped_places
from fightlog.projections.points import END, actions_until, board_of, last_action, opening_at
from fightlog.projections.rolls import Roll, faces_text, rolls_in, term_amount
from fightlog.projections.state import FightState
from fightlog.projections.story import Passage, passage_of, told
from fightlog.projections.value_history import History, history
from fightlog.referee.reading.citations import Citation, Citations


class ExplainedTerm(Struct, frozen=True):
    """`amount` is how it is written: `+2`, `-1d6`. The values of a roll's terms add up to its total."""

    name: str
    rule: str
    value: int
    dice: int
    amount: str


class ExplainedRoll(Struct, frozen=True):
    name: str
    by: str
    dice: str
    faces: list[int] | None
    shown: str
    origin: str
    total: int | None
    terms: list[ExplainedTerm]
    against: list[ExplainedTerm]
    dropped: list[int]  # the places in `faces` of dice that did not count


class ExplainedOutcome(Struct, frozen=True):
    text: str
    rule: str


class Explanation(Struct, frozen=True):
    action: int
    line: str
    time: str
    by: str
    passage: Passage
    rolls: list[ExplainedRoll]
    spares: list[str]
    outcomes: list[ExplainedOutcome]
    rules: list[Citation]


class ExplainedValue(History, kw_only=True):
    """A field's history up to a point, and the rules behind its changes."""

    rules: list[Citation]


def explain_action(log: Log, point: str) -> Explanation:
    """The action just before a point."""
    action, state = last_action(log, point)
    return explained(board_of(log), state, action, Citations(opening_at(log, point)))


def explain_value(log: Log, name: str, field: str, point: str = END) -> ExplainedValue:
    cite = Citations(opening_at(log, point))
    with placed(log.name):
        found = history(board_of(log), actions_until(log, point), name, cite.aliases.get(normalise(field), field))
    return with_rules(found, cite)


def with_rules(found: History, cite: Citations) -> ExplainedValue:
    rules = [cite(rule) for rule in dict.fromkeys(change.rule for change in found.changes)]
    return ExplainedValue(**asdict(found), rules=rules)


def explained(board: Board[FightState], state: FightState, action: Action, cite: Citations) -> Explanation:
    """Explain one action, folding it into `state`."""
    sentences = told(board, state, action.events)
    rolls = [_roll(roll) for roll in rolls_in(action.events)]
    return Explanation(
        action.number,
        action.declared.line,
        action.declared.time,
        action.declared.by,
        passage_of(action, [sentence for _, sentence in sentences], state.round),
        rolls,
        [f"{event.name}: {faces_text(event)}" for event in action.events if type(event) is Spare],
        [ExplainedOutcome(str(sentence), getattr(event, "rule", "")) for event, sentence in sentences],
        [cite(rule) for rule in dict.fromkeys(_rules_in(action.events)) if rule],
    )


def _roll(roll: Roll) -> ExplainedRoll:
    totalled, sides = roll.totalled, roll.sides
    known = all(dice.faces is not None for dice in roll.dice)
    origins = (f"{dice.origin}, {dice.rerun}" if dice.rerun else dice.origin for dice in roll.dice)
    return ExplainedRoll(
        roll.name,
        roll.by,
        roll.formula,
        roll.known_faces if known else None,
        roll.faces,
        " and ".join(dict.fromkeys(origins)),
        totalled.total if totalled else None,
        [_term(term, sides) for term in totalled.terms] if totalled else [],
        [_term(term, sides) for term in totalled.against] if totalled else [],
        dropped_places(roll) if known else [],
    )


def _term(term: Term, sides: int) -> ExplainedTerm:
    return ExplainedTerm(term.name, term.rule, term.value, term.dice, term_amount(term, sides))


def _rules_in(events: Iterable[Event]) -> Iterator[str]:
    for event in events:
        for cited in (event, *getattr(event, "terms", ()), *getattr(event, "against", ())):
            yield getattr(cited, "rule", "")
