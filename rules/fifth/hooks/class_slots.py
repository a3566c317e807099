"""Hooks of class features that give spell slots."""

from fightlog.events.errors import BadInput
from fightlog.projections.fifth.state import Creature
from fightlog.rules.fifth.costs import SLOT, need_means, pay
from fightlog.rules.fifth.hook import hook
from fightlog.rules.fifth.modifiers import added
from fightlog.rules.fifth.play import Moment, Play, Source
from fightlog.rules.fifth.steps import Step


def _spent(fighter: Creature, level: int) -> int:
    return max(fighter.full.get(f"slot.{level}", 0) - fighter.left.get(f"slot.{level}", 0), 0)


def _gain(play: Play, fighter: Creature, level: int, count: int = 1) -> None:
    if count:
        play.count(SLOT, fighter, f"slot.{level}", fighter.left.get(f"slot.{level}", 0) + count)


def _trade_shapes(play: Play, source: Source, shapes: int, level: int) -> bool:
    """Spend uses of Wild Shape for one slot of this level."""
    cost = Step(cost="free", pool="wild_shape", spend=str(shapes))
    need_means(play, source, cost)
    pay(play, source, cost)
    _gain(play, source.holder, level)
    return True


@hook
def slot_for_points(play: Play, source: Source, target: Creature, moment: Moment) -> bool:
    if source.amount > (highest := source.number("min(5,ceil(level/2))")):
        raise BadInput(f"{target.name} can make slots up to level {highest}; give a lower amount=")
    _gain(play, target, source.amount)
    return True


@hook
def first_slot_for_a_shape(play: Play, source: Source, target: Creature, moment: Moment) -> bool:
    return _trade_shapes(play, source, 1, 1)


@hook
def slot_for_shapes(play: Play, source: Source, target: Creature, moment: Moment) -> bool:
    return _trade_shapes(play, source, source.amount, 2 * source.amount)


@hook
def recover_slots(play: Play, source: Source, target: Creature, moment: Moment) -> bool:
    """Give back spent slots whose levels add up to half his own, the highest first."""
    fighter, levels = source.holder, source.number("ceil(level/2)")
    for level in range(int(source.choice or 5), 0, -1):
        count = min(_spent(fighter, level), levels // level)
        levels -= count * level
        _gain(play, fighter, level, count)
    return True


@hook
def magical_cunning(play: Play, source: Source, target: Creature, moment: Moment) -> bool:
    """Give back half of a warlock's slots, or at level 20 all."""
    for level in range(1, 6):
        most = target.full.get(f"slot.{level}", 0)
        _gain(play, target, level, min(_spent(target, level), most if target.level == 20 else (most + 1) // 2))
    return True


@hook
def spell_recall(play: Play, source: Source, target: Creature, moment: Moment) -> bool:
    """Give back the slot that he has just spent, if a d4 shows its level."""
    if added(play, source, "1d4", target).value == source.slot:
        _gain(play, target, source.slot)
    return True
