"""Facts that every game has. A fact carries final values and the rule that decided them."""

from typing import Any, ClassVar

from fightlog.events.core import Event

CARRY = "table.carry"  # the rule of facts that say how an earlier fight left things
REVEAL, MASK = "table.reveal", "table.mask"  # the rules of what the players' view adds

Value = Any  # a field or a sheet value, as the log's JSON holds it
Sheet = dict[str, Value]


class Fact(Event, frozen=True):
    rule: str

    @property
    def only_counts_turns(self) -> bool:
        """Whether it says no more than that a turn has passed for some effects, which go on."""
        return False


class FighterFact(Fact, frozen=True):
    who: str

    fateful: ClassVar[bool] = False  # it belongs in the recap of how he went down


class Harm(FighterFact, frozen=True):
    """Base of whatever brings a fighter nearer to going down. `by` gets the credit."""

    amount: int
    by: str | None

    unit: ClassVar[str] = "damage"
    sudden: ClassVar[bool] = True  # one blow, rather than what drained away over a time
    fateful: ClassVar[bool] = True


class Aid(FighterFact, frozen=True):
    """Base of attempts to keep a fighter up, whether or not they work."""

    by: str | None

    fateful: ClassVar[bool] = True

    @property
    def healing(self) -> int:
        """The hit points that it offers."""
        return 0


class Attacked(FighterFact, frozen=True):
    """Base of attacks on `who` whose maker is not known. `hit` is None where the result is not known either."""

    hit: bool | None = None


class Joined(FighterFact, frozen=True, tag="joined"):
    side: str
    sheet: Sheet
    dice: str = ""


class Continued(Fact, frozen=True, tag="continued"):
    """This fight goes on from an earlier one, whose log then ended with `receipt`."""

    title: str = ""
    earlier: str = ""
    receipt: str = ""


class Restated(FighterFact, frozen=True, tag="restated"):
    """Gives a fighter who is already there another sheet.

    In a log, it says in secret how someone truly is who was carried over as the players know him, and `unseen`
    numbers his secret wounds. In the players' view, it puts a mask on or takes it off.
    """

    side: str
    sheet: Sheet
    dice: str = ""
    unseen: tuple[int, ...] = ()


class LeftBehind(FighterFact, frozen=True, tag="left_behind"):
    """A hidden fighter who is not carried over, but whose blows are."""


class Left(FighterFact, frozen=True, tag="left"):
    pass


class Revealed(FighterFact, frozen=True, tag="revealed"):
    pass


class Masked(FighterFact, frozen=True, tag="masked"):
    """Whether the players see him without his numbers from here on."""

    masked: bool


class HealthShown(FighterFact, frozen=True, tag="health_shown"):
    """Only in the players' view, never in a file: a masked fighter is "unhurt", "hurt", "bloodied" or "down"."""

    health: str

    fateful: ClassVar[bool] = True


class FieldSet(FighterFact, frozen=True, tag="field_set"):
    """The referee's `set`."""

    field: str
    value: Value

    fateful: ClassVar[bool] = True


class StatusChanged(FighterFact, frozen=True, tag="status_changed"):
    status: str
    by: str | None = None
    cause: str = ""

    fateful: ClassVar[bool] = True


class AttackResolved(FighterFact, frozen=True, tag="attack_resolved"):
    """Whether an attack, or another contest that `who` began, succeeded. It comes before the damage is rolled."""

    target: str
    hit: bool
    margin: int | None = None


class RoundBegan(Fact, frozen=True, tag="round_began"):
    round: int


class TurnOrder(Fact, frozen=True, tag="turn_order"):
    """Whose turn it is, and the whole order. `ties[i]` names what put `order[i]` ahead of the one after him."""

    next: str | None
    order: tuple[str, ...]
    ties: tuple[str, ...] = ()


class OrderChanged(Fact, frozen=True, tag="order_changed"):
    """A `TurnOrder` of many fighters, as what differs from the one before.

    Each of the `moves` in turn takes a fighter out of the order, with the tie behind him, and puts him at a place
    counted from 0, with a blank one. None leaves him out. `ties` then gives the ties that differ, by their places.
    """

    next: str | None
    moves: tuple[tuple[str, int | None], ...] = ()
    ties: tuple[tuple[int, str], ...] = ()


class RollMade(FighterFact, frozen=True, tag="roll_made"):
    """A roll that the table judges for itself."""

    total: int | None = None
    purpose: str = ""
    target: str | None = None


class Noted(Fact, frozen=True, tag="noted"):
    text: str


class Salted(FighterFact, frozen=True, tag="salted"):
    """A player's words, mixed into the sealed seed. Undoing it does not take them out, or undo would buy a roll."""

    text: str

    lasting: ClassVar[bool] = True


class Waived(Fact, frozen=True, tag="waived"):
    """A refusal that a ruling, or `record --as-played`, set aside."""

    reason: str
