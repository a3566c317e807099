"""Taking a wound, and its healing by itself."""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import pairwise

from msgspec import Struct

from fightlog.events.core import Term
from fightlog.events.errors import BadInput
from fightlog.events.facts.jarnland import GroggyChanged, Wounded, WoundResized
from fightlog.projections.jarnland.state import Fighter, Wound
from fightlog.rules.jarnland.bleeding import FROM_WOUNDS, bleedings_from, start_bleeding
from fightlog.rules.jarnland.book import BOOK, DAY, VITAL, Table
from fightlog.rules.jarnland.status import (
    DEATH,
    UNCONSCIOUS,
    cause_of_death,
    change_status,
    head_is_out,
    judge_part,
    knock_out,
)
from fightlog.rules.kit.settings import House


def _check_rising(thresholds: Sequence[int]) -> None:
    if any(lower > higher for lower, higher in pairwise(thresholds)):
        raise BadInput("each number must be at least the one before it")


TABLE = BOOK.rule(
    "damage.table",
    "S, H",
    "A wound's size is a fifth of the net damage, rounded up; there is none at 0 or less. Cuts and thrusts give hard "
    "points and blunt blows blunt ones. Then the armour turns some hard points blunt.",
)
THRESHOLDS = BOOK.setting(
    TABLE, "thresholds", (1, 6, 11), "The least net damage for a wound of size 1, 2, 3...", low=1, check=_check_rising
)
STEP = BOOK.setting(TABLE, "step", 5, "Net damage for each further point, beyond the last threshold.", low=1)
RATE = BOOK.rule(
    "heal.rate",
    "I, H",
    "Each wound runs on its own clock and loses one point per period, blunt before hard; a period that ends during an "
    "infection heals nothing. Its first size, less the leaf, sets the period: a day if it is all blunt and at most 2, "
    "a week if at most 4, else 30 days.",
)
BRUISE_SIZE = BOOK.setting(RATE, "bruise_size", 2, "The largest all-blunt wound that is only a bruise.")
LIGHT_SIZE = BOOK.setting(RATE, "light_size", 4, "The largest wound that is light.")
PERIODS = BOOK.setting(
    RATE, "days", (1, 7, 30), "Days a point takes to heal in a bruise, a light wound and a deep one.", low=1, length=3
)


class Injury(Struct, frozen=True):
    """A wound that is yet to be taken. `period` is how long each point takes to heal."""

    part: str
    hard: int
    blunt: int
    period: int
    bleedings: tuple[tuple[str, int], ...]
    rule: str = TABLE
    bleeding_rule: str = FROM_WOUNDS


def wound_size(net: int, thresholds: tuple[int, ...], step: int) -> int:
    """The points of the wound that net damage gives, by these settings."""
    size = bisect_right(thresholds, net)
    return size + (net - thresholds[-1]) // step if size and size == len(thresholds) else size


def injury_from(house: House, part: str, net: int, kind: str, transforms: int) -> Injury | None:
    """What net damage of one kind does to a part, when the armour turns so many hard points blunt."""
    size = wound_size(net, house[THRESHOLDS], house[STEP])
    if not size:
        return None
    hard = size - transforms if kind != "blunt" and size > transforms else 0
    blunt = size - hard
    return Injury(part, hard, blunt, healing_period(house, size, hard), bleedings_from(house, part, hard, blunt))


def inflict(table: Table, fighter: Fighter, injury: Injury, by: str | None, longer_out: Sequence[Term] = ()) -> None:
    """A wound, and all that follows from it."""
    part, hard, blunt = injury.part, injury.hard, injury.blunt
    was_out = part == "head" and head_is_out(fighter)
    number, clock = len(fighter.wounds) + 1, table.state.clock
    table.emit(Wounded(injury.rule, fighter.name, hard + blunt, by, number, part, hard, blunt, clock, injury.period))
    for kind, count in injury.bleedings:
        start_bleeding(table, injury.bleeding_rule, fighter, kind, count, number, by)
    if judge_part(table, fighter, part) == "ruined" and part in VITAL:
        change_status(table, DEATH, fighter, "dead", by, cause_of_death(fighter))
    elif part == "head" and not was_out and head_is_out(fighter) and fighter.status != "dead":
        knock_out(table, fighter, by, longer_out)


def healing_period(house: House, size: int, hard: int) -> int:
    bruise, light, deep = house[PERIODS]
    if not hard and size <= house[BRUISE_SIZE]:
        return bruise * DAY
    return (light if size <= house[LIGHT_SIZE] else deep) * DAY


def resize(table: Table, rule: str, fighter: Fighter, wound: Wound, size: int) -> None:
    """Give a wound a new size. It loses its blunt points first, and grows by the kind of points that it has."""
    hard = min(wound.hard, size) if size <= wound.size or not wound.hard else size - wound.blunt
    table.emit(WoundResized(rule, fighter.name, wound.number, hard, size - hard))
    judge_part(table, fighter, wound.part)


def heal_point(table: Table, rule: str, fighter: Fighter, wound: Wound) -> None:
    if wound.size:
        resize(table, rule, fighter, wound, wound.size - 1)
        if wound.part == "head" and fighter.groggy:
            table.emit(GroggyChanged(UNCONSCIOUS, fighter.name, False))
