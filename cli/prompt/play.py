"""The loop of `fightlog play`: read a line, play it or answer it, tell the table."""

import os
from contextlib import suppress

import click

from fightlog.cli import BAD_INPUT, terminal
from fightlog.cli.main import fightlog
from fightlog.cli.prompt.input import Input, Piped, at_a_terminal
from fightlog.cli.prompt.narrator import Narrator
from fightlog.cli.signals import exiting_in_order, undisturbed
from fightlog.cli.views.help import draw_verb, draw_verbs
from fightlog.events.errors import BadInput, Damaged, FightlogError
from fightlog.events.notation import Line
from fightlog.events.text import normalise
from fightlog.usecases.playing import Abandoned, Question, history, live_fight, vocabulary
from fightlog.usecases.sources import Source

_HISTORY = 200


def play(log: Source, by: str) -> int:
    """Run the prompt until the table leaves. Piped lines give the exit code that the worst of them calls for."""
    narrator = Narrator(live_fight(log, with_backup=True))
    if at_a_terminal():
        from fightlog.cli.prompt.editor import Editor  # a pipe need not load prompt_toolkit

        return Prompt(narrator, Editor(narrator, history(narrator.live, _HISTORY)), by).run()
    return Prompt(narrator, Piped(), by).run()


class Prompt:
    """One sitting at the prompt. `by` is recorded as having entered its lines."""

    def __init__(self, narrator: Narrator, source: Input, by: str) -> None:
        self._narrator = narrator
        self._live = narrator.live
        self._source = source
        self._by = by
        self._left_over = ""
        self._worst = 0

    def run(self) -> int:
        self._narrator.open()
        try:
            with exiting_in_order(), suppress(EOFError):
                while True:
                    self._take_line()
        finally:
            with suppress(OSError):  # the terminal may be gone
                self._narrator.leave()
        return max(self._worst, self._narrator.faults if self._source.place else 0)

    def _take_line(self) -> None:
        text, left_over, self._left_over = "", self._left_over, ""
        try:
            text = self._source.line(left_over)
            if self._source.place:  # a pipe has no screen to have read the last state from
                self._catch_up()
            if text.strip()[:1].isdigit():
                text = ""  # a roll too many is nothing to mend
                raise BadInput("no roll is wanted just now; a line begins with a verb, and `help` lists them")
            code = self._carry_out(self._live.understood(text), text)
        except FightlogError as error:
            of_the_line = error.place == self._live.name and not isinstance(error, Damaged)
            error.place = "" if of_the_line else error.place
            code = self._narrator.tell_error(error.at(self._source.place))
            self._catch_up()
        except KeyboardInterrupt:
            if self._source.place:
                raise
            terminal.show([] if text or left_over else [("`quit` or Ctrl-D leaves.", "dim")])
            return
        if code == BAD_INPUT:
            self._left_over = text
        if self._source.place and code <= BAD_INPUT:
            self._worst = max(self._worst, code)

    def _catch_up(self) -> None:
        self._narrator.look()
        self._narrator.tell_news()

    def _carry_out(self, line: Line | vocabulary.Request | None, typed: str) -> int:
        if isinstance(line, Line):
            self._pass_turns(line)
            self._act(line, typed)
        elif line and line.name == "quit":
            raise EOFError
        elif line:
            self._catch_up()
            return self._help(line.arguments) if line.name == "help" else self._command(line)
        return 0

    def _pass_turns(self, line: Line) -> None:
        """Go on to the turn of whoever plainly has it. Someone on the way may wake, and then has his turn first."""
        passed = False
        while first := self._live.comes_first(line):
            self._act(first)
            passed = True
        if passed and (up := self._live.referee.state.next) not in line.words[:1]:
            raise BadInput(f"it is {up or 'nobody'}'s turn after all, so the line was not played")

    def _act(self, line: Line, typed: str = "") -> None:
        """Piped lines are asked only what they cannot do without, or a line would be taken for an answer."""
        answers: dict[str, str] = {}
        told: set[str] = set()
        try:
            while True:
                with undisturbed():
                    outcome = self._live.submit(line, answers, self._by, choices=not self._source.place)
                self._narrator.tell_news()
                if not isinstance(outcome, Question):
                    break
                _introduce(outcome, told)
                answers[outcome.key] = self._source.answer(outcome)
        except BaseException as error:
            self._abandon(quietly=isinstance(error, FightlogError))
            raise
        if outcome.story:
            self._narrator.tell(outcome.story, typed)
        self._tell_abandoned(outcome.called_off)

    def _abandon(self, quietly: bool) -> None:
        """A log that cannot be written must not keep the prompt from ending."""
        try:
            with undisturbed():
                abandoned = self._live.abandon(self._by)
        except FightlogError as error:
            terminal.warn(f"The dice that were shown are not on record yet: {error}")
        else:
            self._tell_abandoned(abandoned, quietly)

    def _tell_abandoned(self, abandoned: Abandoned | None, quietly: bool = False) -> None:
        if abandoned is None:
            return
        notes = [] if quietly else ["Nothing happened."]
        if abandoned.recorded:
            notes.append("The dice that were shown stay on record.")
        if abandoned.has_dice and not self._source.place:
            self._source.remember(abandoned.line)
            notes.append("↑ brings back the line with your dice.")
        terminal.show(terminal.wrapped((" ".join(notes), "warn")) if notes else [])

    def _command(self, request: vocabulary.Request) -> int:
        path = str(self._live.session.path)
        code = _run(request.name, os.path.join(os.curdir, path) if path[0] == "-" else path, *request.arguments)
        if request.name in ("undo", "correct") and not code and self._narrator.look():
            self._live.news()  # the command has told it already
            if request.name == "correct":  # `undo` shows the order itself
                self._narrator.glance()
        return code

    def _help(self, topics: tuple[str, ...]) -> int:
        referee = self._live.referee
        if not topics:
            terminal.show(draw_verbs(referee.book, vocabulary.NOT_VERBS))
        elif "." in topics[0] or normalise(topics[0]) == "rules":
            return _run("rules", referee.opening.ruleset, *([topics[0]] if "." in topics[0] else []))
        elif (name := vocabulary.first_word(referee.book, topics[0])) in referee.book.verbs:
            terminal.show(draw_verb(referee.book, referee.book.verbs[name]))
        elif name in vocabulary.COMMANDS:
            terminal.show([(f"At the prompt, leave out `fightlog` and the log. {vocabulary.COMMANDS[name]}", "dim")])
            return _run(name, "--help")
        else:
            terminal.show([vocabulary.NOT_VERBS[name]])
        return 0


def _run(*words: str) -> int:
    """A command of `fightlog`, just as the shell would run it."""
    try:
        return int(fightlog.main(words, "fightlog", standalone_mode=False, obj=[]) or 0)
    except click.ClickException as error:
        raise FightlogError(f"{error.format_message().rstrip('.')}; see `help {words[0]}`") from None


def _introduce(question: Question, told: set[str]) -> None:
    """What the table must know to answer. `told` are the rolls that it has been shown already."""
    for roll in question.rolled if question.kind != "confirm" else ():
        if roll not in told:
            told.add(roll)
            terminal.show(terminal.wrapped((f"I rolled {roll}", "dice"), 2))
    terminal.show((warning, "bad") for warning in question.warnings)
    if question.problem:
        terminal.show(terminal.wrapped((question.problem, "warn"), 2), err=True)
