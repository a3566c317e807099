"""The initiative fold: INIT, rounds, waiting and the clock."""

from fightlog.events.facts import jarnland as facts
from fightlog.events.facts.common import FighterFact, RoundBegan
from fightlog.projections.board import Fold
from fightlog.projections.jarnland.state import State

INITIATIVE: Fold[State] = Fold()


@INITIATIVE.on(RoundBegan)
def _round_began(state: State, fact: RoundBegan) -> None:
    state.open = True


@INITIATIVE.on(facts.RoundEnded)
def _round_ended(state: State, fact: facts.RoundEnded) -> None:
    state.open = state.spent = state.mid_round = False
    state.shaken = ()
    for fighter in state.fighters.values():
        if fighter.passed or fighter.awaiting or fighter.bank:
            fighter.passed, fighter.awaiting, fighter.bank = False, None, 0


@INITIATIVE.on(facts.TimePassed)
def _time_passed(state: State, fact: facts.TimePassed) -> None:
    state.clock = fact.clock


@INITIATIVE.on(facts.ClockCarried)
def _clock_carried(state: State, fact: facts.ClockCarried) -> None:
    state.clock, state.mid_round = fact.clock, fact.mid_round


@INITIATIVE.on(facts.InitiativeGained)
def _gained(state: State, fact: facts.InitiativeGained) -> None:
    fighter = state.fighters[fact.who]
    fighter.init, fighter.rolled_in = fact.init, state.round


@INITIATIVE.on(facts.InitiativePaid)
def _paid(state: State, fact: facts.InitiativePaid) -> None:
    state.fighters[fact.who].init = fact.init
    if fact.spent:
        state.spent = True
    if fact.shaken:
        state.shaken += (fact.who,)


@INITIATIVE.on(facts.Attacked, facts.Contested)
def _attacked(state: State, fact: FighterFact) -> None:
    state.shaken = ()
    state.swing = None


@INITIATIVE.on(facts.Defended)
def _defended(state: State, fact: facts.Defended) -> None:
    if fact.dodged:
        state.swing = fact.by


@INITIATIVE.on(facts.SwingSpent)
def _swing_spent(state: State, fact: facts.SwingSpent) -> None:
    state.swing = None


@INITIATIVE.on(facts.Passed)
def _passed(state: State, fact: facts.Passed) -> None:
    state.fighters[fact.who].passed = True


@INITIATIVE.on(facts.Awaited)
def _awaited(state: State, fact: facts.Awaited) -> None:
    fighter = state.fighters[fact.who]
    fighter.init, fighter.awaiting, fighter.bank = fact.init, fact.target, fact.bank


@INITIATIVE.on(facts.AwaitingEnded)
def _awaiting_ended(state: State, fact: facts.AwaitingEnded) -> None:
    fighter = state.fighters[fact.who]
    fighter.awaiting, fighter.bank = None, 0
