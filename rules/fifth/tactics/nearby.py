"""In a crowd a fighter weighs his moves against a few of his foes and friends, and not against all."""

from bisect import bisect_left
from operator import attrgetter

from fightlog.projections.fifth.state import Battle, Creature
from fightlog.rules.kit.table import Numbered, Table
from fightlog.rules.kit.targeting import FEW

NEARBY = 12
IN_A_CROWD = f"Of more than {FEW} foes or friends he weighs {NEARBY}: those whom he would turn to first, or by chance."


def some_friends(table: Table[Battle], fighter: Creature) -> list[Creature]:
    """Himself, the most hurt of his side, and others by chance, in order of name."""
    living = table.ranked(_by_side_and_health)
    start, end = bisect_left(living, (fighter.side,)), bisect_left(living, (fighter.side, 2))
    places = range(start, end)
    chosen = *places[: NEARBY // 2], *table.targeting.some(f"{fighter.name}\nfriends", places, NEARBY // 2 - 1)
    return sorted({fighter, *(living[place][-1] for place in chosen)}, key=attrgetter("name"))


def _by_side_and_health(table: Table[Battle], fighters: Numbered[Creature]) -> list[tuple[str, float, int, Creature]]:
    return [
        (one.side, min(one.hp / max(one.max_hp, 1), 1), number, one) for number, one in fighters if one.status != "dead"
    ]
