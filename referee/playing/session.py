"""Adding to a log: starting one, recording a script, and declaring actions beside other writers."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, nullcontext
from pathlib import Path

from fightlog.events.core import Action
from fightlog.events.errors import BadInput, placed, raise_any
from fightlog.events.log.chain import Head
from fightlog.events.log.files import need_free
from fightlog.events.log.paths import is_script, need_another_file, need_log_name
from fightlog.events.log.reader import Log
from fightlog.events.log.survey import START
from fightlog.events.log.writer import Commits, Writer, create, one_each
from fightlog.events.notation import Line, parse
from fightlog.projections.wording import abridged, listed
from fightlog.referee.judging.referee import Referee, referee_after
from fightlog.referee.judging.script import Script
from fightlog.referee.judging.seeds import Seeds, secret_kept, seed_file_of

NOT_OVER_THE_LAST = "the next fight cannot replace the last, even with --force"
_MOST_PLACES = 5


class Session:
    """An open log. It keeps the live state, and reads only what others have appended since.

    `warn` is told when an unfinished action at the log's end is set aside, and of conflicted copies.
    """

    def __init__(self, path: Path, warn: Callable[[str], None] = lambda message: None) -> None:
        if is_script(path):
            raise BadInput("this is a script; make a log of it with `fightlog record SCRIPT -o LOG`", str(path))
        self.path = path
        self.log = Log.at(path)
        self.writer = Writer(self.log)
        self.writer.on_torn = warn
        for conflict in self.log.conflicts():
            warn(conflict)
        self._referee: Referee | None = None
        self._seen: Head = START

    def referee(self) -> Referee:
        """The referee at the log's head."""
        self.writer.refresh()
        return self.caught_up()

    @contextmanager
    def locked(self) -> Iterator[Callable[[Commits], None]]:
        """Hold the log's lock, and give the function that appends. Errors name the log."""
        with placed(self.log.name), self.writer.locked() as append:
            yield append

    def do(
        self, typed: str | Sequence[str] | Line, before: Callable[[], object] | None = None, by: str = ""
    ) -> list[Action]:
        """Judge a line and append what it gives, all or nothing. `before` is called first, under the lock."""
        with self.locked() as append:
            line = line_in(typed)
            begins = not self.log.head.seq and line.verb in ("rules", "include")
            if before and not begins:
                before()
            script = Script(None if begins else self.caught_up(), by=by)
            actions: list[Action] = []
            try:
                for action in script.play(line, Path()):
                    actions.append(action)
                raise_any(script.faults)
                if actions:
                    opener = script.referee if actions[0].number == 1 else None
                    secret = opener.seeds.secret if opener and opener.opening.seal else ""
                    with secret_kept(self.path, secret, force=False) if secret else nullcontext():
                        append(one_each(actions))
            except BaseException:
                if actions:
                    self._referee = None  # it has seen actions that the log has not
                raise
            self._referee, self._seen = script.referee, self.log.head
        return actions

    def caught_up(self) -> Referee:
        """The referee at the head that was last read, without a look for anything newer."""
        head, seen, rewinds = self.log.head, self._seen, self.log.survey.rewinds
        referee, self._referee = self._referee, None
        if referee and head != seen:
            if (rewinds and rewinds[-1].seq > seen.seq) or not self.log.holds(seen):
                referee = None
            else:
                referee.absorb(self.log.every_event(after=seen))
        self._referee = referee or referee_after(self.log.events(), Seeds(seed_file_of(self.path)))
        self._seen = head
        return self._referee


def line_in(typed: str | Sequence[str] | Line) -> Line:
    line = typed if isinstance(typed, Line) else parse(typed)
    if line is None:
        raise BadInput("the line is empty; give one such as `round`")
    return line


def start(path: Path, line: Line, *, force: bool = False) -> Head:
    """A new log that holds only its `rules` line."""
    script = Script()
    return save(script, script.play(line, Path()), path, force=force)


def record(
    source: Path, path: Path, *, as_played: bool = False, force: bool = False, warn: Callable[[str], None] | None = None
) -> Head:
    """Play a script into a new log. If any line fails, nothing is written."""
    if not is_script(source):
        raise BadInput("this is not a script; `record` reads a .fight file", str(source))
    need_log_name(path)
    need_another_file(source, path, "a log cannot replace its own script, even with --force")
    script = Script(as_played=as_played)
    head = save(script, script.read(source), path, force=force)
    if warn and (places := list(dict.fromkeys(script.notes_in_doubt))):
        fix = 'if it belongs to the text, put the text in quotes: note "secret door found"'
        warn(f"{listed(abridged(places, _MOST_PLACES))}: the word `secret` hides the note from the players; {fix}")
    return head


def save(script: Script, actions: Iterable[Action], path: Path, *, force: bool) -> Head:
    """Write the actions that a script gives as a new log, with its seed file if its dice are sealed."""
    need_log_name(path)
    need_free(path, force)

    def commits() -> Commits:
        yield from one_each(actions)
        raise_any(script.faults)
        if script.earlier:
            need_another_file(script.earlier, path, NOT_OVER_THE_LAST)
        if script.referee and script.referee.opening.seal:
            seed.enter_context(secret_kept(path, script.referee.seeds.secret, force=force))

    with placed(str(path)), ExitStack() as seed:
        return create(path, commits(), force=force)
