"""Starting a log: empty, from a script, or with the party of an earlier fight."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec import Struct
from msgspec.structs import replace

from fightlog.events.errors import raise_any
from fightlog.events.log.paths import located, readable
from fightlog.events.notation import Line, line_of
from fightlog.events.words import ready_made
from fightlog.referee.playing import session
from fightlog.usecases.sources import Notices, Source

if TYPE_CHECKING:
    from fightlog.referee.campaigns.carry import NextLog


class Started(Struct, frozen=True):
    log: str
    events: int
    receipt: str


def rules_line(words: Sequence[str]) -> Line:
    """The `rules` line of a ruleset's name and KEY=VALUE words."""
    return line_of("rules", ready_made(words))


def new(path: Path, rules: Line, *, force: bool = False) -> Started:
    head = session.start(path, rules, force=force)
    return Started(readable(path), head.seq, head.receipt)


def record(
    script: str, path: Path, *, as_played: bool = False, force: bool = False, warn: Callable[[str], None] | None = None
) -> Started:
    head = session.record(located(script), path, as_played=as_played, force=force, warn=warn)
    return Started(readable(path), head.seq, head.receipt)


def carry(
    old: Source, path: Path, rules: Line, *, sides: Sequence[str] = (), with_dead: bool = False, force: bool = False
) -> "NextLog":
    """The keys of `rules` replace the old fight's. Nothing is carried from a fight that has a fault."""
    from fightlog.referee.campaigns import carry as carrying  # it loads the players' view, which `new` need not

    log = replace(old, notices=Notices(old.notices.warn, raise_any)).log()
    return carrying.carry(log, path, rules, sides=sides, dead=with_dead, force=force)
