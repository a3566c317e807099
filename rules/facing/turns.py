"""Rounds, and the points that pay for everything in them."""

from fightlog.events.core import Term
from fightlog.events.facts.facing import CaughtUnready, InitiativeSet, PointsGranted, PointsPaid, Readied
from fightlog.projections.facing.state import Fighter
from fightlog.projections.fields import spelled
from fightlog.rules.facing.book import BOOK, Table
from fightlog.rules.facing.modifiers import speed_terms
from fightlog.rules.kit.kinds import FIGHTER
from fightlog.rules.kit.rounds import begin_round, pass_turn, turn_settler

ORDER = BOOK.rule(
    "turn.order",
    "H",
    "Each round, everyone active rolls 1d10 + speed and gets 6 points. The highest goes first, and of equals whoever "
    "joined first. A turn lasts until he passes or has no points, and what he keeps pays for reactions. Points are "
    "exact, down to quarters, and nobody may spend more than he has. A new round may cut the last one short. A late "
    "arrival has no points until the next round.",
)
SIDES = BOOK.setting(ORDER, "die", 10, "The sides of the die, in this and every other roll.", low=2)
POINTS = BOOK.setting(ORDER, "points", 6, "Points that everyone gets each round.", low=1)
UNREADY = BOOK.rule(
    "turn.unready",
    "S",
    "Someone `unready` expected no fight. In his first round he rolls no die for the order: his speed is his total.",
)


@BOOK.verb(ORDER, "round", rolls=("NAME",))
def round_(table: Table) -> None:
    """Begin a round: roll for the order, and give everyone his points."""
    for fighter in begin_round(table, ORDER):
        if fighter.caught:
            table.emit(Readied(UNREADY, fighter.name))
        table.emit(InitiativeSet(ORDER, fighter.name, _initiative(table, fighter)))
        table.emit(PointsGranted(ORDER, fighter.name, float(table.house[POINTS])))


def _initiative(table: Table, fighter: Fighter) -> int:
    terms = speed_terms(fighter, ORDER)
    if not fighter.unready:
        return roll(table, fighter.name, fighter, ORDER, terms)
    table.emit(CaughtUnready(UNREADY, fighter.name))
    return table.total(fighter.name, fighter.name, [*terms, Term("unready: no die", UNREADY)])


@BOOK.verb(ORDER, "pass Guard", {"name": FIGHTER}, acts=True)
def pass_(table: Table, fighter: Fighter) -> None:
    """End the turn. The points that are left can pay for reactions."""
    pass_turn(table, ORDER, fighter)


def roll(table: Table, name: str, fighter: Fighter, rule: str, terms: list[Term], needs: Term | None = None) -> int:
    """Roll the die plus the terms. It is recorded with the first term, which is the score that is rolled on."""
    dice = [Term(terms[0].name, rule, terms[0].value, 1), *terms[1:]]
    return table.roll(name, fighter.name, rule, dice, table.house[SIDES], (needs,) if needs else ())


def need_points(table: Table, fighter: Fighter, cost: float, what: str) -> None:
    if cost > fighter.points:
        has = f"{fighter.name} has {spelled(fighter.points)}"
        table.refuse(ORDER, f"{what} costs {spelled(cost)} in points, and {has}; the next `round` brings more")


def pay(table: Table, rule: str, fighter: Fighter, cost: float) -> None:
    if cost:
        table.emit(PointsPaid(rule, fighter.name, float(cost), max(float(fighter.points - cost), 0.0)))


BOOK.settle = turn_settler(ORDER, lambda fighter: fighter.points > 0)
