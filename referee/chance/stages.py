"""How many fights a review plays from each position: few where the fight is decided, most around turning points.

The runs are played in stages. After each, only the positions that still need runs go on to the next. No position stops
because a change has become large enough, which would catch the noise at its highest: a turning point is judged once,
on the runs of the last stage. What is played follows from the tallies alone, never from the clock or the workers.
"""

from collections.abc import Iterator, Sequence

from fightlog.referee.chance.estimates import chance
from fightlog.referee.chance.position import Position
from fightlog.referee.chance.simulation import Tally
from fightlog.referee.chance.simulator import FEWEST_RUNS, Simulator, affordable_runs, checked_runs
from fightlog.referee.chance.swings import Comparison

STAGES = (5, 25, 50, 100, 150, 200, 250, 300, 400, 500, 600, 800, 1000)  # the runs that a position has after each
_WIDEST_MARGIN = 0.075  # a chance gets more runs while its interval reaches further than this from it
_AVERAGE_RUNS, _SHORT_REVIEW_RUNS = 200, 3000
_USUAL_ACTIONS = 600_000  # a fight that is long to play gets fewer runs

Played = tuple[Position, Tally]


def play_evenly(played: Sequence[Played], runs: int, simulator: Simulator) -> Iterator[None]:
    """Bring every tally to so many runs, pausing after each stage."""
    with simulator.expecting(checked_runs(runs) * len(played)):
        for stage in (*(stage for stage in STAGES if stage < runs), runs):
            simulator.extend(played, stage)
            yield


def play_where_needed(
    played: Sequence[Played], comparisons: Sequence[Comparison], sides: list[str], simulator: Simulator
) -> Iterator[None]:
    """Add runs to the tallies that need them, pausing after each stage, until the next would cost too much."""
    left = _all_runs([position for position, _ in played], simulator)
    with simulator.expecting(left):
        going_on = played
        for stage in STAGES:
            left -= sum(stage - len(tally.winners) for _, tally in going_on)
            if left < 0 or not going_on:
                return
            simulator.extend(going_on, stage)
            yield
            compared = {id(end) for one in comparisons if one.needs_more_runs() for end in (one.before, one.after)}
            going_on = [(start, tally) for start, tally in played if id(tally) in compared or _is_rough(tally, sides)]


def _all_runs(positions: list[Position], simulator: Simulator) -> int:
    """The most runs to play from all positions together."""
    usual = max(_AVERAGE_RUNS * len(positions), _SHORT_REVIEW_RUNS)
    return affordable_runs(_USUAL_ACTIONS, simulator.length(positions), FEWEST_RUNS * len(positions), usual)


def _is_rough(tally: Tally, sides: list[str]) -> bool:
    return any(chance(tally.winners, side).margin > _WIDEST_MARGIN for side in sides)
