"""The nights and fights that a log holds. An import can hold many, and any other log is one fight."""

from collections.abc import Iterable
from datetime import UTC, datetime, timedelta
from typing import Generic, TypeVar

from msgspec import Struct, field

from fightlog.events.core import Action, Opened
from fightlog.events.facts.common import Joined, Noted, RoundBegan, TurnOrder
from fightlog.events.facts.imported import FightBegan, FightEnded, NightBegan
from fightlog.projections.rolls import rolls_in

Where = TypeVar("Where")

NIGHT_GAP = timedelta(hours=6)  # this much silence ends a night
_PARTY = 3  # so many fighters rolling initiative mean a new fight, and fewer a late arrival
_CALL = 10  # the most messages between two rolls of one call for initiative


class Part(Struct):
    """A night or a fight: actions `first` to `last`. `time` is when it began, or empty if the log does not say."""

    title: str
    time: str
    first: int
    last: int


class Contents(Struct):
    """Every action is in one night. Some are in no fight, and a fight may go on over several nights."""

    nights: list[Part] = field(default_factory=list)
    fights: list[Part] = field(default_factory=list)


def contents_of(actions: Iterable[Action]) -> Contents:
    """In one pass, holding no action but the current one."""
    reader = _Reader()
    for action in actions:
        reader.add(action)
    return reader.finished()


def time_of(stamp: str) -> datetime | None:
    """An action's time. One without a zone is taken as UTC, so that no result depends on the machine."""
    try:
        time = datetime.fromisoformat(stamp)
    except ValueError:
        return None
    return time if time.tzinfo else time.replace(tzinfo=UTC)


class InitiativeWatcher(Generic[Where]):
    """Tells the initiative rolls that begin a fight from those of late arrivals."""

    def __init__(self, under_way: bool = False) -> None:
        self.under_way = under_way  # the fight is past the rolling of initiative
        self.rollers: dict[str, Where] = {}  # who has rolled initiative since the last turn, and where
        self._last_message = 0

    def completes_party(self, who: str, where: Where, message: int, fighting: bool) -> bool:
        """Note a roll in the message of that number, and say whether a new fight began with the first of `rollers`."""
        if self.rollers and message - self._last_message > _CALL:
            self.rollers, self.under_way = {}, fighting
        self.rollers.setdefault(who, where)
        self._last_message = message
        return len(self.rollers) == _PARTY and (self.under_way or not fighting)


class _Reader(InitiativeWatcher[Part]):
    """Release 1.0.0 had no facts for nights and fights, so until the first of those it goes by notes and rolls."""

    def __init__(self) -> None:
        super().__init__()
        self.contents = Contents()
        self.whole = Part("", "", 1, 0)
        self.open: Part | None = None  # the fight that has not ended
        self.has_facts = False
        self.time = ""  # the last that an imported action gave
        self.noted: Part | None = None  # the last fight that began with a note, unless one has ended it
        self.messages = 0
        self.joining = 0  # the first of the `fighter` actions just before this one

    def add(self, action: Action) -> None:
        declared = action.declared
        if isinstance(declared, Opened):
            self.whole = Part(declared.shown_title, declared.time, 1, 1)
        elif declared.origin == "imported":
            self._imported(action)
        self.whole.last = action.number

    def finished(self) -> Contents:
        whole, nights = self.whole, self.contents.nights
        if not nights:
            return Contents([Part(night_title(whole.time[:10]), whole.time, 1, whole.last)], [whole])
        nights[-1].last = whole.last
        self._end_fight(whole.last)
        for number, fight in enumerate(self.contents.fights, 1):
            fight.title = f"Fight {number}"
        return self.contents

    def _imported(self, action: Action) -> None:
        before, now = time_of(self.time), time_of(action.declared.time)
        self.time = action.declared.time or self.time
        fact = next((one for one in action.events if isinstance(one, NightBegan | FightBegan | FightEnded)), None)
        self.has_facts |= fact is not None
        note = "" if self.has_facts else next((one.text for one in action.events if type(one) is Noted), "")
        if isinstance(fact, NightBegan):
            self._begin_night(action, fact.title or fact.day)
        elif note.startswith("Game night "):
            self._begin_night(action, note.removeprefix("Game night ").removesuffix("."))
        elif not self.contents.nights or (not self.has_facts and before and now and abs(now - before) >= NIGHT_GAP):
            self._begin_night(action, action.declared.time[:10])
        if isinstance(fact, FightBegan) or note == "A fight begins.":
            self._begin_fight(Part("", self.time, action.number, 0))
            self.noted = self.open
        elif isinstance(fact, FightEnded) or note == "The fight ends.":
            self._resume_noted()
            self._end_fight(action.number)
            self.noted = None
        elif not self.has_facts:
            self._follow_rolls(action)

    def _begin_night(self, action: Action, name: str) -> None:
        nights = self.contents.nights
        if nights:
            nights[-1].last = action.number - 1
        nights.append(Part(night_title(name), action.declared.time, action.number if nights else 1, 0))
        if not self.has_facts:
            self._end_fight(action.number - 1)
            self.rollers = {}

    def _begin_fight(self, fight: Part) -> None:
        self._end_fight(fight.first - 1)
        self.contents.fights.append(fight)
        self.open, self.under_way, self.rollers = fight, False, {}

    def _end_fight(self, last: int) -> None:
        if self.open:
            self.open.last, self.open = last, None

    def _resume_noted(self) -> None:
        """Only a fight with turns has a note. If its turns go on, whatever seemed to end it did not."""
        if self.noted and not (self.has_facts and self.open):
            while self.contents.fights[-1] is not self.noted:
                self.contents.fights.pop()
            self.open = self.noted

    def _follow_rolls(self, action: Action) -> None:
        if any(type(event) is Joined for event in action.events):
            self.joining = self.joining or action.number
            return
        first, self.joining = self.joining or action.number, 0
        self.messages += 1
        if any(isinstance(event, RoundBegan | TurnOrder) for event in action.events):
            self._resume_noted()
            self.under_way, self.rollers = True, {}
        for roll in rolls_in(action.events):
            kind = roll.name.partition(".")[0]
            self.under_way |= kind in ("attack", "damage")
            here = Part("", self.time, first, 0)
            if kind == "initiative" and self.completes_party(roll.by, here, self.messages, self.open is not None):
                rollers = self.rollers
                self._begin_fight(next(iter(rollers.values())))
                self.rollers = rollers


def night_title(name: str) -> str:
    return f"Game night {name}".strip()
