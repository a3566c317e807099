"""How far a long job has got, on standard error. rich is slow to import, so only a bar that is drawn loads it."""

import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from time import monotonic
from typing import TYPE_CHECKING

from fightlog.cli import terminal
from fightlog.events.text import printable

if TYPE_CHECKING:
    from rich.progress import Progress, ProgressColumn

_REDRAW_SECONDS = 0.1
_QUICK_SECONDS = 0.7


@contextmanager
def counting(doing: str, below: Sequence[terminal.Row] = ()) -> Iterator[Callable[[int, int], None] | None]:
    """On a terminal, a bar for so many done of so many planned. Under it stands what `below` holds at the time."""
    if not sys.stderr.isatty():
        yield None
        return
    from rich.console import Group
    from rich.live import Live
    from rich.progress import MofNCompleteColumn, TimeRemainingColumn
    from rich.text import Text

    bar = _bar(MofNCompleteColumn(), TimeRemainingColumn())
    task, drawn = bar.add_task(doing, total=None), 0.0
    # No thread redraws it, since workers may be forked from this process.
    with Live(bar, console=bar.console, transient=True, auto_refresh=False, redirect_stdout=False) as live:

        def advance(done: int, planned: int) -> None:
            nonlocal drawn
            if monotonic() - drawn > _REDRAW_SECONDS:
                bar.update(task, completed=done, total=planned)
                # The cursor waits on an empty line, where the echo of Ctrl-C cannot wrap and upset the erasing.
                # One more line stays free for rich's closing newline, or the bar would scroll out of its reach.
                rows = map(terminal.rich_text, [*below[: max(bar.console.height - 3, 0)], ""])
                live.update(Group(bar, Text("\n", no_wrap=True, overflow="crop").join(rows)), refresh=True)
                drawn = monotonic()

        yield advance


@contextmanager
def in_stages() -> Iterator[Callable[[str, float], None]]:
    """Nothing for a quick job. Then a bar on a terminal, and elsewhere a line for each quarter of a stage."""
    began = monotonic()
    shown = ("", -1)
    steps = 100 if sys.stderr.isatty() else 4
    with ExitStack() as stack:
        bar = None

        def report(doing: str, share: float) -> None:
            nonlocal shown, bar
            if (doing, int(share * steps)) == shown or monotonic() < began + _QUICK_SECONDS:
                return
            shown = doing, int(share * steps)
            if not sys.stderr.isatty():
                terminal.show([(f"{doing}: {share:.0%}", "dim")], err=True)
                return
            if bar is None:
                from rich.progress import TaskProgressColumn

                bar = stack.enter_context(_bar(TaskProgressColumn()))
                bar.add_task("", total=1)
            bar.update(bar.task_ids[0], description=printable(doing), completed=share)

        yield report


def _bar(*figures: "ProgressColumn") -> "Progress":
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TextColumn

    columns = TextColumn("{task.description}", markup=False), BarColumn(), *figures
    return Progress(*columns, console=Console(stderr=True), transient=True)
