"""How often the intervals of a default `review` hold the truth, though it stops early and picks the largest changes.

Each fight is played many times from every action, as a reference. A review then draws its runs from those at random,
so that the reference is its exact truth, and a thousand reviews cost no more fights.

It prints the table in docs/odds.md: `python benchmarks/review_coverage.py [RUNS [FIGHT...]]`.
"""

import sys
from collections import defaultdict
from collections.abc import Iterable, Iterator
from random import Random
from statistics import mean

from fightlog.referee.chance.position import Position
from fightlog.referee.chance.review import Chart, Review, steps_to_chart
from fightlog.referee.chance.sampling import DEFAULTS, Sampling
from fightlog.referee.chance.simulation import Tally
from fightlog.referee.chance.simulator import workers
from fightlog.referee.chance.stages import STAGES
from fightlog.referee.reading.fight import open_fight

FIGHTS = ("example:orc", "example:crypt", "example:ambush", "example:duel", "example:troll")
REVIEWS = 1000
COLUMNS = ("Chances", "Chances beside a turning point", "All turning points of a review", "The most that was missed")


def resampled(reference: Chart, length: int, seed: int) -> Review:
    """A review whose run number n is, from every action, the same run of the reference. See `Simulator.length`."""
    tallies = {position.action: tally for position, tally in zip(reference.positions, reference.tallies, strict=True)}
    drawn = Random(seed).choices(range(len(reference.tallies[0].winners)), k=STAGES[-1])

    def extend(played: Iterable[tuple[Position, Tally]], runs: int) -> None:
        for position, tally in played:
            tally.winners = [tallies[position.action].winners[run] for run in drawn[:runs]]

    chart = Chart(reference.steps, DEFAULTS)
    chart.simulator.extend, chart.simulator.length = extend, lambda positions: length
    list(chart.stages())
    return chart.as_review(chart.swings())


def checks(review: Review, reference: Chart, truth: dict[tuple[int, str], float]) -> Iterator[tuple[str, bool]]:
    """Each claim of a review, as its column and whether it is true."""

    def moved(action: int, side: str) -> float:
        return truth[action, side] - truth[reference.comparisons[action].step.before.action, side]

    side, named = review.sides[0], {swing.action for swing in review.swings}
    for moment in review.moments:
        holds = moment.sides[side].low <= truth[moment.action, side] <= moment.sides[side].high
        yield COLUMNS[0], holds
        if named & {moment.action, moment.action + 1}:
            yield COLUMNS[1], holds
    yield COLUMNS[2], all(one.shift.low <= moved(one.action, one.side) <= one.shift.high for one in review.swings)
    others = (action for action in reference.comparisons.keys() - named if reference.comparisons[action].is_open())
    yield COLUMNS[3], all(abs(moved(action, side)) <= review.noise for action in others)


def row(fight: str, runs: int) -> str:
    with workers() as executor:
        reference = Chart(steps_to_chart(open_fight(fight).log, None, "end"), Sampling(runs, executor=executor))
        list(reference.stages())
    moments = reference.as_review(swings=[]).moments
    truth = {(moment.action, side): chance.win for moment in moments for side, chance in moment.sides.items()}
    length, held = reference.simulator.length(reference.positions), defaultdict(list)
    for seed in range(REVIEWS):
        for column, holds in checks(resampled(reference, length, seed), reference, truth):
            held[column].append(holds)
    shares = (f"{mean(held[column]):.1%}" if len(held[column]) >= REVIEWS else "hardly any" for column in COLUMNS)
    return f"| `{fight}` | {' | '.join(shares)} |"


if __name__ == "__main__":
    print(f"| Fight | {' | '.join(COLUMNS)} |\n|---|{'---|' * len(COLUMNS)}")
    for fight in sys.argv[2:] or FIGHTS:
        print(row(fight, int(sys.argv[1]) if sys.argv[1:] else 2000), flush=True)
