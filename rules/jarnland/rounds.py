"""Beginning a round, by rolling or by circling; waiting within one; and letting time pass."""

from functools import lru_cache
from itertools import groupby

from fightlog.events.core import Term
from fightlog.events.errors import Impossible
from fightlog.events.facts.common import RoundBegan
from fightlog.events.facts.jarnland import Acted, Awaited, BladeFreed, Circled, InitiativeGained, Passed
from fightlog.projections.jarnland.state import Fighter
from fightlog.projections.state import FightState
from fightlog.rules.jarnland.book import BOOK, OVERWHELMING, SUPERIOR, Table
from fightlog.rules.jarnland.clock import pass_time
from fightlog.rules.jarnland.skills import BONUS, Bonus, referees, test
from fightlog.rules.jarnland.status import need_active, need_alive
from fightlog.rules.jarnland.turns import AWAIT, DRIVE, PASS, act, end_round, need_turn, pay
from fightlog.rules.kit.kinds import COUNT, DURATION, FIGHTER, TEXT, Kind, choice

ROLL = BOOK.rule(
    "init.roll",
    "I, H",
    "A round adds 1d6 and his bonus to each active fighter's INIT. What was left carries over, debts too. Whoever "
    "joins an open round has 0 until he is given his roll.",
)
RUSH = BOOK.rule("init.rush", "S", "Someone with the orientation skill may cut circling short, at -2 on his roll.")
CIRCLE = BOOK.rule(
    "init.circle",
    "S, I",
    "When all wait, they circle. Each rolls int + experience and alert + orientation, and the lower total counts. The "
    "lowest roll initiative as usual. Each higher total gets the best INIT of the group below it +1, or +2 if it is 5 "
    "better, or +3 if 10.",
)
ACT = BOOK.rule(
    "init.act",
    "S, H",
    "Anything else that one does on one's turn, such as running, drawing a weapon or kicking a door, costs the INIT "
    "that the referee says: 2 for a minor manoeuvre and 3 for a moderate one. Paying it can end the round.",
)
_MANOEUVRES = {
    size: BOOK.setting(ACT, size, cost, f"INIT for a {size} manoeuvre.")
    for size, cost in (("minor", 2), ("moderate", 3))
}
TIME = BOOK.rule("bleed.time", "H", "Passing time ends any open round first. Whatever falls due happens in order.")


@BOOK.verb(ROLL, "round rolled Gunnar=1 Pit=2 Orc=3", options={"rush": FIGHTER, "bonus": BONUS}, rolls=("NAME",))
def round_(table: Table, rush: str = "", bonus: Bonus | None = None) -> None:
    """Begin a round, ending any that is open. Each active fighter rolls initiative."""
    if rush:
        need_active(table.state.fighters[rush])
        if "orientation" not in table.state.fighters[rush].skills:
            table.refuse(RUSH, f"{rush} has no orientation skill; only someone with it can rush")
    _begin(table, ROLL)
    for name, fighter in table.state.fighters.items():
        if fighter.status == "active":
            _roll_initiative(table, fighter, bonus, name == rush)


@BOOK.verb(ROLL, "initiative Ulf rolled Ulf=4", {"name": FIGHTER}, {"bonus": BONUS}, rolls=("NAME",))
def initiative(table: Table, fighter: Fighter, bonus: Bonus | None = None) -> None:
    """Give a late arrival his roll in the open round."""
    need_active(fighter)
    if not table.state.open:
        table.refuse(ROLL, "no round is open; `round` rolls for everyone")
    elif fighter.rolled_in == table.state.round:
        table.refuse(ROLL, f"{fighter.name} has had this round's roll; the next comes with `round`")
    _roll_initiative(table, fighter, bonus)


@BOOK.verb(CIRCLE, "circle", options={"bonus": BONUS}, rolls=("NAME.experience", "NAME.orientation", "NAME"))
def circle(table: Table, bonus: Bonus | None = None) -> None:
    """Begin a round by circling, when nobody wants to strike first."""
    _begin(table, CIRCLE)
    active = (fighter for fighter in table.state.fighters.values() if fighter.status == "active")
    totals = [(_circling_total(table, fighter, bonus), fighter) for fighter in active]
    below: tuple[int, int] | None = None
    for total, pairs in groupby(sorted(totals, key=lambda pair: pair[0]), key=lambda pair: pair[0]):
        group = [fighter for _, fighter in pairs]
        for fighter in group:
            if below is None:
                _roll_initiative(table, fighter)
            else:
                lead = total - below[0]
                init = below[1] + 1 + (lead >= SUPERIOR) + (lead >= OVERWHELMING)
                table.emit(InitiativeGained(CIRCLE, fighter.name, init))
        below = total, max(fighter.init for fighter in group)


@BOOK.verb(PASS, "pass Pit", {"name": FIGHTER}, acts=True)
def pass_(table: Table, fighter: Fighter) -> None:
    """Take no more turns this round."""
    need_turn(table, fighter)
    table.emit(Passed(PASS, fighter.name))
    act(table, fighter)


def _cost(text: str, state: FightState) -> object:
    return (choice(*_MANOEUVRES) if text[:1].isalpha() else COUNT).read(text, state)


@BOOK.verb(
    ACT,
    'act Pit "kicks the door open" cost=moderate',
    {"name": FIGHTER, "text": TEXT},
    {"cost": Kind("N|minor|moderate", _cost, lambda state: (*_MANOEUVRES, "1", "4"))},
    required=("cost",),
    acts=True,
)
def act_(table: Table, fighter: Fighter, text: str, cost: int | str) -> None:
    """Pay INIT for something that the rules do not name."""
    need_turn(table, fighter)
    table.emit(Acted(ACT, fighter.name, text))
    act(table, fighter)
    pay(table, ACT, fighter, table.house[_MANOEUVRES[cost]] if isinstance(cost, str) else cost)


@BOOK.verb(AWAIT, "await Pit Orc", {"name": FIGHTER, "opponent": FIGHTER}, acts=True)
def await_(table: Table, fighter: Fighter, opponent: Fighter) -> None:
    """Wait for one opponent's attack, to meet it better."""
    need_active(fighter)
    need_alive(opponent)
    if opponent is fighter:
        raise Impossible(AWAIT, f"{fighter.name} needs someone else to await")
    need_turn(table, fighter)
    init = min(fighter.init, opponent.init)
    bank = fighter.init - init + (fighter.bank if fighter.awaiting == opponent.name else 0)
    table.emit(Awaited(AWAIT, fighter.name, opponent.name, init, bank))
    if fighter.lodged:
        table.emit(BladeFreed(DRIVE, fighter.name))


@BOOK.verb(TIME, "time 30m", {"span": DURATION}, last="rest")
def time(table: Table, seconds: int) -> None:
    """End any open round, then let time pass: s, m, h, d or w."""
    end_round(table, TIME)
    pass_time(table, TIME, seconds)


def _begin(table: Table, rule: str) -> None:
    end_round(table, rule)
    table.emit(RoundBegan(rule, table.state.round + 1))


@lru_cache(maxsize=256)
def _initiative_terms(own_bonus: int, bonus: Bonus | None, rushing: bool) -> tuple[Term, ...]:
    hurry = [Term("rushing", RUSH, -2)] if rushing else []
    return Term("initiative", ROLL, 0, 1), Term("initiative bonus", ROLL, own_bonus), *hurry, *referees(bonus)


def _roll_initiative(table: Table, fighter: Fighter, bonus: Bonus | None = None, rushing: bool = False) -> None:
    terms = _initiative_terms(fighter.init_bonus, bonus, rushing)
    table.emit(InitiativeGained(ROLL, fighter.name, fighter.init + table.roll(fighter.name, fighter.name, ROLL, terms)))


def _circling_total(table: Table, fighter: Fighter, bonus: Bonus | None) -> int:
    total = min(
        test(table, f"{fighter.name}.{skill}", fighter, attribute, skill, referees(bonus), [])
        for attribute, skill in (("int", "experience"), ("alert", "orientation"))
    )
    table.emit(Circled(CIRCLE, fighter.name, total))
    return total
