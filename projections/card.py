"""A card is how one fighter stands, as data that the terminal and the browser can draw without knowing his game.

A board gives a function that makes one. Every field is optional:

    def card(state, fighter):
        return Card(bars=[Bar("hit points", fighter.hp, fighter.max_hp)], tags=tags("warn", {"prone": fighter.prone}))

The replay page asks for a card again when a fact names the fighter or is about nobody, and as his turn begins or ends.
"""

from collections.abc import Mapping
from typing import Literal

from msgspec import Struct

Tone = Literal["", "dim", "good", "warn", "bad"]


class Bar(Struct, frozen=True, array_like=True):
    """Something that runs out, such as hit points. `full` is None where it is not known."""

    name: str
    value: int
    full: int | None = None
    note: str = ""


class Track(Bar, frozen=True):
    """Something that fills up, such as boxes of damage."""


class Tag(Struct, frozen=True, array_like=True):
    """A few words on what affects a fighter. The `detail` is shown where there is room."""

    text: str
    tone: Tone = ""
    detail: str = ""


class BodyPart(Struct, frozen=True, array_like=True):
    """A part of the body. Each wound is its number of hard points and of blunt ones."""

    name: str
    wounds: tuple[tuple[int, int], ...] = ()
    impairment: str = ""
    note: str = ""

    @property
    def size(self) -> int:
        return sum(map(sum, self.wounds))


class Body(Struct, frozen=True):
    """Each part has `rows` rows of `row` boxes. A picture shows head, chest, belly, and left and right arm and leg."""

    parts: list[BodyPart]
    rows: int
    row: int


class Square(Struct, frozen=True, array_like=True):
    """A place on the map, where y grows to the north. `facing` is a point of the compass, such as `ne`, if any."""

    x: int
    y: int
    facing: str = ""
    posture: str = "standing"  # or kneeling, or prone


class Card(Struct, kw_only=True):
    """Bars, tracks, wounds and initiative are also charted over time."""

    initiative: int | float | None = None
    turn: str = ""  # a remark on his place in the order, such as "turn over"
    bars: list[Bar] = []
    tracks: list[Track] = []
    stats: dict[str, str] = {}  # other values, by their heading: {"AC": "16"}
    gear: list[str] = []
    tags: list[Tag] = []
    body: Body | None = None
    square: Square | None = None
    # The field that `why` explains for a bar, track, stat, part or "initiative", where it is not called the same.
    fields: Mapping[str, str] = {}
    # For the summary after each action: a word or two beside his name (None leaves him out of it),
    # and what the table must not forget, by its heading: {"Bleeding": "Ann (3 blood)"}.
    brief: str | None = ""
    reminders: dict[str, str] = {}
    # `card_of` fills these in.
    name: str = ""
    side: str = ""
    status: str = "active"


class Overview(Struct, kw_only=True):
    """What is shown of the fight as a whole, beside the round and the order."""

    phase: str = ""  # follows the round's number as it is: " is over", ", no turns left"
    clock: str = ""  # the time in the game
    notes: list[str] = []
    scale: str = ""  # the side of a square on the map: "1 m"
    ties: Mapping[str, str] = {}  # words for the board's own `tie_breaks`: {"dex": "higher dexterity"}


def tags(tone: Tone, conditions: Mapping[str, object]) -> list[Tag]:
    """A tag for each text whose condition holds."""
    return [Tag(text, tone) for text, holds in conditions.items() if holds]
