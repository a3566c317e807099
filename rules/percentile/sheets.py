"""The sheet, joining, and what follows from `set`."""

from fightlog.events.facts.common import Joined, Sheet
from fightlog.events.facts.percentile import FIST
from fightlog.projections.percentile.state import Fighter
from fightlog.rules.kit.hit_points import HEALTH_FIELDS, join_mortal, set_mortal
from fightlog.rules.kit.kinds import COUNT, FLAG, NUMBER, YES_NO, Kind, or_none, whole
from fightlog.rules.kit.roster import JOIN, Changes, add_roster
from fightlog.rules.percentile.attacks import send_reeling
from fightlog.rules.percentile.book import BOOK, Table
from fightlog.rules.percentile.weapons import DAMAGE, WEAPON, define_built_in

_SCORES = ("dex", "str", "cha")
_GEAR = ("heavy_armour", "shield", "large_shield")
_DEFAULTS = {
    **dict.fromkeys(_SCORES, 50),
    "strength_index": 0,
    "hp": 20,
    "attacks": 1,
    "weapon": FIST,
    "parry": None,
    "dodge": None,
    "feint": None,
    **dict.fromkeys(_GEAR, False),
}
_SCORE = Kind("N", COUNT.read, lambda state: ("40", "50", "65", "80"))
_ATTACKS = whole(0, 1000)


def _join(table: Table, name: str, side: str, dice: str, given: Sheet) -> None:
    sheet: Sheet = {**_DEFAULTS, **given}
    define_built_in(table, sheet["weapon"])
    join_mortal(table, DAMAGE, Joined(JOIN, name, side, sheet, dice))


def _set(table: Table, fighter: Fighter, changes: Changes) -> None:
    if "weapon" in changes:
        define_built_in(table, changes["weapon"])
        if changes["weapon"] == fighter.dropped:
            changes["dropped"] = None
    set_mortal(table, DAMAGE, fighter, changes)
    if changes.get("reeling"):
        send_reeling(table, fighter)


add_roster(
    BOOK,
    sheet={
        **dict.fromkeys(_SCORES, _SCORE),
        "strength_index": NUMBER,
        "hp": COUNT,
        "attacks": _ATTACKS,
        "weapon": WEAPON,
        "parry": or_none(NUMBER),
        "dodge": or_none(NUMBER),
        "feint": or_none(COUNT),
        **dict.fromkeys(_GEAR, FLAG),
    },
    fields={**HEALTH_FIELDS, "attacks_left": _ATTACKS, **dict.fromkeys(("reeling", "parried", "dodged"), YES_NO)},
    join=_join,
    example="fighter Aude side=guards dex=60 strength_index=3 weapon=longsword parry=10",
    on_set=_set,
)
