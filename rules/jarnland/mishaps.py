"""What happens outside the exchange of blows: checks, falls, wounds from the table's own book, and dropped gear."""

import re
from collections import Counter

from fightlog.events.core import Term
from fightlog.events.errors import BadInput, Impossible, unknown
from fightlog.events.facts.jarnland import BLEEDINGS, Checked, Fell, PickedUp, ShieldChanged
from fightlog.events.notation import checked_name
from fightlog.events.text import normalise
from fightlog.projections.jarnland.state import Fighter, State
from fightlog.projections.state import FightState
from fightlog.rules.jarnland import skills
from fightlog.rules.jarnland.bleeding import start_bleeding
from fightlog.rules.jarnland.book import ATTRIBUTES, BOOK, NORWEGIAN, PART, Table
from fightlog.rules.jarnland.exchange import disarm
from fightlog.rules.jarnland.gear import SHIELDS, UNARMED, WEAPON, WEAPONS, weapon_with_skill
from fightlog.rules.jarnland.grips import free_shield
from fightlog.rules.jarnland.place import floor
from fightlog.rules.jarnland.skills import BONUS, Bonus, referees
from fightlog.rules.jarnland.status import need_active, need_alive, need_limbs
from fightlog.rules.jarnland.turns import do_chore, need_turn_in_round
from fightlog.rules.jarnland.wounds import Injury, healing_period, inflict, injury_from
from fightlog.rules.kit.kinds import DECIMAL, FIGHTER, NUMBER, Kind, choice, game_kind

CHECK = BOOK.rule("roll.check", "H", "Any other test is a skill roll against a difficulty. It costs no INIT.")
DIRECT = BOOK.rule(
    "damage.direct",
    "S",
    "A wound from the table's own book is entered exactly as given: 4h hard points, 3s (or 3b) blunt, and 2lyb, 1lib, "
    "1hyb or 1hib for bleeding. It can knock out or kill. Bleeding alone takes no wound number.",
)
FALL = BOOK.rule(
    "damage.fall",
    "S, H",
    "A fall of 2 m or more does 1d6 for each full half metre above 2 m, and at least 1d6: blunt, past any armour, to "
    "the chest unless the referee says. Whoever falls is prone.",
)
FALL_STEP = BOOK.setting(FALL, "centimetres", 50, "The height above 2 m that adds a die.", low=1)
_SAFE_CENTIMETRES = 200
_LIKELY_SLIP = 0.8  # how alike two spellings are, from 0 to 1


def _codes(text: str, state: FightState) -> Counter[str]:
    codes: Counter[str] = Counter()
    for code in re.sub(r"(?<=\d) +(?=[a-z])", "", text.lower()).replace(",", " ").split():
        if not (found := re.fullmatch(r"([1-9][0-9]{0,3})(h|s|b|lyb|lib|hyb|hib)", code)):
            raise BadInput(f"{code} is no code; write 4h for hard points, 3s for blunt, or 2lyb, 1lib, 1hyb, 1hib")
        codes["s" if found[2] == "b" else found[2]] += int(found[1])
    if not codes:
        raise BadInput("it needs a code, such as 4h")
    return codes


def _known_skills(state: State) -> list[str]:
    sheets = (skill for fighter in state.fighters.values() for skill in fighter.skills)
    return list(dict.fromkeys([*skills.SKILLS, *sheets, *map(normalise, WEAPON.suggest(state))]))


def _skill(text: str, state: State) -> str:
    """Read a skill's name. A table may test skills of its own, so only what looks like a typo is an error."""
    known = _known_skills(state)
    if normalise(text) not in known:
        from difflib import get_close_matches  # only an unknown skill pays for this import

        if get_close_matches(normalise(checked_name(text, "name for a skill")), known, n=1, cutoff=_LIKELY_SLIP):
            raise unknown("skill", text, known)
    return "brawl" if normalise(text) in UNARMED else normalise(text)


_ATTRIBUTES = choice(*ATTRIBUTES)
_ATTRIBUTE = Kind(
    _ATTRIBUTES.shape,
    lambda text, state: _ATTRIBUTES.read(NORWEGIAN.get(normalise(text), text), state),
    _ATTRIBUTES.suggest,
)


@BOOK.verb(
    CHECK,
    "check Pit agi jump vg=12",
    {"name": FIGHTER, "attribute": _ATTRIBUTE, "skill": game_kind("SKILL", _skill, _known_skills)},
    {"vg": NUMBER, "bonus": BONUS},
    required=("vg",),
    rolls=("skill",),
    last="optional",
)
def check(
    table: Table, fighter: Fighter, attribute: str, skill: str = "", *, vg: int, bonus: Bonus | None = None
) -> None:
    """Test an attribute, with a skill or without, against the difficulty vg."""
    need_active(fighter)
    skills.need_training(table, fighter, skill)
    weapon = weapon_with_skill(table, skill)
    limbs = skills.limbs_for_weapon(weapon) if weapon else skills.limbs_for_skill(skill)
    need_limbs(table, fighter, limbs)
    against = [Term("difficulty", CHECK, vg)]
    margin = skills.test(table, "skill", fighter, attribute, skill, referees(bonus), against, limbs)
    table.emit(Checked(CHECK, fighter.name, f"{attribute} + {skill}" if skill else attribute, margin >= 0))


@BOOK.verb(
    DIRECT,
    "wound Pit left_leg 4h 2lyb by=Orc",
    {
        "name": FIGHTER,
        "part": PART,
        "codes": Kind("CODE", _codes, lambda state: ("2h", "3s", "6s", "1lyb", "1lib", "1hyb")),
    },
    {"by": FIGHTER, "bonus": BONUS},
    rolls=("death_die", "duration"),
    last="rest",
)
def wound(
    table: Table, fighter: Fighter, part: str, codes: Counter[str], by: str | None = None, bonus: Bonus | None = None
) -> None:
    """Enter a wound or a bleeding exactly as given."""
    need_alive(fighter)
    bleedings = tuple((kind, codes[kind]) for kind in BLEEDINGS if codes[kind])
    if codes["h"] or codes["s"]:
        period = healing_period(table.house, codes["h"] + codes["s"], codes["h"])
        injury = Injury(part, codes["h"], codes["s"], period, bleedings, DIRECT, DIRECT)
        inflict(table, fighter, injury, by, referees(bonus))
    else:
        for kind, count in bleedings:
            start_bleeding(table, DIRECT, fighter, kind, count, None, by)


@BOOK.verb(
    FALL,
    "fall Pit metres=4 at=left_leg",
    {"name": FIGHTER},
    {"metres": DECIMAL, "at": PART, "bonus": BONUS},
    required=("metres",),
    rolls=("damage", "death_die", "duration"),
)
def fall(table: Table, fighter: Fighter, metres: float, at: str = "chest", bonus: Bonus | None = None) -> None:
    """A fighter falls."""
    need_alive(fighter)
    table.emit(Fell(FALL, fighter.name, metres))
    above = int(round(metres * 100, 4)) - _SAFE_CENTIMETRES
    if above >= 0:
        terms = [Term("the height", FALL, 0, max(1, above // table.house[FALL_STEP])), *referees(bonus)]
        if injury := injury_from(table.house, at, table.roll("damage", fighter.name, FALL, terms), "blunt", 0):
            inflict(table, fighter, injury, None)
    floor(table, FALL, fighter)


@BOOK.verb(WEAPONS, "pick_up Orc", {"name": FIGHTER}, acts=True)
def pick_up(table: Table, fighter: Fighter) -> None:
    """Take up the weapon that was lost last."""
    need_active(fighter)
    if not fighter.lost:
        raise Impossible(WEAPONS, f"{fighter.name} has lost no weapon; `set {fighter.name} weapon=` gives another")
    need_turn_in_round(table, fighter)
    table.emit(PickedUp(WEAPONS, fighter.name, fighter.lost[-1]))
    do_chore(table, fighter)


@BOOK.verb(SHIELDS, "discard Gunnar shield", {"name": FIGHTER, "gear": choice("shield", "weapon")})
def discard(table: Table, fighter: Fighter, gear: str) -> None:
    """Drop one's shield or weapon. It is free and needs no turn."""
    need_active(fighter)
    if gear == "shield" and fighter.shield:
        table.emit(ShieldChanged(SHIELDS, fighter.name, None, 0, None))
        free_shield(table, SHIELDS, fighter)
    elif gear == "weapon" and fighter.weapon not in UNARMED:
        disarm(table, WEAPONS, fighter, fighter.weapon)
    else:
        raise Impossible(SHIELDS if gear == "shield" else WEAPONS, f"{fighter.name} has no {gear} to drop")
