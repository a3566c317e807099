"""The effects fold: the modifiers that the referee has named, and the words for one."""

from fightlog.events.core import Term
from fightlog.events.facts import jarnland as facts
from fightlog.events.text import normalise
from fightlog.projections.board import Fold
from fightlog.projections.jarnland.state import State
from fightlog.projections.rolls import term_amount
from fightlog.projections.wording import duration

EFFECTS: Fold[State] = Fold()


@EFFECTS.on(facts.EffectGiven)
def _given(state: State, fact: facts.EffectGiven) -> None:
    state.fighters[fact.who].effects[normalise(fact.effect.name)] = fact.effect


@EFFECTS.on(facts.EffectLifted)
def _lifted(state: State, fact: facts.EffectLifted) -> None:
    del state.fighters[fact.who].effects[normalise(fact.name)]


def details_of(effect: facts.Effect, clock: int) -> str:
    """`attack +2, defence -1d6, for 1 minute`"""
    bonuses = [f"{roll} {term_amount(Term('', '', *bonus))}" for roll, bonus in effect.bonuses.items()]
    return ", ".join(bonuses if effect.ends is None else [*bonuses, f"for {duration(effect.ends - clock)}"])


def in_words(effect: facts.Effect, clock: int) -> str:
    """`the effect blessed: attack +2`"""
    return ": ".join(filter(None, [f"the effect {effect.name}", details_of(effect, clock)]))
