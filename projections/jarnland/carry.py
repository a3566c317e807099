"""What outlasts a Jarnland fight: gear, the clock, and every wound and bleeding with its own timing."""

from collections.abc import Iterator

from fightlog.events.facts import jarnland as facts
from fightlog.events.facts.common import CARRY, Fact, Joined
from fightlog.projections.board import Carry
from fightlog.projections.carry import rejoined
from fightlog.projections.jarnland.effects import in_words
from fightlog.projections.jarnland.phrases import bleedings, points
from fightlog.projections.jarnland.state import Fighter, State, Wound
from fightlog.projections.phrases import Phrase, Phrases
from fightlog.projections.story import arrives
from fightlog.projections.wording import duration, listed, words

_SHEET = (
    *("attributes", "skills", "init_bonus", "blood", "max_blood", "row", "weapon", "shield", "shield_points"),
    *("armour", "under", "style", "defence", "crusher"),
)


def _of_fight(state: State) -> Iterator[Fact]:
    yield from (facts.WeaponDefined(CARRY, weapon) for weapon in state.weapons.values())
    yield from (facts.ShieldDefined(CARRY, shield) for shield in state.shields.values())
    yield from (facts.ArmourDefined(CARRY, armour) for armour in state.armours.values())
    yield facts.ClockCarried(CARRY, state.clock, state.open or state.mid_round)


def _of_fighter(state: State, fighter: Fighter) -> Iterator[Fact]:
    who = fighter.name
    shield = "ready" if fighter.shield_state == "hooked" else fighter.shield_state  # a hook is a grip
    yield from rejoined(fighter, _SHEET, shield_state=shield)
    if fighter.slumber:
        yield facts.KnockedOut(CARRY, who, fighter.slumber)
    if fighter.posture != "standing" and (fighter.status != "active" or _lame(fighter)):
        yield facts.PostureChanged(CARRY, who, fighter.posture)
    for wound in fighter.wounds:
        yield from _wound(who, wound)
    yield from (facts.PartImpaired(CARRY, who, *pair) for pair in fighter.impaired.items())
    for one in fighter.bleedings:
        yield facts.BleedingStarted(CARRY, who, one.by, one.kind, one.count, one.wound, one.clock, one.period)
    yield from (facts.FeverBegan(CARRY, who, one.by, one.wound or 0, one.clock, one.period) for one in fighter.fevers)
    if fighter.diagnosed:
        yield facts.Diagnosed(CARRY, who)
    if fighter.groggy:
        yield facts.GroggyChanged(CARRY, who, True)
    if fighter.care:
        yield facts.CareChanged(CARRY, who, fighter.care)
    yield from (facts.EffectGiven(CARRY, who, effect) for effect in fighter.effects.values())
    yield from (facts.Disarmed(CARRY, who, lost, fighter.weapon) for lost in fighter.lost)
    if fighter.arrows:
        yield facts.ShieldChanged(CARRY, who, fighter.shield, fighter.shield_points, shield, fighter.arrows)
    yield from (facts.StrapHooked(CARRY, who, part, cut, False) for part, cut in fighter.straps.items())


def _lame(fighter: Fighter) -> bool:
    return "ruined" in (fighter.impaired.get("left_leg"), fighter.impaired.get("right_leg"))


def _wound(who: str, wound: Wound) -> Iterator[Fact]:
    """The facts that restate a wound: as it was dealt, which decides how fast it heals, then as it is."""
    number, first = wound.number, (wound.first_hard, wound.first_size - wound.first_hard)
    yield facts.Wounded(CARRY, who, wound.first_size, wound.by, number, wound.part, *first, wound.clock, wound.period)
    if (wound.hard, wound.blunt) != first:
        yield facts.WoundResized(CARRY, who, number, wound.hard, wound.blunt)
    if wound.dressing != facts.Dressing():
        yield facts.WoundDressed(CARRY, who, number, wound.dressing, wound.period)
    if wound.infection:
        yield facts.InfectionChanged(CARRY, who, number, wound.infection)


_PHRASES: Phrases[State] = Phrases()


def _from(by: str | None) -> str:
    return f", from {by}" if by else ""


@_PHRASES.on(facts.ClockCarried)
def _clock(state: State, fact: facts.ClockCarried) -> Phrase:
    unfinished = ", and the last round's seconds have yet to pass" if fact.mid_round else ""
    return f"The clock stands at {duration(fact.clock)}{unfinished}." if fact.clock or unfinished else None


@_PHRASES.on(Joined)
def _joined(state: State, fact: Joined) -> Phrase:
    blood, most = fact.sheet["blood"], fact.sheet["max_blood"]
    return arrives(fact, f"{blood} of {most} blood" if blood < most else "")


@_PHRASES.on(facts.KnockedOut)
def _knocked_out(state: State, fact: facts.KnockedOut) -> Phrase:
    return f"{fact.who} will wake in {duration(max(0, fact.slumber.wakes - state.clock))}."


@_PHRASES.on(facts.Wounded)
def _wounded(state: State, fact: facts.Wounded) -> Phrase:
    size = points(fact.hard, fact.blunt)
    return f"{fact.who} has wound {fact.number}: {size} in the {words(fact.part)}{_from(fact.by)}."


@_PHRASES.on(facts.WoundResized)
def _resized(state: State, fact: facts.WoundResized) -> Phrase:
    now = points(fact.hard, fact.blunt)
    return f"It is now {now}." if now else "It has healed."


@_PHRASES.on(facts.WoundDressed)
def _dressed(state: State, fact: facts.WoundDressed) -> Phrase:
    dressing = fact.dressing
    done = ["been treated"] * dressing.treated + ["had its leaf"] * dressing.leaf + ["had vangress"] * dressing.vangress
    return f"It has {listed(done)}." if done else None


@_PHRASES.on(facts.InfectionChanged)
def _infected(state: State, fact: facts.InfectionChanged) -> Phrase:
    return f"Wound {fact.number} is infected, at difficulty {fact.infection}."


@_PHRASES.on(facts.PartImpaired)
def _impaired(state: State, fact: facts.PartImpaired) -> Phrase:
    return f"{fact.who}'s {words(fact.part)} is {words(fact.impairment or 'sound')}."


@_PHRASES.on(facts.BleedingStarted)
def _bleeding(state: State, fact: facts.BleedingStarted) -> Phrase:
    due = fact.period - (state.clock - fact.clock) % fact.period
    return f"{fact.who} has {bleedings(fact.count, fact.kind)}{_from(fact.by)}, next due in {duration(due)}."


@_PHRASES.on(facts.FeverBegan)
def _fever(state: State, fact: facts.FeverBegan) -> Phrase:
    return f"{fact.who} has a fever from wound {fact.number}."


@_PHRASES.on(facts.GroggyChanged)
def _groggy(state: State, fact: facts.GroggyChanged) -> Phrase:
    return f"{fact.who} is groggy."


@_PHRASES.on(facts.EffectGiven)
def _effect(state: State, fact: facts.EffectGiven) -> Phrase:
    return f"{fact.who} has {in_words(fact.effect, state.clock)}."


@_PHRASES.on(facts.Disarmed)
def _disarmed(state: State, fact: facts.Disarmed) -> Phrase:
    return f"{fact.who} has yet to pick up the {words(fact.lost)}."


CARRIED = Carry(_of_fighter, _of_fight, _PHRASES)
