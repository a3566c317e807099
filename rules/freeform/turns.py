"""What happens as freeform turns pass: effects run down, and some of them hurt."""

from collections.abc import Container

from fightlog.events.facts.turns import Edge
from fightlog.projections.freeform.state import Combatant, Encounter
from fightlog.rules.freeform.book import BOOK
from fightlog.rules.freeform.effects import bleed, count_down
from fightlog.rules.kit.initiative import TurnRules
from fightlog.rules.kit.table import Table
from fightlog.rules.kit.turns import add_turns


class _Turns(TurnRules[Combatant]):
    table: Table[Encounter]

    def count_down(self, edge: Edge, number: int, spared: Container[int] = ()) -> None:
        count_down(self.table, edge, number, spared)

    def start(self, fighter: Combatant) -> None:
        bleed(self.table, fighter)


add_turns(BOOK, _Turns, more_rolls=lambda state: state.bleedings.values())
