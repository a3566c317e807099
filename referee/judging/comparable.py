"""An action's events in a form that does not depend on the release that recorded them, or on who is looking."""

from collections.abc import Iterator

from fightlog.events.core import Action, Event
from fightlog.events.facts.common import Fact, OrderChanged, TurnOrder
from fightlog.referee.judging.rankings import CROWD


def comparable_events(action: Action) -> Iterator[Event]:
    """Without the counting of effects' turns, and with only who is next of a crowd's order.

    Both follow from the other facts, and are recorded either in full or as changes.
    """
    is_played = action.declared.origin == "played"
    for event in action.events:
        if type(event) is OrderChanged or (type(event) is TurnOrder and is_played and len(event.order) > CROWD):
            yield TurnOrder(event.rule, event.next, ())
        elif not (isinstance(event, Fact) and event.only_counts_turns):
            yield event
