"""Where one action's dice come from: the line, an earlier record, whoever sits at the table, or the generator."""

from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from fightlog.events import limits
from fightlog.events.core import Dice, Rolled
from fightlog.events.errors import BadInput
from fightlog.events.text import normalise
from fightlog.events.words import quote
from fightlog.referee.judging.roll_dice import Fresh, RollDice, Wanted, spare, typed

T = TypeVar("T")

# Asks the table for a roll, with what was wrong with the last answer. None has it generated instead.
Ask = Callable[[Wanted, str], Sequence[int] | None]


class DiceSource:
    """Finds the dice for each roll of one action, by the roll's name.

    `given` dice, those on the line, must fit their roll exactly. A manual roll that is not given is put to `ask`, and
    the `answers` are kept for the line. Any other is generated with `fresh`.

    `kept` are the recorded dice of a line that is judged again after an edit. They are used where they fit, and what
    nobody rolled is then generated, even under dice=manual.
    """

    def __init__(
        self, given: Iterable[Dice], fresh: Fresh | None, *, kept: Iterable[Dice] | None = None, ask: Ask | None = None
    ) -> None:
        self._offered = _by_name(given)
        self._kept = {name: dice for name, dice in _by_name(kept).items() if name not in self._offered} if kept else {}
        self._offered |= self._kept
        self._rerun = kept is not None
        self._fresh = fresh
        self._ask = ask
        self.answers: list[tuple[str, tuple[int, ...]]] = []

    def take_whole(self, name: str, by: str, count: int, sides: int) -> Rolled | None:
        """The event for a roll of plain dice, if just those faces are on offer in one piece. Otherwise use `roll`."""
        offered = self._offered.get(key := normalise(name), ())
        if len(offered) != 1 or count > limits.DICE:
            return None
        dice, faces = offered[0], offered[0].faces
        if not faces or len(faces) != count or dice.sides not in (sides, 0) or dice.kind:
            return None
        for face in faces:
            if not 1 <= face <= sides:
                return None
        del self._offered[key]
        return Rolled(
            name, by, sides, count, faces, dice.origin, None, "", dice.draw, "reused" if key in self._kept else ""
        )

    def roll(self, wanted: Wanted, manual: bool, use: Callable[[RollDice], T]) -> tuple[T, list[Dice]]:
        """What `use` makes of the roll's dice, and the events that record them."""
        name = normalise(wanted.name)
        if name in self._offered and name not in self._kept:
            return _played(RollDice(wanted, self._offered.pop(name), None, exact=True), use)
        if self._rerun:
            return _played(RollDice(wanted, self._offered.pop(name, ()), self._fresh, exact=False), use)
        problem = ""
        while manual and self._ask and (answer := self._ask(wanted, problem)) is not None:
            try:
                played = _played(RollDice(wanted, [typed(wanted.name, answer)], None, exact=True), use)
            except BadInput as error:
                problem = error.message
                continue
            self.answers.append((wanted.name, tuple(answer)))
            return played
        if manual and not self._ask:
            raise BadInput(
                f"the roll {wanted.name} ({wanted.formula}, by {wanted.by}) is missing, and dice are manual; "
                f"roll it and add: rolled {quote(wanted.name)}=FACES"
            )
        return _played(RollDice(wanted, (), self._fresh, exact=True), use)

    def spares(self) -> list[Dice]:
        """The dice that no roll asked for."""
        return [spare(dice) for unused in self._offered.values() for dice in unused]


def _played(roll: RollDice, use: Callable[[RollDice], T]) -> tuple[T, list[Dice]]:
    return use(roll), roll.finish()


def _by_name(dice: Iterable[Dice]) -> dict[str, list[Dice]]:
    named: dict[str, list[Dice]] = {}
    for one in dice:
        named.setdefault(normalise(one.name), []).append(one)
    return named
