"""What outlasts a fight on a grid: sheets and hit points. All keep their squares until the referee sets others."""

from collections.abc import Iterator

from fightlog.events.facts.common import Fact, Joined
from fightlog.projections.board import Carry
from fightlog.projections.carry import rejoined
from fightlog.projections.facing.state import Fighter, State
from fightlog.projections.phrases import Phrase, Phrases
from fightlog.projections.story import arrives
from fightlog.projections.wording import hit_points

_SHEET = (
    *("x", "y", "facing", "hit", "defence", "penetration", "speed", "perception", "damage", "armour"),
    *("hp", "full_hp", "weapon", "shield"),
)


def _of_fighter(state: State, fighter: Fighter) -> Iterator[Fact]:
    return rejoined(fighter, _SHEET, unready=False)


_PHRASES: Phrases[State] = Phrases()


@_PHRASES.on(Joined)
def _joined(state: State, fact: Joined) -> Phrase:
    return arrives(fact, hit_points(fact.sheet["hp"], fact.sheet["full_hp"]))


CARRIED = Carry(_of_fighter, phrases=_PHRASES)
