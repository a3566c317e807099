"""The sheet, joining, and what follows from `set`."""

from itertools import count
from typing import cast

from fightlog.events.errors import BadInput
from fightlog.events.facts.common import Joined, Sheet
from fightlog.projections.facing.state import Fighter, State
from fightlog.projections.state import FightState
from fightlog.rules.facing.attacks import ATTACK
from fightlog.rules.facing.book import BOOK, Table
from fightlog.rules.facing.grid import DIRECTION, Square, occupied, square
from fightlog.rules.facing.movement import STEP, need_free
from fightlog.rules.kit.hit_points import HEALTH_FIELDS, join_mortal, set_mortal, status_once_set
from fightlog.rules.kit.kinds import COUNT, DECIMAL, FLAG, NUMBER, Kind, choice
from fightlog.rules.kit.roster import JOIN, Changes, add_roster

_MODIFIERS = ("hit", "defence", "penetration", "speed", "perception")
_DEFAULTS = {
    "facing": "n",
    **dict.fromkeys(_MODIFIERS, 0),
    "damage": 3,
    "armour": 0,
    "hp": 10,
    "weapon": "melee",
    "shield": False,
    "unready": False,
}


def _points(text: str, state: FightState) -> float:
    points = cast(float, DECIMAL.read(text, state))
    if points * 4 % 1:
        raise BadInput("points come in quarters, such as 2, 2.25 or 2.5")
    return points


def _need_room(table: Table, names: list[str], given: Sheet) -> None:
    if "x" not in given or "y" not in given or given.get("hp") == 0:
        return
    need_free(table, (given["x"], given["y"]), occupied(table.state.fighters.values()), "choose a free one")
    if names[1:]:
        table.refuse(STEP, f"{len(names)} fighters cannot share a square; leave out x= or y= to line them up")


def _place(state: State, given: Sheet) -> Square:
    """A newcomer's square. A coordinate that the line leaves out is the first from 0 up that is free."""
    if "x" in given and "y" in given:
        return given["x"], given["y"]
    row = ((given["x"], free) if "x" in given else (free, given.get("y", 0)) for free in count())
    taken = occupied(state.fighters.values())
    return next(place for place in row if place not in taken)


def _join(table: Table, name: str, side: str, dice: str, given: Sheet) -> None:
    x, y = _place(table.state, given)
    join_mortal(table, ATTACK, Joined(JOIN, name, side, {"x": x, "y": y, **_DEFAULTS, **given}, dice))


def _set(table: Table, fighter: Fighter, changes: Changes) -> None:
    place = changes.get("x", fighter.x), changes.get("y", fighter.y)
    if status_once_set(fighter, changes) == "active" and (place != square(fighter) or fighter.status != "active"):
        need_free(table, place, occupied(table.state.fighters.values(), fighter), "set x= and y= to a free one")
    set_mortal(table, ATTACK, fighter, changes)


add_roster(
    BOOK,
    sheet={
        "x": NUMBER,
        "y": NUMBER,
        "facing": DIRECTION,
        **dict.fromkeys(_MODIFIERS, NUMBER),
        **dict.fromkeys(("damage", "armour", "hp"), COUNT),
        "weapon": choice("melee", "long", "thrown", "crossbow"),
        "shield": FLAG,
        "unready": FLAG,
    },
    fields={
        **HEALTH_FIELDS,
        "posture": choice("standing", "kneeling", "prone"),
        "points": Kind("N", _points, DECIMAL.suggest),
    },
    join=_join,
    example="fighter Guard side=watch x=0 y=0 facing=n hit=2 defence=4 armour=2 hp=12 shield",
    on_set=_set,
    admit=_need_room,
)
