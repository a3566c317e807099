"""The tactics, which differ in whom they attack, and what they play between turns and once the fight is decided."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from functools import lru_cache, partial
from itertools import islice, takewhile
from operator import itemgetter

from msgspec.structs import replace

from fightlog.projections.fifth.state import Battle, Creature
from fightlog.rules.fifth.book import BOOK
from fightlog.rules.fifth.costs import LEGENDARY
from fightlog.rules.fifth.modifiers import is_able
from fightlog.rules.fifth.tactics.choices import CARELESS
from fightlog.rules.fifth.tactics.nearby import IN_A_CROWD, NEARBY
from fightlog.rules.fifth.tactics.plans import Plans, plans_at
from fightlog.rules.fifth.tactics.turn import AREA, Turn, has_more_to_do
from fightlog.rules.kit.initiative import TIES
from fightlog.rules.kit.rulebook import Words
from fightlog.rules.kit.table import Numbered, Table
from fightlog.rules.kit.targeting import FEW, Key, Targeting, sorted_by

RANDOM, WEAKEST, RUTHLESS = "random", "weakest", "ruthless"
_STYLES = {
    RANDOM: "Stays on a foe picked by chance until he falls, and leaves the dying alone. Each turn he takes the action "
    "and bonus action that are worth most, less a price for slots and uses, and gets dying friends up. He reacts "
    f"whenever that could change the result. {IN_A_CROWD}",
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
    targeting, everyone = table.targeting, table.enemies(fighter)
    occasion = f"{fighter.name}\n{table.state.round}" if style == CARELESS else fighter.name
    key = _points_left if style == WEAKEST else _ruthless_key(plans_at(table)) if style == RUTHLESS else None
    own = targeting.pick(fighter, everyone) if style == RANDOM else None
    if len(everyone) <= FEW:
        foes = _by_lot(targeting, occasion, everyone)
    else:
        count = max(NEARBY, table.house[AREA])
        foes = targeting.some(occasion, sorted_by(everyone, key)[:count] if key else everyone, count)
    if key:
        foes.sort(key=key)
    elif own and own is not foes[0]:
        foes = [*dict.fromkeys((own, *foes))]
    if style == RUTHLESS:
        healed = set(map(itemgetter(0), table.ranked(_healers)))
        dying = takewhile(lambda one: not one.hp, _victims(table, fighter)) if healed - {fighter.side} else ()
        foes[:0] = islice((foe for foe in dying if foe.side in healed), FEW)
    return foes


def _by_lot(targeting: Targeting, occasion: str, foes: Sequence[Creature]) -> list[Creature]:
    """The order is the same whenever the occasion and the foes are, so it is drawn once."""
    drawn = targeting.notes.get(key := (_by_lot, occasion, *foes))
    if not isinstance(drawn, list):
        drawn = targeting.notes[key] = sorted(foes, key=lambda foe: targeting.lot(occasion, foe.name))
    return drawn.copy()


def _points_left(foe: Creature) -> tuple[int]:
    return (foe.points_left,)


@lru_cache(maxsize=32)
def _ruthless_key(plans: Plans) -> Key[Creature]:
    return lambda foe: (foe.points_left / plans.of[foe.name].threat / (1 + plans.of[foe.name].heals),)


def _healers(table: Table[Battle], fighters: Numbered[Creature]) -> list[tuple[str, int]]:
    plans = plans_at(table).of
    return [(one.side, number) for number, one in fighters if plans[one.name].heals and is_able(one)]


def _victims(table: Table[Battle], fighter: Creature) -> Iterator[Creature]:
    """The living characters of other sides, the nearest to death first."""
    return (rank[-1] for rank in table.ranked(_characters) if rank[-1].side != fighter.side)


def _characters(table: Table[Battle], fighters: Numbered[Creature]) -> list[tuple[int, int, str, Creature]]:
    return [(one.hp, -one.failures, one.name, one) for _, one in fighters if one.status != "dead" and not one.kind]


def _dying(table: Table[Battle], fighters: Numbered[Creature]) -> list[tuple[str, bool, int, str]]:
    """By side, characters before monsters, and then the nearest to death first."""
    return [(one.side, bool(one.kind), -one.failures, one.name) for _, one in fighters if one.status == "down"]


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
    winners = dict.fromkeys(one for one in state.fighters.values() if one.status == "active")
    killer = next((one for one in winners if _style(table, one) == RUTHLESS), None)
    last_round = state.round + _ROUNDS_AFTER
    while state.round <= last_round:
        dying, victim = table.ranked(_dying), next(_victims(table, killer), None) if killer else None
        if not dying and not victim:
            return
        if (up := _chooser(state)) in winners and up:
            if patients := dying[bisect_left(dying, (up.side, False)) : bisect_left(dying, (up.side, True))]:
                yield from Turn(table, up, []).healing_line() or [("use", up.name, "stabilize", patients[0][-1])]
            elif victim:
                yield "multiattack", up.name, victim.name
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
    state.timers.renumber(numbers)
    state.fighters = dict(sorted(state.fighters.items(), key=lambda pair: pair[1].number))


for _name, _summary in _STYLES.items():
    BOOK.tactic(_name, _summary, effort=_EFFORT)(partial(_choose, _name))
BOOK.chooser = _chooser
BOOK.before_next = _before_next
BOOK.between_turns = _NEXT
BOOK.aftermath = _aftermath
BOOK.draw_ties = _draw_ties
