"""Each fighter's luck: what his blows did, and the blows against him, beside what the same lines do on average."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from math import sqrt
from typing import Literal

from msgspec import Struct

from fightlog.referee.chance.results import Observer, Results, sampled
from fightlog.referee.chance.simulated_table import SimulatedTable
from fightlog.referee.chance.steps import Step

Verdict = Literal["very lucky", "lucky", "ordinary", "unlucky", "very unlucky"]
_Key = tuple[str, str]  # a fighter, and what is counted


class Against(Struct, frozen=True):
    """A count, and what it would have been on average."""

    actual: int
    expected: float


class Luck(Struct, frozen=True):
    """`score` is harm dealt less harm taken, in standard deviations from what was to be expected."""

    hits: Against
    hits_taken: Against
    harm: Against
    harm_taken: Against
    unit: str
    score: float
    verdict: Verdict


def luck_in(steps: Iterable[Step], seed: str, samples: int) -> dict[str, Luck]:
    """Each fighter's luck. Each line that had dice is tried `samples` times on the fight as it stood before it."""
    actual: Counter[_Key] = Counter()
    expected: dict[_Key, float] = defaultdict(float)
    variance: dict[str, float] = defaultdict(float)
    unit = ""
    for step in steps:
        tries = _tries(step, seed, samples)
        unit = unit or next((unit for results in tries for _, _, unit in results.harm), "")
        counts = [_counted(results, unit) for results in tries]
        if not any(counts):
            continue
        happened = Results()
        for event in step.action.events:
            happened.see(event)
        actual.update(_counted(happened, unit))
        keys = dict.fromkeys(key for count in counts for key in count)
        for key in keys:
            expected[key] += sum(count[key] for count in counts) / len(counts)
        for name in dict.fromkeys(name for name, _ in keys):
            nets = [count[name, "harm"] - count[name, "harm_taken"] for count in counts]
            variance[name] += sum(net * net for net in nets) / len(nets) - (sum(nets) / len(nets)) ** 2
    return {name: _luck(name, actual, expected, spread, unit or "harm") for name, spread in variance.items()}


def _tries(step: Step, seed: str, samples: int) -> list[Results]:
    """What the step's line does with other dice. Nothing for a line that luck has no part in."""
    if not (step.line and step.line.words and step.rolled):  # a line that names nobody only moves the turn on
        return []
    table = SimulatedTable(step.before, {})
    table.waives = lambda rule, reason: True
    observer, call = Observer(table), table.book.bind(step.line, table.state)

    def play() -> Results:
        observer.results = Results()
        observer.play(call)
        return observer.results

    return sampled(table, play, f"{seed} {step.action.number}", samples)


def _counted(results: Results, unit: str) -> Counter[_Key]:
    """Each fighter's hits and harm, dealt and taken. Only harm in that unit counts."""
    count: Counter[_Key] = Counter()
    for attack in results.attacks:
        count[attack.who, "hits"] += attack.hit
        count[attack.target, "hits_taken"] += attack.hit
    for (who, by, kind), amount in results.harm.items():
        if kind == unit:
            count[who, "harm_taken"] += amount
            if by and by != who:
                count[by, "harm"] += amount
    return count


def _luck(name: str, actual: Counter[_Key], expected: dict[_Key, float], variance: float, unit: str) -> Luck:
    hits, hits_taken, harm, taken = (
        Against(actual[name, what], expected[name, what]) for what in ("hits", "hits_taken", "harm", "harm_taken")
    )
    ahead = (harm.actual - harm.expected) - (taken.actual - taken.expected)
    score = ahead / sqrt(variance) if variance > 1e-9 else 0.0
    verdicts: tuple[Verdict, ...] = ("very unlucky", "unlucky", "ordinary", "lucky", "very lucky")
    return Luck(hits, hits_taken, harm, taken, unit, score, verdicts[2 + max(-2, min(2, int(score)))])
