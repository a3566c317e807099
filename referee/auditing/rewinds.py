"""What undos and corrections took back: the state to go on from, and which dice were reused or thrown away."""

from bisect import bisect_right
from collections import deque
from collections.abc import Sequence
from contextlib import suppress
from itertools import accumulate, islice, zip_longest

from msgspec import Struct, json
from msgspec.structs import replace

from fightlog.events.core import Action, Dice, Rewound, Rolled, Spare
from fightlog.events.errors import FightlogError
from fightlog.events.log.chain import bare
from fightlog.events.log.survey import Rewind
from fightlog.events.notation import parse
from fightlog.events.text import normalise
from fightlog.projections.rolls import numbers_of
from fightlog.projections.state import FightState
from fightlog.referee.auditing.report import Listed, brief, dice_text, span
from fightlog.referee.judging.referee import Referee, Saved
from fightlog.rules.kit.rulebook import Rulebook

# How far to look for a reused roll once one has had no source, so that a forged log still takes linear time.
_LOOK_AHEAD = 50


class _Undone(Struct, array_like=True, gc=False):
    """What is kept of an action that a later rewind takes back."""

    number: int
    line: str
    origin: str
    dice: list[Rolled | Spare]


_decode = json.Decoder(_Undone).decode


class Rewinds:
    """Saves what a log's rewinds will need when the audit reaches them: earlier states, and the undone dice."""

    def __init__(self, rewinds: Sequence[Rewind]) -> None:
        self.known = set(rewinds)
        self._seqs = [rewind.seq for rewind in rewinds]
        # For each rewind, the lowest action that it or a later one goes back to.
        self._floors = list(accumulate(reversed([rewind.to for rewind in rewinds]), min))[::-1]
        # Of several undos in a row, play goes on only from the last.
        pairs = zip_longest(rewinds, self._seqs[1:])
        self._needed_until = {rewind.to: rewind.seq for rewind, then in pairs if then != rewind.seq + 1}
        self._saved: dict[int, Saved] = {}
        self._undone: list[tuple[int, bytes]] = []  # packed, since a correction may take back a whole long log

    def will_undo(self, action: Action) -> bool:
        """Whether any later rewind takes this action back."""
        ahead = bisect_right(self._seqs, action.declared.seq)
        return ahead < len(self._floors) and self._floors[ahead] < action.number

    def keep(self, action: Action, referee: Referee | None, undone: bool) -> None:
        """Save what is needed of an action that the referee has just judged. An `undone` one is taken back later."""
        if referee and self._needed_until.get(action.number, 0) > action.declared.seq:
            self._saved.pop(action.number, None)
            with suppress(OverflowError):  # a forged number, which is a finding already
                self._saved[action.number] = referee.save()
        if undone:
            dice = list(map(bare, action.dice))
            record = (action.number, action.declared.line, action.declared.origin, dice)
            self._undone.append((action.number, json.encode(record)))

    def saved_for(self, mark: Rewound) -> Saved | None:
        """The referee as he was after the action that a rewind goes back to."""
        last = self._needed_until.get(mark.to) == mark.seq
        return self._saved.pop(mark.to, None) if last else self._saved.get(mark.to)

    def take_back(self, mark: Rewound, last: int) -> "TakenBack":
        """The actions that a rewind takes back, of which `last` is the last."""
        packed: deque[bytes] = deque()
        while self._undone and self._undone[-1][0] > mark.to:
            packed.appendleft(self._undone.pop()[1])
        return TakenBack(mark, last, packed)


class TakenBack:
    """The actions that one rewind takes back. A correction's new actions reuse their dice in the same order."""

    def __init__(self, mark: Rewound, last: int, packed: deque[bytes]) -> None:
        self.mark = mark
        self._packed = packed
        self._discarded: list[str] = []
        self._reach: int | None = None
        self._lines = [_decode(one).line for one in packed] if mark.kind == "amendment" else []
        line = f" (`{brief(_decode(packed[0]).line)}`)" if len(packed) == 1 else ""
        self._what = f"{span(mark.to + 1, last)}{line}"

    def supplied(self, action: Action) -> bool:
        """Whether an action that was taken back had all of this one's reused dice, or was the same import."""
        reused = [dice for dice in action.dice if dice.rerun == "reused"]
        declared = action.declared
        for skipped, packed in enumerate(islice(self._packed, self._reach)):
            old = _decode(packed)
            if declared.origin != "played":
                left: list[Dice] | None = [] if (old.line, old.origin) == (declared.line, declared.origin) else None
            else:
                left = _left_over(old.dice, reused)
            if left is not None:
                self._discard(skipped)
                self._packed.popleft()
                self._throw_away(old.number, left)
                return True
        self._reach = _LOOK_AHEAD
        return False

    def only_adds(self, action: Action, book: Rulebook[FightState], state: FightState) -> bool:
        """Whether an amendment's action is the one taken back, with all its dice and just the choice that was said."""
        lines, self._lines = [*self._lines, *self.mark.edits, action.declared.line], []
        with suppress(FightlogError, ValueError):
            old, said, new = filter(None, map(parse, lines))
            call = book.bind(said, state)
            rest = new if old.option("ruling") else new.without("ruling")
            added = (call.verb.amends(old, call),) if call.verb.amends else ()
            same = (rest.verb, rest.words, rest.options) == (old.verb, old.words, (*old.options, *added))
            return bool(added) and same and not self._packed and not self._discarded
        return False

    def listed(self) -> Listed:
        """The report's entry for the rewind. It is complete only when the rewind's commit has ended."""
        self._discard(len(self._packed))
        mark = self.mark
        if mark.kind == "correction":
            message = f'"{mark.reason}": {" ".join(mark.edits)}; {self._what} judged again.'
        else:
            how = "cut short at the prompt" if mark.kind == "abandoned" else "taken back"
            message = f"{self._what} {how}{f': {mark.reason}' if mark.reason else ''}."
        return Listed("undo" if mark.kind == "amendment" else mark.kind, mark.to + 1, message, tuple(self._discarded))

    def _discard(self, actions: int) -> None:
        for _ in range(actions):
            old = _decode(self._packed.popleft())
            self._throw_away(old.number, old.dice)

    def _throw_away(self, number: int, dice: Sequence[Dice]) -> None:
        self._discarded += [f"{dice_text(one)} (action {number})" for one in dice if one.faces or one.sum is not None]


def _left_over(old: Sequence[Dice], reused: Sequence[Dice]) -> list[Dice] | None:
    """The old dice without the reused ones, or None if they do not hold them all."""
    left = [(dice, list(numbers_of(dice))) for dice in old]
    for dice in reused:
        wanted = list(numbers_of(dice))
        for source, numbers in left:
            if (normalise(source.name), source.origin, source.draw) == (normalise(dice.name), dice.origin, dice.draw):
                common = min(len(wanted), len(numbers))
                if source.sides in (0, dice.sides) and wanted[:common] == numbers[:common]:
                    del wanted[:common], numbers[:common]
                elif not source.sides and set(wanted) <= set(numbers):  # typed faces, since sorted by kind of die
                    while wanted and wanted[0] in numbers:
                        numbers.remove(wanted.pop(0))
        if wanted:
            return None
    return [replace(dice, faces=tuple(rest), count=len(rest)) if dice.faces else dice for dice, rest in left if rest]
