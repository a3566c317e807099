"""A percentile fight in plain words."""

from fightlog.events.facts import percentile as facts
from fightlog.events.facts.common import AttackResolved
from fightlog.projections.percentile.state import State
from fightlog.projections.phrases import Phrase, Phrases
from fightlog.projections.rounds_story import hurt, turn_phrases
from fightlog.projections.wording import counted, words

PHRASES: Phrases[State] = turn_phrases()
PHRASES.on(facts.Hurt)(hurt)

_HELD = {
    "critical": "with a critical success",
    "margin": "with the better margin",
    "tie": "with an equal success",
    "strength": "by strength, after an equal success",
}
_BEATEN = {
    "failure": "fails",
    "critical": "succeeds, but cannot stop a critical",
    "margin": "succeeds, but with the smaller margin",
    "strength": "is as good as the attack, but gives way to strength",
}


@PHRASES.on(facts.WeaponDefined)
def _weapon(state: State, fact: facts.WeaponDefined) -> Phrase:
    weapon = fact.weapon
    told = f"The {words(weapon.name)} does {weapon.damage} damage{' at range' if weapon.ranged else ''}."
    return None if fact.built_in else told


@PHRASES.on(facts.AttacksGranted)
def _granted(state: State, fact: facts.AttacksGranted) -> Phrase:
    left = counted(fact.attacks_left, "attack") if fact.attacks_left else "no attack"
    return f"Having parried, {fact.who} has {left} this round." if fact.forfeited else None


@PHRASES.on(facts.AttackBegan)
def _attack(state: State, fact: facts.AttackBegan) -> Phrase:
    doing = "feints at" if fact.feint else "shoots at" if fact.ranged else "attacks"
    weapon = "bare-handed" if fact.weapon == facts.FIST else f"with the {words(fact.weapon)}"
    return f"{fact.who} {doing} {fact.target} {weapon}."


@PHRASES.on(facts.Feinted)
def _feinted(state: State, fact: facts.Feinted) -> Phrase:
    return f"{fact.target} is taken in." if fact.worked else f"{fact.target} is not fooled, and the attack is spent."


@PHRASES.on(facts.Defended)
def _defended(state: State, fact: facts.Defended) -> Phrase:
    if fact.held:
        return f"{fact.who} {'parries' if fact.defence == 'parry' else 'dodges'} {_HELD[fact.decided]}."
    return f"{fact.who}'s {fact.defence} {_BEATEN[fact.decided]}."


@PHRASES.on(AttackResolved)
def _resolved(state: State, fact: AttackResolved) -> Phrase:
    """A failed feint or a defence that held has been told already, and has no margin. Nor has any beside a mask."""
    masked = state.fighters[fact.who].health or state.fighters[fact.target].health
    return "A hit." if fact.hit else "A miss." if masked or fact.margin is not None else None


@PHRASES.on(facts.CriticalHit)
def _critical(state: State, fact: facts.CriticalHit) -> Phrase:
    return "It is critical, for double damage."


@PHRASES.on(facts.SentReeling)
def _reeling(state: State, fact: facts.SentReeling) -> Phrase:
    standing = state.fighters[fact.who].status == "active"
    return f"{fact.who} reels until round {fact.until} is over." if standing else None


@PHRASES.on(facts.Steadied)
def _steadied(state: State, fact: facts.Steadied) -> Phrase:
    return f"{fact.who} is no longer reeling." if state.fighters[fact.who].status == "active" else None


@PHRASES.on(facts.Witnessed)
def _witnessed(state: State, fact: facts.Witnessed) -> Phrase:
    return f"{fact.who} is {fact.feeling}."


@PHRASES.on(facts.Disarmed)
def _disarmed(state: State, fact: facts.Disarmed) -> Phrase:
    return f"{fact.by} knocks the {words(fact.weapon)} out of {fact.who}'s hand."


@PHRASES.on(facts.DisarmFailed)
def _kept(state: State, fact: facts.DisarmFailed) -> Phrase:
    return f"{fact.by} fails to disarm {fact.who}."


@PHRASES.on(facts.PickedUp)
def _picked_up(state: State, fact: facts.PickedUp) -> Phrase:
    return f"{fact.who} spends an attack on picking up the {words(fact.weapon)}."
