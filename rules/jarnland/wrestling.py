"""Wrestling: holds, throws, the fight on the ground, and crushing."""

from fightlog.events.errors import Impossible
from fightlog.events.facts.jarnland import CrushedChanged, GroundChanged, HoldChanged
from fightlog.projections.jarnland.state import Fighter
from fightlog.rules.jarnland.book import BOOK, OVERWHELMING, SUPERIOR, Table
from fightlog.rules.jarnland.contests import OPTIONS, ROLLS, Side, contest, need_opponent, pay_for_contest
from fightlog.rules.jarnland.grips import end_ground_fight, end_hold, end_hook
from fightlog.rules.jarnland.place import floor
from fightlog.rules.jarnland.skills import ARMS, Bonus
from fightlog.rules.jarnland.status import need_active
from fightlog.rules.jarnland.wounds import inflict, injury_from
from fightlog.rules.kit.kinds import FIGHTER

GRAB = BOOK.rule(
    "grapple.grab",
    "H",
    "A grab costs 3 INIT and is a contest of agi + brawl; the winner holds the other. In every contest a tie goes to "
    "the defender, who pays 1 win or lose, and only skill, style, wounds, lost blood and the referee's bonuses count.",
)
GRAB_COST = BOOK.setting(GRAB, "cost", 3, "INIT for a grab.")
THROW = BOOK.rule(
    "grapple.throw",
    "H",
    "Throwing someone held costs 3 INIT and is a contest of size + brawl. Both end prone in a ground fight: level, or "
    "with the thrower on top if he won by 5.",
)
THROW_COST = BOOK.setting(THROW, "cost", 3, "INIT for a throw.")
TOP_AT = BOOK.setting(THROW, "top_at", SUPERIOR, "The margin at which the thrower lands on top.", low=1)
BREAK_FREE = BOOK.rule(
    "grapple.break_free",
    "H",
    "Breaking free costs 3 INIT and is a contest of str + brawl. It ends a hold, a hook or a ground fight, and so does "
    "the other's going down.",
)
BREAK_FREE_COST = BOOK.setting(BREAK_FREE, "cost", 3, "INIT for breaking free.")
GROUND = BOOK.rule(
    "grapple.ground",
    "S",
    "In a ground fight this replaces the penalty for being prone. Against outsiders, defences are normal on top, -1d6 "
    "when level and -2d6 underneath. Against the partner only the one underneath has a penalty, -1d6.",
)
ROLL_OVER = BOOK.rule(
    "grapple.roll_over",
    "S",
    "From underneath, 4 INIT buys a contest of size + brawl. By 5 the two are level; by 10 they swap places.",
)
CRUSH = BOOK.rule(
    "grapple.crush",
    "S, H",
    "A crusher who holds someone pays 3 INIT for a contest of phy + brawl. The margin is blunt damage to the chest, "
    "past any armour, and each win takes 1d6 off the victim's later rolls against crushing, until he is free.",
)
CRUSH_COST = BOOK.setting(CRUSH, "cost", 3, "INIT for crushing.")
STYLE = BOOK.rule(
    "grapple.style",
    "S, H",
    "The Jarnland style is +5 on either side of a grab, throw, break or roll, and -5 with fist and kick. The dwarven "
    "style is -3 with the fist and -5 with a kick; by house rule, a dwarven wrestler's opponent has -1d6 in a grab.",
)
DWARVEN_DICE = BOOK.setting(STYLE, "dwarven_dice", 1, "Dice that a dwarven wrestler's opponent loses in a grab.")
STYLES = {"jarnland": {"fist": -5, "kick": -5}, "dwarven": {"fist": -3, "kick": -5}}
_ROLL_OVER_COST = 4
_PAIR = {"name": FIGHTER, "target": FIGHTER}


@BOOK.verb(GRAB, "grab Gunnar Orc", _PAIR, OPTIONS, rolls=ROLLS, acts=True)
def grab(table: Table, fighter: Fighter, target: Fighter, **bonuses: Bonus) -> None:
    """Get a hold on someone, letting go of any other."""
    need_opponent(GRAB, fighter, target)
    was_active = target.status == "active"
    if _wrestle(table, GRAB, "agi", fighter, target, bonuses) > 0 and fighter.holds != target.name:
        end_hold(table, GRAB, fighter)
        table.emit(HoldChanged(GRAB, fighter.name, target.name, True))
    pay_for_contest(table, GRAB, fighter, table.house[GRAB_COST], target, was_active)


@BOOK.verb(THROW, "throw Gunnar Orc", _PAIR, OPTIONS, rolls=ROLLS, acts=True)
def throw(table: Table, fighter: Fighter, target: Fighter, **bonuses: Bonus) -> None:
    """Take someone whom one holds to the ground."""
    need_opponent(THROW, fighter, target)
    _need_hold(table, THROW, fighter, target)
    was_active = target.status == "active"
    margin = _wrestle(table, THROW, "size", fighter, target, bonuses)
    if margin > 0:
        for thrown in (fighter, target):
            end_ground_fight(table, THROW, thrown)
            floor(table, THROW, thrown)
        _take_ground(table, THROW, fighter, target, on_top=margin >= table.house[TOP_AT])
    pay_for_contest(table, THROW, fighter, table.house[THROW_COST], target, was_active)


@BOOK.verb(BREAK_FREE, "break_free Orc", {"name": FIGHTER}, {"from": FIGHTER, **OPTIONS}, rolls=ROLLS, acts=True)
def break_free(table: Table, fighter: Fighter, from_: str = "", **bonuses: Bonus) -> None:
    """Get out of a ground fight, a hold or a hook. Against several, from= says whose."""
    need_active(fighter)
    gripping = [name for name in (fighter.partner, *fighter.held_by, fighter.hooked_by) if name]
    if not gripping or (from_ and from_ not in gripping):
        raise Impossible(BREAK_FREE, f"{fighter.name} is not in {from_ or 'anyone'}'s hold, hook or ground fight")
    other = table.state.fighters[from_ or gripping[0]]
    was_active = other.status == "active"
    if _wrestle(table, BREAK_FREE, "str", fighter, other, bonuses) > 0:
        if fighter.partner == other.name:
            end_ground_fight(table, BREAK_FREE, fighter)
            if fighter.holds == other.name:
                end_hold(table, BREAK_FREE, fighter)
        if other.holds == fighter.name:
            end_hold(table, BREAK_FREE, other)
        if fighter.hooked_by == other.name:
            end_hook(table, BREAK_FREE, other)
    pay_for_contest(table, BREAK_FREE, fighter, table.house[BREAK_FREE_COST], other, was_active)


@BOOK.verb(ROLL_OVER, "roll_over Orc", {"name": FIGHTER}, OPTIONS, rolls=ROLLS, acts=True)
def roll_over(table: Table, fighter: Fighter, **bonuses: Bonus) -> None:
    """Try to turn a ground fight from underneath."""
    need_active(fighter)
    if fighter.ground != "under" or fighter.partner is None:
        raise Impossible(ROLL_OVER, f"{fighter.name} is not underneath anyone; only the one under can roll over")
    other = table.state.fighters[fighter.partner]
    was_active = other.status == "active"
    margin = _wrestle(table, ROLL_OVER, "size", fighter, other, bonuses, SUPERIOR)
    if margin >= SUPERIOR:
        _take_ground(table, ROLL_OVER, fighter, other, on_top=margin >= OVERWHELMING)
    pay_for_contest(table, ROLL_OVER, fighter, _ROLL_OVER_COST, other, was_active)


@BOOK.verb(CRUSH, "crush Bear Gunnar", _PAIR, OPTIONS, rolls=ROLLS, acts=True)
def crush(table: Table, fighter: Fighter, target: Fighter, **bonuses: Bonus) -> None:
    """Squeeze someone whom one holds."""
    need_opponent(CRUSH, fighter, target)
    if not fighter.crusher:
        table.refuse(CRUSH, f"{fighter.name} is no crusher; only a sheet with that flag can crush")
    _need_hold(table, CRUSH, fighter, target)
    was_active = target.status == "active"
    margin = _wrestle(table, CRUSH, "phy", fighter, target, bonuses)
    if margin > 0:
        table.emit(CrushedChanged(CRUSH, target.name, target.crushed + 1))
        if injury := injury_from(table.house, "chest", margin, "blunt", 0):
            inflict(table, target, injury, fighter.name)
    pay_for_contest(table, CRUSH, fighter, table.house[CRUSH_COST], target, was_active)


def _need_hold(table: Table, rule: str, fighter: Fighter, target: Fighter) -> None:
    if fighter.holds != target.name:
        table.refuse(rule, f"{fighter.name} does not hold {target.name}; `grab` first")


def _wrestle(
    table: Table,
    rule: str,
    attribute: str,
    fighter: Fighter,
    other: Fighter,
    bonuses: dict[str, Bonus],
    needed: int = 1,
) -> int:
    actor = Side(fighter, attribute, "brawl", ARMS, bonuses.get("bonus"))
    opponent = Side(other, attribute, "brawl", ARMS, bonuses.get("defence_bonus"))
    return contest(table, rule, rule.removeprefix("grapple."), actor, opponent, needed)


def _take_ground(table: Table, rule: str, winner: Fighter, loser: Fighter, *, on_top: bool) -> None:
    table.emit(GroundChanged(rule, winner.name, "top" if on_top else "neutral", loser.name))
    table.emit(GroundChanged(rule, loser.name, "under" if on_top else "neutral", winner.name))
