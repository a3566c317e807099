"""Playing lines in order, from a `.fight` script or one by one, with `include` and `expect`."""

import os
import re
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import TypedDict, Unpack

from msgspec.structs import replace

from fightlog.events import limits
from fightlog.events.core import Action
from fightlog.events.errors import BadInput, Faults, FightlogError
from fightlog.events.free_text import has_bare_secret
from fightlog.events.log.paths import is_script, on_disk
from fightlog.events.log.reader import Log
from fightlog.events.notation import Line, parse
from fightlog.events.text import normalise, read_text
from fightlog.referee.judging import expect
from fightlog.referee.judging.flags import flags_on
from fightlog.referee.judging.named_file import with_file_read
from fightlog.referee.judging.opening import opening_of
from fightlog.referee.judging.referee import Referee
from fightlog.referee.judging.seeds import Seeds, new_secret

_USUAL_LINE = 100  # characters; a longer line counts as several


class Judging(TypedDict, total=False):
    """The arguments of `Referee.judge` that can hold for every line of a script."""

    by: str
    as_played: bool


class Script:
    """Plays lines through a referee, who is made by the `rules` line unless one is given.

    A line that fails is added to `faults`, and the next is played.
    """

    def __init__(self, referee: Referee | None = None, **judging: Unpack[Judging]) -> None:
        self.referee = referee
        self.faults: list[FightlogError] = []
        self.fault_actions: list[int] = []  # the action after which each fault came
        self.notes_in_doubt: list[str] = []  # the places of notes that are hidden by what may be a word of their text
        self.earlier: Path | None = None  # the fight that this one goes on from
        self.check: Callable[[Referee, Line], None] = expect.check
        self._judging = judging
        self._seeded_only = False
        self._reading: list[str] = []
        self._read_before: set[str] = set()
        self._repeated_lines = self._bad_lines = 0

    def read(self, path: Path, secret: bool = False) -> Iterator[Action]:
        """The actions of a file's lines, each of them `secret` if that is set."""
        whole = self._enter(path)
        try:
            for number, text in _numbered_lines(whole):
                try:
                    if line := parse(text):
                        yield from self.play(self._made_secret(line) if secret else line, path.parent)
                        if line.verb == "note" and line.words[1:] and has_bare_secret(text):
                            self.notes_in_doubt.append(f"{path}:{number}")
                except FightlogError as error:
                    # Before the rules are known, or past a limit, every further line would only repeat the fault.
                    if self.referee is None or self._past_a_limit():
                        raise error.at(f"{path}:{number}") from None
                    self.faults.append(error.at(f"{path}:{number}"))
                    self.fault_actions.append(self.referee.action)
                    self._count_bad_line(error)
        finally:
            self._reading.pop()
        if self.referee is None and not self._reading:
            raise BadInput("the script has no lines; begin it with `rules NAME`", str(path))

    def in_memory(self, path: Path) -> Log:
        """A file played into a log that is not saved. It must tell the same fight every time, so dice need a seed."""
        self._seeded_only = True
        return Log.of(str(path), ([action] for action in self.read(path)))

    def play(self, line: Line, folder: Path) -> Iterator[Action]:
        """The actions of one line: none for `expect`, any number for `include`."""
        if self.referee:
            line = with_file_read(self.referee.book, line, folder)
        if line.verb == "include":
            yield from self._include(line, folder)
        elif self.referee is None and line.verb == "rules" and line.option("from") is not None:
            yield from self._carry_over(line, folder)
        elif self.referee is None:
            seeds = Seeds()
            seeds.secret = new_secret()
            self.referee = Referee(opening_of(line, folder, seeds.secret), seeds)
            yield Action(1, self.referee.opening, [])
        elif line.verb == "expect":
            self.check(self.referee, line)
        elif self._seeded_only and not self.referee.seeds.seed:
            yield self.referee.judge(line, fresh=partial(_unseeded, self.referee), **self._judging)
        else:
            yield self.referee.judge(line, **self._judging)

    def _carry_over(self, line: Line, folder: Path) -> list[Action]:
        # Imported late: few scripts go on from another fight, and carrying loads the players' view.
        from fightlog.referee.judging.carrying import carried
        from fightlog.referee.judging.earlier import earlier_in

        earlier, rest = earlier_in(line)
        self.earlier = earlier.path(folder)
        if os.path.realpath(self.earlier) in self._reading:
            raise BadInput(f"{earlier.source} goes on from itself; name the fight before it")
        before = Script()
        before._reading = self._reading
        old = before.in_memory(self.earlier) if is_script(self.earlier) else Log.at(self.earlier)
        if before.faults:
            raise BadInput(f"lines of {earlier.source} fail; `fightlog audit` lists them")
        new = carried(earlier.as_it_was(old), rest, folder, earlier.sides, earlier.dead)
        self.referee = new.referee
        return new.actions

    def _made_secret(self, line: Line) -> Line:
        if line.verb == "expect" or (self.referee and "secret" in flags_on(self.referee.book, line)):
            return line
        return replace(line, words=(*line.words, "secret"))

    def _include(self, line: Line, folder: Path) -> Iterator[Action]:
        flags = tuple(map(normalise, line.words[1:]))
        if not line.words or line.options or line.dice or flags not in ((), ("secret",)) or "\0" in line.words[0]:
            raise BadInput('write `include FILE`, with quotes around a name that has spaces: include "my party.fight"')
        path = on_disk(folder / line.words[0])
        try:
            yield from self.read(path, secret=bool(flags))
        except BadInput as error:
            if error.place != str(path):
                raise
            raise BadInput(f"include {line.words[0]}: {error.message}") from None

    def _enter(self, path: Path) -> str:
        """The text of a file that is now being read."""
        real = os.path.realpath(path)
        if real in self._reading:
            raise BadInput(f"{path.name} includes itself, which no limit of levels would end; remove that line")
        if len(self._reading) > limits.NESTING:
            raise BadInput(f"that passes the limit of {limits.NESTING} levels of includes; include the files directly")
        text = read_text(path)
        if text.startswith('{"seq":'):
            raise BadInput("this is a log, not a script; give it as a file whose name ends in .jsonl", str(path))
        if real in self._read_before:
            self._repeated_lines += max(1, text.count("\n"), len(text) // _USUAL_LINE)
        if self._past_a_limit():
            most = f"{limits.REPEATED_LINES:,}"
            raise BadInput(f"files included more than once pass the limit of {most} lines; include them less often")
        self._read_before.add(real)
        self._reading.append(real)
        return text

    def _count_bad_line(self, error: FightlogError) -> None:
        self._bad_lines += isinstance(error, BadInput)
        if self._past_a_limit():
            last = f"that reaches the limit of {limits.BAD_LINES:,} lines not understood, so the rest is not read"
            raise Faults([*self.faults, BadInput(f"{last}; mend these first", error.place)]) from None

    def _past_a_limit(self) -> bool:
        return self._repeated_lines > limits.REPEATED_LINES or self._bad_lines >= limits.BAD_LINES


def _numbered_lines(text: str) -> Iterator[tuple[int, str]]:
    """The lines that are not blank, one at a time."""
    number, counted = 1, 0
    for line in re.finditer(r"\S[^\n]*", text):
        number += text.count("\n", counted, line.start())
        counted = line.end()
        yield number, text[text.rfind("\n", 0, line.start()) + 1 : counted]


def _unseeded(referee: Referee, where: str) -> tuple[bytes, int]:
    names = {normalise(name): name for name in referee.state.fighters}
    by, roll = (names.get(word, word) for word in where.split("\n"))
    raise BadInput(
        f"the roll {roll} (by {by}) is not given, and the script has no seed=, so it would differ on every run; "
        "type the dice, add seed= to its `rules` line, or `fightlog record` it first"
    )
