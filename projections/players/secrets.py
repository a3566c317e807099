"""Leaves secret actions and hidden fighters out of a fight, and brings each fighter in when he is revealed."""

from collections.abc import Container, Iterable, Iterator

from msgspec.structs import replace

from fightlog.events.core import Action, Declared, Dice, Event, Opened, Totalled
from fightlog.events.errors import Damaged
from fightlog.events.facts.common import (
    REVEAL,
    Continued,
    Fact,
    Joined,
    LeftBehind,
    Masked,
    OrderChanged,
    Revealed,
    RoundBegan,
    TurnOrder,
    Waived,
)
from fightlog.events.notation import Line, Option
from fightlog.events.text import normalise
from fightlog.projections.board import Board
from fightlog.projections.order_changes import whole_order
from fightlog.projections.players.declarations import declarations
from fightlog.projections.players.gear import Gear
from fightlog.projections.players.hidden import Hidden, declared_line, names_on
from fightlog.projections.players.turns import Turns
from fightlog.projections.state import FightState
from fightlog.projections.story import told

KEPT_BY_CORRECTION = "kept after a correction"
# The referee's own lines. They may name a hidden fighter without being anything that the table sees him do.
_ABOUT_FIRST_WORD = ("set", "leave")
_BOOKKEEPING = (*_ABOUT_FIRST_WORD, "fighter", "round", "note", "salt")
_TIMELESS = (*_ABOUT_FIRST_WORD, "fighter", "note", "salt", "reveal", "carry")
_ORDERS = {TurnOrder, OrderChanged}

Public = tuple[Declared, list[Event]]


class Secrets:
    """`real` is the true state, and `seen` the state without its secrets. For `reasons`, see `PlayersView`."""

    def __init__(self, board: Board[FightState], reasons: Container[str]) -> None:
        self.real, self.seen = board.state(), board.state()
        self.hidden = Hidden()
        self.consequences = board.secrecy.consequences()
        self._board = board
        self._reasons = reasons
        self._turns = Turns(board, self.hidden, self.real, self.seen)
        self._gear = Gear()
        self._overdue: dict[type[Event], Event] = {}  # how rounds and the clock moved on in secret
        self._any_secret = self._any_mask = False

    def public(self, action: Action) -> Iterator[Public]:
        """What the players see of the next true action. `seen` has taken each in by the time it is given."""
        declared = action.declared
        if isinstance(declared, Opened):
            yield _opening_for_players(declared), []
            return
        if declared.secret:
            self._keep_secret(action)
            return
        if declared.messages:  # an import's digests count secret messages too
            declared = replace(declared, messages=())
        line = declared_line(declared)
        newcomers = self._revealed_by(action, line) if self.hidden else []
        for name in newcomers:
            if name in self.real.fighters:
                self.hidden.remove(name)
        about_first_word = line.verb in _ABOUT_FIRST_WORD or line.verb in self._board.secrecy.bookkeeping
        allowed = self.hidden.line_for_players(line, about_first_word, self.seen.fighters) if self.hidden else line
        if allowed is None:
            self._keep_secret(action)
            return
        allowed = self.consequences.begin(allowed)
        events: list[Event] = []
        if self._overdue and (line.verb not in _TIMELESS or not _ORDERS.isdisjoint(map(type, action.events))):
            overdue, self._overdue = self._overdue.values(), {}
            events = [seen for fact in overdue for seen in self._public(fact)]
            kinds = set(map(type, events))
            if verb := "round" if RoundBegan in kinds else "next" if self._board.secrecy.turn_began in kinds else "":
                yield _added(Line(verb), declared), events
                events = []
        if entrance := list(self._entrance(newcomers)):
            yield _added(Line("reveal", (",".join(newcomers),)), declared, line), [*events, *entrance]
            if line.verb == "reveal":
                self._keep_secret(action)
                return
            events = []
        for true in self._happening(action):
            for event in self.consequences.in_place_of(true, self.real, self.seen):
                events += self._public(event)
        if events or not action.events:
            yield self._declared(declared, line, allowed, events), events

    def _declared(self, declared: Declared, line: Line, allowed: Line, events: list[Event]) -> Declared:
        """The reason for a correction may be about a secret, and was not written for this line."""
        if declared.ruling in self._reasons:
            ruling = KEPT_BY_CORRECTION if any(type(event) is Waived for event in events) else ""
            options = (*allowed.without("ruling").options, *[Option("ruling", ruling)] * bool(ruling))
            declared, allowed = replace(declared, ruling=ruling), replace(allowed, options=options)
        return declared if allowed == line else replace(declared, line=str(allowed))

    def _revealed_by(self, action: Action, line: Line) -> list[str]:
        """Those whom a public action brings into the open: its line names them, and it involves them."""
        bookkeeping = line.verb in _BOOKKEEPING or line.verb in self._board.secrecy.bookkeeping
        if (bookkeeping and action.declared.origin == "played") or line.verb in ("leave", "round") or action.is_carried:
            return []
        named = (name for event in action.events for name in self._names_in(event))
        involved = [name for name in dict.fromkeys(named) if name in self.hidden]
        if action.declared.origin == "imported":
            return involved
        typed = set(map(normalise, names_on(line)))
        return [name for name in involved if normalise(name) in typed]

    def _names_in(self, event: Event) -> list[str]:
        if isinstance(event, Dice | Totalled):
            return [event.by]
        return [] if type(event) is TurnOrder else declarations(self._board)[type(event)].names(event)

    def _keep_secret(self, action: Action) -> None:
        self._any_secret = True
        for event in self._happening(action):
            self.consequences.hide(event)
            if isinstance(event, Joined | LeftBehind):
                self.hidden.add(event.who)
            elif type(event) is Masked and event.who in self.seen.fighters:
                self._board.apply(self.seen, (event,))  # a mask is meant for the players, however it is put on
            elif not self._holds_back(event, public=False) and self._moves_time(event):
                self._overdue.pop(type(event), None)
                self._overdue[type(event)] = event

    def _holds_back(self, event: Event, public: bool) -> bool:
        field = declarations(self._board)[type(event)].defines if isinstance(event, Fact) else ""
        return bool(field) and self._gear.holds_back(event, getattr(event, field).name, public)

    def _moves_time(self, event: Event) -> bool:
        moves = isinstance(event, Fact) and declarations(self._board)[type(event)].moves_time
        return moves and not any(name in self.hidden for name in self._names_in(event))

    def _happening(self, action: Action) -> Iterator[Event]:
        """A true action's events. `real` has taken each in by the time it is given."""
        for event in action.events:
            self._any_mask |= type(event) is Masked
            if type(event) is OrderChanged and (self._any_secret or self._any_mask):
                event = whole_order(self.real, event)  # its changes would not fit the order that the players know
            self._board.apply(self.real, (event,))
            self._turns.note(event)
            yield event

    def _entrance(self, names: list[str]) -> Iterator[Event]:
        present = [name for name in names if name in self.real.fighters]
        for name in present:
            fighter = self.consequences.revealed(name, self.real, self.seen, self.hidden)
            joined = Joined(REVEAL, name, fighter.side, self.hidden.sheet_for_players(fighter), fighter.dice)
            self.consequences.filter(joined, self.seen)
            yield from self._shown([joined, Revealed(REVEAL, name)])
        if present:
            yield from self._shown(self._turns.with_newcomers(names))

    def _public(self, true: Event) -> Iterator[Event]:
        """What the players get for one event of a public action."""
        if (event := self.consequences.filter(true, self.seen)) is None:
            return
        if type(event) is Joined:
            self.hidden.remove(event.who)
        if type(event) is Continued:
            event = replace(event, earlier="", receipt="")
        if isinstance(event, Dice):
            event = replace(event, draw=0, rerun="")  # draws count secret rolls too
        if self._any_secret and self._turns.handles(event):
            yield from self._shown(self._turns.for_players(event))
        elif not self._holds_back(event, public=True):
            if allowed := self._without_hidden(event) if self.hidden else event:
                yield from self._shown([allowed])
            else:
                self.consequences.hide(true)

    def _without_hidden(self, event: Event) -> Event | None:
        if isinstance(event, Dice | Totalled):
            return self.hidden.roll_for_players(event)
        declaration = declarations(self._board)[type(event)]
        if declaration.hidden and isinstance(event, Fact):
            return declaration.hidden(event, self.hidden)
        return None if any(name in self.hidden for name in declaration.names(event)) else event

    def _shown(self, events: Iterable[Event]) -> Iterator[Event]:
        """Fold events into the players' state. One that rests on a secret may not fit it, and is left out."""
        for wanted in events:
            for event in (*self._gear.needed_by(wanted), wanted) if isinstance(wanted, Fact) else (wanted,):
                try:
                    if self._tells(event):
                        yield event
                except Damaged:
                    continue

    def _tells(self, event: Event) -> bool:
        """False for a fact about the fight that only tidies up after a secret."""
        if not self._any_secret:
            self._board.apply(self.seen, (event,))
            return True
        tidies = self._moves_time(event) and not self._turns.handles(event)
        before = self._board.freeze(self.seen) if tidies else None
        return bool(told(self._board, self.seen, (event,))) or not tidies or self._board.freeze(self.seen) != before


def _added(line: Line, before: Declared, typed: Line | None = None) -> Declared:
    """The declaration of an action that only the players' view has. No rule could judge it."""
    if typed and typed.verb == line.verb:
        return replace(before, origin="carried")
    return Declared(str(line), before.time, before.revision, origin="carried")


def _opening_for_players(opening: Opened) -> Opened:
    line = declared_line(opening).without("seed")
    if opening.origin == "carried":  # its line may name the earlier fight's receipt
        line = Line("rules", (opening.ruleset,))
    return replace(opening, line=str(line), seed="", seal="", generator="", messages=())
