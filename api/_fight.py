"""A fight as one object. Its methods are the commands, and give what those print under `--json`."""

import atexit
from collections.abc import Iterable, Iterator, Mapping, Sequence
from concurrent.futures import Executor
from functools import cached_property, partial
from os import fspath
from pathlib import Path
from typing import TYPE_CHECKING

from fightlog._plain import NOTICES, File, Json, Point, plain, point, rules_line
from fightlog.events.errors import BadInput
from fightlog.events.log.paths import located
from fightlog.projections.points import END
from fightlog.usecases import (
    auditing,
    campaigns,
    chance,
    editing,
    exporting,
    following,
    playing,
    reading,
    starting,
    state,
)
from fightlog.usecases.editing import Edit
from fightlog.usecases.sources import Source

if TYPE_CHECKING:
    from fightlog.web.server import Server


class Fight:
    """Get one from `open`, `new` or `record`. It always reads the file as it is now.

    `made` is the report of the call that wrote the log, if this object came from such a call.
    """

    def __init__(self, source: File, *, players: bool = False, made: Json | None = None) -> None:
        self.path = located(fspath(source))
        self.made = made
        self._source = Source(fspath(source), NOTICES, players)

    def do(self, line: str, *, by: str = "") -> list[Json]:
        """Append a line, and tell it."""
        return [plain(passage) for passage in playing.do(self._to_play, line, by).committed.story]

    def submit(self, line: str, answers: Mapping[str, str] | None = None, *, by: str = "") -> Json:
        """As `play` does: append a line that may be short or, as `question`, give what must be answered first."""
        outcome = playing.submit(self._to_play, line, answers or {}, by)
        if isinstance(outcome, playing.Question):
            atexit.unregister(self._live.close)
            atexit.register(self._live.close)  # a program that just ends must not lose dice that it has shown
            return {"question": plain(outcome)}
        return {"question": None, **plain(outcome)}

    def abandon(self, *, by: str = "") -> None:
        """Give up the line that waits for an answer."""
        self._live.abandon(by)

    def serve(self, *, port: int | None = None, lan: bool = False, browser: bool = False) -> "Server":
        """Start the table in the background. The result has the links, and `close` or a `with` block stops it."""
        from fightlog.web.server import Server  # other uses need not load a web server

        return Server(self._source, port=port, lan=lan, browser=browser)

    def undo(self, reason: str = "") -> Json:
        taken_back = playing.undo(self._live, reason)
        playing.warn_of_later_fights(self._source, self._live, reason)
        return plain(taken_back.as_json())

    def unseal(self) -> Json:
        return plain(playing.unseal(self._live))

    def contents(self) -> Json:
        """The nights and fights of a folder or of a long import."""
        return plain(campaigns.contents(self._source))

    def state(self, at: Point = END) -> Json:
        if at == END and "_live" in vars(self):
            return plain(playing.state(self._source, self._live).as_json())
        return plain(state.state(self._source, str(at)).as_json())

    def follow(self) -> Iterator[Json]:
        """The state, and again whenever it has changed. It waits for each, and never ends."""
        return (plain(now.as_json()) for now in following.follow(self._source))

    def replay(self, start: Point | None = None, end: Point = END) -> list[Json]:
        """The story, one passage for each action."""
        return [plain(passage) for passage in reading.replay(self._source, point(start), str(end)).story]

    def why(self, subject: Point, field: str | None = None, *, at: Point = END) -> Json:
        """`why(POINT)` explains an action, and `why(NAME, FIELD)` a value."""
        if field is None:
            return plain(reading.why_action(self._source, str(subject)))
        return plain(reading.why_value(self._source, str(subject), field, str(at)))

    def audit(self, receipt: str | None = None) -> Json:
        return plain(auditing.audit(self._source, receipt))

    def receipt(self) -> str:
        return reading.receipt(self._source).receipt

    def correct(self, *edits: Edit, reason: str, apply: bool = False) -> Json:
        return plain(editing.correct(self._source, edits, reason, apply=apply))

    def branch(
        self,
        path: File,
        *edits: Edit,
        at: Point | None = None,
        dice: editing.BranchDice = "keep",
        then: editing.Then = "stop",
        tactics: Sequence[str] = (),
        seed: int | str = "",
        force: bool = False,
    ) -> "Fight":
        """A new log. With `at`, it also rescues the sound part of a damaged one."""
        made = editing.branch(
            self._source,
            Path(path),
            edits,
            at=point(at),
            dice=dice,
            then=then,
            tactics=tactics,
            seed=str(seed),
            force=force,
        )
        return Fight(path, made=plain(made))

    def diff(self, other: File) -> Json:
        return plain(editing.diff(self._source, Source(fspath(other), NOTICES, self._source.players)))

    def carry(
        self, path: File, *, sides: Sequence[str] = (), with_dead: bool = False, force: bool = False, **settings: object
    ) -> "Fight":
        """Start the next fight, as `new --from` does. `settings` replace the keys of this fight's `rules` line."""
        if self._source.players:
            raise BadInput("the players' view cannot be carried on; open the log without players=True", str(self.path))
        rules = rules_line((), settings)
        made = starting.carry(self._source, Path(path), rules, sides=sides, with_dead=with_dead, force=force)
        return Fight(path, made=plain(made))

    def odds(
        self,
        *edits: Edit,
        at: Point = END,
        line: str | None = None,
        replies: Sequence[str] = (),
        vary: tuple[Point, str] | None = None,
        runs: int | None = None,
        seed: int = chance.SEED,
        tactics: Iterable[str] = (),
        executor: Executor | None = None,
    ) -> Json:
        """Without an executor it runs in this process. The answer is the same with any.

        `vary=("goblins", "count=2..6")` gives a row for each value of an option on the line at that point.
        """
        source, at, sampling = self._source, str(at), chance.Sampling(runs, seed, tactics, executor)
        if line is not None or replies:
            return plain(chance.line_odds(source, line, edits, at, sampling, replies=replies, vary=vary))
        play = partial(chance.varied_odds, source, (str(vary[0]), vary[1])) if vary else partial(chance.odds, source)
        return plain(play(edits, at, sampling))

    def review(
        self,
        start: Point | None = None,
        end: Point = END,
        *,
        runs: int | None = None,
        explain: int = chance.EXPLAINED,
        seed: int = chance.SEED,
        tactics: Iterable[str] = (),
        executor: Executor | None = None,
    ) -> Json:
        sampling = chance.Sampling(runs, seed, tactics, executor)
        return plain(chance.review(self._source, point(start), str(end), explain, sampling))

    def export(
        self,
        path: File | None = None,
        *,
        format: str | None = None,
        review: bool = False,
        recap: bool = False,
        table: str | None = None,
        only: str | None = None,
        force: bool = False,
        executor: Executor | None = None,
    ) -> Json:
        """Write a file or, without a `path`, give the `text`."""
        file, sampling = None if path is None else Path(path), chance.Sampling(executor=executor) if review else None
        options = exporting.Options(exporting.format_of(file, format), recap, table, sampling)
        return plain(exporting.export(self._source, file, options, only=only, force=force))

    @cached_property
    def _to_play(self) -> playing.LiveFight:
        playing.warn_of_later_fights(self._source, self._live)
        return self._live

    @cached_property
    def _live(self) -> playing.LiveFight:
        return playing.live_fight(self._source)
