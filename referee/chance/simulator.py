"""Sharing simulated fights out among workers. How they are shared never changes the answer."""

import os
import signal
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import Executor, Future
from contextlib import contextmanager

from fightlog.events.errors import BadInput
from fightlog.projections.state import FightState
from fightlog.referee.chance.position import Position
from fightlog.referee.chance.sampling import MOST_RUNS, Sampling
from fightlog.referee.chance.simulation import Tally, simulate
from fightlog.referee.judging.tactics import chosen_tactics
from fightlog.rules.kit.rulebook import Rulebook

FEWEST_RUNS = 100  # from a position, unless fewer are asked for
MOST_JOBS = 61  # what Windows allows

_BATCH_ACTIONS = 4000  # a fraction of a second, so that Ctrl-C is prompt and no worker is left with a long tail
_PROBE_RUNS, _PROBE_ACTIONS = 10, 2000  # the most that is played to learn how long a fight is
_AHEAD = 4 * MOST_JOBS  # batches that are handed out before the first is waited for


class Simulator:
    """Plays fights in batches, on an executor or else in this thread. `actions` counts all that it has played."""

    def __init__(self, sampling: Sampling, book: Rulebook[FightState], sides: Iterable[str]) -> None:
        self.tactics = chosen_tactics(book, sides, sampling.tactics)
        self.seed = str(sampling.seed)
        self.actions = 0
        self._executor = sampling.executor
        self._progress = sampling.progress
        self._effort = max((book.tactics[name].effort for name in self.tactics.values()), default=1)
        self._done = self._planned = self._expected = 0

    def length(self, positions: Sequence[Position], runs: int = _PROBE_RUNS) -> int:
        """About how long a fight from these positions takes to play, in actions. A slow tactic's count as several."""
        tally = Tally()
        for run in range(runs):
            position = positions[run * len(positions) // runs]
            tally.add(simulate(position, self.tactics, self.seed, range(run, run + 1)))
            if tally.actions > _PROBE_ACTIONS:
                break
        return (tally.actions // len(tally.winners) + 1) * self._effort

    def play(self, positions: Sequence[Position], runs: range) -> list[Tally]:
        """A tally for each position. Each is played with the same run numbers, and so with the same dice."""
        tallies = [Tally() for _ in positions]
        self._play([(position, tally, runs) for position, tally in zip(positions, tallies, strict=True)])
        return tallies

    def extend(self, played: Iterable[tuple[Position, Tally]], runs: int) -> None:
        """Play on from each position until its tally has so many runs, just as if they had been played at once."""
        self._play([(position, tally, range(len(tally.winners), runs)) for position, tally in played])

    @contextmanager
    def expecting(self, runs: int) -> Iterator[None]:
        """Meanwhile, report progress out of so many more runs, though they are asked for a few at a time."""
        self._expected = self._done + runs
        yield
        self._expected = 0

    def _play(self, work: Sequence[tuple[Position, Tally, range]]) -> None:
        if not work:
            return
        self._planned += sum(len(runs) for _, _, runs in work)
        size = self._batch_size([position for position, _, _ in work])
        pending: deque[tuple[Tally, Future[Tally]]] = deque()
        try:
            for position, tally, runs in work:
                for at in range(0, len(runs), size):
                    batch = (position, self.tactics, self.seed, runs[at : at + size])
                    if self._executor is None:
                        self._count(tally, simulate(*batch))
                    else:
                        pending.append((tally, self._executor.submit(simulate, *batch)))
                        self._collect(pending, _AHEAD)
            self._collect(pending, 0)
        finally:
            for _, future in pending:
                future.cancel()

    def _batch_size(self, positions: Sequence[Position]) -> int:
        """It changes no answer, so a rough length will do."""
        so_far = self._done and (self.actions // self._done + 1) * self._effort
        return max(1, _BATCH_ACTIONS // (so_far or self.length(positions, min(len(positions) + 1, _PROBE_RUNS))))

    def _collect(self, pending: deque[tuple[Tally, Future[Tally]]], leave: int) -> None:
        """Count the oldest batches, in their order, until only so many are pending."""
        while len(pending) > leave:
            tally, future = pending.popleft()
            self._count(tally, future.result())

    def _count(self, tally: Tally, batch: Tally) -> None:
        tally.add(batch)
        self.actions += batch.actions
        self._done += len(batch.winners)
        if self._progress:
            self._progress(self._done, max(self._planned, self._expected))


def checked_runs(runs: int) -> int:
    """The same number, or BadInput if it is out of bounds."""
    if not 1 <= runs <= MOST_RUNS:
        raise BadInput(f"the number of runs must be from 1 to {MOST_RUNS:,}, not {runs:,}")
    return runs


def affordable_runs(actions: int, each: int, fewest: int, most: int) -> int:
    """A round number of runs that takes about so many `actions`, if `each` run takes that many."""
    return max(fewest, min(most, actions // each // 100 * 100))


def cores() -> int:
    """How many cores this process may use."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def workers(jobs: int | None = None) -> Iterator[Executor | None]:
    """A pool of `jobs` processes, by default one for each core. For one job it is None."""
    jobs = min(jobs or cores(), MOST_JOBS)
    if jobs == 1:
        yield None
        return
    from concurrent.futures import ProcessPoolExecutor  # slow to import

    # Ctrl-C reaches every process at the terminal; only the parent should act on it.
    executor = ProcessPoolExecutor(jobs, initializer=signal.signal, initargs=(signal.SIGINT, signal.SIG_IGN))
    try:
        yield executor
    finally:
        executor.shutdown(cancel_futures=True)
