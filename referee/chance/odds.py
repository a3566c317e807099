"""Each side's chance of winning, from playing the fight out many times."""

from collections.abc import Iterable, Sequence

from msgspec.structs import asdict

from fightlog.events.errors import BadInput
from fightlog.events.log.reader import Log
from fightlog.projections.points import END
from fightlog.referee.chance.estimates import Shift, shift
from fightlog.referee.chance.ignored import NOT_MODELLED, edits_without_effect, go_alike, ignored_in
from fightlog.referee.chance.outlook import Outlook, can_kill, outlook
from fightlog.referee.chance.position import Position, sides_in, what_if
from fightlog.referee.chance.sampling import DEFAULTS, Sampling
from fightlog.referee.chance.sensitivity import Sensitivity, sensitivities
from fightlog.referee.chance.simulation import Tally
from fightlog.referee.chance.simulator import FEWEST_RUNS, Simulator, affordable_runs, checked_runs
from fightlog.referee.editing.edits import Edit
from fightlog.referee.editing.rerun import Halt
from fightlog.referee.judging.tactics import ROUND_CAP, Tactics, is_contested

USUAL_RUNS = 10_000
_USUAL_ACTIONS = 1_000_000  # a fight that is long to play gets fewer runs, unless a number is asked for


class Odds(Outlook, kw_only=True):
    """The edited fight's outlook, if there are edits. `actions` counts all that were simulated, in both versions.

    `halt` is a recorded line that the edits have refused; both versions then start just before it. `new_dice` says
    that the edited lines needed dice that nobody rolled, which were generated once for all runs.

    `ignored` names what the fighters have and the play-out did not use, and `not_modelled` the edits that changed
    nothing in it. `can_kill` is false where only the referee declares a death. `sensitive_to` holds the other
    assumptions that would change the answer a lot.
    """

    runs: int
    actions: int
    seed: int
    round_cap: int
    tactics: Tactics
    halt: Halt | None
    new_dice: bool
    ignored: list[str]
    can_kill: bool
    sensitive_to: list[Sensitivity]
    edits: list[str]
    not_modelled: list[str]
    unchanged: Outlook | None = None
    difference: dict[str, Shift] | None = None


def odds(log: Log, at: str = END, edits: Sequence[Edit] = (), sampling: Sampling = DEFAULTS) -> Odds:
    """Play a fight out from a point. With edits, the unchanged fight is played too, with the same dice."""
    seed = sampling.seed
    fight = what_if(log, at, edits, seed)
    position, unchanged, versions = fight.position, fight.unchanged, fight.versions
    sides = sides_in(reversed(versions))
    simulator = Simulator(sampling, position.book, sides)
    tallies = play_versions(versions, simulator, sampling.runs)
    runs = len(tallies[0].winners)
    sensitive_to = sensitivities(position, tallies[0], simulator)
    no_effect: Iterable[Edit] = ()
    if unchanged and is_contested(position.state()):
        if tallies[0] == tallies[1] and go_alike(position, unchanged, simulator.tactics, seed, runs):
            no_effect = edits
        elif len(edits) > 1:
            no_effect = edits_without_effect(log, at, edits, position, simulator.tactics, seed, runs)
    not_modelled = [str(edit) for edit in no_effect]
    found = Odds(
        **asdict(outlook(position, tallies[0], sides)),
        runs=runs,
        actions=simulator.actions,
        seed=seed,
        round_cap=ROUND_CAP,
        tactics=simulator.tactics,
        halt=fight.halt,
        new_dice=fight.new_dice,
        ignored=[*ignored_in(versions, simulator.tactics), *(f"{edit}: {NOT_MODELLED}" for edit in not_modelled)],
        can_kill=can_kill(position, tallies[0]),
        sensitive_to=sensitive_to,
        edits=[str(edit) for edit in edits],
        not_modelled=not_modelled,
    )
    if unchanged:
        found.unchanged = outlook(unchanged, tallies[1], sides)
        found.difference = {side: shift(tallies[1].winners, tallies[0].winners, side) for side in sides}
    return found


def play_versions(versions: Sequence[Position], simulator: Simulator, runs: int | None) -> list[Tally]:
    """Play each version of a fight so many times. Without a number of `runs`, longer fights get fewer."""
    if not sides_in(versions):
        action = versions[0].action
        raise BadInput(f"nobody is in the fight after action {action}; choose a point after they have joined")
    if runs is None:
        runs = affordable_runs(_USUAL_ACTIONS, simulator.length(versions) * len(versions), FEWEST_RUNS, USUAL_RUNS)
    return simulator.play(versions, range(checked_runs(runs)))
