"""Each side's chance of winning, from playing the fight out many times."""

from collections.abc import Iterable, Sequence

from msgspec import Struct
from msgspec.structs import asdict

from fightlog.events.errors import BadInput
from fightlog.events.log.reader import Log
from fightlog.projections.points import END
from fightlog.projections.state import Fighter
from fightlog.projections.wording import listed
from fightlog.referee.chance.estimates import Chance, Shift, chance, quantile, shift
from fightlog.referee.chance.ignored import edits_without_effect, go_alike, ignored_in
from fightlog.referee.chance.position import Position, sides_in, what_if
from fightlog.referee.chance.sampling import DEFAULTS, Sampling
from fightlog.referee.chance.sensitivity import Sensitivity, sensitivities
from fightlog.referee.chance.simulated_table import SimulatedTable
from fightlog.referee.chance.simulation import Tally
from fightlog.referee.chance.simulator import Simulator, affordable_runs, checked_runs
from fightlog.referee.editing.edits import Edit
from fightlog.referee.editing.rerun import Halt
from fightlog.referee.judging.tactics import ROUND_CAP, Tactics, is_contested, sides_of, standing_sides
from fightlog.rules.kit.rulebook import Difficulty

NOT_MODELLED = "not modelled; with it or without, the fights went blow for blow the same"
FEWEST_RUNS, USUAL_RUNS = 100, 10_000
_USUAL_ACTIONS = 1_000_000  # a fight that is long to play gets fewer runs, unless a number is asked for


class Risk(Struct, frozen=True):
    """One fighter's shares of the fights.

    In `down` he is out of action at some time, even if he comes round. In `dead` he is dead when the fight ends, or
    dies of it where the rules play that out. `left` is what he has on average as it is decided, such as hit points.
    """

    side: str
    down: float
    dead: float
    left: dict[str, float]


class Length(Struct, frozen=True):
    """How many more rounds begin: four fights in five take from `low` to `high`."""

    median: int
    low: int
    high: int


class Outlook(Struct, kw_only=True):
    """How one version of the fight goes on after `action`. The `unfinished` fights are among the draws.

    `all_dead` is for each side the share of fights that none of it survives. `assumed` is what the tactics take for
    granted.
    """

    action: int
    sides: dict[str, Chance]
    draw: float
    unfinished: float
    fighters: dict[str, Risk]
    all_dead: dict[str, float]
    rounds: Length
    difficulty: Difficulty | None
    assumed: list[str]
    note: str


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
    tallies = played(versions, simulator, sampling.runs)
    runs = len(tallies[0].winners)
    sensitive_to = sensitivities(position, tallies[0], simulator)
    not_modelled: Iterable[Edit] = ()
    if unchanged and is_contested(position.state()):
        if tallies[0] == tallies[1] and go_alike(position, unchanged, simulator.tactics, seed, runs):
            not_modelled = edits
        elif len(edits) > 1:
            not_modelled = edits_without_effect(log, at, edits, position, simulator.tactics, seed, runs)
    unfelt = [str(edit) for edit in not_modelled]
    found = Odds(
        **asdict(outlook(position, tallies[0], sides)),
        runs=runs,
        actions=simulator.actions,
        seed=seed,
        round_cap=ROUND_CAP,
        tactics=simulator.tactics,
        halt=fight.halt,
        new_dice=fight.new_dice,
        ignored=[*ignored_in(versions, simulator.tactics), *(f"{edit}: {NOT_MODELLED}" for edit in unfelt)],
        can_kill=can_kill(position, tallies[0]),
        sensitive_to=sensitive_to,
        edits=[str(edit) for edit in edits],
        not_modelled=unfelt,
    )
    if unchanged:
        found.unchanged = outlook(unchanged, tallies[1], sides)
        found.difference = {side: shift(tallies[1].winners, tallies[0].winners, side) for side in sides}
    return found


def played(versions: Sequence[Position], simulator: Simulator, runs: int | None) -> list[Tally]:
    """Play each version so many times, or as often as is affordable."""
    if not sides_in(versions):
        action = versions[0].action
        raise BadInput(f"nobody is in the fight after action {action}; choose a point after they have joined")
    if runs is None:
        runs = affordable_runs(_USUAL_ACTIONS, simulator.length(versions) * len(versions), FEWEST_RUNS, USUAL_RUNS)
    return simulator.play(versions, range(checked_runs(runs)))


def chances(position: Position, tally: Tally, sides: Iterable[str]) -> dict[str, Chance]:
    """Each side's chance. In a fight that is over it is certain, and its interval has no width."""
    found = {side: chance(tally.winners, side) for side in sides}
    if len(standing_sides(position.state())) > 1:
        return found
    return {side: Chance(sure.win, sure.win, sure.win) for side, sure in found.items()}


def outlook(position: Position, tally: Tally, sides: list[str]) -> Outlook:
    runs, book, table = len(tally.winners), position.book, SimulatedTable(position, {})

    def risk(name: str, fighter: Fighter) -> Risk:
        left = {what: tally.left[name, what] / runs for what in book.reserves(fighter)}
        return Risk(fighter.side, tally.downs[name] / runs, tally.deaths[name] / runs, left)

    return Outlook(
        action=position.action,
        sides=chances(position, tally, sides),
        draw=tally.winners.count(None) / runs,
        unfinished=tally.unfinished / runs,
        fighters={name: risk(name, fighter) for name, fighter in table.state.fighters.items()},
        all_dead={side: tally.wipe_outs[side] / runs for side in sides},
        difficulty=book.difficulty(table.state),
        assumed=[*book.assumptions(table)] if is_contested(table.state) else [],
        rounds=Length(*(quantile(tally.rounds, share) for share in (0.5, 0.1, 0.9))),
        note=note_on(position, tally),
    )


def can_kill(position: Position, tally: Tally) -> bool:
    """Whether a rule can make a fighter dead, rather than only the referee."""
    return position.book.can_kill or any(position.state().fighters[name].status != "dead" for name in tally.deaths)


def is_stalled(tally: Tally) -> bool:
    """Whether no fight ended and nobody so much as attacked."""
    return tally.unfinished == len(tally.winners) and not tally.attacked


def note_on(position: Position, tally: Tally) -> str:
    """What a reader must know so as not to be misled by the figures."""
    state = position.state()
    sides, standing = sides_of(state), standing_sides(state)
    if not standing:
        return "Nobody is left standing, so the fight is a draw."
    if len(sides) == 1:
        return f"There is only one side, {sides[0]}, so there is nothing to play out. Give its enemies another side=."
    if len(standing) == 1:
        return f"The fight is over: no side but {standing[0]} is left standing."
    if is_stalled(tally):
        return (
            "The tactics found no attack for anyone to make, so these figures say nothing about who would win. "
            "Give the fighters' sheets what an attack needs; `odds --line` says what one lacks."
        )
    if len(sides) > 2 and all(fighter.side == name for name, fighter in state.fighters.items()):
        return f"Nobody has a side=, so {listed(sides) if len(sides) < 6 else 'all'} fight each for himself."
    return ""
