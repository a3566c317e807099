"""A long turn order, recorded as what has changed in it, so that a log does not repeat every name at every action."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import compress, count
from operator import ne

from fightlog.events.facts.common import OrderChanged, TurnOrder
from fightlog.projections.state import FightState

_MOST_MOVES = 16


def whole_order(state: FightState, fact: OrderChanged) -> TurnOrder:
    """The fact that says the same in full. `state` is the one just before it."""
    order, ties = _lists(state)
    for move in fact.moves:
        _move(order, ties, *move)
    for place, tie in fact.ties:
        ties[place] = tie
    return TurnOrder(fact.rule, fact.next, tuple(order), tuple(ties[:-1]))


def in_short(state: FightState, fact: TurnOrder) -> OrderChanged | TurnOrder:
    """The fact as changes to the state's order, unless there are many."""
    (order, ties), wanted = _lists(state), list(fact.order)
    moves: list[tuple[str, int | None]] = []
    while order != wanted:
        if len(moves) == _MOST_MOVES:
            return fact
        moves.append(_next_move(order, wanted))
        _move(order, ties, *moves[-1])
    changed = tuple((place, fact.ties[place]) for place in _differing(ties, fact.ties))
    return OrderChanged(fact.rule, fact.next, tuple(moves), changed)


def _lists(state: FightState) -> tuple[list[str], list[str]]:
    """The order, and a tie behind each fighter, the last one included."""
    return list(state.order), [*state.ties, *[""] * (len(state.order) - len(state.ties))]


def _next_move(order: list[str], wanted: list[str]) -> tuple[str, int | None]:
    """Mend the first place that differs, by moving whichever of its two fighters is further from where he belongs."""
    at = next(_differing(order, wanted), min(len(order), len(wanted)))
    if at < len(order) and order[at] not in wanted:
        return order[at], None
    if wanted[at] in order and (later := wanted.index(order[at])) > order.index(wanted[at]):
        return order[at], later
    return wanted[at], at


def _move(order: list[str], ties: list[str], name: str, place: int | None) -> None:
    with suppress(ValueError):  # he is new
        at = order.index(name)
        del order[at], ties[at]
    if place is not None:
        order.insert(place, name)
        ties.insert(place, "")


def _differing(one: Iterable[str], other: Iterable[str]) -> Iterator[int]:
    return compress(count(), map(ne, one, other))
