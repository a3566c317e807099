"""For games whose rules let anyone act at any time: when a player at the web table needs the game master's yes."""

from collections.abc import Iterator, Sequence

from fightlog.events.core import Event
from fightlog.projections.state import S
from fightlog.rules.kit.table import Table
from fightlog.rules.kit.verbs import Call


def out_of_turn(table: Table[S], call: Call, events: Sequence[Event]) -> Iterator[str]:
    if call.verb.acts and table.opening.turns == "strict" and table.state.next != call.fighters[0]:
        yield f"It is not {call.fighters[0]}'s turn."
