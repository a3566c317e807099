"""The freeform board's fields, as `expect`, `set`, `why` and `state --json` name them."""

from fightlog.events.facts.common import Value
from fightlog.events.text import normalise
from fightlog.projections.board import Fields
from fightlog.projections.freeform.state import TRAITS, Combatant, Effect, Encounter


def fighter_fields(state: Encounter, fighter: Combatant) -> Fields:
    effects = fighter.effects.values()
    return {
        "init": fighter.init,
        "hp": fighter.hp,
        "max_hp": fighter.max_hp,
        "temp_hp": fighter.temp_hp,
        "damage_taken": fighter.damage_taken,
        "condition": fighter.condition or None,
        "effect": {effect.name: True for effect in effects},
        "turns_left": {effect.name: state.timers.turns_left(effect) for effect in effects if effect.until},
        "counter": dict(fighter.counters),
        "ac": fighter.ac,
        "init_bonus": fighter.init_bonus,
        "hit": fighter.hit,
        "damage": fighter.damage,
        **{trait: list(getattr(fighter, trait)) for trait in TRAITS},
        "group": fighter.group is not None,
        "delaying": fighter.delaying,
    }


def set_field(fighter: Combatant, field: str, value: Value) -> None:
    group, dot, name = field.partition(".")
    if field == "init":
        fighter.init, fighter.placed = value, None
    elif field == "group":
        fighter.group = fighter.group if value else None
    elif field in TRAITS:
        setattr(fighter, field, tuple(value))
    elif not dot:
        setattr(fighter, field, value)
    elif group == "counter":
        fighter.counters[name] = value
    elif value:
        fighter.effects.setdefault(normalise(name), Effect(name))
    else:
        fighter.effects.pop(normalise(name), None)
