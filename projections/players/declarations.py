"""The secrecy of the facts that all games share, and of a board's own beside them."""

from functools import cache

from msgspec.structs import replace

from fightlog.events.core import Event
from fightlog.events.facts import common as facts
from fightlog.projections.board import Board
from fightlog.projections.secrecy import WHO, Declaration, Names, Secrecy, left_out, shown, without
from fightlog.projections.state import FightState


def _set_unless_hidden(fact: facts.FieldSet, hidden: Names) -> facts.FieldSet | None:
    """A value may be a fighter, such as whom he holds. A side may only happen to have a hidden one's name."""
    return None if fact.who in hidden or (fact.field != "side" and fact.value in hidden) else fact


def _fall_without_cause(fact: facts.StatusChanged, hidden: Names) -> facts.StatusChanged | None:
    """A fall is seen even if its cause is not."""
    if fact.who in hidden:
        return None
    return replace(fact, by=None, cause="") if fact.by in hidden or hidden.spoken_of(fact.cause) else fact


def _without_margin(fact: facts.AttackResolved, masked: Names) -> facts.AttackResolved:
    """The margin of a blow at a masked fighter would give away what it had to reach."""
    return replace(fact, margin=None) if fact.target in masked else fact


def _without_ties(fact: facts.TurnOrder, masked: Names) -> facts.TurnOrder:
    """What breaks a tie with a masked fighter would give away his initiative."""
    pairs = zip(fact.order, fact.order[1:], fact.ties, strict=False)
    return replace(fact, ties=tuple("" if ahead in masked or behind in masked else tie for ahead, behind, tie in pairs))


def _waived_unless_hidden(fact: facts.Waived, hidden: Names) -> facts.Waived | None:
    return None if hidden.spoken_of(fact.reason) else fact


def _rolled(fact: facts.RollMade, masked: Names) -> facts.RollMade:
    return fact if fact.target and fact.target not in masked else replace(fact, total=None)


_SHARED: Secrecy[FightState] = Secrecy(lambda fighter: 1)

# `Masks` blanks a masked fighter's sheet, and keeps those of his fields that the board calls visible.
_SHARED.declare(facts.Joined, about=WHO, masked=shown, hidden=shown)
_SHARED.declare(facts.FieldSet, about=WHO, masked=shown, hidden=_set_unless_hidden)
_SHARED.declare(facts.Left, facts.Revealed, facts.Masked, facts.HealthShown, about=WHO, masked=shown)
_SHARED.declare(facts.Restated, facts.LeftBehind, about=WHO, masked=left_out)
_SHARED.declare(facts.StatusChanged, about=("who", "by"), masked=without(cause=""), hidden=_fall_without_cause)
_SHARED.declare(facts.AttackResolved, about=("who", "target"), masked=_without_margin, beside_masked=_without_margin)
_SHARED.declare(facts.RollMade, about=("who", "target"), masked=_rolled)
_SHARED.declare(facts.RoundBegan, about=(), masked=shown, moves_time=True)
_SHARED.declare(facts.TurnOrder, about=("order", "next"), masked=_without_ties, beside_masked=_without_ties)
# From the first secret or mask on, `Secrets` gives the whole order in its place.
_SHARED.declare(facts.OrderChanged, about=(), masked=left_out, hidden=left_out)
_SHARED.declare(facts.Continued, facts.Noted, about=(), masked=shown)
_SHARED.declare(facts.Salted, about=(), masked=shown, hidden=shown)  # its `who` is a player
_SHARED.declare(
    facts.Waived, about=(), masked=shown, beside_masked=without(reason="a rule"), hidden=_waived_unless_hidden
)


@cache
def declarations(board: Board[FightState]) -> dict[type[Event], Declaration]:
    """One for every fact that the board's logs can hold."""
    return _SHARED.of | board.secrecy.of
