"""The freeform tactics: one attack a turn, his usual one or else the last he made."""

from collections.abc import Iterator, Sequence
from math import inf

from fightlog.events.text import normalise
from fightlog.projections.freeform.state import TRAITS, Combatant, Encounter
from fightlog.rules.freeform.book import BOOK
from fightlog.rules.kit.rulebook import NO_ATTACK, Words
from fightlog.rules.kit.table import Table
from fightlog.rules.kit.targeting import reverse_fighters

_NEXT = ("next",)


def _chooser(state: Encounter) -> Combatant | None:
    """The fighter whose turn it is, if he is active and has yet to attack."""
    up = state.fighters.get(state.next or "")
    return up if up and up.status == "active" and not state.has_acted else None


BOOK.chooser = _chooser
BOOK.between_turns = _NEXT


def _foes(table: Table[Encounter], fighter: Combatant) -> Sequence[Combatant]:
    """The active enemies who have an ac to hit. Those whose hit points are not known count only if they are all."""
    return table.enemies(fighter, _has_ac_and_hp) or table.enemies(fighter, _has_ac)


def _has_ac(fighter: Combatant) -> bool:
    return fighter.ac is not None


def _has_ac_and_hp(fighter: Combatant) -> bool:
    return fighter.ac is not None and fighter.hp is not None


def _points_left(fighter: Combatant) -> tuple[float]:
    return (inf if fighter.points_left is None else fighter.points_left,)


def _attack(fighter: Combatant, foe: Combatant | None) -> Iterator[Words]:
    if foe and fighter.hit and fighter.damage:
        yield "attack", fighter.name, foe.name
    elif foe and fighter.last_attack:
        hit, damage = fighter.last_attack
        yield "attack", fighter.name, foe.name, f"hit={hit}", f"damage={damage}"
    yield _NEXT


@BOOK.tactic(
    "random",
    "Makes one attack a turn, his usual one or else the last he made. Picks a foe by chance, and stays on him while "
    "he stands.",
)
def random(table: Table[Encounter], fighter: Combatant) -> Iterator[Words]:
    return _attack(fighter, table.targeting.pick(fighter, _foes(table, fighter)))


@BOOK.tactic("default", "Another name for `first`.")
@BOOK.tactic("first", "As `random`, but against the foe who joined first.")
def first_foe(table: Table[Encounter], fighter: Combatant) -> Iterator[Words]:
    return _attack(fighter, next(iter(_foes(table, fighter)), None))


@BOOK.tactic("weakest", "Attacks the foe with the fewest hit points left.")
def weakest(table: Table[Encounter], fighter: Combatant) -> Iterator[Words]:
    return _attack(fighter, table.targeting.pick_lowest(fighter, _foes(table, fighter), _points_left))


@BOOK.tactic("cautious", "Attacks the weakest foe, but leaves the fight at a quarter of his hit points or less.")
def cautious(table: Table[Encounter], fighter: Combatant) -> Iterator[Words]:
    if fighter.max_hp and _points_left(fighter)[0] * 4 <= fighter.max_hp:
        yield "leave", fighter.name
    yield from weakest(table, fighter)


def _ignored(table: Table[Encounter], name: str, tactic: str) -> Iterator[str]:
    fighter = table.state.fighters[name]
    for effect in fighter.effects.values():
        yield f"the effect {effect.name}{', apart from its damage' if effect.damage else ''}"
    yield from (f"the counter {counter}" for counter, value in fighter.counters.items() if value)
    if not tactic:
        return
    if fighter.status == "down":
        yield "the chance to be healed and get up"
        return
    if not _known_attack(fighter):
        yield f"{NO_ATTACK} (give hit= and damage=)"
    if fighter.ac is None:
        yield "no ac=, and so never attacked"
    if fighter.hp is None:
        yield "no hp=, and so never down"
    if fighter.delaying:
        yield "the delayed turn, which is not resumed"
    yield from _unused_traits(table.state, fighter)


def _unused_traits(state: Encounter, fighter: Combatant) -> Iterator[str]:
    """His resistances and the like to types of damage that nothing in the play-out deals."""
    if not fighter.traits():
        return
    foes = (other for other in state.fighters.values() if other.side != fighter.side)
    damages = [attack[1] for foe in foes if (attack := _known_attack(foe))]
    dealt = normalise(" ".join([*damages, *(effect.damage for effect in fighter.effects.values())]))
    for trait in TRAITS:
        if kinds := [kind for kind in getattr(fighter, trait) if f"[{normalise(kind)}]" not in dealt]:
            yield f"{trait}={','.join(kinds)}, since no enemy's attack has that [type]"


def _known_attack(fighter: Combatant) -> tuple[str, str] | None:
    """The hit and damage that the tactics attack with."""
    return (fighter.hit, fighter.damage) if fighter.hit and fighter.damage else fighter.last_attack


def _reverse_joining(state: Encounter) -> None:
    """Turn the order of joining round. Those who have an initiative keep their places, since their ties are settled."""
    reverse_fighters(state)
    numbers = [fighter.number for fighter in state.fighters.values() if fighter.init is None]
    swapped = dict(zip(numbers, reversed(numbers), strict=True))
    for fighter in state.fighters.values():
        fighter.number = swapped.get(fighter.number, fighter.number)
        for effect in fighter.effects.values():
            effect.timer_number = swapped.get(effect.timer_number, effect.timer_number)
    state.timers.renumber(swapped)


BOOK.ignored = _ignored
BOOK.reverse_joining = _reverse_joining
