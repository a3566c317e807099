"""Rebuilding a long fight's state beside the `eventsourcing` library, and the memory that reading it takes."""

import tempfile
from pathlib import Path

from measure import FIGHTLOG, Figure, cpu_seconds, long_fight, memory, process_cost, show
from peer import Best, Stock

from fightlog.events.log.reader import Log
from fightlog.events.log.writer import create, one_each
from fightlog.projections.jarnland import BOARD
from fightlog.projections.points import state_at


def rebuilding(folder: Path, log: Path, size: int, turns: int) -> Figure:
    events = Log.at(log).head.seq
    best, stock = Best(folder / f"best{size}.sqlite"), Stock(folder / f"stock{size}.sqlite")
    best.fill(Log.at(log).events())
    for _ in range(events // 10_000):
        stock.append(10_000)
    assert BOARD.freeze(best.rebuild()) == BOARD.freeze(state_at(Log.at(log)))
    works = (lambda: state_at(Log.at(log)), best.rebuild, stock.rebuild)
    ours, theirs, plain = map(min, zip(*([cpu_seconds(work) for work in works] for _ in range(turns)), strict=True))
    return (
        f"Rebuilding state from {size:,} events, chain checked",
        f"{theirs / ours:.2f} times `eventsourcing` at its best, {plain / ours:.1f} times its stock set-up "
        f"({events / ours:,.0f} events a CPU-second)",
        "at least 2 times its best; aim 3",
        2 * ours <= theirs,
    )


def figures() -> list[Figure]:
    found = []
    with tempfile.TemporaryDirectory() as name:
        for size, turns in ((100_000, 5), (1_000_000, 2)):
            log = Path(name) / f"{size}.jsonl"
            create(log, one_each(long_fight(size)))
            found.append(rebuilding(Path(name), log, size, turns))
        commands = ("state", "audit", "dice")
        taken = [[process_cost(FIGHTLOG, command, log) for command in commands] for _ in range(4)]
        costs = dict(zip(commands, map(min, zip(*taken, strict=True)), strict=True))
    found += [memory(f"`{command}` on {size:,} events", *cost) for command, cost in costs.items()]
    times = costs["audit"][0] / costs["state"][0]
    work = f"`audit` against `state`, on {size:,} events"
    found.append((work, f"{times:.1f} times the CPU time", "at most 5 times; aim 3", times <= 5))
    return found


if __name__ == "__main__":
    show(figures())
