"""The 5e board's facts in plain words."""

from fightlog.events.facts import fifth as facts
from fightlog.events.facts.common import Joined
from fightlog.projections.fifth.state import CONCENTRATION, CONDITIONS, Battle
from fightlog.projections.phrases import Phrase, Phrases
from fightlog.projections.story import for_side
from fightlog.projections.turn_story import TURN_PHRASES, lasting
from fightlog.projections.wording import counted, hit_points, listed, words

PHRASES: Phrases[Battle] = Phrases()
PHRASES.of |= TURN_PHRASES.of


def _source(cause: str, by: str | None, who: str) -> str:
    """Where damage or healing came from, such as ` from Wil's fireball`. It is empty if that is not known."""
    by = None if by == who else by
    source = f"{by}'s {words(cause)}" if by and cause else by or words(cause)
    return source and f" from {source}"


def details(effect: facts.EffectDetails, timer: str | None) -> list[str]:
    """What an effect brings and how it ends, in a few words each."""
    parts = [listed(words(name) for name in effect.includes if name != effect.name), words(effect.choice)]
    parts.append(f"AC {effect.ac:+}" if effect.ac else "")
    parts.append(f"AC at least {effect.min_ac}" if effect.min_ac else "")
    if effect.this_turn:
        parts.append("for this turn")
    elif effect.until == "start" and effect.turns > 2:
        minutes, rounds = divmod(effect.turns, 10)
        parts.append(f"for {counted(effect.turns, 'round') if rounds else counted(minutes, 'minute')}")
    else:
        parts.append(lasting(effect.until, timer, effect.turns))
    parts.append("a save can end it" if effect.repeat else "")
    parts.append(f"escape DC {effect.escape}" if effect.escape else "")
    return [part for part in parts if part]


@PHRASES.on(Joined)
def _joined(state: Battle, fact: Joined) -> Phrase:
    sheet = fact.sheet
    what = words(sheet.get("kind", "")) or (sheet.get("class") and f"level {sheet.get('level', 1)} {sheet['class']}")
    what = "" if what and words(fact.who).lower().startswith(what) else what
    has = f" with {counted(sheet['hp'], 'hit point')} and AC {sheet.get('ac', 10)}" if sheet.get("hp") else ""
    return f"{fact.who}{f' ({what})' if what else ''} joins{for_side(fact)}{has}."


@PHRASES.on(facts.Defined)
def _defined(state: Battle, fact: facts.Defined) -> Phrase:
    return f"{fact.who or 'The table'} has {words(fact.name)}: {'; '.join(fact.text.splitlines())}"


@PHRASES.on(facts.Used)
def _used(state: Battle, fact: facts.Used) -> Phrase:
    name, targets = words(fact.name), listed(fact.targets)
    if fact.how == "attack":
        return f"{fact.who} attacks {targets} with {name}."
    if fact.how == "rest":
        return f"{fact.who} finishes a {name} rest."
    level = f" at level {fact.level}" if fact.level else ""
    return f"{fact.who} {fact.how}s {name}{level}{f' on {targets}' if fact.targets not in ((), (fact.who,)) else ''}."


def _uses(count: int, name: str) -> str:
    """`2 uses of rage`, but `2 focus points`."""
    if name.endswith((" points", " actions")):
        return counted(count, name.removesuffix("s"))
    return f"{counted(count, 'use')} of {name}"


@PHRASES.on(facts.Counted)
def _counted(state: Battle, fact: facts.Counted) -> Phrase:
    group, _, name = fact.field.partition(".")
    if group == "death":
        one = "success" if name == "successes" else "failure"
        return f"{fact.who} has {counted(fact.value, one, name)}." if fact.value else None
    if fact.full is not None:
        return None
    has = {
        "slot": f"{counted(fact.value, 'slot')} of level {name} left",
        "uses": f"{_uses(fact.value, words(name))} left",
        "hit_dice": f"{counted(fact.value, 'hit die', 'hit dice')} left",
        "exhaustion": f"{counted(fact.value, 'level')} of exhaustion",
        "max_hp": f"a maximum of {counted(fact.value, 'hit point')}",
    }
    return f"{fact.who} has {has[group]}." if group in has else None


@PHRASES.on(facts.Tested)
def _tested(state: Battle, fact: facts.Tested) -> Phrase:
    result = {True: "passes", False: "fails", None: "makes"}[fact.passed]
    dc = "" if fact.dc is None else f" against DC {fact.dc}"
    return f"{fact.who} {result} the {fact.test}{dc}{fact.cause and f' ({words(fact.cause)})'}."


@PHRASES.on(facts.Hurt)
def _hurt(state: Battle, fact: facts.Hurt) -> Phrase:
    fighter, terms = state.fighters[fact.who], fact.terms
    kind = f"{terms[0].name} " if len(terms) == 1 and terms[0].name != "damage" else ""
    taken = f"{fact.who} takes {fact.amount:,} {kind}damage{_source(fact.cause, fact.by, fact.who)}"
    if terms[1:]:
        taken += f" ({', '.join(f'{term.name} {term.value:,}' for term in terms)})"
    if fact.temp_hp is not None and fighter.temp_hp > fact.temp_hp:
        taken += f", {fighter.temp_hp - fact.temp_hp:,} of it on temporary points"
    return f"{taken}." if fact.hp is None else f"{taken}: {hit_points(fact.hp, fighter.max_hp)} left."


@PHRASES.on(facts.Healed)
def _healed(state: Battle, fact: facts.Healed) -> Phrase:
    source = _source(fact.cause, fact.by, fact.who)
    if not fact.temporary:
        now = "" if fact.points is None else f": now {hit_points(fact.points, state.fighters[fact.who].max_hp)}"
        return f"{fact.who} gets {fact.amount:,} healing{source}{now}."
    offered = counted(fact.amount, "temporary hit point") + source
    if fact.points is not None and fact.points > fact.amount:
        return f"{fact.who} is offered {offered}, but keeps the {fact.points:,} from before."
    return f"{fact.who} gets {offered}."


@PHRASES.on(facts.EffectBegan)
def _effect_began(state: Battle, fact: facts.EffectBegan) -> Phrase:
    effect = fact.effect
    if effect.name == CONCENTRATION:
        return f"{fact.who} concentrates on {words(effect.source)}."
    about = ", ".join(details(effect, fact.timer))
    return (
        f"{fact.who} is {'' if effect.name in CONDITIONS else 'under '}{words(effect.name)}{about and f' ({about})'}."
    )


@PHRASES.on(facts.EffectChanged)
def _effect_changed(state: Battle, fact: facts.EffectChanged) -> Phrase:
    if fact.turns:
        return None
    fighter, cause = state.fighters[fact.who], fact.cause and f": {fact.cause}"
    if fact.name == CONCENTRATION and (held := fighter.concentration):
        return f"{fact.who}'s concentration on {words(held.source)} ends{cause}."
    if fighter.status == "dead" and fact.rule != "effect.condition":  # what ends with him is not told
        return None
    if fact.name in CONDITIONS and sum(fact.name in one.includes for one in fighter.effects) == 1:
        return f"{fact.who} is no longer {fact.name}{cause}."
    return f"{words(fact.name).capitalize()} ends on {fact.who}{cause}."


@PHRASES.on(facts.Remarked)
def _remarked(state: Battle, fact: facts.Remarked) -> Phrase:
    return f"Reminder for {fact.who}, {fact.text}" if fact.reminder else fact.text
