"""What the 5e facts do to the state."""

from msgspec.structs import astuple, replace

from fightlog.events.facts import fifth as facts
from fightlog.events.facts.common import CARRY, FieldSet, FighterFact, Joined, Left, Restated
from fightlog.events.facts.turns import InitiativeRolled, TurnBegan
from fightlog.projections.board import Fold
from fightlog.projections.fifth.fields import set_field
from fightlog.projections.fifth.state import Battle, Effect

FOLD: Fold[Battle] = Fold()


@FOLD.on(FieldSet, Restated)
def _sheets_changed(state: Battle, fact: FighterFact) -> None:
    state.lookups.clear()


@FOLD.on(Left)
def _left(state: Battle, fact: Left) -> None:
    state.lookups.clear()
    state.newcomers.pop(fact.who, None)
    state.for_this_turn.pop(fact.who, None)


@FOLD.on(facts.Defined)
def _defined(state: Battle, fact: facts.Defined) -> None:
    (state.fighters[fact.who].records if fact.who else state.defined)[fact.name] = fact.text
    state.lookups.clear()
    for fighter in state.fighters.values():
        fighter.lookups.forget()


@FOLD.on(facts.Counted)
def _counted(state: Battle, fact: facts.Counted) -> None:
    fighter = state.fighters[fact.who]
    if fact.field.startswith("turn."):
        state.this_turn.setdefault(fact.who, {})[fact.field.removeprefix("turn.")] = fact.value
        return
    set_field(fighter, fact.field, fact.value)
    if fact.full is not None:
        fighter.full[fact.field] = fact.full
        state.lookups.clear()
        fighter.lookups.forget()


@FOLD.on(TurnBegan)
def _turn_began(state: Battle, fact: TurnBegan) -> None:
    state.this_turn, state.typed_in = {}, ()
    if state.newcomers:
        state.typed_in = tuple(name for name in state.newcomers if state.fighters[name].init is not None)
        for name in state.typed_in:
            del state.newcomers[name]


@FOLD.on(InitiativeRolled)
def _initiative_rolled(state: Battle, fact: InitiativeRolled) -> None:
    state.newcomers.pop(fact.who, None)


@FOLD.on(facts.Hurt)
def _hurt(state: Battle, fact: facts.Hurt) -> None:
    fighter = state.fighters[fact.who]
    if fact.hp is not None:
        fighter.hp = fact.hp
    if fact.temp_hp is not None:
        fighter.temp_hp = fact.temp_hp


@FOLD.on(facts.Healed)
def _healed(state: Battle, fact: facts.Healed) -> None:
    if fact.points is not None:
        setattr(state.fighters[fact.who], "temp_hp" if fact.temporary else "hp", fact.points)


@FOLD.on(facts.EffectBegan)
def _effect_began(state: Battle, fact: facts.EffectBegan) -> None:
    fighter, timer = state.fighters[fact.who], state.fighters.get(fact.timer or "")
    details = Effect(*astuple(fact.effect))
    number = timer.number if timer else 0
    effect = replace(details, by=fact.by, timer=fact.timer, timer_number=number, given_in=state.turns_begun)
    others = [one for one in fighter.effects if one.name != effect.name or one.by != effect.by]
    fighter.effects = (*others, effect)
    state.timers.expect(fact.who, effect)
    if effect.this_turn:
        state.for_this_turn[fact.who] = None


@FOLD.on(facts.EffectChanged)
def _effect_changed(state: Battle, fact: facts.EffectChanged) -> None:
    fighter = state.fighters[fact.who]
    kept = []
    for one in fighter.effects:
        if one.name != fact.name or one.by != fact.by:
            kept.append(one)
        elif fact.turns:
            kept.append(replace(one, turns=fact.turns, ends_at=state.timers.expect(fact.who, one, fact.turns)))
    fighter.effects = tuple(kept)
    if fact.who in state.for_this_turn and not any(one.this_turn for one in kept):
        del state.for_this_turn[fact.who]


@FOLD.on(Joined)
def _joined(state: Battle, fact: Joined) -> None:
    state.lookups.clear()
    state.newcomers[fact.who] = None
    if fact.rule == CARRY:  # those carried over before him may have effects that count his turns
        for bearer, effect in list(state.effects()):
            if effect.timer == fact.who and not effect.timer_number:
                timed = replace(effect, timer_number=state.joined)
                bearer.effects = tuple(timed if one is effect else one for one in bearer.effects)
                state.timers.expect(bearer.name, timed)
