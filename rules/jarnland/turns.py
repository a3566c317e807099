"""Taking a turn: whose it is, paying INIT for it, and the end of the round."""

from fightlog.events.facts.jarnland import AwaitingEnded, BladeFreed, InitiativePaid, RoundEnded, SwingSpent
from fightlog.projections.jarnland.state import Fighter
from fightlog.rules.jarnland.book import BOOK, Table
from fightlog.rules.jarnland.clock import pass_time
from fightlog.rules.jarnland.penalties import note_penalties
from fightlog.rules.jarnland.status import ROUND_END, ROUND_SECONDS, need_active
from fightlog.rules.kit.table import Numbered
from fightlog.rules.kit.verbs import Call

ORDER = BOOK.rule(
    "init.order",
    "I",
    "The turn goes to the highest INIT among the active, who may spend more than he has. Ties are broken in this "
    "order: waiting goes last, kneeling or being just shaken goes last, a higher bonus goes first, and so does joining "
    "earlier. One is just shaken until the next attack or the end of the round.",
)
COST = BOOK.rule(
    "init.cost",
    "I, H",
    "The attacker always pays his weapon's INIT. The defender pays 1 if he succeeds, and 2 in all if he is hit. Extras "
    "come on top. Picking up, staunching, diagnosing, treating and waking cost 3 within a round and nothing outside "
    "one.",
)
HOLD_COST = BOOK.setting(
    COST, "defence", 1, "INIT for a defence that holds, and for being the other side of a contest."
)
SHAKEN_COST = BOOK.setting(COST, "shaken", 2, "INIT for being hit.")
CHORE_COST = BOOK.setting(COST, "chore", 3, "INIT for pick_up, staunch, diagnose, treat and wake within a round.")
PASS = BOOK.rule(
    "init.pass",
    "H",
    "Whoever passes keeps his INIT but sits out the rest of the round, which is over once every active fighter has "
    "done so.",
)
AWAIT = BOOK.rule(
    "init.await",
    "S, I",
    "Awaiting someone drops one's INIT to his, and banks what was dropped. Against his next attack the defence has "
    "+1d6 and the bank. It ends with that attack, with doing anything else on one's turn, or with the round.",
)
DRIVE = BOOK.rule(
    "attack.drive",
    "S",
    "Whoever's last action wounded with a thrust or a knife, and who has more INIT than his victim, may drive the "
    "blade into the same part. The victim must dodge, at +5 against a knife, +15 against a two-handed weapon, else "
    "+10. The armour absorbs half, and half of that again for each drive in a row.",
)

_Rank = tuple[bool, int, bool, bool, int, int, Fighter]


def need_turn(table: Table, fighter: Fighter) -> None:
    if fighter.status != "active":
        need_active(fighter)
    if not table.state.open:
        table.refuse(ORDER, "no round is open; begin one with `round`")
    elif table.state.next != fighter.name:
        table.need_turn(ORDER, fighter)


def need_turn_in_round(table: Table, fighter: Fighter) -> None:
    """Check a deed that needs his turn while a round is open, and is free outside one."""
    need_active(fighter)
    if table.state.open:
        need_turn(table, fighter)


def act(table: Table, fighter: Fighter) -> None:
    """Record what any deed on his turn ends: his awaiting, and his chance to drive a blade."""
    if fighter.awaiting:
        table.emit(AwaitingEnded(AWAIT, fighter.name))
    if fighter.lodged:
        table.emit(BladeFreed(DRIVE, fighter.name))


def pay(table: Table, rule: str, fighter: Fighter, cost: int, shaken: bool = False, was_active: bool = True) -> None:
    if cost or shaken:
        init = fighter.init - cost
        spent = init <= 0 and cost > 0 and was_active and table.state.open
        table.emit(InitiativePaid(rule, fighter.name, init, cost, shaken, spent))


def do_chore(table: Table, fighter: Fighter) -> None:
    act(table, fighter)
    if table.state.open:
        pay(table, COST, fighter, table.house[CHORE_COST])


def end_round(table: Table, rule: str) -> None:
    if table.state.open or table.state.mid_round:
        table.emit(RoundEnded(rule))
        pass_time(table, ROUND_END, table.house[ROUND_SECONDS])


def settle(table: Table, call: Call) -> None:
    state = table.state
    if state.swing and call.verb.name not in ("attack", "drive") and not call.verb.aside:
        table.emit(SwingSpent("attack.follow_through"))
    if state.spent:
        end_round(table, ROUND_END)
    ranking = table.ranked(_ranks, state.shaken) if state.open else ()
    if ranking and not (up := ranking[0][-1]).passed:
        table.give_turn(ORDER, up.name, _ranks)
    else:
        if state.open:
            end_round(table, PASS)
        table.give_turn(ORDER, None, None)


def _ranks(table: Table, fighters: Numbered[Fighter]) -> list[_Rank]:
    ranks, shaken = [], table.state.shaken
    for number, one in fighters:
        if one.status == "active":
            slowed = one.name in shaken or one.posture == "kneeling"
            ranks.append((one.passed, -one.init, one.awaiting is not None, slowed, -one.init_bonus, number, one))
    return ranks


BOOK.settle = settle
BOOK.annotate = note_penalties
