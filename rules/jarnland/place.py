"""Posture, position and stance."""

from fightlog.events.errors import Impossible
from fightlog.events.facts.jarnland import PositionTaken, PostureChanged, StanceTaken
from fightlog.projections.jarnland.state import Fighter
from fightlog.rules.jarnland.book import BOOK, Table
from fightlog.rules.jarnland.grips import end_ground_fight
from fightlog.rules.jarnland.status import need_active, need_alive
from fightlog.rules.jarnland.turns import act, need_turn, need_turn_in_round, pay
from fightlog.rules.kit.kinds import FIGHTER, choice

POSTURE = BOOK.rule(
    "place.posture",
    "S, H",
    "Prone is -1d6 on defences. Kneeling is -2 on dodge, acrobatics and total dodge. Being held, outside a ground "
    "fight, is -1d6 on defences.",
)
HELD_DICE = BOOK.setting(POSTURE, "held_dice", 1, "Dice off the defences of someone who is held.")
RISE = BOOK.rule(
    "place.rise",
    "I",
    "Getting up takes two steps, prone to kneeling and kneeling to standing. Within a round each costs half of size, "
    "rounded up. Nobody rises from a ground fight.",
)
POSITION = BOOK.rule(
    "place.position",
    "S",
    "A wall at one's back is -1d6 on defences, a corner -2d6. Standing high, against someone who does not, is +1 to "
    "attack and to defend.",
)
STANCE = BOOK.rule(
    "place.stance",
    "S, H",
    "The attack stance is +2 to attack and -1d6 to defend; the defence stance is the reverse. Changing is free.",
)
STANCE_COST = BOOK.setting(STANCE, "cost", 0, "INIT for changing stance.")
POSTURES, POSITIONS = choice("standing", "kneeling", "prone"), choice("open", "high", "wall", "corner")
STANCES = choice("normal", "attack", "defence")
DODGES = ("dodge", "acrobatics", "total_dodge")


@BOOK.verb(RISE, "rise Pit", {"name": FIGHTER}, acts=True)
def rise(table: Table, fighter: Fighter) -> None:
    """Get up one step: from prone to kneeling, or from kneeling to standing."""
    need_active(fighter)
    if fighter.posture == "standing":
        raise Impossible(RISE, f"{fighter.name} is standing already")
    need_turn_in_round(table, fighter)
    if fighter.ground:
        table.refuse(RISE, f"{fighter.name} is in a ground fight; `break_free` first")
    table.emit(PostureChanged(RISE, fighter.name, "kneeling" if fighter.posture == "prone" else "standing"))
    end_ground_fight(table, RISE, fighter)
    act(table, fighter)
    if table.state.open:
        pay(table, RISE, fighter, cost_of_rising(fighter))


def cost_of_rising(fighter: Fighter) -> int:
    """The INIT for one step of getting up."""
    return (fighter.attributes["size"] + 1) // 2


@BOOK.verb(POSITION, "position Pit wall", {"name": FIGHTER, "position": POSITIONS})
def position(table: Table, fighter: Fighter, position: str) -> None:
    """Say where a fighter now stands. It needs no turn."""
    need_alive(fighter)
    table.emit(PositionTaken(POSITION, fighter.name, position))


@BOOK.verb(STANCE, "stance Pit defence", {"name": FIGHTER, "stance": STANCES}, acts=True)
def stance(table: Table, fighter: Fighter, stance: str) -> None:
    """Change stance, on one's turn."""
    need_turn(table, fighter)
    table.emit(StanceTaken(STANCE, fighter.name, stance))
    act(table, fighter)
    pay(table, STANCE, fighter, table.house[STANCE_COST])


def floor(table: Table, rule: str, fighter: Fighter) -> None:
    if fighter.posture != "prone":
        table.emit(PostureChanged(rule, fighter.name, "prone"))
