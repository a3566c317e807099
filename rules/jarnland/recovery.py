"""Recovery over days and months: treatment, complications, infection and care."""

from fightlog.events.core import Term
from fightlog.events.errors import Impossible
from fightlog.events.facts import jarnland as facts
from fightlog.projections.jarnland.state import Fighter, Wound
from fightlog.rules.jarnland.bleeding import FEVER
from fightlog.rules.jarnland.book import BOOK, DAY, OVERWHELMING, SUPERIOR, Table
from fightlog.rules.jarnland.clock import TREAT
from fightlog.rules.jarnland.first_aid import HELPING
from fightlog.rules.jarnland.skills import BONUS, Bonus, need_training, referees, test
from fightlog.rules.jarnland.status import need_active, need_alive
from fightlog.rules.jarnland.turns import do_chore, need_turn_in_round
from fightlog.rules.jarnland.wounds import BRUISE_SIZE, heal_point, healing_period
from fightlog.rules.kit.kinds import FIGHTER, FLAG, whole

COMPLICATION = BOOK.rule(
    "heal.complication",
    "S, I",
    "A wound's chance in 6 of a complication is 1 for having hard points (0 with vangress), and 2 more if untreated; a "
    "bruise of 1 or 2 has none. A second d6 gives the kind. A 1 is an infection with a difficulty of 5 times the size, "
    "5 less with vangress and at least 5; the referee names the others.",
)
CARE = BOOK.rule(
    "heal.care",
    "I",
    "A fifth of a physician's int + medicine total comes off the difficulty of the patient's next resistance roll. "
    "Newer care replaces older.",
)
RESIST = BOOK.rule(
    "heal.resist",
    "S, I",
    "Resisting an infection is phy + resistance, with 2d6 more from gyllenberr. Success lowers it by 5. Beating it by "
    "5, or bringing it to 0, ends it and its fever. Failing by 10 brings a fever.",
)
_WOUND = {"wound": whole(1), "bonus": BONUS}
_STEP = 5


@BOOK.verb(
    TREAT,
    "treat Healer Odo wound=1 leaf vangress",
    HELPING,
    {**_WOUND, "leaf": FLAG, "vangress": FLAG},
    required=("wound",),
    rolls=("skill",),
    acts=True,
)
def treat(
    table: Table,
    healer: Fighter,
    patient: Fighter,
    wound: int,
    leaf: bool = False,
    vangress: bool = False,
    bonus: Bonus | None = None,
) -> None:
    """Treat one wound, with herbs or without."""
    need_active(healer)
    hurt = wound_numbered(TREAT, patient, wound)
    if not hurt.size:
        raise Impossible(TREAT, f"{patient.name}'s wound {wound} has healed")
    need_turn_in_round(table, healer)
    need_training(table, healer, "medicine")
    if leaf and hurt.dressing.leaf:
        table.refuse(TREAT, "that wound has had its leaf; treat it without")
    treat_wound(table, healer, patient, hurt, leaf, vangress, bonus)
    do_chore(table, healer)


@BOOK.verb(
    COMPLICATION, "complication Odo wound=1", {"name": FIGHTER}, _WOUND, required=("wound",), rolls=("chance", "kind")
)
def complication(table: Table, patient: Fighter, wound: int, bonus: Bonus | None = None) -> None:
    """See whether a wound goes bad."""
    risk_complication(table, patient, wound_numbered(COMPLICATION, patient, wound), bonus)


@BOOK.verb(CARE, "care Healer Odo", HELPING, {"bonus": BONUS}, rolls=("skill",))
def care(table: Table, healer: Fighter, patient: Fighter, bonus: Bonus | None = None) -> None:
    """Nurse someone with an infection, to ease his next roll against it."""
    need_active(healer)
    need_alive(patient)
    if not any(wound.infection for wound in patient.wounds):
        raise Impossible(CARE, f"{patient.name} has no infection to be nursed through")
    need_training(table, healer, "medicine")
    nurse(table, healer, patient, bonus)


@BOOK.verb(
    RESIST,
    "resist Odo wound=1 gyllenberr",
    {"name": FIGHTER},
    {**_WOUND, "gyllenberr": FLAG},
    required=("wound",),
    rolls=("skill",),
)
def resist(table: Table, patient: Fighter, wound: int, gyllenberr: bool = False, bonus: Bonus | None = None) -> None:
    """Fight a wound's infection."""
    hurt = wound_numbered(RESIST, patient, wound)
    if not hurt.infection:
        raise Impossible(RESIST, f"{patient.name}'s wound {wound} is not infected")
    resist_infection(table, patient, hurt, gyllenberr, bonus)


def wound_numbered(rule: str, patient: Fighter, number: int) -> Wound:
    need_alive(patient)
    if number > len(patient.wounds):
        has = f"; the last is number {len(patient.wounds)}" if patient.wounds else ", nor any other"
        raise Impossible(rule, f"{patient.name} has no wound {number}{has}")
    return patient.wounds[number - 1]


def set_fever(table: Table, rule: str, patient: Fighter, wound: Wound, fever: bool) -> None:
    if fever and not patient.has_fever(wound):
        table.emit(facts.FeverBegan(rule, patient.name, wound.by, wound.number, table.state.clock, DAY))
    elif not fever and patient.has_fever(wound):
        table.emit(facts.FeverEnded(rule, patient.name, wound.number))


def treat_wound(
    table: Table, healer: Fighter, patient: Fighter, wound: Wound, leaf: bool, vangress: bool, bonus: Bonus | None
) -> None:
    size, old = wound.size - leaf, wound.dressing
    if leaf and healer is patient:  # the point that it heals may lift a penalty on this very roll
        heal_point(table, TREAT, patient, wound)
    against = [Term(f"a wound of {size}", TREAT, _STEP * size)]
    margin = test(table, "skill", healer, "int", "medicine", referees(bonus), against)
    table.emit(facts.Tended(TREAT, patient.name, healer.name, "treat", str(wound.number), margin >= 0))
    mends = old.mends or (table.state.clock + DAY if margin >= OVERWHELMING else None)
    dressing = facts.Dressing(old.treated or margin >= 0, old.leaf or leaf, old.vangress or vangress, mends)
    if dressing != old:
        period = healing_period(table.house, wound.first_size - dressing.leaf, wound.first_hard)
        table.emit(facts.WoundDressed(TREAT, patient.name, wound.number, dressing, period))
    if leaf and healer is not patient:
        heal_point(table, TREAT, patient, wound)


def complication_chance(table: Table, wound: Wound) -> int:
    """A wound's chance in 6 of a complication."""
    if not wound.size or (not wound.hard and wound.size <= table.house[BRUISE_SIZE]):
        return 0
    return (wound.hard > 0 and not wound.dressing.vangress) + (0 if wound.dressing.treated else 2)


def risk_complication(table: Table, patient: Fighter, wound: Wound, bonus: Bonus | None) -> bool:
    """Roll for a complication. True if there is one."""
    chance, kind, die = complication_chance(table, wound), None, Term("a die", COMPLICATION, 0, 1)
    if chance and table.roll("chance", patient.name, COMPLICATION, [die, *referees(bonus)]) <= chance:
        kind = table.roll("kind", patient.name, COMPLICATION, [die])
    table.emit(facts.ComplicationRisked(COMPLICATION, patient.name, wound.number, chance, kind))
    if kind == 1 and not wound.infection:
        infection = _STEP * max(1, wound.size - wound.dressing.vangress)
        table.emit(facts.InfectionChanged(COMPLICATION, patient.name, wound.number, infection))
    return kind is not None


def nurse(table: Table, healer: Fighter, patient: Fighter, bonus: Bonus | None) -> None:
    relief = max(0, test(table, "skill", healer, "int", "medicine", referees(bonus), []) // _STEP)
    table.emit(facts.Tended(CARE, patient.name, healer.name, "care", "", relief > 0))
    table.emit(facts.CareChanged(CARE, patient.name, relief))


def resist_infection(table: Table, patient: Fighter, wound: Wound, gyllenberr: bool, bonus: Bonus | None) -> None:
    against = [Term("the infection", RESIST, wound.infection)]
    against += [Term("care", CARE, -patient.care)] if patient.care else []
    herbs = [Term("gyllenberr", RESIST, 0, 2)] if gyllenberr else []
    margin = test(table, "skill", patient, "phy", "resistance", herbs + referees(bonus), against)
    table.emit(facts.InfectionResisted(RESIST, patient.name, wound.number, margin))
    if patient.care:
        table.emit(facts.CareChanged(RESIST, patient.name, 0))
    if margin >= 0:
        infection = 0 if margin >= SUPERIOR else max(0, wound.infection - _STEP)
        table.emit(facts.InfectionChanged(RESIST, patient.name, wound.number, infection))
        if not infection:
            set_fever(table, RESIST, patient, wound, False)
    elif margin <= -OVERWHELMING:
        set_fever(table, FEVER, patient, wound, True)
