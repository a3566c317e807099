"""An attack stays open until its target has chosen how much of his pool to parry it with."""

from fightlog.events import limits
from fightlog.events.core import Term
from fightlog.events.errors import Impossible
from fightlog.events.facts.common import AttackResolved
from fightlog.events.facts.pool import AttackBegan, AttackOpened, ParryBegan
from fightlog.projections.pool.state import Fighter
from fightlog.projections.wording import listed
from fightlog.rules.kit.kinds import FIGHTER, FLAG, NUMBER, whole
from fightlog.rules.kit.rounds import need_opponent
from fightlog.rules.pool import holds
from fightlog.rules.pool.book import BOOK, Table
from fightlog.rules.pool.damage import strike
from fightlog.rules.pool.rolls import TARGET, TO_ATTACK, TO_PARRY, can_use_weapon, fighting_dice, successes, target_of
from fightlog.rules.pool.turns import need_action_and_no_hold

ATTACK = BOOK.rule(
    "attack.roll",
    "S",
    "An attacker rolls as many dice as his skill. Someone who has no weapon, or is engaged, can only brawl, or "
    "overpower using his unarmed dice. Without a success the attack is over. Otherwise it stays open until it is "
    "parried, and several may be open at once.",
)
PARRY = BOOK.rule(
    "attack.parry",
    "S",
    "At any time, the target of an open attack rolls as many dice from his pool as he chooses, or none to take the "
    "blow. The attack hits if it has more successes than the parry, and the difference is its net successes.",
)
HALF_POOL = BOOK.rule("attack.half_pool", "S", "Prone or running, each die of a parry takes two from the pool.")

DICE = whole(0, limits.DICE)


@BOOK.verb(
    ATTACK,
    "attack Gordok Goblin1",
    {"attacker": FIGHTER, "target": FIGHTER},
    {"overpower": FLAG, "target_mod": NUMBER},
    rolls=("attack",),
    acts=True,
    option_rules={"overpower": holds.OVERPOWER, "target_mod": TARGET},
)
def attack(table: Table, attacker: Fighter, target: Fighter, overpower: bool = False, target_mod: int = 0) -> None:
    """Attack with a weapon, or try to overpower. It stays open until the target parries."""
    need_opponent(ATTACK, attacker, target)
    need_action_and_no_hold(table, attacker)
    armed = can_use_weapon(attacker)
    if not armed and not overpower:
        why = "is engaged and cannot use his weapon" if attacker.weapon else "has no weapon"
        table.refuse(ATTACK, f"{attacker.name} {why}; he can `brawl`, or attack with `overpower`")
        armed = attacker.weapon is not None
    weapon = table.state.weapons[attacker.weapon] if armed and attacker.weapon else None
    table.emit(AttackBegan(ATTACK, attacker.name, target.name, weapon.name if weapon else None, overpower))
    dice = fighting_dice(attacker, ATTACK, armed)
    if count := successes(table, "attack", attacker, dice, target_of(table, attacker, TO_ATTACK, target_mod)):
        table.emit(AttackOpened(ATTACK, attacker.name, target.name, count, weapon, overpower))
    else:
        table.emit(AttackResolved(ATTACK, attacker.name, target.name, False))


@BOOK.verb(
    PARRY,
    "parry Goblin1 Gordok dice=3",
    {"defender": FIGHTER, "attacker": FIGHTER},
    {"dice": DICE, "target_mod": NUMBER},
    required=("dice",),
    rolls=("parry", "soak", *holds.CONTEST),
    due=lambda state: (state.attacks[0].target, state.attacks[0].by) if state.attacks else (),
    option_rules={"target_mod": TARGET},
)
def parry(table: Table, defender: Fighter, attacker: Fighter, dice: int, target_mod: int = 0) -> None:
    """Meet an open attack with dice from the pool. With dice=0, take the blow."""
    blow = table.state.open_attack(attacker.name, defender.name)
    if blow is None:
        others = dict.fromkeys(other.by for other in table.state.attacks_on(defender.name))
        instead = f"he can parry {listed(others, 'or')}" if others else "he has nothing to parry"
        raise Impossible(PARRY, f"{attacker.name} has no open attack on {defender.name}; {instead}")
    cost = dice * price_of_a_die(defender)
    if cost > defender.pool_left:
        _refuse_the_dice(table, defender, dice)
    rule = PARRY if cost == dice else HALF_POOL
    table.emit(ParryBegan(rule, defender.name, attacker.name, dice, cost, max(defender.pool - cost, 0)))
    against = target_of(table, defender, TO_PARRY, target_mod)
    net = blow.successes - successes(table, "parry", defender, Term("from the pool", PARRY, 0, dice), against)
    table.emit(AttackResolved(PARRY, attacker.name, defender.name, net > 0, net))
    if net > 0 and blow.overpower:
        holds.overpower(table, attacker, defender, net)
    elif net > 0:
        strike(table, attacker, defender, blow.weapon, net)


def price_of_a_die(fighter: Fighter) -> int:
    return 1 if fighter.posture == "standing" else 2


def _refuse_the_dice(table: Table, defender: Fighter, dice: int) -> None:
    name, left = defender.name, defender.pool_left
    most = f"the most he can roll is dice={left // price_of_a_die(defender)}"
    if defender.immobile:
        table.refuse(holds.OVERPOWER, f"{name} is immobile and has no pool; {most}")
    elif dice > left:
        table.refuse(PARRY, f"{name} has {left} left in his pool, not {dice}; {most}")
    else:
        table.refuse(HALF_POOL, f"{name} is {defender.posture}, so each die takes 2 of the {left} in his pool; {most}")
