"""Weapons, the sheet, joining and leaving, and what follows from `set`."""

from operator import attrgetter

from fightlog.events.facts.common import Joined, Sheet
from fightlog.events.facts.pool import LEVELS, Weapon, WeaponDefined
from fightlog.projections.pool.state import Fighter
from fightlog.rules.kit.armoury import first_spelling, weapon_kind
from fightlog.rules.kit.kinds import COUNT, FIGHTER, NAME, NUMBER, YES_NO, choice, or_none
from fightlog.rules.kit.roster import JOIN, SET, Changes, add_roster, leave_plainly
from fightlog.rules.kit.rounds import STATUS, need_opponent, set_with_status, status_after
from fightlog.rules.pool.attacks import DICE
from fightlog.rules.pool.book import BOOK, Table
from fightlog.rules.pool.damage import ALL_FILLED, OUT_AT, STAGE, note_wounds
from fightlog.rules.pool.rolls import BOXES, STANCE
from fightlog.rules.pool.turns import drop_out

_BUILT_IN = {"broadsword": Weapon("broadsword", 6, "M")}
_WEAPON = weapon_kind(attrgetter("weapons"), _BUILT_IN)
_DEFAULTS = {
    "skill": 4,
    "unarmed": 3,
    "pool": 5,
    "strength": 3,
    "body": 3,
    "reaction": 3,
    "armour": 0,
    "stance": "normal",
    "weapon": None,
    "target_mod": 0,
}


@BOOK.verb(
    STAGE,
    "weapon scimitar power=3 level=L",
    {"name": NAME},
    {"power": NUMBER, "level": choice(*LEVELS)},
    required=("power", "level"),
)
def weapon(table: Table, name: str, power: int, level: str) -> None:
    """Define a weapon, or change one. The rulebook's broadsword, with power 6 and level M, is built in."""
    table.emit(WeaponDefined(STAGE, Weapon(first_spelling(_WEAPON, table.state, name), power, level)))


def _define_built_in(table: Table, name: str | None) -> None:
    if name and name not in table.state.weapons:
        table.emit(WeaponDefined(STAGE, _BUILT_IN[name], True))


def _join(table: Table, name: str, side: str, dice: str, given: Sheet) -> None:
    sheet: Sheet = {**_DEFAULTS, **given}
    _define_built_in(table, sheet["weapon"])
    table.emit(Joined(JOIN, name, side, {**sheet, "full_pool": sheet["pool"], "out_at": table.house[OUT_AT]}, dice))


def _set(table: Table, fighter: Fighter, changes: Changes) -> None:
    beaten = None
    if "boxes" in changes:
        changes["boxes"] = min(max(changes["boxes"], 0), table.house[OUT_AT])
        beaten = changes["boxes"] == table.house[OUT_AT]
    status = status_after(fighter, changes, beaten)
    if holder := changes.get("held_by"):
        need_opponent(SET, table.state.fighters[holder], fighter)
    elif "held_by" in changes and fighter.held_by:
        changes = {"hold": 0, "immobile": False, **changes}  # they are part of the hold that ends
    _define_built_in(table, changes.get("weapon"))
    set_with_status(table, BOXES, fighter, changes, status, ALL_FILLED)
    if status == "out":
        drop_out(table, fighter)
    note_wounds(table, fighter)


def _leave(table: Table, fighter: Fighter) -> None:
    drop_out(table, fighter, leaving=True)
    leave_plainly(table, fighter)


add_roster(
    BOOK,
    sheet={
        **dict.fromkeys(("skill", "unarmed", "pool", "strength", "body"), DICE),
        "reaction": NUMBER,
        "armour": COUNT,
        "stance": STANCE,
        "weapon": or_none(_WEAPON),
        "target_mod": NUMBER,
    },
    fields={
        "full_pool": DICE,
        "boxes": NUMBER,  # so that boxes-=99 stops at 0
        "status": STATUS,
        "posture": choice("standing", "prone", "running"),
        "engaged": YES_NO,
        "held_by": or_none(FIGHTER),
        "hold": COUNT,
        "immobile": YES_NO,
    },
    join=_join,
    example="fighter Gordok side=hero skill=9 pool=8 strength=5 body=6 armour=2 weapon=broadsword",
    on_set=_set,
    on_leave=_leave,
)
