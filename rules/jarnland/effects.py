"""Effects: modifiers that the referee names, such as a blessing or a spell of darkness."""

from fightlog.events.core import Term
from fightlog.events.errors import BadInput
from fightlog.events.facts.jarnland import Effect, EffectGiven, EffectLifted
from fightlog.events.text import normalise
from fightlog.projections.jarnland.state import Fighter
from fightlog.rules.jarnland.book import BOOK, Table
from fightlog.rules.jarnland.skills import BONUS, Bonus
from fightlog.rules.kit.effects import bearers_of, effect_kind
from fightlog.rules.kit.kinds import DURATION
from fightlog.rules.kit.targets import TARGETS, Targets

EFFECT = BOOK.rule(
    "roll.effect",
    "H",
    "An effect adds a term with its name to its bearer's rolls: attack= to those named attack or counter, defence= to "
    "those named defence, contests included, and skill= to those named skill. It lasts until it is cleared, or until "
    "the time in for= has passed on the clock. Giving it again replaces it.",
)
_KEY_OF_ROLL = {"attack": "attack", "counter": "attack", "defence": "defence", "skill": "skill"}
_ARGUMENTS = {"targets": TARGETS, "effect": effect_kind("blessed", "dazzled", "drunk")}


@BOOK.verb(
    EFFECT,
    "effect Pit blessed attack=+2 defence=+1d6 for=1m",
    _ARGUMENTS,
    {"attack": BONUS, "defence": BONUS, "skill": BONUS, "for": DURATION},
)
def effect(table: Table, targets: Targets, name: str, for_: int | None = None, **bonuses: Bonus) -> None:
    """Put a named modifier on someone's rolls. It needs no turn."""
    if for_ == 0:
        raise BadInput("an effect that lasts no time does nothing; give for= a longer time, or leave it out")
    given = Effect(name, dict(sorted(bonuses.items())), table.state.clock + for_ if for_ else None)
    for target in targets:
        table.emit(EffectGiven(EFFECT, target, given))


@BOOK.verb(EFFECT, "clear Pit blessed", _ARGUMENTS)
def clear(table: Table, targets: Targets, name: str) -> None:
    """End an effect."""
    for bearer, spelling in bearers_of(EFFECT, table.state, targets, name):
        table.emit(EffectLifted(EFFECT, bearer, spelling))


def set_effect(table: Table, rule: str, fighter: Fighter, name: str, present: bool) -> None:
    """What `set effect.NAME=` does. An effect that begins so has no modifiers."""
    known = fighter.effects.get(normalise(name))
    if known and not present:
        table.emit(EffectLifted(rule, fighter.name, known.name))
    elif present and not known:
        table.emit(EffectGiven(rule, fighter.name, Effect(name)))


def run_out(table: Table) -> None:
    """End the effects whose time has passed."""
    for fighter in table.state.fighters.values():
        if fighter.effects:
            for each in list(fighter.effects.values()):
                if each.ends is not None and each.ends <= table.state.clock:
                    table.emit(EffectLifted(EFFECT, fighter.name, each.name, expired=True))


def effect_terms(fighter: Fighter, roll: str) -> list[Term]:
    """What his effects add to a roll of this name."""
    key = _KEY_OF_ROLL.get(roll, "")
    return [Term(each.name, EFFECT, *each.bonuses[key]) for each in fighter.effects.values() if key in each.bonuses]
