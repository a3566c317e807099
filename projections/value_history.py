"""A value's history: every change to one field, with its cause. For a status, also how he came to go down."""

from collections import Counter
from collections.abc import Iterable, Iterator

from msgspec import UNSET, Struct, UnsetType

from fightlog.events.core import Action, Event
from fightlog.events.errors import BadInput
from fightlog.events.facts.common import CARRY, FighterFact, Harm, Joined, Value
from fightlog.events.text import normalise
from fightlog.projections.board import Board, Fields
from fightlog.projections.diary import each_dated
from fightlog.projections.fields import FIGHT, MISSING, fields_of, fighter_named, find, value_at
from fightlog.projections.state import FightState
from fightlog.projections.story import passage_of, told


class Change(Struct):
    """Only in a campaign does it have a `point`, such as `fight:2/7`."""

    action: int
    round: int
    before: Value
    after: Value
    rule: str
    headline: str = ""
    cause: str = ""
    point: str | UnsetType = UNSET


class StatusStep(Struct):
    """One action's part in a fighter's fall."""

    action: int
    round: int
    headline: str
    dice: list[str]
    outcomes: list[str]
    point: str | UnsetType = UNSET


class Share(Struct):
    """How much of the harm to a fighter was one culprit's doing."""

    by: str | None
    amount: int
    unit: str


class StatusHistory(Struct):
    """How a fighter came to have his status."""

    moments: list[StatusStep]
    harm: list[Share]


class History(Struct):
    """`start` is the value when he joined, or when the fight began. In a campaign, `since` is that fight."""

    name: str
    field: str
    start: Value = None
    value: Value = None
    changes: list[Change] = []
    recap: StatusHistory | None = None
    since: str | UnsetType = UNSET


def history(board: Board[FightState], actions: Iterable[Action], name: str, path: str) -> History:
    builder = HistoryBuilder(board, name, path)
    for action in actions:
        builder.follow(action)
    return builder.finish()


class HistoryBuilder:
    """Follows one field through a log, and through those that go on from it. It began in action `joined_at`."""

    def __init__(self, board: Board[FightState], name: str, path: str) -> None:
        self.board = board
        self.state = board.state()
        self.wanted = normalise(name)
        self.found = History(FIGHT if self.wanted == FIGHT else name, path)
        self.fields: Fields | None = None
        self.moments: list[StatusStep] = []
        self.harm: Counter[tuple[str | None, str]] = Counter()
        self.joined_at = 1
        self._gap = ""  # set while a later fight is still being carried in
        self._carried_in: tuple[int, str | UnsetType] = 0, UNSET
        if self.wanted == FIGHT:
            self.found.start = self.found.value = self._look()

    def go_on(self, gap: str) -> None:
        """The next actions are of a later fight. If that is carried in with another value, `gap` says why."""
        self._end_carrying()
        self.state, self._gap = self.board.state(), gap

    def follow(self, action: Action, point: str | UnsetType = UNSET) -> None:
        if self._gap and action.is_carried and (action.number == 1 or action.declared.line.startswith("carry")):
            self.board.apply(self.state, action.events)
            if self.wanted == FIGHT or any(map(self._is_his, action.events)):
                self._carried_in = action.number, point
            return
        self._end_carrying()
        changed: list[tuple[Event, Change]] = []
        sentences = told(self.board, self.state, self._watching(action, changed))
        fateful = [
            text for event, text in each_dated(sentences) if self._is_his(event) and getattr(event, "fateful", False)
        ]
        if not changed and not fateful:
            return
        passage = passage_of(action, [sentence for _, sentence in sentences], self.state.round)
        causes = {id(event): sentence for event, sentence in each_dated(sentences)}
        for event, change in changed:
            change.round, change.headline, change.cause = passage.round, passage.headline, causes.get(id(event), "")
            change.point = point
        if fateful:
            outcomes = [sentence for sentence in fateful if sentence != passage.headline]
            self.moments.append(
                StatusStep(action.number, passage.round, passage.headline, passage.dice, outcomes, point)
            )

    def finish(self) -> History:
        self._end_carrying()
        if self.fields is None:
            fighter_named(self.state, self.found.name)  # raises, with the nearest name
        fighter = self.state.fighters.get(self.found.name)
        group = normalise(self.found.field).partition(".")[0]
        if (
            fighter
            and fighter.health
            and group not in {"side", "status", "health", "masked", *self.board.secrecy.visible}
        ):
            raise BadInput(
                f"{fighter.name} is masked, so the players do not know his {self.found.field}; ask for health"
            )
        if not self.found.changes:
            value_at(self.board, self.fields or {}, self.found.field)
        if normalise(self.found.field) == "status":
            shares = [Share(by, amount, unit) for (by, unit), amount in self.harm.most_common()]
            self.found.recap = StatusHistory(self.moments, shares)
        return self.found

    def _end_carrying(self) -> None:
        found, (number, point) = self.found, self._carried_in
        present = self.wanted == FIGHT or found.name in self.state.fighters
        if self._gap and present and (value := self._look()) != found.value:
            found.changes.append(Change(number, 0, found.value, value, CARRY, self._gap, point=point))
            found.value = value
        self._gap = ""

    def _watching(self, action: Action, changed: list[tuple[Event, Change]]) -> Iterator[Event]:
        """Passes the events on to be folded, and looks at the field after each that may have touched it."""
        found = self.found
        for event in action.events:
            yield event
            if isinstance(event, Harm) and self._is_his(event):
                self.harm[event.by, event.unit] += event.amount
            if isinstance(event, Joined) and normalise(event.who) == self.wanted:
                found.name, found.changes, self.moments, self.harm = event.who, [], [], Counter()
                found.start = found.value = self._look()
                self.joined_at = action.number
            elif self.fields is not None and self._may_touch(event) and (value := self._look()) != found.value:
                change = Change(action.number, 0, found.value, value, getattr(event, "rule", ""))
                found.changes.append(change)
                changed.append((event, change))
                found.value = value

    def _is_his(self, event: Event) -> bool:
        return isinstance(event, FighterFact) and event.who == self.found.name

    def _may_touch(self, event: Event) -> bool:
        if type(event) not in self.board.handlers:
            return False
        if self.wanted == FIGHT:
            return True
        others = (getattr(event, "target", None), getattr(event, "by", None))
        named = not isinstance(event, FighterFact) or self.found.name in (event.who, *others)
        return named and self.found.name in self.state.fighters

    def _look(self) -> Value:
        self.fields = fields_of(self.board, self.state, self.found.name)
        value = find(self.board, self.fields, self.found.field)
        return None if value is MISSING else value
