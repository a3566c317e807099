"""The state as the replay page gets it: for each action only what changed, so that the page grows as the log does."""

from msgspec import Struct
from msgspec.structs import asdict

from fightlog.events.core import Action
from fightlog.events.facts.common import Fact, FighterFact, Left, OrderChanged, StatusChanged, TurnOrder
from fightlog.projections.board import Board
from fightlog.projections.card import Card
from fightlog.projections.cards import AttackShown, HarmShown, attacks_in, card_of, harms_in, turns_of
from fightlog.projections.state import FightState

Fields = dict[str, object]


class Frame(Struct, omit_defaults=True):
    """What one action changed. Those who are `gone` are removed before the changed fields of `cards` are applied."""

    fight: Fields = {}
    gone: list[str] = []
    cards: dict[str, Fields] = {}
    attacks: list[AttackShown] = []
    harms: list[HarmShown] = []
    falls: list[tuple[str, str]] = []  # who, and his new status


def card_fields(card: Card) -> Fields:
    """The fields of a card that a browser draws."""
    return {key: value for key, value in asdict(card).items() if key not in ("name", "fields", "brief", "reminders")}


BLANK_CARD = card_fields(Card())


class Timeline:
    """Makes the frames of one fight, action by action."""

    def __init__(self, board: Board[FightState]) -> None:
        self._board = board
        self._fight: Fields = {}
        self._cards: dict[str, Fields] = {}
        self._in_order: set[str] = set()
        self._next: str | None = None

    def frame(self, state: FightState, action: Action) -> Frame:
        """`state` is the one after the action."""
        fight = turns_of(self._board, state)
        frame = Frame(_changed(self._fight, fight), attacks=attacks_in(action), harms=harms_in(action))
        facts = [event for event in action.events if isinstance(event, Fact)]
        for fact in facts:
            if isinstance(fact, Left) and fact.who in self._cards:
                del self._cards[fact.who]
                frame.gone.append(fact.who)
            elif isinstance(fact, StatusChanged) and not action.is_carried:
                frame.falls.append((fact.who, fact.status))
        for name in self._affected(state, facts):
            card = card_fields(card_of(self._board, state, name))
            if changes := _changed(self._cards.get(name, BLANK_CARD), card):
                frame.cards[name] = changes
            self._cards[name] = card
        self._fight, self._in_order, self._next = fight, set(state.order), state.next
        return frame

    def _affected(self, state: FightState, facts: list[Fact]) -> list[str]:
        """Whose cards may have changed. Making all of them anew would be too slow for a long import's cast."""
        folded = (fact for fact in facts if type(fact) in self._board.handlers)
        local = all(isinstance(fact, FighterFact | TurnOrder | OrderChanged) for fact in folded)
        if set(state.order) != self._in_order or not local:
            return list(state.fighters)
        named = [value for fact in facts for value in asdict(fact).values() if type(value) is str]
        return [name for name in dict.fromkeys([*named, self._next, state.next]) if name in state.fighters]


def _changed(before: Fields, after: Fields) -> Fields:
    return {key: value for key, value in after.items() if key not in before or before[key] != value}
