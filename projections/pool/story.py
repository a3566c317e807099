"""A pool fight in plain words."""

from fightlog.events.facts import pool as facts
from fightlog.events.facts.common import AttackResolved
from fightlog.events.facts.pool import LEVELS
from fightlog.projections.phrases import Phrase, Phrases
from fightlog.projections.pool.state import State
from fightlog.projections.rounds_story import turn_phrases
from fightlog.projections.wording import counted

PHRASES: Phrases[State] = turn_phrases()


def successes(number: int) -> str:
    return counted(number, "success", "successes")


@PHRASES.on(facts.WeaponDefined)
def _weapon(state: State, fact: facts.WeaponDefined) -> Phrase:
    weapon = fact.weapon
    return None if fact.built_in else f"The {weapon.name} has power {weapon.power} and {LEVELS[weapon.level]} damage."


@PHRASES.on(facts.StanceTaken)
def _stance(state: State, fact: facts.StanceTaken) -> Phrase:
    return f"{fact.who} fights {fact.stance}ly."


@PHRASES.on(facts.AttackBegan)
def _attack(state: State, fact: facts.AttackBegan) -> Phrase:
    if fact.overpower:
        return f"{fact.who} tries to overpower {fact.target}."
    return f"{fact.who} attacks {fact.target} {f'with the {fact.weapon}' if fact.weapon else 'unarmed'}."


@PHRASES.on(facts.AttackOpened)
def _opened(state: State, fact: facts.AttackOpened) -> Phrase:
    return f"{fact.target} has {successes(fact.successes)} to parry."


@PHRASES.on(facts.AttackLapsed)
def _lapsed(state: State, fact: facts.AttackLapsed) -> Phrase:
    return f"{fact.who}'s attack on {fact.target} lapses."


@PHRASES.on(facts.ParryBegan)
def _parry(state: State, fact: facts.ParryBegan) -> Phrase:
    if not fact.dice:
        return f"{fact.who} does not parry {fact.by}'s attack."
    if state.fighters[fact.who].health:
        return f"{fact.who} parries {fact.by}'s attack."
    price = "" if fact.cost == fact.dice else f" for the price of {fact.cost}"
    dice = counted(fact.dice, "die", "dice")
    return f"{fact.who} parries {fact.by}'s attack with {dice}{price}, and has {fact.pool or 'none'} left."


@PHRASES.on(AttackResolved)
def _resolved(state: State, fact: AttackResolved) -> Phrase:
    margin = fact.margin
    if margin is None:
        return "A hit." if fact.hit else "A miss."
    if fact.hit:
        return f"{fact.who} gets through by {successes(margin)}."
    return f"{fact.target} holds {fact.who} off{f' by {successes(-margin)}' if margin else ' on a tie'}."


@PHRASES.on(facts.BrawlBegan)
def _brawl(state: State, fact: facts.BrawlBegan) -> Phrase:
    if fact.closing_in:
        return f"{fact.who} tries to get inside the reach of {fact.target}'s weapon."
    return f"{fact.who} brawls with {fact.target}."


@PHRASES.on(facts.Engaged)
def _engaged(state: State, fact: facts.Engaged) -> Phrase:
    return f"{fact.who} has no room for a weapon now, and must brawl."


@PHRASES.on(facts.DamageStaged)
def _staged(state: State, fact: facts.DamageStaged) -> Phrase:
    moves = [f"{counted(fact.up, 'step')} up for the net successes"] if fact.up else []
    moves += [f"{counted(fact.down, 'step')} down for {fact.who}'s soak"] if fact.down else []
    if not moves:
        return None
    unhurt = "" if fact.level else f": {fact.who} is unhurt"
    return f"From {LEVELS[fact.base]}, the damage goes {' and '.join(moves)}{unhurt}."


@PHRASES.on(facts.Wounded)
def _wounded(state: State, fact: facts.Wounded) -> Phrase:
    filled = f", and has {counted(fact.boxes, 'box', 'boxes')} filled" if fact.boxes else ""
    return f"{fact.who} takes a {LEVELS[fact.level]} wound{filled}."


@PHRASES.on(facts.WoundModifierChanged)
def _modifier(state: State, fact: facts.WoundModifierChanged) -> Phrase:
    if state.fighters[fact.who].status != "active":
        return None
    if not fact.modifier:
        return f"Wounds no longer hinder {fact.who}."
    return f"Wounds make {fact.who}'s attack and parry targets {fact.modifier} higher."


@PHRASES.on(facts.StruggleBegan)
def _struggle(state: State, fact: facts.StruggleBegan) -> Phrase:
    return f"{fact.who} struggles against {fact.target}'s hold."


@PHRASES.on(facts.Held)
def _held(state: State, fact: facts.Held) -> Phrase:
    still = " still" if state.fighters[fact.who].held_by == fact.by else ""
    pinned = f": {fact.who} cannot move until released" if fact.immobile else ""
    return f"{fact.by}{still} holds {fact.who} down, with a hold of {fact.hold}{pinned}."


@PHRASES.on(facts.HoldResisted)
def _resisted(state: State, fact: facts.HoldResisted) -> Phrase:
    return f"{fact.by} gets no hold on {fact.who}."


@PHRASES.on(facts.Freed)
def _freed(state: State, fact: facts.Freed) -> Phrase:
    return {
        "struggled": f"{fact.who} breaks free of {fact.by}.",
        "released": f"{fact.by} lets {fact.who} go.",
        "lapsed": f"{fact.by}'s hold on {fact.who} ends.",
    }[fact.how]
