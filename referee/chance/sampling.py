"""The options that `odds` and `review` share. Importing them does not load the simulator."""

from collections.abc import Callable, Iterable
from concurrent.futures import Executor

from msgspec import Struct

SEED = 1
MOST_RUNS = 10_000_000

Progress = Callable[[int, int], None]  # told how many fights are done, and how many are planned so far


class Sampling(Struct, frozen=True):
    """How a fight is played out. A *run* is one simulated fight; without a number of `runs`, the command chooses it.

    Each of the `tactics` is `TACTIC` or `SIDE=TACTIC`. Without an `executor`, the work is done in this thread.
    """

    runs: int | None = None
    seed: int = SEED
    tactics: Iterable[str] = ()
    executor: Executor | None = None
    progress: Progress | None = None


DEFAULTS = Sampling()
