"""One attack roll, and the damage of a hit."""

import re
from collections.abc import Sequence
from functools import cache
from itertools import compress

from msgspec.structs import replace

from fightlog.events.core import Term
from fightlog.events.facts.common import AttackResolved
from fightlog.projections.fifth.fields import ABILITIES
from fightlog.projections.fifth.state import Battle, Creature
from fightlog.projections.wording import words
from fightlog.rules.fifth.amounts import Amount
from fightlog.rules.fifth.book import BOOK
from fightlog.rules.fifth.d20 import COVER, COVERS, close_roll, judge_natural, note_edges, note_options, roll_d20
from fightlog.rules.fifth.damage import Damage, roll_damage, type_tags
from fightlog.rules.fifth.effects import end_on
from fightlog.rules.fifth.modifiers import MODIFIER, active, added, bonuses, holds, is_able, numbers, sources_with
from fightlog.rules.fifth.play import Moment, Play, Source
from fightlog.rules.fifth.records import Record
from fightlog.rules.fifth.sheets import casting_modifier
from fightlog.rules.fifth.steps import Step
from fightlog.rules.fifth.triggers import fire
from fightlog.rules.kit.terms import term_if_any

ATTACK = BOOK.rule(
    "attack.roll",
    "S",
    "An attack hits if the d20 and its bonuses meet the target's AC. A 1 always misses and a 20 always hits.",
)
CRITICAL = BOOK.rule(
    "attack.critical",
    "S",
    "A 20 is a critical hit, and so is any hit from within 5 feet on the paralyzed or unconscious. It rolls twice as "
    "many of all its damage dice, but adds its modifiers once.",
)
RANGE = BOOK.rule(
    "attack.range",
    "SH",
    "There is no map. A melee attack is from within 5 feet and a ranged one is not, unless the line says `near` or "
    "`far`. A ranged attack from `near` an able foe who can see has disadvantage. A thrown weapon from `far` is "
    "thrown. `ally` says that an able ally stands by the target.",
)
WEAPON = BOOK.rule(
    "attack.weapon",
    "SH",
    "A weapon adds Strength, or Dexterity if it is ranged, or the better one with finesse. He is proficient with those "
    "on his sheet, and holds a versatile one in one hand unless the line says `two_handed`. A heavy one has "
    "disadvantage below a score of 13. An `offhand` or `cleave` attack adds no positive modifier to its damage. A "
    "character's own `action` that bludgeons, pierces or slashes counts as a weapon for his features: with Dexterity "
    "if it is ranged or that is his better ability, and else with Strength.",
)

_PHYSICAL = ("bludgeoning", "piercing", "slashing")
_ELEMENT = re.compile(r"\[(acid|cold|fire|lightning|poison|thunder)\]")


def tags_of(source: Source, step: Step) -> set[str]:
    """What is true of anything that this step does."""
    return {*source.record.tags, *step.own_tags, *source.tags}


def attack_moment(play: Play, source: Source, step: Step, target: Creature) -> Moment:
    """An attack as it stands before the roll, with its tags and the attacker's own bonus."""
    options, attacker = play.options, source.actor
    tags = tags_of(source, step)
    ranged = step.ranged or (options.far and "thrown" in step.tags)
    tags.update(("attack", "ranged" if ranged else "melee"), options.tags)
    if not (ranged or options.far):
        tags.add("near")
    if step.ranged and not step.spell_attack:
        tags.add("ranged_weapon")
    moment = Moment(tags, source)
    if source.record.kind == "weapon":
        _wield(play, source, step, moment, target)
    elif step.hit:
        moment.terms.append(Term(source.label, ATTACK, source.number(step.hit)))
        if not attacker.kind and step.damage and source.resolved(step.damage).type in _PHYSICAL:
            deft = step.ranged or attacker.modifier("dex") > attacker.modifier("str")
            moment.tags |= {"weapon", "ability:dex", "finesse"} if deft else {"weapon", "ability:str"}
    elif attacker.spell_attack is not None:
        moment.terms.append(Term("spell attack", ATTACK, attacker.spell_attack))
    else:
        moment.terms += [
            Term("spellcasting", ATTACK, casting_modifier(attacker)),
            Term("proficiency", ATTACK, attacker.proficiency),
        ]
    moment.terms += _range_terms(options.near, options.far, options.ally)
    return moment


def mastery_with(fighter: Creature, weapon: Record) -> str:
    """The weapon's mastery, if his sheet names that or the weapon."""
    mastery = weapon.head.mastery
    return mastery if weapon.name in fighter.mastery or mastery in fighter.mastery else ""


@cache
def _range_terms(*said: bool) -> tuple[Term, ...]:
    """What the line says of where they stand, as terms that add nothing."""
    return tuple(Term(word, RANGE) for word in compress(("near", "far", "ally"), said))


def _wield(play: Play, source: Source, step: Step, moment: Moment, target: Creature) -> None:
    """Add the tags and terms that follow from the weapon and its wielder."""
    attacker, name, tags = source.actor, source.record.name, moment.tags
    own = "dex" if step.ranged else "str"
    if "unarmed" not in tags:
        tags.add("weapon")
    if play.options.two_handed and step.versatile:
        tags.add("two_handed")
    if attacker.mastery and (mastery := mastery_with(attacker, source.record)):
        tags.add(f"mastery:{mastery}")
    ability = max(("str", "dex"), key=attacker.modifier) if "finesse" in tags else own
    term = Term(ABILITIES[ability], WEAPON, attacker.modifier(ability))
    for one, better in active(play.state, attacker, "weapon_modifier", moment, target):
        if (value := better.number(one.amount)) > term.value or sources_with(
            play.state, attacker, "no", ("own_modifier",), moment, target
        ):
            ability, term = one.amount, Term(better.label, WEAPON, value)
    tags.add(f"ability:{ability}")
    source.amount, moment.wielded = term.value, term
    moment.terms.append(term)
    if name in attacker.weapon or "unarmed" in tags:
        moment.terms.append(Term("proficiency", WEAPON, attacker.proficiency))
    else:
        play.remark(
            WEAPON, attacker, f"The {source.label} is not on {attacker.name}'s sheet, so no proficiency is added."
        )
    if step.hit not in ("", "0"):
        moment.terms += term_if_any(source.label, WEAPON, source.number(step.hit))
    if "heavy" in tags and attacker.scores.get(own, 10) < 13:
        moment.edges.append((-1, "heavy weapon"))


def _armour(play: Play, attacker: Creature, target: Creature, moment: Moment) -> list[Term]:
    terms = [Term("AC", ATTACK, target.ac)]
    for name, bonus in target.ac_bonuses().items() if target.effects else ():
        terms.append(Term(words(name), MODIFIER, bonus))
    for one, source in active(play.state, target, "ac", moment, attacker):
        if source.effect is None or (one.test and not source.effect.ac):  # the rest are in `ac_bonuses`
            terms.append(Term(source.label, MODIFIER, source.number(one.amount)))
    cover = play.options.cover
    return [*terms, Term("cover", COVER, COVERS[cover])] if cover else terms


def note_attack_edges(play: Play, attacker: Creature, target: Creature, moment: Moment) -> None:
    note_edges(play, attacker, ("attack",), moment, target)
    note_edges(play, target, ("attacked",), moment, attacker)
    close_shot = "ranged" in moment.tags and "near" in moment.tags
    if close_shot and is_able(target) and not target.has("blinded") and not attacker.has("invisible"):
        moment.edges.append((-1, "ranged from near"))
    if moment.edges and (
        sources_with(play.state, target, "no", ("advantage_against",), moment, attacker)
        or sources_with(play.state, attacker, "no", ("advantage",), moment, target)
    ):
        moment.edges = [edge for edge in moment.edges if edge[0] < 0]


def attack_roll(play: Play, target: Creature, moment: Moment) -> bool:
    """Whether it hits. A critical hit is noted in the moment's tags."""
    assert moment.source
    attacker, state = moment.source.actor, play.state
    fire(play, "attacking", attacker, target, moment)
    fire(play, "attacked", target, attacker, moment, lambda: not moment.cancelled)
    if moment.cancelled:
        play.remark(ATTACK, attacker, f"{attacker.name} cannot attack {target.name}, and rolls nothing.")
        return False
    note_options(play, attacker, moment)
    note_attack_edges(play, attacker, target, moment)
    name = play.roll_name("attack")
    formula = roll_d20(play, name, ATTACK, attacker, "attack", moment, target)
    for bonus in bonuses(play, target, "attacked", moment, attacker):
        moment.terms.append(added(play, *bonus, attacker))
    armour = _armour(play, attacker, target, moment)
    moment.against = [*armour]
    for lowest in numbers(state, attacker, "crit", moment, target):
        moment.lowest_critical = min(lowest, moment.lowest_critical)
    judge_natural(moment)
    if not (hits := moment.passes()):
        fire(play, "missing", attacker, target, moment, lambda: not moment.passes())
        hits = moment.passes()
    if hits:
        hits = _gets_through(play, attacker, target, moment, armour)
    close_roll(play, name, attacker, moment, formula)
    play.table.emit(AttackResolved(ATTACK, attacker.name, target.name, hits, moment.margin))
    if hits and (moment.natural >= moment.lowest_critical or active(state, target, "critical", moment, attacker)):
        moment.tags.add("critical")
        play.remark(CRITICAL, attacker, "It is a critical hit.")
    end_on(play, attacker, "attack", moment, target)
    end_on(play, target, "attacked", moment, attacker)
    return hits


def _gets_through(play: Play, attacker: Creature, target: Creature, moment: Moment, armour: list[Term]) -> bool:
    """Whether a hit still hits after the reactions to it. One that gives him an effect may change his `armour`."""
    effects, count = target.effects, len(armour)

    def still_hits() -> bool:
        nonlocal effects, count
        if target.effects is not effects:
            now = _armour(play, attacker, target, moment)
            moment.against[:count], count, effects = now, len(now), target.effects
        return moment.passes()

    fire(play, "being_hit", target, attacker, moment, still_hits)
    return still_hits()


def own_damage(state: Battle, source: Source, step: Step, moment: Moment, target: Creature | None) -> str:
    """A step's damage, with what it adds or has instead in this moment."""
    text = step.instead if step.instead and holds(state, step.instead_if, source, moment, target) else step.damage
    return f"{text}+{step.plus}" if step.plus and holds(state, step.plus_if, source, moment, target) else text


def _weapon_damage(play: Play, source: Source, step: Step, moment: Moment, target: Creature | None) -> Amount:
    attacker, options = source.actor, play.options
    wide = step.versatile and {"two_handed", "melee"} <= moment.tags
    amount = source.resolved(step.versatile if wide else own_damage(play.state, source, step, moment, target))
    for one, better in active(play.state, attacker, "weapon_die", moment, target):
        die = better.resolved(one.amount)
        if sum(die.bounds) > sum(amount.bounds):
            amount = die if die.type else better.resolved(f"{one.amount}[{amount.type}]")
    given = active(play.state, attacker, "damage_type", moment, target)
    if kind := source.retyped or (given[-1][0].amount if given else ""):
        flat = tuple((name, value, kind) for name, value, _ in amount.flat)
        amount = replace(amount, types=(kind, *amount.types[1:]), flat=flat, type=kind)
    bare = options.cleave or (options.offhand and not active(play.state, attacker, "offhand_modifier", moment, target))
    modifier = moment.wielded
    assert modifier
    if (bare and modifier.value > 0) or not (amount.dice or "unarmed" in moment.tags):
        return amount
    flat = (*amount.flat, (modifier.name, modifier.value, amount.type))
    return Amount(amount.dice, amount.types, flat, amount.type, amount.fixed + modifier.value)


def damage_of(play: Play, source: Source, step: Step, moment: Moment, victims: Sequence[Creature], hit: bool) -> Damage:
    """Roll a step's damage with all that its maker adds, and on a `hit` what an attack adds too.

    Their tests look at the first of the victims.
    """
    target = victims[0]
    actor, state = source.actor, play.state
    if source.record.kind == "weapon" and "attack" in moment.tags:
        amount = _weapon_damage(play, source, step, moment, target)
    else:
        text = own_damage(state, source, step, moment, target)
        amount = source.resolved(_ELEMENT.sub(f"[{source.retyped}]", text) if source.retyped else text)
    typed = replace(moment, tags=moment.tags | type_tags(amount.type, *amount.types))
    if not hit:
        typed.tags.discard("attack")
    extras = bonuses(play, actor, "damage_bonus", typed, target) + moment.extras
    if hit:
        extras += bonuses(play, target, "damage_taken", typed, actor)
    named = _by_record(extras) if extras else []
    if named and source.record.kind == "spell":
        source.tags.update(f"with:{name}" for name, _ in named)
    if play.options.extra and not play.running and (hit or "attack" not in moment.tags):
        named.append(("extra", source.resolved(play.options.extra)))
    least = max([0, *numbers(state, actor, "min_die", typed, target)])
    name = source.record.name if play.running else "damage"
    if highest := active(state, actor, "highest", typed, target):
        amount = amount.at_highest(highest[0][1].label, "critical" in moment.tags)
    twice = bonuses(play, actor, "twice", typed, target) if amount.dice else []
    again = twice[0][0].record.name if twice else ""
    return roll_damage(play, name, actor.name, amount, named, "critical" in moment.tags, least, victims, again)


def _by_record(extras: list[tuple[Source, str]]) -> list[tuple[str, Amount]]:
    """All that one record adds to the damage is one roll, under its name."""
    texts: dict[str, tuple[Source, str]] = {}
    for source, text in extras:
        earlier = texts.get(source.record.name)
        texts[source.record.name] = source, f"{earlier[1]}+{text}" if earlier else text
    return [(name, source.resolved(text)) for name, (source, text) in texts.items()]
