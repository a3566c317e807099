"""Counting the turns of timed effects for the players, who know only some effects and number the fighters anew."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Hashable, Iterator, Mapping
from typing import Generic, TypeVar

from fightlog.events.core import Event
from fightlog.events.facts.common import FighterFact, Joined
from fightlog.events.facts.turns import Edge, TurnCounted
from fightlog.projections.secrecy import Consequences
from fightlog.projections.timers import Timed
from fightlog.projections.turn_order import Order

S = TypeVar("S", bound=Order)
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

    def restarted(self, name: str, real: S, seen: S) -> dict[K, dict[str, int]]:
        """A fighter is revealed. Gives the values with which each of his effects goes onto the players' timers."""
        self._numbers[real.fighters[name].number] = seen.joined + 1
        self._in_doubt[name] = None
        return {
            key: {
                "timer_number": self._numbers.get(effect.timer_number, 0),
                "turns": real.timers.turns_left(effect),
                "ends_at": 0,
            }
            for key, effect in self.effects_on(real, name).items()
        }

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
