"""Skill rolls, and `modifier`, by which other modules add their terms to them."""

import re
from collections.abc import Callable
from functools import lru_cache
from operator import attrgetter

from msgspec import Struct

from fightlog.events import limits
from fightlog.events.core import Term
from fightlog.events.errors import BadInput
from fightlog.events.facts.jarnland import Weapon
from fightlog.events.text import DASHES
from fightlog.projections.jarnland.state import Fighter
from fightlog.projections.state import FightState
from fightlog.rules.jarnland.book import BOOK, Table
from fightlog.rules.jarnland.status import wound_penalties
from fightlog.rules.kit.kinds import Kind
from fightlog.rules.kit.settings import House

SKILL = BOOK.rule(
    "roll.skill",
    "I, H",
    "A skill roll is a d6 for each point of the attribute, plus the skill and the modifiers. Dice do not explode. A "
    "modifier in dice changes how many are rolled, down to none.",
)
UNTRAINED = BOOK.rule(
    "roll.untrained",
    "S, H",
    "A skill that is not on the sheet counts 0. Experience and orientation count -5, and so does acrobatics when it is "
    "forced. Without them, acrobatics cannot be chosen, and armour and medicine cannot be used.",
)
REFEREE = BOOK.rule("roll.bonus", "S", "For cover, cramped room or a good spot, the referee adds or takes N or Nd6.")
ORDINARY_SKILL = BOOK.setting(UNTRAINED, "ordinary", 0, "What an ordinary skill counts when not on the sheet.", low=-99)
HARD_SKILL = BOOK.setting(UNTRAINED, "hard", -5, "What experience, orientation and forced acrobatics count.", low=-99)
SKILLS = (
    *("dodge", "acrobatics", "shield", "armour", "brawl", "firstaid", "medicine"),
    *("resistance", "concentration", "experience", "orientation", "sprint", "jump"),
)
_HARD_SKILLS = ("experience", "orientation", "acrobatics")

ATTACK, DEFENCE, CONTEST, TEST = "attack", "defence", "contest", "test"
LEGS, ARMS = ("right_leg", "left_leg"), ("right_arm", "left_arm")
_SKILL_LIMBS = {"shield": ("left_arm",), **dict.fromkeys(("dodge", "acrobatics", "sprint", "jump"), LEGS)}

Bonus = tuple[int, int]  # a flat part, and dice


class RollKind(Struct, frozen=True, gc=False, cache_hash=True):
    """What holds for a skill roll whoever makes it.

    `purpose` says which modifiers are asked. `way` names the weapon, the defence or the contest.
    """

    name: str
    purpose: str
    attribute: str
    skill: str
    limbs: tuple[str, ...] = ()
    way: str = ""


class SkillRoll(Struct, gc=False):
    """A skill roll whose `terms` are being gathered."""

    kind: RollKind
    fighter: Fighter
    opponent: Fighter
    terms: list[Term]

    # Other packages' modifiers read these from the roll itself.
    name, purpose, attribute, skill, limbs, way = (
        property(attrgetter(f"kind.{field}")) for field in RollKind.__struct_fields__
    )


Modifier = Callable[[Table, SkillRoll], None]


FIRST, LAST = 0, 1000  # the `order` of the rulebook's own modifiers, and of one that states none
_ORDERS: dict[Modifier, int] = {}
_MODIFIERS: dict[str, list[Modifier]] = {purpose: [] for purpose in (ATTACK, DEFENCE, CONTEST, TEST)}


def modifier(*purposes: str, order: int = LAST) -> Callable[[Modifier], Modifier]:
    """Have a function add its terms to rolls with these purposes, or to every skill roll.

    Terms are recorded by rising `order`, and within one order by the function's module and name.
    """

    def register(hook: Modifier) -> Modifier:
        _ORDERS[hook] = order
        for purpose in purposes or _MODIFIERS:
            _MODIFIERS[purpose].append(hook)
            _MODIFIERS[purpose].sort(key=lambda one: (_ORDERS[one], one.__module__, one.__name__))
        return hook

    return register


def terms_of(table: Table, kind: RollKind, fighter: Fighter, opponent: Fighter) -> list[Term]:
    """A skill roll's attribute and skill, what his wounds take off, and every modifier that applies."""
    dice, level = fighter.attributes[kind.attribute], fighter.skills.get(kind.skill)
    hard_hit = tuple(fighter.impaired) if fighter.impaired else ()
    own = table.look_up(_own_terms, kind, dice, level, fighter.groggy, hard_hit)
    roll = SkillRoll(kind, fighter, opponent, [*own])
    for hook in _MODIFIERS[kind.purpose]:
        hook(table, roll)
    return roll.terms


def _own_terms(
    house: House, kind: RollKind, dice: int, level: int | None, groggy: bool, hard_hit: tuple[str, ...]
) -> tuple[Term, ...]:
    terms, skill = [Term(kind.attribute, SKILL, 0, dice)], kind.skill
    if level is not None:
        terms.append(Term(f"{skill} skill", SKILL, level))
    elif skill and (untrained := house[HARD_SKILL if skill in _HARD_SKILLS else ORDINARY_SKILL]):
        terms.append(Term(f"no {skill} skill", UNTRAINED, untrained))
    return *terms, *wound_penalties(house, kind.name, kind.limbs, hard_hit, groggy)


@lru_cache(maxsize=256)
def with_weapon(weapon: Weapon, name: str) -> RollKind:
    """The roll for an attack or a counter with this weapon."""
    return RollKind(name, ATTACK, "agi", weapon.skill, limbs_for_weapon(weapon), weapon.name)


def test(
    table: Table,
    name: str,
    fighter: Fighter,
    attribute: str,
    skill: str,
    extra: list[Term],
    against: list[Term],
    limbs: tuple[str, ...] = (),
) -> int:
    """Roll against a difficulty, and give the margin: 0 or more succeeds."""
    terms = terms_of(table, RollKind(name, TEST, attribute, skill, limbs), fighter, fighter) + extra
    return table.roll(name, fighter.name, SKILL, terms, 6, against) - sum(term.value for term in against)


def need_training(table: Table, fighter: Fighter, skill: str) -> None:
    if skill in ("armour", "medicine") and skill not in fighter.skills:
        table.refuse(UNTRAINED, f"{fighter.name} has no {skill} skill; only someone with skill.{skill} can use it")


def limbs_for_skill(skill: str) -> tuple[str, ...]:
    return _SKILL_LIMBS.get(skill, ())


def limbs_for_weapon(weapon: Weapon) -> tuple[str, ...]:
    return LEGS if weapon.name == "kick" else ARMS if "two_handed" in weapon.tags else ("right_arm",)


def referees(bonus: Bonus | None) -> list[Term]:
    return [Term("the referee's bonus", REFEREE, *bonus)] if bonus else []


def _bonus(text: str, state: FightState) -> Bonus:
    found = re.fullmatch(r"([+-]?)(?:([0-9]{1,9})|([0-9]{0,9})[dtwk]6)", text.translate(DASHES).lower())
    if not found:
        raise BadInput("it must be a number or a number of d6, such as +2 or -1d6")
    sign = -1 if found[1] == "-" else 1
    if found[2]:
        return sign * int(found[2]), 0
    if int(found[3] or 1) > limits.DICE:
        raise BadInput(f"it passes the limit of {limits.DICE:,} dice a roll")
    return 0, sign * int(found[3] or 1)


BONUS = Kind("±N|±Nd6", _bonus, lambda state: ("+1", "-2", "+1d6", "-1d6"))
