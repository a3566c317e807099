"""What made a turning point: the choice of line, the referee or the dice; and whether another line was better."""

from collections import Counter
from collections.abc import Iterator
from math import ceil

from msgspec.structs import replace

from fightlog.events.notation import Line
from fightlog.referee.chance.choices import Choice, as_chosen, other_choices, tactics_line
from fightlog.referee.chance.estimates import shift
from fightlog.referee.chance.position import Position
from fightlog.referee.chance.simulation import Tally
from fightlog.referee.chance.simulator import Simulator
from fightlog.referee.chance.swings import Better, Cause, Comparison, Swing
from fightlog.rules.kit.roster import JOIN, LEAVE, SET


def explain(swing: Swing, comparison: Comparison, simulator: Simulator) -> None:
    """Fill in a swing's cause, from the odds once the line was chosen, and once the referee had added to it.

    The swing was picked because its runs stood out, and these figures share those runs. So their intervals are as
    wide as its own.
    """
    step, before, after = comparison.step, comparison.before, comparison.after
    if step.line is None:
        swing.cause = "unclear"
        return
    if step.before.book.verbs[step.line.verb].rule in (SET, JOIN, LEAVE):
        swing.cause = "referee"
        return

    def declaring(line: Line) -> Tally:
        if line == step.line and not step.rolled:
            return after
        if line == tactics_line(step.before, simulator.tactics):
            return before
        return simulator.play([replace(step.before, line=line)], range(len(before.winners)))[0]

    line = as_chosen(step.before, step.line)
    chosen = declaring(line)
    completed = chosen if line == step.line else declaring(step.line)
    ends: dict[Cause, tuple[Tally, Tally]]
    ends = {"choice": (before, chosen), "referee": (chosen, completed), "dice": (completed, after)}
    swing.parts = {
        cause: shift(was.winners, now.winners, swing.side, comparison.among)
        for cause, (was, now) in ends.items()
        if was is not now
    }
    causes = [cause for cause, part in swing.parts.items() if part.clear and part.change * swing.shift.change > 0]
    swing.cause = max(causes, key=lambda cause: abs(swing.parts[cause].change)) if causes else "unclear"
    swing.better = list(_better(step.before, line, chosen, comparison.among, simulator))


def _better(position: Position, line: Line, declared: Tally, among: int, simulator: Simulator) -> Iterator[Better]:
    """The lines that beat the declared one. Each fighter's best is picked with other dice than those that test it."""
    runs, choices = len(declared.winners), other_choices(position, line)
    fighters = dict.fromkeys(choice.by for choice in choices)
    for name in fighters:
        best = _best([choice for choice in choices if choice.by == name], position, runs, simulator)
        start, tally, quarter = replace(position, line=best.line), Tally(), ceil(runs / 4)
        simulator.extend([(start, tally)], quarter)
        if tally.winners.count(best.side) <= declared.winners[:quarter].count(best.side):
            continue
        simulator.extend([(start, tally)], runs)
        gain = shift(declared.winners, tally.winners, best.side, max(among, len(fighters)))
        if gain.low > 0:
            yield Better(name, best.side, str(best.line), gain)


def _best(choices: list[Choice], position: Position, runs: int, simulator: Simulator) -> Choice:
    """The winner of some short trials, with run numbers from `runs` up. After each, the best third go on."""
    wins, first, size = Counter[Choice](), runs, ceil(runs / 10)
    while choices[1:]:
        starts = [replace(position, line=choice.line) for choice in choices]
        for choice, tally in zip(choices, simulator.play(starts, range(first, first + size)), strict=True):
            wins[choice] += tally.winners.count(choice.side)
        choices = sorted(choices, key=lambda choice: -wins[choice])[: ceil(len(choices) / 3)]
        first += size
    return choices[0]
