"""The simple facing tactics: how a fighter closes in and attacks when no person chooses for him."""

from bisect import bisect
from collections.abc import Iterator, Sequence

from fightlog.events.facts.facing import DIRECTIONS
from fightlog.projections.facing.state import Fighter
from fightlog.rules.facing.attacks import ATTACK_COST, LONG_REACH, reaches
from fightlog.rules.facing.book import BOOK, Table
from fightlog.rules.facing.grid import (
    STEP_METRES,
    arc_of,
    around,
    direction_to,
    metres,
    nearest_to,
    occupied,
    square,
)
from fightlog.rules.facing.movement import RANGED, points_a_metre
from fightlog.rules.facing.turns import POINTS
from fightlog.rules.kit.rulebook import Words
from fightlog.rules.kit.targeting import FEW, reverse_fighters, sorted_by

_MOST_STEPS = 50
_STEPS = [(name, east, north, STEP_METRES[name]) for name, (east, north) in DIRECTIONS.items()]
_CHARGE = 6  # metres that someone can run, by the default points, and still attack

BOOK.answers["attack"] = BOOK.answers["knockdown"] = ("turn",)
BOOK.referees_keys += ("surprise", "unseen", "unnoticed")
BOOK.reverse_joining = reverse_fighters


@BOOK.tactic(
    "nearest",
    "Turn to the nearest enemy, stand up unless shooting a crossbow, run until he is in reach, and attack while the "
    "points last. Between equally near enemies, pick one by chance and stay on him.",
)
def nearest(table: Table, fighter: Fighter) -> Iterator[Words]:
    return _turn_lines(table, fighter, _nearest_foe(table, fighter), _usual_posture(fighter))


@BOOK.tactic("first", "As `nearest`, but between equally near enemies take the one who joined first.")
def first(table: Table, fighter: Fighter) -> Iterator[Words]:
    foes = table.enemies(fighter)
    foe = min(_nearest(fighter, foes), key=foes.index, default=None)
    return _turn_lines(table, fighter, foe, _usual_posture(fighter))


@BOOK.tactic("weakest", "As `nearest`, but against the enemy with the fewest hit points, of those in reach if any are.")
def weakest(table: Table, fighter: Fighter) -> Iterator[Words]:
    return _turn_lines(table, fighter, _weakest_foe(table, fighter), _usual_posture(fighter))


@BOOK.tactic(
    "cautious",
    "As `weakest`, but end each turn facing the nearest enemy, stop short of reach rather than arrive without a blow, "
    "and shoot a crossbow kneeling until someone is near enough to charge.",
)
def cautious(table: Table, fighter: Fighter) -> Iterator[Words]:
    near = _nearest_foe(table, fighter)
    far_off = near is not None and metres(square(fighter), square(near)) > _CHARGE
    posture = "kneeling" if fighter.weapon == "crossbow" and far_off else "standing"
    foe = _weakest_foe(table, fighter)
    # The last blow uses up the points and so ends the turn: it goes to the enemy whom he had best be left facing.
    if fighter.points < 2 * table.house[ATTACK_COST]:
        foe = near
    return _turn_lines(table, fighter, foe, posture, wary=True)


def _usual_posture(fighter: Fighter) -> str:
    return fighter.posture if fighter.weapon == "crossbow" else "standing"


def _nearest_foe(table: Table, fighter: Fighter) -> Fighter | None:
    foes = table.enemies(fighter)
    return table.targeting.pick(fighter, foes, best=_nearest(fighter, foes))


def _nearest(fighter: Fighter, foes: Sequence[Fighter]) -> list[Fighter]:
    return nearest_to(square(fighter), sorted_by(foes, square))


def _weakest_foe(table: Table, fighter: Fighter) -> Fighter | None:
    here = square(fighter)

    def rank(foe: Fighter) -> tuple[bool, int, float]:
        return not reaches(table, fighter.weapon, here, square(foe)), foe.hp, metres(here, square(foe))

    foes = table.enemies(fighter)
    if len(foes) <= FEW:
        return table.targeting.pick(fighter, foes, rank)
    near = () if fighter.weapon in RANGED else enemies_near(table, fighter)
    best = [foe for foe in near if reaches(table, fighter.weapon, here, square(foe))]
    if not best:
        ordered = sorted_by(foes, hit_points_and_square)
        best = nearest_to(here, ordered[: bisect(ordered, ordered[0].hp, key=lambda foe: foe.hp)])
    return table.targeting.pick(fighter, foes, rank, best)


def hit_points_and_square(fighter: Fighter) -> tuple[int, int, int]:
    """A key to sort by."""
    return fighter.hp, fighter.x, fighter.y


def enemies_near(table: Table, fighter: Fighter, steps: int = 0) -> list[Fighter]:
    """All those whom his hand weapon could reach after so many steps, and perhaps a few more."""
    reach = table.house[LONG_REACH] // 100 if fighter.weapon == "long" else 1
    return [one for one in around(table, square(fighter), steps + reach) if one.side != fighter.side]


def _turn_lines(
    table: Table, fighter: Fighter, foe: Fighter | None, posture: str, wary: bool = False
) -> Iterator[Words]:
    """Face the foe, take the posture, close in and attack. If `wary`, do not arrive without points for a blow."""
    name = fighter.name
    if foe:
        # Turning comes first, since it is no longer free once the points have run out.
        if arc_of(fighter, square(foe)) != "front":
            yield "turn", name, direction_to(fighter, square(foe))
        if fighter.posture != posture:
            yield "stand" if posture == "standing" else "kneel", name
        if reaches(table, fighter.weapon, square(fighter), square(foe)):
            if fighter.points >= table.house[ATTACK_COST]:
                yield "attack", name, foe.name
        elif steps := _approach(table, fighter, foe, wary):
            yield "move", name, ",".join(steps), *(("run",) if fighter.posture == "standing" else ())
    yield "pass", name


def _approach(table: Table, fighter: Fighter, foe: Fighter, wary: bool) -> list[str]:
    """The steps that he can pay for towards the foe, round whoever is in the way, up to the one that comes closest."""
    here, goal = square(fighter), square(foe)
    price = points_a_metre(table, fighter, fighter.posture == "standing")
    points = fighter.points
    closed = {here, *occupied(around(table, here, int(points / price)))}
    steps: list[str] = []
    closest, keep = metres(here, goal), 0
    # With all his points he goes in regardless, or two wary fighters could wait for each other for ever.
    hold_back = wary and (points < table.house[POINTS] or metres(here, goal) > _CHARGE)
    while len(steps) < _MOST_STEPS and not reaches(table, fighter.weapon, here, goal):
        options = [
            (metres(to, goal), length, name, to)
            for name, east, north, length in _STEPS
            if length * price <= points and (to := (here[0] + east, here[1] + north)) not in closed
        ]
        if not options:
            break
        left, length, name, here = min(options)
        points -= length * price
        closed.add(here)
        steps.append(name)
        if hold_back and points < table.house[ATTACK_COST] and reaches(table, fighter.weapon, here, goal):
            break
        if left < closest:
            closest, keep = left, len(steps)
    return steps[:keep]


def _ignored(table: Table, name: str, tactic: str) -> Iterator[str]:
    fighter = table.state.fighters[name]
    if not tactic or fighter.status != "active":
        return
    if fighter.perception:
        yield "perception, since no attack is unseen"
    if fighter.unready:
        yield "the surprise of an attack on someone unready, which is the referee's call"
    if fighter.weapon in RANGED:
        yield f"reloading, ammunition and range of the {fighter.weapon.replace('thrown', 'thrown weapon')}"


BOOK.ignored = _ignored
