"""Choosing a fighter's next line: each of his moves is weighed against the fight as it stands."""

from bisect import insort_left
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from operator import attrgetter, itemgetter
from typing import cast

from msgspec import Struct

from fightlog.projections.fifth.state import CONDITIONS, Battle, Creature
from fightlog.rules.fifth.attacks import RANGE
from fightlog.rules.fifth.book import BOOK
from fightlog.rules.fifth.costs import LEGENDARY
from fightlog.rules.fifth.modifiers import holds, is_able
from fightlog.rules.fifth.play import NO_MOMENT, Source
from fightlog.rules.fifth.tactics.estimates import ROUNDS
from fightlog.rules.fifth.tactics.moves import Move
from fightlog.rules.fifth.tactics.nearby import some_friends
from fightlog.rules.fifth.tactics.ordering import Needs, by_promise, menu_of
from fightlog.rules.fifth.tactics.plans import Plans, plans_at
from fightlog.rules.kit.rulebook import Words
from fightlog.rules.kit.table import Table
from fightlog.rules.kit.targeting import FEW

AREA = BOOK.setting(RANGE, "area", 2, "How many foes an area catches when a tactic plays", low=1, short="area")

_RESCUE = 20  # what it is worth to get a dying friend up, beside the damage that he will then deal
_FIT = 0.6  # the share of his hit points from which nobody is healed
_LEAST_THRIFT, _MOST_THRIFT = 0.5, 3  # what prices are multiplied by in great danger, and in none
_ATTACKED = "the Attack action"  # noted once he has begun it
_ONE_ATTACK = "one attack"  # noted for a monster that has made an attack outside its Multiattack

Weighed = tuple[float, Move, list[Creature]]  # a move after its gain, and with its targets
Strength = tuple[int, float]  # the hit points of some fighters, and the damage that they deal in a round
_GAIN, _NAME = itemgetter(0), attrgetter("name")
_NO_NEEDS = Needs()
_CONDITIONS = frozenset(CONDITIONS)


class _Pace(Struct):
    """The `share` of a lasting effect that the fight will still use, and his `thrift`, which multiplies prices."""

    share: float
    thrift: float


def has_more_to_do(state: Battle, plans: Plans, fighter: Creature) -> bool:
    """Whether any move could be left to him in a turn whose action is spent."""
    moves = plans.of[fighter.name].moves
    if state.done(fighter, "attack") or moves["free"] or (moves["bonus"] and state.done(fighter, "bonus") <= 0):
        return True
    return bool(fighter.effects) and (fighter.has("prone") or bool(plans.lasting(fighter)))


class Turn:
    """`foes` are those whom he may attack, his own first. He makes the move that gains most, less its price."""

    def __init__(self, table: Table[Battle], actor: Creature, foes: list[Creature], heals: bool = True) -> None:
        self._table = table
        self.state = state = table.state
        self.actor = actor
        self.foes = foes
        self._heals = heals
        self._area = table.house[AREA]
        self._notes = table.targeting.notes
        self._plans = plans = plans_at(table)
        self._plan = plans.of[actor.name]
        self._done = state.this_turn.get(actor.name, {})
        self._lasting = plans.lasting(actor) if actor.effects else []
        self._known_pace: _Pace | None = None

    @property
    def _friends(self) -> list[Creature]:
        """Himself too, by name."""
        side = self._plans.sides[self.actor.side]
        if len(side) > FEW:
            return some_friends(self._table, self.actor)
        return [*map(self.state.fighters.__getitem__, side)]

    def lines(self) -> Iterator[Words]:
        """Best first. A bonus action goes before the action unless it is an attack, or rules out a better spell."""
        done, actor, plan = self._done, self.actor, self._plan
        if actor.effects and actor.has("prone") and self._first_time("stand"):
            yield "use", actor.name, "stand"
        if (left := done.get("attack", 0)) and plan.attacks and not self._noted(_ONE_ATTACK):
            for _ in self._each_foe():
                yield from self._lines(self._weighed(plan.attacks[-min(left, len(plan.attacks))]))
        acts = done.get("action", 0) <= 0
        if free := self._moves("free"):
            yield from self._lines(self._weighed(free))
        bonuses = self._moves("bonus") if done.get("bonus", 0) <= 0 else ()
        if not acts:
            yield from self._lines(self._weighed(bonuses)) if bonuses else ()
            return
        bonus = next(self._weighed(bonuses), None) if bonuses else None
        for _ in self._each_foe():
            actions = self._actions()
            best = next(actions, None)
            if bonus and (best is None or self._goes_first(bonus, best)):
                yield from self._lines([bonus])
            yield from self._lines(chain([best], actions)) if best else ()
        yield "use", actor.name, "dodge"

    def legendary_lines(self) -> Iterator[Words]:
        if self._first_time("legendary"):
            weighed = self._weighed(self._plan.moves["legendary"])
            yield from self._lines(sorted(weighed, key=lambda one: -one[0] / one[1].prices.get(LEGENDARY, 1)))

    def healing_line(self) -> list[Words]:
        """The best way to get a dying friend up, if he has one."""
        moves = tuple(move for move in (*self._moves("bonus"), *self._moves("action")) if not move.hostile)
        return [*self._lines(islice(self._weighed(moves), 1))]

    def _each_foe(self) -> Iterator[None]:
        """Put each foe first in turn, for when nothing can be done to the one before."""
        for _ in self.foes:
            yield
            self.foes = [*self.foes[1:], self.foes[0]]

    def _moves(self, cost: str) -> tuple[Move, ...]:
        """Those of his plan, and the lasting spells that he can use again."""
        moves = self._plan.moves[cost]
        for name, again in self._lasting:
            if again.cost == cost and again not in moves and not self._noted(name):
                moves = (*moves, again)
        if cost != "action" and self._plan.offhand and not self._noted(_ATTACKED):
            moves = tuple(move for move in moves if "offhand" not in move.keys)
        if moves and cost == "free":
            return tuple(move for move in moves if not self._noted(move.record.name))
        return moves

    def _actions(self) -> Iterator[Weighed]:
        """His actions, best first. An Attack action is given as its first attack, with the gain of all of them."""
        moves, attacks = self._moves("action"), self._plan.attacks
        first = self._weighed(attacks[0] if attacks else ())
        if not moves:
            return first
        if (best := next(first, None)) is None:
            return self._weighed(moves)
        gain, move, targets = best
        rest = (gain if one is attacks[0] else next(self._weighed(one), (0,))[0] for one in attacks[1:])
        whole = min(gain + sum(rest), max(gain, sum([foe.points_left for foe in self.foes])))
        return chain(self._weighed(moves, (whole, move, targets)), first)

    def _goes_first(self, bonus: Weighed, action: Weighed) -> bool:
        """Whether the bonus action comes before the action. Where one rules out the other, the better does."""
        gain, move, _ = bonus
        if move.concentration and action[1].concentration:
            return gain >= action[0]
        if move.takes_slot and action[1].takes_slot:
            return gain + self._plan.threat / 2 >= action[0]  # his action is left for something weaker
        return not (move.hostile and any(worth.damage for worth in move.worths.values()))

    def _weighed(self, moves: tuple[Move, ...], *known: Weighed) -> Iterator[Weighed]:
        """Those that he can pay for and that gain anything, best first.

        A move is weighed only once it could be the best of the rest.
        """
        found, menu, actor = [*known], menu_of(moves), self.actor
        thrift = self._pace().thrift if menu.priced else 0
        needs = self._needs() if menu.aid else _NO_NEEDS
        left, slot_used = actor.left, self._done.get("slot")
        # Rounded down, the thrift takes few values, and so the orders are few.
        for most, move in by_promise(menu, self._area, len(self.foes), thrift - thrift % _LEAST_THRIFT, needs):
            while found and found[-1][0] >= most:
                yield found.pop()
            if (move.takes_slot and slot_used) or (move.concentration and actor.concentration):
                continue
            for field, price in move.prices.items():
                if left.get(field, 0) < price:
                    break
            else:
                gain, targets = self._on_foes(move) if move.hostile else self._on_friends(move)
                gain -= move.price * thrift
                if targets and gain > 0:
                    insort_left(found, (gain, move, targets), key=_GAIN)
        yield from reversed(found)

    def _needs(self) -> Needs:
        hurt, conditions = False, set[str]()
        for friend in self._friends:
            hurt = hurt or (friend.hp < _FIT * friend.max_hp and friend.status != "dead")
            for effect in friend.effects:
                conditions.update(effect.includes)
        return Needs(hurt and self._heals, _CONDITIONS & conditions)

    def _fitting(self, move: Move, some: list[Creature]) -> list[Creature]:
        """Those for whom the move's tests hold."""
        source, moment = Source(move.record, self.actor, self.actor), NO_MOMENT
        return [one for one in some if holds(self.state, move.tests, source, moment, one)]

    def _on_foes(self, move: Move) -> tuple[float, list[Creature]]:
        """Its gain and its targets, who are the first foes. Rays stay on one until they would fell him."""
        foes, kinds = self._fitting(move, self.foes) if move.tests else self.foes, self._plans.kinds
        if not foes:
            return 0, []
        targets, gain, place, dealt = [], 0.0, 0, 0.0
        for _ in range(move.reach if move.rays else min(move.reach or self._area, len(foes))):
            foe = foes[place]
            worth, room = move.worths[kinds[foe.name]], (foe.points_left or foe.max_hp) - dealt
            harm = worth.damage
            if worth.boon and not dealt and not _has_any(foe, move.gives) and is_able(foe):
                harm -= worth.boon * self._pace().share
            gain += harm if harm < room else max(room, 0)
            targets.append(foe)
            dealt += worth.damage
            if not move.rays or (worth.damage >= room and foes[place + 1 :]):
                place, dealt = place + 1, 0
        return gain + self._own(move, worth.own) if worth.own else gain, targets

    def _own(self, move: Move, own: float) -> float:
        """What the move gains him besides, such as an effect on himself."""
        return own * self._pace().share if own > 0 and not _has_any(self.actor, move.gives) else min(own, 0)

    def _on_friends(self, move: Move) -> tuple[float, list[Creature]]:
        """Its gain and its targets, who are the friends that it helps most."""
        gains, friends = [], self._friends if move.aimed else [self.actor]
        for friend in self._fitting(move, friends) if move.tests else friends:
            worth = move.worths[self._plans.kinds[friend.name]]
            gain = self._healing(friend, worth.healing) if worth.healing and friend.hp < friend.max_hp else 0
            if worth.boon and friend.hp and not _has_any(friend, move.gives) and not (move.bolsters and friend.temp_hp):
                gain += worth.boon * (self._pace().share if move.gives or move.bolsters else bool(self.foes))
            if move.cures and friend.hp and _has_any(friend, move.cures):
                gain += self._plans.of[friend.name].threat * (0.3 if is_able(friend) else ROUNDS) * self._pace().share
            if worth.own and friend is self.actor:
                gain += self._own(move, worth.own)
            if gain > 0:
                gains.append((gain, friend))
        gains.sort(key=_GAIN, reverse=True)
        total, targets = 0.0, []
        for gain, friend in gains[: move.reach or self._area]:
            total += gain
            targets.append(friend)
        return total, targets

    def _healing(self, friend: Creature, amount: float) -> float:
        """Healing rarely keeps up with damage, so it is for the dying, and counts for less the fitter he is."""
        if not self._heals or friend.status == "dead":
            return 0
        amount = min(amount, friend.max_hp - friend.hp)
        if not friend.hp:
            return _RESCUE + self._plans.of[friend.name].threat + amount / 2
        return amount * max(1 - friend.hp / friend.max_hp / _FIT, 0) if self.foes else 0

    def _pace(self) -> _Pace:
        """It follows from the rounds that his side needs to win, and the share of its hit points that those cost."""
        if self._known_pace is None:
            (our_points, our_threat), (points, threat) = self._strengths()
            rounds = points / our_threat
            danger = rounds * threat / max(our_points, 1)
            thrift = min(max(0.3 / danger, _LEAST_THRIFT), _MOST_THRIFT) if danger else 1
            self._known_pace = _Pace(min(rounds / ROUNDS, 1), thrift)
        return self._known_pace

    def _strengths(self) -> tuple[Strength, Strength]:
        """That of his side, and that of his foes. In a crowd they are added up only once in a round."""
        fighters, side = self.state.fighters, self.actor.side
        if len(fighters) <= FEW or not self.foes:
            return self._strength([one for one in self._friends if one.status == "active"]), self._strength(self.foes)
        if (key := (Turn, side, self.state.round)) not in self._notes:
            ours = [one for one in fighters.values() if one.side == side and one.status == "active"]
            self._notes[key] = self._strength(ours), self._strength(self._table.enemies(self.actor))
        return cast("tuple[Strength, Strength]", self._notes[key])

    def _strength(self, fighters: Iterable[Creature]) -> Strength:
        points, threat, plans = 0, 0.0, self._plans.of
        for fighter in fighters:
            points += fighter.hp
            threat += plans[fighter.name].threat
        return points, threat

    def _lines(self, weighed: Iterable[Weighed]) -> Iterator[Words]:
        """The line for each move. What he may do only once is noted as it is given."""
        actor, plan = self.actor, self._plan
        for _, move, targets in weighed:
            if move.cost == "free" or move.record.again:
                self._first_time(move.record.name)
            if move.cost == "attack":
                self._first_time(_ONE_ATTACK if move in plan.moves["action"] else _ATTACKED)
            names = (",".join(map(_NAME, targets)),) if move.aimed else ()
            ally = ("ally",) if plan.wants_ally and move.hostile and self._has_ally() else ()
            yield move.verb, actor.name, *move.named, *names, *ally, *move.keys

    def _has_ally(self) -> bool:
        """Whether a friend fights in melee, and so is taken to stand by the target."""
        plans = self._plans.of
        return any(one is not self.actor and plans[one.name].in_melee and is_able(one) for one in self._friends)

    def _noted(self, what: str) -> bool:
        return self._notes.get((self.actor.name, what)) == self.state.turns_begun

    def _first_time(self, what: str) -> bool:
        """Note something, and say whether it is new in this turn. The rules do not count what is free."""
        first = not self._noted(what)
        self._notes[self.actor.name, what] = self.state.turns_begun
        return first


def _has_any(fighter: Creature, names: frozenset[str]) -> bool:
    for effect in fighter.effects:  # noqa: SIM110 (several times quicker than `any`)
        if not names.isdisjoint(effect.includes):
            return True
    return False
