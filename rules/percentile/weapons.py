"""Weapons, and the damage that they do."""

import re
from functools import lru_cache
from operator import attrgetter

from fightlog.events.core import Term
from fightlog.events.expression import Expression, parse
from fightlog.events.facts.percentile import FIST, Weapon, WeaponDefined
from fightlog.projections.percentile.state import Fighter
from fightlog.rules.kit.armoury import first_spelling, weapon_kind
from fightlog.rules.kit.kinds import FLAG, NAME, Kind
from fightlog.rules.kit.terms import term_if_any, terms_of
from fightlog.rules.percentile.book import BOOK, Table
from fightlog.rules.percentile.rolls import CRITICAL

DAMAGE = BOOK.rule(
    "attack.damage",
    "S, H",
    "A hit does its weapon's dice, in which F is the strength index, and never less than nothing. damage_bonus= is for "
    "better arrows and the like. The rulebook gives the longsword 1d8+F, the shortbow 1d6, the longbow 1d8 and the "
    "composite_bow 1d10; the fist's 1d3 is ours. At 0 hp a fighter is out, and he never has fewer.",
)

_BUILT_IN = {
    weapon.name: weapon
    for weapon in (
        Weapon("longsword", "1d8+F"),
        Weapon("shortbow", "1d6", True),
        Weapon("longbow", "1d8", True),
        Weapon("composite_bow", "1d10", True),
    )
}
WEAPON = weapon_kind(attrgetter("weapons"), (FIST, *_BUILT_IN))
# An F of its own: not the one in 4dF, nor one inside a [label].
_INDEX = re.compile(r"(?<!\w)F(?!\w)(?![^\[]*\])(\s*\[)?", re.IGNORECASE)


@lru_cache(maxsize=256)
def damage_dice(damage: str, strength_index: int) -> Expression:
    return parse(_INDEX.sub(lambda found: f"{strength_index}{found[1] or '[strength index]'}", damage))


def _checked(damage: str) -> str:
    damage_dice(damage, 1)
    return damage


FIST_DAMAGE = BOOK.setting(DAMAGE, "fist", "1d3", "The damage of a fist.", check=_checked)
_DICE = Kind("DICE", lambda text, state: _checked(text), lambda state: ("1d6", "1d8+F", "2d6+F"))


@BOOK.verb(DAMAGE, "weapon mace damage=1d6+F", {"name": NAME}, {"damage": _DICE, "ranged": FLAG}, required=("damage",))
def weapon(table: Table, name: str, damage: str, ranged: bool = False) -> None:
    """Define a weapon, or change one. F in its damage is the strength index."""
    table.emit(WeaponDefined(DAMAGE, Weapon(first_spelling(WEAPON, table.state, name), damage, ranged)))


def define_built_in(table: Table, name: str) -> None:
    """Copy a built-in weapon into the log when it is first used."""
    if name not in table.state.weapons:
        table.emit(WeaponDefined(DAMAGE, _BUILT_IN.get(name) or Weapon(FIST, table.house[FIST_DAMAGE]), True))


def roll_damage(table: Table, attacker: Fighter, weapon: Weapon, bonus: int, critical: bool) -> int:
    dice = damage_dice(weapon.damage, attacker.strength_index)
    outcome = table.expression("damage", attacker.name, dice, bonus)
    terms = terms_of(outcome, DAMAGE) + term_if_any("damage bonus", DAMAGE, bonus)
    damage = outcome.total + bonus
    if damage < 0:
        terms.append(Term("never below 0", DAMAGE, -damage))
    elif critical:
        terms.append(Term("doubled by the critical", CRITICAL, damage))
    return table.total("damage", attacker.name, terms, formula=weapon.damage)
