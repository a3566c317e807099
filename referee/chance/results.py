"""The results of one line: whom it hits, the harm that it does, and whose status it changes."""

from collections import Counter
from collections.abc import Callable, Iterable
from typing import TypeVar

from msgspec import Struct, field

from fightlog.events.core import Event
from fightlog.events.facts.common import AttackResolved, Harm, StatusChanged
from fightlog.referee.chance.simulated_table import SimulatedTable
from fightlog.referee.chance.trial import TrialTable
from fightlog.rules.kit.verbs import Call

T = TypeVar("T")
_MOST_DICE = 2_000_000


class Results(Struct):
    """What a line did. `harm` is keyed by who suffers it, who did it, and its unit."""

    attacks: list[AttackResolved] = field(default_factory=list)
    harm: Counter[tuple[str, str | None, str]] = field(default_factory=Counter)
    statuses: dict[str, str] = field(default_factory=dict)

    def see(self, fact: Event) -> None:
        if isinstance(fact, AttackResolved):
            self.attacks.append(fact)
        elif isinstance(fact, Harm):
            self.harm[fact.who, fact.by, fact.unit] += int(fact.amount)
        elif isinstance(fact, StatusChanged):
            self.statuses[fact.who] = fact.status


class Observer:
    """Plays lines at a table and notes their `results`, but not what merely follows them, such as a round's bleeding.

    `on_attack` is called as soon as an attack has hit or missed.
    """

    def __init__(self, table: TrialTable) -> None:
        self.table = table
        self.results = Results()
        self.on_attack: Callable[[AttackResolved], None] | None = None
        self._looking = False
        for kind in result_kinds():
            table.watch(kind, self._see)

    def play(self, call: Call) -> None:
        self._looking = True
        try:
            self.table.perform(call, settled=False)
        finally:
            self._looking = False
        self.table.book.settle(self.table, call)

    def _see(self, fact: Event) -> None:
        if self._looking:
            self.results.see(fact)
            if self.on_attack and isinstance(fact, AttackResolved):
                self.on_attack(fact)


def sampled(table: SimulatedTable, play: Callable[[], T], seed: str, runs: int) -> list[T]:
    """What `play` gives in so many runs, or in fewer if it rolls dice by the thousand."""
    results, dice = [], 0
    for run in range(runs):
        table.begin(seed, run)
        results.append(play())
        if (dice := dice + table.source.surplus) > _MOST_DICE:
            break
    return results


def result_kinds() -> list[type[Event]]:
    """The kinds of fact that count as a line's results."""
    return [AttackResolved, StatusChanged, *_kinds_of(Harm)]


def _kinds_of(base: type[Event]) -> Iterable[type[Event]]:
    for kind in base.__subclasses__():
        yield kind
        yield from _kinds_of(kind)
