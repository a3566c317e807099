"""What outlasts a freeform fight: hit points, counters, and effects with the turns that they have left."""

from collections.abc import Iterator

from fightlog.events.facts.common import CARRY, Fact, Joined
from fightlog.events.facts.freeform import EffectBegan
from fightlog.projections.board import Carry
from fightlog.projections.carry import rejoined
from fightlog.projections.freeform.effects import details_of
from fightlog.projections.freeform.state import TRAITS, Combatant, Encounter
from fightlog.projections.phrases import Phrase, Phrases
from fightlog.projections.story import arrives
from fightlog.projections.wording import hit_points

_SHEET = ("hp", "max_hp", "ac", "init_bonus", "hit", "damage")
_IF_ANY = ("temp_hp", "damage_taken", "condition", "counters", "group", *TRAITS)


def _of_fighter(state: Encounter, fighter: Combatant) -> Iterator[Fact]:
    """An effect that counted the turns of someone who stays behind counts its bearer's, which come as often."""
    yield from rejoined(fighter, [*_SHEET, *(key for key in _IF_ANY if getattr(fighter, key))])
    for effect in fighter.effects.values():
        timer = state.fighters.get(effect.target or "")
        timer = timer if timer and timer.number == effect.timer_number else fighter
        target, turns = timer.name if effect.until else None, state.timers.turns_left(effect)
        yield EffectBegan(CARRY, fighter.name, effect.name, effect.by, effect.until, target, turns, effect.damage)


_PHRASES: Phrases[Encounter] = Phrases()


@_PHRASES.on(Joined)
def _joined(state: Encounter, fact: Joined) -> Phrase:
    hp, taken, temporary = (fact.sheet.get(key) for key in ("hp", "damage_taken", "temp_hp"))
    has = hit_points(hp, fact.sheet.get("max_hp")) if hp is not None else f"{taken:,} damage taken" if taken else ""
    return arrives(fact, f"{has} and {temporary:,} temporary" if has and temporary else has)


@_PHRASES.on(EffectBegan)
def _effect(state: Encounter, fact: EffectBegan) -> Phrase:
    has = f"{fact.who} has the effect {fact.name}{f' from {fact.by}' if fact.by not in (None, fact.who) else ''}"
    return f"{has}{details_of(fact)}."


CARRIED = Carry(_of_fighter, phrases=_PHRASES)
