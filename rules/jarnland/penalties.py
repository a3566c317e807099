"""The penalties in force, found by asking the real modifiers about some typical rolls."""

from functools import lru_cache

from fightlog.events.core import Term
from fightlog.events.facts import jarnland as facts
from fightlog.events.facts.common import FieldSet, FighterFact, Joined
from fightlog.projections.jarnland.state import Fighter
from fightlog.rules.jarnland import skills
from fightlog.rules.jarnland.book import Table
from fightlog.rules.jarnland.effects import EFFECT
from fightlog.rules.jarnland.gear import UNARMED, weapon_named
from fightlog.rules.jarnland.skills import RollKind

_ON_ALL = ("all skill rolls",)
_SHOWN_ELSEWHERE = (skills.SKILL, skills.UNTRAINED, EFFECT)
_MAY_CHANGE_PENALTIES = frozenset(
    {
        *(Joined, FieldSet, facts.PartImpaired, facts.GroggyChanged, facts.BloodLost, facts.BloodRegained),
        *(facts.PostureChanged, facts.StanceTaken, facts.PositionTaken, facts.GroundChanged, facts.HoldChanged),
        *(facts.ShieldChanged, facts.Disarmed, facts.PickedUp, facts.CrushedChanged),
    }
)


def note_penalties(table: Table) -> None:
    """Record the penalties in force for each fighter whose penalties this action has changed."""
    if _MAY_CHANGE_PENALTIES.isdisjoint(map(type, table.events)):
        return
    names: dict[str, None] = {}
    for event in table.events:
        if type(event) in _MAY_CHANGE_PENALTIES and isinstance(event, FighterFact):
            names[event.target if isinstance(event, facts.HoldChanged) else event.who] = None
    for name in names:
        if (fighter := table.state.fighters.get(name)) and (found := _penalties(table, fighter)) != fighter.penalties:
            table.emit(facts.PenaltiesChanged(skills.SKILL, name, found))


def _penalties(table: Table, fighter: Fighter) -> tuple[facts.Penalty, ...]:
    probes = _probes(weapon_named(table, fighter.weapon), bool(fighter.shield), bool(fighter.crushed))
    found: list[tuple[Term, list[str]]] = []  # a term that a modifier adds twice to one roll stands here twice
    for use, kind in probes.items():
        for term in skills.terms_of(table, kind, fighter, fighter):
            if (term.value < 0 or term.dice < 0) and term.rule not in _SHOWN_ELSEWHERE:
                for known, on in found:
                    if known == term and on[-1] != use:
                        on.append(use)
                        break
                else:
                    found.append((term, [use]))
    penalties = [
        facts.Penalty(term.name, term.rule, term.value, term.dice, _ON_ALL if len(on) == len(probes) else tuple(on))
        for term, on in found
    ]
    return tuple(penalties)


@lru_cache(maxsize=256)
def _probes(weapon: facts.Weapon, has_shield: bool, is_crushed: bool) -> dict[str, RollKind]:
    """The typical rolls that a fighter can make, by the words for them."""
    arms = skills.limbs_for_weapon(weapon)
    probes = {
        "attacks": RollKind("attack", skills.ATTACK, "agi", "", arms, weapon.name),
        "kicks": RollKind("attack", skills.ATTACK, "agi", "", skills.LEGS, "kick"),
        "dodges": RollKind("defence", skills.DEFENCE, "agi", "", skills.LEGS, "dodge"),
        "parries": RollKind("defence", skills.DEFENCE, "agi", "", arms, "parry"),
        "shield": RollKind("defence", skills.DEFENCE, "agi", "", ("left_arm",), "shield"),
        "wrestling": RollKind("attack", skills.CONTEST, "size", "", skills.ARMS, "throw"),
        "resisting a crush": RollKind("defence", skills.CONTEST, "size", "", (), "crush"),
        "int": RollKind("skill", skills.TEST, "int", ""),
        "phy": RollKind("skill", skills.TEST, "phy", ""),
        "concentration": RollKind("skill", skills.TEST, "psy", "concentration"),
    }
    if weapon.name in UNARMED:
        del probes["parries"]
    if not has_shield:
        del probes["shield"]
    if not is_crushed:
        del probes["resisting a crush"]
    return probes
