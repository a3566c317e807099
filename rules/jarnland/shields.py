"""Fighting against a shield, and with one."""

from fightlog.events.core import Term
from fightlog.events.errors import Impossible
from fightlog.events.facts.common import AttackResolved
from fightlog.events.facts.jarnland import DrivenBack, HookChanged, Landed, ShieldChanged
from fightlog.projections.jarnland.state import Fighter
from fightlog.rules.jarnland import contests
from fightlog.rules.jarnland.blow import Blow, Twist
from fightlog.rules.jarnland.book import BOOK, OVERWHELMING, SUPERIOR, Table
from fightlog.rules.jarnland.contests import Side, begin_contest, contest, need_opponent, pay_for_contest
from fightlog.rules.jarnland.defences import ignored
from fightlog.rules.jarnland.exchange import disarm, resolved
from fightlog.rules.jarnland.gear import WEAPON, bring_weapon, weapon_named
from fightlog.rules.jarnland.grips import change_shield, end_hook, free_shield
from fightlog.rules.jarnland.hits import DAMAGE, HEAVY_SHAKEN_COST, damage_terms, stagger, weigh, wound_part
from fightlog.rules.jarnland.place import floor
from fightlog.rules.jarnland.skills import LEGS, Bonus, limbs_for_weapon, test
from fightlog.rules.jarnland.status import need_active
from fightlog.rules.jarnland.turns import HOLD_COST, pay
from fightlog.rules.kit.kinds import FIGHTER, FLAG

SMASH = BOOK.rule(
    "attack.smash",
    "S, H",
    "A heavy weapon may smash into a shield or deflecting plate. The only rolls are a heavy hit's damage against size, "
    "and there is no wound; short of 5 the defender pays 1. If ignored, it is an ordinary heavy hit, except that "
    "beating size by 5 shakes even if the armour absorbs it all.",
)
AT_SHIELD = BOOK.rule(
    "attack.at_shield",
    "S, H",
    "An attack on a raised shield hits it without a roll, and the bearer pays 1. Damage, with 1d6 more, comes off its "
    "points, and at 0 it breaks. Each point beyond is 1d6 against the left arm and its armour, and does not shake.",
)
FOUL = BOOK.rule(
    "attack.foul_shield",
    "S, H",
    "As an attack on the shield, with a cutting or thrusting weapon. If the shield survives damage of 10 (or vg=), the "
    "weapon lodges in it, which fouls the shield and leaves the attacker unarmed. Shots take no points, and the sixth "
    "that sticks fouls it. A tower shield cannot be fouled.",
)
STICKS_AT = BOOK.setting(FOUL, "sticks_at", 10, "The damage roll at which a weapon sticks.")
ARROWS = BOOK.setting(FOUL, "arrows", 6, "How many shots must stick to foul a shield.", low=1)
HOOK = BOOK.rule(
    "attack.hook_shield",
    "S, H",
    "For 3 INIT a hooking weapon catches a ready shield, if agi + weapon skill exceeds agi + shield; the bearer pays "
    "1. Until he breaks free or drops it, he has no shield and -1d6 on defences, and that weapon can neither attack, "
    "counter nor parry.",
)
HOOK_COST = BOOK.setting(HOOK, "cost", 3, "INIT for hooking a shield.")
PRESS = BOOK.rule(
    "attack.press",
    "S, H",
    "Pressing with a ready shield costs 3 INIT. Yielding costs 3. Else it is size + shield against size + shield, or "
    "brawl without one ready. Holding costs 1, losing 2, losing by 5 costs 3, and losing by 10 also calls for agi + "
    "acrobatics against 15 to stay upright.",
)
_PRESS_COST, _GIVING_WAY, _GIVING_FAR = 3, 2, 3
_SHIELD_ARM = ("left_arm",)


def _smash(table: Table, blow: Blow) -> None:
    if blow.defence.name == "ignore":
        ignored(table, blow)
        return
    resolved(table, blow, True, None, SMASH)
    force = weigh(table, blow.target, table.roll("damage", blow.attacker.name, DAMAGE, damage_terms(table, blow)))
    if force >= SUPERIOR:
        stagger(table, SMASH, blow.target, force)
        pay(table, SMASH, blow.target, HEAVY_SHAKEN_COST, True)
    else:
        pay(table, SMASH, blow.target, table.house[HOLD_COST])


def _need_shield(rule: str, table: Table, blow: Blow) -> None:
    if blow.target.shield is None or blow.target.shield_state == "broken":
        raise Impossible(rule, f"{blow.target.name} has no shield to strike; attack without it")


def _prepare_foul(table: Table, blow: Blow) -> None:
    _need_shield(FOUL, table, blow)
    if blow.weapon.type == "blunt":
        table.refuse(FOUL, f"the {blow.weapon.name} is blunt and cannot stick; use a weapon that cuts or thrusts")
    if table.state.shields[blow.target.shield or ""].tower:
        table.refuse(FOUL, "a tower shield cannot be fouled; try at_shield")


def _strike_shield(table: Table, blow: Blow) -> None:
    target, fouling = blow.target, "foul_shield" in blow.options
    rule, was_active = FOUL if fouling else AT_SHIELD, target.status == "active"
    resolved(table, blow, True, None, rule)
    terms = [*damage_terms(table, blow), Term("at the shield", AT_SHIELD, 0, 1)]
    damage = max(0, table.roll("damage", blow.attacker.name, DAMAGE, terms))
    sticks = fouling and damage >= blow.options.get("vg", table.house[STICKS_AT])
    left, state = target.shield_points - damage, target.shield_state or "ready"
    if fouling and "ranged" in blow.weapon.tags:
        arrows = target.arrows + sticks
        state = "fouled" if arrows >= table.house[ARROWS] else state
        table.emit(ShieldChanged(rule, target.name, target.shield, target.shield_points, state, arrows))
    elif left > 0:
        change_shield(table, rule, target, left, "fouled" if sticks else state)
        if sticks:
            disarm(table, rule, blow.attacker, blow.weapon.name)
    else:
        change_shield(table, rule, target, 0, "broken")
        free_shield(table, rule, target)
        if left:
            _overflow(table, blow, -left)
    pay(table, rule, target, table.house[HOLD_COST], False, was_active)


def _overflow(table: Table, blow: Blow, points: int) -> None:
    damage = table.roll("overflow", blow.attacker.name, AT_SHIELD, [Term("beyond the shield", AT_SHIELD, 0, points)])
    table.emit(Landed(AT_SHIELD, blow.target.name, "left_arm"))
    wound_part(table, blow, "left_arm", damage)


TWISTS = (
    Twist("smash", SMASH, manoeuvre=True, tag="heavy", against=("shield", "deflect", "ignore"), resolve=_smash),
    Twist(
        "at_shield",
        AT_SHIELD,
        manoeuvre=True,
        against=("shield",),
        prepare=lambda table, blow: _need_shield(AT_SHIELD, table, blow),
        resolve=_strike_shield,
    ),
    Twist("foul_shield", FOUL, manoeuvre=True, against=("shield",), prepare=_prepare_foul, resolve=_strike_shield),
)


@BOOK.verb(
    HOOK,
    "hook Orc Gunnar",
    {"name": FIGHTER, "target": FIGHTER},
    {"weapon": WEAPON, **contests.OPTIONS},
    rolls=contests.ROLLS,
    acts=True,
)
def hook(
    table: Table,
    fighter: Fighter,
    target: Fighter,
    weapon: str = "",
    bonus: Bonus | None = None,
    defence_bonus: Bonus | None = None,
) -> None:
    """Catch a shield with a hooking weapon."""
    need_opponent(HOOK, fighter, target)
    if target.shield_state != "ready":
        raise Impossible(HOOK, f"{target.name} has no ready shield to hook")
    tool, was_active = weapon_named(table, weapon or fighter.weapon), target.status == "active"
    if "hooking" not in tool.tags:
        table.refuse(HOOK, f"the {tool.name} is not a hooking weapon; name one with weapon=")
    if tool.name in fighter.lost:
        table.refuse(HOOK, f"{fighter.name} has lost the {tool.name}; `pick_up` first")
    if fighter.hooks:
        table.refuse(HOOK, f"{fighter.name} has {fighter.hooks[0]}'s shield hooked; one at a time")
    actor = Side(fighter, "agi", tool.skill, limbs_for_weapon(tool), bonus)
    if contest(table, HOOK, "hook", actor, Side(target, "agi", "shield", _SHIELD_ARM, defence_bonus)) > 0:
        end_hook(table, HOOK, fighter)
        table.emit(HookChanged(HOOK, fighter.name, target.name, tool.name))
        change_shield(table, HOOK, target, target.shield_points, "hooked")
    bring_weapon(table, tool.name)
    pay_for_contest(table, HOOK, fighter, table.house[HOOK_COST], target, was_active)


@BOOK.verb(
    PRESS,
    "press Gunnar Orc",
    {"name": FIGHTER, "target": FIGHTER},
    {"yield": FLAG, **contests.OPTIONS},
    rolls=(*contests.ROLLS, "balance"),
    acts=True,
)
def press(
    table: Table,
    fighter: Fighter,
    target: Fighter,
    yield_: bool = False,
    bonus: Bonus | None = None,
    defence_bonus: Bonus | None = None,
) -> None:
    """Push someone back with a shield. With `yield` he gives way of his own accord."""
    need_opponent(PRESS, fighter, target)
    need_active(target)
    if fighter.shield_state != "ready":
        table.refuse(PRESS, f"{fighter.name} has no ready shield; pressing needs one")
    actor = Side(fighter, "size", "shield", _SHIELD_ARM, bonus)
    if yield_:
        begin_contest(table, PRESS, "press", actor, target)
        table.emit(AttackResolved(PRESS, fighter.name, target.name, True))
        margin = SUPERIOR
    else:
        skill, limbs = ("shield", _SHIELD_ARM) if target.shield_state == "ready" else ("brawl", ())
        margin = contest(table, PRESS, "press", actor, Side(target, "size", skill, limbs, defence_bonus))
    if margin > 0:
        table.emit(DrivenBack(PRESS, target.name))
    if margin >= OVERWHELMING and not _keeps_balance(table, target):
        floor(table, PRESS, target)
    cost = _GIVING_FAR if margin >= SUPERIOR else _GIVING_WAY if margin > 0 else table.house[HOLD_COST]
    pay(table, PRESS, target, cost)
    pay(table, PRESS, fighter, _PRESS_COST)


def _keeps_balance(table: Table, fighter: Fighter) -> bool:
    return test(table, "balance", fighter, "agi", "acrobatics", [], [Term("difficulty", PRESS, 15)], LEGS) >= 0
