"""Whom a fighter attacks when a tactic plays him. The order in which fighters joined has no part in it."""

from bisect import bisect
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence, Sized
from hashlib import blake2b
from itertools import islice
from typing import TypeVar

from fightlog.events.core import Event
from fightlog.events.facts.common import AttackResolved
from fightlog.projections.state import F, Fighter, FightState

T = TypeVar("T")

FEW = 32  # up to so many foes are gone through one by one
_WEIGHED = 4  # of more than that, how many of each kind are on a shortlist
IN_A_CROWD = (
    f"Of more than {FEW} enemies he weighs only his own, and {_WEIGHED} each of the weakest, of those who are on him, "
    "and of the rest."
)

Key = Callable[[F], tuple[float | str, ...]]  # the lowest comes first


class Lineup(list[F]):
    """A long answer of `Table.enemies`, in which one can be found by name, and which can be sorted, without a scan.

    `by_name` may also hold fighters of the asker's own `side`.
    """

    def __init__(
        self, fighters: Iterable[F], by_name: Mapping[str, F], sorted_by: Callable[[Key[F]], Sequence[F]], side: str
    ) -> None:
        super().__init__(fighters)
        self.by_name = by_name
        self.sorted_by = sorted_by
        self.side = side


def sorted_by(foes: Sequence[F], key: Key[F]) -> Sequence[F]:
    """The key may read only the foe, and must be the same function each time, since a crowd is kept sorted by it."""
    return foes.sorted_by(key) if isinstance(foes, Lineup) else sorted(foes, key=key)


def lowest(foes: Sequence[F], key: Key[F]) -> Sequence[F]:
    """Those who share the lowest key, in the order of `foes`. For the key, see `sorted_by`."""
    ordered = sorted_by(foes, key)
    return ordered[: bisect(ordered, key(ordered[0]), key=key)] if ordered else ()


class _Foes(dict[str, str]):
    """Each fighter's foe. `attackers` has the same the other way round, if it is only ever changed as `foes[a] = b`."""

    def __init__(self, pairs: Iterable[tuple[str, str]]) -> None:
        self.attackers: dict[str, dict[str, None]] = {}
        for name, foe in pairs:
            self[name] = foe

    def __setitem__(self, name: str, foe: str) -> None:
        if name in self:
            del self.attackers[self[name]][name]
        self.attackers.setdefault(foe, {})[name] = None
        super().__setitem__(name, foe)


class Targeting:
    """Remembers each fighter's foe, and finds him a new one by a lot that follows from `seed` and the two names.

    `foes` says whom each fighter has been attacking. With a `focus`, all who can attack that fighter do so.
    `had_choice` is set once a fighter has had several foes to pick from. In `notes` a tactic keeps whatever else it
    must remember during one play-out.
    """

    def __init__(self, seed: str = "", foes: Iterable[tuple[str, str]] = (), focus: str | None = None) -> None:
        self.seed = seed
        self.foes = _Foes(foes)
        self.focus = focus
        self.had_choice = False
        self.notes: dict[object, object] = {}

    def lot(self, occasion: str, name: str) -> bytes:
        """A key that puts names in an order by chance, which is the same whenever the occasion is."""
        return blake2b(f"{self.seed}\n{occasion}\n{name}".encode()).digest()

    def note(self, events: Iterable[Event]) -> None:
        """Learn from a recorded action who has attacked whom."""
        for event in events:
            if type(event) is AttackResolved:
                self.foes[event.who] = event.target

    def pick(
        self,
        fighter: Fighter,
        foes: Sequence[F],
        rank: Callable[[F], Sequence[float | str]] | None = None,
        best: Sequence[F] = (),
    ) -> F | None:
        """The foe of the lowest `rank` among the `best`, or among all. Of equals he stays on his own, or draws lots."""
        if not foes:
            return None
        self.had_choice |= len(foes) > 1
        focus = _named(foes, self.focus)
        foes = [focus] if focus else best or foes
        if rank and len(foes) > 1:
            ranks = [tuple(rank(foe)) for foe in foes]
            least = min(ranks)
            foes = [foe for foe, own in zip(foes, ranks, strict=True) if own == least]
        if (foe := _named(foes, self.foes.get(fighter.name))) is None:
            foe = self._draw(fighter.name, foes)
            self.foes[fighter.name] = foe.name
        return foe

    def pick_lowest(self, fighter: Fighter, foes: Sequence[F], key: Key[F]) -> F | None:
        """As `pick` with a rank, but quick in a crowd. For the key, see `sorted_by`."""
        if len(foes) <= FEW:
            return self.pick(fighter, foes, key)
        equals, own = lowest(foes, key), _named(foes, self.foes.get(fighter.name))
        foe = own if own and key(own) == key(equals[0]) else self._draw(fighter.name, equals)
        return self.pick(fighter, foes, best=[foe])

    def shortlist(self, fighter: Fighter, foes: Sequence[F], weakness: Key[F]) -> Sequence[F]:
        """The foes to weigh one by one, as `IN_A_CROWD` tells users. `weakness` is a key for `sorted_by`."""
        if len(foes) <= FEW:
            return foes
        name = fighter.name
        found = [
            _named(foes, self.focus),
            _named(foes, self.foes.get(name)),
            *sorted_by(foes, weakness)[:_WEIGHED],
            *islice(self.attackers(fighter, foes), _WEIGHED),
            *self.some(name, foes, _WEIGHED),
        ]
        return list(dict.fromkeys(filter(None, found)))

    def some(self, occasion: str, many: Sequence[T], count: int) -> list[T]:
        """So many of a long list, evenly spread from a place that is drawn by lot."""
        size = len(many)
        start, count = self._place(occasion, many) if many else 0, min(count, size)
        return [many[(start + step * size // count) % size] for step in range(count)]

    def attackers(self, victim: Fighter, among: Sequence[F]) -> Iterator[F]:
        """Those whose foe he is."""
        return filter(None, (_named(among, name) for name in self.foes.attackers.get(victim.name, ())))

    def _draw(self, name: str, foes: Sequence[F]) -> F:
        if len(foes) > FEW:
            return foes[self._place(name, foes)]
        return min(foes, key=lambda foe: self.lot(name, foe.name))

    def _place(self, occasion: str, many: Sized) -> int:
        """One lot for a place in a long list, which is quicker than a lot for each."""
        return int.from_bytes(self.lot(occasion, str(len(many)))) % len(many)


def _named(fighters: Sequence[F], name: str | None) -> F | None:
    if name is None:
        return None
    if isinstance(fighters, Lineup):
        found: F | None = fighters.by_name.get(name)
        return found if found and found.side != fighters.side else None
    for fighter in fighters:
        if fighter.name == name:
            return fighter
    return None


def reverse_fighters(state: FightState) -> None:
    """`Rulebook.reverse_joining` for a game that reads the order of joining from the order of its fighters."""
    state.fighters = dict(reversed(state.fighters.items()))
