"""The state of a game in which initiative gives an order that lasts from round to round."""

from collections.abc import Iterator
from typing import TypeVar, cast

from msgspec import Struct, field
from msgspec.structs import replace

from fightlog.events.facts import turns as facts
from fightlog.events.facts.common import CARRY, Joined, Left, Restated
from fightlog.projections.board import Fields, Fold
from fightlog.projections.state import Fighter, S, State
from fightlog.projections.timers import Timed, Timers

TIE_BREAKS = ("initiative", "side", "bonus", "joined", "placed")


class Place(Struct, frozen=True, gc=False):
    """A place in the order, with all that may break a tie for it. `number` is that of the fighter whose place it is.

    One who is placed beside another copies the other's place and adds a step: below 0 for before, above 0 for after.
    """

    number: int
    init: int | float | None
    side: str
    bonus: int
    joined: int
    steps: tuple[float, ...] = ()


class PutOff(Struct, gc=False):
    """An unfinished turn, which may still be taken in `round`. `parts` are the `turns_begun` of its parts so far."""

    round: int
    parts: tuple[int, ...]
    waits: bool
    resumed_in: int = 0  # the fight's `turns_begun` when he resumed


class Ordered(Fighter, kw_only=True):
    """A fighter who can have a place in the order."""

    number: int = 0  # 1 for the first to join
    init: int | float | None = None
    init_bonus: int = 0
    group: str | None = None  # the same for all who share one initiative
    placed: Place | None = None  # by hand, or by resuming
    put_off: PutOff | None = None
    turn_round: int = 0  # the last round in which his turn began

    @property
    def delaying(self) -> bool:
        return bool(self.put_off and self.put_off.waits and self.status != "dead")


O_co = TypeVar("O_co", bound=Ordered, covariant=True)


class OrderedFight(State[O_co], kw_only=True):
    joined: int = 0
    turn: Place | None = None  # of the turn in progress, which outlasts a fighter who leaves in it
    turns_begun: int = 0
    turn_parts: tuple[int, ...] = ()  # the `turns_begun` of the turn in progress, and of its parts that were put off
    placings: int = 0
    vacated: list[Place] = field(default_factory=list)  # by those who have left, while effects count their turns
    firsts: dict[str, str] = field(default_factory=dict)  # of each group, to save `first_of` a search
    timers: Timers = field(default_factory=Timers)

    def effects(self) -> Iterator[tuple[O_co, Timed]]:
        """Every effect, with its bearer."""
        return iter(())

    def place_of(self, fighter: Ordered) -> Place:
        """His place in the order. A group's members break ties as its first does, which keeps them together."""
        if fighter.placed:
            return fighter.placed
        first = self.first_of(fighter.group) if fighter.group else fighter
        return Place(fighter.number, fighter.init, first.side, first.init_bonus, fighter.number)

    def first_of(self, group: str) -> Ordered:
        """The member of a group who joined first."""
        first = self.fighters.get(self.firsts.get(group, ""))
        if first and first.group == group:
            return first
        return next(one for one in self.fighters.values() if one.group == group)


Order = OrderedFight[Ordered]  # any such game's state

_FOLD: Fold[Order] = Fold()


def fight_fields(state: Order) -> Fields:
    return {"order": list(state.order)}


def turn_fold() -> Fold[S]:
    """The fold of the facts in `events.facts.turns`, for a board whose state is an `OrderedFight`."""
    return cast(Fold[S], _FOLD)


@_FOLD.on(Joined)
def _joined(state: Order, fact: Joined) -> None:
    fighter = state.fighters[fact.who]
    fighter.number = state.joined = state.joined + 1
    if fighter.group:
        state.firsts[fighter.group] = state.first_of(fighter.group).name


@_FOLD.on(Restated)
def _restated(state: Order, fact: Restated) -> None:
    if fact.rule == CARRY:  # he is the one who joined last
        state.fighters[fact.who].number = state.joined


@_FOLD.on(Left)
def _left(state: Order, fact: Left) -> None:
    if state.next == fact.who:
        state.next = None
    for group in [group for group, first in state.firsts.items() if first == fact.who]:
        del state.firsts[group]
        if members := [one.name for one in state.fighters.values() if one.group == group]:
            state.firsts[group] = members[0]


@_FOLD.on(facts.PlaceVacated)
def _vacated(state: Order, fact: facts.PlaceVacated) -> None:
    awaited = {effect.timer_number for _, effect in state.effects()}
    state.vacated = [place for place in state.vacated if place.number in awaited]
    state.vacated.append(state.place_of(state.fighters[fact.who]))


@_FOLD.on(facts.InitiativeRolled)
def _initiative(state: Order, fact: facts.InitiativeRolled) -> None:
    fighter = state.fighters[fact.who]
    fighter.init, fighter.placed = fact.init, None


@_FOLD.on(facts.Placed)
def _placed(state: Order, fact: facts.Placed) -> None:
    _put_beside(state, fact, state.place_of(state.fighters[fact.target]), fact.after)


@_FOLD.on(facts.Resumed)
def _resumed(state: Order, fact: facts.Resumed) -> None:
    fighter = state.fighters[fact.who]
    if fighter.put_off:
        fighter.put_off = PutOff(state.round, fighter.put_off.parts, False, state.turns_begun)
    if place := state.place_of(state.fighters[fact.target]) if fact.queued and fact.target else state.turn:
        _put_beside(state, fact, place, after=True)


def _put_beside(state: Order, fact: facts.Placed | facts.Resumed, place: Place, after: bool) -> None:
    """Put him next to a place. Each step is smaller than all before it, so the one placed last is nearest."""
    state.placings += 1
    fighter, step = state.fighters[fact.who], (1 if after else -1) / state.placings
    fighter.init = fact.init
    fighter.placed = replace(place, number=fighter.number, init=fact.init, steps=(*place.steps, step))


@_FOLD.on(facts.TurnPutOff)
def _put_off(state: Order, fact: facts.TurnPutOff) -> None:
    state.fighters[fact.who].put_off = PutOff(state.round, state.turn_parts, fact.waits)


@_FOLD.on(facts.DelayLapsed)
def _lapsed(state: Order, fact: facts.DelayLapsed) -> None:
    state.fighters[fact.who].put_off = None


@_FOLD.on(facts.TurnBegan)
def _began(state: Order, fact: facts.TurnBegan) -> None:
    fighter = state.fighters[fact.who]
    state.turn = state.place_of(fighter)
    state.next = fact.who
    state.turns_begun += 1
    state.turn_parts = (*(fighter.put_off.parts if fighter.put_off else ()), state.turns_begun)
    fighter.put_off, fighter.turn_round = None, state.round


@_FOLD.on(facts.TurnCounted)
def _counted(state: Order, fact: facts.TurnCounted) -> None:
    state.timers.count(fact.number, fact.edge)
    if len(state.timers.of) > 4 * (len(state.fighters) + len(state.vacated)):  # then most are of those who have left
        places = {one.number for one in state.fighters.values()} | {one.number for one in state.vacated}
        # The players' state lacks the place that a masked fighter has vacated.
        state.timers.keep(places | {effect.timer_number for _, effect in state.effects()})


@_FOLD.on(facts.TurnEnded)
def _ended(state: Order, fact: facts.TurnEnded) -> None:
    state.turn = state.next = None
