"""Hooks of class features that change an attack, a roll or some damage."""

from fightlog.events.facts.fifth import EffectDetails
from fightlog.projections.fifth.state import Creature
from fightlog.rules.fifth.attacks import note_attack_edges
from fightlog.rules.fifth.choices import CHOOSE
from fightlog.rules.fifth.costs import USES
from fightlog.rules.fifth.d20 import replace_natural, save
from fightlog.rules.fifth.damage import hurt, roll_damage
from fightlog.rules.fifth.effects import give
from fightlog.rules.fifth.health import heal
from fightlog.rules.fifth.hook import hook
from fightlog.rules.fifth.library import find
from fightlog.rules.fifth.modifiers import MODIFIER, added, use_up
from fightlog.rules.fifth.play import Moment, Play, Source

_SHORT_REST, _LONG_REST = 3600, 8 * 3600


def _count_use(play: Play, source: Source, until_rest: int) -> int:
    """How often he has used it since his rest, before now. An effect of its name keeps the count."""
    name, fighter = source.record.name, source.holder
    before = next((sum(one.tally) for one in fighter.effects if one.name == name), 0)
    give(play, fighter, EffectDetails(name, name, (name,), seconds=until_rest, tally=(before + 1,)), fighter.name)
    return before


def _among_first(count: int, source: Source, target: Creature, moment: Moment) -> bool:
    """Whether he is one of the first few to whom this record applies, in all the steps of the action."""
    tags, mark = (moment.source or source).tags, f"{source.record.name}:"
    if sum(tag.startswith(mark) for tag in tags) < count:
        tags.add(mark + target.name)
    return mark + target.name in tags


@hook
def first_only(play: Play, source: Source, target: Creature, moment: Moment) -> bool:
    """The step applies only to the first target whom it reaches."""
    return _among_first(1, source, target, moment)


def _spares(count: int, play: Play, source: Source, target: Creature, moment: Moment) -> bool:
    if spared := _among_first(count, source, target, moment):
        play.remark(MODIFIER, source.actor, f"{source.actor.name} spares {target.name}, by {source.label}.")
    return spared


@hook
def careful(play: Play, source: Source, target: Creature, moment: Moment) -> bool:
    return _spares(source.number("max(1,cha)"), play, source, target, moment)


@hook
def sculpt(play: Play, source: Source, target: Creature, moment: Moment) -> bool:
    return _spares(source.number("1+slot"), play, source, target, moment)


@hook
def brutal_strike(play: Play, source: Source, target: Creature, moment: Moment) -> bool:
    """False unless the attack is reckless and will have no disadvantage."""
    foreseen = Moment(set(moment.tags), moment.source, edges=list(moment.edges))
    note_attack_edges(play, source.actor, target, foreseen)
    if not source.actor.has("reckless_attack") or play.options.dis or any(sign < 0 for sign, _ in foreseen.edges):
        play.remark(CHOOSE, source.actor, "There is no brutal strike: it needs `reckless`, and no disadvantage.")
        moment.tags.discard("with:brutal_strike")
    return "with:brutal_strike" in moment.tags


@hook
def relentless_rage(play: Play, source: Source, target: Creature, moment: Moment) -> bool:
    dc = 10 + 5 * _count_use(play, source, _SHORT_REST)
    return save(play, target, ("con",), dc, Moment(source=source))


@hook
def refund_if_failed(play: Play, source: Source, target: Creature, moment: Moment) -> bool:
    """Give back the use that he spent on a roll, if it still fails."""
    fighter, field = source.holder, f"uses.{source.record.head.pool}"
    if not moment.passes() and field in fighter.full:
        play.count(USES, fighter, field, min(fighter.left[field] + 1, fighter.full[field]))
    return True


@hook
def swap_mastery(play: Play, source: Source, target: Creature, moment: Moment) -> bool:
    own = {tag for tag in moment.tags if tag.startswith("mastery:")}
    if not own:
        play.remark(CHOOSE, source.actor, f"Nothing changes: {source.label} needs a weapon that is in his mastery=.")
        return False
    moment.tags -= own
    moment.tags.add(f"mastery:{'slow_mastery' if source.choice == 'slow' else source.choice or 'sap'}")
    return True


@hook
def offer_redirect(play: Play, source: Source, target: Creature, moment: Moment) -> bool:
    """If Deflect Attacks has left no damage, allow `redirect_attack` in this turn and say so."""
    if not any(moment.damage.values()) and source.holder.left.get("uses.focus_points"):
        play.count(USES, source.holder, f"turn.{source.record.name}", 1)
        line = f"use {source.holder.name} redirect_attack {target.name} choice={next(iter(moment.damage))}"
        play.remind(source, f"a focus point sends it on, as in `{line}`.")
    return True


@hook
def resist_for_the_turn(play: Play, source: Source, target: Creature, moment: Moment) -> bool:
    name, types = source.record.name, ",".join(filter(None, moment.damage)) or "all"
    details = EffectDetails(name, name, (name,), f"effect {name}\ngives resist={types}", this_turn=True)
    return give(play, source.holder, details, source.holder.name)


@hook
def forgo_dice(play: Play, source: Source, target: Creature, moment: Moment) -> bool:
    """Sneak Attack is added here, less the dice that the effects chosen so far cost, and not by itself."""
    chosen = (find(play.state, tag.removeprefix("with:")) for tag in moment.tags if tag.startswith("with:"))
    dice = source.number("ceil(level/2)") - sum(one.head.forgo for one in chosen if one)
    if dice < 0:
        play.remark(CHOOSE, source.holder, f"Too few dice of sneak attack are left for {source.label}.")
        moment.tags.discard(f"with:{source.record.name}")
        return False
    record = find(play.state, "sneak_attack", source.holder)
    assert record
    sneak = Source(record, source.actor, source.holder)
    moment.extras = [one for one in moment.extras if one[0].record is not record]
    moment.extras += [(sneak, f"{dice}d6")] if dice else []
    moment.tags.add("with:sneak_attack")
    use_up(play, sneak)
    return True


@hook
def turn_into_20(play: Play, source: Source, target: Creature, moment: Moment) -> bool:
    replace_natural(moment, 20, source.label)
    return True


@hook
def reroll_with_advantage(play: Play, source: Source, target: Creature, moment: Moment) -> bool:
    """The whole roll is made anew. Any disadvantage cancels the advantage."""
    moment.edges.append((1, source.label))
    better = all(sign > 0 for sign, _ in moment.edges)
    moment.tags = moment.tags - {"advantage", "disadvantage"} | ({"advantage"} if better else set())
    natural = added(play, source, "2d20kh1" if better else "1d20", source.holder).value
    replace_natural(moment, natural, f"{source.label}, rolled again")
    return True


@hook
def preserve_life(play: Play, source: Source, target: Creature, moment: Moment) -> bool:
    """Heal him up to half his maximum, while the points last. `source.dealt` counts those given so far."""
    points = min(target.max_hp // 2 - target.hp, 5 * source.actor.level - source.dealt)
    if points > 0:
        source.dealt += points
        heal(play, target, points, source.actor.name, source.record.name)
    else:
        play.remark(USES, target, f"{target.name} gets nothing: it heals up to half the maximum, while it lasts.")
    return points > 0


@hook
def has_two_metamagics(play: Play, source: Source, target: Creature, moment: Moment) -> bool:
    return sum(tag.startswith("metamagic:") for tag in moment.tags) > 1


@hook
def ease_concentration(play: Play, source: Source, target: Creature, moment: Moment) -> bool:
    """Give him advantage on the saves that keep up the spell which he has just cast."""
    name, caster = source.record.name, source.holder
    if moment.source and (held := caster.concentration) and held.source == moment.source.record.name:
        text = f"effect {name}\ngives advantage=concentration if=keeps:{held.source}"
        turns = play.state.timers.turns_left(held)
        details = EffectDetails(name, name, (name,), text, until=held.until, turns=turns, seconds=held.seconds)
        give(play, caster, details, caster.name, caster.name)
    return True


@hook
def overchannel(play: Play, source: Source, target: Creature, moment: Moment) -> bool:
    """From its second use it hurts the caster. The damage has no type, since no resistance or immunity stops it."""
    if before := _count_use(play, source, _LONG_REST):
        name = source.record.name
        damage = roll_damage(play, name, target.name, source.resolved(f"({before + 1}*slot)d12"), [])
        hurt(play, target, damage, None, Moment(), name)
    return True
