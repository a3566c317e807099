"""Ways of attacking: harder, bolder, from an angle, at a gap in the armour, or at the weapon."""

from functools import partial

from fightlog.events.core import Term
from fightlog.events.errors import Impossible
from fightlog.events.facts.jarnland import Foresaw, StrapHooked
from fightlog.rules.jarnland.blow import Blow, Twist
from fightlog.rules.jarnland.book import BOOK, OVERWHELMING, SUPERIOR, Table
from fightlog.rules.jarnland.contests import Side, contest_margin
from fightlog.rules.jarnland.exchange import RECKLESS, breaks_through, disarm, resolved
from fightlog.rules.jarnland.gear import UNARMED
from fightlog.rules.jarnland.hits import STRAPS, STRAPS_TO_LOSE, shake, wears_outer
from fightlog.rules.jarnland.skills import BONUS, REFEREE, limbs_for_weapon, referees, test
from fightlog.rules.jarnland.turns import COST, HOLD_COST, pay
from fightlog.rules.kit.kinds import choice

POWER = BOOK.rule("attack.power", "S", "A power attack costs 2 more INIT and does 1d6 more damage.")
POWER_COST = 2
FOLLOW_THROUGH = BOOK.rule(
    "attack.follow_through",
    "S",
    "When the fight's last action was one's own attack and it was dodged, an accelerating weapon may swing on at any "
    "target, for 1d6 more damage at no extra cost. It does not combine with a power attack. A `note`, `reveal`, "
    "`salt` or `roll` in between does not count as an action.",
)
TURNING = BOOK.rule(
    "init.turning",
    "S, I",
    "An attack from the side costs the defender 1 more INIT, and one from behind 2. An attacker who must turn pays the "
    "same.",
)
TURNING_COST = BOOK.setting(TURNING, "cost", (1, 2), "INIT for turning to the side, and for turning round.", length=2)
WEAK_POINT = BOOK.rule(
    "attack.weak_point",
    "S, H",
    "At margin 10 a precise weapon finds a gap, where only the armour underneath protects; with less, it hits the "
    "armour as usual. An ignored attack finds the gap, but has no margin dice.",
)
GAP_MARGIN = BOOK.setting(WEAK_POINT, "margin", OVERWHELMING, "The margin at which the gap is found.")
DISARM = BOOK.rule(
    "attack.disarm",
    "S, H",
    "A heavy weapon may beat a parrying one aside. If the defender suspects it, or foresees it (int + experience "
    "against 15), the attack needs margin 5 or the parry holds. Then both roll str + weapon skill: by 5 the defender "
    "is shaken, by 10 also disarmed; else he pays 1. Nobody is wounded.",
)
_ANGLE = choice("side", "behind")


def _attack_bonus(table: Table, blow: Blow) -> None:
    blow.attack_terms += tuple(referees(blow.options["bonus"]))


def _defence_bonus(table: Table, blow: Blow) -> None:
    blow.defence_terms += tuple(referees(blow.options["defence_bonus"]))


def _damage_bonus(table: Table, blow: Blow) -> None:
    blow.damage_terms += tuple(referees(blow.options["damage_bonus"]))


def _power(table: Table, blow: Blow) -> None:
    blow.damage_terms += (Term("power attack", POWER, 0, 1),)
    blow.extras += ((POWER, blow.attacker, POWER_COST),)


def _reckless(table: Table, blow: Blow) -> None:
    blow.attack_terms += (Term("reckless", RECKLESS, 2),)


def _follow_through(table: Table, blow: Blow) -> None:
    if table.state.swing != blow.attacker.name:
        table.refuse(FOLLOW_THROUGH, f"the last action was no dodged attack by {blow.attacker.name}; attack without it")
    if "power" in blow.options:
        table.refuse(FOLLOW_THROUGH, "following through is a power attack already; leave out `power`")
    blow.damage_terms += (Term("following through", FOLLOW_THROUGH, 0, 1),)


def _turning(key: str, table: Table, blow: Blow) -> None:
    cost = table.house[TURNING_COST][blow.options.get(key) == "behind"]
    blow.extras += ((TURNING, blow.attacker if key == "turning" else blow.target, cost),)


def _weak_point(table: Table, blow: Blow) -> None:
    ignored = blow.defence.name == "ignore"
    blow.finds_gap = (WEAK_POINT, 0 if ignored else table.house[GAP_MARGIN])
    blow.margin_dice = not ignored


def _prepare_straps(table: Table, blow: Blow) -> None:
    if "aim" not in blow.options:
        raise Impossible(STRAPS, "hooking straps needs a part; add aim=PART")
    if not wears_outer(table, blow.target, blow.options["aim"]):
        raise Impossible(STRAPS, f"{blow.target.name} has no outer armour there; aim at an armoured part")
    blow.land = _cut_strap


def _cut_strap(table: Table, blow: Blow) -> None:
    target, part = blow.target, blow.options["aim"]
    if blow.margin >= SUPERIOR:
        straps = target.straps.get(part, 0) + 1
        table.emit(StrapHooked(STRAPS, target.name, part, straps, straps >= STRAPS_TO_LOSE))
    shake(table, target, target.status == "active")


def _prepare_disarm(table: Table, blow: Blow) -> None:
    if blow.target.weapon in UNARMED or blow.defence.name != "parry":
        raise Impossible(DISARM, f"{blow.target.name} is not parrying with a weapon; disarm needs defence=parry")


def _beat_aside(table: Table, blow: Blow) -> None:
    attacker, target = blow.attacker, blow.target
    foresaw = "suspects" in blow.options
    if not foresaw:
        foresaw = test(table, "foresee", target, "int", "experience", [], [Term("difficulty", DISARM, 15)]) >= 0
    table.emit(Foresaw(DISARM, target.name, foresaw))
    if foresaw and not breaks_through(table, blow, SUPERIOR):
        return
    held = table.state.weapons[target.weapon]
    margin = contest_margin(
        table,
        "disarm",
        Side(attacker, "str", blow.weapon.skill, limbs_for_weapon(blow.weapon), blow.options.get("bonus")),
        Side(target, "str", held.skill, limbs_for_weapon(held), blow.options.get("defence_bonus")),
        ("strength", "resist"),
    )
    resolved(table, blow, margin >= SUPERIOR, margin, DISARM)
    if margin >= OVERWHELMING:
        disarm(table, DISARM, target, held.name)
    if margin >= SUPERIOR:
        shake(table, target)
    else:
        pay(table, COST, target, table.house[HOLD_COST])


TWISTS = (
    Twist("bonus", REFEREE, BONUS, prepare=_attack_bonus),
    Twist("defence_bonus", REFEREE, BONUS, prepare=_defence_bonus),
    Twist("damage_bonus", REFEREE, BONUS, prepare=_damage_bonus),
    Twist("from_", TURNING, _ANGLE, prepare=partial(_turning, "from_")),
    Twist("turning", TURNING, _ANGLE, prepare=partial(_turning, "turning")),
    Twist("power", POWER, prepare=_power),
    Twist("reckless", RECKLESS, prepare=_reckless),
    Twist("follow_through", FOLLOW_THROUGH, tag="accelerating", prepare=_follow_through),
    Twist("weak_point", WEAK_POINT, manoeuvre=True, tag="precise", prepare=_weak_point),
    Twist("hook_straps", STRAPS, manoeuvre=True, tag="hooking", prepare=_prepare_straps),
    Twist("disarm", DISARM, manoeuvre=True, tag="heavy", prepare=_prepare_disarm, resolve=_beat_aside),
    Twist("suspects", DISARM),
)
