"""Telling a turning point from noise, by the fights that were played from just before an action and from just after."""

from typing import Literal

from msgspec import Struct

from fightlog.referee.chance.estimates import Chance, Shift, chance, shift
from fightlog.referee.chance.outlook import is_stalled
from fightlog.referee.chance.simulation import Tally
from fightlog.referee.chance.steps import Step

SMALLEST_SWING = 0.05
DECIDED = 0.9  # with this chance for one side, a fight counts as decided...
STILL_AHEAD = 0.75  # ...unless the action leaves that side less than this
_DECIDED_MARGIN = 0.02  # the intervals may reach so far below those two, or a fight just at them would never be settled
_WORTH_FINDING = 0.12  # a change that looks small is still followed while it could be this large

Cause = Literal["dice", "choice", "referee", "unclear"]


class Better(Struct, frozen=True):
    """A legal line that would have served `by` better. `gain` is in his side's chance, before any die is rolled."""

    by: str
    side: str
    line: str
    gain: Shift


class Swing(Struct):
    """A turning point: a change in the chance of `side`, the one that gained most, that is too large to be noise.

    The biggest are split into `parts`: what the choice of line did, measured against the tactic's own; what the referee
    added to it; and what the dice then did. The `cause` is the largest of those that stand out from the noise.
    """

    action: int
    line: str
    headline: str
    outcomes: list[str]
    side: str
    before: float
    after: float
    shift: Shift
    cause: Cause | None = None
    parts: dict[Cause, Shift] = {}
    better: list[Better] = []


class Comparison(Struct, frozen=True):
    """A recorded action, with the fights played so far from `before` and `after` it.

    It is one of `among` comparisons in its review, each of which is a chance of a false alarm.
    """

    step: Step
    before: Tally
    after: Tally
    sides: list[str]
    among: int

    def is_open(self) -> bool:
        """Whether the action changed a fight that, by the estimates, was not decided."""
        return self._is_comparable() and not any(
            was.win >= DECIDED and now.win >= STILL_AHEAD for was, now in map(self._chances, self.sides)
        )

    def may_be_open(self) -> bool:
        """The same, but by the intervals."""
        is_decided = any(
            was.low >= DECIDED - _DECIDED_MARGIN and now.low >= STILL_AHEAD - _DECIDED_MARGIN
            for was, now in map(self._chances, self.sides)
        )
        return self.is_open() or (self._is_comparable() and not is_decided)

    def needs_more_runs(self) -> bool:
        """Whether it is a turning point, or may yet prove to be one."""
        looks_large = any(abs(one.change) >= SMALLEST_SWING for one in self._shifts())
        return self.may_be_open() and (looks_large or self.largest_change() >= _WORTH_FINDING)

    def largest_change(self) -> float:
        """How far any side's chance may have moved, by its 95% interval."""
        return max(one.reach for one in self._shifts())

    def is_likely_swing(self) -> bool:
        """Whether it would pass for a turning point if it were the only action looked at."""
        return self.is_open() and any(map(_is_large, self._shifts()))

    def swing(self) -> Swing | None:
        """The turning point, if it is one. One that was given up on, and so has fewer runs on one end, never is."""
        if len(self.before.winners) != len(self.after.winners) or not self.is_open():
            return None
        found = []
        for side, change in zip(self.sides, self._shifts(self.among), strict=True):
            was, now = self._chances(side)
            if _is_large(change) and (was.high < now.low or now.high < was.low):
                action, told = self.step.action, self.step.told
                line = str(self.step.line or action.declared.line)
                found.append(Swing(action.number, line, told.headline, told.outcomes, side, was.win, now.win, change))
        return max(found, key=lambda swing: (swing.shift.change > 0, abs(swing.shift.change)), default=None)

    def _is_comparable(self) -> bool:
        return self.before is not self.after and not is_stalled(self.before)

    def _chances(self, side: str) -> tuple[Chance, Chance]:
        return chance(self.before.winners, side), chance(self.after.winners, side)

    def _shifts(self, comparisons: int = 1) -> list[Shift]:
        """Each side's change, over the runs that both ends have."""
        before, after = self.before.winners, self.after.winners
        return [shift(before[: len(after)], after[: len(before)], side, comparisons) for side in self.sides]


def _is_large(change: Shift) -> bool:
    return change.clear and abs(change.change) >= SMALLEST_SWING
