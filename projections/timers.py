"""Counting the turns of timed effects, so that one fact counts a turn for all the effects that wait for it."""

from typing import Protocol

from msgspec import Struct, field

from fightlog.events.facts.turns import Edge


class Timed(Protocol):
    """An effect that, with `until`, lasts for some starts or ends of the turn of fighter number `timer_number`.

    `turns` is what the last fact about this one effect gave it. A fact about its first turn sets `ends_at`, the timer's
    count at which it runs out; from then on only `Timers.turns_left` is up to date.
    """

    @property
    def until(self) -> Edge | None: ...
    @property
    def timer_number(self) -> int: ...
    @property
    def turns(self) -> int: ...
    @property
    def ends_at(self) -> int: ...
    @property
    def given_in(self) -> int: ...


class Timer(Struct, gc=False):
    """`due` names, for each count to come, those with an effect that may then run out or count its first turn."""

    count: int = 0
    due: dict[int, dict[str, None]] = field(default_factory=dict)


class Timers(Struct, gc=False):
    """A timer for the starts, and one for the ends, of each fighter's turns that an effect has waited for."""

    of: dict[tuple[int, Edge | None], Timer] = field(default_factory=dict)

    def turns_left(self, effect: Timed) -> int:
        """At least 1, since an effect lasts until a fact ends it."""
        timer = self.of.get((effect.timer_number, effect.until)) if effect.ends_at else None
        return max(effect.ends_at - timer.count, 1) if timer else effect.turns

    def is_running(self, effect: Timed, number: int, edge: Edge) -> bool:
        """Whether counting this turn takes one from the effect, with no fact of its own."""
        counts = effect.ends_at and (effect.timer_number, effect.until) == (number, edge)
        return bool(counts) and self.turns_left(effect) > 1

    def was_counted(self, effect: Timed, number: int, edge: Edge) -> bool:
        """Whether the turn that has just been counted took one from the effect, with no fact of its own."""
        timer = self.of.get((number, edge))
        return bool(timer and (effect.timer_number, effect.until) == (number, edge) and effect.ends_at > timer.count)

    def is_awaited(self, number: int, edge: Edge) -> bool:
        """Whether anyone is due at some count of this timer."""
        timer = self.of.get((number, edge))
        return bool(timer and timer.due)

    def due_next(self, number: int, edge: Edge) -> list[str]:
        """The bearers who are due at the timer's next count. Some may have left, or lost the effect."""
        timer = self.of.get((number, edge))
        return list(timer.due.get(timer.count + 1, ())) if timer else []

    def expect(self, bearer: str, effect: Timed, turns: int = 1) -> int:
        """Make the bearer due after so many more turns, and give the count by then. An untimed effect gives 0."""
        if effect.until is None:
            return 0
        timer = self.of.setdefault((effect.timer_number, effect.until), Timer())
        timer.due.setdefault(timer.count + turns, {})[bearer] = None
        return timer.count + turns

    def count(self, number: int, edge: Edge) -> None:
        timer = self.of[number, edge]
        timer.count += 1
        timer.due.pop(timer.count, None)

    def keep(self, numbers: set[int]) -> None:
        """Drop the timers of all but these fighters."""
        self.of = {key: timer for key, timer in self.of.items() if key[0] in numbers}

    def renumber(self, numbers: dict[int, int]) -> None:
        """Follow fighters who have swapped their numbers."""
        self.of = {(numbers.get(number, number), edge): timer for (number, edge), timer in self.of.items()}
