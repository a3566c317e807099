"""Simulated actions against the `d20` package's rolls, two cores against one, and 5e against the orc fight."""

from pathlib import Path
from statistics import median
from time import perf_counter, process_time

import d20
from measure import Figure, show

from fightlog.referee.chance.odds import odds
from fightlog.referee.chance.sampling import Sampling
from fightlog.referee.chance.simulator import cores, workers
from fightlog.referee.reading.fight import open_fight

LEAST_PER_ROLL, LEAST_GAIN = 0.6, 1.7
ROUNDS = 7
TROLL = Path(__file__).parent.parent / "tests" / "fights" / "5e" / "troll.fight"


def rolls_a_second(rolls: int = 20_000) -> float:
    began = process_time()
    for _ in range(rolls):
        d20.roll("3d6+2")
    return rolls / (process_time() - began)


def actions_a_second(runs: int, clock=process_time, jobs: int = 1) -> float:
    """All of `odds` with `--tactic first` on the orc fight, from reading the log to the last worker's exit."""
    began = clock()
    with workers(jobs) as executor:
        sampling = Sampling(runs, tactics=["first"], executor=executor)
        found = odds(open_fight("example:orc").log, "orc_joins", sampling=sampling)
    return found.actions / (clock() - began)


def one_core() -> Figure:
    rolls_a_second(100), actions_a_second(10)  # imports and caches
    pairs = [(actions_a_second(1000), rolls_a_second()) for _ in range(ROUNDS)]
    ratio = median(actions / rolls for actions, rolls in pairs)
    actions, rolls = map(median, zip(*pairs, strict=True))
    return (
        "Simulation on one core, against `d20` rolling 3d6+2",
        f"{ratio:.2f} actions a roll ({actions:,.0f} against {rolls:,.0f} a CPU-second)",
        f"at least {LEAST_PER_ROLL}; aim 1",
        ratio >= LEAST_PER_ROLL,
    )


def two_cores() -> Figure:
    work, target = "Simulation on two cores, against one", f"at least {LEAST_GAIN} times"
    if cores() < 2:
        return work, "not measured: this machine has one core", target, False
    pairs = [[actions_a_second(8000, perf_counter, jobs) for jobs in (2, 1)] for _ in range(3)]
    ratio = median(two / one for two, one in pairs)
    two, one = map(median, zip(*pairs, strict=True))
    return work, f"{ratio:.2f} times ({two:,.0f} against {one:,.0f} actions a second)", target, ratio >= LEAST_GAIN


def seconds_for(fight: str, at: str, runs: int) -> float:
    began = process_time()
    odds(open_fight(fight).log, at, sampling=Sampling(runs))
    return process_time() - began


def whole_sheets() -> Figure:
    pairs = [
        (seconds_for(str(TROLL), "all_here", 1000), seconds_for("example:orc", "orc_joins", 10_000)) for _ in range(3)
    ]
    ratio = median(troll / orc for troll, orc in pairs)
    troll, orc = map(median, zip(*pairs, strict=True))
    return (
        "1,000 runs of four 5e characters against three monsters, against 10,000 of the orc fight",
        f"{ratio:.2f} times the CPU time ({troll:.1f} s against {orc:.1f})",
        "at most 1 times",
        ratio <= 1,
    )


def figures() -> list[Figure]:
    return [one_core(), two_cores(), whole_sheets()]


if __name__ == "__main__":
    show(figures())
