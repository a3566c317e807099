"""What a fighter's circumstances add to each kind of skill roll, in the order in which the terms are recorded."""

from fightlog.events.core import Term
from fightlog.rules.jarnland.bleeding import PENALTY
from fightlog.rules.jarnland.book import Table
from fightlog.rules.jarnland.effects import effect_terms
from fightlog.rules.jarnland.exchange import LEAD, LEAD_BONUS, LEAD_GAP, OPENING, OPENING_BONUS
from fightlog.rules.jarnland.place import DODGES, HELD_DICE, POSITION, POSTURE, STANCE
from fightlog.rules.jarnland.shields import HOOK
from fightlog.rules.jarnland.skills import ATTACK, CONTEST, DEFENCE, FIRST, TEST, SkillRoll, modifier
from fightlog.rules.jarnland.turns import AWAIT
from fightlog.rules.jarnland.wrestling import CRUSH, DWARVEN_DICE, GROUND, STYLE, STYLES

_PRONE, _KNEELING = Term("prone", POSTURE, 0, -1), Term("kneeling", POSTURE, -2)
_POSITIONS = {
    "high": Term("high ground", POSITION, 1),
    "wall": Term("back to the wall", POSITION, 0, -1),
    "corner": Term("cornered", POSITION, 0, -2),
}
_DICE_ON_THE_GROUND = {"top": 0, "neutral": 1, "under": 2}


@modifier(ATTACK, order=FIRST)
def _attacking(table: Table, roll: SkillRoll) -> None:
    fighter, opponent, terms = roll.fighter, roll.opponent, roll.terms
    if fighter.position == "high" and opponent.position != "high":
        terms.append(_POSITIONS["high"])
    if fighter.stance != "normal":
        terms.append(_stance(roll))
    if fighter.init - opponent.init >= table.house[LEAD_GAP]:
        terms.append(Term("lead in initiative", LEAD, table.house[LEAD_BONUS]))
    if opponent.name in fighter.openings:
        terms.append(Term("opening", OPENING, table.house[OPENING_BONUS]))
    if fighter.edge:
        terms.append(Term("edge", OPENING, *fighter.edge))
    if fighter.style and roll.kind.way in STYLES[fighter.style]:
        terms.append(Term(f"{fighter.style} style", STYLE, STYLES[fighter.style][roll.kind.way]))
    if fighter.effects:
        terms += effect_terms(fighter, roll.kind.name)


@modifier(DEFENCE, order=FIRST)
def _defending(table: Table, roll: SkillRoll) -> None:
    fighter, opponent, terms = roll.fighter, roll.opponent, roll.terms
    if fighter.posture != "standing" and not fighter.ground:
        if fighter.posture == "prone":
            terms.append(_PRONE)
        elif fighter.posture == "kneeling" and roll.kind.way in DODGES:
            terms.append(_KNEELING)
    if fighter.held_by and not fighter.ground:
        terms.append(Term("held", POSTURE, 0, -table.house[HELD_DICE]))
    if fighter.position in _POSITIONS and not fighter.position == opponent.position == "high":
        terms.append(_POSITIONS[fighter.position])
    if fighter.stance != "normal":
        terms.append(_stance(roll))
    if fighter.shield_state == "hooked":
        terms.append(Term("hooked shield", HOOK, 0, -1))
    if fighter.awaiting and fighter.awaiting == opponent.name:
        terms.append(Term("awaiting", AWAIT, fighter.bank, 1))
    if fighter.ground and (dice := _DICE_ON_THE_GROUND[fighter.ground] - (fighter.partner == opponent.name)) > 0:
        terms.append(Term("underneath" if fighter.ground == "under" else "on the ground", GROUND, 0, -dice))
    if fighter.effects:
        terms += effect_terms(fighter, roll.kind.name)


@modifier(CONTEST, TEST, order=FIRST)
def _contesting_or_tested(table: Table, roll: SkillRoll) -> None:
    """A test has no `way`, so only lost blood and effects bear on it."""
    kind, fighter, terms = roll.kind, roll.fighter, roll.terms
    if (lost := fighter.max_blood - fighter.blood) > 0 and (
        kind.attribute in ("phy", "int") or (kind.attribute, kind.skill) == ("psy", "concentration")
    ):
        terms.append(Term("lost blood", PENALTY, -lost))
    if fighter.style == "jarnland" and kind.way in ("grab", "throw", "break_free", "roll_over"):
        terms.append(Term("jarnland style", STYLE, 5))
    if kind.way == "grab" and roll.opponent.style == "dwarven":
        terms.append(Term("against the dwarven style", STYLE, 0, -table.house[DWARVEN_DICE]))
    if kind.way == "crush" and kind.name == "defence" and fighter.crushed:
        terms.append(Term("crushed", CRUSH, 0, -fighter.crushed))
    if fighter.effects:
        terms += effect_terms(fighter, kind.name)


def _stance(roll: SkillRoll) -> Term:
    name = f"{roll.fighter.stance} stance"
    return Term(name, STANCE, 2) if roll.fighter.stance == roll.kind.purpose else Term(name, STANCE, 0, -1)
