"""Passing time. The clock jumps from one thing that falls due to the next, so an idle year costs nothing."""

from heapq import heappop, heappush

from fightlog.events.facts.jarnland import BloodRegained, TimePassed
from fightlog.projections.jarnland.bleeding import runs_out_at, taken
from fightlog.projections.jarnland.state import Fighter
from fightlog.rules.jarnland.bleeding import bleed
from fightlog.rules.jarnland.book import BOOK, DAY, HOUR, Table
from fightlog.rules.jarnland.effects import run_out
from fightlog.rules.jarnland.status import come_round
from fightlog.rules.jarnland.wounds import RATE, heal_point

RECOVER = BOOK.rule(
    "bleed.recover",
    "H",
    "Whenever the clock reaches a multiple of 24 hours, whoever lives and has no bleeding and no fever regains a point "
    "of blood, up to what his sheet began with.",
)
RECOVER_HOURS = BOOK.setting(RECOVER, "hours", 24, "Hours between regaining blood.", low=1)
RECOVER_POINTS = BOOK.setting(RECOVER, "points", 1, "Blood regained each time.", low=1)
TREAT = BOOK.rule(
    "heal.treat",
    "S, I",
    "Treating a wound is int + medicine against 5 times its size; Eliell's leaf, once a wound, first takes a point off "
    "it. Success marks it treated, and beating the difficulty by 10 heals a point a day later, once a wound. Failing "
    "does no harm and does not bar another attempt. Vangress is applied even if the roll fails.",
)


def pass_time(table: Table, rule: str, seconds: int) -> None:
    now = table.state.clock
    end = now + seconds
    table.emit(TimePassed(rule, seconds, end))
    agenda: list[tuple[int, int, int, Fighter]] = []
    for index, fighter in enumerate(table.state.fighters.values()):
        if (due := _next_due(table, fighter, now, end)) is not None:
            heappush(agenda, (due, index, now, fighter))
    while agenda:
        clock, index, last, fighter = heappop(agenda)
        _catch_up(table, fighter, last, clock)
        if (due := _next_due(table, fighter, clock, end)) is not None:
            heappush(agenda, (due, index, clock, fighter))
    run_out(table)


def _next_due(table: Table, fighter: Fighter, now: int, end: int) -> int | None:
    """The next clock, up to `end`, at which something happens to him."""
    if fighter.status == "dead":
        return None
    due = []
    if fighter.bleedings or fighter.fevers:
        lost = 0
        for drain in fighter.bleedings + fighter.fevers:
            if drain.clock + drain.period <= end:
                lost += taken(drain, now, end)
        if lost and fighter.blood:
            due.append(end if lost < fighter.blood else runs_out_at(fighter, now) or end)
    elif fighter.blood < fighter.max_blood:
        due.append(_after(now, 0, table.house[RECOVER_HOURS] * HOUR))
    if fighter.slumber:
        due.append(fighter.slumber.wakes)
    # Nothing heals within a day of the first wound, which spares a fight the walk over all of them each round.
    if fighter.wounds and fighter.wounds[0].clock + DAY <= end:
        for wound in fighter.wounds:
            if wound.size and not wound.infection:
                due.append(_after(now, wound.clock, wound.period))
            if wound.size and wound.dressing.mends:
                due.append(wound.dressing.mends)
    return _earliest(due, now, end) if due else None


def _earliest(clocks: list[int], now: int, end: int) -> int | None:
    return min([clock for clock in clocks if now < clock <= end], default=None)


def _after(now: int, since: int, period: int) -> int:
    return now + period - (now - since) % period


def _catch_up(table: Table, fighter: Fighter, last: int, clock: int) -> None:
    if fighter.bleedings or fighter.fevers:
        bleed(table, fighter, last, clock)
    elif fighter.blood < fighter.max_blood and clock % (table.house[RECOVER_HOURS] * HOUR) == 0:
        blood = min(fighter.max_blood, fighter.blood + table.house[RECOVER_POINTS])
        table.emit(BloodRegained(RECOVER, fighter.name, blood, clock))
    if fighter.status == "dead":
        return
    if fighter.wounds and fighter.wounds[0].clock + DAY <= clock:
        for wound in fighter.wounds:
            if wound.dressing.mends == clock:
                heal_point(table, TREAT, fighter, wound)
            if not wound.infection and (clock - wound.clock) % wound.period == 0:
                heal_point(table, RATE, fighter, wound)
    if fighter.slumber and fighter.slumber.wakes == clock:
        come_round(table, fighter)
