"""A table together with its rulebook, which is what the referee needs to play a line."""

from functools import lru_cache
from typing import cast

from fightlog.events.core import Opened
from fightlog.projections.state import S
from fightlog.rules.kit.rulebook import Rulebook
from fightlog.rules.kit.settings import House, house_of
from fightlog.rules.kit.table import LookUp, Table
from fightlog.rules.kit.verbs import Call

_MOST_REMEMBERED = 16_384


def remembering_look_up(house: House) -> LookUp:
    """`Table.look_up` with a memory, for tables on which every value is known."""
    return cast(LookUp, lru_cache(maxsize=_MOST_REMEMBERED)(lambda work, *values: work(house, *values)))


class RulebookTable(Table[S]):
    """The base of the tables that record, simulate and count outcomes. Rule code sees only its `Table` part."""

    def __init__(self, book: Rulebook[S], opening: Opened, state: S) -> None:
        super().__init__(book.board, house_of(book.settings.values(), opening.settings), opening, state)
        self.book = book

    def perform(self, call: Call, settled: bool = True) -> None:
        """Run a line's verb, and then, if it is to be `settled`, whatever the rulebook settles after every action."""
        arguments: list[object] = [self]
        for name in call.fighters:
            arguments.append(self.state.fighters[name])
        arguments += call.arguments
        call.verb.run(*arguments, **call.options)
        if settled:
            self.book.settle(self, call)
