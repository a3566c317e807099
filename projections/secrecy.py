"""How a board declares what the players may learn from each of its facts.

A *hidden* fighter is one whom the players do not know of. A fact that names him is left out of their view.
A *masked* fighter is one whom they see without his numbers. Each fact says what is left of it then:

    SECRECY.declare(Hurt, about=("who", "by"), masked=without(hp=None))
"""

from collections.abc import Callable, Container, Iterable
from typing import TYPE_CHECKING, Generic, Protocol, TypeVar, cast

from msgspec import Struct
from msgspec.structs import replace

from fightlog.events.core import Event, Term
from fightlog.events.facts.common import Fact, FighterFact, Sheet
from fightlog.projections.state import F, Fighter, S

if TYPE_CHECKING:  # the parser is slow to import, and a board loads this module for every command
    from fightlog.events.notation import Line

E = TypeVar("E", bound=Fact)
UNSEEN = "something unseen"  # what the players read in place of a term's name that would give a secret away
WHO, WHO_BY, WHO_TARGET = ("who",), ("who", "by"), ("who", "target")  # the usual values of `about`


class Names(Container[str], Protocol):
    """The fighters who are hidden, or those who are masked."""

    def spoken_of(self, text: str) -> bool:
        """Whether a sentence names one of them."""


# What the players get in a fact's place, or None for nothing.
Filter = Callable[[E, Names], E | None]


def shown(fact: E, names: Names) -> E:
    return fact


def left_out(fact: Fact, names: Names) -> None:
    return None


def without(**blanks: object) -> Filter[E]:
    """The fact with these values in place of its own."""
    return lambda fact, names: replace(fact, **blanks)


class Declaration(Struct, frozen=True):
    """What `Secrecy.declare` was told of one kind of fact."""

    about: tuple[str, ...]
    masked: Filter[Fact]
    beside_masked: Filter[Fact] = shown
    hidden: Filter[Fact] | None = None
    moves_time: bool = False
    defines: str = ""

    def names(self, fact: Event) -> list[str]:
        """The fighters whom a fact names."""
        values = (getattr(fact, field) for field in self.about)
        return [name for value in values for name in (value if isinstance(value, tuple) else (value,)) if name]


class Consequences(Generic[S]):
    """Keeps secret what a secret goes on to do in public actions, as when a secret poison hurts in a public turn.

    A board that has such things gives a subclass. The players' view makes one, and shows it every event in order.
    """

    def in_place_of(self, event: Event, real: S, seen: S) -> Iterable[Event]:
        """What a public action's event means in the players' state, before `filter` is asked about it.

        `real` has taken the event in. `seen` takes in each one that is given before the next is asked for.
        """
        return (event,)

    def revealed(self, name: str, real: S, seen: S, hidden: Names) -> Fighter:
        """A fighter as he is to enter the players' state, while the others stay `hidden`."""
        return real.fighters[name]

    def hide(self, event: Event) -> None:
        """Take note of an event that the players do not see."""

    def begin(self, line: "Line") -> "Line":
        """A public action begins. Gives its line without anything that would betray a secret."""
        return line

    def filter(self, event: Event, seen: S) -> Event | None:
        """What the players get of a public action's event. `seen` is the state as they know it."""
        return event

    def unseen(self, name: str) -> tuple[int, ...]:
        """Numbers by which the next fight, given them in `Restated`, can go on keeping a fighter's secrets."""
        return ()


class Secrecy(Generic[S]):
    """A board's declarations.

    For masked fighters: `health` is the share of his strength that one has left, from 0 to 1. `visible` names the
    fields that anyone can see of him. `attack_rolls` are those of his rolls whose totals their target may know.
    `foreign` picks the terms of someone else's roll that come from his numbers, such as his armour. `masked_sheet`
    takes the numbers of the masked out of a named fighter's sheet, where they stand inside a field, as in an effect.

    For hidden fighters: `turn_began` and `turn_ended` are the facts that move the turn, on a board where `TurnOrder`
    alone does not. `bookkeeping` adds to the verbs that may name a hidden fighter without revealing him.
    """

    def __init__(
        self,
        health: Callable[[F], float],
        *,
        visible: Iterable[str] = (),
        attack_rolls: Iterable[str] = ("attack", "damage"),
        foreign: Callable[[Term], bool] = lambda term: False,
        masked_sheet: Callable[[Sheet, str, Names], Sheet] = lambda sheet, name, masked: sheet,
        turn_began: type[FighterFact] | None = None,
        turn_ended: type[Fact] | None = None,
        bookkeeping: Iterable[str] = (),
        consequences: type[Consequences[S]] = Consequences,
    ) -> None:
        self.health = cast(Callable[[Fighter], float], health)
        self.visible = frozenset(visible)
        self.attack_rolls = frozenset(attack_rolls)
        self.foreign = foreign
        self.masked_sheet = masked_sheet
        self.turn_began = turn_began
        self.turn_ended = turn_ended
        self.bookkeeping = frozenset(bookkeeping)
        self.consequences = consequences
        self.of: dict[type[Event], Declaration] = {}

    def declare(
        self,
        *kinds: type[E],
        about: Iterable[str],
        masked: Filter[E],
        beside_masked: Filter[E] = shown,
        hidden: Filter[E] | None = None,
        moves_time: bool = False,
        defines: str = "",
    ) -> None:
        """`about` lists every field that names a fighter, first the one whom the fact is about.

        `masked` applies if that one is masked, and `beside_masked` if only someone else in the action is.
        `hidden` applies while anyone is hidden, in place of leaving out the facts that name him.
        A fact that `moves_time` in a secret action is shown once play goes on in the open.
        One that `defines` the gear in that field is shown just before the players first meet that gear.
        """
        filters = cast(tuple[Filter[Fact], Filter[Fact], Filter[Fact] | None], (masked, beside_masked, hidden))
        declaration = Declaration(tuple(about), *filters, moves_time, defines)
        for kind in kinds:
            if unknown := set(declaration.about) - set(kind.__struct_fields__):
                raise TypeError(f"{kind.__name__} has no field {min(unknown)} to be about")
            if "who" in kind.__struct_fields__ and "who" not in declaration.about and hidden is None:
                raise TypeError(f"{kind.__name__} names a fighter in `who`; list that in about=")
            self.of[kind] = declaration
