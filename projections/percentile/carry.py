"""What outlasts a percentile fight: weapons, sheets and hit points."""

from collections.abc import Iterator

from fightlog.events.facts.common import CARRY, Fact, Joined
from fightlog.events.facts.percentile import WeaponDefined
from fightlog.projections.board import Carry
from fightlog.projections.carry import rejoined
from fightlog.projections.percentile.state import Fighter, State
from fightlog.projections.phrases import Phrase, Phrases
from fightlog.projections.story import arrives
from fightlog.projections.wording import hit_points

_SHEET = (
    *("dex", "str", "cha", "strength_index", "hp", "full_hp", "attacks", "weapon", "parry", "dodge", "feint"),
    *("heavy_armour", "shield", "large_shield", "dropped"),
)


def _of_fight(state: State) -> Iterator[Fact]:
    return (WeaponDefined(CARRY, weapon) for weapon in state.weapons.values())


def _of_fighter(state: State, fighter: Fighter) -> Iterator[Fact]:
    return rejoined(fighter, _SHEET)


_PHRASES: Phrases[State] = Phrases()


@_PHRASES.on(Joined)
def _joined(state: State, fact: Joined) -> Phrase:
    told = arrives(fact, hit_points(fact.sheet["hp"], fact.sheet["full_hp"]))
    return f"{told} The {fact.sheet['dropped']} has yet to be picked up." if fact.sheet["dropped"] else told


CARRIED = Carry(_of_fighter, _of_fight, _PHRASES)
