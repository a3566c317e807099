"""What `odds` and `review` share: their options and their workers."""

import signal
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Executor, Future
from contextlib import contextmanager
from typing import ParamSpec, TypeVar

import click
from msgspec.structs import replace

from fightlog.cli import terminal
from fightlog.cli.progress import counting
from fightlog.cli.signals import put_off
from fightlog.usecases.chance import DEFAULTS, MOST_RUNS, SEED, Sampling, workers

P = ParamSpec("P")
T = TypeVar("T")

RUNS = click.IntRange(1, MOST_RUNS)

seed = click.option("--seed", type=int, default=SEED, metavar="N", help=f"Another seed than {SEED} gives other dice.")
jobs = click.option("--jobs", type=click.IntRange(1), metavar="N", help="How many cores to use; by default all.")
tactics = click.option(
    "--tactic",
    "tactics",
    multiple=True,
    metavar="[SIDE=]TACTIC",
    help="How every side fights, or one. `fightlog rules RULESET` lists the tactics, such as weakest.",
)


class _Undisturbed(Executor):
    """Puts a Ctrl-C off while a pool takes work. One that is stopped as it starts its workers cannot be shut down."""

    def __init__(self, pool: Executor) -> None:
        self._pool = pool

    def submit(self, work: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> Future[T]:
        with put_off([signal.SIGINT]):
            return self._pool.submit(work, *args, **kwargs)


@contextmanager
def simulating(
    sampling: Sampling = DEFAULTS, jobs: int | None = None, draft: Sequence[terminal.Row] = ()
) -> Iterator[Sampling]:
    """The same options, with workers and a progress bar.

    `draft` is the answer so far, which the caller keeps up to date. It is drawn under the bar, and stays after Ctrl-C.
    """
    try:
        with workers(jobs) as executor, counting("Playing it out", draft) as progress:
            yield replace(sampling, executor=executor and _Undisturbed(executor), progress=progress)
    except KeyboardInterrupt:
        terminal.show(draft)
        terminal.warn("Stopped. Fewer --runs give a rougher answer sooner.")
        raise
