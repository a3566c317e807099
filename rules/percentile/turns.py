"""Rounds, and the attacks that each has in them."""

from fightlog.events.facts.percentile import AttacksGranted, InitiativeSet, Steadied
from fightlog.projections.percentile.state import Fighter
from fightlog.rules.kit.kinds import FIGHTER
from fightlog.rules.kit.rounds import begin_round, need_active, need_turn, pass_turn, turn_settler
from fightlog.rules.percentile.book import BOOK, Table
from fightlog.rules.percentile.rolls import CRITICAL

ORDER = BOOK.rule(
    "turn.order",
    "S, H",
    "Nothing is rolled for the order: the highest dex goes first, and of equals whoever joined first. A turn lasts "
    "until the fighter passes or has used all his attacks, of which last round's parry has cost him one. A new round "
    "may cut the last one short. A late arrival can defend at once and attacks from the next round.",
)


@BOOK.verb(ORDER, "round")
def round_(table: Table) -> None:
    """Begin a round, in order of dex."""
    parried = {name for name, fighter in table.state.fighters.items() if fighter.parried}
    for fighter in begin_round(table, ORDER):
        forfeited = min(int(fighter.name in parried), fighter.attacks)
        table.emit(InitiativeSet(ORDER, fighter.name, fighter.dex))
        table.emit(AttacksGranted(ORDER, fighter.name, fighter.attacks - forfeited, forfeited))
    for fighter in table.state.fighters.values():
        if fighter.reeling and fighter.reeling_until < table.state.round:
            table.emit(Steadied(CRITICAL, fighter.name))


@BOOK.verb(ORDER, "pass Aude", {"name": FIGHTER}, acts=True)
def pass_(table: Table, fighter: Fighter) -> None:
    """End the turn without using the attacks that are left."""
    pass_turn(table, ORDER, fighter)


def need_attack(table: Table, fighter: Fighter) -> int:
    """Check that he may attack now, and give how many attacks he has left after this one."""
    need_active(ORDER, fighter)
    if not fighter.attacks_left:
        when = "left in this round" if table.state.round else "before the first round"
        table.refuse(ORDER, f"{fighter.name} has no attack {when}; the next `round` gives him his attacks")
    need_turn(table, ORDER, fighter)
    return max(fighter.attacks_left - 1, 0)


BOOK.settle = turn_settler(ORDER, lambda fighter: fighter.attacks_left > 0)
