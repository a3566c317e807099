"""Rounds, the one action that each has in them, and stances."""

from fightlog.events.core import Term
from fightlog.events.facts.pool import AttackLapsed, Freed, InitiativeSet, PoolRefilled, StanceTaken, TurnEnded
from fightlog.projections.pool.state import Fighter
from fightlog.rules.kit.kinds import FIGHTER
from fightlog.rules.kit.rounds import begin_round, need_active, need_turn, turn_settler
from fightlog.rules.pool.book import BOOK, Table
from fightlog.rules.pool.rolls import DIE, SIDES, STANCE

ORDER = BOOK.rule(
    "turn.order",
    "H",
    "Each round, everyone active rolls one die and adds his reaction. The highest acts first, and of equals whoever "
    "joined first. Pools refill, and each has one action: to attack, brawl, struggle or pass. A new round may cut the "
    "last one short, but not while an attack is open. A late arrival can parry at once and acts from the next round. "
    "When someone goes out, open attacks on him are dropped and his holds are released, but the attacks that he made "
    "still have to be met.",
)
STANCES = BOOK.rule(
    "turn.stance", "H", "Changing stance is free at any time, until one has acted or parried in the round."
)
STRUGGLE = BOOK.rule(
    "hold.struggle",
    "S, H",
    "Someone held cannot attack or brawl, only struggle. Both roll strength again, the holder against 7 less his "
    "hold. If the one held has more successes he is free, though still prone. Otherwise the difference is the new "
    "hold, 0 on a tie.",
)


@BOOK.verb(ORDER, "round", rolls=("NAME",))
def round_(table: Table) -> None:
    """Begin a round: roll for the order, and refill the pools."""
    if attacks := table.state.attacks:
        by, target = attacks[0].by, attacks[0].target
        table.refuse(ORDER, f"{by}'s attack on {target} is still open; `parry` it first, with dice=0 to take the blow")
    for fighter in begin_round(table, ORDER):
        die = table.open_die(fighter.name, fighter.name, table.house[SIDES], fighter.reaction)
        terms = [Term("reaction", ORDER, fighter.reaction), Term("dice", DIE, die)]
        table.emit(InitiativeSet(ORDER, fighter.name, table.total(fighter.name, fighter.name, terms)))
    for fighter in table.state.fighters.values():
        if fighter.pool != fighter.full_pool:
            table.emit(PoolRefilled(ORDER, fighter.name, fighter.full_pool))


@BOOK.verb(ORDER, "pass Gordok", {"name": FIGHTER}, acts=True)
def pass_(table: Table, fighter: Fighter) -> None:
    """Do nothing with this round's action."""
    need_action(table, fighter)
    table.emit(TurnEnded(ORDER, fighter.name, True))


@BOOK.verb(STANCES, "stance Gordok offensive", {"name": FIGHTER, "stance": STANCE})
def stance(table: Table, fighter: Fighter, new: str) -> None:
    """Fight offensively, normally or defensively."""
    need_active(STANCES, fighter)
    if fighter.acted or fighter.parried:
        done = "acted" if fighter.acted else "parried"
        table.refuse(STANCES, f"{fighter.name} has {done} in this round; change stance after the next `round`")
    table.emit(StanceTaken(STANCES, fighter.name, new))


def need_action(table: Table, fighter: Fighter) -> None:
    need_active(ORDER, fighter)
    if fighter.immobile:
        table.refuse(STRUGGLE, f"{fighter.name} is immobile; he has no action until his holder's `release`")
    if fighter.acted:
        table.refuse(ORDER, f"{fighter.name} has had this round's action; he gets another with the next `round`")
    need_turn(table, ORDER, fighter)


def need_action_and_no_hold(table: Table, fighter: Fighter) -> None:
    need_action(table, fighter)
    if fighter.held_by:
        table.refuse(STRUGGLE, f"{fighter.name} is held by {fighter.held_by}; he can only `struggle`")


def drop_out(table: Table, fighter: Fighter, leaving: bool = False) -> None:
    """What ends when he goes out or leaves. No parry could name someone who has left, so his attacks go too."""
    for attack in list(table.state.attacks):
        if attack.target == fighter.name or (leaving and attack.by == fighter.name):
            table.emit(AttackLapsed(ORDER, attack.by, attack.target))
    for other in table.state.fighters.values():
        if other.held_by and (other is fighter or other.held_by == fighter.name):
            table.emit(Freed(ORDER, other.name, other.held_by, "lapsed"))


def _can_act(fighter: Fighter) -> bool:
    return fighter.initiative is not None and not fighter.immobile


BOOK.settle = turn_settler(ORDER, _can_act)
