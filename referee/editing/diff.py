"""Where two fights part, their actions side by side from there, and how each fighter ends."""

from collections.abc import Iterable, Iterator
from difflib import SequenceMatcher
from itertools import chain, islice, zip_longest

from msgspec import Struct, msgpack
from msgspec.structs import replace

from fightlog.events.core import Action, Opened, Rolled, Spare
from fightlog.events.log.chain import bare
from fightlog.events.log.reader import Log
from fightlog.events.log.spooled_list import SpooledList
from fightlog.events.text import normalise
from fightlog.projections.board import Board
from fightlog.projections.points import board_of
from fightlog.projections.state import FightState
from fightlog.projections.story import Passage, passage
from fightlog.referee.editing.endings import Differences, Ending, endings, fight_differences, verdict
from fightlog.referee.editing.stale import Overwritten, StaleSet, overwritten, stale_remarks, stale_set
from fightlog.referee.judging.comparable import comparable_events

_WINDOW = 400  # actions lined up at a time, since the matching is quadratic


class Pair(Struct):
    """Two actions that stand side by side. One is None where only one fight has such an action."""

    first: Passage | None
    second: Passage | None
    same: bool = False


class Diff(Struct):
    """The fights agree through action `common`. In `fighters` and `fight`, "before" is the first fight.

    `stale` has the numbers of the second fight's `stale_sets`, which overwrite other values than in the first.
    """

    same: bool
    common: int
    pairs: SpooledList[Pair]
    fighters: dict[str, Ending]
    fight: Differences
    stale: list[int]
    stale_sets: list[StaleSet]
    verdict: str


class _Told(Struct):
    """An action after the fights part: its story, its `outcome` for comparing, and what it overwrote."""

    passage: Passage
    outcome: bytes
    overwrote: Overwritten

    @property
    def match_key(self) -> tuple[int, str]:
        """What two actions must share to stand side by side: the round, the verb and who acts."""
        return self.passage.round, " ".join(self.passage.line.casefold().split()[:2]).removesuffix(" rolled")


def diff(first: Log, second: Log) -> Diff:
    boards = board_of(first), board_of(second)
    states = [board.state() for board in boards]
    streams = first.actions(), second.actions()
    common = 0
    parting: list[Action | None] = [None, None]
    for both in zip_longest(*streams):
        if None in both or not _same(*both):
            parting = list(both)
            break
        common += 1
        for board, state, action in zip(boards, states, both, strict=True):
            board.apply(state, action.events)
    left, right = (SpooledList(told) for told in map(_told, boards, states, parting, streams))
    pairs = SpooledList(_lined_up(iter(left), iter(right)))
    fight = fight_differences(boards[0], *states) if boards[0] is boards[1] else {}
    ends, stale = endings(boards[0], states[0], states[1], boards[1]), list(_stale(left, right))
    numbers = [one.action for one in stale]
    return Diff(not pairs, common, pairs, ends, fight, numbers, stale, verdict(ends, stale_remarks(stale)))


def _stale(left: Iterable[_Told], right: Iterable[_Told]) -> Iterator[StaleSet]:
    """The `set` lines that both fights have are matched in order, whatever happens between them."""
    sets = [[one for one in side if one.overwrote] for side in (left, right)]
    lines = [[normalise(one.passage.line) for one in side] for side in sets]
    for start, their_start, size in SequenceMatcher(None, lines[0], lines[1]).get_matching_blocks():
        for was, now in zip(sets[0][start : start + size], sets[1][their_start : their_start + size], strict=True):
            yield from stale_set(now.passage.action, now.passage, was.overwrote, now.overwrote)


def _same(first: Action, second: Action) -> bool:
    """A log from an earlier release lacks the settings that came later, which is no difference between the fights."""
    one, other = first.declared, second.declared
    if isinstance(one, Opened) and isinstance(other, Opened):
        first = replace(first, declared=replace(one, settings=other.settings | one.settings))
        second = replace(second, declared=replace(other, settings=one.settings | other.settings))
    return _outcome(first) == _outcome(second)


def _outcome(action: Action) -> bytes:
    """What happened in an action, without when it was typed, how it was spelled, or who rolled the dice."""
    declared = action.declared
    rules = (declared.ruleset, declared.turns, declared.settings) if isinstance(declared, Opened) else None
    events = [
        (event.name, event.sides, event.faces, event.sum) if type(event) is Rolled else bare(event)
        for event in comparable_events(action)
        if type(event) is not Spare
    ]
    return msgpack.encode([rules, declared.ruling, declared.secret, events], order="sorted")


def _told(board: Board[FightState], state: FightState, first: Action | None, rest: Iterator[Action]) -> Iterator[_Told]:
    for action in chain([first] if first else [], rest):
        overwrote = overwritten(board, state, action)
        yield _Told(passage(board, state, action), _outcome(action), overwrote)


def _lined_up(left: Iterator[_Told], right: Iterator[_Told]) -> Iterator[Pair]:
    ours, theirs = list(islice(left, _WINDOW)), list(islice(right, _WINDOW))
    while ours or theirs:
        runs = SequenceMatcher(
            None, [one.match_key for one in ours], [one.match_key for one in theirs], False
        ).get_opcodes()
        if runs[1:] and _WINDOW in (len(ours), len(theirs)) and runs[-1][0] != "equal":
            runs.pop()  # its partners may lie just beyond the window
        for _, start, stop, their_start, their_stop in runs:
            for one, other in zip_longest(ours[start:stop], theirs[their_start:their_stop]):
                same = bool(one and other and one.outcome == other.outcome)
                yield Pair(one.passage if one else None, other.passage if other else None, same)
        ours = list(islice(chain(ours[runs[-1][2] :], left), _WINDOW))
        theirs = list(islice(chain(theirs[runs[-1][4] :], right), _WINDOW))
