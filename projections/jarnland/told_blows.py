"""Phrases for gear, initiative, blows and grips."""

from fightlog.events.facts import common
from fightlog.events.facts import jarnland as facts
from fightlog.projections.jarnland.effects import in_words
from fightlog.projections.jarnland.phrases import PHRASES
from fightlog.projections.jarnland.state import State
from fightlog.projections.phrases import CountedPhrase, Headline, Phrase
from fightlog.projections.story import for_side
from fightlog.projections.wording import counted, duration, listed, words

_DEFENCES = {
    "dodge": "tries to dodge",
    "parry": "tries to parry",
    "shield": "raises the shield",
    "deflect": "turns the plate to it",
    "acrobatics": "tries acrobatics",
    "total_dodge": "dives aside",
    "ignore": "makes no defence",
    "counter": "strikes back at once",
}
_HOW = {
    "power": "with full force",
    "reckless": "recklessly",
    "follow_through": "following through",
    "weak_point": "seeking a gap in the armour",
    "hook_straps": "going for the straps",
    "disarm": "to beat the weapon aside",
    "smash": "to smash through",
    "at_shield": "striking at the shield",
    "foul_shield": "to foul the shield",
    "from=side": "from the side",
    "from=behind": "from behind",
    "turning=side": "turning aside to do it",
    "turning=behind": "turning round to do it",
}
_STUNTS = {
    "stunt=leap": "leaps away",
    "stunt=tactical": "tumbles for position",
    "stunt=surprise": "tries a trick",
}
_CONTESTS = {
    "grab": "{} grabs at {}.",
    "throw": "{} tries to throw {}.",
    "break_free": "{} tries to break free of {}.",
    "roll_over": "{} tries to roll {} over.",
    "crush": "{} squeezes {}.",
    "hook": "{} tries to hook {}'s shield.",
    "press": "{} presses {} with the shield.",
}
_CONTEST_RULES = ("grapple.", "attack.hook_shield", "attack.press", "attack.disarm")
_POSITIONS = {"open": "in the open", "high": "on high ground", "wall": "against a wall", "corner": "in a corner"}


@PHRASES.on(facts.WeaponDefined)
def _weapon(state: State, fact: facts.WeaponDefined) -> Phrase:
    weapon = fact.weapon
    traits = [f"costs {weapon.cost} INIT", f"{weapon.damage:+} {weapon.type}", *map(words, weapon.tags)]
    return None if fact.built_in else f"A weapon, {weapon.name}: {', '.join(traits)}."


@PHRASES.on(facts.ShieldDefined)
def _shield(state: State, fact: facts.ShieldDefined) -> Phrase:
    shield = fact.shield
    return None if fact.built_in else f"A shield, {shield.name}: {shield.bonus:+} to defend, {shield.points} points."


@PHRASES.on(facts.ArmourDefined)
def _armour(state: State, fact: facts.ArmourDefined) -> Phrase:
    stops = (f"{kind} {absorbs}{f'/{turns}' if turns else ''}" for kind, (absorbs, turns) in fact.armour.stops.items())
    return None if fact.built_in else f"An armour, {fact.armour.name}: {', '.join(stops)}."


@PHRASES.on(common.Joined)
def _joined(state: State, fact: common.Joined) -> Phrase:
    kit = [
        words(name)
        for key in ("weapon", "shield", "armour", "under")
        if (name := fact.sheet[key]) not in (None, "fist")
    ]
    return f"{fact.who} joins{for_side(fact)}{f', with {listed(kit)}' if kit else ''}."


@PHRASES.on(common.RoundBegan)
def _round(state: State, fact: common.RoundBegan) -> Phrase:
    return Headline("The fighters circle each other." if fact.rule == "init.circle" else "Everyone rolls initiative.")


@PHRASES.on(facts.InitiativeGained)
def _gained(state: State, fact: facts.InitiativeGained) -> Phrase:
    return f"{fact.who} has {fact.init} INIT."


@PHRASES.on(facts.Circled)
def _circled(state: State, fact: facts.Circled) -> Phrase:
    return f"{fact.who} circles with {fact.total}."


@PHRASES.on(facts.InitiativePaid)
def _paid(state: State, fact: facts.InitiativePaid) -> Phrase:
    if state.fighters[fact.who].status != "active":
        return None  # beside his fall, it is not worth telling
    shaken = "is shaken and " if fact.shaken or fact.who in state.shaken else ""
    key = (fact.who, bool(shaken))
    return CountedPhrase(key, fact.cost, lambda cost: f"{fact.who} {shaken}pays {cost} INIT (now {fact.init}).")


@PHRASES.on(facts.Acted)
def _acted(state: State, fact: facts.Acted) -> Phrase:
    return f"{fact.who} acts: {fact.text}{'' if fact.text.endswith(('.', '!', '?')) else '.'}"


@PHRASES.on(facts.EffectGiven)
def _effect(state: State, fact: facts.EffectGiven) -> Phrase:
    return f"{fact.who} gets {in_words(fact.effect, state.clock)}."


@PHRASES.on(facts.EffectLifted)
def _effect_lifted(state: State, fact: facts.EffectLifted) -> Phrase:
    return f"The effect {fact.name} on {fact.who} {'runs out' if fact.expired else 'ends'}."


@PHRASES.on(facts.Passed)
def _passed(state: State, fact: facts.Passed) -> Phrase:
    return f"{fact.who} passes."


@PHRASES.on(facts.Awaited)
def _awaited(state: State, fact: facts.Awaited) -> Phrase:
    if state.fighters[fact.who].health:
        return f"{fact.who} waits for {fact.target}."
    return f"{fact.who} waits for {fact.target} at {fact.init} INIT, with {fact.bank} banked."


@PHRASES.on(facts.RoundEnded)
def _round_ended(state: State, fact: facts.RoundEnded) -> Phrase:
    if state.mid_round:
        return None
    return (
        "The round is over." if fact.rule in ("init.round_end", "init.pass") else f"Round {state.round} is cut short."
    )


@PHRASES.on(facts.TimePassed)
def _time(state: State, fact: facts.TimePassed) -> Phrase:
    return Headline(f"Time passes: {duration(fact.seconds)}.") if fact.rule == "bleed.time" else None


@PHRASES.on(facts.Attacked)
def _attacked(state: State, fact: facts.Attacked) -> Phrase:
    weapon = {"fist": "a fist", "kick": "a kick"}.get(fact.weapon, f"the {words(fact.weapon)}")
    defence = next((_STUNTS[twist] for twist in fact.twists if twist in _STUNTS), _DEFENCES[fact.defence])
    if "drive" in fact.twists:
        return f"{fact.who} drives {weapon} deeper into {fact.target}, who {defence}."
    ways = [f"aiming at the {words(twist[4:])}" if twist[:4] == "aim=" else _HOW.get(twist) for twist in fact.twists]
    how = "".join(f", {way}" for way in ways if way)
    return f"{fact.who} attacks {fact.target} with {weapon}{how}; {fact.target} {defence}."


@PHRASES.on(facts.Contested)
def _contested(state: State, fact: facts.Contested) -> Phrase:
    return _CONTESTS[fact.contest].format(fact.who, fact.target)


@PHRASES.on(common.AttackResolved)
def _resolved(state: State, fact: common.AttackResolved) -> Phrase:
    if fact.rule == "defence.counter":
        return f"{fact.who}'s blow {'lands' if fact.hit else 'never lands'}."
    if fact.margin is None and state.fighters[fact.target].health:  # the players see no margin against the masked
        if fact.rule.startswith(_CONTEST_RULES):
            return f"{fact.who} wins." if fact.hit else f"{fact.target} holds out."
        return "It hits." if fact.hit else "It misses."
    if fact.margin is None:
        return f"{fact.target} yields." if fact.rule == "attack.press" else None
    if fact.rule.startswith(_CONTEST_RULES):
        return f"{fact.who} wins by {fact.margin}." if fact.hit else f"{fact.target} holds out."
    if not fact.hit:
        return f"It misses by {-fact.margin}." if fact.margin < 0 else None
    return f"It hits by {fact.margin}." if fact.margin else "It only just hits."


@PHRASES.on(facts.Defended)
def _defended(state: State, fact: facts.Defended) -> Phrase:
    if fact.superior:
        return f"{fact.who}'s defence is superior, and costs nothing."
    return f"The {words(fact.defence)} holds." if fact.degree <= 0 else None


@PHRASES.on(facts.Foresaw)
def _foresaw(state: State, fact: facts.Foresaw) -> Phrase:
    return f"{fact.who} {'sees' if fact.foresaw else 'does not see'} it coming."


@PHRASES.on(facts.OpeningChanged)
def _opening(state: State, fact: facts.OpeningChanged) -> Phrase:
    return f"{fact.who} gains an opening against {fact.target}." if fact.open else None


@PHRASES.on(facts.EdgeChanged)
def _edge(state: State, fact: facts.EdgeChanged) -> Phrase:
    edge = f"+{fact.dice}d6" if fact.dice else f"{fact.value:+}"
    return f"{fact.who} gains an edge of {edge} on the next attack." if fact.value or fact.dice else None


@PHRASES.on(facts.DrivenBack)
def _driven_back(state: State, fact: facts.DrivenBack) -> Phrase:
    return f"{fact.who} is driven back."


@PHRASES.on(facts.Scattered)
def _scattered(state: State, fact: facts.Scattered) -> Phrase:
    return f"The shot goes {fact.miss} wide, in direction {fact.direction} of 6."


@PHRASES.on(facts.Checked)
def _checked(state: State, fact: facts.Checked) -> Phrase:
    return f"{fact.who} {'passes' if fact.success else 'fails'} a test of {fact.test}."


@PHRASES.on(facts.Disarmed)
def _disarmed(state: State, fact: facts.Disarmed) -> Phrase:
    if fact.rule == "attack.foul_shield":
        return f"{fact.who}'s {words(fact.lost)} is stuck in it."
    return f"{fact.who} {'drops' if fact.rule == 'gear.weapon' else 'loses'} the {words(fact.lost)}."


@PHRASES.on(facts.PickedUp)
def _picked_up(state: State, fact: facts.PickedUp) -> Phrase:
    return f"{fact.who} takes up the {words(fact.weapon)} again."


@PHRASES.on(facts.ShieldChanged)
def _shield_changed(state: State, fact: facts.ShieldChanged) -> Phrase:
    before = state.fighters[fact.who]
    if fact.shield is None:
        return f"{fact.who} drops the shield." if before.shield else None
    if fact.rule == "table.set":
        return None
    changes = []
    if lost := before.shield_points - fact.points:
        changes.append(f"loses {counted(lost, 'point')} ({fact.points} left)")
    if fact.arrows > before.arrows:
        changes.append(f"has {counted(fact.arrows, 'shot')} stuck in it")
    if fact.state != before.shield_state:
        changes.append("is free again" if fact.state == "ready" else f"is {fact.state}")
    otherwise = "takes the blow" if before.health else "is none the worse"  # a masked fighter's points are not known
    return f"{fact.who}'s shield {listed(changes) or otherwise}."


@PHRASES.on(facts.StrapHooked)
def _strap(state: State, fact: facts.StrapHooked) -> Phrase:
    if fact.gone:
        return f"The armour comes off {fact.who}'s {words(fact.part)}."
    return f"A strap gives on {fact.who}'s {words(fact.part)}."


@PHRASES.on(facts.PostureChanged)
def _posture(state: State, fact: facts.PostureChanged) -> Phrase:
    return (
        f"{fact.who} " + {"prone": "is prone.", "kneeling": "gets to one knee.", "standing": "stands up."}[fact.posture]
    )


@PHRASES.on(facts.StanceTaken)
def _stance(state: State, fact: facts.StanceTaken) -> Phrase:
    return f"{fact.who} takes the {fact.stance} stance."


@PHRASES.on(facts.PositionTaken)
def _position(state: State, fact: facts.PositionTaken) -> Phrase:
    return f"{fact.who} is now {_POSITIONS[fact.position]}."


@PHRASES.on(facts.HoldChanged)
def _hold(state: State, fact: facts.HoldChanged) -> Phrase:
    return f"{fact.who} {'holds' if fact.holds else 'no longer holds'} {fact.target}."


@PHRASES.on(facts.GroundChanged)
def _ground(state: State, fact: facts.GroundChanged) -> Phrase:
    if fact.target is None or fact.ground == "under":
        return None
    if fact.ground == "top":
        return f"{fact.who} is on top of {fact.target}."
    return CountedPhrase("level", 1, lambda _: f"{fact.target} and {fact.who} struggle on the ground, level.")


@PHRASES.on(facts.CrushedChanged)
def _crushed(state: State, fact: facts.CrushedChanged) -> Phrase:
    return f"{fact.who} has {fact.crushed}d6 less to resist it with." if fact.crushed else None
