"""Jarnland's simple tactics: how a side fights when no person chooses for it."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from fightlog.projections.jarnland.state import Fighter
from fightlog.rules.jarnland.book import BOOK, VITAL, Table
from fightlog.rules.jarnland.turns import ORDER
from fightlog.rules.kit.rulebook import Words
from fightlog.rules.kit.table import Numbered
from fightlog.rules.kit.targeting import reverse_fighters, sorted_by

BOOK.turn_rule = ORDER
BOOK.can_kill = True
BOOK.reverse_joining = reverse_fighters
BOOK.referees_keys += ("at", "counter_at")
BOOK.variations["attack"] = ("power", "reckless", "aim=head", "aim=chest", "follow_through", "weak_point")
BOOK.answers["attack"] = tuple(
    f"defence={name}" for name in ("dodge", "parry", "shield", "deflect", "acrobatics", "total_dodge", "counter")
)


@BOOK.tactic(
    "random",
    "Rise if not standing; else attack, or kick, or pass. Pick an enemy by chance, and stay on him while he stands. "
    "Defend as the sheet says.",
)
def random(table: Table, fighter: Fighter) -> Iterable[Words]:
    enemy = table.targeting.pick(fighter, table.enemies(fighter))
    return _attack_lines(fighter.name, fighter.posture, enemy.name if enemy else None)


@BOOK.tactic("first", "As `random`, but against the enemy who joined first.")
def first(table: Table, fighter: Fighter) -> Iterable[Words]:
    enemies = table.enemies(fighter)
    return _attack_lines(fighter.name, fighter.posture, enemies[0].name if enemies else None)


@BOOK.tactic("weakest", "As `random`, but against the enemy who is nearest to going down.")
def weakest(table: Table, fighter: Fighter) -> Iterable[Words]:
    enemy = table.targeting.pick_lowest(fighter, table.enemies(fighter), life_left)
    return _attack_lines(fighter.name, fighter.posture, enemy.name if enemy else None)


@BOOK.tactic(
    "cautious",
    "Stop heavy bleeding on one's own side and take up a lost weapon. When hard hit, await the quickest enemy as long "
    "as a friend who is not can carry the fight. Else do as `weakest`.",
)
def cautious(table: Table, fighter: Fighter) -> Iterator[Words]:
    for _, other in table.ranked(_bleeding_heavily):
        if other.side == fighter.side:
            yield "staunch", fighter.name, other.name, "hyb"
    if fighter.lost:
        yield "pick_up", fighter.name
    if fighter.impaired and not fighter.awaiting and _has_unhurt_friend(table, fighter):
        for enemy in sorted_by(table.enemies(fighter, _has_not_passed), _quickness)[-1:]:
            yield "await", fighter.name, enemy.name
    yield from weakest(table, fighter)


def life_left(fighter: Fighter) -> tuple[float]:
    """The share that he has left of his blood or of his worst vital part, as a key to sort by."""
    worst = max(fighter.damage[part] for part in VITAL)
    return (min(1 - worst / (3 * fighter.row), fighter.blood / fighter.max_blood),)


def _bleeding_heavily(table: Table, fighters: Numbered[Fighter]) -> list[tuple[int, Fighter]]:
    return [(number, one) for number, one in fighters if one.bleedings and one.status != "dead" and one.bleeding("hyb")]


def _has_unhurt_friend(table: Table, fighter: Fighter) -> bool:
    return len(table.ranked(_unhurt)) > len(table.enemies(fighter, _is_unhurt))


def _unhurt(table: Table, fighters: Numbered[Fighter]) -> list[tuple[int]]:
    return [(number,) for number, one in fighters if one.status == "active" and _is_unhurt(one)]


def _is_unhurt(fighter: Fighter) -> bool:
    return not fighter.impaired


def _has_not_passed(fighter: Fighter) -> bool:
    return not fighter.passed


def _quickness(fighter: Fighter) -> tuple[int, str]:
    return fighter.init, fighter.name


@lru_cache(maxsize=4096)
def _attack_lines(name: str, posture: str, enemy: str | None) -> tuple[Words, ...]:
    lines: list[Words] = [] if posture == "standing" else [("rise", name)]
    if enemy:
        lines += ("attack", name, enemy), ("attack", name, enemy, "weapon=kick")
    return *lines, ("pass", name)
