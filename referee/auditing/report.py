"""An audit's report: the findings, which make it fail, and the things that it only lists."""

from typing import Literal

from msgspec import Struct, field

from fightlog.events.core import Dice, Event
from fightlog.events.errors import shortened
from fightlog.projections.rolls import die_name, faces_text

FindingKind = Literal[
    "damaged",  # the chain is broken, or a line cannot be read
    "unfinished",  # the file ends in the middle of an action
    "edited",  # the chain holds, but fightlog writes no such record
    "outcome",  # it does not follow from its line and dice
    "dice",  # a face that its seed or its source does not give
    "breach",
    "unverifiable",
    "imported",
    "receipt",
    "expect",
    "refused",
    "mistyped",
    "stale",  # the log before it in a campaign has changed since it was carried on
    "missing",  # that log is not in the folder, or not as it was
    "carry",  # it does not begin with what that log gave
]
ListedKind = Literal[
    "ruling", "set", "undo", "correction", "abandoned", "salt", "house", "branch", "unsealed", "import", "folder"
]

TYPED_IN = "typed in. The log cannot show what lay on the table."


class Fault(Exception):
    """The first thing that is wrong with an action. `event` is where, if it is not the declaration."""

    def __init__(self, kind: FindingKind, message: str, event: Event | None = None) -> None:
        self.kind: FindingKind = kind
        self.message = message
        self.event = event


class Finding(Struct, gc=False):
    """`seq` is the event it is about and `line` that event's line in the file. An `undone` action was taken back."""

    kind: FindingKind
    action: int | None
    message: str
    seq: int | None = None
    line: int | None = None
    undone: bool = False


class Listed(Struct, gc=False):
    """Something the referee may do, and the table may want to know of. `discarded` are dice that no longer count."""

    kind: ListedKind
    action: int | None
    message: str
    discarded: tuple[str, ...] = ()
    undone: bool = False


class Coverage(Struct):
    """`uncovered` is the first and last action that were not yet written when the receipt was given."""

    holds: bool
    uncovered: tuple[int, int] | None = None


class Report(Struct, kw_only=True):
    """`actions` counts the current history. `trust` says what no audit can check.

    `fix` is the command that mends a campaign's stale links, if it has any.
    """

    ok: bool = True
    findings: list[Finding] = field(default_factory=list)
    listed: list[Listed] = field(default_factory=list)
    actions: int = 0
    receipt: Coverage | None = None
    checked: list[str] = field(default_factory=list)
    trust: list[str] = field(default_factory=list)
    fix: str = ""


def coverage(holds: bool, covered: int, actions: int) -> Coverage:
    """What a receipt covers that was given after action `covered`. One that does not hold covers nothing."""
    first = covered + 1 if holds else 1
    return Coverage(holds, (first, actions) if first <= actions else None)


def dice_text(dice: Dice) -> str:
    """`Orc's attack, 3d6: 5 4 3`"""
    name = dice.name if dice.by in ("", dice.name) else f"{dice.by}'s {dice.name}"
    return f"{name}, {die_name(dice)}: {brief(faces_text(dice))}" if dice.sides else f"{name}: {faces_text(dice)}"


def brief(text: str) -> str:
    """As much of a line or a value as a finding repeats."""
    return shortened(text, 160)


def span(first: int, last: int) -> str:
    return f"action {first}" if first == last else f"actions {first} to {last}"
