"""The simple percentile tactics. An attack's line also names the defence that meets it."""

from collections.abc import Iterator
from typing import cast

from msgspec.structs import replace

from fightlog.events.facts.percentile import FIST
from fightlog.projections.percentile.state import Fighter, State
from fightlog.rules.kit.rulebook import NO_ATTACK, Words
from fightlog.rules.kit.targeting import Key, reverse_fighters
from fightlog.rules.percentile.book import BOOK, Table
from fightlog.rules.percentile.defences import why_no_dodge, why_no_parry

BOOK.variations["attack"] = ("feint",)
BOOK.answers["attack"] = ("defence=none", "defence=parry", "defence=dodge", "disarm")
BOOK.referees_keys += ("together",)
BOOK.reverse_joining = reverse_fighters

DEFENCE_WORDS: dict[str, Words] = {"dodge": ("defence=dodge",), "parry": ("defence=parry", "disarm"), "none": ()}


@BOOK.tactic(
    "random",
    "Pick up a lost weapon; else attack. Pick an enemy by chance, and stay on him while he stands. He dodges if he "
    "may, since that is free, and else parries if he may.",
)
def random(table: Table, fighter: Fighter) -> Iterator[Words]:
    return attack_lines(table.state, fighter, table.targeting.pick(fighter, table.enemies(fighter)))


@BOOK.tactic("first", "As `random`, but against the enemy who joined first.")
def first(table: Table, fighter: Fighter) -> Iterator[Words]:
    return attack_lines(table.state, fighter, next(iter(table.enemies(fighter)), None))


@BOOK.tactic("weakest", "As `random`, but against the enemy with the fewest hit points.")
def weakest(table: Table, fighter: Fighter) -> Iterator[Words]:
    foe = table.targeting.pick_lowest(fighter, table.enemies(fighter), hit_points)
    return attack_lines(table.state, fighter, foe)


@BOOK.tactic(
    "cautious",
    "As `random`, but against an enemy who cannot parry, and so cannot disarm; of those, the one with most attacks and "
    "dex to threaten with.",
)
def cautious(table: Table, fighter: Fighter) -> Iterator[Words]:
    attacker = replace(fighter)  # stands for all who hold this weapon, so that a crowd is sorted once for them

    def rank(foe: Fighter) -> tuple[bool, int]:
        return not why_no_parry(table.state, attacker, foe), -foe.attacks * foe.dex

    key = cast("Key[Fighter]", table.targeting.notes.setdefault((cautious, fighter.weapon), rank))
    return attack_lines(table.state, fighter, table.targeting.pick_lowest(fighter, table.enemies(fighter), key))


def hit_points(fighter: Fighter) -> tuple[int]:
    """A key to sort by."""
    return (fighter.hp,)


def attack_lines(state: State, fighter: Fighter, foe: Fighter | None, feint: bool = False) -> Iterator[Words]:
    """Pick up a lost weapon, else attack this foe, else pass."""
    if fighter.dropped and fighter.weapon == FIST:
        yield "pick_up", fighter.name
    if foe:
        defence = DEFENCE_WORDS[usual_defence(state, fighter, foe, feint)]
        yield "attack", fighter.name, foe.name, *defence, *("feint",) * feint
    yield "pass", fighter.name


def usual_defence(state: State, attacker: Fighter, defender: Fighter, feint: bool) -> str:
    """The first that is allowed of dodge, parry and none."""
    if defender.dodge is not None and not why_no_dodge(defender, feint):
        return "dodge"
    if defender.parry is not None and not why_no_parry(state, attacker, defender):
        return "parry"
    return "none"


def _ignored(table: Table, name: str, tactic: str) -> Iterator[str]:
    fighter = table.state.fighters[name]
    if not tactic or fighter.status != "active":
        return
    if not fighter.attacks:
        yield f"{NO_ATTACK}, with attacks=0"
    if fighter.feint is not None and tactic != "clever":
        yield "the feint skill, which only `clever` uses"
    if fighter.dodge is not None and (fighter.heavy_armour or fighter.large_shield):
        yield "the dodge skill, which heavy armour or a large shield bars"
    if table.state.weapons[fighter.weapon].ranged:
        yield f"the range of the {fighter.weapon}, since everyone is in reach of everyone"
        if fighter.parry is not None and not (fighter.shield or fighter.large_shield):
            yield "the parry skill, without a weapon to parry with"


BOOK.ignored = _ignored
