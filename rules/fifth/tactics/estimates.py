"""What an ability is worth, in hit points, judged from its record alone.

Damage and chances come from the rules. What an effect is worth is a judgement, made of the constants below.
"""

from collections.abc import Sequence
from functools import cache
from math import inf
from statistics import fmean

from msgspec import Struct

from fightlog.events.core import Event, Opened
from fightlog.events.expression import Expression, Outcome
from fightlog.projections.fifth import BOARD
from fightlog.projections.fifth.fields import under
from fightlog.projections.fifth.state import Battle, Creature
from fightlog.rules.fifth.abilities import perform
from fightlog.rules.fifth.attacks import attack_moment, damage_of, tags_of
from fightlog.rules.fifth.costs import attacks_per_action, attacks_per_turn, prices
from fightlog.rules.fifth.d20 import note_edges, save_terms
from fightlog.rules.fifth.damage import defences
from fightlog.rules.fifth.effects import with_parts
from fightlog.rules.fifth.library import find
from fightlog.rules.fifth.modifiers import holds, is_immune, numbers
from fightlog.rules.fifth.play import Moment, Options, Play, Source, sum_of
from fightlog.rules.fifth.records import Modifier, Record
from fightlog.rules.fifth.repertoire import repertoire_of
from fightlog.rules.fifth.results import dc_of
from fightlog.rules.fifth.steps import Ability, Step
from fightlog.rules.kit.settings import House
from fightlog.rules.kit.table import Table

ROUNDS = 2.5  # for which a lasting effect is expected to matter
_EDGE = 0.3  # the share by which advantage raises the damage of attacks
_POINT = 0.08  # the same for +1 to hit
_HITS = 0.65  # the share of attacks that hit
_HOOKED = 0.6  # the chance that a hook lets an effect through, which its record does not tell
_DEEPEST = 4
_OPTIONS = Options(ally=True)
_OPENING = Opened(line="", time="", revision=1, format=1, ruleset=BOARD.name, board=BOARD.name)


class Worth(Struct, gc=False):
    """What one use does to one target on average. `boon` is what its effects are worth to him, and less than 0 if they
    hinder him. `own` is what it does for the user besides."""

    damage: float = 0
    healing: float = 0
    boon: float = 0
    own: float = 0

    def add(self, other: "Worth", share: float = 1) -> None:
        self.damage += other.damage * share
        self.healing += other.healing * share
        self.boon += other.boon * share
        self.own += other.own * share


class _AverageTable(Table[Battle]):
    """Dice show their middle faces, and facts change nothing."""

    def emit(self, fact: Event) -> None:
        pass

    def dice(self, name: str, by: str, count: int, sides: int, adds: int = 0) -> int:
        return sum(_middle_faces(count, sides, ""))

    def successes(self, name: str, by: str, count: int, sides: int, target: int) -> int:
        return sum(face >= target for face in _middle_faces(count, sides, ""))

    def expression(self, name: str, by: str, expression: Expression, adds: int = 0) -> Outcome:
        return expression.roll(_middle_faces)


def _middle_faces(count: int, sides: int, kind: str) -> Sequence[int]:
    return [(sides + 1 + die % 2) // 2 for die in range(count)]


def mean(source: Source, amount: str) -> float:
    return sum(source.resolved(amount).bounds) / 2 if amount else 0


def _chance(needed: float, moment: Moment, least: float = 0) -> float:
    """The chance that a d20 shows at least this, with the moment's advantage or disadvantage."""
    once = min(max((21 - needed) / 20, least), 1 - least)
    edge = moment.edge
    return once if not edge else 1 - (1 - once) ** 2 if edge > 0 else once**2


class Estimator:
    """Judges abilities among the fighters of `state`, who are unhurt and have no effects. `foes` gives, for each side,
    one of each kind of enemy."""

    def __init__(self, state: Battle, foes: dict[str, list[Creature]]) -> None:
        self.state = state
        self.foes = foes
        self._table = _AverageTable(BOARD, House(), _OPENING, state)
        self.threat = cache(self._threat)
        self.exposure = cache(self._exposure)
        self._usual_attack = cache(self._usual_attack_on)

    def worth(self, source: Source, ability: Ability, target: Creature, effects: bool = True, depth: int = 0) -> Worth:
        """What an ability does to one target, with or without its `effects`.

        The tests of its first step are taken to hold, since they are looked at when it is used.
        """
        total, reached, landed, moment = Worth(), 1.0, 1.0, Moment()
        for step in ability if depth < _DEEPEST else ():
            if step is not ability[0] and not holds(self.state, (*step.only, *step.if_), source, moment, target):
                continue
            share = {"landed": landed, "resisted": reached - landed, "any": reached, "always": 1}[step.after]
            own = step.to in ("self", "giver")
            worth, chance, rolled = self._step(source, step, source.actor if own else target, effects, depth)
            total.add(Worth(own=worth.healing + worth.boon + worth.own - worth.damage) if own else worth, share)
            if step.save or step.is_attack:
                reached, landed, moment = share, share * chance, rolled
        return total

    def part(self, actor: Creature, name: str, target: Creature, effects: bool = True, depth: int = 0) -> Worth:
        """The worth of one part of a Multiattack."""
        record = repertoire_of(self.state, actor).attacks[0] if name == "usual" else find(self.state, name, actor)
        if record is None:
            return Worth()
        return self.worth(Source(record, actor, actor, slot=record.head.level), record.ability, target, effects, depth)

    def _step(
        self, source: Source, step: Step, target: Creature, effects: bool, depth: int
    ) -> tuple[Worth, float, Moment]:
        """The step's worth, the chance that it lands, and the moment of its roll."""
        worth, chance, moment = Worth(), 1.0, Moment(tags_of(source, step), source)
        for names in step.attacks:
            worth.add(self.part(source.actor, names[0], target, effects, depth + 1))
        if step.cast and (spell := find(self.state, step.cast)):
            cast = Source(spell, source.actor, source.actor, slot=max(step.level, source.slot, spell.head.level))
            worth.add(self.worth(cast, spell.ability, target, effects, depth + 1))
        if step.is_attack:
            chance, moment = self._to_hit(source, step, target)
        fails = self._to_fail(source, step, target) if step.save else 1.0
        if step.damage:
            whole = chance if step.is_attack else fails
            worth.damage += (whole + (1 - whole) / 2 * step.half) * self._damage(source, step, moment, target)
        chance *= fails
        worth.damage += chance * step.kill * target.max_hp
        worth.healing += chance * mean(source, step.heal)
        if effects:
            worth.boon += chance * (mean(source, step.temp) + mean(source, step.max_hp)) / 2
            worth.boon += chance * self._granted(step, target)
            if step.effect:
                worth.boon += chance * self._effect(source, step, target, fails, depth) * (_HOOKED if step.hook else 1)
        return worth, chance, moment

    def _play(self) -> Play:
        return Play(self._table, self.state, perform, _OPTIONS)

    def _to_hit(self, source: Source, step: Step, target: Creature) -> tuple[float, Moment]:
        play = self._play()
        moment = attack_moment(play, source, step, target)
        note_edges(play, source.actor, ("attack",), moment, target)
        bonus = moment.margin + sum(numbers(self.state, source.actor, "attack", moment, target))
        return _chance(target.ac - bonus, moment, 0.05), moment

    def _to_fail(self, source: Source, step: Step, target: Creature) -> float:
        moment = Moment(tags_of(source, step) | {"save"}, source)
        if not holds(self.state, step.save_if, source, moment, target):
            return 1
        bonus, ability = max((sum_of(save_terms(target, one)), one) for one in step.save)
        note_edges(self._play(), target, ("save", f"save.{ability}"), moment, source.actor)
        return 1 - _chance(dc_of(self.state, source, step, moment) - bonus, moment)

    def _damage(self, source: Source, step: Step, moment: Moment, target: Creature) -> float:
        total = 0.0
        for kind, amount in damage_of(self._play(), source, step, moment, [target], step.is_attack).items():
            has = defences(self.state, target, kind, moment, source.actor)
            if "immune" not in has:
                total += max(amount, 0) * (0.5 if "resist" in has else 1) * (2 if "vulnerable" in has else 1)
                total += self._regeneration_stopped(target, kind)
        return total

    def _regeneration_stopped(self, target: Creature, kind: str) -> float:
        """Half of what he heals each turn, if he reacts to this type of damage. A friend may have done it too."""
        passives = repertoire_of(self.state, target).passives
        tests = (test for one, _ in passives.get("own hurt", ()) for choices in one.test for test in choices)
        if (True, "type", kind) not in tests:
            return 0
        starts = passives.get("own turn_start", ())
        return sum(mean(Source(record, target, target), one.ability[0].heal) for one, record in starts) / 2

    def _threat(self, fighter: Creature) -> float:
        """About how much damage he deals in a round."""
        state, foes = self.state, self.foes[fighter.side]

        def damage(record: Record) -> float:
            source = Source(record, fighter, fighter)
            each = fmean([self.worth(source, record.ability, foe, effects=False).damage for foe in foes] or [0])
            return each / 2 if prices(source, record.head) else each

        attacks = max(map(damage, repertoire_of(state, fighter).attacks)) * attacks_per_action(state, fighter)
        actions = (damage(record) for record in repertoire_of(state, fighter).features if record.is_usable)
        spells = 5 * max(map(int, under(fighter.full, "slot")), default=0)
        return max(1, attacks, spells, *actions)

    def _exposure(self, fighter: Creature) -> float:
        """His share of the damage that his foes deal in a round."""
        everyone = self.state.fighters.values()
        foes = [self.threat(one) for one in everyone if one.side != fighter.side]
        return sum(foes) / (len(everyone) - len(foes))

    def _granted(self, step: Step, target: Creature) -> float:
        if step.grant == "attack":
            return self.threat(target) / self._attacks(target)
        return self.threat(target) if step.grant == "action" else 0

    def _attacks(self, fighter: Creature) -> int:
        return attacks_per_turn(self.state, fighter)

    def _effect(self, source: Source, step: Step, bearer: Creature, fails: float, depth: int) -> float:
        """What the step's effects are worth to their bearer while they last. `fails` is his chance to fail a save."""
        state, actor = self.state, source.actor
        names = with_parts(state, (name for name in step.effect if not is_immune(state, bearer, name)))
        other = actor if actor.side != bearer.side else next(iter(self.foes[bearer.side]), actor)
        each_round = -self.threat(bearer) if "incapacitated" in names else 0
        rounds = min(step.turns, ROUNDS) if step.until else min(ROUNDS, 1 + fails + fails**2) if step.repeat else ROUNDS
        if step.effect == ("prone",):
            rounds = 0.2  # he stands up for nothing
        elif step.escape:
            rounds = 1.5
        most = inf
        for record in filter(None, (self._effect_record(name, actor) for name in names)):
            given = Source(record.chosen(source.choice), actor, bearer, slot=source.slot, choice=source.choice)
            for key, modifiers in given.record.gives.items():
                for one in modifiers:
                    each_round += self._modifier(key, one, given, other, depth)
                    if key == "ends" and {"hurt", "attack", "attacked", "dealt"} & one.words:
                        rounds = min(rounds, 0.4)
                    if key == "no" and "attacks" in one.words:
                        most = 0  # however safe he is, he wins no fight that way
        if "hurt" in step.repeat:
            rounds = min(rounds, 1)
        shrugs = step.save and any(
            one.ability[0].succeed for one, _ in repertoire_of(state, bearer).passives.get("own failing", ())
        )
        return min(each_round * rounds * (0.25 if shrugs else 1), most)

    def _effect_record(self, name: str, giver: Creature) -> Record | None:
        """A monster's action that casts a spell has the spell's name, but not its rules."""
        own = find(self.state, name, giver)
        return find(self.state, name) if own and own.head.cast == name else own

    def _usual_attack_on(self, attacker: Creature, target: Creature) -> tuple[Moment, str]:
        """The moment of his usual attack, and its type of damage."""
        source = Source(repertoire_of(self.state, attacker).attacks[0], attacker, attacker)
        head = source.record.head
        return attack_moment(self._play(), source, head, target), source.resolved(head.damage or "0").type

    def _modifier(self, key: str, one: Modifier, source: Source, other: Creature, depth: int) -> float:
        """What a modifier is worth to its bearer in one round against `other`."""
        bearer = source.holder
        made, met = (
            holds(self.state, one.test, source, self._usual_attack(*pair)[0], other)
            for pair in ((bearer, other), (other, bearer))
        )
        # His damage in a round and the damage to him, or none where the modifier's test rules it out.
        dealt, taken = self.threat(bearer) * made, self.exposure(bearer) * met
        match key:
            case "advantage" | "disadvantage":
                gain = _EDGE * (dealt * ("attack" in one.words) - taken * ("attacked" in one.words))
                return gain if key == "advantage" else -gain
            case "attack":
                return _POINT * dealt * mean(source, one.amount)
            case "ac" | "attacked":
                return _POINT * taken * mean(source, one.amount) * (1 if key == "ac" else -1)
            case "base_ac" | "min_ac":
                return _POINT * taken * max(mean(Source(source.record, bearer, bearer), one.amount) - bearer.ac, 0)
            case "save":
                return _POINT / 4 * taken * mean(source, one.amount)
            case "damage_bonus":
                return made * mean(source, one.amount) * _HITS * (1 if one.once else self._attacks(bearer))
            case "damage_taken":
                return -met * mean(source, one.amount) * _HITS * self._attacks(other)
            case "reduce":
                return min(mean(source, one.amount) * _HITS, taken)
            case "critical":
                return -taken / 2
            case "resist" | "immune" | "vulnerable":
                kinds = [self._usual_attack(foe, bearer)[1] for foe in self.foes[bearer.side]] or [""]
                share = fmean(kind in one.words or "all" in one.words for kind in kinds)
                return taken * share * {"resist": 0.5, "immune": 1, "vulnerable": -1}[key]
            case "no":
                stops = {"actions", "attacks", *(["spells"] if under(bearer.full, "slot") else [])}
                return -dealt if stops & one.words else 0
        return (
            self._trigger(key, one.ability, source, other, depth)
            if one.ability and (made or met or key == "own missing")
            else 0
        )

    def _trigger(self, key: str, ability: Ability, source: Source, other: Creature, depth: int) -> float:
        """What an `on` clause is worth to its bearer in one round against `other`."""
        bearer = source.holder
        match key:
            case "own turn_start" | "own turn_end":
                worth = self.worth(source, ability, bearer, effects=not depth, depth=depth + 1)
                return worth.healing / 2 + worth.boon / ROUNDS - worth.damage
            case "own was_hit" | "own hit":
                return _HITS * self.worth(source, ability, other, effects=False, depth=depth + 1).damage
            case "own missing":  # as a rule it is spent on one attack
                return _POINT * self.threat(bearer) / self._attacks(bearer) * mean(source, ability[0].add) / 2
            case "own hurt" if ability[0].to == "giver":  # he shares the damage
                return -self.exposure(bearer) / 2
        return 0
