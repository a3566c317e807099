"""Rounds and turns among the visible. The marker passes over a hidden fighter, or it would give him away."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise

from msgspec.structs import replace

from fightlog.events.core import Event
from fightlog.events.facts.common import REVEAL, Fact, FighterFact, RoundBegan, TurnOrder
from fightlog.projections.board import Board
from fightlog.projections.players.hidden import Hidden
from fightlog.projections.state import FightState

_TAKING_TURNS = ("active", "down")


class Turns:
    """`real` is the true state just after a fact, and `seen` the players' state just before it."""

    def __init__(self, board: Board[FightState], hidden: Hidden, real: FightState, seen: FightState) -> None:
        self._strength = {key: index for index, key in enumerate(board.tie_breaks)}
        self._began, self._ended = board.secrecy.turn_began, board.secrecy.turn_ended
        self._hidden = hidden
        self._real = real
        self._seen = seen
        self._ahead = False  # the players were shown the next turn while a hidden fighter takes his
        self._early: set[str] = set()  # whose turn was so shown, and has yet to begin
        self._rules = defaultdict[type[Event], str](str)  # the rule that each kind of fact last cited

    def handles(self, event: Event) -> bool:
        return type(event) in (TurnOrder, RoundBegan, self._began, self._ended)

    def note(self, event: Event) -> None:
        """Take in any event, public or not."""
        if isinstance(event, Fact) and self.handles(event):
            self._rules[type(event)] = event.rule

    def for_players(self, fact: Event) -> Iterator[Event]:
        if type(fact) is TurnOrder:
            yield from self._order()
        elif self._began and isinstance(fact, self._began):
            if fact.who in self._hidden:
                yield from self._pass_over(fact)
                return
            foreseen, self._ahead = self._ahead and self._seen.next == fact.who, False
            if not foreseen:
                if self._seen.round > self._real.round:  # it was shown early, before he was revealed
                    yield RoundBegan(self._rules[RoundBegan], self._real.round)
                yield self._not_again(fact)
            self._early.discard(fact.who)
        elif not self._ahead or (type(fact) is RoundBegan and fact.round != self._seen.round):
            yield fact

    def with_newcomers(self, names: list[str]) -> Iterator[Event]:
        """The order once these have come into the open. One of them may be in the middle of his turn."""
        real = self._real
        if self._began and real.next and real.next in names:
            if self._ahead and self._seen.round != real.round:
                yield RoundBegan(self._rules[RoundBegan], real.round)
            self._ahead = False
            yield self._began(REVEAL, real.next)  # it goes on, and is no second turn
        yield from self._order()

    def _order(self) -> Iterator[Event]:
        real, seen = self._real, self._seen
        places = [place for place, name in enumerate(real.order) if self._visible(name)]
        order = tuple(real.order[place] for place in places)
        # Two neighbours are parted by the strongest key that parts any pair between them.
        between = (real.ties[ahead:behind] for ahead, behind in pairwise(places)) if real.ties else ()
        ties = tuple(min(keys, key=lambda key: self._strength.get(key, 99), default="") for keys in between)
        up = real.next
        if up is not None and not self._visible(up):
            up = seen.next if self._began else next(self._after(up, ("active",)), None)
        if (up, order, ties) != (seen.next, seen.order, seen.ties):
            yield TurnOrder(self._rules[TurnOrder], up, order, ties)

    def _pass_over(self, fact: FighterFact) -> Iterator[Event]:
        if self._ahead:
            return
        self._ahead = True
        if up := next(self._after(fact.who, _TAKING_TURNS), None):
            yield self._not_again(type(fact)(fact.rule, up))
        elif up := next(self._after(None, _TAKING_TURNS), None):
            yield RoundBegan(self._rules[RoundBegan], self._real.round + 1)
            yield self._not_again(type(fact)(self._rules[RoundBegan], up))
        if up:
            self._early.add(up)

    def _not_again(self, began: FighterFact) -> FighterFact:
        """A turn that was shown early must not be told as his second in the round."""
        return replace(began, rule=REVEAL) if began.who in self._early else began

    def _after(self, name: str | None, statuses: tuple[str, ...]) -> Iterator[str]:
        order = self._real.order
        later = order[order.index(name) + 1 :] if name in order else order
        return (other for other in later if self._visible(other) and self._seen.fighters[other].status in statuses)

    def _visible(self, name: str) -> bool:
        return name in self._seen.fighters and name not in self._hidden
