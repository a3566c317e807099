"""The logs that `repair` wrote, and what it could not save."""

from collections.abc import Iterator

from fightlog.cli.terminal import Row, wrapped
from fightlog.events.log.paths import as_argument
from fightlog.projections.wording import counted
from fightlog.referee.editing.repair import Repair


def draw_repair(repair: Repair) -> Iterator[Row]:
    first, *others = repair.logs
    for one in repair.logs:
        own = f", with {one.only_here:,} played after the copies parted" if others else ""
        yield from wrapped(f"Wrote {one.log}: {counted(one.actions, 'action')}{own}.")
    if repair.lost:
        lost = f"Not saved: {counted(repair.lost, 'action')} that no hash proves. The damaged file has their lines."
        yield from wrapped((lost, "warn"))
    if others:
        yield from wrapped("Go on with one of them, and enter again what it lacks. To see them side by side:")
        yield from (f"  fightlog diff {as_argument(first.log)} {as_argument(other.log)}" for other in others)
    else:
        yield from wrapped("Every line in it is the original, byte for byte. Go on with it in place of the other.")
