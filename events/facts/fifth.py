"""Facts of the 5e board. A spell, action or trait that a log must hold is stored as the text that defines it."""

from typing import Literal

from msgspec import Struct

from fightlog.events.core import Term
from fightlog.events.facts.common import Aid, Fact, FighterFact, Harm
from fightlog.events.facts.turns import Edge


class Defined(Fact, frozen=True, tag="defined"):
    """The whole text of a spell, action or the like, which is fighter `who`'s own or else anyone's."""

    name: str
    text: str
    who: str | None = None


class Used(FighterFact, frozen=True, tag="used"):
    """He attacks with something, casts it, uses it, or finishes a rest of this `name`. Its results follow.

    `level` is that of a spell's slot where it is higher than the spell's own, and else 0.
    """

    how: Literal["attack", "cast", "use", "rest"]
    name: str
    targets: tuple[str, ...] = ()
    level: int = 0


class Counted(FighterFact, frozen=True, tag="counted"):
    """The new value of something that he has a number of, such as `slot.1`, `uses.rage` or `death.failures`.

    `full` is given where the most that he can have changes. A field under `turn.` counts only within the turn.
    """

    field: str
    value: int
    full: int | None = None


class Tested(FighterFact, frozen=True, tag="tested"):
    """A saving throw or an ability check, such as a `Dexterity save`. `passed` is None where there was no DC."""

    test: str
    passed: bool | None
    dc: int | None = None
    cause: str = ""


class Hurt(Harm, frozen=True, tag="hurt"):
    """He takes damage. `amount` is the sum of the `terms`: each type of damage, and then what changed it.

    `hp` is what he has left, and so is `temp_hp` where they took some of it. The players' view may lack both.
    """

    hp: int | None = None
    temp_hp: int | None = None
    cause: str = ""
    terms: tuple[Term, ...] = ()


class Healed(Aid, frozen=True, tag="healed"):
    """He gets hit points, or `temporary` ones. `amount` is all that was offered, and `points` what he then has."""

    amount: int
    points: int | None
    cause: str = ""
    temporary: bool = False

    @property
    def healing(self) -> int:
        return 0 if self.temporary else self.amount


class EffectDetails(Struct, frozen=True, omit_defaults=True, gc=False):
    """A condition, or what a spell or feature leaves on its bearer."""

    name: str
    source: str = ""  # the spell or action that gave it
    includes: tuple[str, ...] = ()  # the conditions and records whose rules it brings
    text: str = ""  # the definition of any rules of its own
    ac: int = 0  # is added to his AC
    min_ac: int = 0  # his AC with all that is added is at least this
    until: Edge | None = None  # it ends when someone's turn has started, or ended, `turns` times
    turns: int = 1
    this_turn: bool = False  # it ends with the turn in which it was given
    seconds: int = 0  # how long it lasts, where that is too long to count in turns
    held: bool = False  # it ends with its giver's concentration
    slot: int = 0  # the slot, save DC and choice of its source
    dc: int = 0
    choice: str = ""
    save: str = ""  # the ability with which he saves against it again, at each moment in `repeat`
    repeat: tuple[str, ...] = ()
    escape: int = 0  # the DC of a check that frees him
    max_hp: int = 0  # what it has added to his maximum
    tally: tuple[int, ...] = ()  # what its rules count, such as duplicates left, or saves passed and failed
    reminder: str = ""  # what the table must apply itself
    private: bool = False  # it only keeps track of one of his own traits, so a mask hides it


class EffectBegan(FighterFact, frozen=True, tag="effect_began"):
    """He gets an effect, in place of one of that name from the same giver. It counts the turns of `timer`."""

    effect: EffectDetails
    by: str | None = None
    timer: str | None = None


class EffectChanged(FighterFact, frozen=True, tag="effect_changed"):
    """The effect that `by` gave has `turns` left. At 0 it has ended."""

    name: str
    by: str | None
    turns: int = 0
    cause: str = ""

    @property
    def only_counts_turns(self) -> bool:
        return self.turns > 0


class Remarked(FighterFact, frozen=True, tag="remarked"):
    """A sentence that changes nothing. A `reminder` is of something that the table must apply itself.

    `by` gave the effect that it reminds of, if that was someone else.
    """

    text: str
    reminder: bool = False
    by: str | None = None
