"""A fight looked back on: each side's chance after every action, the turning points, and what turned them."""

from itertools import dropwhile
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from fightlog.events.errors import BadInput
from fightlog.events.facts.common import AttackResolved
from fightlog.events.log.reader import Log
from fightlog.events.notation import Line
from fightlog.projections.points import END, action_at, first_action
from fightlog.projections.wording import abridged, listed
from fightlog.referee.chance.choices import Choice, as_chosen, other_choices, tactics_line
from fightlog.referee.chance.estimates import Chance, Shift, chance, shift
from fightlog.referee.chance.ignored import ignored_in, unused
from fightlog.referee.chance.luck import Luck, luck_in
from fightlog.referee.chance.odds import FEWEST_RUNS, chances, is_stalled, note_on
from fightlog.referee.chance.position import Position, sides_in
from fightlog.referee.chance.sampling import DEFAULTS, Sampling
from fightlog.referee.chance.simulation import Tally
from fightlog.referee.chance.simulator import Simulator, affordable_runs, checked_runs
from fightlog.referee.chance.steps import Step, steps_of
from fightlog.referee.judging.tactics import Tactics, is_contested
from fightlog.rules.kit.roster import JOIN, LEAVE, SET
from fightlog.rules.kit.rulebook import NO_ATTACK

USUAL_RUNS = 1000
MOST_ACTIONS = 2000
SMALLEST_SWING = 0.05
DECIDED = 0.9  # with this chance for one side, a fight counts as decided...
STILL_AHEAD = 0.75  # ...unless the action leaves that side less than this
EXPLAINED = 3
_USUAL_ACTIONS = 600_000

Cause = Literal["dice", "choice", "referee", "unclear"]


class Moment(Struct, frozen=True):
    """The chances just after an action."""

    action: int
    round: int
    headline: str
    sides: dict[str, Chance]
    draw: float


class Better(Struct, frozen=True):
    """A legal line that would have served `by` better. `gain` is in his side's chance, before any die is rolled."""

    by: str
    side: str
    line: str
    gain: Shift


class Swing(Struct):
    """A change in the chance of `side`, the one that gained most, that is too large to be noise.

    The biggest are split into `parts`: what the choice of line did, measured against the tactic's own; what the referee
    added to it; and what the dice then did. The `cause` is the largest of those that stand out from the noise.
    """

    action: int
    line: str
    headline: str
    outcomes: list[str]
    side: str
    before: float
    after: float
    shift: Shift
    cause: Cause | None = None
    parts: dict[Cause, Shift] = {}
    better: list[Better] = []


class Review(Struct, kw_only=True):
    """`swings` come biggest first. Where there is nothing to review, `moments` is empty and `note` says why."""

    sides: list[str] = []
    moments: list[Moment] = []
    swings: list[Swing] = []
    luck: dict[str, Luck] = {}
    note: str = ""
    ignored: list[str] = []
    runs: int = 0
    actions: int = 0
    seed: int
    tactics: Tactics = {}


def review(
    log: Log, start: str | None = None, end: str = END, explained: int = EXPLAINED, sampling: Sampling = DEFAULTS
) -> Review:
    """`runs` fights are played from each moment. The chart alone, with `explained=0`, takes about half the time."""
    seed, runs = sampling.seed, sampling.runs
    steps = _steps(log, start, end)
    if not steps:
        return Review(seed=seed, note="Two sides never stand against each other here, so there is nothing to review.")
    positions = [step.after for step in steps]
    sides = sides_in(positions)
    simulator = Simulator(sampling, positions[0].book, sides)
    distinct = {(position.frozen, position.foes): position for position in positions}
    if runs is None:
        runs = affordable_runs(
            _USUAL_ACTIONS, simulator.length([*distinct.values()]) * len(distinct), FEWEST_RUNS, USUAL_RUNS
        )
    played = dict(zip(distinct, simulator.play([*distinct.values()], range(checked_runs(runs))), strict=True))
    tallies = [played[position.frozen, position.foes] for position in positions]

    changes = list(zip(steps[1:], tallies, tallies[1:], strict=False))
    revealing = [step.action.number for step in steps[1:] if _shows_an_attack(step, simulator.tactics)]
    swings = [(swing, change) for change in changes if (swing := _swing(*change, sides, len(changes)))]
    swings = [(swing, change) for swing, change in swings if swing.action not in revealing]
    swings.sort(key=lambda pair: -abs(pair[0].shift.change))
    for swing, change in swings[:explained]:
        _explain(swing, *change, simulator)
    return Review(
        sides=sides,
        moments=[_moment(step, tally, sides) for step, tally in zip(steps, tallies, strict=True)],
        swings=[swing for swing, _ in swings],
        luck=luck_in(steps[1:], simulator.seed, min(max(runs, FEWEST_RUNS), USUAL_RUNS)),
        note=_note(positions, tallies, revealing),
        ignored=ignored_in(positions, simulator.tactics),
        runs=runs,
        actions=simulator.actions,
        seed=seed,
        tactics=simulator.tactics,
    )


def _steps(log: Log, start: str | None, end: str) -> list[Step]:
    """The steps to chart: from just before the fighting begins, and never from before two sides stand."""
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


def _moment(step: Step, tally: Tally, sides: list[str]) -> Moment:
    draw = tally.winners.count(None) / len(tally.winners)
    return Moment(step.action.number, step.told.round, step.told.headline, chances(step.after, tally, sides), draw)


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


def _swing(step: Step, before: Tally, after: Tally, sides: list[str], comparisons: int) -> Swing | None:
    """The turning point at this step, if it is one."""
    was, now = ({side: chance(tally.winners, side) for side in sides} for tally in (before, after))
    if is_stalled(before) or any(was[side].win >= DECIDED and now[side].win >= STILL_AHEAD for side in sides):
        return None
    # With two sides, one's gain is nearly always the other's loss, and so no further chance of a false alarm.
    shifts = {side: shift(before.winners, after.winners, side, comparisons * (len(sides) - 1)) for side in sides}
    apart = [side for side in sides if was[side].high < now[side].low or now[side].high < was[side].low]
    clear = [side for side in apart if shifts[side].clear and abs(shifts[side].change) >= SMALLEST_SWING]
    if not clear:
        return None
    side = max(clear, key=lambda side: (shifts[side].change > 0, abs(shifts[side].change)))
    line, told = str(step.line or step.action.declared.line), step.told
    return Swing(
        step.action.number, line, told.headline, told.outcomes, side, was[side].win, now[side].win, shifts[side]
    )


def _explain(swing: Swing, step: Step, before: Tally, after: Tally, simulator: Simulator) -> None:
    """Find a swing's cause, from the odds once the line was chosen, and once the referee had added to it."""
    if step.line is None:
        swing.cause = "unclear"
        return
    if step.before.book.verbs[step.line.verb].rule in (SET, JOIN, LEAVE):
        swing.cause = "referee"
        return
    runs = range(len(before.winners))

    def declaring(line: Line) -> Tally:
        if line == step.line and not step.rolled:
            return after
        if line == tactics_line(step.before, simulator.tactics):
            return before
        return simulator.play([replace(step.before, line=line)], runs)[0]

    line = as_chosen(step.before, step.line)
    chosen = declaring(line)
    completed = chosen if line == step.line else declaring(step.line)
    stages: dict[Cause, tuple[Tally, Tally]]
    stages = {"choice": (before, chosen), "referee": (chosen, completed), "dice": (completed, after)}
    swing.parts = {
        cause: shift(was.winners, now.winners, swing.side) for cause, (was, now) in stages.items() if was is not now
    }
    causes = [cause for cause, part in swing.parts.items() if part.clear and part.change * swing.shift.change > 0]
    swing.cause = max(causes, key=lambda cause: abs(swing.parts[cause].change)) if causes else "unclear"
    swing.better = _better(other_choices(step.before, line), step.before, chosen, simulator)


def _better(choices: list[Choice], position: Position, declared: Tally, simulator: Simulator) -> list[Better]:
    """The lines that beat the declared one. A short trial picks each fighter's best, and other dice then test it."""
    runs = len(declared.winners)
    trial = simulator.play(
        [replace(position, line=choice.line) for choice in choices], range(runs, runs + runs // 4 + 1)
    )
    wins = {choice: tally.winners.count(choice.side) for choice, tally in zip(choices, trial, strict=True)}
    best = list({choice.by: choice for choice in sorted(choices, key=wins.__getitem__)}.values())
    tests = simulator.play([replace(position, line=choice.line) for choice in best], range(runs))
    better = []
    for choice, tally in zip(best, tests, strict=True):
        gain = shift(declared.winners, tally.winners, choice.side, len(best))
        if gain.low > 0:
            better.append(Better(choice.by, choice.side, str(choice.line), gain))
    return better
