"""The pool tactic `clever`: each choice is the one with the best expected result.

Results are counted in shares of the boxes that a fighter has left, so that taking him out is worth 1.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from msgspec.structs import replace

from fightlog.projections.pool.state import Fighter
from fightlog.rules.kit.rulebook import Words
from fightlog.rules.kit.targeting import IN_A_CROWD
from fightlog.rules.kit.ways import as_chances, ways_to_succeed
from fightlog.rules.pool.attacks import price_of_a_die
from fightlog.rules.pool.book import BOOK, Table
from fightlog.rules.pool.damage import FILLED, OUT_AT, PER_STEP, bare_hands, level_number
from fightlog.rules.pool.holds import STRENGTH_TARGET
from fightlog.rules.pool.rolls import SIDES, TO_ATTACK, TO_PARRY, can_use_weapon, target_of
from fightlog.rules.pool.tactics import action_lines, active_on_side, most_hurt, parry_line, will_attack

Chances = dict[int, float]
Pool = tuple[int, int, int]  # how many dice, their sides, and their target

_STANCES = ("normal", "offensive", "defensive")
_MOST_DICE, _HIGHEST_TARGET = 40, 60  # beyond these, more makes no difference to a choice
_ACTIONS_A_HOLD_MUST_SAVE = 3  # more than the one that it costs, since a wound would also weaken his later ones
_LEAST = 0.001  # stands in for a chance of 0 that would be divided by


@BOOK.tactic(
    "clever",
    "Choose by expected result: the stance for each round, whom to attack, and whether to overpower him. Keep "
    "dice back from a parry only for the attacks that are likely to come. " + IN_A_CROWD,
    effort=10,
)
def clever(table: Table, fighter: Fighter) -> Iterator[Words]:
    state, foes = table.state, table.targeting.shortlist(fighter, table.enemies(fighter), most_hurt)

    def rank(foe: Fighter) -> list[float]:
        gain = _expected_harm(table, fighter, foe, _attackers(table, foe, fighter) + 1)
        return [-gain * (_expected_harm(table, replace(foe, wound_mod=0), fighter) + _LEAST)]

    foe = table.targeting.pick(fighter, foes, rank)
    if foe and not fighter.acted and not fighter.parried:
        stance = _best_stance(table, fighter, foe, foes)
        if stance != fighter.stance:
            yield "stance", fighter.name, stance
    if state.attacks_on(fighter.name):
        coming = [one for one in foes if will_attack(one) and _may_attack(table, one, fighter)]
        chances = (_successes(_attack_pool(table, one)) for one in coming)
        yield parry_line(state, fighter, sum(count * chance for each in chances for count, chance in each.items()))
        return
    if foe and not fighter.held_by and _should_overpower(table, fighter, foe):
        yield "attack", fighter.name, foe.name, "overpower"
    yield from action_lines(fighter, foe)


def _may_attack(table: Table, foe: Fighter, fighter: Fighter) -> bool:
    """Whether the foe is not known to be busy with someone else."""
    other = table.state.fighters.get(table.targeting.foes.get(foe.name, ""), fighter)
    return other is fighter or other.status != "active"


def _attackers(table: Table, victim: Fighter, besides: Fighter) -> int:
    """How many others attack him, and so must be met from his one pool."""
    return sum(one is not besides for one in table.targeting.attackers(victim, table.enemies(victim)))


def _best_stance(table: Table, fighter: Fighter, foe: Fighter, foes: Sequence[Fighter]) -> str:
    """The one that does most for his side's share of the harm that is still to be done in this round."""
    open_on_him = {attack.by for attack in table.state.attacks_on(fighter.name)}
    to_act = [one for one in foes if not one.acted and not one.held_by and _may_attack(table, one, fighter)]
    coming = [one for one in foes if one.name in open_on_him or one in to_act]
    normal, shared = replace(fighter, stance="normal"), _attackers(table, foe, fighter) + 1
    friends = active_on_side(table, fighter) * len(foes) / len(table.enemies(fighter))  # so many face these foes
    our_harm = friends * _expected_harm(table, normal, foe, shared) + _LEAST
    their_harm = sum(_expected_harm(table, one, normal, max(len(coming), 1)) for one in foes) + _LEAST

    def gain(stance: str) -> float:
        standing = replace(fighter, stance=stance)
        dealt = 0 if fighter.held_by else _expected_harm(table, standing, foe, shared)
        return dealt / our_harm - sum(_expected_harm(table, one, standing, len(coming)) for one in coming) / their_harm

    return max((fighter.stance, *_STANCES), key=gain)


def _should_overpower(table: Table, fighter: Fighter, foe: Fighter) -> bool:
    """Whether spending an action on a hold leaves the foe fewer actions before he is out.

    Held, he loses his actions until he is free, and he stays prone with half a pool.
    """
    if foe.held_by:
        return False
    sides, target = table.house[SIDES], table.house[STRENGTH_TARGET]
    shared = _attackers(table, foe, fighter) + 1
    holds = sum(
        chance * sum(_leads((fighter.strength, sides, target - net), (foe.strength, sides, target)).values())
        for net, chance in _net_successes(table, fighter, foe, shared, brawling=False).items()
    )
    breaks_free = sum(_leads((foe.strength, sides, target), (fighter.strength, sides, target - 1)).values())
    blows_needed, blows_if_prone = (
        1 / (_expected_harm(table, fighter, victim, shared) + _LEAST) for victim in (foe, replace(foe, posture="prone"))
    )
    return holds * (blows_needed - max(blows_if_prone - shared / (breaks_free + _LEAST), 0)) > _ACTIONS_A_HOLD_MUST_SAVE


def _expected_harm(table: Table, attacker: Fighter, victim: Fighter, shared: int = 1) -> float:
    """The share of his boxes that an attack fills, if he splits his pool among so many. A brawl counts as a blow."""
    house, armed = table.house, can_use_weapon(attacker)
    weapon = table.state.weapons[attacker.weapon or ""] if armed else bare_hands(table)
    soaks = _successes((victim.body, house[SIDES], attacker.strength + weapon.power - victim.armour))
    left, filled, per_step = max(house[OUT_AT] - victim.boxes, 1), house[FILLED], house[PER_STEP]
    gain = 0.0
    for net, chance in _net_successes(table, attacker, victim, shared, brawling=not armed).items():
        for soak, soak_chance in soaks.items():
            level = level_number(weapon, net // per_step, soak // per_step)
            gain += chance * soak_chance * min(filled[level] / left, 1) if level >= 0 else 0
    return gain


def _net_successes(table: Table, attacker: Fighter, victim: Fighter, shared: int, *, brawling: bool) -> Chances:
    """The chance of a hit with each number of net successes."""
    dice = 0 if victim.immobile else round(victim.full_pool // price_of_a_die(victim) / shared)
    parry = dice, table.house[SIDES], _target(table, victim, TO_PARRY)
    return _leads(_attack_pool(table, attacker), _attack_pool(table, victim) if brawling else parry)


def _attack_pool(table: Table, fighter: Fighter) -> Pool:
    dice = fighter.skill if can_use_weapon(fighter) else fighter.unarmed
    return dice, table.house[SIDES], _target(table, fighter, TO_ATTACK)


def _target(table: Table, fighter: Fighter, purpose: int) -> int:
    return sum([term.value for term in target_of(table, fighter, purpose)])


@lru_cache(maxsize=4096)
def _leads(mine: Pool, theirs: Pool) -> Chances:
    """The chance of each number of successes by which the first roll beats the second."""
    leads: Chances = {}
    for my_count, my_chance in _successes(mine).items():
        for their_count, their_chance in _successes(theirs).items():
            if (lead := my_count - their_count) > 0:
                leads[lead] = leads.get(lead, 0) + my_chance * their_chance
    return leads


@lru_cache(maxsize=1024)
def _successes(pool: Pool) -> Chances:
    dice, sides, target = pool
    return as_chances(ways_to_succeed(min(dice, _MOST_DICE), sides, max(2, min(target, _HIGHEST_TARGET))))
