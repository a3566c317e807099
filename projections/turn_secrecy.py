"""What the players may learn from the facts of a lasting turn order."""

from typing import TypeVar

from msgspec.structs import replace

from fightlog.events.facts import turns as facts
from fightlog.projections.secrecy import WHO, WHO_TARGET, Names, Secrecy, left_out, shown, without
from fightlog.projections.state import S

P = TypeVar("P", facts.Placed, facts.Resumed)


def _beside(fact: P, masked: Names) -> P:
    """Who stands beside a masked fighter has his initiative."""
    return replace(fact, init=None) if fact.target in masked else fact


def _resumed_unless_hidden(fact: facts.Resumed, hidden: Names) -> facts.Resumed | None:
    if fact.who in hidden:
        return None
    return replace(fact, target=None, queued=False) if fact.target in hidden else fact


def declare_turns(secrecy: Secrecy[S]) -> None:
    secrecy.declare(facts.TurnBegan, about=WHO, masked=shown, moves_time=True)
    secrecy.declare(facts.TurnEnded, facts.TurnCounted, about=(), masked=shown)
    secrecy.declare(facts.InitiativeRolled, facts.PlaceVacated, about=WHO, masked=left_out)
    secrecy.declare(facts.Placed, about=WHO_TARGET, masked=without(init=None), beside_masked=_beside)
    secrecy.declare(
        facts.Resumed,
        about=WHO_TARGET,
        masked=without(init=None),
        beside_masked=_beside,
        hidden=_resumed_unless_hidden,
    )
    secrecy.declare(facts.TurnPutOff, facts.DelayLapsed, about=WHO, masked=shown)
