"""The simple pool tactics: whom a fighter attacks, and how he shares his pool out among the attacks on him."""

from collections.abc import Iterator
from math import ceil

from fightlog.projections.pool.state import Fighter, State
from fightlog.rules.kit.rulebook import NO_ATTACK, Words
from fightlog.rules.kit.table import Numbered
from fightlog.rules.kit.targeting import reverse_fighters
from fightlog.rules.pool.attacks import price_of_a_die
from fightlog.rules.pool.book import BOOK, Table
from fightlog.rules.pool.rolls import can_use_weapon

BOOK.variations["attack"] = ("overpower",)
BOOK.variations["parry"] = tuple(f"dice={dice}" for dice in (0, 1, 2, 3, 4, 6, 8, 12))
BOOK.referees_keys += ("target_mod",)
BOOK.reverse_joining = reverse_fighters


@BOOK.tactic(
    "random",
    "Parry the open attacks, sharing out the pool by their successes and keeping some back for enemies yet to act. "
    "Struggle if held; else attack or brawl. Pick an enemy by chance, and stay on him while he stands.",
)
def random(table: Table, fighter: Fighter) -> Iterator[Words]:
    return _lines(table, fighter, table.targeting.pick(fighter, table.enemies(fighter)))


@BOOK.tactic("first", "As `random`, but against the enemy who joined first.")
def first(table: Table, fighter: Fighter) -> Iterator[Words]:
    foes = table.enemies(fighter)
    return _lines(table, fighter, foes[0] if foes else None)


@BOOK.tactic("weakest", "As `random`, but against the enemy with the most boxes filled.")
def weakest(table: Table, fighter: Fighter) -> Iterator[Words]:
    return _lines(table, fighter, table.targeting.pick_lowest(fighter, table.enemies(fighter), most_hurt))


def most_hurt(fighter: Fighter) -> tuple[int]:
    """A key to sort by."""
    return (-fighter.boxes,)


@BOOK.tactic("cautious", "Fight defensively, and else do as `weakest`.")
def cautious(table: Table, fighter: Fighter) -> Iterator[Words]:
    if fighter.stance != "defensive" and not fighter.acted and not fighter.parried:
        yield "stance", fighter.name, "defensive"
    yield from weakest(table, fighter)


def _lines(table: Table, fighter: Fighter, foe: Fighter | None) -> Iterator[Words]:
    """Half of the dice of the enemies yet to act are taken to succeed, and to be shared among his side."""
    if not table.state.attacks_on(fighter.name):
        return action_lines(fighter, foe)
    dice_to_come = sum([one.skill for one in table.enemies(fighter, will_attack)])
    return iter([parry_line(table.state, fighter, dice_to_come / 2 / active_on_side(table, fighter))])


def active_on_side(table: Table, fighter: Fighter) -> int:
    """How many on his side are active."""
    return len(table.ranked(_active)) - len(table.enemies(fighter))


def _active(table: Table, fighters: Numbered[Fighter]) -> list[tuple[int, Fighter]]:
    return [(number, one) for number, one in fighters if one.status == "active"]


def action_lines(fighter: Fighter, foe: Fighter | None) -> Iterator[Words]:
    """Struggle if held, else attack this foe, else pass."""
    if fighter.held_by:
        yield "struggle", fighter.name
    elif foe:
        yield "attack" if can_use_weapon(fighter) else "brawl", fighter.name, foe.name
    yield "pass", fighter.name


def parry_line(state: State, fighter: Fighter, successes_to_come: float) -> Words:
    """Parry the oldest open attack on him, with its share of the pool by the successes that he must meet."""
    incoming = state.attacks_on(fighter.name)
    threat = sum([attack.successes for attack in incoming]) + successes_to_come
    dice = ceil(fighter.pool_left // price_of_a_die(fighter) * incoming[0].successes / threat)
    return "parry", fighter.name, incoming[0].by, f"dice={dice}"


def will_attack(foe: Fighter) -> bool:
    """Whether he has an armed attack still to make in this round."""
    return foe.initiative is not None and not foe.turn_over and not foe.held_by and can_use_weapon(foe)


def _chooser(state: State) -> Fighter | None:
    """A defender waits until the turn passes to his own side, so that he has seen the attacks he must share among."""
    up = state.fighters.get(state.next or "")
    for attack in state.attacks:
        defender = state.fighters[attack.target]
        if up is None or up.side == defender.side:
            return defender
    return up


def _ignored(table: Table, name: str, tactic: str) -> Iterator[str]:
    fighter = table.state.fighters[name]
    if not tactic or fighter.status != "active":
        return
    if not (fighter.skill if can_use_weapon(fighter) else fighter.unarmed):
        yield f"{NO_ATTACK}, for want of dice"
    if fighter.engaged and fighter.weapon:
        yield f"the {fighter.weapon}, since only the referee ends being engaged"
    if fighter.posture != "standing":
        yield f"the chance to stop being {fighter.posture}, which only the referee gives"


BOOK.chooser = _chooser
BOOK.ignored = _ignored
BOOK.reserves = lambda fighter: {"boxes": fighter.points_left or 0}
