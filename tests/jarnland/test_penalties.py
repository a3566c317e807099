"""The penalties in force follow from the modifiers, a package's included."""

from fightlog.events.core import Term
from fightlog.rules.jarnland import skills
from support import played

FIGHT = "rules jarnland\nfighter Ann\n"


def penalties(lines):
    fighter = played(FIGHT + lines)[0].state.fighters["Ann"]
    return [(penalty.name, penalty.on) for penalty in fighter.penalties]


def modify(monkeypatch, hook, *purposes):
    for purpose in purposes:
        monkeypatch.setitem(skills._MODIFIERS, purpose, [*skills._MODIFIERS[purpose], hook])


def test_a_term_that_is_added_twice_is_two_penalties_on_the_same_rolls(monkeypatch):
    """Twice on four kinds of roll is not once on all eight."""

    def cursed(table, roll):
        roll.terms += [Term("cursed", "house.curse", -1)] * 2

    modify(monkeypatch, cursed, skills.CONTEST, skills.TEST)
    assert penalties("set Ann weapon=club") == [("cursed", ("wrestling", "int", "phy", "concentration"))] * 2


def test_a_modifier_can_read_what_the_roll_is(monkeypatch):
    seen = []

    def look(table, roll):
        seen.append((roll.name, roll.purpose, roll.attribute, roll.skill, roll.limbs, roll.way, roll.opponent.name))

    modify(monkeypatch, look, skills.DEFENCE)
    played("rules jarnland turns=free seed=1\nfighter Ann\nfighter Bo\nround\nattack Ann Bo")
    assert ("defence", "defence", "agi", "dodge", ("right_leg", "left_leg"), "dodge", "Ann") in seen
