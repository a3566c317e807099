"""A fight that is being played, as one object with no terminal in it. The prompt, `do` and the API are its clients."""

from collections import deque
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec import Struct

from fightlog.events.errors import BadInput, FightlogError, placed
from fightlog.events.notation import Line, parse
from fightlog.events.text import checked_text
from fightlog.projections.story import Passage
from fightlog.referee.judging.expect import refusal_of
from fightlog.referee.judging.named_file import with_file_read
from fightlog.referee.judging.referee import Referee
from fightlog.referee.playing import questions
from fightlog.referee.playing.draft import CalledOff, Draft, SavedDraft
from fightlog.referee.playing.questions import Question
from fightlog.referee.playing.session import Session, line_in
from fightlog.referee.playing.shorthand import completion, vocabulary
from fightlog.referee.reading.follower import Follower, News
from fightlog.rules.kit.verbs import Call

if TYPE_CHECKING:
    from fightlog.referee.playing.backup import Backup

_LONGEST_NAME = 100
_MOST_UNREAD = 100  # a client that never asks for the news must not fill the memory


class Abandoned(Struct, frozen=True):
    """A `line` that was given up, with the answers so far.

    `has_dice` says that some of those are dice, and `recorded` that generated dice were shown and went into the log.
    """

    line: str
    has_dice: bool
    recorded: bool


class Committed(Struct, frozen=True):
    """What a line appended: no action for an `expect` or for a line that was `called_off`, any number for `include`.

    `action` is the number of the last action.
    """

    action: int
    story: list[Passage]
    receipt: str
    called_off: Abandoned | None = None


class LiveFight:
    """The log is locked only within a call, so other writers can add to it while a question waits.

    Each person who enters lines has at most one that waits for answers. `close` gives up all of those.
    """

    def __init__(self, path: Path, warn: Callable[[str], None], backup: "Backup | None" = None) -> None:
        self.session = Session(path, warn)
        self.name = self.session.log.name
        self._warn = warn
        self._backup = backup
        self._referee: Referee | None = None
        self._follower: Follower | None = None
        self._unread = deque[News](maxlen=_MOST_UNREAD)
        self._drafts: dict[str, Draft] = {}
        self._warned: set[str] = set()

    @property
    def referee(self) -> Referee:
        """The fight as it was last read, so that a short line means what its typist expects."""
        if self._referee is None:
            self.look()
        assert self._referee
        return self._referee

    @property
    def receipt(self) -> str:
        """Of the log as it was last read whole."""
        assert self._follower
        return self._follower.head.receipt

    def look(self) -> bool:
        """Take in what others have written, and say whether there is news. A log that is harmed raises."""
        log = self.session.log
        try:
            referee = self.session.referee()
            log.need_undamaged()
        except FightlogError as error:
            raise (self._backup.rescue(error) if self._backup else error).at(log.name) from None
        self._referee = referee
        self._follower = self._follower or Follower(log, start=(referee.board.copy(referee.state), referee.action))
        if (news := self._follower.catch_up()) != News():
            self._unread.append(news)
        if self._backup:
            self._backup.keep_up(log)
        return bool(self._unread)

    def news(self) -> list[News]:
        """What others have written, as far as it was taken in and has not been given out yet."""
        return [self._unread.popleft() for _ in range(len(self._unread))]

    def understood(self, text: str) -> Line | vocabulary.Request | None:
        """A short line in full. None for a blank line or a comment."""
        return vocabulary.understood(self.referee, text)

    def comes_first(self, line: Line) -> Line | None:
        """The line that passes the turn on, where this one makes it plain that it has passed and is not refused."""
        book, state = self.referee.book, self.referee.state
        plain = line.verb in book.verbs and book.passes_turn(state, self.referee.bind(line))
        return parse(book.between_turns) if plain and not refusal_of(self.referee, line) else None

    def completions(
        self, text: str, command_options: completion.OptionsOf | None = None
    ) -> tuple[str, completion.Offers]:
        """The unfinished end of a short line, and what could stand in its place."""
        return completion.completions(self.referee, text, command_options=command_options)

    def submit(
        self,
        line: str | Sequence[str] | Line,
        answers: Mapping[str, str] | None = None,
        by: str = "",
        *,
        choices: bool = True,
        warning: Question | None = None,
    ) -> Committed | Question:
        """Append a whole line, or say what must be answered first. `by` names who entered it.

        With `answers` None nobody is asked: usual choices hold, and a missing manual die is an error. Without
        `choices`, only what the line cannot do without is asked. A `warning` must be answered with yes first.
        """
        with placed(self.name):
            line, by = line_in(line), _checked_name(by)
        draft = self._drafts.get(by)
        if draft and (answers is None or not draft.continues_as(line, answers)):
            self.abandon(by)
        if answers is None or line.verb in vocabulary.SCRIPT_VERBS:
            return self._unasked(line, by)
        try:
            return self._asking(line, answers, by, choices, warning)
        except CalledOff:
            called_off = self.abandon(by)
            return Committed(self.referee.action, [], self.session.log.head.receipt, called_off)

    def draft(self, by: str) -> Draft | None:
        """The line of this person's that waits for answers."""
        return self._drafts.get(by)

    def restore(self, saved: SavedDraft, by: str) -> None:
        """Take up a line that waited when an earlier process ended. Submitting it again gives its question."""
        self._drafts[by] = Draft(saved.line, self.referee.bind(saved.line), by)
        self._drafts[by].restore(saved)

    def abandon(self, by: str = "") -> Abandoned | None:
        """Give up the line that waits. Generated dice that were shown go on record, so no second roll goes unseen."""
        if (draft := self._drafts.get(by := _checked_name(by))) is None:
            return None
        if recorded := bool(draft.unused_dice(self.referee)):
            with self.session.locked() as append:
                append(draft.unused_dice(self.session.caught_up()))
        del self._drafts[by]
        return Abandoned(str(draft.so_far), draft.so_far.dice != draft.call.line.dice, recorded)

    def close(self) -> None:
        for by in list(self._drafts):
            self.abandon(by)

    def _unasked(self, line: Line, by: str) -> Committed:
        if self._backup:
            self.look()
        self.session.do(line, before=self.look, by=by)
        return self._committed()

    def _asking(
        self, line: Line, answers: Mapping[str, str], by: str, choices: bool, warning: Question | None
    ) -> Committed | Question:
        self.look()
        with self.session.locked() as append:
            self.look()
            referee = self.referee
            draft = self._drafts.get(by) or self._drafts.setdefault(
                by, Draft(line, referee.bind(with_file_read(referee.book, line, Path())), by)
            )
            draft.answers |= {key: text.strip() for key, text in answers.items()}
            warning = warning or self._ally_warning(draft.call)
            outcome = draft.judge(referee, warning if choices else None, choices)
            if isinstance(outcome, Question):
                return outcome
            append([*draft.unused_dice(referee, outcome), [outcome]])
            del self._drafts[by]
        if warning:
            self._warned.add(warning.key)
            if not choices:
                self._warn(warning.warnings[0])
        return self._committed()

    def _ally_warning(self, call: Call) -> Question | None:
        """Once such a line was played, it warns no more."""
        allies = questions.attack_on_an_ally(self.referee.state, call)
        return questions.yes_or_no("Attack an ally?", allies) if allies and allies[0] not in self._warned else None

    def _committed(self) -> Committed:
        """Tell what was just appended. The log has not been surveyed since, so nobody else's action is in it."""
        self._referee = referee = self.session.caught_up()
        if self._follower:
            story = self._follower.catch_up().story
        else:  # the line began the log
            self._follower = Follower(self.session.log)
            story = list(self._follower.recent)
        if self._backup:
            self._backup.keep_up(self.session.log)
        return Committed(referee.action, story, self.session.log.head.receipt)


def _checked_name(by: str) -> str:
    if len(by) > _LONGEST_NAME:
        raise BadInput(f"the name of whoever enters a line passes the limit of {_LONGEST_NAME} letters; shorten it")
    return checked_text(by, "name")
