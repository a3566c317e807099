"""Whether a tactic takes a reaction, a smite or another choice that comes up in the middle of an action."""

from fightlog.projections.fifth.state import Creature
from fightlog.rules.fifth.costs import cost_of, is_spell, prices
from fightlog.rules.fifth.play import Advice, Moment, Play, Source
from fightlog.rules.fifth.steps import Ability, Step
from fightlog.rules.fifth.tactics.estimates import mean
from fightlog.rules.fifth.tactics.moves import price_of
from fightlog.rules.fifth.tactics.plans import Plans, plans_at

CARELESS = "careless"


def advise(play: Play, source: Source, ability: Ability, moment: Moment, target: Creature) -> Advice:
    """He takes the first good chance, and does not wait for a better one."""
    state, holder, head = play.state, source.holder, ability[0]
    if (play.table.played_by or {}).get(holder.side) == CARELESS:
        return "no"
    if cost_of(source, head) == "bonus" and (state.done(holder, "bonus") > 0 or state.next != holder.name):
        return "no"
    if head.level and is_spell(source, head) and state.done(holder, "slot") > 0:
        return "no"
    if any(map(_changes_the_moment, ability)):
        return "no" if head.named else _to_change(source, head, moment, target)
    if head.to != "self" and (target.status != "active" or any(map(target.has, head.effect))):
        return "no"
    return "cheaply" if _gain(plans_at(play.table), source, ability, target) > 0 else "no"


def is_ever_taken(plans: Plans, source: Source, ability: Ability, others: list[Creature]) -> bool:
    """Whether `advise` could take this choice against any of the others."""
    if any(map(_changes_the_moment, ability)):
        return not ability[0].named
    return any(_gain(plans, source, ability, other) > 0 for other in others)


def _changes_the_moment(step: Step) -> bool:
    return step.interrupts or bool(step.survive) or "being_hit" in step.when


def _to_change(source: Source, head: Step, moment: Moment, target: Creature) -> Advice:
    """The advice on a choice that changes the roll or the damage under way."""
    if head.extra:
        if target.status != "active" or (head.level and target.points_left < mean(source, head.extra)):
            return "no"
        return "fully" if "critical" in moment.tags else "cheaply"
    if "casting" in head.when and "cantrip" in moment.tags:
        return "no"
    if head.succeed and "save" in moment.tags:  # it is kept for conditions, until the damage begins to matter
        hinders = any(tag.startswith("against:") for tag in moment.tags) or "half" not in moment.tags
        if "cantrip" in moment.tags or not (hinders or source.holder.hp * 2 <= source.holder.max_hp):
            return "no"
    return "cheaply"


def _gain(plans: Plans, source: Source, ability: Ability, target: Creature) -> float:
    head, worth = ability[0], plans.worth(source, ability, target)
    harm = min(worth.damage - worth.healing - worth.boon, target.points_left)
    due = {f"slot.{head.level}": 1} if head.level and is_spell(source, head) else prices(source, head)
    return worth.own + (-harm if target.side == source.holder.side else harm) - price_of(due, head)
