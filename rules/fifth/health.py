"""Hit points: healing, dropping to 0, dying and death."""

from fightlog.events.facts.common import StatusChanged
from fightlog.events.facts.fifth import EffectDetails, Healed
from fightlog.projections.fifth.state import Creature
from fightlog.rules.fifth.book import BOOK
from fightlog.rules.fifth.d20 import EXHAUSTION, save
from fightlog.rules.fifth.effects import end, end_on, give, incapacitate
from fightlog.rules.fifth.modifiers import active, is_immune, numbers, sources_with
from fightlog.rules.fifth.play import Moment, Play
from fightlog.rules.fifth.triggers import fire

HEAL = BOOK.rule(
    "hp.healing",
    "S",
    "Healing stops at the maximum, wakes one who is at 0 hit points, and does nothing for the dead.",
)
TEMPORARY = BOOK.rule(
    "hp.temporary",
    "SH",
    "Temporary hit points are lost first and do not add up: the larger number stays. They wake nobody.",
)
DROP = BOOK.rule(
    "hp.zero",
    "S",
    "At 0 hit points a monster dies, and a character is down: unconscious and prone. He dies if the damage that is "
    "left over reaches his maximum, or if his maximum falls to 0. A `nonlethal` melee attack leaves its target "
    "unconscious with 1 hit point.",
)
DYING = BOOK.rule(
    "hp.death_saves",
    "SH",
    "One who is down makes a death save against 10 as his turn starts. Three successes make him stable and three "
    "failures kill him. A 1 is two failures, and a 20 gives him 1 hit point. Damage is a failure, or two from a "
    "critical hit, and ends being stable. The stable stay at 0 until they are healed or rest.",
)

_NO_HIT_POINTS = "no_hit_points"  # the source of the unconsciousness that healing ends
_DEADLY_EXHAUSTION = 6


def heal(play: Play, patient: Creature, amount: int, by: str | None, cause: str = "", rule: str = HEAL) -> None:
    if patient.status == "dead":
        play.remark(HEAL, patient, f"Healing does nothing for {patient.name}, who is dead.")
    elif barred := sources_with(play.state, patient, "no", ("healing",)):
        play.remark(HEAL, patient, f"{patient.name} cannot regain hit points, because of {barred[0].label}.")
    else:
        amount = max(amount, 0)
        play.table.emit(Healed(rule, patient.name, by, amount, min(patient.hp + amount, patient.max_hp), cause))
        if amount:
            wake(play, rule, patient, by)
            end_on(play, patient, "healed")
            fire(play, "healed", patient, play.state.fighters.get(by or ""))


def bolster(play: Play, fighter: Creature, amount: int, by: str | None, cause: str = "") -> None:
    """Give temporary hit points."""
    if barred := sources_with(play.state, fighter, "no", ("temp_hp",)):
        play.remark(TEMPORARY, fighter, f"{fighter.name} gains no temporary hit points, because of {barred[0].label}.")
        return
    amount = max(amount, 0)
    play.table.emit(Healed(TEMPORARY, fighter.name, by, amount, max(amount, fighter.temp_hp), cause, temporary=True))


def wake(play: Play, rule: str, fighter: Creature, by: str | None = None) -> None:
    if fighter.status != "active":
        play.table.emit(StatusChanged(rule, fighter.name, "active", by))
        _forget_saves(play, fighter)
    for effect in fighter.effects:
        if effect.source == _NO_HIT_POINTS:
            end(play, rule, fighter, effect)


def knock_out(play: Play, fighter: Creature) -> None:
    """Make him unconscious until he is healed."""
    if not any(effect.source == _NO_HIT_POINTS for effect in fighter.effects):
        give(play, fighter, EffectDetails("unconscious", _NO_HIT_POINTS, ("unconscious",)), None)
        incapacitate(play, fighter)  # even if he is immune


def drop(play: Play, fighter: Creature, by: str | None) -> None:
    """He has just come to 0 hit points."""
    if fighter.kind and not active(play.state, fighter, "lingers"):
        die(play, DROP, fighter, by, "no hit points left")
    else:
        play.table.emit(StatusChanged(DROP, fighter.name, "down", by, "no hit points left"))
        knock_out(play, fighter)


def die(play: Play, rule: str, fighter: Creature, by: str | None, cause: str) -> None:
    if fighter.hp:
        play.count(rule, fighter, "hp", 0)
    play.table.emit(StatusChanged(rule, fighter.name, "dead", by, cause))
    _forget_saves(play, fighter)
    fire(play, "dies", fighter, play.state.fighters.get(by or ""))
    incapacitate(play, fighter)
    for effect in fighter.effects:
        end(play, rule, fighter, effect)


def stabilize(play: Play, fighter: Creature, by: str | None, cause: str = "") -> None:
    if fighter.status == "down":
        play.table.emit(StatusChanged(DYING, fighter.name, "stable", by, cause))
        _forget_saves(play, fighter)


def _forget_saves(play: Play, fighter: Creature) -> None:
    for field, count in (("death.successes", fighter.successes), ("death.failures", fighter.failures)):
        if count:
            play.count(DYING, fighter, field, 0)


def fail_death_saves(play: Play, fighter: Creature, count: int, by: str | None) -> None:
    play.count(DYING, fighter, "death.failures", min(fighter.failures + count, 3))
    if fighter.failures == 3:
        die(play, DYING, fighter, by, "three failed death saves")


def death_save(play: Play, fighter: Creature) -> None:
    moment = Moment({"death"})
    passed = save(play, fighter, (), 10, moment, name="death", rule=DYING)
    if moment.natural >= min([20, *numbers(play.state, fighter, "crit", moment)]):
        heal(play, fighter, 1, None, "death_save", DYING)
    elif not passed:
        fail_death_saves(play, fighter, 2 if moment.natural == 1 else 1, None)
    elif fighter.successes < 2:
        play.count(DYING, fighter, "death.successes", fighter.successes + 1)
    else:
        stabilize(play, fighter, None, "three death saves passed")


def change_maximum(play: Play, fighter: Creature, change: int, by: str | None) -> None:
    """A gain brings as many hit points. A loss lasts until a long rest."""
    change = max(change, -fighter.max_hp)
    play.count(DROP, fighter, "max_hp", fighter.max_hp + change)
    if change > 0:
        heal(play, fighter, change, by)
        return
    play.count(DROP, fighter, "lost_max_hp", fighter.lost_max_hp - change)
    if not fighter.max_hp:
        die(play, DROP, fighter, by, "a maximum of 0 hit points")
    elif fighter.hp > fighter.max_hp:
        play.count(DROP, fighter, "hp", fighter.max_hp)


def exhaust(play: Play, fighter: Creature, levels: int, by: str | None = None) -> None:
    if levels > 0 and is_immune(play.state, fighter, "exhaustion"):
        play.remark(EXHAUSTION, fighter, f"{fighter.name} is immune to exhaustion.")
        return
    if (level := max(0, min(fighter.exhaustion + levels, _DEADLY_EXHAUSTION))) != fighter.exhaustion:
        play.count(EXHAUSTION, fighter, "exhaustion", level)
    if level == _DEADLY_EXHAUSTION and fighter.status != "dead":
        die(play, EXHAUSTION, fighter, by, "six levels of exhaustion")
