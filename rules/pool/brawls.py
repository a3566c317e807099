"""Fighting unarmed, against the unarmed and the armed."""

from fightlog.events.facts.common import AttackResolved
from fightlog.events.facts.pool import BrawlBegan, Engaged
from fightlog.projections.pool.state import Fighter
from fightlog.rules.kit.kinds import FIGHTER, NUMBER
from fightlog.rules.kit.rounds import need_opponent
from fightlog.rules.pool.book import BOOK, Table
from fightlog.rules.pool.damage import strike
from fightlog.rules.pool.rolls import TARGET, TO_ATTACK, can_use_weapon, fighting_dice, successes, target_of
from fightlog.rules.pool.turns import need_action_and_no_hold

COMPARE = BOOK.rule(
    "brawl.compare",
    "S",
    "When neither can use a weapon, both roll their unarmed dice, each against his own attack target, and nobody "
    "parries. Whoever has more successes deals damage, with the difference as his net successes. A tie does nothing.",
)
CLOSE_IN = BOOK.rule(
    "brawl.close_in",
    "S",
    "Someone armed counters a brawler with his skill, and no damage is done. If the brawler has more successes, the "
    "armed fighter is engaged: he cannot use his weapon until the referee sets engaged=no. So a brawler who is the "
    "faster prevents this round's armed attack, and a slower one only the later ones.",
)


@BOOK.verb(
    COMPARE,
    "brawl Goblin1 Gordok",
    {"attacker": FIGHTER, "target": FIGHTER},
    {"target_mod": NUMBER},
    rolls=("attack", "counter", "soak"),
    acts=True,
    option_rules={"target_mod": TARGET},
)
def brawl(table: Table, attacker: Fighter, target: Fighter, target_mod: int = 0) -> None:
    """Fight unarmed, or close in on someone armed. target_mod is for the attacker's roll alone."""
    need_opponent(COMPARE, attacker, target)
    need_action_and_no_hold(table, attacker)
    if can_use_weapon(attacker):
        table.refuse(COMPARE, f"{attacker.name} can use his {attacker.weapon}; `attack` with it, or `set` weapon=none")
    armed = can_use_weapon(target)
    rule = CLOSE_IN if armed else COMPARE
    table.emit(BrawlBegan(rule, attacker.name, target.name, armed))
    against = target_of(table, attacker, TO_ATTACK, target_mod)
    lead = successes(table, "attack", attacker, fighting_dice(attacker, rule, False), against)
    lead -= successes(table, "counter", target, fighting_dice(target, rule, armed), target_of(table, target, TO_ATTACK))
    table.emit(AttackResolved(rule, attacker.name, target.name, lead > 0, lead))
    if armed:
        if lead > 0:
            table.emit(Engaged(CLOSE_IN, target.name, attacker.name))
    elif lead > 0:
        strike(table, attacker, target, None, lead)
    elif lead < 0:
        strike(table, target, attacker, None, -lead)
