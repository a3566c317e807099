"""For games in which a fighter is out at 0 hit points, and never has fewer."""

from fightlog.events.facts.common import Joined, StatusChanged
from fightlog.events.facts.hit_points import Hurt
from fightlog.projections.hit_points import Mortal
from fightlog.projections.state import FightState
from fightlog.rules.kit.kinds import NUMBER
from fightlog.rules.kit.roster import Changes
from fightlog.rules.kit.rounds import STATUS, set_with_status, status_after
from fightlog.rules.kit.table import Table

HEALTH_FIELDS = {"hp": NUMBER, "status": STATUS}  # any number, so that hp-=99 stops at 0
_NONE_LEFT = "no hit points left"


def hurt(table: Table[FightState], rule: str, victim: Mortal, amount: int, by: str) -> None:
    """Deal damage, which puts him out if it takes his last hit point."""
    table.emit(Hurt(rule, victim.name, amount, by, max(victim.hp - amount, 0)))
    if amount and not victim.hp:
        table.emit(StatusChanged(rule, victim.name, "out", by, _NONE_LEFT))


def join_mortal(table: Table[FightState], rule: str, joined: Joined) -> None:
    """Bring in a fighter, who is out at once if he has no hit points."""
    table.emit(joined)
    if not joined.sheet["hp"]:
        table.emit(StatusChanged(rule, joined.who, "out", None, _NONE_LEFT))


def status_once_set(fighter: Mortal, changes: Changes) -> str:
    """The status that he will have after a `set`."""
    return status_after(fighter, changes, changes["hp"] <= 0 if "hp" in changes else None)


def set_mortal(table: Table[FightState], rule: str, fighter: Mortal, changes: Changes) -> None:
    """Apply a `set`, after which status follows hit points both ways."""
    if "hp" in changes:
        changes["hp"] = max(changes["hp"], 0)
    set_with_status(table, rule, fighter, changes, status_once_set(fighter, changes), _NONE_LEFT)
