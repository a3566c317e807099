"""Whether the odds hang on something that they had to assume: whom the fighters attack, or who joined first."""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from fightlog.referee.chance.estimates import Chance, Shift, chance, shift
from fightlog.referee.chance.position import Position
from fightlog.referee.chance.simulation import Tally
from fightlog.referee.chance.simulator import Simulator
from fightlog.referee.judging.tactics import default_tactic, standing_sides

_LARGE_BY_TARGETS, _LARGE_BY_ORDER = 0.10, 0.05  # the least change in a side's chance that is worth telling
_FEWEST_RUNS, _MOST_RUNS = 20, 400
_MOST_ACTIONS = 200_000  # for all variants together
_MOST_TARGETS = 6


class Sensitivity(Struct, frozen=True):
    """The chance of `side` if its enemies all went for the fighter `target` first.

    Without a target, it is the chance if the fighters had joined in the opposite order, which decides ties.
    """

    target: str | None
    side: str
    chance: Chance
    shift: Shift


def sensitivities(position: Position, tally: Tally, simulator: Simulator) -> list[Sensitivity]:
    """Those that change a side's chance a lot, largest first. Only the default tactic is put to this test."""
    book, state = position.book, position.state()
    sides = standing_sides(state)
    if len(sides) < 2 or not tally.attacked or set(simulator.tactics.values()) != {default_tactic(book)}:
        return []
    effort = book.tactics[default_tactic(book)].effort
    if effort > 1 and len(set(tally.winners)) == 1:  # slow to play, and one side won whomever the tactics picked
        return []
    targets = list(_targets_to_try(position, tally))[:_MOST_TARGETS] if tally.picked_foes else []
    variants = [replace(position, focus=name) for name in targets]
    if book.reverse_joining:
        book.reverse_joining(state)
        variants.append(replace(position, frozen=book.board.freeze(state)))
    # A slow tactic's variants get a small share of the runs, so that they do not outlast the odds themselves.
    each = (tally.actions // len(tally.winners) + 1) * effort
    runs = min(len(tally.winners) // (2 * effort - 1), _MOST_RUNS, _MOST_ACTIONS // (each * len(variants) + 1))
    if runs < _FEWEST_RUNS:
        return []
    found = []
    for variant, other in zip(variants, simulator.play(variants, range(runs)), strict=True):
        asked = [state.fighters[variant.focus].side] if variant.focus else sides
        shifts = {side: shift(tally.winners[:runs], other.winners, side, len(variants)) for side in asked}
        side = max(asked, key=lambda side: abs(shifts[side].change))
        if shifts[side].clear and abs(shifts[side].change) >= (_LARGE_BY_TARGETS if variant.focus else _LARGE_BY_ORDER):
            found.append(Sensitivity(variant.focus, side, chance(other.winners, side), shifts[side]))
    return sorted(found, key=lambda one: -abs(one.shift.change))


def _targets_to_try(position: Position, tally: Tally) -> Iterator[str]:
    """Of each side whose enemies have a choice, the fighters who go down most and least often."""
    state = position.state()
    active = [fighter for fighter in state.fighters.values() if fighter.status == "active"]
    sides = sorted(standing_sides(state), key=lambda side: (-tally.winners.count(side), side))
    for side in sides:
        names = sorted((one.name for one in active if one.side == side), key=lambda name: (tally.downs[name], name))
        if len(names) > 1 or len(sides) > 2:
            yield from dict.fromkeys((names[-1], names[0]))
