"""The ways of meeting an attack: who may use each, and what he rolls."""

from collections.abc import Callable
from functools import lru_cache

from fightlog.events.core import Term
from fightlog.events.errors import BadInput
from fightlog.events.facts.jarnland import EdgeChanged, OpeningChanged
from fightlog.rules.jarnland.blow import Blow, Defence, Twist
from fightlog.rules.jarnland.book import BOOK, OVERWHELMING, Table
from fightlog.rules.jarnland.exchange import OPENING, resolved
from fightlog.rules.jarnland.gear import UNARMED
from fightlog.rules.jarnland.grips import hooking_with
from fightlog.rules.jarnland.hits import land
from fightlog.rules.jarnland.skills import BONUS, DEFENCE, LEGS, UNTRAINED, RollKind, limbs_for_weapon, terms_of
from fightlog.rules.jarnland.status import DEATH, ruined
from fightlog.rules.jarnland.turns import pay
from fightlog.rules.kit.kinds import COUNT, choice, whole

Bar = tuple[str, str] | None  # the rule that bars a defence, and why

DODGE = BOOK.rule("defence.dodge", "S", "Anyone may dodge, with agi + dodge.")
PARRY = BOOK.rule(
    "defence.parry",
    "S, H",
    "A parry is agi + the weapon's skill + its parry bonus. A flail cannot be parried. By house rule, nor can a shot, "
    "and nobody parries unarmed.",
)
PARRY_SHOTS = BOOK.setting(PARRY, "against_ranged", False, "Whether a shot can be parried.")
PARRY_UNARMED = BOOK.setting(PARRY, "unarmed", False, "Whether one can parry without a weapon.")
SHIELD = BOOK.rule("defence.shield", "S", "A ready shield defends with agi + shield + its bonus.")
DEFLECT = BOOK.rule(
    "defence.deflect", "S", "Someone in plate may deflect with agi + armour, but not a thrust or a spiked weapon."
)
ACROBATICS = BOOK.rule(
    "defence.acrobatics",
    "S, H",
    "Acrobatics is agi + acrobatics, less the armour's hindrance. A leap adds 1d6 for 1 more INIT. When a successful "
    "defence also reaches vg=, a tactical stunt gives an opening; a surprise costs the attacker stagger= INIT or, "
    "without that, gives edge= on the next attack.",
)
STUNT_VG = BOOK.setting(ACROBATICS, "vg", 0, "The total that a stunt must meet, for a line that does not say.")
EDGE = BOOK.setting(ACROBATICS, "edge", 1, "The edge from a surprise, for a line that does not say.", low=1, high=6)
TOTAL_DODGE = BOOK.rule(
    "defence.total_dodge",
    "S",
    "A total dodge doubles the dodge's final total and ends prone. It is too late against an attacker more than 4 INIT "
    "ahead.",
)
IGNORE = BOOK.rule(
    "defence.ignore",
    "S, H",
    "An ignored attack, and any on someone unconscious, hits at margin 10 without a roll. If the armour absorbs all of "
    "it, the target is not shaken, though a heavy hit can still floor him.",
)


def _limbs_bar(table: Table, blow: Blow, limbs: tuple[str, ...] = LEGS) -> Bar:
    reason = blow.target.impaired and ruined(blow.target, limbs)
    return (DEATH, reason) if reason else None


def _untrained_bar(blow: Blow, skill: str) -> Bar:
    return None if skill in blow.target.skills else (UNTRAINED, f"{blow.target.name} has no {skill} skill")


@lru_cache(maxsize=256)
def _rolling(way: str, skill: str, limbs: tuple[str, ...]) -> Callable[[Table, Blow], list[Term]]:
    """What gives the terms of a defence with this skill."""
    kind = RollKind("defence", DEFENCE, "agi", skill, limbs, way)
    return lambda table, blow: terms_of(table, kind, blow.target, blow.attacker)


def _parry_bar(table: Table, blow: Blow) -> Bar:
    if "flail" in blow.weapon.tags or ("ranged" in blow.weapon.tags and not table.house[PARRY_SHOTS]):
        return PARRY, f"the {blow.weapon.name} cannot be parried"
    if blow.target.weapon in UNARMED and not table.house[PARRY_UNARMED]:
        return PARRY, f"{blow.target.name} has no weapon to parry with"
    if blow.target.hooks and (reason := hooking_with(blow.target, blow.target.weapon)):
        return PARRY, reason
    return _limbs_bar(table, blow, limbs_for_weapon(table.state.weapons[blow.target.weapon]))


def _parry_terms(table: Table, blow: Blow) -> list[Term]:
    weapon = table.state.weapons[blow.target.weapon]
    terms = _rolling("parry", weapon.skill, limbs_for_weapon(weapon))(table, blow)
    return [*terms, Term(f"{weapon.name}'s parry", PARRY, weapon.parry)] if weapon.parry else terms


def _shield_bar(table: Table, blow: Blow) -> Bar:
    target = blow.target
    if target.shield is None:
        return SHIELD, f"{target.name} has no shield"
    if target.shield_state != "ready":
        return SHIELD, f"{target.name}'s shield is {target.shield_state}"
    return _limbs_bar(table, blow, ("left_arm",))


def _shield_terms(table: Table, blow: Blow) -> list[Term]:
    terms = _rolling("shield", "shield", ("left_arm",))(table, blow)
    shield = table.state.shields.get(blow.target.shield or "")
    return [*terms, Term(shield.name, SHIELD, shield.bonus)] if shield else terms


def _deflect_bar(table: Table, blow: Blow) -> Bar:
    worn = (table.state.armours[name] for name in (blow.target.armour, blow.target.under) if name)
    if not any(armour.plate for armour in worn):
        return DEFLECT, f"{blow.target.name} wears no plate"
    if blow.weapon.type == "pierce" or "spiked" in blow.weapon.tags:
        return DEFLECT, f"the {blow.weapon.name} does not glance off plate"
    return _untrained_bar(blow, "armour")


def _acrobatics_terms(table: Table, blow: Blow) -> list[Term]:
    worn = (table.state.armours[name] for name in (blow.target.armour, blow.target.under) if name)
    hindrances = [Term(armour.name, ACROBATICS, -armour.hindrance) for armour in worn if armour.hindrance]
    return _rolling("acrobatics", "acrobatics", LEGS)(table, blow) + hindrances


def _total_dodge_bar(table: Table, blow: Blow) -> Bar:
    if (ahead := blow.attacker.init - blow.target.init) > 4:
        return TOTAL_DODGE, f"{blow.attacker.name} is {ahead} INIT ahead, and a total dodge needs 4 or less"
    return _limbs_bar(table, blow, LEGS)


def ignored(table: Table, blow: Blow) -> None:
    blow.margin = OVERWHELMING
    resolved(table, blow, True, blow.margin, IGNORE)
    land(table, blow)


DODGING = Defence("dodge", DODGE, _limbs_bar, _rolling("dodge", "dodge", LEGS))
PARRYING = Defence("parry", PARRY, _parry_bar, _parry_terms)
IGNORING = Defence("ignore", IGNORE, lambda table, blow: None, resolve=ignored)
DEFENCES = (
    DODGING,
    PARRYING,
    Defence("shield", SHIELD, _shield_bar, _shield_terms),
    Defence("deflect", DEFLECT, _deflect_bar, _rolling("deflect", "armour", ())),
    Defence(
        "acrobatics",
        ACROBATICS,
        lambda table, blow: _untrained_bar(blow, "acrobatics") or _limbs_bar(table, blow, LEGS),
        _acrobatics_terms,
    ),
    Defence("total_dodge", TOTAL_DODGE, _total_dodge_bar, _rolling("total_dodge", "dodge", LEGS), doubled=True),
    IGNORING,
)


def _prepare_stunt(table: Table, blow: Blow) -> None:
    if blow.options["stunt"] == "leap":
        blow.defence_terms += (Term("leap", ACROBATICS, 0, 1),)
        blow.extras += ((ACROBATICS, blow.target, 1),)


def _prepare_surprise(table: Table, blow: Blow) -> None:
    if blow.options.get("stunt") != "surprise":
        raise BadInput("stagger= and edge= are the two outcomes of a surprise; add stunt=surprise")
    value, dice = blow.options.get("edge", (1, 0))
    if not (1 <= value <= 6 or dice == 1):
        table.refuse(ACROBATICS, "that edge is out of bounds; it may be from +1 to +1d6")


def _stunt_held(table: Table, blow: Blow, total: int) -> None:
    options = blow.options
    if total < options.get("vg", table.house[STUNT_VG]):
        return
    if options["stunt"] == "tactical":
        table.emit(OpeningChanged(OPENING, blow.target.name, blow.attacker.name, True))
    elif "stagger" in options:
        pay(table, ACROBATICS, blow.attacker, options["stagger"])
    elif options["stunt"] == "surprise":
        table.emit(EdgeChanged(ACROBATICS, blow.target.name, *options.get("edge", (table.house[EDGE], 0))))


TWISTS = (
    Twist(
        "stunt",
        ACROBATICS,
        choice("leap", "tactical", "surprise"),
        against=("acrobatics",),
        prepare=_prepare_stunt,
        held=_stunt_held,
    ),
    Twist("vg", ACROBATICS, COUNT),
    Twist("stagger", ACROBATICS, whole(1, 2), prepare=_prepare_surprise),
    Twist("edge", ACROBATICS, BONUS, prepare=_prepare_surprise),
)
