"""The table: the one object through which rule code reads the fight, rolls dice and emits facts.

Play, audit, edits and simulation run the same rules, each on its own kind of table.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Generic, Protocol, TypeVar, TypeVarTuple, cast

from fightlog.events.core import Event, Opened, Term
from fightlog.events.errors import Refused
from fightlog.projections.board import Board
from fightlog.projections.state import F, Fighter, FightState, S, State
from fightlog.rules.kit.settings import House
from fightlog.rules.kit.targeting import Targeting

if TYPE_CHECKING:
    from fightlog.events.expression import Expression, Outcome

T = TypeVar("T")
Values = TypeVarTuple("Values")
S_co = TypeVar("S_co", bound=FightState, covariant=True)
R = TypeVar("R", bound=tuple[object, ...])

Numbered = Iterable[tuple[int, F]]  # fighters, each after his number in the order of joining


class LookUp(Protocol):
    def __call__(self, work: Callable[[House, *Values], T], *values: *Values) -> T:
        """`work(house, *values)`, which must never be changed: a table may work it out once for equal values."""


class Table(ABC, Generic[S_co]):
    """Rules read `state` and `house`, ask for rolls and emit facts. They refuse before the first roll or fact."""

    def __init__(self, board: Board[S_co], house: House, opening: Opened, state: S_co) -> None:
        self.board = board
        self.house = house
        self.opening = opening
        self.state = state
        self.always_generate = False  # for actions too long to roll by hand
        self.events: list[Event] = []  # the action so far, when recording
        self.targeting = Targeting()  # for tactics; no rule reads it
        self.played_by: Mapping[str, str] | None = None  # each side's tactic, while tactics make the choices
        self.look_up = cast(LookUp, lambda work, *values: work(house, *values))
        self._handlers = board.handlers

    @abstractmethod
    def emit(self, fact: Event) -> None:
        """Apply a fact to the state at once."""

    def refuse(self, rule: str, reason: str) -> None:
        """Refuse the line for a broken precondition. Under a ruling this returns, and the rule must carry on."""
        raise Refused(rule, reason)

    def need_turn(self, rule: str, fighter: Fighter) -> None:
        """Refuse the line unless it is this fighter's turn, or turns are free."""
        up = self.state.next
        if up != fighter.name and self.opening.turns == "strict":
            whose = f"it is {up}'s turn, not {fighter.name}'s" if up else "it is nobody's turn until the next `round`"
            self.refuse(rule, f'{whose}; add ruling="WHY" to allow it')

    def choose(
        self, name: str, by: str, options: Callable[[], Iterable[str]], usual: str, title: Callable[[], str] = str
    ) -> str:
        """What fighter `by` chooses for the verb's option `name`, which the line leaves open.

        `options` lists what he may choose. Where nobody is asked, `usual` holds. An answer is written into the line as
        `name=ANSWER`, and must mean the same there. The question calls the choice by its `title`, if it has one: a
        word, and in brackets any numbers that he may know.
        """
        return usual

    def decide(self, name: str, answer: str) -> None:
        """A tactic has made a choice in the middle of a line. Where lines are kept, it is added as `name=answer`."""
        return

    def enemies(self: "Table[State[F]]", fighter: Fighter, test: Callable[[F], bool] | None = None) -> Sequence[F]:
        """Those of other sides who are active and pass the test, in the order in which they joined.

        The test may read only the one whom it is given. The answer holds until the next fact.
        """
        found = []
        for one in self.state.fighters.values():
            if one.side != fighter.side and one.status == "active" and (not test or test(one)):
                found.append(one)
        return found

    def ranked(self: "Table[S]", ranks: "Ranks[S, F, R]", also: Sequence[str] = ()) -> Sequence[R]:
        """The sorted ranks of all fighters. The answer holds until the next fact.

        `ranks(table, fighters)` gives at most one tuple for each, which holds his number, so that no two are equal.
        In a crowd the table asks again only about those who have changed. So `ranks` must be the same function each
        time, and a rank may follow only from the fighter, from sheets and settings, and from whether he is in `also`.
        """
        ranking = ranks(self, enumerate(self.state.fighters.values()))  # type: ignore[arg-type]
        ranking.sort()
        return ranking

    def give_turn(self: "Table[S]", rule: str, up: str | None, ranks: "Ranks[S, F, R] | None") -> None:
        """Record whose turn it is, and the order. A rank has a key for each of the board's `tie_breaks`, then him."""
        self.state.next = up  # the rest of the order is only ever shown, so only a table that records works it out

    def roll(
        self, name: str, by: str, rule: str, terms: Sequence[Term], sides: int = 6, against: Sequence[Term] = ()
    ) -> int:
        """Roll as many dice as the terms add up to, never fewer than none, and give the final total."""
        count = flat = 0
        for term in terms:
            count += term.dice
            flat += term.value
        return flat + self.dice(name, by, count if count > 0 else 0, sides, flat)

    def throw(self, name: str, by: str, rule: str, terms: list[Term], sides: int = 6) -> int:
        """Like `roll`, but the dice join `terms` and the roll stays open for more terms, until `total`."""
        flat = sum([term.value for term in terms])
        thrown = self.dice(name, by, max(0, sum([term.dice for term in terms])), sides, flat)
        terms.append(Term("dice", rule, thrown))
        return thrown + flat

    def total(
        self, name: str, by: str, terms: Sequence[Term], against: Sequence[Term] = (), formula: str = "", adds: int = 0
    ) -> int:
        """Close a roll: its total is the sum of its terms. It is shown as `formula` and `adds`, as in 1d20+5."""
        total = 0
        for term in terms:
            total += term.value
        return total

    def total_of(
        self, name: str, by: str, rule: str, outcome: "Outcome", against: Sequence[Term], formula: str
    ) -> None:
        """Close the roll of an expression to which nothing is added: its terms are the outcome's parts."""
        return

    def open_die(self, name: str, by: str, sides: int, adds: int = 0) -> int:
        """One die, rolled again and added for as long as it shows its highest face."""
        face = total = self.dice(name, by, 1, sides, adds)
        while face == sides > 1:
            face = self.dice(name, by, 1, sides, adds)
            total += face
        return total

    @abstractmethod
    def dice(self, name: str, by: str, count: int, sides: int, adds: int = 0) -> int:
        """The bare sum of some dice. `adds` only tells whoever rolls them what will be added."""

    @abstractmethod
    def successes(self, name: str, by: str, count: int, sides: int, target: int) -> int:
        """How many dice reach `target`, each rolled again and added for as long as it shows its highest face."""

    @abstractmethod
    def expression(self, name: str, by: str, expression: "Expression", adds: int = 0) -> "Outcome":
        """Roll a dice expression. Close it with `total_of`, or with `total` if more terms join it."""


Ranks = Callable[[Table[S], Numbered[F]], list[R]]  # see `Table.ranked`
