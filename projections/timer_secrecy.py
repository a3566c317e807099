"""Counting the turns of timed effects for the players, who know only some effects and number the fighters anew."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Hashable, Iterator, Mapping
from typing import Generic, TypeVar

from msgspec.structs import replace

from fightlog.events.core import Event
from fightlog.events.facts.common import FighterFact, Joined
from fightlog.events.facts.turns import Edge, TurnCounted
from fightlog.projections.secrecy import Consequences
from fightlog.projections.timers import Timed
from fightlog.projections.turn_order import Order, Ordered, Place

S = TypeVar("S", bound=Order)
F = TypeVar("F", bound=Ordered)
E = TypeVar("E", bound=Timed)
K = TypeVar("K", bound=Hashable)  # what tells a fighter's effects apart


class SecretTimers(Consequences[S], ABC, Generic[S, K]):
    """The players have timers of their own, which are counted when the true ones are.

    A secret can put an effect out of step with the true one. It then gets a fact of its own, until the two agree.
    """

    def __init__(self) -> None:
        self._numbers: dict[int, int] = {}  # the players' number for each true one
        self._missed: Counter[tuple[int, Edge]] = Counter()  # how often each true timer was counted in secret
        # By bearer: the effects that may be out of step, or None for all of his.
        self._in_doubt: dict[str, list[K] | None] = {}

    @abstractmethod
    def effects_on(self, state: S, bearer: str) -> Mapping[K, Timed]:
        """His effects, each under a key that is the same in the true state and in the players'."""

    @abstractmethod
    def turns_fact(self, rule: str, bearer: str, key: K, turns: int) -> Event:
        """The fact which says that one effect has so many turns left."""

    def hide(self, event: Event) -> None:
        if type(event) is TurnCounted:
            self._missed[event.number, event.edge] += 1
        elif isinstance(event, FighterFact):
            self._in_doubt[event.who] = None

    def in_place_of(self, event: Event, real: S, seen: S) -> Iterator[Event]:
        if type(event) is Joined:
            self._numbers[real.fighters[event.who].number] = seen.joined + 1
        return self._count(event, real, seen) if type(event) is TurnCounted else iter((event,))

    def renumbered(self, fighter: F, real: S, seen: S) -> F:
        """A fighter who is revealed, in the players' count of fighters and turns. The true one includes the hidden."""
        number = self._numbers[fighter.number] = seen.joined + 1
        self._in_doubt[fighter.name] = None
        place, put_off = fighter.placed, fighter.put_off
        if place and (beside := self._numbers.get(place.joined)):
            place = replace(place, number=number, joined=beside)
        elif place:  # it is a copy of a hidden fighter's
            place = Place(number, place.init, fighter.side, fighter.init_bonus, number)
        if put_off:
            resumed_in = seen.turns_begun if put_off.resumed_in == real.turns_begun else 0
            put_off = replace(put_off, parts=(seen.turns_begun,), resumed_in=resumed_in)
        return replace(fighter, number=number, placed=place, put_off=put_off)

    def restarted(self, effect: E, real: S, seen: S, *, hidden_timer: bool) -> E:
        """His effect as it goes onto the players' timers. One that counts a hidden fighter's turns has no end there."""
        until, turns = (None, 1) if hidden_timer else (effect.until, real.timers.turns_left(effect))
        this_turn = seen.turns_begun + (real.next not in seen.fighters)  # a hidden one's has yet to begin for them
        return replace(  # type: ignore[type-var]
            effect,
            until=until,
            turns=turns,
            timer_number=self._numbers.get(effect.timer_number, 0),
            ends_at=0,
            given_in=this_turn if effect.given_in in real.turn_parts else 0,
        )

    def _count(self, fact: TurnCounted, real: S, seen: S) -> Iterator[Event]:
        number = self._numbers.get(fact.number)  # a hidden fighter has none
        doubtful = list(self._doubtful(fact, number, real, seen))
        for _ in range(1 + self._missed.pop((fact.number, fact.edge), 0)):
            if number and seen.timers.is_awaited(number, fact.edge):
                yield TurnCounted(fact.rule, number, fact.edge)
        for bearer, key, effect, turns in doubtful:
            if seen.timers.turns_left(effect) != turns:
                yield self.turns_fact(fact.rule, bearer, key, turns)

    def _doubtful(self, fact: TurnCounted, number: int | None, real: S, seen: S) -> Iterator[tuple[str, K, Timed, int]]:
        """Each of the players' effects that may be out of step, with the turns that it must have after this count.

        Those that will then be in step are in doubt no longer.
        """
        in_doubt, self._in_doubt = self._in_doubt, {}
        for bearer, keys in in_doubt.items():
            known, true = (self.effects_on(state, bearer) if bearer in state.fighters else {} for state in (seen, real))
            apart = []
            for key in known if keys is None else keys:
                if (effect := known.get(key)) and effect.until:
                    counted = key in true and real.timers.was_counted(true[key], fact.number, fact.edge)
                    turns = real.timers.turns_left(true[key]) if counted else seen.timers.turns_left(effect)
                    yield bearer, key, effect, turns
                    if not (counted and effect.ends_at and (effect.timer_number, effect.until) == (number, fact.edge)):
                        apart.append(key)
            if apart:
                self._in_doubt[bearer] = apart
