"""The table that keeps every die, total and fact of an action as an event, for the log."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache, partial
from sys import maxsize
from typing import TYPE_CHECKING, TypeVar, cast

from msgspec import Struct

from fightlog.events.core import Event, Opened, Term, Totalled
from fightlog.events.errors import without_advice
from fightlog.events.facts.common import TurnOrder, Waived
from fightlog.events.notation import Option
from fightlog.projections.order_changes import in_short
from fightlog.projections.state import F, FightState, S
from fightlog.referee.judging.dice_source import DiceSource
from fightlog.referee.judging.rankings import CHANGES_OF_SHEETS, CROWD, AnyRanks, Rank, Ranking, Rankings
from fightlog.referee.judging.roll_dice import RollDice, Wanted
from fightlog.rules.kit.rulebook import Rulebook
from fightlog.rules.kit.rulebook_table import RulebookTable, remembering_look_up
from fightlog.rules.kit.table import R, Ranks, Table
from fightlog.rules.kit.terms import terms_of

if TYPE_CHECKING:
    from fightlog.events.expression import Expression, Outcome

T = TypeVar("T")

_FEW_DICE = 20  # the outcomes of more are not remembered, so that they take little memory


class Choice(Struct, frozen=True):
    """A choice that the rules leave to fighter `by`. `name` is the option of the line that holds the answer."""

    name: str
    by: str
    options: tuple[str, ...]
    usual: str
    title: str = ""  # what the question calls it, if not by its name


# Gives one of the options, or None to leave the line as it is, so that the usual one holds.
Choose = Callable[[Choice], str | None]
# Sees each event before it takes effect, and may stop the action by raising.
Watch = Callable[[Event], None]


class RecordingTable(RulebookTable[FightState]):
    """Plays one action at a time, and keeps what it needs to write that action down.

    `events` are the action's events so far, and `chosen` the answers to its choices. `waived` says that a ruling has
    let it past a refusal.
    """

    def __init__(self, book: Rulebook[FightState], opening: Opened, state: FightState) -> None:
        super().__init__(book, opening, state)
        self.look_up = remembering_look_up(self.house)
        self.rankings: Rankings | None = None  # of a crowd; whoever changes the state other than by `emit` drops them

    def begin(
        self,
        source: DiceSource,
        waiving: bool,
        watch: Watch | None,
        choose: Choose | None = None,
        most_events: int = maxsize,
    ) -> None:
        """Clear the table for the next action. With `waiving`, a refusal is only noted.

        Rules that give more than `most_events` are stopped by an OverflowError.
        """
        self.events = []
        self.chosen: list[Option] = []
        self.waived = self.always_generate = False
        self._source = source
        self._waiving = waiving
        self._write: Watch = partial(_write_watched, watch, self.events) if watch else self.events.append
        self._choose = choose
        self._most_events = most_events
        self._uses: dict[str, int] = {}  # how many rolls have had each name
        self._untotalled: dict[str, str] = {}  # by its plain name, the numbered name of a roll that awaits its total
        self._last_ranked: tuple[object, int, Sequence[Rank]] = (None, 0, ())  # by what, and after how many events

    @property
    def touched(self) -> bool:
        """Whether the action has changed the state."""
        return any(type(event) in self._handlers for event in self.events)

    def emit(self, fact: Event) -> None:
        self._write(fact)
        if len(self.events) > self._most_events:
            raise OverflowError("too many events")
        if handler := self._handlers.get(type(fact)):
            if self.rankings and self.rankings.are_of(self.state) and type(fact) not in CHANGES_OF_SHEETS:
                self.rankings.fold(handler, self.state, fact)
            else:
                self.rankings = None
                handler(self.state, fact)

    def ranked(self, ranks: Ranks[S, F, R], also: Sequence[str] = ()) -> Sequence[R]:
        if len(self.state.fighters) > CROWD:
            return cast("list[R]", self._ranking(cast(AnyRanks, ranks), also).ranks)
        self.rankings = None
        ranking: Sequence[R] = Table.ranked(self, ranks)  # type: ignore[arg-type]
        self._last_ranked = ranks, len(self.events), ranking
        return ranking

    def give_turn(self, rule: str, up: str | None, ranks: Ranks[S, F, R] | None) -> None:
        """A crowd's order is recorded as its changes. Logs of revision 1 have it whole, and must pass the audit."""
        state, short = self.state, False
        if ranks and len(state.fighters) > CROWD:
            crowd = self._ranking(cast(AnyRanks, ranks), None)
            order, ties = crowd.names(), crowd.ties(self._deciding_key)
            short = len(state.order) > CROWD and self.opening.revision > 1
        else:
            last_ranks, events, ranking = self._last_ranked
            if ranks is not last_ranks or events != len(self.events):
                ranking = self.ranked(ranks) if ranks else ()
            order = tuple([rank[-1].name for rank in ranking])  # type: ignore[attr-defined]
            ties = tuple(map(self._deciding_key, ranking, ranking[1:]))
        if up != state.next or order != state.order or ties != state.ties:
            fact = TurnOrder(rule, up, order, ties)
            self.emit(in_short(state, fact) if short else fact)

    def _deciding_key(self, ahead: Rank, behind: Rank) -> str:
        """The name of the first key in which two ranks differ."""
        for index, name in enumerate(self.board.tie_breaks):
            if ahead[index] != behind[index]:
                return name
        return ""

    def _ranking(self, ranks: AnyRanks, also: Sequence[str] | None) -> Ranking:
        if not (self.rankings and self.rankings.are_of(self.state)):
            self.rankings = Rankings(self)
        return self.rankings.of(ranks, also)

    def refuse(self, rule: str, reason: str) -> None:
        if not self._waiving:
            super().refuse(rule, reason)
        waived = Waived(rule, without_advice(reason))
        self.waived = True
        if waived not in self.events:
            self.emit(waived)

    def choose(
        self, name: str, by: str, options: Callable[[], Iterable[str]], usual: str, title: Callable[[], str] = str
    ) -> str:
        if not self._choose or (answer := self._choose(Choice(name, by, tuple(options()), usual, title()))) is None:
            return usual
        self.decide(name, answer)
        return answer

    def decide(self, name: str, answer: str) -> None:
        self.chosen.append(Option(name, answer))

    def total(
        self, name: str, by: str, terms: Sequence[Term], against: Sequence[Term] = (), formula: str = "", adds: int = 0
    ) -> int:
        total = super().total(name, by, terms)
        if name not in self._untotalled:  # a total without dice
            self._opened(name)
        name = self._untotalled.pop(name)
        self._write(Totalled(name, by, total, tuple(terms), tuple(against), f"{formula}{adds:+}" if adds else formula))
        return total

    def total_of(
        self, name: str, by: str, rule: str, outcome: "Outcome", against: Sequence[Term], formula: str
    ) -> None:
        self.total(name, by, terms_of(outcome, rule), against, formula)

    def roll(
        self, name: str, by: str, rule: str, terms: Sequence[Term], sides: int = 6, against: Sequence[Term] = ()
    ) -> int:
        total = thrown = Table.roll(self, name, by, rule, terms, sides)
        for term in terms:
            thrown -= term.value
        name = self._untotalled.pop(name)
        self._write(Totalled(name, by, total, (*terms, Term("dice", rule, thrown)), tuple(against)))
        return total

    def dice(self, name: str, by: str, count: int, sides: int, adds: int = 0) -> int:
        name = self._opened(name)
        if rolled := self._source.take_whole(name, by, count, sides):
            self._write(rolled)
            return sum(rolled.faces or ())
        wanted = Wanted(name, by, f"{count}d{sides}", ((count, sides),) if count else None, adds)
        return self._roll(wanted, count > 0, lambda roll: roll.sum_of(count, sides))

    def open_die(self, name: str, by: str, sides: int, adds: int = 0) -> int:
        wanted = Wanted(self._opened(name), by, f"1d{sides}", adds=adds, again_on=sides)
        return self._roll(wanted, True, lambda roll: roll.draw(1, sides, "open")[0])

    def successes(self, name: str, by: str, count: int, sides: int, target: int) -> int:
        wanted = Wanted(self._opened(name), by, f"{count}d{sides} against {target}", again_on=sides)
        faces = self._roll(wanted, count > 0, lambda roll: roll.draw(count, sides, "open"))
        return sum(face >= target for face in faces)

    def expression(self, name: str, by: str, expression: "Expression", adds: int = 0) -> "Outcome":
        def thrown(roll: RollDice) -> "Outcome":
            bare = roll.bare_sum()
            return expression.roll(roll.draw) if bare is None else expression.from_sum(bare)

        name, plain = self._opened(name), expression.plain or ()
        if len(plain) == 1 and plain[0][0] <= _FEW_DICE and (rolled := self._source.take_whole(name, by, *plain[0])):
            outcome = _outcome_of(expression, rolled.faces)
            self._write(rolled)
            return outcome
        return self._roll(Wanted(name, by, expression.text, expression.plain, adds), expression.has_dice, thrown)

    def _roll(self, wanted: Wanted, has_dice: bool, use: Callable[[RollDice], T]) -> T:
        roller = self.state.fighters.get(wanted.by)
        manual = ((roller and roller.dice) or self.opening.dice) == "manual"
        result, dice = self._source.roll(wanted, manual and has_dice and not self.always_generate, use)
        for event in dice:
            self._write(event)
        return result

    def _opened(self, name: str) -> str:
        """Begin a roll, and give the name that its dice and its total will have: `skill`, and then `skill.2`."""
        uses = self._uses[name] = self._uses.get(name, 0) + 1
        numbered = self._untotalled[name] = name if uses == 1 else f"{name}.{uses}"
        return numbered


@lru_cache(maxsize=2048)
def _outcome_of(expression: "Expression", faces: tuple[int, ...]) -> "Outcome":
    """What an expression with one term of plain dice comes to, when they show these faces."""
    return expression.roll(lambda count, sides, kind: faces)


def _write_watched(watch: Watch, events: list[Event], event: Event) -> None:
    watch(event)
    events.append(event)
