"""The order of turns: rolling initiative, breaking ties, groups, and placing someone by hand."""

import re
from collections.abc import Callable, Container
from functools import partial
from typing import Generic, TypeVar

from fightlog.events import limits
from fightlog.events.errors import BadInput, Impossible
from fightlog.events.expression import Expression, parse
from fightlog.events.facts.common import Sheet
from fightlog.events.facts.turns import Edge, InitiativeRolled, Placed
from fightlog.events.notation import checked_name
from fightlog.events.text import DASHES, normalise
from fightlog.events.words import quote
from fightlog.projections.state import FightState
from fightlog.projections.turn_order import Order, Ordered, OrderedFight, Place
from fightlog.rules.kit.kinds import Kind
from fightlog.rules.kit.settings import House, Setting
from fightlog.rules.kit.table import Numbered, Table
from fightlog.rules.kit.targets import Targets
from fightlog.rules.kit.terms import term_if_any, terms_of

T = TypeVar("T", bound=Ordered)

ROUND, ORDER = "turn.round", "turn.order"
RULES = {
    ROUND: "A round begins with initiative, plus init_bonus, for each living fighter who has none, and then the "
    "highest takes his turn. Given early, `round` closes the current turn; the turns that it jumps over do not "
    "run any effect down. `initiative` slots in a late arrival, or rolls anew, and leaves the turn in progress "
    "alone.",
    ORDER: "An initiative may have decimals. A tie goes to the side that ties= names, then to the higher bonus (unless "
    "ties=joined), then to whoever joined first. `initiative A before=B` or `after=B` gives A the place right beside "
    "B, without a roll, until A's initiative is rolled or set again. The members of a `group` share one roll, named "
    "after the first who lives, and no tie or placing comes between them. Under reroll=round the living roll anew for "
    "each round after the first.",
}
INITIATIVE = Setting(f"{ROUND}.initiative", ROUND, "1d20", "The dice for initiative", check=parse, short="initiative")
TIES = Setting(
    f"{ORDER}.ties",
    ORDER,
    "bonus",
    "Who wins a tie in initiative: bonus, joined, or the name of a side",
    check=lambda text: checked_name(text, "side"),
    short="ties",
)
REROLL = Setting(
    f"{ORDER}.reroll", ORDER, "none", "When initiative is rolled anew", words=("none", "round"), short="reroll"
)

# What sorts a place, lowest first: whether it lacks an initiative, and then a key for each of the board's `tie_breaks`.
Rank = tuple[bool, float, bool, int, int, tuple[float, ...]]


class TurnRules(Generic[T]):
    """What a game does as turns pass. It gives a subclass, of which one is made for each line, with its options."""

    def __init__(self, table: Table[OrderedFight[T]]) -> None:
        self.table = table

    def initiative(self, group: list[T], dice: Expression | None) -> int:
        """Roll for a fighter, or once for a group. `dice` are given where they are not the usual ones."""
        table, first = self.table, group[0]
        dice = dice or parse(INITIATIVE.default)
        terms = terms_of(table.expression(first.name, first.name, dice, first.init_bonus), ROUND)
        terms += term_if_any("init_bonus", ROUND, first.init_bonus)
        return table.total(first.name, first.name, terms, (), dice.text, first.init_bonus)

    def count_down(self, edge: Edge, number: int, spared: Container[int] = ()) -> None:
        """The turn of the fighter with this number starts or ends, or the order passes his empty place.

        What was given in the `spared` turns does not count it.
        """

    def start(self, fighter: T) -> None:
        """His turn has started, and has been counted."""

    def end(self, fighter: T) -> None:
        """His turn is about to end."""


def _initiative(text: str, state: FightState) -> int | float:
    digits = text.translate(DASHES).replace(",", ".")
    if not re.fullmatch(r"[+-]?[0-9]{1,10}(?:\.[0-9]{1,6})?", digits) or abs(float(digits)) > limits.NUMBER:
        raise BadInput("it must be a number with up to 6 decimals, such as 12 or 12.5")
    return int(float(digits)) if float(digits).is_integer() else float(digits)


SCORE = Kind("N", _initiative, lambda state: ("1", "12", "12.5"))


def name_group(table: Table[Order], names: list[str], given: Sheet) -> None:
    """A group is known by its first member's name, made unique, since an older group's first may have left."""
    if given.get("group"):
        given["group"] = names[0]
        while any(fighter.group == given["group"] for fighter in table.state.fighters.values()):
            given["group"] += "+"


def ranking(table: Table[Order]) -> Callable[[Place], Rank]:
    """The key that sorts places into turn order. Those who died or left without an initiative come last."""
    look_up: Callable[..., Rank] = table.look_up
    return partial(look_up, _rank)


def _rank(house: House, place: Place) -> Rank:
    ties = normalise(house[TIES])
    unfavoured = ties not in ("bonus", "joined") and normalise(place.side) != ties
    bonus = 0 if ties == "joined" else place.bonus
    return place.init is None, -(place.init or 0), unfavoured, -bonus, place.joined, (*place.steps, 0)


def roll_or_place(game: TurnRules[T], targets: Targets, with_: Expression | None, before: str, after: str) -> None:
    """What `initiative` does: put the targets and their groups `before` or `after` someone, or else roll for them."""
    table = game.table
    if sum(map(bool, (with_, before, after))) > 1:
        raise BadInput("with=, before= and after= each decide the place; keep one")
    fighters = table.state.fighters
    named = [fighters[name] for name in targets]
    if before or after:
        _place(table, named, fighters[before or after], bool(after))
        return
    for group in _groups(table.state, named):
        _roll(game, group, with_)


def roll_for_round(game: TurnRules[T]) -> None:
    """Give an initiative to each living fighter who needs one for the round that has just begun."""
    table, state = game.table, game.table.state
    anew = table.house[REROLL] == "round" and state.round > 1
    rolling = [one for one in state.fighters.values() if (anew or one.init is None) and one.status != "dead"]
    for group in _groups(state, rolling):
        known = None if anew else next((one.init for one in group if one.init is not None), None)
        if known is None:
            _roll(game, group)
        else:
            for fighter in (one for one in group if one.init is None):
                table.emit(InitiativeRolled(ORDER, fighter.name, known))
    if rolling:
        record_order(table)


def _groups(state: OrderedFight[T], fighters: list[T]) -> list[list[T]]:
    """Each of these fighters with the living members of his group, and each group once."""
    groups: dict[str | int, list[T]] = {}
    for fighter in fighters:
        if not fighter.group:
            groups[fighter.number] = [fighter]
        elif fighter.group not in groups:
            members = (one for one in state.fighters.values() if one.group == fighter.group)
            groups[fighter.group] = [one for one in members if one.status != "dead"] or [fighter]
    return list(groups.values())


def _roll(game: TurnRules[T], group: list[T], dice: Expression | None = None) -> None:
    usual = game.table.house[INITIATIVE]
    total = game.initiative(group, dice or (None if usual == INITIATIVE.default else parse(usual)))
    for fighter in group:
        game.table.emit(InitiativeRolled(ROUND if fighter is group[0] else ORDER, fighter.name, total))


def _place(table: Table[OrderedFight[T]], named: list[T], beside: T, after: bool) -> None:
    """Put some fighters, with their groups, next to another. Where he is in a group, they go next to all of it."""
    state = table.state
    if beside in named:
        raise Impossible(ORDER, f"{beside.name} cannot be placed beside himself; name someone else")
    if beside.init is None:
        fix = f"give him one first, with `initiative {quote(beside.name)}` or `round`"
        raise Impossible(ORDER, f"{beside.name} has no place in the order yet; {fix}")
    init, moving = beside.init, [one for group in _groups(state, named) for one in group]
    if beside in moving:  # within his own group he moves alone
        moving = named
    elif beside.group:
        members = [one for one in state.fighters.values() if one.group == beside.group and one.init == init]
        beside = (max if after else min)(members, key=lambda one: ranking(table)(state.place_of(one)))
    for fighter in moving:
        table.emit(Placed(ORDER, fighter.name, init, beside.name, after))
        beside = fighter if after else beside


def record_order(table: Table[Order]) -> None:
    """Record the order if it has changed, and leave the turn where it is."""
    table.give_turn(ROUND, table.state.next, _in_order)


def _in_order(table: Table[Order], fighters: Numbered[Ordered]) -> list[tuple[object, ...]]:
    state, rank = table.state, ranking(table)
    return [(*rank(state.place_of(one))[1:], one.name, one) for _, one in fighters if one.init is not None]
