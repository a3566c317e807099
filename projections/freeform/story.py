"""The freeform board's facts in plain words."""

from fightlog.events.facts import freeform as facts
from fightlog.events.facts import imported
from fightlog.events.facts.common import Joined
from fightlog.events.text import normalise
from fightlog.projections.freeform.effects import details_of
from fightlog.projections.freeform.state import Combatant, Encounter
from fightlog.projections.phrases import Phrase, Phrases
from fightlog.projections.story import for_side
from fightlog.projections.turn_story import TURN_PHRASES
from fightlog.projections.wording import counted, hit_points, listed

PHRASES: Phrases[Encounter] = Phrases()
PHRASES.of |= TURN_PHRASES.of


def _if(word: str, thing: object) -> str:
    """` with a sword`, or nothing where there is no such thing."""
    return f" {word} {thing}" if thing else ""


def _source(cause: str, by: str | None) -> str:
    return _if("from", f"{by}'s {cause}" if by and cause else by or cause)


def _giver(fact: facts.Healed | facts.Bolstered) -> str:
    return _source(fact.cause, None if fact.by == fact.who else fact.by)


@PHRASES.on(Joined)
def _joined(state: Encounter, fact: Joined) -> Phrase:
    hp, ac = fact.sheet.get("hp"), fact.sheet.get("ac")
    has = ["" if hp is None else counted(hp, "hit point"), "" if ac is None else f"AC {ac}"]
    return f"{fact.who} joins{for_side(fact)}{_if('with', listed(filter(None, has)))}."


@PHRASES.on(facts.TurnEnded)
def _turn_ended(state: Encounter, fact: facts.TurnEnded) -> Phrase:
    """The end of a turn is told only if an effect may run out with it."""
    due = state.timers.due_next(state.turn.number, "end") if state.turn else []
    effects = (effect for name in due if name in state.fighters for effect in state.fighters[name].effects.values())
    awaited = any((one.until, one.target, state.timers.turns_left(one)) == ("end", state.next, 1) for one in effects)
    return f"{state.next}'s turn ends." if awaited and fact.rule != "turn.delay" else None


@PHRASES.on(facts.Used)
def _used(state: Encounter, fact: facts.Used) -> Phrase:
    return f"{fact.who} uses {fact.what}{_if('on', fact.target)}."


@PHRASES.on(facts.AttackBegan)
def _attack(state: Encounter, fact: facts.AttackBegan) -> Phrase:
    return f"{fact.who} attacks {fact.target}{_if('with', fact.weapon)}."


@PHRASES.on(facts.CriticalHit)
def _critical(state: Encounter, fact: facts.CriticalHit) -> Phrase:
    return f"It is critical{_if('on a natural', fact.face)}."


@PHRASES.on(facts.Fumbled)
def _fumbled(state: Encounter, fact: facts.Fumbled) -> Phrase:
    return f"It is a fumble{_if('on a natural', fact.face)}."


@PHRASES.on(facts.AttackedByUnknown)
def _attacked(state: Encounter, fact: facts.AttackedByUnknown) -> Phrase:
    outcome = {True: "critically hit" if fact.critical else "hit", False: "attacked and missed", None: "attacked"}
    return f"{fact.who} is {outcome[fact.hit]}{_if('with', fact.weapon)}."


@PHRASES.on(facts.AreaStruck)
def _area(state: Encounter, fact: facts.AreaStruck) -> Phrase:
    save = "" if fact.dc is None else f"; a save of {fact.dc} {'halves' if fact.half else 'avoids'} it"
    return f"The damage{_source(fact.cause, fact.by)} comes to {fact.amount:,}{save}."


@PHRASES.on(facts.SaveMade)
def _save(state: Encounter, fact: facts.SaveMade) -> Phrase:
    return f"{fact.who} {'saves' if fact.saved else 'fails to save'}{_if('against DC', fact.dc)}."


@PHRASES.on(facts.DamageAdjusted)
def _adjusted(state: Encounter, fact: facts.DamageAdjusted) -> Phrase:
    traits = listed("resistant" if trait == "resist" else trait for trait in fact.traits)
    return f"{fact.who} is {traits} to {fact.kind}, so {fact.before:,} counts as {fact.after:,}."


@PHRASES.on(facts.Hurt)
def _hurt(state: Encounter, fact: facts.Hurt) -> Phrase:
    fighter = state.fighters[fact.who]
    absorbed = 0 if fact.temp_hp is None else fighter.temp_hp - fact.temp_hp
    taken = f"{fact.who} takes {fact.amount:,} damage{_source(fact.cause, fact.by)}"
    if absorbed > 0:
        taken += f", {absorbed:,} of it on temporary points"
    if fact.hp is not None:
        return f"{taken}: {hit_points(fact.hp, fighter.max_hp)} left."
    known = fighter.damage_taken and not fighter.health  # of a masked fighter the players know only a part
    return f"{taken}: {fighter.damage_taken + fact.amount:,} in all." if known else f"{taken}."


@PHRASES.on(facts.Healed)
def _healed(state: Encounter, fact: facts.Healed) -> Phrase:
    fighter = state.fighters[fact.who]
    healed = f"{fact.who} gets {fact.amount:,} healing{_giver(fact)}"
    if fighter.status == "dead" and fact.hp is not None and fact.hp == fighter.hp:
        return f"{healed}, which does nothing for the dead."
    return f"{healed}." if fact.hp is None else f"{healed}: now {hit_points(fact.hp, fighter.max_hp)}."


@PHRASES.on(facts.Bolstered)
def _bolstered(state: Encounter, fact: facts.Bolstered) -> Phrase:
    offered = counted(fact.amount, "temporary hit point") + _giver(fact)
    if fact.temp_hp is not None and fact.temp_hp > fact.amount:
        return f"{fact.who} is offered {offered}, but keeps the {fact.temp_hp:,} from before."
    return f"{fact.who} gets {offered}."


def _news(fighter: Combatant, fact: facts.HealthSeen) -> list[str]:
    news = []
    if fact.condition and fact.condition != fighter.condition:
        news.append(f"is {fact.condition}")
    if fact.hp is not None and (fact.hp != fighter.hp or fact.max_hp not in (None, fighter.max_hp)):
        news.append(f"has {hit_points(fact.hp, fighter.max_hp if fact.max_hp is None else fact.max_hp)}")
    if fact.temp_hp is not None and fact.temp_hp != fighter.temp_hp:
        news.append(f"has {counted(fact.temp_hp, 'temporary hit point')}")
    if fact.ac not in (None, fighter.ac):
        news.append(f"has AC {fact.ac}")
    return news


@PHRASES.on(facts.HealthSeen)
def _seen(state: Encounter, fact: facts.HealthSeen) -> Phrase:
    news = _news(state.fighters[fact.who], fact)
    return f"{fact.who} {listed(news)}." if news else None


@PHRASES.on(facts.EffectBegan)
def _effect(state: Encounter, fact: facts.EffectBegan) -> Phrase:
    anew = " anew" if normalise(fact.name) in state.fighters[fact.who].effects else ""
    gets = f"{fact.who} gets the effect {fact.name}{anew}{_if('from', fact.by != fact.who and fact.by)}"
    return f"{gets}{details_of(fact)}."


@PHRASES.on(facts.EffectEnded)
def _effect_ended(state: Encounter, fact: facts.EffectEnded) -> Phrase:
    return f"The effect {fact.name} on {fact.who} {'runs out' if fact.expired else 'ends'}."


@PHRASES.on(imported.ImportBegan)
def _import(state: Encounter, fact: imported.ImportBegan) -> Phrase:
    return None


@PHRASES.on(imported.NightBegan)
def _night(state: Encounter, fact: imported.NightBegan) -> Phrase:
    return f"Game night {fact.title or fact.day or 'of an unknown date'}."


@PHRASES.on(imported.FightBegan)
def _fight(state: Encounter, fact: imported.FightBegan) -> Phrase:
    return "A fight begins."


@PHRASES.on(imported.FightEnded)
def _fight_ended(state: Encounter, fact: imported.FightEnded) -> Phrase:
    return "The fight ends."
