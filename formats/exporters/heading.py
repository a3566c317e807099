"""What stands at the top of an export: the title, who fought, and for how long."""

from fightlog.events.core import Action, Opened
from fightlog.events.facts.common import REVEAL, Joined, RoundBegan
from fightlog.projections.outcome import who_fought
from fightlog.projections.wording import counted


class Heading:
    """Gathered while the actions go by. `sides` holds the names of those who joined, under the side they joined for.

    It leaves out whoever is revealed in a players' view, since the heading is read before he appears.
    """

    def __init__(self) -> None:
        self.title = "A fight"
        self.sides: dict[str, dict[str, None]] = {}
        self.imported = False
        self._rules = ""
        self._rounds = self._actions = 0

    def note(self, action: Action) -> None:
        self._actions = action.number
        if isinstance(opening := action.declared, Opened):
            self.title = opening.title or self.title
            self._rules = f"{opening.ruleset.capitalize()} rules"
        self.imported |= action.declared.origin == "imported"
        for event in action.events:
            if type(event) is Joined and event.rule != REVEAL:
                self.sides.setdefault(event.side, {})[event.who] = None
            elif type(event) is RoundBegan:
                self._rounds += 1

    @property
    def extent(self) -> str:
        """The ruleset and the length: `NAME rules · 3 rounds · 19 actions`."""
        rounds = [counted(self._rounds, "round")] if self._rounds else []
        return " · ".join(["Imported" if self.imported else self._rules, *rounds, counted(self._actions, "action")])

    @property
    def match(self) -> str:
        """`Gunnar and Pit against Orc`"""
        return who_fought(self.sides.values())
