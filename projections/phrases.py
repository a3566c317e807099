"""How a board says what its facts mean: a function for each kind of fact, which gives a sentence."""

from collections.abc import Callable, Hashable
from typing import Generic, Literal, TypeVar, cast

from msgspec import Struct

from fightlog.events.core import Event
from fightlog.projections.state import FightState, S

E = TypeVar("E", bound=Event)


class CountedPhrase(Struct, frozen=True):
    """A phrase that adds up: those with one key in an action are told once, as `words(total)`.

    In an action of many `Days`, days that bring only "routine" are told together, a "chore" is told once after the
    last day, and what is "omitted" is not told at all.
    """

    key: Hashable
    amount: int
    words: Callable[[int], str]
    in_diary: Literal["news", "routine", "chore", "omitted"] = "news"


class Days(Struct, frozen=True):
    """Dates the phrases that follow it, so that the action is told as a diary."""

    first: int
    last: int


class Headline(str):
    """A phrase that heads its action even if something else is told before it."""


Phrase = str | CountedPhrase | Days | None
Teller = Callable[[FightState, Event], Phrase]


class Phrases(Generic[S]):
    """What to say of each fact, given the state just before it. An action's first phrase is its headline."""

    def __init__(self) -> None:
        self.of: dict[type[Event], Teller] = {}

    def on(self, kind: type[E]) -> Callable[[Callable[[S, E], Phrase]], Callable[[S, E], Phrase]]:
        def register(phrase: Callable[[S, E], Phrase]) -> Callable[[S, E], Phrase]:
            self.of[kind] = cast(Teller, phrase)
            return phrase

        return register
