"""A campaign summed up: a few lines on each fight, and how each character fared from one to the next."""

from collections import Counter
from collections.abc import Iterator
from itertools import groupby
from operator import attrgetter

from msgspec import Struct

from fightlog.events.core import Action
from fightlog.events.errors import FightlogError
from fightlog.events.facts.common import FighterFact
from fightlog.projections.board import Board
from fightlog.projections.card import Bar, Card
from fightlog.projections.cards import card_of
from fightlog.projections.outcome import FightOutcome
from fightlog.projections.points import board_of
from fightlog.projections.state import FightState
from fightlog.projections.statistics import Throw, Totals
from fightlog.projections.turning_point import TurningPoint, turning_point
from fightlog.referee.campaigns.contents import outcomes
from fightlog.referee.campaigns.outline import Section

MOST_CHARACTERS = 24


class FightRecap(Struct):
    """`best` and `worst` are the least likely good and bad roll, each after whose it was.

    `cards` has those of the characters: first as the fight found them, then after each action that touched them.
    """

    fight: Section
    outcome: FightOutcome
    turning_point: TurningPoint | None = None
    best: tuple[str, Throw] | None = None
    worst: tuple[str, Throw] | None = None
    cards: dict[str, list[Card]] = {}


class Recap(Struct):
    """`more_characters` counts those who did not fit in `characters`."""

    fights: list[FightRecap]
    characters: list[str]
    more_characters: int


def recap_of(fights: list[Section], faults: list[FightlogError]) -> Recap:
    """A log that cannot be read to its end adds to `faults`."""
    recaps = [FightRecap(*pair) for pair in zip(fights, outcomes(fights, faults), strict=True)]
    everyone = _characters([recap.outcome for recap in recaps])
    characters = everyone[:MOST_CHARACTERS]
    for holder, its_own in groupby((recap for recap in recaps if recap.outcome.last), attrgetter("fight.holder")):
        board = board_of(holder.log)
        state, actions = board.state(), holder.actions()
        for recap in its_own:
            _fill_in(recap, board, state, actions, characters)
    return Recap(recaps, characters, len(everyone) - len(characters))


def measures(card: Card) -> list[Bar]:
    """What is followed over time: a card's wounds in all, its bars and its tracks."""
    wounds = [Bar("wound points", sum(part.size for part in card.body.parts))] if card.body else []
    return [*wounds, *card.bars, *card.tracks]


def _characters(fights: list[FightOutcome]) -> list[str]:
    """Those who are in several fights and have no number, and their allies. Failing that, everyone."""
    counts = Counter(name for fight in fights for names in fight.sides.values() for name in names)
    regulars = {name for name, count in counts.items() if count > 1 and not name[-1].isdecimal()}
    teams = [names for fight in fights for side, names in fight.sides.items() if side and regulars.intersection(names)]
    chosen = regulars.union(*teams)
    return [name for name, _ in counts.most_common() if name in chosen or not chosen]


def _fill_in(
    recap: FightRecap, board: Board[FightState], state: FightState, actions: Iterator[Action], characters: list[str]
) -> None:
    """Reads on from wherever `actions` and `state` stand, to the end of the fight."""
    taking_part = [name for name in characters if any(name in names for names in recap.outcome.sides.values())]
    own: list[Action] = []
    before = b""
    for action in actions:
        if action.number == recap.fight.part.first:
            before = board.freeze(state)
        board.apply(state, action.events)
        if before:
            touched = {event.who for event in action.events if isinstance(event, FighterFact)}
            is_last = action.number == recap.outcome.last
            for name in taking_part:
                if name in state.fighters and (name in touched or name not in recap.cards or is_last):
                    earlier = [] if action.is_carried and action.declared.secret else recap.cards.get(name, [])
                    recap.cards[name] = earlier
                    earlier.append(card_of(board, state, name))
            own.append(action)
            if is_last:
                break
    if recap.outcome.fought:
        recap.turning_point = turning_point(own, recap.outcome)
    totals = Totals()
    totals.add(recap.fight.point, board, own, board.thaw(before))
    records = totals.records.items()
    recap.best = min(((name, one.best) for name, one in records if one.best), key=_chance, default=None)
    recap.worst = min(((name, one.worst) for name, one in records if one.worst), key=_chance, default=None)


def _chance(throw: tuple[str, Throw]) -> float:
    return throw[1].chance
