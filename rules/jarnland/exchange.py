"""The attack roll against the defence roll, and what a defence that holds wins."""

from fightlog.events.core import Term
from fightlog.events.facts.common import AttackResolved
from fightlog.events.facts.jarnland import Defended, Disarmed, EdgeChanged, OpeningChanged, Scattered
from fightlog.projections.jarnland.state import Fighter
from fightlog.rules.jarnland.blow import Blow
from fightlog.rules.jarnland.book import BOOK, OVERWHELMING, SUPERIOR, Table
from fightlog.rules.jarnland.gear import UNARMED, bring_weapon
from fightlog.rules.jarnland.grips import end_hook
from fightlog.rules.jarnland.hits import land
from fightlog.rules.jarnland.place import DODGES, floor
from fightlog.rules.jarnland.skills import SKILL, UNTRAINED, terms_of, with_weapon
from fightlog.rules.jarnland.turns import COST, HOLD_COST, pay

EXCHANGE = BOOK.rule(
    "attack.roll",
    "S, H",
    "Both sides roll agi and a skill. The margin is the attack less the defence, and 0 or more hits. Unless the line "
    "names a defence, the target uses the first that he may of his sheet's, dodge, parry and ignore. An attack has one "
    "manoeuvre at most, and a lost weapon cannot be used until it is picked up.",
)
LEAD = BOOK.rule("init.lead", "I, H", "Leading one's target by at least 4 INIT gives +1 to attack.")
LEAD_GAP = BOOK.setting(LEAD, "gap", 4, "How far ahead in INIT the attacker must be.", low=1)
LEAD_BONUS = BOOK.setting(LEAD, "bonus", 1, "What the lead adds to the attack.")
SUPERIOR_DEFENCE = BOOK.rule(
    "defence.superior",
    "S, H",
    "A defence that holds has a degree: its dice, skill and penalties, less the attack. Flat bonuses and doubling do "
    "not count. At degree 5 the defence is free. At 10 a parry also disarms, and any other defence, or a parry of a "
    "fist or kick, gives an opening.",
)
FREE_AT = BOOK.setting(SUPERIOR_DEFENCE, "free_at", SUPERIOR, "The degree at which a defence costs nothing.")
GAIN_AT = BOOK.setting(SUPERIOR_DEFENCE, "gain_at", OVERWHELMING, "The degree that disarms or gives an opening.")
OPENING = BOOK.rule(
    "defence.opening",
    "H",
    "An opening gives +2 the next time one attacks the same foe; an edge can be spent on any foe. Neither adds to "
    "another of its kind, and neither expires.",
)
OPENING_BONUS = BOOK.setting(OPENING, "bonus", 2, "What an opening adds to the attack.")
RECKLESS = BOOK.rule(
    "attack.reckless",
    "S, H",
    "A reckless attack has +2. A successful defence against it moves up a degree: to 5 from below 5, and to 10 from 5.",
)
SCATTER = BOOK.rule(
    "attack.scatter",
    "S, H",
    "A missed shot rolls 1d6 for its direction. That and the size of the miss are recorded for the referee to judge.",
)


def use_advantages(table: Table, blow: Blow) -> None:
    if blow.target.name in blow.attacker.openings:
        table.emit(OpeningChanged(OPENING, blow.attacker.name, blow.target.name, False))
    if blow.attacker.edge:
        table.emit(EdgeChanged(OPENING, blow.attacker.name))


def roll_attack(table: Table, blow: Blow, name: str = "attack") -> int:
    terms = terms_of(table, with_weapon(blow.weapon, name), blow.attacker, blow.target)
    terms += blow.attack_terms
    return table.roll(name, blow.attacker.name, SKILL, terms)


def exchange(table: Table, blow: Blow) -> None:
    if breaks_through(table, blow, 0):
        resolved(table, blow, True, blow.margin)
        land(table, blow)
    if blow.defence.doubled:
        floor(table, blow.defence.rule, blow.target)


def breaks_through(table: Table, blow: Blow, margin_needed: int) -> bool:
    """Roll attack and defence. True at `margin_needed` or more; else settle the defence that held."""
    assert blow.defence.terms
    attack = roll_attack(table, blow)
    terms = blow.defence.terms(table, blow)
    terms += blow.defence_terms
    if blow.defence.doubled:
        rolled = table.throw("defence", blow.target.name, SKILL, terms)
        defence = table.total("defence", blow.target.name, [*terms, Term("doubled", blow.defence.rule, rolled)])
    else:
        rolled = defence = table.roll("defence", blow.target.name, SKILL, terms)
    blow.margin = attack - defence
    if blow.margin >= margin_needed:
        return True
    degree = rolled - attack
    for term in terms:
        if term.value > 0 and term.rule != SKILL and term.rule != UNTRAINED:
            degree -= term.value
    _hold(table, blow, defence, degree)
    return False


def resolved(table: Table, blow: Blow, hit: bool, margin: int | None, rule: str = EXCHANGE) -> None:
    table.emit(AttackResolved(rule, blow.attacker.name, blow.target.name, hit, margin))


def disarm(table: Table, rule: str, fighter: Fighter, weapon: str) -> None:
    bring_weapon(table, "fist")
    table.emit(Disarmed(rule, fighter.name, weapon, "fist"))
    if fighter.hooks and fighter.hooks[1] == weapon:
        end_hook(table, rule, fighter)


def _hold(table: Table, blow: Blow, defence_total: int, degree: int) -> None:
    attacker, target, defence = blow.attacker, blow.target, blow.defence
    if "reckless" in blow.options:
        degree = max(degree, OVERWHELMING if degree >= SUPERIOR else SUPERIOR)
    superior = degree >= table.house[FREE_AT]
    resolved(table, blow, False, blow.margin)
    rule = SUPERIOR_DEFENCE if superior else defence.rule
    table.emit(Defended(rule, target.name, attacker.name, defence.name, degree, superior, defence.name in DODGES))
    if degree >= table.house[GAIN_AT]:
        if defence.name == "parry" and blow.weapon.name not in UNARMED:
            disarm(table, SUPERIOR_DEFENCE, attacker, blow.weapon.name)
        else:
            table.emit(OpeningChanged(OPENING, target.name, attacker.name, True))
    for twist in blow.twists:
        if twist.held:
            twist.held(table, blow, defence_total)
    if "ranged" in blow.weapon.tags:
        direction = table.roll("scatter", attacker.name, SCATTER, [Term("direction", SCATTER, 0, 1)])
        table.emit(Scattered(SCATTER, attacker.name, direction, -blow.margin))
    if not superior:
        pay(table, COST, target, table.house[HOLD_COST])
