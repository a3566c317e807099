"""The sheet, joining and leaving, and what follows from `set`."""

import re

from fightlog.events.errors import BadInput
from fightlog.events.expression import Expression
from fightlog.events.facts.common import FieldSet, Joined, Sheet, StatusChanged
from fightlog.events.facts.freeform import HealthSeen, PlaceVacated
from fightlog.events.notation import checked_name
from fightlog.events.text import normalise
from fightlog.projections.freeform.state import TRAITS, Combatant, Encounter
from fightlog.projections.state import FightState
from fightlog.rules.freeform.book import BOOK
from fightlog.rules.freeform.effects import TIMED
from fightlog.rules.freeform.hit_points import CHANGE, NONE_LEFT, within_bounds
from fightlog.rules.kit.initiative import SCORE, name_group
from fightlog.rules.kit.kinds import COUNT, EXPRESSION, FLAG, NUMBER, YES_NO, Kind, choice, or_none
from fightlog.rules.kit.rolls import rolled
from fightlog.rules.kit.roster import JOIN, SET, Changes, add_roster, leave_plainly, newcomers_of, set_plainly
from fightlog.rules.kit.table import Table

SHEET = BOOK.rule(
    "hp.sheet",
    "H",
    "Hit points given as dice are rolled for each fighter, under his name, and are his maximum too; they are at least "
    "1. A maximum can be set down to 0 and stops there, and hit points fall with it.",
)

_BLANK = {"hp": None, "max_hp": None, "ac": None, "init": None, "init_bonus": 0, "hit": None, "damage": None}


def _as_recorded(values: Changes) -> Changes:
    """The values with each dice expression as its text."""
    return {key: value.text if isinstance(value, Expression) else value for key, value in values.items()}


def _hit_points(text: str, state: FightState) -> object:
    """A number, or a dice expression to roll for each who joins."""
    return (EXPRESSION if re.search(r"[0-9][^0-9\s,.]|[dD][0-9]", text) else COUNT).read(text, state)


def _types(text: str, state: FightState) -> list[str]:
    types = (normalise(checked_name(word, "type of damage")) for word in text.split(","))
    return [] if normalise(text) == "none" else list(dict.fromkeys(types))


def _join(table: Table[Encounter], name: str, side: str, dice: str, given: Sheet) -> None:
    """Bring in a fighter. If the line gives only one of hp and max_hp, it stands for both."""
    hit_dice = given.pop("hp") if isinstance(given.get("hp"), Expression) else None
    sheet = {**_BLANK, "hp": given.get("max_hp"), "max_hp": given.get("hp") or None, **_as_recorded(given)}
    hp, max_hp = sheet["hp"], sheet["max_hp"]
    if hit_dice and max_hp is not None:
        raise BadInput(f"hp={hit_dice.text} is rolled for his maximum too; leave out max_hp=")
    if hp is not None and hp != within_bounds(hp, max_hp):
        raise BadInput(f"hp={hp} is more than max_hp={max_hp}; use `heal {name} N temp` for temporary points")
    table.emit(Joined(JOIN, name, side, sheet, dice))
    if hit_dice:  # after he has joined, since his own dice= says who rolls
        hp = max(rolled(table, name, name, SHEET, hit_dice).total, 1)
        table.emit(HealthSeen(SHEET, name, hp, hp))
    if hp == 0:
        table.emit(StatusChanged(CHANGE, name, "down", None, NONE_LEFT))


def _set(table: Table[Encounter], fighter: Combatant, changes: Changes) -> None:
    """Apply a `set`. Hit points stay within their bounds, and decide his status unless the line gives one."""
    changes = _as_recorded(changes)
    for field in changes:
        if "." in field:
            checked_name(field.partition(".")[2], "name for an effect or counter")
    if changes.get("group") and not fighter.group:
        raise BadInput("only those who join together can be a group; `initiative A after=B` puts one beside another")
    for field in ("max_hp", "temp_hp"):
        if changes.get(field):
            changes[field] = max(changes[field], 0)
    hp = changes.get("hp", 0 if changes.get("max_hp") == 0 else fighter.hp)
    hp = None if hp is None else within_bounds(hp, changes.get("max_hp", fighter.max_hp))
    status_follows = hp is not None and ("hp" in changes or (hp == 0 and fighter.hp != 0))
    if "hp" in changes:
        changes["hp"] = hp
    if (status := changes.get("status")) and status != fighter.status:
        del changes["status"]
    set_plainly(table, fighter, changes)
    if fighter.hp != hp:  # a lower maximum has taken some away
        table.emit(FieldSet(CHANGE, fighter.name, "hp", hp))
    if status:
        _change_status(table, SET, fighter, status, "the referee says so")
    elif status_follows and fighter.status != "dead":
        _change_status(table, CHANGE, fighter, "active" if hp else "down", "" if hp else NONE_LEFT)


def _change_status(table: Table[Encounter], rule: str, fighter: Combatant, status: str, cause: str) -> None:
    if status != fighter.status:
        table.emit(StatusChanged(rule, fighter.name, status, None, cause))


def _leave(table: Table[Encounter], fighter: Combatant) -> None:
    """His place in the order is kept if the effects of others count his turns."""
    state, number = table.state, fighter.number
    timed = state.timers.is_awaited(number, "start") or state.timers.is_awaited(number, "end")
    if timed and any(effect.timer_number == number and bearer is not fighter for bearer, effect in state.effects()):
        table.emit(PlaceVacated(TIMED, fighter.name))
    leave_plainly(table, fighter)


add_roster(
    BOOK,
    sheet={
        "hp": or_none(Kind("N|DICE", _hit_points, lambda state: ("1", "5", "0", "2d6+2"))),
        "max_hp": or_none(COUNT),
        "ac": or_none(NUMBER),
        "init_bonus": NUMBER,
        "init": or_none(SCORE),
        "hit": or_none(EXPRESSION),
        "damage": or_none(EXPRESSION),
        **dict.fromkeys(TRAITS, Kind("TYPE,...|none", _types, lambda state: ("fire", "fire,cold", "none"))),
        "group": FLAG,
    },
    fields={
        "hp": or_none(NUMBER),  # so that hp-=99 stops at 0
        "max_hp": or_none(NUMBER),
        "temp_hp": NUMBER,
        "damage_taken": COUNT,
        "status": choice("active", "down", "dead"),
        "effect.*": YES_NO,
        "counter.*": NUMBER,
    },
    join=_join,
    example="fighter Goblin count=2 side=goblins hp=7 ac=13 init_bonus=2 hit=1d20+4 damage=1d6+2",
    on_set=_set,
    on_leave=_leave,
    admit=name_group,
)
BOOK.verbs["fighter"].line_rolls = newcomers_of
BOOK.verbs["roll"].acts = True  # here it is what one does on a turn, so the prompt fills in the name
