"""Amounts such as `(2+up)d8+mod[radiant]`: dice and numbers with variables and types of damage.

A type covers the terms since the last type. `{2,9:3,16:4}` is 2, but 3 from level 9 and 4 from level 16.
"""

import re
from collections.abc import Callable, Iterator
from functools import lru_cache

from msgspec import Struct

from fightlog.events.errors import BadInput, unknown
from fightlog.events.expression import Expression, parse
from fightlog.events.text import DASHES, normalise
from fightlog.projections.fifth.fields import ABILITIES
from fightlog.rules.fifth.names import DAMAGE_TYPES

# Each variable, with the name of the term that it makes.
VARIABLES = {
    **ABILITIES,
    "str_score": "Strength score",
    "dex_score": "Dexterity score",
    "mod": "spellcasting",
    "pb": "proficiency",
    "dc": "spell save DC",
    "level": "level",
    "slot": "slot level",
    "up": "higher slot",
    "tier": "cantrip dice",
    "dealt": "damage dealt",
    "amount": "amount",
    "max_hp": "maximum",
    "hp": "hit points",
}
_VARIABLE = re.compile(rf"\b({'|'.join(VARIABLES)})\b")
_BY_LEVEL = re.compile(r"\{(-?\d{1,9})((?:,\d{1,9}:-?\d{1,9})+)\}")
_ENDLESS = r"!+|r[or]?[<>=]*\d+"  # what would roll the highest face again without end
_LABEL = re.compile(r"\[([^\]]*)\]")


class Amount(Struct, frozen=True):
    """An amount whose variables are filled in. `flat` has the name, value and type of each term that is no dice.

    `types` are those of the dice, and `type` is the first of all.
    """

    dice: Expression | None
    types: tuple[str, ...]
    flat: tuple[tuple[str, int, str], ...]
    type: str
    fixed: int

    @property
    def bounds(self) -> tuple[int, int]:
        """The least and the most that it can come to."""
        if self.dice is None:
            return self.fixed, self.fixed
        low, high = _bounds(self.dice.text)
        return low + self.fixed, high + self.fixed

    def at_highest(self, reason: str, doubled: bool = False) -> "Amount":
        """With the most that its dice could give in their place."""
        if self.dice is None:
            return self
        dice = parse(re.sub(_ENDLESS, "", (self.dice.doubled() if doubled else self.dice).text))
        outcome = dice.with_types().roll(lambda count, sides, kind: [sides] * count)
        parts = outcome.by_type[:-1] if self.types[1:] else [(self.types[0], outcome.total)]
        flat = (*((f"highest roll, by {reason}", value, kind) for kind, value in parts), *self.flat)
        return Amount(None, (), flat, self.type, self.fixed + outcome.total)


@lru_cache(maxsize=1024)
def _bounds(dice: str) -> tuple[int, int]:
    plain = parse(re.sub(_ENDLESS, "", dice))
    low = plain.roll(lambda count, sides, kind: [1] * count).total
    high = plain.roll(lambda count, sides, kind: [sides] * count).total
    return min(low, high), max(low, high)


def amount_of(text: str, value_of: Callable[[str], int]) -> Amount:
    """Read an amount. `value_of` gives the value of each variable in it."""
    return _amount(text, tuple(map(value_of, _variables(text))))


def checked_amount(text: str) -> str:
    """The text, or BadInput if it is no amount."""
    amount_of(text, lambda variable: 1)
    return text


@lru_cache(maxsize=4096)
def _variables(text: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys([*_VARIABLE.findall(_LABEL.sub("", text)), *["level"] * bool(_BY_LEVEL.search(text))]))


@lru_cache(maxsize=4096)
def _amount(text: str, numbers: tuple[int, ...]) -> Amount:
    values = dict(zip(_variables(text), numbers, strict=True))
    dice: list[tuple[str, str]] = []
    flat: list[tuple[str, int, str]] = []
    terms = _typed_terms(_BY_LEVEL.sub(lambda found: _at_level(found, values["level"]), text))
    for sign, term, kind in terms:
        expression = parse(_VARIABLE.sub(lambda found: f"({values[found[1]]})", term))
        if expression.has_dice:
            dice.append((f"{sign}{expression.text}", kind))
        elif (value := expression.roll(lambda count, sides, kind: []).total) or not flat:
            flat.append((VARIABLES.get(term, ""), -value if sign == "-" else value, kind))
    types = tuple(dict.fromkeys(kind for _, kind in dice))
    formula = "".join(_labelled(term, kind) if types[1:] else term for term, kind in dice).removeprefix("+")
    return Amount(parse(formula) if dice else None, types, tuple(flat), terms[0][2], sum(one[1] for one in flat))


def _labelled(term: str, kind: str) -> str:
    if not kind:
        return term
    return f"{term}[{kind}]" if term[1:].isalnum() else f"{term[0]}({term[1:]})[{kind}]"


def _at_level(table: re.Match[str], level: int) -> str:
    steps = (step.split(":") for step in table[2].split(",")[1:])
    return [table[1], *(value for start, value in steps if level >= int(start))][-1]


def _typed_terms(text: str) -> list[tuple[str, str, str]]:
    """Each term's sign, text and type. Terms after the last type have that type too, as in `1d8[fire]+3`."""
    terms: list[tuple[str, str, str]] = []
    kind = ""
    found = list(_terms(text.translate(DASHES).replace(" ", "")))
    for sign, term in reversed(found):
        labels = {normalise(label) for label in _LABEL.findall(term)}
        if len(labels) > 1:
            raise BadInput(f"{term[:60]} has several types; give each its own term, as in 2d6[fire]+1d6[cold]")
        if labels and (kind := labels.pop()) not in DAMAGE_TYPES:
            raise unknown("type of damage", kind, DAMAGE_TYPES)
        terms.insert(0, (sign, _LABEL.sub("", term), kind))
    last = next((kind for _, _, kind in reversed(terms) if kind), "")
    return [(sign, term, kind or last) for sign, term, kind in terms]


def _terms(text: str) -> Iterator[tuple[str, str]]:
    sign, start, depth = "+", 0, 0
    for place, letter in enumerate(text):
        depth += (letter in "([{") - (letter in ")]}")
        if letter not in "+-" or depth or re.match(r"-[HL]\b", text[place : place + 3], re.IGNORECASE):
            continue
        if place == start:
            sign, start = "+" if letter == sign else "-", place + 1
        elif text[place - 1] not in "*/<>=":
            yield sign, text[start:place]
            sign, start = letter, place + 1
    yield sign, text[start:]
