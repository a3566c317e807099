"""What the runs from one position say: who wins, who falls, how long it takes, and what a reader must know."""

from collections.abc import Iterable

from msgspec import Struct

from fightlog.projections.state import Fighter
from fightlog.projections.wording import listed
from fightlog.referee.chance.estimates import Chance, chance, quantile
from fightlog.referee.chance.position import Position
from fightlog.referee.chance.simulated_table import SimulatedTable
from fightlog.referee.chance.simulation import Tally
from fightlog.referee.judging.tactics import is_contested, sides_of, standing_sides
from fightlog.rules.kit.rulebook import Difficulty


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


def chances(position: Position, tally: Tally, sides: Iterable[str]) -> dict[str, Chance]:
    """Each side's chance. In a fight that is over it is certain, and its interval has no width."""
    found = {side: chance(tally.winners, side) for side in sides}
    if len(standing_sides(position.state())) > 1:
        return found
    return {side: Chance(sure.win, sure.win, sure.win) for side, sure in found.items()}


def outlook(position: Position, tally: Tally, sides: list[str]) -> Outlook:
    """The figures of a tally that was played from this position."""
    runs, book, state = len(tally.winners), position.book, position.state()

    def risk(name: str, fighter: Fighter) -> Risk:
        left = {what: tally.left[name, what] / runs for what in book.reserves(fighter)}
        return Risk(fighter.side, tally.downs[name] / runs, tally.deaths[name] / runs, left)

    return Outlook(
        action=position.action,
        sides=chances(position, tally, sides),
        draw=tally.winners.count(None) / runs,
        unfinished=tally.unfinished / runs,
        fighters={name: risk(name, fighter) for name, fighter in state.fighters.items()},
        all_dead={side: tally.wipe_outs[side] / runs for side in sides},
        difficulty=book.difficulty(state),
        assumed=assumed_at(position),
        rounds=Length(*(quantile(tally.rounds, share) for share in (0.5, 0.1, 0.9))),
        note=note_on(position, tally),
    )


def assumed_at(position: Position) -> list[str]:
    """What the tactics take for granted, if there is anything to play out."""
    table = SimulatedTable(position, {})
    return [*position.book.assumptions(table)] if is_contested(table.state) else []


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
