"""What the tactics know of a fight before it is played: each fighter's best moves, worked out once for all runs."""

from collections import defaultdict
from functools import cache, lru_cache

from msgspec import Struct, msgpack
from msgspec.structs import replace

from fightlog.projections.fifth import BOARD
from fightlog.projections.fifth.state import Battle, Creature
from fightlog.rules.fifth.costs import attacks_per_action
from fightlog.rules.fifth.play import Source
from fightlog.rules.fifth.records import Record
from fightlog.rules.fifth.repertoire import repertoire_of
from fightlog.rules.fifth.steps import Ability
from fightlog.rules.fifth.tactics.estimates import Estimator, Worth
from fightlog.rules.fifth.tactics.moves import Move, Moves
from fightlog.rules.kit.table import Table


class Plan(Struct, eq=False):
    """What the tactics know of one kind of fighter."""

    moves: dict[str, tuple[Move, ...]]  # by their cost
    attacks: list[tuple[Move, ...]]  # the choices for each attack of his Attack action or Multiattack
    useful: set[str]  # the records that are worth anything in this fight, even if he has a better one
    threat: float  # about how much damage he deals in a round
    heals: bool  # others
    in_melee: bool
    wants_ally: bool  # a feature of his asks whether an ally stands by the target
    offhand: bool


class Plans:
    """The plan `of` each fighter. Those with one sheet are of one kind, which `kinds` names by the first.

    A plan is made for each kind on each side, and weighs its moves against each kind of foe.
    """

    def __init__(self, state: Battle) -> None:
        self._fighters = state.fighters
        firsts: dict[bytes, str] = {}
        kinds = self.kinds = {
            name: firsts.setdefault(msgpack.encode(replace(one, name="", side="")), name)
            for name, one in state.fighters.items()
        }
        sides: dict[str, dict[str, Creature]] = {}  # the first of each kind on each side
        for name, one in state.fighters.items():
            sides.setdefault(one.side, {}).setdefault(kinds[name], one)
        distinct = [one for name, one in state.fighters.items() if sides[one.side][kinds[name]] is one]
        foes = {side: {kinds[one.name]: one for one in distinct if one.side != side} for side in sides}
        estimator = self._estimator = Estimator(state, {side: list(some.values()) for side, some in foes.items()})
        moves = {one.name: Moves(estimator, one, kinds[one.name], sides[one.side], foes[one.side]) for one in distinct}
        plans = {one.name: self._plan(one, moves[one.name]) for one in distinct}
        alike = {name: sides[one.side][kinds[name]].name for name, one in state.fighters.items()}
        self._moves = {name: moves[first] for name, first in alike.items()}
        self.of = {name: plans[first] for name, first in alike.items()}
        self.sides: dict[str, list[str]] = {}
        for name, one in state.fighters.items():
            self.sides.setdefault(one.side, []).append(name)
        self.legendary = [name for name, plan in self.of.items() if plan.moves["legendary"]]
        self._again = cache(self._move_again)
        self._worths: dict[tuple[Record, int, str, str, str], Worth] = {}

    def lasting(self, fighter: Creature) -> list[tuple[str, Move]]:
        """What he can do again while a spell or action of his own lasts, each after the name of that."""
        found = []
        for effect in fighter.effects:
            own = effect.source and effect.by == fighter.name
            if move := own and self._again(fighter.name, effect.source, effect.slot, effect.choice):
                found.append((effect.source, move))
        return found

    def _move_again(self, name: str, source: str, slot: int, choice: str) -> Move | None:
        return self._moves[name].again(source, slot, choice)

    def worth(self, source: Source, ability: Ability, target: Creature) -> Worth:
        """The worth of a reaction or another choice in mid-action."""
        record, names = source.record, (source.actor.name, source.holder.name, target.name)
        key = record, id(ability), *names
        if key not in self._worths:
            actor, holder, other = (self._fighters[name] for name in names)
            self._worths[key] = self._estimator.worth(
                Source(record, actor, holder, slot=ability[0].level), ability, other
            )
        return self._worths[key]

    def _plan(self, actor: Creature, his: Moves) -> Plan:
        state = self._estimator.state
        useful = [move for move in his.every() if move.is_of_use]
        single = [move for move in useful if move.cost == "attack"]
        if multiattack := repertoire_of(state, actor).multiattack:
            parts = multiattack.head.attacks
            attacks = [tuple(one for one in single if one.record.name in names and not one.tests) for names in parts]
            attacks = attacks if all(attacks) else []
        else:
            attacks = [tuple(_best(single))] * attacks_per_action(state, actor)
        moves: dict[str, list[Move]] = {"action": [], "bonus": [], "free": [], "legendary": [], "reaction": []}
        for move in _best(useful):
            if move.cost != "attack" or (multiattack and not any(move in choices for choices in attacks)):
                moves["action" if move.cost == "attack" else move.cost].append(move)
        tests = (one.test for some in repertoire_of(state, actor).passives.values() for one, _ in some)
        return Plan(
            {cost: tuple(some) for cost, some in moves.items()},
            attacks,
            {name for move in useful for name in (move.record.name, *move.named)},
            self._estimator.threat(actor),
            any(move.aimed and move.heals for move in useful),
            not repertoire_of(state, actor).attacks[0].head.ranged,
            any(word == "ally" for test in tests for choices in test for _, word, _ in choices),
            any("offhand" in move.keys for move in useful),
        )


def _best(moves: list[Move]) -> list[Move]:
    """Of moves that cost the same and serve the same end, only the best against each kind of target, best first."""
    groups: dict[object, list[Move]] = defaultdict(list)
    for move in moves:
        worths = move.worths.values()
        ends = any(one.damage for one in worths), move.heals, move.cures, move.tests
        groups[move.cost, *move.prices.items(), move.concentration, move.hostile, move.aimed, move.reach, ends].append(
            move
        )
    best = {max(group, key=lambda move: move.gain(kind)) for group in groups.values() for kind in group[0].worths}
    return sorted((move for move in moves if move in best), key=lambda move: -max(map(move.gain, move.worths)))


def plans_at(table: Table[Battle]) -> Plans:
    """The same sheets give the same plans, whatever their order and whatever has happened to the fighters."""
    state = table.state
    plans = state.lookups.get(Plans)
    if not isinstance(plans, Plans):
        rested = {name: _rested(state.fighters[name]) for name in sorted(state.fighters)}
        plans = state.lookups[Plans] = _plans_for(BOARD.freeze(Battle(fighters=rested, defined=state.defined)))
    return plans


@lru_cache(maxsize=32)
def _plans_for(frozen: bytes) -> Plans:
    return Plans(BOARD.thaw(frozen))


def _rested(fighter: Creature) -> Creature:
    """His bare sheet, without anything that has happened to him."""
    most = max(fighter.max_hp + fighter.lost_max_hp - sum(effect.max_hp for effect in fighter.effects), 1)
    healthy = {"status": "active", "hp": most, "max_hp": most, "lost_max_hp": 0, "temp_hp": 0, "effects": ()}
    fresh = {"left": fighter.full, "reaction": True, "exhaustion": 0, "successes": 0, "failures": 0}
    unplaced = {"number": 0, "init": None, "group": None, "placed": None, "put_off": None, "turn_round": 0}
    return replace(fighter, **healthy, **fresh, **unplaced)
