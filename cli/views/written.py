"""What is said when a new log has been written."""

from typing import TYPE_CHECKING

from fightlog.cli.terminal import Row, wrapped
from fightlog.projections.wording import abridged, counted, listed
from fightlog.usecases.starting import Started

if TYPE_CHECKING:
    from fightlog.referee.campaigns.carry import NextLog

_MOST_NAMED = 20


def draw_written(done: str, started: Started) -> list[Row]:
    return [f"{done} {started.log}: {counted(started.events, 'event')}."]


def draw_carried(done: "NextLog", old: str) -> list[Row]:
    said = [f"Started {done.log} from {old}, with {listed(abridged(done.carried, _MOST_NAMED)) or 'nobody'}."]
    if stayed := [f"{name} (dead)" if why == "dead" else name for name, why in done.stayed.items()]:
        said.append(f"Left behind: {listed(abridged(stayed, _MOST_NAMED))}.")
    return [row for sentence in said for row in wrapped(sentence)]
