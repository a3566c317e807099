"""Squares, distances and arcs."""

from bisect import bisect, bisect_left
from collections.abc import Callable, Iterable, Sequence
from math import inf
from operator import attrgetter, itemgetter

from fightlog.events.facts.facing import DIRECTIONS
from fightlog.projections.facing.state import Fighter
from fightlog.rules.facing.book import BOOK, Table
from fightlog.rules.kit.kinds import choice
from fightlog.rules.kit.table import Numbered

ARC = BOOK.rule(
    "arc.of",
    "S, H",
    "The direction that a fighter faces and the two beside it are his front, the two at right angles his flanks, and "
    "the other three his rear. Someone further off is in whichever of the eight directions is nearest. Squares are 1 "
    "m; east is +x and north is +y.",
)

Square = tuple[int, int]
_Placed = tuple[int, int, int, Fighter]  # x, y and his number in the order of joining

DIRECTION = choice(*DIRECTIONS)
STEP_METRES = {name: 1.5 if east and north else 1 for name, (east, north) in DIRECTIONS.items()}
RIGHT = 2  # eighths of a turn, clockwise
_NAMES = {step: name for name, step in DIRECTIONS.items()}
_EIGHTHS = {name: eighths for eighths, name in enumerate(DIRECTIONS)}
_ARCS = ("front", "front", "flank", "rear", "rear", "rear", "flank", "front")

square: Callable[[Fighter], Square] = attrgetter("x", "y")
_column = attrgetter("x")


def written(place: Square) -> str:
    return f"{place[0]},{place[1]}"


def metres(start: Square, end: Square) -> float:
    """The distance between two squares, at 1 m for a straight step and 1.5 m for a diagonal one."""
    across, along = abs(end[0] - start[0]), abs(end[1] - start[1])
    return across + along / 2 if across > along else along + across / 2


def adjacent(one: Square, other: Square) -> bool:
    return abs(one[0] - other[0]) <= 1 and abs(one[1] - other[1]) <= 1


def direction_to(fighter: Fighter, place: Square) -> str:
    """The compass direction nearest to a square. His own, which a ruling can let someone share, is ahead."""
    east, north = place[0] - fighter.x, place[1] - fighter.y
    # The lesser offset counts if it is more than tan 22.5° = √2 - 1 of the greater, which whole numbers test exactly.
    both = (abs(east) + abs(north)) ** 2
    step_east = 0 if both <= 2 * north * north else (east > 0) - (east < 0)
    step_north = 0 if both <= 2 * east * east else (north > 0) - (north < 0)
    return _NAMES.get((step_east, step_north), fighter.facing)


def bearing(fighter: Fighter, place: Square) -> int:
    """Where a square lies, in eighths of a turn clockwise from the way he faces."""
    return (_EIGHTHS[direction_to(fighter, place)] - _EIGHTHS[fighter.facing]) % 8


def arc_of(fighter: Fighter, place: Square) -> str:
    return _ARCS[bearing(fighter, place)]


def flank_squares(fighter: Fighter) -> list[Square]:
    east, north = DIRECTIONS[fighter.facing]
    return [(fighter.x - north, fighter.y + east), (fighter.x + north, fighter.y - east)]


def occupied(fighters: Iterable[Fighter], but: Fighter | None = None) -> dict[Square, str]:
    """Who of these stands where. Someone who is out takes up no room."""
    return {(other.x, other.y): other.name for other in fighters if other.status == "active" and other is not but}


def around(table: Table, place: Square, steps: int) -> list[Fighter]:
    """The active who are at most so many steps from a square, in the order in which they joined."""
    placed, (x, y) = table.ranked(_placed), place
    found: list[_Placed] = []
    at = bisect(placed, (x - steps,))
    while at < len(placed) and (column := placed[at][0]) <= x + steps:
        end = bisect(placed, (column + 1,), at)
        found += placed[bisect(placed, (column, y - steps), at, end) : bisect(placed, (column, y + steps + 1), at, end)]
        at = end
    found.sort(key=itemgetter(2))
    return [each[-1] for each in found]


def _placed(table: Table, fighters: Numbered[Fighter]) -> list[_Placed]:
    return [(one.x, one.y, number, one) for number, one in fighters if one.status == "active"]


def nearest_to(place: Square, fighters: Sequence[Fighter]) -> list[Fighter]:
    """Those than whom none is nearer to a square. `fighters` must be sorted by `square`.

    It goes east and then west through the columns that have anyone in them, until these are too far off.
    """
    (x, y), least = place, inf
    away: dict[Square, float] = {}
    middle = bisect_left(fighters, x, key=_column)
    for eastwards, at in ((True, middle), (False, middle - 1)):
        while 0 <= at < len(fighters) and abs((column := fighters[at].x) - x) <= least:
            level = bisect_left(fighters, (column, y), key=square)
            for other in map(square, fighters[max(level - 1, 0) : level + 1]):
                away[other] = metres(place, other)
                least = min(least, away[other])
            at = bisect_left(fighters, column + eastwards, key=_column) - (not eastwards)
    return [
        one
        for other, distance in away.items()
        if distance == least
        for one in fighters[bisect_left(fighters, other, key=square) : bisect(fighters, other, key=square)]
    ]
