"""A fight on a grid in plain words."""

from itertools import groupby

from fightlog.events.facts import facing as facts
from fightlog.events.facts.common import AttackResolved, Joined
from fightlog.projections.facing.state import State
from fightlog.projections.fields import spelled
from fightlog.projections.phrases import Phrase, Phrases
from fightlog.projections.rounds_story import hurt, turn_phrases
from fightlog.projections.story import for_side

PHRASES: Phrases[State] = turn_phrases()
PHRASES.on(facts.Hurt)(hurt)

COMPASS = {
    "n": "north",
    "ne": "north-east",
    "e": "east",
    "se": "south-east",
    "s": "south",
    "sw": "south-west",
    "w": "west",
    "nw": "north-west",
}
_FROM = {"front": "", "flank": " from the flank", "shield flank": " on the unshielded flank", "rear": " from behind"}
_STRIKES = {"melee": "attacks", "long": "thrusts at", "thrown": "throws at", "crossbow": "shoots at"}


@PHRASES.on(Joined)
def _joined(state: State, fact: Joined) -> Phrase:
    sheet = fact.sheet
    unready = ", expecting no fight" if sheet["unready"] else ""
    return f"{fact.who} joins{for_side(fact)} at {sheet['x']},{sheet['y']}, facing {COMPASS[sheet['facing']]}{unready}."


@PHRASES.on(facts.CaughtUnready)
def _caught(state: State, fact: facts.CaughtUnready) -> Phrase:
    return f"{fact.who} is caught unready, and has no die for speed."


@PHRASES.on(facts.PointsPaid)
def _paid(state: State, fact: facts.PointsPaid) -> Phrase:
    cost = f"{spelled(fact.cost)} point{'s' * (fact.cost != 1)}"
    return f"That costs {fact.who} {cost}, leaving {spelled(fact.points or None)}."


@PHRASES.on(facts.Moved)
def _moved(state: State, fact: facts.Moved) -> Phrase:
    if fact.pace == "slip":
        return f"{fact.who} slips round to {fact.x},{fact.y}."
    way = " then ".join(COMPASS[direction] for direction, _ in groupby(fact.steps))
    unnoticed = ", unnoticed" if fact.unnoticed else ""
    return f"{fact.who} {fact.pace}s {spelled(fact.metres)} m {way}, to {fact.x},{fact.y}{unnoticed}."


@PHRASES.on(facts.Turned)
def _turned(state: State, fact: facts.Turned) -> Phrase:
    return f"{fact.who} turns {COMPASS[fact.facing]}{f' to face {fact.target}' if fact.target else ''}."


@PHRASES.on(facts.PostureChanged)
def _posture(state: State, fact: facts.PostureChanged) -> Phrase:
    if fact.by:
        return f"{fact.who} is knocked down."
    if fact.out_of_turn:
        return f"{fact.who} dives to the ground, out of turn."
    doing = {"standing": "stands up", "kneeling": "kneels", "prone": "lies down"}[fact.posture]
    return f"{fact.who} {doing}."


@PHRASES.on(facts.AttackBegan)
def _attack(state: State, fact: facts.AttackBegan) -> Phrase:
    doing = "tries to knock down" if fact.knockdown else _STRIKES[fact.weapon]
    return f"{fact.who} {doing} {fact.target}{_FROM[fact.arc]}{', by surprise' if fact.surprise else ''}."


@PHRASES.on(facts.LookedRound)
def _looked(state: State, fact: facts.LookedRound) -> Phrase:
    return f"{fact.who} {'sees it coming' if fact.noticed else 'does not see it coming'}."


@PHRASES.on(facts.OutflankBegan)
def _outflank(state: State, fact: facts.OutflankBegan) -> Phrase:
    return f"{fact.who} tries to get round to {fact.target}'s flank."


@PHRASES.on(AttackResolved)
def _resolved(state: State, fact: AttackResolved) -> Phrase:
    if fact.margin is None:
        return f"{fact.who} beats the defence." if fact.hit else f"{fact.target}'s defence holds."
    if fact.hit:
        return f"{fact.who} beats the defence by {fact.margin}."
    return f"{fact.target}'s defence holds{f' by {-fact.margin}' if fact.margin else ' on a tie'}."
