"""A blow that lands: the damage roll, the part, the armour, and how hard it shakes."""

from fightlog.events.core import Term
from fightlog.events.facts.jarnland import PARTS, Absorbed, Armour, Blade, BladeLodged, DrivenBack, Landed, Weapon
from fightlog.projections.jarnland.state import Fighter
from fightlog.rules.jarnland.blow import Blow, Twist
from fightlog.rules.jarnland.book import BOOK, OVERWHELMING, PART, SUPERIOR, Table
from fightlog.rules.jarnland.place import floor
from fightlog.rules.jarnland.turns import COST, DRIVE, SHAKEN_COST, pay
from fightlog.rules.jarnland.wounds import inflict, injury_from
from fightlog.rules.kit.settings import House

DAMAGE = BOOK.rule(
    "damage.roll",
    "S, H",
    "Damage is a d6 for each point of str, plus the weapon's damage, with 1d6 more at margin 5 and 2d6 at margin 10.",
)
MARGIN_DICE = BOOK.setting(DAMAGE, "margin_dice", (1, 2), "Extra dice of damage at margin 5 and at 10.", length=2)
LOCATION = BOOK.rule(
    "damage.part",
    "H",
    "Unless the referee or an aim decides, the last digit of the damage roll picks the part: 0 head, 1-3 chest, 4-5 "
    "belly, 6 right arm, 7 left arm, 8 right leg, 9 left leg. A negative roll is read as 0.",
)
BY_DIGIT = BOOK.setting(
    LOCATION,
    "by_last_digit",
    ("head", "chest", "chest", "chest", "belly", "belly", "right_arm", "left_arm", "right_leg", "left_leg"),
    "The part that is hit when the damage roll ends in 0, 1... 9.",
    words=PARTS,
    length=10,
)
AIM = BOOK.rule(
    "attack.aim",
    "S, H",
    "An aimed attack lands on its part at margin 5; with less, the aim is lost but the blow still hits. With at= the "
    "referee says where an ordinary hit lands.",
)
AIM_MARGIN = BOOK.setting(AIM, "margin", SUPERIOR, "The margin at which an aimed attack lands where it was aimed.")
ARMOUR = BOOK.rule(
    "damage.armour",
    "S, H",
    "A blow meets the outer armour on its part or, where there is none, the armour under it; the layers do not add. A "
    "deforming weapon meets the figures for blunt. Net damage is the roll less what is absorbed.",
)
STRAPS = BOOK.rule(
    "attack.hook_straps",
    "S, H",
    "A hooking weapon can go for the straps of an armoured part. A hit shakes but does no damage, and at margin 5 it "
    "cuts a strap. With one cut, hits there at margin 5 meet only the armour underneath; with two, the piece is gone.",
)
STRAPS_TO_LOSE = 2
HEAVY_HIT = BOOK.rule(
    "attack.heavy_hit",
    "S",
    "When a heavy weapon hits at margin 5, the target rolls size against the damage before armour. Beaten by 5 he is "
    "driven back, and being shaken costs him 3. Beaten by 10 he is prone as well.",
)
HEAVY_SHAKEN_COST = 3

TWISTS = (Twist("at", AIM, PART), Twist("aim", AIM, PART))


def land(table: Table, blow: Blow) -> None:
    """Settle a hit at the blow's margin: the damage roll, the wound, and the INIT that it costs the target."""
    if blow.land:
        blow.land(table, blow)
        return
    target, was_active = blow.target, blow.target.status == "active"
    terms = damage_terms(table, blow, blow.margin if blow.margin_dice else 0)
    damage = table.roll("damage", blow.attacker.name, DAMAGE, terms)
    force = weigh(table, target, damage) if blow.margin >= SUPERIOR and "heavy" in blow.weapon.tags else 0
    net = wound_with(table, blow, damage)
    shakes = net > 0 or blow.defence.name != "ignore"
    if force >= SUPERIOR:
        stagger(table, HEAVY_HIT, target, force)
        if shakes or "smash" in blow.options:
            pay(table, HEAVY_HIT, target, HEAVY_SHAKEN_COST, True, was_active)
    elif shakes:
        shake(table, target, was_active)


def damage_terms(table: Table, blow: Blow, margin: int = 0) -> tuple[Term, ...]:
    return table.look_up(_damage_terms, blow.attacker.attributes["str"], blow.weapon, blow.damage_terms, margin)


def _damage_terms(house: House, strength: int, weapon: Weapon, more: tuple[Term, ...], margin: int) -> tuple[Term, ...]:
    terms = (Term("str", DAMAGE, 0, strength), Term(weapon.name, DAMAGE, weapon.damage), *more)
    if margin < SUPERIOR:
        return terms
    return *terms, Term(f"margin {margin}", DAMAGE, 0, house[MARGIN_DICE][margin >= OVERWHELMING])


def weigh(table: Table, target: Fighter, damage: int) -> int:
    """Roll the target's size, and give by how much a heavy blow's damage beats it."""
    return damage - table.roll("size", target.name, HEAVY_HIT, [Term("size", HEAVY_HIT, 0, target.attributes["size"])])


def stagger(table: Table, rule: str, target: Fighter, force: int) -> None:
    table.emit(DrivenBack(rule, target.name))
    if force >= OVERWHELMING:
        floor(table, rule, target)


def shake(table: Table, target: Fighter, was_active: bool = True) -> None:
    pay(table, COST, target, table.house[SHAKEN_COST], True, was_active)


def wound_with(table: Table, blow: Blow, damage: int, own_action: bool = True) -> int:
    """Find the part, get through its armour and wound it. Gives the net damage."""
    target, options = blow.target, blow.options
    if "aim" in options and blow.margin >= table.house[AIM_MARGIN]:
        rule, part = AIM, options["aim"]
    elif "at" in options:
        rule, part = DRIVE if blow.drives else AIM, options["at"]
    else:
        rule, part = LOCATION, table.house[BY_DIGIT][damage % 10 if damage > 0 else 0]
    table.emit(Landed(rule, target.name, part))
    gap = ""
    if blow.finds_gap and blow.margin >= blow.finds_gap[1]:
        gap = blow.finds_gap[0]
    elif target.straps and target.straps.get(part) and blow.margin >= SUPERIOR:
        gap = STRAPS
    return wound_part(table, blow, part, damage, gap, own_action)


def wound_part(table: Table, blow: Blow, part: str, damage: int, gap: str = "", own_action: bool = True) -> int:
    """Wound a part through its armour, and give the net damage. `gap` is the rule that gets past the outer armour."""
    attacker, target, weapon = blow.attacker, blow.target, blow.weapon
    armour = armour_on(table, target, part, gap != "")
    transforms = 0
    if armour or gap:
        absorbs, transforms = stops_of(armour, weapon)
        absorbs >>= blow.drives
        damage -= absorbs
        rule = gap or (DRIVE if blow.drives else ARMOUR)
        table.emit(Absorbed(rule, target.name, armour.name if armour else None, absorbs, transforms, damage))
    if injury := table.look_up(injury_from, part, damage, weapon.type, transforms):
        inflict(table, target, injury, attacker.name)
        if own_action and (weapon.type == "pierce" or "knife" in weapon.tags):
            table.emit(BladeLodged(DRIVE, attacker.name, target.name, Blade(weapon.name, part, blow.drives)))
    return damage


def armour_on(table: Table, fighter: Fighter, part: str, past_outer: bool = False) -> Armour | None:
    """The armour that a blow meets on this part."""
    armours = table.state.armours
    if fighter.armour and not past_outer and wears_outer(table, fighter, part):
        return armours[fighter.armour]
    return armours[fighter.under] if fighter.under and part in armours[fighter.under].covers else None


def wears_outer(table: Table, fighter: Fighter, part: str) -> bool:
    """Whether his outer armour covers this part, and is still strapped on there."""
    covered = fighter.armour is not None and part in table.state.armours[fighter.armour].covers
    return covered and fighter.straps.get(part, 0) < STRAPS_TO_LOSE


def stops_of(armour: Armour | None, weapon: Weapon) -> tuple[int, int]:
    """What an armour absorbs of this weapon's damage, and how many hard points it turns blunt."""
    return armour.stops["blunt" if "deforming" in weapon.tags else weapon.type] if armour else (0, 0)
