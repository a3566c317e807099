"""Playing a fight to its end, many times over, with the real rules and generated dice."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress

from msgspec import Struct, field

from fightlog.events.errors import Refused
from fightlog.events.facts.common import AttackResolved, Left, StatusChanged
from fightlog.projections.state import Fighter
from fightlog.referee.chance.crowd import CrowdTable
from fightlog.referee.chance.position import Position
from fightlog.referee.chance.simulated_table import SimulatedTable
from fightlog.referee.judging.rankings import CROWD
from fightlog.referee.judging.tactics import ROUND_CAP, Tactics, is_contested, standing_sides

ACTION_CAP = 2000  # for each fighter; it ends a round that would itself go on for ever


class Tally(Struct):
    """What came of some fights. `winners` has a side for each run in order, or None for a draw.

    `left` sums what each fighter had left of each thing, and `wipe_outs` counts for each side the runs that none of it
    survived. `attacked` says that anyone made an attack, and `picked_foes` that any tactic had foes to choose from.
    """

    winners: list[str | None] = field(default_factory=list)
    downs: Counter[str] = field(default_factory=Counter)
    deaths: Counter[str] = field(default_factory=Counter)
    wipe_outs: Counter[str] = field(default_factory=Counter)
    left: Counter[tuple[str, str]] = field(default_factory=Counter)
    rounds: Counter[int] = field(default_factory=Counter)
    actions: int = 0
    unfinished: int = 0
    attacked: bool = False
    picked_foes: bool = False

    def add(self, later: "Tally") -> None:
        self.winners += later.winners
        self.downs += later.downs
        self.deaths += later.deaths
        self.wipe_outs += later.wipe_outs
        self.left += later.left
        self.rounds += later.rounds
        self.actions += later.actions
        self.unfinished += later.unfinished
        self.attacked |= later.attacked
        self.picked_foes |= later.picked_foes


class Playout:
    """Counts how fights from one position end."""

    def __init__(self, position: Position, tactics: Tactics) -> None:
        self.tally = Tally()
        kind = CrowdTable if len(position.state().fighters) > CROWD else SimulatedTable
        self.table = table = kind(position, tactics)
        self._first = table.book.bind(position.line, table.state) if position.line else None
        self._already_down = {name for name, fighter in table.state.fighters.items() if fighter.status != "active"}
        self._has_reserves = any(map(table.book.reserves, table.state.fighters.values()))
        self._down: set[str] = set()
        self._contested = True
        table.watch(StatusChanged, self._status_changed)
        table.watch(Left, self._look_again)
        table.watch(AttackResolved, self._attacked)

    def play(self, seed: str, run: int) -> None:
        table, tally = self.table, self.tally
        table.begin(seed, run)
        if table.book.draw_ties:
            table.book.draw_ties(table)
        state, move = table.state, table.move
        self._down = set(self._already_down)
        began = state.round
        if self._first:
            table.insist(self._first)
            table.note_foe(self._first)
        self._look_again()
        table.played_by = table.tactics
        actions, last_action, last_round = 0, ACTION_CAP * len(state.fighters), began + ROUND_CAP
        while self._contested and state.round <= last_round and actions < last_action and move():
            actions += 1
        standing = standing_sides(state)
        tally.winners.append(standing[0] if len(standing) == 1 else None)
        tally.unfinished += len(standing) > 1
        tally.picked_foes |= table.targeting.had_choice
        tally.rounds[min(state.round - began, ROUND_CAP)] += 1
        for name, fighter in state.fighters.items() if self._has_reserves else ():
            for what, amount in table.book.reserves(fighter).items():
                tally.left[name, what] += amount
        for words in () if standing[1:] else table.book.aftermath(table):
            with suppress(Refused):
                table.perform(table.bound(words))
                actions += 1
        tally.actions += actions + bool(self._first)
        self._count_losses()

    def _count_losses(self) -> None:
        tally, fighters = self.tally, self.table.state.fighters
        dead_sides = set()
        for name in self._down:
            tally.downs[name] += 1
            if (fighter := fighters.get(name)) and fighter.status == "dead":
                tally.deaths[name] += 1
                dead_sides.add(fighter.side)
        for fighter in fighters.values():
            if fighter.status != "dead":
                dead_sides.discard(fighter.side)
        for side in dead_sides:
            tally.wipe_outs[side] += 1

    def _status_changed(self, fact: StatusChanged) -> None:
        if fact.status != "active":
            self._down.add(fact.who)
        foes: Sequence[Fighter] = self.table.enemies(self.table.state.fighters[fact.who])
        self._contested = bool(foes and self.table.enemies(foes[0]))

    def _look_again(self, fact: object = None) -> None:
        self._contested = is_contested(self.table.state)

    def _attacked(self, fact: AttackResolved) -> None:
        if not self.tally.attacked:
            self.tally.attacked = True
            self.table.ignore(AttackResolved)  # one is enough, and watching takes time


def simulate(position: Position, tactics: Tactics, seed: str, runs: range) -> Tally:
    playout = Playout(position, tactics)
    for run in runs:
        playout.play(seed, run)
    return playout.tally
