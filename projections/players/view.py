"""The players' view as actions of its own, so that whatever can read a log can show it."""

from collections.abc import Container, Iterator
from copy import deepcopy

from fightlog.events.core import Action, Event, Rewound
from fightlog.events.errors import placed
from fightlog.events.facts.common import Fact, TurnOrder, Waived
from fightlog.events.log.reader import Log
from fightlog.projections.board import Board
from fightlog.projections.players.masks import Masks
from fightlog.projections.players.secrets import Secrets
from fightlog.projections.points import board_of
from fightlog.projections.state import FightState
from fightlog.projections.story import has_sentence


class PlayersView:
    """Follows a fight's true actions one by one. After a rewind, begin again with `players_view`.

    `reasons` are those of the log's corrections, which may have become the rulings of public lines.
    """

    def __init__(self, board: Board[FightState], reasons: Container[str] = ()) -> None:
        self.board = board
        self.actions = 0
        self.secrets = Secrets(board, reasons)
        self._masks = Masks(board, self.secrets.seen)
        self._held_back: list[Event] = []  # `state` has taken them in, and they go with the next action that is shown

    @property
    def state(self) -> FightState:
        """The fight as the players know it."""
        return self._masks.state

    def add(self, action: Action) -> list[Action]:
        """What the players see of the next true action: often itself, sometimes nothing or more than one."""
        self._masks.prepare(action)
        shown = []
        for declared, events in self.secrets.public(action):
            if not (masked := self._masks.over(declared, events)):
                continue
            declared, events = masked
            if self._only_counts(action, events):
                self._held_back += events
                continue
            if self._held_back:
                events, self._held_back = self._held_back + events, []
            self.actions += 1
            shown.append(Action(self.actions, declared, events))
        return shown

    def _only_counts(self, true: Action, shown: list[Event]) -> bool:
        """Whether a turn passes with nothing to tell. Such a `next` would betray that the turn was a hidden one's."""
        began = self.board.secrecy.turn_began
        if not began or began not in map(type, true.events) or began in map(type, shown):
            return False
        quiet = all(isinstance(event, Fact) and type(event) not in (TurnOrder, Waived) for event in shown)
        return quiet and not any(has_sentence(self.board, self.state, event) for event in shown)

    def copy(self) -> "PlayersView":
        return deepcopy(self, {id(shared): shared for shared in (self.board, self.board.secrecy)})


def new_view(log: Log) -> PlayersView:
    """A view that has seen none of the log's actions yet."""
    marks = log.every_event() if log.survey.rewinds else ()
    reasons = {mark.reason for mark in marks if type(mark) is Rewound and mark.kind == "correction" and mark.reason}
    return PlayersView(board_of(log), reasons)


def players_view(log: Log) -> PlayersView:
    """A view that has seen the log's current history."""
    view = new_view(log)
    for action in log.actions():
        view.add(action)
    return view


def public_actions(log: Log) -> Iterator[tuple[Action, Action]]:
    """Each action of the players' view, after the true action that it comes from."""
    view = new_view(log)
    return ((action, shown) for action in log.actions() for shown in view.add(action))


def players_log(log: Log) -> Log:
    """The current history as the players know it. It has its own numbers and hashes, and no seed."""
    with placed(log.name):
        return Log.of(log.name, ([action] for _, action in public_actions(log)))
