"""The events that every log is made of: declarations, dice, and the marks that change its history.

Field names, tags and defaults are the stored format: a default is left out of the file, so it can never change.
"""

from typing import Any, ClassVar, Literal

from msgspec import Struct

FORMAT = 1

Origin = Literal["typed", "generated", "imported"]


class Event(Struct, frozen=True, kw_only=True, omit_defaults=True, tag_field="type", gc=False):
    """One line of a log. The writer fills in these three fields."""

    seq: int = 0
    action: int = 0
    commit: bool = False

    lasting: ClassVar[bool] = False  # still counts after its action is taken back


class Declared(Event, frozen=True, tag="declared"):
    """The line that begins an action. Only a "played" action can be judged again by the rules."""

    line: str
    time: str
    revision: int
    label: str = ""
    ruling: str = ""
    secret: bool = False
    as_played: bool = False
    origin: Literal["played", "imported", "carried"] = "played"
    by: str = ""  # who entered the line, if they gave a name
    messages: tuple[str, ...] = ()  # of an import: a digest of each message read since the last action


class Opened(Declared, frozen=True, kw_only=True, tag="opened"):
    """The first declaration, with every setting that replay and audit need.

    `package` is where the board comes from, if it is not built in.
    """

    format: int
    ruleset: str
    board: str
    title: str = ""
    dice: Literal["auto", "manual", "sealed"] = "auto"
    turns: Literal["strict", "free"] = "strict"
    seed: str = ""
    seal: str = ""
    generator: str = ""
    settings: dict[str, Any] = {}
    package: str = ""

    @property
    def shown_title(self) -> str:
        return self.title or "A fight"


class Dice(Event, frozen=True):
    """Dice of one kind. `faces` is None where only their `sum` is known.

    A sum that covers several kinds of dice stands on the first of them.
    """

    name: str
    by: str
    sides: int
    count: int
    faces: tuple[int, ...] | None
    origin: Origin
    sum: int | None = None
    kind: Literal["", "open", "fate"] = ""  # an open die is rolled again and added on its highest face
    draw: int = 0  # which of this fighter's seeded rolls of this name it was
    rerun: Literal["", "reused", "new"] = ""  # where it came from when an edit had its line judged again
    untested: str = ""  # why these faces are no fair sample of the die
    missing: int = 0  # faces that the source rolled but did not write down


class Rolled(Dice, frozen=True, tag="rolled"):
    """A die result."""


class Spare(Dice, frozen=True, tag="spare"):
    """Dice that the action did not need, kept for a branch or correction. `sides` is 0 where it is not known."""


_DICE = frozenset((Rolled, Spare))  # for a test that is several times quicker than `isinstance`


class Term(Struct, frozen=True, array_like=True, omit_defaults=True, gc=False):
    """One named part of a total: a `value` that is added, or `dice` that are added to those rolled."""

    name: str
    rule: str
    value: int = 0
    dice: int = 0


class Totalled(Event, frozen=True, tag="totalled"):
    """A roll's final total, which is the sum of its terms' values. `against` adds up to the number it had to reach."""

    name: str
    by: str
    total: int
    terms: tuple[Term, ...]
    against: tuple[Term, ...] = ()
    formula: str = ""


class Mark(Event, frozen=True):
    """An event between actions, about the log rather than the fight."""

    time: str

    lasting: ClassVar[bool] = True


class Rewound(Mark, frozen=True, tag="rewound"):
    """Takes back every action after number `to`. They stay in the file.

    After an "amendment" comes the one action that it took back, with a choice that was made just afterwards.
    """

    to: int
    kind: Literal["undo", "correction", "abandoned", "amendment"]
    reason: str = ""
    edits: tuple[str, ...] = ()


class Branched(Mark, frozen=True, tag="branched"):
    """Ends the lines copied from a parent. From here on dice come from `seed`, or else from the operating system."""

    parent: str
    head: str
    seed: str = ""
    edits: tuple[str, ...] = ()


class Unsealed(Mark, frozen=True, tag="unsealed"):
    """Publishes the seed whose hash the opening holds."""

    seed: str


class Action(Struct, frozen=True, gc=False):
    """An accepted line with every roll and outcome that followed from it.

    One that amends the action of its number is written after the mark in `amends`.
    """

    number: int
    declared: Declared
    events: list[Event]
    amends: Rewound | None = None

    @property
    def is_carried(self) -> bool:
        """It says how things stood already, so no harm or fall in it happens in this fight."""
        return self.declared.origin == "carried"

    @property
    def dice(self) -> list[Dice]:
        """Those that were rolled, and the spare ones."""
        return [event for event in self.events if type(event) in _DICE]  # type: ignore[misc]

    @property
    def last_seq(self) -> int:
        return (self.events[-1] if self.events else self.declared).seq
