"""Hooks of the actions that anyone can take, and of weapons."""

from fightlog.projections.fifth.state import Creature
from fightlog.rules.fifth.d20 import CHECK, check, check_term, note_options
from fightlog.rules.fifth.damage import hurt
from fightlog.rules.fifth.effects import end
from fightlog.rules.fifth.hook import hook
from fightlog.rules.fifth.play import Moment, Play, Source


def _passes(play: Play, fighter: Creature, skill: str, dc: int) -> bool:
    moment = Moment()
    note_options(play, fighter, moment)
    return check(play, fighter, skill, dc, moment)


@hook
def first_aid(play: Play, source: Source, target: Creature, moment: Moment) -> bool:
    return _passes(play, source.actor, "medicine", 10)


@hook
def hide(play: Play, source: Source, target: Creature, moment: Moment) -> bool:
    return _passes(play, source.actor, "stealth", 15)


@hook
def escape(play: Play, source: Source, target: Creature, moment: Moment) -> bool:
    """He tries to break the first hold on him, with the better of Athletics and Acrobatics."""
    hold = next((one for one in target.effects if one.escape), None)
    if hold is None:
        play.remark(CHECK, target, f"Nothing with an escape DC holds {target.name}.")
        return False
    skills = ("athletics", "acrobatics") if "grappled" in hold.includes else ("athletics",)
    if freed := _passes(
        play, source.actor, max(skills, key=lambda one: check_term(source.actor, one).value), hold.escape
    ):
        end(play, CHECK, target, hold, "escaped")
    return freed


@hook
def graze(play: Play, source: Source, target: Creature, moment: Moment) -> bool:
    """A miss deals the attack's ability modifier as damage, to which nothing is added."""
    if moment.source and source.amount > 0:
        kind = moment.source.resolved(moment.source.record.head.damage).type
        hurt(play, target, {kind: source.amount}, source.actor, Moment(), source.record.name)
    return True
