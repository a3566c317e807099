"""Effects and how long they have left. One may end that was never seen to begin: in secret, or before an import."""

from fightlog.events.facts import freeform as facts
from fightlog.events.text import normalise
from fightlog.projections.board import Fold
from fightlog.projections.freeform.state import Effect, Encounter
from fightlog.projections.turn_story import lasting

EFFECTS: Fold[Encounter] = Fold()


@EFFECTS.on(facts.EffectBegan)
def _began(state: Encounter, fact: facts.EffectBegan) -> None:
    timer = state.fighters.get(fact.target or "")
    effect = state.fighters[fact.who].effects[normalise(fact.name)] = Effect(
        fact.name,
        fact.by,
        fact.damage,
        fact.until,
        fact.target,
        timer.number if timer else 0,
        fact.turns,
        state.turns_begun,
    )
    state.timers.expect(fact.who, effect)
    if fact.damage:
        state.bleedings[normalise(fact.name)] = fact.name


@EFFECTS.on(facts.EffectCounted)
def _counted(state: Encounter, fact: facts.EffectCounted) -> None:
    if effect := state.fighters[fact.who].effects.get(normalise(fact.name)):
        effect.turns, effect.ends_at = fact.turns, state.timers.expect(fact.who, effect, fact.turns)


@EFFECTS.on(facts.EffectEnded)
def _ended(state: Encounter, fact: facts.EffectEnded) -> None:
    state.fighters[fact.who].effects.pop(normalise(fact.name), None)


def each_turn(damage: str) -> str:
    """`1d4 damage a turn`, `heals 10 a turn` for damage=-10, or nothing for an effect without damage."""
    if damage.startswith("-") and not {"+", "-"} & set(damage[1:]):
        return f"heals {damage[1:]} a turn"
    return damage and f"{damage} damage a turn"


def details_of(fact: facts.EffectBegan) -> str:
    """`, 1d4 damage a turn, until the end of Ann's next turn`"""
    details = each_turn(fact.damage), lasting(fact.until, fact.target, fact.turns)
    return "".join(f", {detail}" for detail in details if detail)
