"""What wounds do to a fighter: hard-hit and ruined parts, unconsciousness and death."""

from collections.abc import Iterable, Sequence

from fightlog.events.core import Term
from fightlog.events.errors import Impossible
from fightlog.events.facts.common import StatusChanged
from fightlog.events.facts.jarnland import PARTS, GroggyChanged, KnockedOut, PartImpaired, Slumber
from fightlog.projections.jarnland.state import Fighter
from fightlog.projections.wording import words
from fightlog.rules.jarnland.book import BOOK, HOUR, MINUTE, VITAL, Table
from fightlog.rules.jarnland.grips import let_go
from fightlog.rules.kit.settings import House

HARD_HIT = BOOK.rule(
    "damage.hard_hit",
    "S, H",
    "A part with a full row of boxes is hard hit, and each such part takes 1d6 off the skill rolls that need it. The "
    "head: all. Chest and belly: rolls named attack, defence or counter. The right arm: weapons and fists. The left "
    "arm: shields and two-handed weapons. Either arm: wrestling. A leg: dodges, acrobatics, kicks, sprints and jumps.",
)
ROW = BOOK.setting(HARD_HIT, "row", 3, "Boxes in a row, for a sheet that does not say.", low=1)
HARD_HIT_DICE = BOOK.setting(HARD_HIT, "dice", 1, "Dice lost for each hard-hit part.")
UNCONSCIOUS = BOOK.rule(
    "damage.unconscious",
    "S, H",
    "Whoever's head reaches two rows, and lives, is out cold. The death die says for how long: a heart 1d6 rounds, a "
    "drop 3d6 minutes, a skull 1d6 hours, from the end of the round. After a third of it he can be woken. Awake, he is "
    "groggy, and loses 2d6 more on skill rolls until his head has healed a point.",
)
DEATH_DIE = BOOK.setting(
    UNCONSCIOUS,
    "death_die",
    ("heart", "heart", "heart", "drop", "drop", "skull"),
    "What the faces 1 to 6 of the death die show.",
    words=("heart", "drop", "skull"),
    length=6,
)
DEATH = BOOK.rule(
    "damage.death",
    "H",
    "Three rows in the head, chest or belly kill, and so does losing all blood. Three rows in a limb ruin it, and its "
    "uses are refused. Only the conscious act, and only the living can be targeted.",
)
FATAL_ROWS = BOOK.setting(DEATH, "rows", 3, "Rows that kill in head, chest or belly, and that ruin a limb.", low=1)
ROUND_END = BOOK.rule(
    "init.round_end",
    "I, H",
    "An action closes the round if its cost leaves a fighter, active until then, with no INIT above 0. What is lost by "
    "awaiting or `set` is no cost. Then it is nobody's turn, and 6 seconds pass.",
)
ROUND_SECONDS = BOOK.setting(ROUND_END, "seconds", 6, "How long a round lasts.", low=1, high=HOUR)
_KNOCK_OUT_ROWS = 2
_HARD_HIT_NAMES = {part: f"hard-hit {words(part)}" for part in PARTS}
_BODY_ROLLS = ("attack", "defence", "counter")


def wound_penalties(
    house: House, roll: str, limbs: tuple[str, ...], hard_hit: Iterable[str], groggy: bool
) -> list[Term]:
    """What these hard-hit parts, and being groggy, take off a skill roll of this name that needs these limbs."""
    needed, dice = ("head", *limbs, *(VITAL if roll in _BODY_ROLLS else ())), house[HARD_HIT_DICE]
    terms = [Term(_HARD_HIT_NAMES[part], HARD_HIT, 0, -dice) for part in hard_hit if part in needed]
    return [*terms, Term("groggy", UNCONSCIOUS, 0, -2)] if groggy else terms


def need_active(fighter: Fighter) -> None:
    if fighter.status != "active":
        raise Impossible(DEATH, f"{fighter.name} is {fighter.status} and cannot act; `set` can change a status")


def need_alive(fighter: Fighter) -> None:
    if fighter.status == "dead":
        raise Impossible(DEATH, f"{fighter.name} is dead; choose someone who lives")


def ruined(fighter: Fighter, limbs: tuple[str, ...]) -> str:
    """Why he cannot use these limbs, or nothing if he can."""
    for limb in limbs:
        if fighter.impaired.get(limb) == "ruined":
            return f"{fighter.name}'s {limb.replace('_', ' ')} is ruined"
    return ""


def need_limbs(table: Table, fighter: Fighter, limbs: tuple[str, ...]) -> None:
    if reason := ruined(fighter, limbs):
        table.refuse(DEATH, f"{reason}; choose something that does not need it")


def judge_part(table: Table, fighter: Fighter, part: str) -> str | None:
    """Record and give whether a part is hard hit or ruined, after its damage or the size of a row has changed."""
    rows = fighter.damage[part] // fighter.row
    impairment = "ruined" if rows >= table.house[FATAL_ROWS] else "hard_hit" if rows else None
    if impairment != fighter.impaired.get(part):
        table.emit(PartImpaired(DEATH if impairment == "ruined" else HARD_HIT, fighter.name, part, impairment))
    return impairment


def cause_of_death(fighter: Fighter) -> str:
    for part in VITAL:
        if fighter.impaired.get(part) == "ruined":
            return f"{fighter.damage[part]} points in the {part}"
    return "" if fighter.blood else "no blood left"


def head_is_out(fighter: Fighter) -> bool:
    return fighter.damage["head"] >= _KNOCK_OUT_ROWS * fighter.row


def change_status(table: Table, rule: str, fighter: Fighter, status: str, by: str | None, cause: str) -> None:
    if status != fighter.status:
        table.emit(StatusChanged(rule, fighter.name, status, by, cause))
        if status != "active":
            let_go(table, rule, fighter, gone=status == "dead")


def knock_out(table: Table, fighter: Fighter, by: str | None, longer: Sequence[Term]) -> None:
    change_status(table, UNCONSCIOUS, fighter, "unconscious", by, f"{fighter.damage['head']} points in the head")
    face = table.roll("death_die", fighter.name, UNCONSCIOUS, [Term("the death die", UNCONSCIOUS, 0, 1)])
    sign, round_seconds = table.house[DEATH_DIE][face - 1], table.house[ROUND_SECONDS]
    dice, unit = {"heart": (1, round_seconds), "drop": (3, MINUTE), "skull": (1, HOUR)}[sign]
    terms = [Term(f"a {sign}", UNCONSCIOUS, 0, dice), *longer]
    seconds = max(1, table.roll("duration", fighter.name, UNCONSCIOUS, terms)) * unit
    start = table.state.clock + (round_seconds if table.state.open or table.state.mid_round else 0)
    table.emit(KnockedOut(UNCONSCIOUS, fighter.name, Slumber(seconds, start + (seconds + 2) // 3, start + seconds)))


def come_round(table: Table, fighter: Fighter) -> None:
    knocked_out = fighter.slumber is not None
    change_status(table, UNCONSCIOUS, fighter, "active", None, "")
    if knocked_out and fighter.damage["head"] and not fighter.groggy:
        table.emit(GroggyChanged(UNCONSCIOUS, fighter.name, True))
