"""A fight looked back on: each side's chance after every action, the turning points, and what turned them."""

from collections.abc import Callable, Iterator
from itertools import dropwhile

from msgspec import Struct
from msgspec.structs import replace

from fightlog.events.errors import BadInput
from fightlog.events.facts.common import AttackResolved
from fightlog.events.log.reader import Log
from fightlog.projections.points import END, action_at, first_action
from fightlog.projections.wording import abridged, counted, listed
from fightlog.referee.chance.causes import explain
from fightlog.referee.chance.estimates import Chance
from fightlog.referee.chance.ignored import ignored_in, unused
from fightlog.referee.chance.luck import Luck, luck_in
from fightlog.referee.chance.outlook import assumed_at, chances, is_stalled, note_on
from fightlog.referee.chance.position import Position, sides_in
from fightlog.referee.chance.sampling import DEFAULTS, Sampling
from fightlog.referee.chance.simulation import Tally
from fightlog.referee.chance.simulator import FEWEST_RUNS, Simulator
from fightlog.referee.chance.stages import play_evenly, play_where_needed
from fightlog.referee.chance.steps import Step, steps_of
from fightlog.referee.chance.swings import Comparison, Swing
from fightlog.referee.judging.tactics import Tactics, is_contested
from fightlog.rules.kit.rulebook import NO_ATTACK

MOST_ACTIONS = 2000
EXPLAINED = 3
_MOST_LUCK_SAMPLES = 1000


class ChartRow(Struct, frozen=True):
    """The chances just after an action, from so many `runs`."""

    action: int
    round: int
    headline: str
    sides: dict[str, Chance]
    draw: float
    runs: int


class Review(Struct, kw_only=True):
    """Where there is nothing to review, `moments` is empty and `note` says why.

    `swings` come biggest first. The `unsure` actions look like swings too, but could be noise. `noise` is the most that
    any action but a swing may have moved an open fight. Every moment has at least `runs` runs.
    """

    sides: list[str] = []
    moments: list[ChartRow] = []
    swings: list[Swing] = []
    unsure: list[int] = []
    noise: float = 0.0
    luck: dict[str, Luck] = {}
    note: str = ""
    assumed: list[str] = []
    ignored: list[str] = []
    runs: int = 0
    actions: int = 0
    seed: int
    tactics: Tactics = {}

    @property
    def most_runs(self) -> int:
        return max((moment.runs for moment in self.moments), default=0)

    @property
    def runs_in_words(self) -> str:
        """`50 to 400 fights`, or `400 fights` if every moment has as many."""
        fewest = f"{self.runs:,} to " if self.runs < self.most_runs else ""
        return fewest + counted(self.most_runs, "fight")


class Chart:
    """The fights played so far from after each step. Steps that leave the same position share a tally."""

    def __init__(self, steps: list[Step], sampling: Sampling) -> None:
        self.steps, self._sampling = steps, sampling
        self.positions = [step.after for step in steps]
        self.sides = sides_in(self.positions)
        self.simulator = Simulator(sampling, self.positions[0].book, self.sides)
        self._played = {(position.frozen, position.foes): (position, Tally()) for position in self.positions}
        self.tallies = [self._played[position.frozen, position.foes][1] for position in self.positions]
        self.revealing = [step.action.number for step in steps[1:] if _shows_an_attack(step, self.simulator.tactics)]
        # With two sides, one's gain is nearly always the other's loss, and so no further chance of a false alarm.
        among = (len(steps) - 1) * (len(self.sides) - 1)
        self.comparisons = {
            step.action.number: Comparison(step, before, after, self.sides, among)
            for step, before, after in zip(steps[1:], self.tallies, self.tallies[1:], strict=False)
            if step.action.number not in self.revealing
        }

    def stages(self) -> Iterator[None]:
        """Play the fights, pausing after each stage. A number of runs that was asked for is played from every step."""
        played = [*self._played.values()]
        if self._sampling.runs is None:
            return play_where_needed(played, [*self.comparisons.values()], self.sides, self.simulator)
        return play_evenly(played, self._sampling.runs, self.simulator)

    def swings(self) -> list[Swing]:
        """Biggest first. Ask only after the last stage: each look is another chance of a false alarm."""
        found = filter(None, (comparison.swing() for comparison in self.comparisons.values()))
        return sorted(found, key=lambda swing: -abs(swing.shift.change))

    def as_review(self, swings: list[Swing]) -> Review:
        """What the fights played so far say."""
        named = {swing.action for swing in swings}
        others = {action: one for action, one in self.comparisons.items() if action not in named}
        return Review(
            sides=self.sides,
            moments=[_moment(step, tally, self.sides) for step, tally in zip(self.steps, self.tallies, strict=True)],
            swings=swings,
            unsure=[action for action, one in others.items() if one.is_likely_swing()],
            noise=max((one.largest_change() for one in others.values() if one.may_be_open()), default=0.0),
            runs=min(len(tally.winners) for tally in self.tallies),
            actions=self.simulator.actions,
            seed=self._sampling.seed,
            tactics=self.simulator.tactics,
        )


def review(
    log: Log,
    start: str | None = None,
    end: str = END,
    explained: int = EXPLAINED,
    sampling: Sampling = DEFAULTS,
    on_draft: Callable[[Review], None] | None = None,
) -> Review:
    """The biggest `explained` swings get a cause. `on_draft` is given the chart alone, each time that it is refined."""
    steps = steps_to_chart(log, start, end)
    if not steps:
        note = "Two sides never stand against each other here, so there is nothing to review."
        return Review(seed=sampling.seed, note=note)
    chart = Chart(steps, sampling)
    for _ in chart.stages():
        if on_draft:
            on_draft(chart.as_review(swings=[]))
    swings, simulator = chart.swings(), chart.simulator
    if on_draft:
        on_draft(chart.as_review(swings))
    for swing in swings[:explained]:
        explain(swing, chart.comparisons[swing.action], simulator)
    found = chart.as_review(swings)
    return replace(
        found,
        luck=luck_in(steps[1:], simulator.seed, min(max(found.most_runs, FEWEST_RUNS), _MOST_LUCK_SAMPLES)),
        note=_note(chart.positions, chart.tallies, chart.revealing),
        assumed=assumed_at(chart.positions[0]),
        ignored=ignored_in(chart.positions, simulator.tactics),
    )


def steps_to_chart(log: Log, start: str | None, end: str) -> list[Step]:
    """The steps between two points, once two sides stand. By default they begin just before the fighting does."""
    steps: list[Step] = []
    begun = start is not None
    first = first_action(log, start) if start else 1
    if start and first > action_at(log, end).number:
        raise BadInput(f"{start} comes after {end}; swap them", log.name)
    for step in dropwhile(lambda step: not is_contested(step.after.state()), steps_of(log, first, end)):
        begun = begun or step.is_fighting or step.after.state().round > 0
        steps = steps if begun else []
        steps.append(step)
        if len(steps) > MOST_ACTIONS:
            raise BadInput(
                f"a review has a limit of {MOST_ACTIONS:,} actions; choose a part with --from and --to", log.name
            )
    return steps


def _moment(step: Step, tally: Tally, sides: list[str]) -> ChartRow:
    runs, told = len(tally.winners), step.told
    draw = tally.winners.count(None) / runs
    return ChartRow(step.action.number, told.round, told.headline, chances(step.after, tally, sides), draw, runs)


def _note(positions: list[Position], tallies: list[Tally], revealing: list[int]) -> str:
    notes = []
    for position, tally in zip(positions, tallies, strict=True):
        if is_stalled(tally):
            notes.append(f"After action {position.action}: {note_on(position, tally)}")
            break
    if revealing:
        actions = f"action{'s' if revealing[1:] else ''} {listed(abridged([*map(str, revealing)], 8))}"
        notes.append(
            f"A fighter's attack first becomes known at {actions}. "
            "The chances before and after cannot be compared, so that is no turning point."
        )
    return " ".join(notes)


def _shows_an_attack(step: Step, tactics: Tactics) -> bool:
    """Whether someone attacks for whom the tactics knew no attack until then."""
    attackers = {event.who for event in step.action.events if type(event) is AttackResolved}
    return any(name in attackers and what.startswith(NO_ATTACK) for name, what in unused(step.before, tactics))
