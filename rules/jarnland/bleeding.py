"""Bleeding: what starts it, what it takes, and what lost blood costs."""

import re
from collections.abc import Sequence
from functools import lru_cache

from fightlog.events.errors import BadInput
from fightlog.events.facts.jarnland import BleedingStarted, BloodLost
from fightlog.projections.jarnland.bleeding import taken
from fightlog.projections.jarnland.state import Fighter
from fightlog.rules.jarnland.book import BOOK, DAY, VITAL, Table
from fightlog.rules.jarnland.status import DEATH, change_status
from fightlog.rules.kit.settings import House


@lru_cache(maxsize=256)
def _bleedings(codes: str) -> tuple[tuple[str, int], ...]:
    found = [re.fullmatch(r"([0-9]{1,3})(lyb|lib|hyb|hib)", code) for code in codes.lower().split()]
    if not all(found):
        raise BadInput(f'"{codes}" is no bleeding; write "", "2lyb", "1lib", "1hyb", "1hib" or several of those')
    return tuple((code[2], int(code[1])) for code in found if code and int(code[1]))


def _check_table(entries: Sequence[str]) -> None:
    for codes in entries:
        _bleedings(codes)


FROM_WOUNDS = BOOK.rule(
    "damage.bleeding",
    "S, H",
    "A wound's hard points bleed outward: 2 to 6 give half as many lyb, 7 or more a hyb. Its blunt points bleed inward "
    "in head, chest or belly: 5 or 6 give a lib, 7 or more a hib.",
)
BY_HARD = BOOK.setting(
    FROM_WOUNDS,
    "hard",
    ("", "1lyb", "1lyb", "2lyb", "2lyb", "3lyb", "1hyb"),
    "The bleeding from 1, 2, 3... hard points. The last entry serves for more.",
    check=_check_table,
)
BY_BLUNT = BOOK.setting(
    FROM_WOUNDS,
    "blunt",
    ("", "", "", "", "1lib", "1lib", "1hib"),
    "The bleeding from 1, 2, 3... blunt points in head, chest or belly. The last entry serves for more.",
    check=_check_table,
)
TICK = BOOK.rule(
    "bleed.tick",
    "S, H",
    "Each bleeding runs on its own clock, and drains one point of blood per period: 10 minutes for a light one (lyb, "
    "lib), 6 seconds for a heavy one (hyb, hib). The dead lose no more, and blood stops at 0.",
)
BLOOD = BOOK.setting(TICK, "blood", 12, "Points of blood, for a sheet that does not say.", low=1)
LIGHT = BOOK.setting(TICK, "light_seconds", 600, "The period of a light bleeding.", low=1, high=DAY)
HEAVY = BOOK.setting(TICK, "heavy_seconds", 6, "The period of a heavy bleeding.", low=1, high=DAY)
FEVER = BOOK.rule("heal.fever", "S", "A fever drains one point of blood for each whole 24 hours that it has lasted.")
PENALTY = BOOK.rule(
    "bleed.penalty",
    "S",
    "Each point of blood lost, however it went, is -1 on skill rolls with phy or int, and on psy with concentration.",
)


def bleedings_from(house: House, part: str, hard: int, blunt: int) -> tuple[tuple[str, int], ...]:
    outward, inward = house[BY_HARD], house[BY_BLUNT]
    found = _bleedings(outward[hard - 1 if hard < len(outward) else -1]) if hard else ()
    return found + _bleedings(inward[blunt - 1 if blunt < len(inward) else -1]) if blunt and part in VITAL else found


def start_bleeding(
    table: Table, rule: str, fighter: Fighter, kind: str, count: int, wound: int | None, by: str | None
) -> None:
    period = table.house[HEAVY if kind in ("hyb", "hib") else LIGHT]
    table.emit(BleedingStarted(rule, fighter.name, by, kind, count, wound, table.state.clock, period))


def bleed(table: Table, fighter: Fighter, after: int, until: int) -> None:
    """Take what his bleedings and fevers are due between two clocks, in one fact for each."""
    for drain in fighter.bleedings + fighter.fevers:
        if amount := min(taken(drain, after, until), fighter.blood):
            rule = FEVER if drain.kind == "fever" else TICK
            blood = fighter.blood - amount
            table.emit(BloodLost(rule, fighter.name, amount, drain.by, blood, drain.kind, drain.wound, until))
            if not blood:
                change_status(table, DEATH, fighter, "dead", drain.by, "no blood left")
