"""A fight in plain words, for someone who was not there. Each board adds phrases for its own facts."""

from collections.abc import Iterable, Iterator
from functools import cache

from msgspec import Struct

from fightlog.events.core import Action, Event, Opened
from fightlog.events.errors import MISFITS
from fightlog.events.facts import common
from fightlog.projections.board import Board, misfit
from fightlog.projections.diary import Date, Said, paragraphs_of, sentences_of
from fightlog.projections.fields import spelled
from fightlog.projections.phrases import Headline, Phrase, Phrases, Teller
from fightlog.projections.rolls import in_brief, rolls_in
from fightlog.projections.state import FightState, S


class Passage(Struct):
    """One action, told."""

    action: int
    round: int
    line: str
    headline: str
    dice: list[str]
    outcomes: list[str]
    asides: list[str]
    label: str = ""
    secret: bool = False
    dated: bool = False  # it took days, and each outcome is an entry of their diary

    @property
    def paragraphs(self) -> list[str]:
        return self.outcomes if self.dated or not self.outcomes else [" ".join(self.outcomes)]


COMMON: Phrases[FightState] = Phrases()


@COMMON.on(common.Joined)
def _joined(state: FightState, fact: common.Joined) -> Phrase:
    return f"{fact.who} joins{for_side(fact)}."


@COMMON.on(common.Left)
def _left(state: FightState, fact: common.Left) -> Phrase:
    return f"{fact.who} leaves the fight."


@COMMON.on(common.Revealed)
def _revealed(state: FightState, fact: common.Revealed) -> Phrase:
    return f"{fact.who} is revealed."


@COMMON.on(common.Masked)
def _masked(state: FightState, fact: common.Masked) -> Phrase:
    return f"The players see {'none of ' if fact.masked else ''}{fact.who}'s numbers."


@COMMON.on(common.Restated)
def _restated(state: FightState, fact: common.Restated) -> Phrase:
    health = fact.sheet.get("health")
    return f"{fact.who} is {health}, and masked from now on." if health else f"{fact.who}'s numbers are shown."


@COMMON.on(common.HealthShown)
def _health(state: FightState, fact: common.HealthShown) -> Phrase:
    return None if fact.health == "down" else f"{fact.who} is {fact.health}."  # his status tells a fall


@COMMON.on(common.FieldSet)
def _set(state: FightState, fact: common.FieldSet) -> Phrase:
    return f"The referee sets {fact.who}'s {fact.field} to {spelled(fact.value)}."


@COMMON.on(common.StatusChanged)
def _status(state: FightState, fact: common.StatusChanged) -> Phrase:
    return f"{new_status(fact)}{f': {fact.cause}' if fact.cause else ''}."


@COMMON.on(common.AttackResolved)
def _resolved(state: FightState, fact: common.AttackResolved) -> Phrase:
    return "A hit." if fact.hit else "A miss."


@COMMON.on(common.RoundBegan)
def _round(state: FightState, fact: common.RoundBegan) -> Phrase:
    return f"Round {fact.round} begins."


@COMMON.on(common.RollMade)
def _roll(state: FightState, fact: common.RollMade) -> Phrase:
    total = "" if fact.total is None else f" {fact.total:,}"
    against = f" against {fact.target}" if fact.target else ""
    return f"{fact.who} rolls{total}{fact.purpose and f' for {fact.purpose}'}{against}."


@COMMON.on(common.Noted)
def _noted(state: FightState, fact: common.Noted) -> Phrase:
    return f"Note: {fact.text}"


@COMMON.on(common.Salted)
def _salted(state: FightState, fact: common.Salted) -> Phrase:
    return f'{fact.who} salts the dice with "{fact.text}".'


CARRIED: Phrases[FightState] = Phrases()  # a fact that was carried over says how things stand, not what happens


@CARRIED.on(common.Continued)
def _continued(state: FightState, fact: common.Continued) -> Phrase:
    log = ", ".join(filter(None, [fact.earlier, fact.receipt and f"receipt {fact.receipt}"]))
    earlier = f'"{fact.title}"' if fact.title else "an earlier fight"
    return f"It goes on from {earlier}{log and f' ({log})'}."


@CARRIED.on(common.Noted)
def _remark(state: FightState, fact: common.Noted) -> Phrase:
    return fact.text


@CARRIED.on(common.StatusChanged)
def _still(state: FightState, fact: common.StatusChanged) -> Phrase:
    return f"{fact.who} is still {fact.status}."


@CARRIED.on(common.Left)
def _gone(state: FightState, fact: common.Left) -> Phrase:
    return f"{fact.who} stays behind, though the players do not know it."


@CARRIED.on(common.LeftBehind)
def _left_behind(state: FightState, fact: common.LeftBehind) -> Phrase:
    return f"{fact.who} stays behind, still unknown to the players."


@CARRIED.on(common.Joined)
def _carries_on(state: FightState, fact: common.Joined) -> Phrase:
    return arrives(fact)


@cache
def _carried_phrases(board: Board[FightState]) -> dict[type[Event], Teller]:
    phrases = CARRIED.of | board.carry.phrases.of

    def restated(state: FightState, fact: Event) -> Phrase:
        return f"In truth, {phrases[common.Joined](state, fact)}"

    def joined(state: FightState, fact: Event) -> Phrase:
        if isinstance(fact, common.Joined) and (health := fact.sheet.get("health")):
            return f"{fact.who} carries on{for_side(fact)}, {health}."
        return phrases[common.Joined](state, fact)

    return {common.Restated: restated, **phrases, common.Joined: joined}


@cache
def _phrases(board: Board[FightState]) -> dict[type[Event], Teller]:
    return COMMON.of | board.phrases.of


def told(board: Board[S], state: S, events: Iterable[Event]) -> list[tuple[Event, str]]:
    """Each fact that has something to say, with its sentence. The facts are folded into `state` on the way."""
    usual = _phrases(board)
    said: Said = []
    for event in events:
        phrases = _carried_phrases(board) if getattr(event, "rule", "") == common.CARRY else usual
        try:
            phrase = phrases[type(event)](state, event) if type(event) in phrases else None
        except MISFITS as error:
            raise misfit(event) from error
        board.apply(state, (event,))
        if phrase:
            said.append((event, phrase))
    return sentences_of(said)


def has_sentence(board: Board[S], state: S, event: Event) -> bool:
    """Whether the story tells a fact that `state` has taken in already."""
    teller = _phrases(board).get(type(event))
    try:
        return bool(teller and teller(state, event))
    except MISFITS:  # its sentence is about something that the action has removed
        return True


def passage(board: Board[S], state: S, action: Action) -> Passage:
    """Tell one action, folding it into `state`."""
    return passage_of(action, [sentence for _, sentence in told(board, state, action.events)], state.round)


def passage_of(action: Action, sentences: list[str], round_: int) -> Passage:
    declared = action.declared
    sentences = sorted(sentences, key=lambda one: type(one) is not Headline)
    if dated := Date in map(type, sentences):
        sentences[1:] = paragraphs_of(sentences[1:])
    sentences = list(map(str, sentences))
    if isinstance(declared, Opened):
        sentences = [f"{declared.shown_title}, under the {declared.ruleset} rules.", *sentences]
    if not sentences and declared.line.startswith("set "):
        sentences = [f"The referee's `{declared.line}` changes nothing."]
    asides = [f"Ruling: {declared.ruling}"] if declared.ruling else []
    excuse = "Waived" if declared.ruling else "Breach, kept as played"
    asides += [f"{excuse}: {event.reason} [{event.rule}]" for event in action.events if type(event) is common.Waived]
    return Passage(
        action.number,
        round_,
        declared.line,
        sentences[0] if sentences else declared.line,
        [in_brief(roll) for roll in rolls_in(action.events)],
        sentences[1:],
        asides,
        declared.label,
        declared.secret,
        dated,
    )


def story(board: Board[S], state: S, actions: Iterable[Action], first: int = 1) -> Iterator[Passage]:
    """Tell the actions from number `first` on, folding all of them into `state`."""
    for action in actions:
        if action.number < first:
            board.apply(state, action.events)
        else:
            yield passage(board, state, action)


def for_side(fact: common.Joined) -> str:
    """` for heroes`, or nothing for someone who fights for himself."""
    return "" if fact.side == fact.who else f" for {fact.side}"


def new_status(fact: common.StatusChanged) -> str:
    """`Orc is dead`"""
    return f"{fact.who} is {'back in the fight' if fact.status == 'active' else fact.status}"


def arrives(fact: common.Joined, has: str = "") -> str:
    """`Pit carries on for heroes, with 5 of 12 blood.`"""
    return f"{fact.who} carries on{for_side(fact)}{has and f', with {has}'}."
