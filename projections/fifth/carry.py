"""What outlasts a 5e fight: the sheet, hit points, slots, uses, hit dice, exhaustion, and effects with their time."""

from collections.abc import Iterator

from msgspec.structs import fields

from fightlog.events.facts.common import CARRY, Fact, Joined
from fightlog.events.facts.fifth import Defined, EffectBegan
from fightlog.projections.board import Carry
from fightlog.projections.carry import rejoined
from fightlog.projections.fifth.state import Battle, Creature
from fightlog.projections.fifth.story import PHRASES
from fightlog.projections.phrases import Phrase, Phrases
from fightlog.projections.story import arrives
from fightlog.projections.turn_order import Ordered
from fightlog.projections.wording import hit_points


def _of_fighter(state: Battle, fighter: Creature) -> Iterator[Fact]:
    """The facts that bring him into the next fight.

    A spell or a hold that is kept up by someone who stays behind ends. An effect that counted such a one's turns counts
    its bearer's instead.
    """
    dropped = {*Ordered.__struct_fields__, "reaction", "effects"} - {"init_bonus", "group"}
    gone = [one for one in fighter.effects if (one.held or one.escape) and one.by and one.by not in state.fighters]
    yield from rejoined(fighter, [one.encode_name for one in fields(Creature) if one.name not in dropped])
    for effect in fighter.effects:
        if effect not in gone:
            timer = state.fighters.get(effect.timer or "")
            timer = timer if timer and timer.number == effect.timer_number else fighter
            target = timer.name if effect.until else None
            yield EffectBegan(CARRY, fighter.name, state.details_of(effect), effect.by, target)


def _of_fight(state: Battle) -> Iterator[Fact]:
    return (Defined(CARRY, name, text) for name, text in state.defined.items())


_PHRASES: Phrases[Battle] = Phrases()
_PHRASES.of |= {kind: PHRASES.of[kind] for kind in (Defined, EffectBegan)}


@_PHRASES.on(Joined)
def _joined(state: Battle, fact: Joined) -> Phrase:
    return arrives(fact, hit_points(fact.sheet["hp"], fact.sheet["max_hp"]) if "hp" in fact.sheet else "")


CARRIED = Carry(_of_fighter, _of_fight, _PHRASES)
