"""Counting a turn for the effects that last until its start or end."""

from collections.abc import Callable, Container, Iterable
from typing import TypeVar

from fightlog.events.facts.turns import Edge, TurnCounted
from fightlog.projections.timers import Timed
from fightlog.projections.turn_order import OrderedFight
from fightlog.rules.kit.initiative import T
from fightlog.rules.kit.table import Table

E = TypeVar("E", bound=Timed)


def count_turn(
    table: Table[OrderedFight[T]],
    rule: str,
    edge: Edge,
    number: int,
    spared: Container[int],
    effects_of: Callable[[T], Iterable[E]],
    *,
    one_by_one: bool = False,
) -> list[tuple[T, E, int]]:
    """Count the start or end of a fighter's turn. Effects that were given in the `spared` turns do not count it.

    Gives each effect that needs a fact of its own, between its bearer and the turns that it has left: those that run
    out, with 0, and those that are new. With `one_by_one` that is every effect that counts the turn.
    """
    state, timers = table.state, table.state.timers
    if not timers.is_awaited(number, edge):
        return []
    bearers = [state.fighters[name] for name in timers.due_next(number, edge) if name in state.fighters]
    due = [
        (bearer, effect, timers.turns_left(effect) - (effect.given_in not in spared))
        for bearer in sorted(bearers, key=lambda one: one.number)
        for effect in effects_of(bearer)
        if effect.timer_number == number
        and effect.until == edge
        and (effect.given_in not in spared if one_by_one else not timers.is_running(effect, number, edge))
    ]
    if not one_by_one:
        table.emit(TurnCounted(rule, number, edge))
    return due
