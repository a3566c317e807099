"""Where a fight turned, as far as the harm dealt can show it. `review` finds that by playing the fight out instead."""

from collections.abc import Iterable

from msgspec import Struct

from fightlog.events.core import Action
from fightlog.events.facts.common import Harm, RoundBegan
from fightlog.projections.outcome import FightOutcome


class TurningPoint(Struct, frozen=True):
    """`action` is None where the fight has no turning point, and `text` then says why."""

    text: str
    action: int | None = None


def turning_point(actions: Iterable[Action], outcome: FightOutcome) -> TurningPoint:
    """The blow that put the side that won ahead for good, if it had been behind. Only blows on the other side count."""
    winner = outcome.standing
    if winner is None or len(outcome.sides) != 2:
        return TurningPoint("None can be named, as the log does not show one of two sides winning.")
    winners = set(outcome.sides.get(winner, ()))
    dealt = {True: 0, False: 0}  # by the winners, and by the others
    unit, round_, trailed, turn = "", 0, False, None
    for action in actions:
        for event in () if action.is_carried else action.events:
            round_ = event.round if type(event) is RoundBegan else round_
            if not (isinstance(event, Harm) and event.sudden and event.by and event.amount > 0):
                continue
            unit = unit or event.unit
            if event.unit != unit or (event.by in winners) == (event.who in winners):
                continue
            dealt[event.by in winners] += event.amount
            trailed |= dealt[True] < dealt[False]
            if dealt[True] <= dealt[False]:
                turn = None
            elif turn is None:
                blow = f"{event.by}'s blow on {event.who}{f' in round {round_}' * bool(round_)}"
                lead = f"ahead in {unit} dealt ({dealt[True]:,} to {dealt[False]:,})"
                turn = TurningPoint(f"{blow} put {winner} {lead}, from behind and for good.", action.number)
    if turn and trailed:
        return turn
    return TurningPoint(f"None, as {winner} never trailed in {unit} dealt." if turn else "None that the blows show.")
