"""Who fought in a fight, and how it ended."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain

from msgspec import Struct

from fightlog.events.core import Action, Dice, Event
from fightlog.events.facts.common import AttackResolved, FighterFact, Joined, Left, Restated, RoundBegan, StatusChanged
from fightlog.projections.board import Board
from fightlog.projections.contents import Part
from fightlog.projections.state import FightState
from fightlog.projections.wording import abridged, listed

_MOST_NAMES = 6
_NOTED = frozenset({Joined, Restated, Left, RoundBegan, StatusChanged, AttackResolved})


class FightOutcome(Struct, kw_only=True):
    """`sides` has the names of all who took part, and `fallen` the status of those who went down and stayed down.

    `standing` is the one side that was left, if there were others. `last` is the number of the last action.
    """

    sides: dict[str, list[str]] = {}
    fallen: dict[str, str] = {}
    standing: str | None = None
    fought: bool = False  # there was a round or an attack
    rounds: int = 0
    last: int = 0
    who: str = ""
    ending: str = ""


def outcomes_of(
    board: Board[FightState], actions: Iterable[Action], fights: Sequence[Part], imported: bool
) -> Iterator[FightOutcome]:
    """The outcome of each of a log's `fights`, which must be in their order."""
    state, remaining = board.state(), iter(actions)
    for fight in fights:
        follower = _Follower(state, imported)
        board.apply(state, chain.from_iterable(follower.through(remaining, fight)))
        yield follower.outcome()


def who_fought(sides: Iterable[Iterable[str]]) -> str:
    """`Gunnar and Pit against Orc`. Where nobody has an ally, the sides say nothing and the names are listed."""
    teams = [list(names) for names in sides]
    if len(teams) == 2 or (len(teams) <= _MOST_NAMES and any(team[1:] for team in teams)):
        return " against ".join(map(_some_of, teams))
    return _some_of([name for team in teams for name in team])


def _some_of(names: list[str]) -> str:
    more = len(names) - _MOST_NAMES
    return listed([*names[:_MOST_NAMES], f"{more:,} others"] if more > 1 else names)


class _Follower:
    """Notes what one fight's events say of its outcome, just before each is folded into `state`.

    An import's state holds bystanders too, and does not say who is on whose side. So there only those count who do or
    suffer something, and no side is said to be left.
    """

    def __init__(self, state: FightState, imported: bool) -> None:
        self._state, self._imported = state, imported
        self._sides: dict[str, str] = {}
        self._fallen: dict[str, str] = {}
        self._left: list[str] = []
        self._rounds = self._last = 0
        self._attacked = False

    def through(self, actions: Iterator[Action], fight: Part) -> Iterator[list[Event]]:
        """The events of each action up to the fight's last."""
        for action in actions:
            if action.number >= fight.first:
                self._last = action.number
                for event in action.events:
                    if type(event) in _NOTED:
                        self._note(event, action)
                if self._imported:
                    self._note_names(action)
            yield action.events
            if action.number == fight.last:
                return

    def outcome(self) -> FightOutcome:
        sides: dict[str, list[str]] = {}
        for name, side in self._sides.items():
            sides.setdefault("" if self._imported else side, []).append(name)
        up = {fighter.side for fighter in self._state.fighters.values() if fighter.status == "active"}
        fought = bool(self._rounds or self._attacked)
        standing = up.pop() if len(up) == 1 and len(sides) > 1 and fought else None
        return FightOutcome(
            sides=sides,
            fallen=self._fallen,
            standing=standing,
            fought=fought,
            rounds=self._rounds,
            last=self._last,
            who=who_fought(sides.values()),
            ending=self._ending(standing, fought),
        )

    def _ending(self, standing: str | None, fought: bool) -> str:
        said = [f"{name} {status}" for name, status in self._fallen.items()]
        said = abridged(said + [f"{name} left" for name in self._left], _MOST_NAMES)
        if not said:
            return "No fall is recorded" if self._imported else "Nobody fell" if fought else "No fighting"
        return ", ".join(said) + (f"; only {standing} still standing" if standing else "")

    def _note(self, event: Event, action: Action) -> None:
        if type(event) is AttackResolved:
            self._attacked = True
        elif type(event) is RoundBegan:
            self._rounds += 1
        elif isinstance(event, Joined | Restated):
            self._sides[event.who] = event.side
            self._fallen.pop(event.who, None)
            self._left = [name for name in self._left if name != event.who]
        elif type(event) is StatusChanged and event.status == "active":
            self._fallen.pop(event.who, None)
        elif type(event) is StatusChanged and not action.is_carried:
            self._fallen[event.who] = event.status
        elif type(event) is Left and action.is_carried:
            self._sides.pop(event.who, None)
        elif type(event) is Left and not self._imported and event.who not in self._fallen:
            self._left.append(event.who)

    def _note_names(self, action: Action) -> None:
        for event in action.events:
            if isinstance(event, Dice | FighterFact) and type(event) is not Left:
                for name in (getattr(event, key, None) for key in ("who", "by", "target")):
                    if name in self._state.fighters:
                        self._sides.setdefault(name, "")
