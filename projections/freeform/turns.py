"""What the freeform board notes of turns, beside their order."""

from fightlog.events.facts import freeform as facts
from fightlog.events.facts.common import CARRY, Joined
from fightlog.projections.board import Fold
from fightlog.projections.freeform.state import Encounter

TURNS: Fold[Encounter] = Fold()


@TURNS.on(Joined)
def _joined(state: Encounter, fact: Joined) -> None:
    if fact.rule == CARRY:  # those carried over before him may have effects that count his turns
        for bearer, effect in state.effects():
            if effect.target == fact.who and not effect.timer_number:
                effect.timer_number = state.joined
                state.timers.expect(bearer.name, effect)


@TURNS.on(facts.TurnBegan)
def _began(state: Encounter, fact: facts.TurnBegan) -> None:
    state.has_acted = False


@TURNS.on(facts.AttackBegan)
def _attacked(state: Encounter, fact: facts.AttackBegan) -> None:
    if fact.hit and fact.damage:
        state.fighters[fact.who].last_attack = (fact.hit, fact.damage)
    if fact.who == state.next:
        state.has_acted = True
