"""In which order to weigh moves: by the most that each could gain, so that the hopeless need not be weighed at all."""

from functools import lru_cache
from math import inf
from operator import itemgetter

from msgspec import Struct

from fightlog.rules.fifth.tactics.moves import Move


class Needs(Struct, frozen=True):
    """Whether anyone on a side is worth `healing`, and the `conditions` that its fighters have."""

    healing: bool = False
    conditions: frozenset[str] = frozenset()


class Menu:
    """Moves of which he makes one. It has `aid` if any heals or cures, and is `priced` if any uses something up."""

    def __init__(self, moves: tuple[Move, ...]) -> None:
        self.moves = moves
        self.aid = any(not move.hostile and (move.heals or move.cures) for move in moves)
        self.priced = any(move.price for move in moves)


menu_of = lru_cache(maxsize=1024)(Menu)


@lru_cache(maxsize=4096)
def by_promise(menu: Menu, area: int, foes: int, thrift: float, needs: Needs) -> list[tuple[float, Move]]:
    """The moves that could gain anything, each after the most that it could, highest first.

    An area catches `area` of the `foes`, and prices count at least `thrift` times.
    """
    bounds = ((_most_gained(move, area, foes, needs) - move.price * thrift, move) for move in menu.moves)
    return sorted((pair for pair in bounds if pair[0] > 0), key=itemgetter(0), reverse=True)


def _most_gained(move: Move, area: int, foes: int, needs: Needs) -> float:
    targets = move.reach or area
    if move.hostile:
        targets = targets if move.rays else min(targets, foes)
    elif (needs.healing and move.heals) or needs.conditions & move.cures:
        return inf
    return move.most * targets + move.most_own
