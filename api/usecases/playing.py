"""Adding to a log: an action, an undo, or the seed of sealed dice."""

from collections import deque
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from msgspec import Struct
from msgspec.structs import asdict, replace

from fightlog.events.core import Declared
from fightlog.events.errors import BadInput, FightlogError
from fightlog.events.log.paths import EXAMPLE
from fightlog.events.notation import Line, parse_recorded
from fightlog.projections.board import Fields
from fightlog.referee.campaigns.links import later_fights_warning
from fightlog.referee.playing import undo as undoing
from fightlog.referee.playing import unseal as unsealing
from fightlog.referee.playing.live import Abandoned as Abandoned
from fightlog.referee.playing.live import Committed as Committed
from fightlog.referee.playing.live import LiveFight as LiveFight
from fightlog.referee.playing.questions import Question as Question
from fightlog.referee.playing.shorthand import completion as completion
from fightlog.referee.playing.shorthand import vocabulary as vocabulary
from fightlog.usecases.sources import Source
from fightlog.usecases.state import Snapshot
from fightlog.usecases.state import state as state_from_the_start


class Done(Struct, frozen=True):
    committed: Committed
    after: Snapshot

    def as_json(self) -> Fields:
        done = self.committed
        return {"action": done.action, "story": done.story, "receipt": done.receipt, **self.after.as_json()}


class TakenBack(Struct, frozen=True):
    undone: undoing.Undone
    after: Snapshot

    def as_json(self) -> Fields:
        return {**asdict(self.undone), **self.after.as_json()}


def live_fight(source: Source, *, with_backup: bool = False) -> LiveFight:
    """A log to add to. With a backup, it notices when the file loses actions, and saves them."""
    if source.players:
        raise BadInput("the players' view can only be read; open the log without players=True", source.name)
    if source.name.startswith(EXAMPLE):
        raise BadInput(f"an example can only be read; `fightlog branch {source.name} -o LOG` makes a copy", source.name)
    path = Path(source.name)
    if path.is_dir():
        raise BadInput("this is a folder, and here one log is needed; name a log in it", source.name)
    if not with_backup:
        return LiveFight(path, source.notices.warn)
    from fightlog.formats.exporters.script import spellings_of  # `do` need not load these
    from fightlog.referee.playing.backup import Backup

    if not path.exists():
        raise BadInput("there is no such log; start one with `fightlog new LOG RULESET`", source.name)
    live = LiveFight(path, source.notices.warn, Backup(path, lambda action: next(spellings_of(action))))
    with live.session.locked():  # a log that is damaged or cannot be written is refused before anyone rolls
        live.look()
    warn_of_later_fights(source, live)
    return live


def warn_of_later_fights(source: Source, live: LiveFight, reason: str = "") -> None:
    """Say so if other fights were carried on from this one, since what is added or undone here does not reach them."""
    source.notices.tell(later_fights_warning(live.session.log, reason))


def do(live: LiveFight, line: str | Sequence[str], by: str = "") -> Done:
    """Append a whole line. Nobody is asked anything."""
    committed = live.submit(line, None, by)
    assert isinstance(committed, Committed)
    return Done(committed, _now(live))


def submit(live: LiveFight, text: str, answers: Mapping[str, str], by: str = "") -> Committed | Question:
    """Append a line that may be short, or say what must be answered first."""
    live.look()
    line = live.understood(text)
    return live.submit(line if isinstance(line, Line) else text, answers, by)


def undo(live: LiveFight, reason: str = "") -> TakenBack:
    return TakenBack(undoing.undo(live.session, reason), _now(live))


def unseal(live: LiveFight) -> unsealing.Published:
    return unsealing.unseal(live.session)


def state(source: Source, live: LiveFight) -> Snapshot:
    """How a fight that is being played stands. Only what is new in its log is read, unless something is amiss."""
    with suppress(FightlogError):
        live.look()
        if not live.session.log.survey.tail:
            source.notices.tell(live.session.log.conflicts())
            return _now(live)
    return state_from_the_start(source)


def history(live: LiveFight, most: int) -> list[str]:
    """The log's last lines, without their dice and labels, which would not do a second time."""
    declared = (event for event in live.session.log.events() if type(event) is Declared and event.origin == "played")
    lines = filter(None, (parse_recorded(event.line) for event in deque(declared, most)))
    return [str(replace(line.without("label"), dice=())) for line in lines]


def _now(live: LiveFight) -> Snapshot:
    referee = live.session.caught_up()
    return Snapshot(referee.board, referee.state)
