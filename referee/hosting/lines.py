"""The lines that people enter at one table, from the moment of entering until they are in the log or given up."""

from collections.abc import Mapping
from contextlib import suppress

from fightlog.events.errors import BadInput, Damaged, FightlogError
from fightlog.events.notation import Line, parse_recorded
from fightlog.events.text import normalise
from fightlog.referee.hosting.feed import Entry, Feed
from fightlog.referee.hosting.people import GM, NotAllowed, Person, new_key
from fightlog.referee.hosting.screens import Notice
from fightlog.referee.hosting.seat import Seat, for_the_game_master, need_own_turn
from fightlog.referee.hosting.table_file import SavedLine
from fightlog.referee.hosting.waiting import Waiting, repeats
from fightlog.referee.playing.live import LiveFight
from fightlog.referee.playing.questions import ALL, Question


class Outdated(BadInput):
    """A request from a screen that did not yet show the fight as it is."""

    def __init__(self) -> None:
        super().__init__("the fight has just moved on, so nothing was added; see whether the story has it already")


class Lines:
    """Each person has at most one line `waiting`. `notices` tell those whose line was given up in their absence."""

    def __init__(self, live: LiveFight) -> None:
        self.live = live
        self.gm, self.players = Feed(live.session.log), Feed(live.session.log, players=True)
        self.waiting: dict[Person, Waiting] = {}
        self.notices: dict[Person, Notice] = {}

    def feed(self, person: Person) -> Feed:
        return self.gm if person == GM else self.players

    def seat(self, person: Person) -> Seat:
        if person.role != "seat":
            raise NotAllowed("the players' link only shows the fight; ask the game master for a seat")
        return Seat(person.name, self.live.referee.opening, self.players.state)

    def catch_up(self) -> None:
        """Take in what the log has gained, and judge the waiting lines again after it. They may add to it in turn."""
        while self.gm.head != self.live.session.log.head:
            self.gm.catch_up()
            self.players.catch_up()
            for waiting in list(self.waiting.values()):
                if self.gm.head == self.live.session.log.head:
                    self._go_on(waiting, {})

    def enter(self, person: Person, line: Line, seen: str) -> None:
        """`seen` is the receipt of the story on his screen."""
        if any(repeats(line, other.line) for other in self.waiting.values() if person in (GM, other.person)):
            raise BadInput("that line has been entered already, and waits for an answer")
        if person in self.waiting:
            raise BadInput("your last line still waits; it must be finished or cancelled first")
        self.notices.pop(person, None)
        self._judge(Waiting(person, line, seen), {})

    def answer(self, person: Person, id: str, text: str) -> None:
        waiting = next((one for one in self.waiting.values() if one.id == id and person in (GM, one.asks)), None)
        if waiting is None or (question := waiting.question) is None:
            raise BadInput("that question has been answered already, or its line was given up")
        if person != GM and question.kind == "dice" and normalise(text.strip()) == ALL:
            text = ""  # the other rolls are not his
        before = dict(waiting.answered)
        if waiting.public:
            # A defence can be both a choice and a roll.
            again = " roll" * (waiting.subject in before and question.kind == "dice")
            what = waiting.subject + again
            while what in before:
                what += " again"
            waiting.answered[what] = person.by
        self._go_on(waiting, {question.key: text})
        if waiting.id == id and self.waiting.get(waiting.person) is waiting and waiting.question:
            waiting.answered = before
            # The rules' own words may hold the number to reach.
            plain = f"that is no roll of {question.dice}" if question.dice else "that is none of the choices"
            raise BadInput(waiting.question.problem if person == GM else f"{plain}; try again")

    def cancel(self, person: Person, whose: Person) -> None:
        if waiting := self.waiting.get(whose) if person in (GM, whose) else None:
            if person != GM and waiting.has_begun:
                raise NotAllowed("the action has begun, so only the game master can cancel it")
            self._give_up(waiting)
            if person != whose:
                self._tell(waiting, "the game master has cancelled it")

    def save(self) -> list[SavedLine]:
        drafts = ((one, self.live.draft(one.person.by)) for one in self.waiting.values())
        return [
            SavedLine(one.person, one.seen, dict(one.answered), draft.save(), one.id, _question_key(one))
            for one, draft in drafts
            if draft
        ]

    def restore(self, saved: SavedLine) -> None:
        """Take up a line that waited when the last server ended. One that the log has by now is dropped."""
        with suppress(BadInput):  # judging it says what is wrong
            self.live.restore(saved.draft, saved.person.by)
        self._go_on(waiting := Waiting(saved.person, saved.draft.line, saved.seen, dict(saved.answered)), {})
        if saved.id and _question_key(waiting) == saved.question:
            waiting.id = saved.id  # an answer that was sent meanwhile is tried again, and must still count
        self.catch_up()

    def _go_on(self, waiting: Waiting, answers: Mapping[str, str]) -> None:
        """Whoever entered the line may not be the one who moves it on, so what stops it is left as a notice."""
        try:
            self._judge(waiting, answers)
        except Damaged:
            raise
        except FightlogError as error:
            self._tell(waiting, error.message)

    def _judge(self, waiting: Waiting, answers: Mapping[str, str]) -> None:
        person, feed = waiting.person, self.feed(waiting.person)
        if (since := feed.since(waiting.seen)) is None or any(_forestalls(entry, waiting) for entry in since):
            self._give_up(waiting)
            if since is None and (waiting.question or waiting.held):
                raise BadInput("the fight was changed by an undo or a correction while it waited; enter it again")
            raise Outdated
        waiting.seen = feed.receipt
        if draft := self.live.draft(person.by):
            draft.by = waiting.by
        try:
            warning = None
            if person != GM:
                need_own_turn(self.live.referee, waiting.line, person.name)
                warning = for_the_game_master(self.live.referee, waiting.line)
            outcome = self.live.submit(waiting.line, answers, person.by, warning=warning)
        except Damaged:
            raise
        except FightlogError as error:
            self._refuse(waiting, error)
            return
        if isinstance(outcome, Question) and (draft := self.live.draft(person.by)):
            waiting.ask(outcome, draft.unfinished(self.live.referee), self.players)
            self.waiting[person] = waiting
        else:
            self.waiting.pop(person, None)
            if person != GM and not isinstance(outcome, Question) and outcome.called_off:
                self._tell(waiting, "the game master has said no")

    def _refuse(self, waiting: Waiting, error: FightlogError) -> None:
        """A seat's line that fails for a secret reason waits, just as if the game master had a die to roll."""
        person = waiting.person
        reason = str(error) if error.place not in ("", self.live.name) else error.message
        if told := reason if person == GM else self.seat(person).refusal(waiting.line, error):
            self._give_up(waiting)
            raise BadInput(told)
        waiting.hold(reason)
        self.waiting[person] = waiting

    def _give_up(self, waiting: Waiting) -> None:
        self.live.abandon(waiting.person.by)
        self.waiting.pop(waiting.person, None)

    def _tell(self, waiting: Waiting, why: str) -> None:
        self.notices[waiting.person] = Notice(new_key(), f"`{waiting.line}` was not played: {why}")


def _question_key(waiting: Waiting) -> str:
    return waiting.question.key if waiting.question else ""


def _forestalls(entry: Entry, waiting: Waiting) -> bool:
    """Whether an action that came first may be this very line, sent twice or by two people."""
    with suppress(BadInput):  # an imported line is only for reading
        return entry.by.startswith(waiting.person.by) or repeats(waiting.line, parse_recorded(entry.passage.line))
    return False
