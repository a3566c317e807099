"""The kinds of value that a word or option can have: how each is read, described and completed."""

import re
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, cast

from msgspec import Struct

from fightlog.events import limits
from fightlog.events.errors import BadInput, unknown
from fightlog.events.notation import checked_name
from fightlog.events.text import DASHES, normalise
from fightlog.projections.fields import fighter_named
from fightlog.projections.state import F, FightState, S

if TYPE_CHECKING:
    from fightlog.events.expression import Expression

_WHOLE = re.compile(r"[+-]?[0-9]{1,18}")
_UNITS = {"s": 1, "m": 60, "h": 3600, "d": 86400, "w": 604800}
TRUTH = {"yes": True, "true": True, "no": False, "false": False}


class Kind(Struct, frozen=True):
    """One kind of value. `shape` is how help shows it, such as `N` or `yes|no`.

    `read(text, state)` gives the value or raises BadInput. `suggest(state)` lists values for completion, and
    `suggest_own(state, name)` only one fighter's, where they are things such as spells that each has for himself.
    """

    shape: str
    read: Callable[[str, FightState], object]
    suggest: Callable[[FightState], Iterable[str]] = lambda state: ()
    suggest_own: Callable[[FightState, str], Iterable[str]] | None = None

    def suggestions(self, state: FightState, actor: str) -> Iterable[str]:
        """For a line that begins with the name `actor`."""
        return self.suggest_own(state, actor) if self.suggest_own and actor in state.fighters else self.suggest(state)


def game_kind(shape: str, read: Callable[[str, S], object], suggest: Callable[[S], Iterable[str]]) -> Kind:
    """A kind that looks at one game's own state, which is the only state that the game's verbs are bound against."""
    return Kind(
        shape,
        cast(Callable[[str, FightState], object], read),
        cast(Callable[[FightState], Iterable[str]], suggest),
    )


def owned_kind(shape: str, read: Callable[[str, S], object], own: Callable[[S, F], Iterable[str]]) -> Kind:
    """A game's kind of things that fighters have for themselves. `own(state, fighter)` lists his."""

    def of_one(state: FightState, name: str) -> Iterable[str]:
        return own(cast(S, state), cast(F, state.fighters[name]))

    def of_all(state: FightState) -> Iterable[str]:
        return dict.fromkeys(thing for name in state.fighters for thing in of_one(state, name))

    return Kind(shape, cast(Callable[[str, FightState], object], read), of_all, of_one)


def whole(low: int = -limits.NUMBER, high: int = limits.NUMBER) -> Kind:
    def read(text: str, state: FightState) -> int:
        digits = text.translate(DASHES)
        if not _WHOLE.fullmatch(digits) or not low <= int(digits) <= high:
            raise BadInput(f"it must be a whole number from {low:,} to {high:,}")
        return int(digits)

    return Kind("N", read, lambda state: [str(number) for number in (1, 2, 3, 5, 0, -1) if low <= number <= high])


def choice(*words: str) -> Kind:
    known = {normalise(word): word for word in words}

    def read(text: str, state: FightState) -> str:
        if (word := known.get(normalise(text).replace(" ", "_"))) is None:
            raise unknown("choice", text, words)
        return word

    return Kind("|".join(words), read, lambda state: words)


def named(what: str, names: Callable[[S], Iterable[str]]) -> Kind:
    """One of the things, such as weapons, that the fight knows just now."""

    def read(text: str, state: S) -> str:
        wanted = normalise(text)
        for name in names(state):
            if normalise(name) == wanted:
                return name
        raise unknown(what, text, names(state))

    return game_kind(what.upper(), read, names)


def or_none(kind: Kind) -> Kind:
    return Kind(
        f"{kind.shape}|none",
        lambda text, state: None if normalise(text) == "none" else kind.read(text, state),
        lambda state: [*kind.suggest(state), "none"],
    )


def several(kind: Kind) -> Kind:
    """Values with commas between them."""
    return Kind(
        f"{kind.shape},...",
        lambda text, state: tuple(kind.read(item.strip(), state) for item in text.split(",")),
        kind.suggest,
    )


def _truth(text: str, state: FightState) -> bool:
    if normalise(text) not in TRUTH:
        raise BadInput("it must be yes or no")
    return TRUTH[normalise(text)]


def _decimal(text: str, state: FightState) -> float:
    if not re.fullmatch(r"[0-9]{1,9}(?:[.,][0-9]{1,2}|\.[0-9]{1,6})?", text):
        raise BadInput("it must be a number of 0 or more, such as 2 or 2.5")
    return float(text.replace(",", "."))


def _seconds(text: str, state: FightState) -> int:
    spans = text.lower().replace(" ", "")
    if not re.fullmatch(r"(?:[0-9]{1,18}[smhdw]){1,5}", spans):
        raise BadInput("it must be a whole number with s, m, h, d or w, such as 30m or 1h30m")
    seconds = sum(int(number) * _UNITS[unit] for number, unit in re.findall(r"(\d+)(\D)", spans))
    if seconds > limits.TIME_SECONDS:
        raise BadInput("it passes the limit of 100 years at a time")
    return seconds


def _expression(text: str, state: FightState) -> "Expression":
    from fightlog.events.expression import parse  # only games with dice expressions pay for the parser

    return parse(text)


NUMBER = whole()
COUNT = whole(0)
DECIMAL = Kind("N", _decimal, lambda state: ("1", "2.5", "4"))
YES_NO = Kind("yes|no", _truth, lambda state: ("yes", "no"))
FLAG = Kind("", _truth)
TEXT = Kind("TEXT", lambda text, state: text)
NAME = Kind("NAME", lambda text, state: checked_name(text))
DURATION = Kind("TIME", _seconds, lambda state: ("6s", "1m", "10m", "1h", "1d", "1w"))
EXPRESSION = Kind("DICE", _expression, lambda state: ("1d20", "1d8+2", "2d6", "2d20kh1+3", "4"))
FIGHTER = Kind("NAME", lambda text, state: fighter_named(state, text).name, lambda state: list(state.fighters))
