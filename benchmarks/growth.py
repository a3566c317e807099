"""Work that must grow no faster than its job: timed effects, crowds, and `stats` on many logs."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from measure import FIGHTLOG, Figure, cpu_seconds, process_cost, show
from msgspec.structs import replace

from fightlog.events.core import Action
from fightlog.events.log.writer import create, one_each
from fightlog.events.notation import parse
from fightlog.referee.chance.position import Position, position_of
from fightlog.referee.chance.simulation import simulate
from fightlog.referee.judging.script import Script

MOST_GROWTH, MOST_IN_A_CROWD = 12, 15
EFFECTS, FIGHTERS, LOGS = 200, 100, 1000
_SHEETS = {
    "jarnland": "weapon=club",
    "pool": "skill=5 pool=5 weapon=broadsword",
    "percentile": "dex=50 weapon=longsword",
    "facing": "hit=2 damage=3 y={row}",
    "freeform": "hp=10 ac=12 hit=1d20+4 damage=1d8+2",
    "5e": "hp=10 ac=12 weapon=longsword",
}


def played(script: Script, lines: Iterable[str]) -> list[Action]:
    return [action for line in filter(None, map(parse, lines)) for action in script.play(line, Path())]


def timed_effects(folder: Path) -> Figure:
    costs = []
    for size in (EFFECTS, 10 * EFFECTS):
        lines = ["rules freeform seed=1", "fighter Spy secret", "fighter Ann", "fighter Bo masked"]
        lines += [f"effect Bo spell{number} until=start:Ann turns={size}" for number in range(size)]
        script, log = folder / f"{size}.fight", folder / f"{size}.jsonl"
        script.write_text("\n".join([*lines, *["next"] * size]), encoding="utf-8")
        commands = ("record", script, "-o", log), ("replay", log), ("audit", log), ("replay", log, "--players")
        costs.append([*(process_cost(FIGHTLOG, *words)[0] for words in commands), log.stat().st_size])
    record, replay, audit, players, length = ratios = [large / small for small, large in zip(*costs, strict=True)]
    return (
        f"{10 * EFFECTS:,} timed effects and turns against {EFFECTS}",
        f"{length:.1f} times the log; `record` {record:.1f}, `replay` {replay:.1f}, `audit` {audit:.1f} and "
        f"`replay --players` {players:.1f} times the CPU time",
        f"at most {MOST_GROWTH} times",
        max(ratios) <= MOST_GROWTH,
    )


def two_armies(ruleset: str, fighters: int) -> Position:
    script, lines = Script(), [f"rules {ruleset} seed=1"]
    for side, row in (("red", 0), ("blue", 3)):
        lines.append(f"fighter {side} count={fighters // 2} side={side} {_SHEETS[ruleset].format(row=row)}")
    played(script, lines)
    assert script.referee
    return position_of(script.referee, {})


def cost_of_a_run(position: Position, tactic: str, runs: int) -> tuple[float, float]:
    """CPU seconds and actions. Each run starts afresh, so that a small fight gains nothing from being played often."""
    tactics, actions = {"red": tactic, "blue": tactic}, list[int]()
    tallies = (simulate(position, tactics, "1", range(run, run + 1)) for run in range(runs))
    seconds = cpu_seconds(lambda: actions.extend(tally.actions for tally in tallies))
    return seconds / runs, sum(actions) / runs


def crowd(ruleset: str, tactic: str) -> tuple[float, float]:
    """How many times the CPU time, and the actions, a run takes with ten times the fighters. The least of two turns."""
    small, large = two_armies(ruleset, FIGHTERS), two_armies(ruleset, 10 * FIGHTERS)
    tactic = tactic or next(iter(small.book.tactics))
    turns = [(cost_of_a_run(small, tactic, 5), cost_of_a_run(large, tactic, 1)) for _ in range(2)]
    few, many = (min(costs) for costs in zip(*turns, strict=True))
    return many[0] / few[0], many[1] / few[1]


def crowds(tactic: str) -> Figure:
    ratios = {ruleset: crowd(ruleset, tactic) for ruleset in _SHEETS}
    each = (f"`{ruleset}` {seconds:.0f} ({actions:.0f})" for ruleset, (seconds, actions) in ratios.items())
    return (
        f"One run of `odds` with {10 * FIGHTERS:,} fighters against {FIGHTERS}, by {tactic or 'the default tactic'}",
        f"{', '.join(each)} times the CPU time (and the actions)",
        f"at most {MOST_IN_A_CROWD} times",
        all(seconds <= MOST_IN_A_CROWD for seconds, _ in ratios.values()),
    )


def recorded_crowd(folder: Path) -> Figure:
    costs = []
    for size in (FIGHTERS, 10 * FIGHTERS):
        lines = ["rules percentile seed=1", *(f"fighter Orc{number} dex=50" for number in range(size))]
        lines += ["round", *(f"pass Orc{number}" for number in range(size))] * 3
        script, log = folder / f"crowd{size}.fight", folder / f"crowd{size}.jsonl"
        script.write_text("\n".join(lines), encoding="utf-8")
        costs.append((process_cost(FIGHTLOG, "record", script, "-o", log)[0], log.stat().st_size))
    seconds, length = (large / small for small, large in zip(*costs, strict=True))
    return (
        f"`record` of three rounds with {10 * FIGHTERS:,} fighters against {FIGHTERS}",
        f"{length:.1f} times the log, and {seconds:.1f} times the CPU time",
        f"at most {MOST_GROWTH} times",
        max(seconds, length) <= MOST_GROWTH,
    )


def many_logs(folder: Path) -> Figure:
    together, apart = folder / "together", folder / "apart"
    together.mkdir()
    apart.mkdir()
    opening = ["rules freeform", *(f"fighter {name} {_SHEETS['freeform']}" for name in ("Ann", "Bo")), "round"]
    for number in range(LOGS):
        actions = played(Script(), [*opening, *["attack Ann Bo", "attack Bo Ann"] * 4])
        for place, time in ((together, "12:00"), (apart, f"{number // 60:02}:{number % 60:02}")):
            timed = (replace(one, declared=replace(one.declared, time=f"2025-01-01T{time}:00Z")) for one in actions)
            create(place / f"{number}.jsonl", one_each(timed))
    same, other = (process_cost(FIGHTLOG, "stats", "--json", *place.iterdir())[0] for place in (together, apart))
    return (
        f"`stats` on {LOGS:,} logs of the same second, against logs whose times differ",
        f"{same / other:.2f} times the CPU time ({same:.1f} s against {other:.1f})",
        "at most 2 times",
        same <= 2 * other,
    )


def figures(folder: Path) -> Iterator[Figure]:
    yield timed_effects(folder)
    yield from map(crowds, ("", "weakest"))
    yield recorded_crowd(folder)
    yield many_logs(folder)


if __name__ == "__main__":
    with TemporaryDirectory() as temporary:
        show(figures(Path(temporary)))
