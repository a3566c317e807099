"""Where each die came from: a seed that can be checked, an action that was taken back, or the keyboard."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping

from fightlog.events import limits
from fightlog.events.core import Action, Dice, Event, Rolled, Totalled
from fightlog.events.faces import address, first_faces
from fightlog.projections.rolls import rolls_in
from fightlog.referee.auditing.report import Fault, brief, dice_text
from fightlog.referee.judging.seeds import Seeds


class Provenance:
    """Follows a log's seeds and salts, and checks generated dice against them.

    `published` maps seals to their seeds. `rolls` counts the rolls by where they came from.
    """

    def __init__(self, published: Mapping[str, str]) -> None:
        self.seeds = Seeds()
        self.rolls = defaultdict[str, int](int)
        self._published = published
        self._source = "system"  # of the next generated dice, as `rolls` names it
        self._key: bytes | None = None
        self._highest = defaultdict[str, int](int)  # draw by address, in any action, even one that was taken back

    def note(self, event: Event) -> None:
        """Note an event that may change the seed: an opening, a mark or a salt."""
        seeds = self.seeds
        seeds.note(event)
        seeds.secret = self._published.get(seeds.seal, "")
        self._key = seeds.key() if seeds.secret or not seeds.seal else None
        if seeds.seal:
            self._source = "unsealed" if seeds.secret else "sealed"
        else:
            self._source = "seeded" if seeds.seed else "system"

    def check(self, action_dice: Iterable[Dice], drawn: Mapping[str, int], corrected: bool) -> None:
        """Recompute an action's generated faces. `drawn` holds the draws that were used before it.

        A `corrected` action's new dice may also follow on from draws that were taken back.
        """
        draws: dict[str, int] = {}  # by the roll's name, since dice of several kinds share one draw
        ahead: dict[str, int] = {}  # by address, the last draw within this action
        highest = self._highest
        for dice in action_dice:
            if dice.rerun == "reused":  # it may be a parent's draw, or one that another fighter made
                where = address(dice.by, dice.name)
                highest[where] = max(highest[where], dice.draw)
            elif dice.origin == "typed" and not dice.draw and not dice.rerun:
                self.rolls["typed"] += type(dice) is Rolled
            elif dice.origin != "generated" or type(dice) is not Rolled:
                raise Fault("edited", f"{dice_text(dice)} was neither typed nor generated for this line", dice)
            elif self._source == "system":
                self.rolls["system"] += 1
                if dice.draw:
                    raise Fault("edited", f"{dice_text(dice)} is numbered as from a seed, but there is none", dice)
            else:
                where = address(dice.by, dice.name)
                if dice.name not in draws:
                    due = (ahead.get(where) or drawn.get(where, 0)) + 1
                    if corrected and due <= dice.draw <= highest[where] + 1:
                        due = dice.draw
                    draws[dice.name] = ahead[where] = due
                    if due > highest[where]:
                        highest[where] = due
                self._check_seeded(dice, where, draws[dice.name])

    def _check_seeded(self, dice: Rolled, where: str, draw: int) -> None:
        if dice.draw != draw:
            raise Fault("dice", f"{dice_text(dice)} is draw {dice.draw} from the seed, where {draw} was due", dice)
        self.rolls[self._source] += 1
        if self._key is None:
            return
        if not 1 <= dice.sides <= limits.SIDES or dice.faces is None:
            raise Fault("edited", f"fightlog generates no such dice as {dice_text(dice)}", dice)
        due = first_faces(self._key, where, draw, dice.sides, dice.kind, len(dice.faces))
        if due != dice.faces:
            raise Fault("dice", f"the log has {dice_text(dice)}, but the seed gives {_spaced(due)}", dice)


def imported_faults(action: Action) -> Iterator[Fault]:
    """Imported faces that their dice cannot show, and totals that their dice do not add up to."""
    for roll in rolls_in(action.events):
        impossible = next((dice for dice in roll.dice if not _possible(dice)), None)
        if impossible:
            yield Fault("imported", f"those dice cannot show {dice_text(impossible)}", impossible)
        elif roll.totalled and (given := _sum_of(roll.totalled)) != roll.totalled.total:
            shown = f"{roll.formula}: {brief(roll.faces)}" if roll.faces else roll.formula
            message = f"the source gives {roll.by} a total of {roll.totalled.total}, but its dice give {given}"
            yield Fault("imported", f"{message} ({shown})", roll.totalled)


def _sum_of(totalled: Totalled) -> int:
    return sum(term.value for term in totalled.terms)


def _possible(dice: Dice) -> bool:
    if dice.kind == "open" and dice.untested:
        return True  # another program's own kind of die: a penetrating one can show 0
    low, high = (-1, 1) if dice.kind == "fate" else (1, dice.sides)
    unbounded = dice.kind == "open" or not dice.sides
    if dice.faces is not None:
        return all(low <= face and (unbounded or face <= high) for face in dice.faces)
    return dice.sum is None or unbounded or low * dice.count <= dice.sum <= high * dice.count


def _spaced(numbers: tuple[int, ...]) -> str:
    return brief(" ".join(map(str, numbers)))
