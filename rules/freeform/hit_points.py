"""Damage, saves and healing."""

from fightlog.events.core import Term
from fightlog.events.errors import BadInput
from fightlog.events.expression import Expression, Outcome
from fightlog.events.facts.common import StatusChanged
from fightlog.events.facts.freeform import AreaStruck, Bolstered, DamageAdjusted, Healed, Hurt, SaveMade
from fightlog.events.text import normalise
from fightlog.projections.freeform.state import Combatant, Encounter
from fightlog.rules.freeform.book import BOOK
from fightlog.rules.kit.kinds import EXPRESSION, FIGHTER, FLAG, NUMBER, TEXT
from fightlog.rules.kit.rolls import rolled
from fightlog.rules.kit.table import Table
from fightlog.rules.kit.targets import TARGETS, Targets

CHANGE = BOOK.rule(
    "hp.change",
    "H",
    "Damage and healing are a number or a dice expression, and count as 0 if they come to less. Damage takes "
    "temporary points first; new temporary points replace the old only if they are more. Hit points stay between 0 "
    "and max_hp. At 0 a fighter is down, and healing brings him up; it does nothing for the dead. Where hit points "
    "are not known, damage is only added up, as damage_taken.",
)
AREA = BOOK.rule(
    "hp.area",
    "H",
    "Damage to several fighters (Mira,Tom or Goblin*, which passes over the dead) is rolled once for all. With a save, "
    "each rolls it under his own name; reaching the dc spares him the damage, or with `half` halves it, rounding down.",
)
TYPES = BOOK.rule(
    "hp.types",
    "H",
    "resist=, immune= and vulnerable= on a sheet name types of damage, which are the labels in 2d6[fire] or "
    "(1d8+3)[slashing]. Damage, an effect's too, is summed by type. Then a save halves each sum, resistance halves it, "
    "both rounding down, and vulnerability doubles it; immunity stops it. What has no label has no type. "
    "For one to whom none of its types matter, a save halves the whole.",
)

REFEREE = "referee"  # rolls what no fighter is behind, such as a trap's damage
NONE_LEFT = "no hit points left"


def typed_for(victims: list[Combatant], dice: Expression) -> Expression:
    """The dice to roll against these victims. If types of damage matter to one, a bare sum may not mix two types."""
    return dice.with_types() if any(one.traits() for one in victims) else dice


def _taken(
    table: Table[Encounter], victim: Combatant, damage: Outcome, halved: bool, by: str | None, cause: str
) -> int:
    """What is left of some damage after a save, and after his resistances and the like, which are recorded."""
    traits_of = victim.traits()
    if not (traits_of and any(normalise(kind) in traits_of for kind, _ in damage.by_type)):
        return damage.total // 2 if halved else damage.total
    taken = 0
    for kind, amount in damage.by_type:
        before = after = amount // 2 if halved else amount
        if before > 0 and (traits := traits_of.get(normalise(kind))):
            if "immune" in traits:
                traits, after = ("immune",), 0
            if "resist" in traits:
                after //= 2
            if "vulnerable" in traits:
                after *= 2
            table.emit(DamageAdjusted(TYPES, victim.name, kind, traits, before, after, by, cause))
        taken += after
    return taken


def hurt(
    table: Table[Encounter],
    rule: str,
    victim: Combatant,
    damage: Outcome,
    by: str | None,
    cause: str = "",
    halved: bool = False,
) -> None:
    """Deal rolled damage, which a save may have `halved`."""
    amount = max(_taken(table, victim, damage, halved, by, cause), 0)
    absorbed = min(amount, victim.temp_hp)
    hp = None if victim.hp is None else max(victim.hp - amount + absorbed, 0)
    table.emit(Hurt(rule, victim.name, amount, by, hp, victim.temp_hp - absorbed if absorbed else None, cause))
    if hp == 0 and amount > absorbed and victim.status == "active":
        table.emit(StatusChanged(CHANGE, victim.name, "down", by, NONE_LEFT))


def within_bounds(hp: int, max_hp: int | None) -> int:
    """The hit points kept between 0 and the maximum, if there is one."""
    return max(0, hp if max_hp is None else min(hp, max_hp))


@BOOK.verb(
    CHANGE,
    "damage Goblin* 8d6 by=Mira save=1d20+2 dc=14 half",
    {"targets": TARGETS, "amount": EXPRESSION},
    {"by": FIGHTER, "with": TEXT, "save": EXPRESSION, "dc": NUMBER, "half": FLAG},
    rolls=("amount", "NAME"),
    option_rules=dict.fromkeys(("save", "dc", "half"), AREA),
)
def damage(
    table: Table[Encounter],
    targets: Targets,
    dice: Expression,
    by: str | None = None,
    with_: str = "",
    save: Expression | None = None,
    dc: int | None = None,
    half: bool = False,
) -> None:
    """Hurt one fighter or several, with a save for each if you like."""
    if (save is None) != (dc is None) or (half and save is None):
        raise BadInput("save= and dc= go together, and `half` needs both, as in: save=1d20+2 dc=14 half")
    rule = AREA if save or len(targets) > 1 else CHANGE
    victims = [table.state.fighters[name] for name in targets]
    outcome = rolled(table, "amount", by or REFEREE, rule, typed_for(victims, dice))
    if rule == AREA:
        table.emit(AreaStruck(AREA, max(outcome.total, 0), by, with_, dc, half))
    for victim in victims:
        saved = save is not None and dc is not None and _saves(table, victim.name, save, dc)
        if half or not saved:
            hurt(table, rule, victim, outcome, by, with_, halved=saved)


def _saves(table: Table[Encounter], name: str, save: Expression, dc: int) -> bool:
    saved = rolled(table, name, name, AREA, save, [Term("dc", AREA, dc)]).total >= dc
    table.emit(SaveMade(AREA, name, saved, dc))
    return saved


@BOOK.verb(
    CHANGE,
    "heal Mira 2d4+2",
    {"targets": TARGETS, "amount": EXPRESSION},
    {"by": FIGHTER, "with": TEXT, "temp": FLAG},
    rolls=("amount",),
)
def heal(
    table: Table[Encounter],
    targets: Targets,
    dice: Expression,
    by: str | None = None,
    with_: str = "",
    temp: bool = False,
) -> None:
    """Give back hit points or, with `temp`, give temporary ones."""
    amount = max(rolled(table, "amount", by or targets[0], CHANGE, dice).total, 0)
    for name in targets:
        patient = table.state.fighters[name]
        if temp:
            table.emit(Bolstered(CHANGE, name, by, amount, max(amount, patient.temp_hp), with_))
        else:
            restore(table, CHANGE, patient, amount, by, with_)


def restore(table: Table[Encounter], rule: str, patient: Combatant, amount: int, by: str | None, cause: str) -> None:
    """Give back hit points, which brings him up if he is down."""
    hp = patient.hp
    if hp is not None and patient.status != "dead":
        hp = within_bounds(hp + amount, patient.max_hp)
    table.emit(Healed(rule, patient.name, by, amount, hp, cause))
    if patient.status == "down" and amount and hp != 0:
        table.emit(StatusChanged(CHANGE, patient.name, "active", by))
