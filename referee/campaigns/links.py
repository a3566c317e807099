"""The link from a carried fight to the log that it goes on from, which is found by the receipt in the link."""

import os
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path

from msgspec import DecodeError, json

from fightlog.events import limits
from fightlog.events.core import Opened
from fightlog.events.errors import FightlogError
from fightlog.events.facts.common import Continued
from fightlog.events.log.chain import envelope
from fightlog.events.log.paths import as_argument, readable
from fightlog.events.log.reader import Log
from fightlog.projections.wording import listed
from fightlog.referee.reading.copies import forks_in
from fightlog.referee.reading.skimming import one_by_one

USUAL_REASON = "the fight before has changed"
_MOST_NAMED = 10
_LINK_LINE = 3  # after the opening and the declaration of the first carried action


def link_of(log: Log) -> Continued | None:
    """The link in the log's current history, if it was carried on from another fight."""
    for event in log.events() if log.survey.rewinds else one_by_one(log):
        if isinstance(event, Opened) and event.origin != "carried":
            break
        if type(event) is Continued:
            return event
    return None


def receipts_in(log: Log, wanted: Iterable[str]) -> Iterator[str]:
    """Those of the `wanted` receipts that the log had at some time."""
    by_hash = {receipt.partition(":")[2].encode(): receipt for receipt in wanted}
    for seq, (_, line, _) in enumerate(log.lines() if by_hash else (), 1):
        if (receipt := by_hash.get(line.rstrip()[-66:-2])) and receipt.startswith(f"{seq}:"):
            yield receipt


def action_count(log: Log, seq: int) -> int:
    """How many actions the history had just after event `seq`."""
    return envelope(next(islice(log.lines(), seq - 1, None))[1]).action


def later_logs(log: Log) -> Iterator[Path]:
    """The logs beside this one that were carried on from it, then those carried on from them, and so on."""
    links = dict(_first_links(log.path.parent)) if log.path else {}
    waiting = [log]
    while links and waiting:
        earlier = waiting.pop(0)
        name, forks = Path(earlier.name).name, forks_in(earlier)
        held = set(receipts_in(earlier, (link.receipt for link in links.values())))
        for path, link in list(links.items()):
            if link.receipt not in held or (forks and int(link.receipt.partition(":")[0]) < forks[-1].seq):
                continue
            if link.earlier != name and os.path.exists(path.parent / link.earlier):
                continue  # it was carried on from that log, of which this one is a copy
            del links[path]
            with suppress(FightlogError):
                if not forks_in(later := Log.at(path)):
                    yield path
                    waiting.append(later)


def later_fights_warning(log: Log, reason: str = "", *, applied: bool = True) -> Iterator[str]:
    """The warning, if any, for a change to one log alone, that the fights carried on from it do not have the change."""
    if log.path and (later := [readable(path.name) for path in islice(later_logs(log), _MOST_NAMED + 1)]):
        later[_MOST_NAMED:] = ["others"] * len(later[_MOST_NAMED:])
        names = f"{listed(later)} {'were' if later[1:] else 'was'} carried on from it"
        if applied:
            fix = f"to carry it on, run `{command_to_carry_on(log.path.parent, reason or USUAL_REASON)}`"
        else:
            fix = "to reach the later fights too, name the folder in place of the log, with a point such as fight:2/7"
        yield f"{log.name}: {names}, and {'do' if later[1:] else 'does'} not get this change; {fix}"


def command_to_carry_on(folder: str | Path, reason: str) -> str:
    """The command that carries every fight of a campaign on anew where the log before it has changed."""
    words = as_argument(f" {reason}").replace(" ", "", 1)  # the space has it quoted, and never taken for a path
    return f"fightlog correct {as_argument(readable(folder))} --reason {words} --apply"


def _first_links(folder: Path) -> Iterator[tuple[Path, Continued]]:
    """The link that each log in a folder began with. Its receipt stays in the earlier log, whatever is corrected."""
    for path in filter(Path.is_file, sorted(folder.glob("*.[jJ][sS][oO][nN][lL]"))):
        with suppress(OSError, DecodeError, UnicodeError, RecursionError), path.open("rb") as stream:
            line = [stream.readline(limits.LOG_LINE_BYTES) for _ in range(_LINK_LINE)][-1]
            if envelope(line).type == "continued":
                yield path, json.decode(line, type=Continued)
