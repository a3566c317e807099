"""What a play-out leaves out: things that fighters have and do not use in it, and edits that change nothing in it."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress

from fightlog.events.core import Event
from fightlog.events.errors import BadInput, Refused
from fightlog.events.log.reader import Log
from fightlog.projections.wording import abridged, listed
from fightlog.referee.chance.position import Position, edited_position
from fightlog.referee.chance.results import result_kinds
from fightlog.referee.chance.simulated_table import SimulatedTable
from fightlog.referee.chance.simulation import Playout, Tally
from fightlog.referee.editing.edits import Edit
from fightlog.referee.judging.tactics import Tactics, is_contested

NOT_MODELLED = "not modelled; with it or without, the fights went blow for blow the same"
_MOST_NAMES = 8
_COMPARED_RUNS = 200

Unused = tuple[str, str]  # a fighter's name, and something of his


def unused(position: Position, tactics: Tactics) -> Iterator[Unused]:
    """What each fighter has and his side's tactic does not use. Without a tactic, only what no rule applies."""
    if ignored := position.book.ignored:
        table = SimulatedTable(position, tactics)
        for name, fighter in table.state.fighters.items():
            if fighter.status != "dead":
                yield from ((name, what) for what in ignored(table, name, tactics.get(fighter.side, "")))


def in_words(found: Iterable[Unused]) -> list[str]:
    """A line for each fighter, and for each group with something in common: `Mira and Tobb: the effect blessed`."""
    owners: dict[str, dict[str, None]] = {}
    for name, what in found:
        owners.setdefault(what, {})[name] = None
    things: dict[str, list[str]] = {}
    for what, names in owners.items():
        things.setdefault(listed(abridged(list(names), _MOST_NAMES)), []).append(what)
    return [f"{who}: {'; '.join(whats)}" for who, whats in things.items()]


def ignored_in(positions: Sequence[Position], tactics: Tactics) -> list[str]:
    """What play-outs from these positions leave unused. Where the fight is over, nothing is played."""
    played = [position for position in positions if is_contested(position.state())]
    if played and not played[0].book.ignored:
        return [f"Not known: the {played[0].book.name} rules do not say what their tactics leave unused"]
    return in_words(one for position in played for one in unused(position, tactics))


def go_alike(one: Position, other: Position, tactics: Tactics, seed: int, runs: int) -> bool:
    """Whether some runs of both versions have the same hits, margins, harm and changes of status throughout."""
    first, second = (_results(position, tactics, str(seed), min(runs, _COMPARED_RUNS)) for position in (one, other))
    return all(mine == theirs for mine, theirs in zip(first, second, strict=True))


def edits_without_effect(
    log: Log, at: str, edits: Sequence[Edit], edited: Position, tactics: Tactics, seed: int, runs: int
) -> Iterator[Edit]:
    """Those of several edits without which the fight goes just as it does with all of them."""
    for index, edit in enumerate(edits):
        with suppress(BadInput, Refused):  # the others may depend on this one
            others = [*edits[:index], *edits[index + 1 :]]
            if go_alike(edited, edited_position(log, at, others, seed), tactics, seed, runs):
                yield edit


def _results(position: Position, tactics: Tactics, seed: str, runs: int) -> Iterator[tuple[list[Event], Tally]]:
    """After each run, its attacks, harm and changes of status, and the tally so far."""
    facts: list[Event] = []
    playout = Playout(position, tactics)
    for kind in result_kinds():
        playout.table.watch(kind, facts.append)
    playout.tally.attacked = True  # or it would stop watching attacks after the first
    for run in range(runs):
        facts.clear()
        playout.play(seed, run)
        yield facts, playout.tally
