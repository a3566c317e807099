"""A board is all that it takes to read a game's logs: its facts, its state, and how they are folded and told.

A log names its board, so it replays without the game's rules.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property
from typing import Generic, TypeVar, cast

from msgspec import MsgspecError, convert, json, msgpack

from fightlog.events.catalogue import decoder_for, event_types, installed_board
from fightlog.events.core import Event, Rolled
from fightlog.events.errors import MISFITS, BadInput, Damaged
from fightlog.events.facts.common import (
    Fact,
    FieldSet,
    HealthShown,
    Joined,
    Left,
    Masked,
    OrderChanged,
    Restated,
    RoundBegan,
    StatusChanged,
    TurnOrder,
    Value,
)
from fightlog.projections.card import Card, Overview
from fightlog.projections.order_changes import whole_order
from fightlog.projections.phrases import Phrases
from fightlog.projections.secrecy import Secrecy
from fightlog.projections.state import F, Fighter, FightState, S, quick_to_set

E = TypeVar("E", bound=Event)
S_contra = TypeVar("S_contra", bound=FightState, contravariant=True)  # a fold serves any state that extends its own
Fields = dict[str, Value]  # as `state --json` prints them
Handler = Callable[[FightState, Event], None]


class Fold(Generic[S_contra]):
    """One aspect of the state, as a function for each fact that changes it."""

    def __init__(self) -> None:
        self.handlers: dict[type[Event], Handler] = {}

    def on(self, *kinds: type[E]) -> Callable[[Callable[[S_contra, E], None]], Callable[[S_contra, E], None]]:
        def register(handler: Callable[[S_contra, E], None]) -> Callable[[S_contra, E], None]:
            self.handlers.update(dict.fromkeys(kinds, cast(Handler, handler)))
            return handler

        return register


class Carry(Generic[S]):
    """What outlasts a fight, said in ordinary facts with which the next fight begins.

    `of_fighter` gives `Joined` and then how he stands. `of_fight` gives the rest, such as gear and the clock. Both see
    the old state with only those in it who go on. `phrases` tell these facts as how things stand, not as news.
    """

    def __init__(
        self,
        of_fighter: Callable[[S, F], Iterable[Fact]],
        of_fight: Callable[[S], Iterable[Fact]] = lambda state: (),
        phrases: Phrases[S] | None = None,
    ) -> None:
        self.of_fighter = cast(Callable[[S, Fighter], Iterable[Fact]], of_fighter)
        self.of_fight = of_fight
        self.phrases = phrases or Phrases()


class Board(Generic[S]):
    """The one record in which a game's projections end. A package offers it as an entry point in `fightlog.boards`.

    `facts` are the game's own, beside those that all games share. `fighter_fields` and `fight_fields` give the values
    that `expect`, `set`, `why` and `state --json` name. `card` describes a fighter for every screen, and
    `overview` the fight as a whole.

    `tie_breaks` names the keys of the turn order, strongest first.
    `absent` gives the value of an open-ended field that was never set, such as `{"counter": 0}`.
    `set_field` applies a `set` whose field is not simply an attribute of the fighter.
    `better` is 1 for dice that their roller wants high, -1 for low, and 0 for those that are neither good nor bad.
    `target_per_die` is set where each die of a roll, and not its total, has a number to reach.
    `holds_imports` is set where the facts can say what other programs record.
    """

    def __init__(
        self,
        name: str,
        state: type[S],
        fighter: type[F],
        *,
        facts: Iterable[type[Fact]],
        folds: Sequence[Fold[S]],
        phrases: Phrases[S],
        secrecy: Secrecy[S],
        carry: Carry[S],
        fighter_fields: Callable[[S, F], Fields],
        fight_fields: Callable[[S], Fields] = lambda state: {},
        card: Callable[[S, F], Card] = lambda state, fighter: Card(),
        overview: Callable[[S], Overview] = lambda state: Overview(),
        tie_breaks: Sequence[str] = (),
        absent: Mapping[str, object] | None = None,
        set_field: Callable[[F, str, Value], None] = setattr,
        better: Callable[[Rolled], int] = lambda dice: 1,
        target_per_die: bool = False,
        holds_imports: bool = False,
    ) -> None:
        self.name = name
        self.state = quick_to_set(state)
        self.fighter: type[Fighter] = quick_to_set(fighter)
        self.facts = tuple(facts)
        self.phrases = phrases
        self.secrecy = secrecy
        if undeclared := [kind.__name__ for kind in self.facts if kind not in secrecy.of]:
            raise TypeError(f"the board {name} does not declare the secrecy of {', '.join(undeclared)}")
        self.carry = carry
        self.fighter_fields = cast(Callable[[S, Fighter], Fields], fighter_fields)
        self.fight_fields = fight_fields
        self.card = cast(Callable[[S, Fighter], Card], card)
        self.overview = overview
        self.tie_breaks = tie_breaks
        self.absent = absent or {}
        self.set_field = cast(Callable[[Fighter, str, object], None], set_field)
        self.better = better
        self.target_per_die = target_per_die
        self.holds_imports = holds_imports
        self.handlers = self.combined(folds)
        self.event_types = frozenset(event_types(self.facts))

    def combined(self, folds: Iterable[Fold[S]]) -> dict[type[Event], Handler]:
        """What to do with each kind of fact: first what every board does, then what the given folds do."""
        shared: Fold[S] = Fold()
        shared.on(Joined)(self._join)
        shared.on(Restated)(self._join)
        shared.on(FieldSet)(self._set)
        handlers = _ROSTER.handlers | shared.handlers
        for fold in folds:
            for kind, handler in fold.handlers.items():
                handlers[kind] = _both(handlers[kind], handler) if kind in handlers else handler
        return handlers

    def check(self, event: Event) -> None:
        """Refuse an event that could be written to a log but never read back."""
        fix = "nothing was written; ask the author of the ruleset"
        if type(event) not in self.event_types:
            raise BadInput(f"the rules gave the fact {type(event).__name__}, which the board {self.name} lacks; {fix}")
        try:
            self._event_decoder.decode(json.encode(event))
        except (TypeError, ValueError, OverflowError, MsgspecError) as error:
            raise BadInput(f"the rules gave a {type(event).__name__} that no log can hold ({error}); {fix}") from None

    def apply(self, state: S, events: Iterable[Event]) -> S:
        """Fold events into `state`, in place."""
        handler_for = self.handlers.get
        for event in events:
            if handler := handler_for(type(event)):
                try:
                    handler(state, event)
                except MISFITS as error:
                    raise misfit(event) from error
        return state

    def freeze(self, state: S) -> bytes:
        """A copy of the state, to `thaw` later. It is never stored."""
        return msgpack.encode(state)

    def thaw(self, frozen: bytes) -> S:
        return self._state_decoder.decode(frozen)

    def copy(self, state: S) -> S:
        return self.thaw(self.freeze(state))

    @cached_property
    def _state_decoder(self) -> "msgpack.Decoder[S]":
        return msgpack.Decoder(self.state)

    @cached_property
    def _event_decoder(self) -> "json.Decoder[Event]":
        return decoder_for(self.facts)

    def _join(self, state: S, fact: Joined | Restated) -> None:
        sheet = {**fact.sheet, "name": fact.who, "side": fact.side, "dice": fact.dice}
        state.fighters[fact.who] = convert(sheet, self.fighter)

    def _set(self, state: S, fact: FieldSet) -> None:
        self.set_field(state.fighters[fact.who], fact.field, fact.value)


def misfit(event: Event) -> Damaged:
    return Damaged(f"event {event.seq} does not fit those before it, so the file was edited; restore a copy")


def board_named(name: str) -> Board[FightState]:
    return cast(Board[FightState], installed_board(name))


def _both(first: Handler, second: Handler) -> Handler:
    def handler(state: FightState, event: Event) -> None:
        first(state, event)
        second(state, event)

    return handler


_ROSTER: Fold[FightState] = Fold()


@_ROSTER.on(Left)
def _leave(state: FightState, fact: Left) -> None:
    del state.fighters[fact.who]


@_ROSTER.on(StatusChanged)
def _change_status(state: FightState, fact: StatusChanged) -> None:
    state.fighters[fact.who].status = fact.status


@_ROSTER.on(Masked)
def _mask(state: FightState, fact: Masked) -> None:
    state.fighters[fact.who].masked = fact.masked


@_ROSTER.on(HealthShown)
def _show_health(state: FightState, fact: HealthShown) -> None:
    state.fighters[fact.who].health = fact.health


@_ROSTER.on(RoundBegan)
def _begin_round(state: FightState, fact: RoundBegan) -> None:
    state.round = fact.round


@_ROSTER.on(TurnOrder)
def _give_turn(state: FightState, fact: TurnOrder) -> None:
    state.next = fact.next
    state.order = fact.order
    state.ties = fact.ties


@_ROSTER.on(OrderChanged)
def _change_order(state: FightState, fact: OrderChanged) -> None:
    _give_turn(state, whole_order(state, fact))
