"""Naming and clearing effects, for games whose fighters keep them in `effects`, by normalised name."""

from collections.abc import Iterable, Mapping
from typing import Protocol, cast

from fightlog.events.errors import Impossible
from fightlog.events.notation import checked_name
from fightlog.events.text import normalise
from fightlog.projections.state import FightState
from fightlog.projections.wording import listed
from fightlog.rules.kit.kinds import Kind
from fightlog.rules.kit.targets import Targets


class _Effect(Protocol):
    name: str


class _Bearer(Protocol):
    effects: Mapping[str, _Effect]


def _effects_on(state: FightState, name: str) -> Mapping[str, _Effect]:
    return cast(_Bearer, state.fighters[name]).effects


def _names_on(state: FightState, fighters: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(effect.name for name in fighters for effect in _effects_on(state, name).values()))


def effect_kind(*examples: str) -> Kind:
    """Any name for an effect. Those in play are suggested, or else the examples."""
    return Kind(
        "EFFECT",
        lambda text, state: checked_name(text, "name for an effect"),
        lambda state: _names_on(state, state.fighters) or examples,
    )


def bearers_of(rule: str, state: FightState, targets: Targets, name: str) -> list[tuple[str, str]]:
    """Each target who has this effect, with its name as it was given. Raises Impossible if none has."""
    found = ((target, _effects_on(state, target).get(normalise(name))) for target in targets)
    bearers = [(target, effect.name) for target, effect in found if effect]
    if not bearers:
        others = listed(_names_on(state, targets), "or")
        fix = f"you can clear {others}" if others else "there is none to clear"
        raise Impossible(rule, f"there is no effect {name} on {listed(targets, 'or')}; {fix}")
    return bearers
