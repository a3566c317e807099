"""The tactics, which differ in whom they attack, and what they play between turns and once the fight is decided."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from fightlog.projections.fifth.state import Battle, Creature
from fightlog.rules.fifth.book import BOOK
from fightlog.rules.fifth.costs import LEGENDARY
from fightlog.rules.fifth.modifiers import is_able
from fightlog.rules.fifth.tactics.choices import CARELESS
from fightlog.rules.fifth.tactics.plans import plans_at
from fightlog.rules.fifth.tactics.turn import Turn, has_more_to_do
from fightlog.rules.kit.initiative import TIES
from fightlog.rules.kit.rulebook import Words
from fightlog.rules.kit.table import Table

RANDOM, WEAKEST, RUTHLESS = "random", "weakest", "ruthless"
_STYLES = {
    RANDOM: "Stays on a foe picked by chance until he falls, and leaves the dying alone. Each turn he takes the action "
    "and bonus action that are worth most, less a price for slots and uses, and gets dying friends up. He reacts "
    "whenever that could change the result.",
    CARELESS: "Picks a new foe by chance in each turn, heals nobody, and forgets reactions, smites, Legendary "
    "Resistance and legendary actions. Otherwise as `random`.",
    WEAKEST: "Attacks the foe with the fewest hit points. Otherwise as `random`.",
    RUTHLESS: "Attacks the foe who deals most damage for the hit points that he has left, counting a healer double. "
    "Kills the dying while a healer stands who could get them up, and all of them once he has won. Otherwise as "
    "`random`.",
}
_NEXT = ("next",)
_EFFORT = 10  # how many times as long an action takes to simulate as a plain tactic's
_ROUNDS_AFTER = 10  # death saves are over in five, but one who cannot be hurt cannot be killed


def _foes(table: Table[Battle], fighter: Creature, style: str) -> list[Creature]:
    """Those who stand: his own foe, and then the others in the order in which he would turn to them."""
    targeting, state = table.targeting, table.state
    occasion = f"{fighter.name}\n{state.round}" if style == CARELESS else fighter.name
    foes = sorted(table.enemies(fighter), key=lambda foe: targeting.lot(occasion, foe.name))
    if style == WEAKEST:
        foes.sort(key=lambda foe: foe.points_left)
    elif style == RUTHLESS:
        plans = plans_at(table).of
        foes.sort(key=lambda foe: foe.points_left / plans[foe.name].threat / (1 + plans[foe.name].heals))
        healed = {foe.side for foe in foes if plans[foe.name].heals and is_able(foe)}
        foes[:0] = [foe for foe in _victims(state, fighter) if foe.side in healed and not foe.hp]
    elif style == RANDOM and (own := targeting.pick(fighter, foes)):
        foes.sort(key=lambda foe: foe is not own)
    return foes


def _victims(state: Battle, fighter: Creature) -> list[Creature]:
    """The living characters of other sides, the nearest to death first."""
    living = (one for one in state.fighters.values() if one.status != "dead" and not one.kind)
    return sorted(
        (one for one in living if one.side != fighter.side), key=lambda one: (one.hp, -one.failures, one.name)
    )


def _turn(table: Table[Battle], fighter: Creature, style: str) -> Turn:
    return Turn(table, fighter, _foes(table, fighter, style), heals=style != CARELESS)


def _style(table: Table[Battle], fighter: Creature) -> str:
    return (table.played_by or {}).get(fighter.side, RANDOM)


def _up(state: Battle) -> Creature | None:
    """The fighter whose turn it is, if he can act."""
    up = state.fighters.get(state.next or "")
    return up if up and is_able(up) else None


def _chooser(state: Battle) -> Creature | None:
    """The fighter whose turn it is, if he still has his action."""
    up = _up(state)
    return up if up and state.done(up, "action") <= 0 else None


def _choose(style: str, table: Table[Battle], fighter: Creature) -> Iterator[Words]:
    yield from _turn(table, fighter, style).lines()
    yield from _legendary_actions(table)
    yield _NEXT


def _before_next(table: Table[Battle]) -> Iterator[Words]:
    """The rest of a turn whose action is spent, and the legendary actions that follow it."""
    state, plans = table.state, plans_at(table)
    if (up := _up(state)) and has_more_to_do(state, plans, up):
        yield from _turn(table, up, _style(table, up)).lines()
    if plans.legendary:
        yield from _legendary_actions(table)


def _legendary_actions(table: Table[Battle]) -> Iterator[Words]:
    state = table.state
    for fighter in (state.fighters[name] for name in plans_at(table).legendary if state.next not in (None, name)):
        if fighter.left.get(LEGENDARY) and is_able(fighter) and (style := _style(table, fighter)) != CARELESS:
            yield from _turn(table, fighter, style).legendary_lines()


def _aftermath(table: Table[Battle]) -> Iterator[Words]:
    """Turns go on while anyone is dying. The winners tend their own, and if ruthless they kill the others."""
    state = table.state
    winners = [one for one in state.fighters.values() if one.status == "active"]
    killer = next((one for one in winners if _style(table, one) == RUTHLESS), None)
    last_round = state.round + _ROUNDS_AFTER
    while state.round <= last_round:
        dying = [one for one in state.fighters.values() if one.status == "down"]
        victims = _victims(state, killer) if killer else []
        if not dying and not victims:
            return
        if (up := _chooser(state)) in winners and up:
            if patients := sorted((-one.failures, one.name) for one in dying if one.side == up.side and not one.kind):
                yield from Turn(table, up, []).healing_line() or [("use", up.name, "stabilize", patients[0][1])]
            elif victims:
                yield "multiattack", up.name, victims[0].name
        yield _NEXT


def _draw_ties(table: Table[Battle]) -> None:
    """Those who have yet to roll initiative are put in an order by lot, as if they had joined in it."""
    state, lot = table.state, table.targeting.lot
    waiting = [one for one in state.fighters.values() if one.init is None and one.status != "dead"]
    if not waiting[1:] or table.house[TIES] == "joined":
        return
    drawn = sorted(waiting, key=lambda one: (lot("tie", one.group or one.name), one.number))
    numbers = dict(zip([one.number for one in drawn], sorted(one.number for one in waiting), strict=True))
    for fighter in state.fighters.values():
        fighter.number = numbers.get(fighter.number, fighter.number)
        fighter.effects = tuple(
            replace(effect, timer_number=numbers.get(effect.timer_number, effect.timer_number))
            for effect in fighter.effects
        )
    state.fighters = dict(sorted(state.fighters.items(), key=lambda pair: pair[1].number))


for _name, _summary in _STYLES.items():
    BOOK.tactic(_name, _summary, effort=_EFFORT)(partial(_choose, _name))
BOOK.chooser = _chooser
BOOK.before_next = _before_next
BOOK.between_turns = _NEXT
BOOK.aftermath = _aftermath
BOOK.draw_ties = _draw_ties
