"""Rolling damage, and taking it."""

import re
from collections.abc import Iterable, Sequence
from functools import cache

from fightlog.events.core import Term
from fightlog.events.expression import Expression, parse
from fightlog.events.facts.common import StatusChanged
from fightlog.events.facts.fifth import Hurt
from fightlog.projections.fifth.state import Battle, Creature, Effect
from fightlog.projections.wording import words
from fightlog.rules.fifth.amounts import Amount
from fightlog.rules.fifth.book import BOOK
from fightlog.rules.fifth.d20 import SAVE, save
from fightlog.rules.fifth.effects import HOLD, end, end_on
from fightlog.rules.fifth.health import DROP, DYING, die, drop, fail_death_saves, knock_out
from fightlog.rules.fifth.library import find
from fightlog.rules.fifth.modifiers import MODIFIER, active, added, bonuses, modifiers_of, sources_with
from fightlog.rules.fifth.names import CONDITIONS
from fightlog.rules.fifth.play import Moment, Play, sum_of
from fightlog.rules.fifth.triggers import fire
from fightlog.rules.kit.rolls import rolled
from fightlog.rules.kit.terms import terms_of

DAMAGE = BOOK.rule(
    "hp.damage",
    "S",
    "Damage is rolled once for all who save against it, and is never less than 0. A type in brackets covers the terms "
    "since the last type. A successful save for half rounds down.",
)
TYPES = BOOK.rule(
    "hp.types",
    "S",
    "Damage is summed by type. After a save and other reductions, resistance halves each sum, rounding down, and then "
    "vulnerability doubles it; immunity stops it. Neither counts twice. Where none of them applies, the whole is "
    "halved.",
)

Damage = dict[str, int]  # by type, where "" is none
_DEFENCES = {"immune": "immunity", "resist": "resistance", "vulnerable": "vulnerability"}


@cache
def type_tags(*kinds: str) -> frozenset[str]:
    return frozenset(f"type:{kind}" for kind in kinds)


def roll_damage(
    play: Play,
    name: str,
    by: str,
    amount: Amount,
    extras: list[tuple[str, Amount]],
    doubled: bool = False,
    least: int = 0,
    victims: Iterable[Creature] = (),
    again: str = "",
) -> Damage:
    """Roll an amount under `name`, and each extra under its own. One without a type has the amount's.

    Dice of several types need their faces, and not their bare sum, only where types matter to one of the `victims`.
    `again` names a second roll of the amount's dice, which counts if it is better.
    """
    damage: Damage = {}
    name, dice = play.roll_name(name), _dice(amount, doubled, least)
    if dice and amount.types[1:] and any(_minds_types(play.state, one) for one in victims):
        dice = dice.with_types()
    terms = _add(play, damage, name, by, amount, dice, "")
    if again and dice:
        first = sum(damage.values()) - amount.fixed
        gain = max(rolled(play.table, play.roll_name(again), by, MODIFIER, dice).total - first, 0)
        damage[next(iter(damage))] += gain
        terms.append(Term(words(again), MODIFIER, gain))
    for label, extra in extras:
        extra_dice = _dice(extra, doubled, least)
        extra_dice = extra_dice and extra_dice.with_types()
        roll = play.roll_name(label) if extra_dice else ""
        own = _add(play, damage, roll, by, extra, extra_dice, amount.type)
        value = _total(play, roll, by, extra_dice, own) if extra_dice else extra.fixed
        terms.append(Term(words(label), MODIFIER, value))
    _total(play, name, by, dice, terms)
    return damage


def _minds_types(state: Battle, fighter: Creature) -> bool:
    """Whether the type of damage could change anything for him."""
    keys = {*_DEFENCES, "reduce", "own taking", "own hurt", "own dropping"}
    on_sheet = set(fighter.immune) - set(CONDITIONS) or fighter.resist or fighter.vulnerable
    return bool(on_sheet) or not keys.isdisjoint(modifiers_of(state, fighter))


def _dice(amount: Amount, doubled: bool, least: int) -> Expression | None:
    """Its dice, twice as many if they are `doubled`, and each counting as at `least` so much."""
    dice = amount.dice
    if dice and least:
        dice = parse(re.sub(r"\dd\d+", rf"\g<0>min{least}", dice.text))
    return dice and (dice.doubled() if doubled else dice)


def _add(
    play: Play, damage: Damage, name: str, by: str, amount: Amount, dice: Expression | None, usual: str
) -> list[Term]:
    """Roll an amount with these dice, and add it to `damage`. What has no type has the `usual`. Gives its terms."""
    terms = []
    if dice:
        outcome = play.table.expression(name, by, dice, amount.fixed)
        terms = terms_of(outcome, DAMAGE)
        by_type = outcome.by_type[:-1] if amount.types[1:] else ()
        for kind, value in by_type or [(" and ".join(amount.types), outcome.total)]:
            damage[kind or usual] = damage.get(kind or usual, 0) + value
    for label, value, kind in amount.flat:
        damage[kind or usual] = damage.get(kind or usual, 0) + value
        if value or not dice:
            terms.append(Term(label or ("modifier" if dice else "fixed"), DAMAGE, value))
    return terms


def _total(play: Play, name: str, by: str, dice: Expression | None, terms: list[Term]) -> int:
    if dice is None:
        return play.table.total(name, by, terms)
    return play.table.total(name, by, terms, (), dice.text, sum_of(terms[len(dice.tree.terms) :]))


def defences(state: Battle, fighter: Creature, kind: str, moment: Moment, other: Creature | None) -> dict[str, str]:
    """Which of immune, resist and vulnerable he is to a type, each with what makes him so unless it is his sheet."""
    found, modifiers = {}, modifiers_of(state, fighter)
    for key, on_sheet in ("immune", fighter.immune), ("resist", fighter.resist), ("vulnerable", fighter.vulnerable):
        if on_sheet and (kind in on_sheet or "all" in on_sheet):
            found[key] = ""
        elif key in modifiers and (given := active(state, fighter, key, moment, other, (kind, "all"))):
            found[key] = given[0][1].label
    return found


def after_save(
    state: Battle, fighter: Creature, saved: bool, half: bool, moment: Moment, other: Creature | None
) -> str | None:
    """Why he takes half the damage, or "" if he takes all, or None if he takes none. `half` is what a save leaves."""
    if half and (evasion := active(state, fighter, "evasion", moment, other)):
        return None if saved else evasion[0][1].label
    if saved:
        return "saved" if half else None
    return ""


def halve(play: Play, victim: Creature, moment: Moment, name: str, rule: str) -> None:
    """Halve the damage that he is about to take."""
    damage, before = moment.damage, sum(moment.damage.values())
    halves = {kind: amount // 2 for kind, amount in damage.items()}
    if len(damage) > 1 and not any(defences(play.state, victim, kind, moment, None) for kind in damage):
        halves[next(iter(damage))] += before // 2 - sum(halves.values())
    moment.damage = halves
    moment.terms.append(Term(name, rule, sum(halves.values()) - before))


def reduce(moment: Moment, term: Term) -> None:
    """Take a term's value off the damage that is about to be taken, type after type."""
    left = max(term.value, 0)
    for kind, amount in moment.damage.items():
        moment.damage[kind] = max(amount - left, 0)
        left = max(left - amount, 0)
    moment.terms.append(Term(term.name, term.rule, left - max(term.value, 0)))


def hurt(
    play: Play, victim: Creature, damage: Damage, attacker: Creature | None, about: Moment, cause: str, halved: str = ""
) -> int:
    """Deal damage, which comes `about` in this way and may be `halved` for a reason. Gives what he took."""
    if victim.status == "dead":
        return 0
    moment = Moment(about.tags | type_tags(*damage), about.source)
    for kind, amount in damage.items():
        moment.damage[kind] = amount = max(amount, 0)
        moment.terms.append(Term(kind or "damage", DAMAGE, amount))
    if halved:
        halve(play, victim, moment, halved, DAMAGE)
    for bonus in bonuses(play, victim, "reduce", moment, attacker):
        reduce(moment, added(play, *bonus, victim))
    if any(moment.damage.values()):
        fire(play, "taking", victim, attacker, moment, lambda: any(moment.damage.values()))
    _resist(play, victim, moment, attacker)
    amount = sum(moment.damage.values())
    by, had = attacker.name if attacker else None, victim.hp
    absorbed = min(amount, victim.temp_hp)
    left = had - amount + absorbed
    spared = had and left <= 0 and _survives(play, victim, attacker, moment, amount, -left)
    hp = spared or max(left, 0)
    temp_hp = victim.temp_hp - absorbed if absorbed else None
    play.table.emit(Hurt(DAMAGE, victim.name, amount, by, hp, temp_hp, cause, tuple(moment.terms)))
    if not amount:
        return 0
    if not hp:
        _at_zero(play, victim, by, had, -left, "critical" in moment.tags)
    elif spared and not moment.survives_with:
        knock_out(play, victim)
    _after(play, victim, attacker, moment, amount, felled=bool(had and not hp))
    return amount


def _resist(play: Play, victim: Creature, moment: Moment, attacker: Creature | None) -> None:
    """Apply his immunities, resistances and vulnerabilities."""
    for kind, amount in moment.damage.items():
        if not (found := defences(play.state, victim, kind, moment, attacker)):
            continue
        if "resist" in found and attacker and (pierces := sources_with(play.state, attacker, "pierce", (kind, "all"))):
            del found["resist"]
            moment.terms.append(Term(f"no resistance, by {pierces[0].label}", TYPES))
        for key in ["immune"] if "immune" in found else found:
            after = 0 if key == "immune" else amount // 2 if key == "resist" else amount * 2
            to = f" to {kind}" if len(moment.damage) > 1 else ""
            moment.terms.append(
                Term(f"{_DEFENCES[key]}{to}{found[key] and f' from {found[key]}'}", TYPES, after - amount)
            )
            moment.damage[kind] = amount = after
        if "immune" in found:
            moment.tags.discard(f"type:{kind}")


def _survives(play: Play, victim: Creature, attacker: Creature | None, moment: Moment, amount: int, over: int) -> int:
    """The hit points that he keeps although the damage would take them all."""
    if play.options.nonlethal and {"attack", "melee"} <= moment.tags:
        return 1
    if victim.kind or over < victim.max_hp or sources_with(play.state, victim, "no", ("instant_death",)):
        fire(play, "dropping", victim, attacker, moment, lambda: not moment.survives_with)
    return min(moment.survives_with, victim.max_hp)


def _at_zero(play: Play, victim: Creature, by: str | None, had: int, over: int, critical: bool) -> None:
    """He `had` so many hit points and has none now, and the damage was `over` that by so much."""
    if not victim.kind and over >= victim.max_hp:
        die(play, DROP, victim, by, "massive damage")
    elif had:
        drop(play, victim, by)
    elif not victim.kind:
        if victim.status == "stable":
            play.table.emit(StatusChanged(DYING, victim.name, "down", by, "hurt again"))
        fail_death_saves(play, victim, 2 if critical else 1, by)


def _after(play: Play, victim: Creature, attacker: Creature | None, moment: Moment, amount: int, felled: bool) -> None:
    """What follows from damage that was taken: saves, effects that end, and triggers."""
    if victim.status != "dead":
        if (held := victim.concentration) and not active(play.state, victim, "steady"):
            dc, saving = min(max(10, amount // 2), 30), Moment({"concentration"}, cause="concentration")
            if not save(play, victim, ("con",), dc, saving, name="concentration", rule=HOLD):
                end(play, HOLD, victim, held, "the save failed")
        end_on(play, victim, "hurt", moment, attacker, "the damage ends it")
        repeat_saves(play, victim, "hurt")
        fire(play, "hurt", victim, attacker, moment)
    if felled:
        fire(play, "dropped", victim, attacker, moment)
    if attacker and attacker is not victim:
        end_on(play, attacker, "dealt", moment, victim)
        fire(play, "dealt", attacker, victim, moment)
        if felled:
            fire(play, "felled", attacker, victim, moment)


def repeat_saves(play: Play, fighter: Creature, when: str, new: Sequence[Effect] = ()) -> None:
    """He saves against each effect that lets him at this moment, unless it is `new`, and is rid of it if he passes."""
    for effect in fighter.effects:
        if when in effect.repeat and effect in fighter.effects and effect not in new:
            giver = play.state.fighters.get(effect.by or "")
            saving = Moment(_save_tags(play.state, effect, giver), cause=effect.name)
            if save(play, fighter, (effect.save,), effect.dc, saving, giver):
                end(play, SAVE, fighter, effect, "the save ends it")


def _save_tags(state: Battle, effect: Effect, giver: Creature | None) -> set[str]:
    record = find(state, effect.source, giver) if effect.source else None
    spell = record is not None and (record.kind == "spell" or bool(record.head.cast))
    magic = ["spell", "magical"] if spell else ["magical"] if record and record.head.magical else []
    return {*magic, *(f"against:{name}" for name in effect.includes)}
