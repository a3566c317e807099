"""Reading a log as a stream of events or actions, with what was taken back left out."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from copy import copy
from io import BytesIO
from itertools import chain
from pathlib import Path
from sys import maxsize
from typing import IO, Self, cast

from msgspec import json

from fightlog.events.catalogue import HasFacts, decoder_for, event_types, installed_board
from fightlog.events.core import FORMAT, Action, Declared, Event, Mark, Opened, Rewound
from fightlog.events.errors import BadInput, Damaged, FightlogError, placed, unreadable
from fightlog.events.log.chain import UNDECODABLE, Commits, Entry, Head, encode, envelope
from fightlog.events.log.paths import RESTORE, as_argument, conflicted_copies, readable
from fightlog.events.log.spool import Spool
from fightlog.events.log.survey import START, Rewind, Survey, blocks, survey

_ENTRY_STARTS = frozenset(kind for kind in event_types(()) if issubclass(kind, Declared | Mark))


class Log:
    """The whole, undamaged actions of a log file, as far as it went when `survey` was made."""

    def __init__(self, name: str, open_stream: Callable[[], IO[bytes]], path: Path | None = None) -> None:
        self.name = readable(name)
        self.path = path
        self._open_stream = open_stream
        self._board: HasFacts | None = None
        with self.stream() as stream:
            self.survey: Survey = survey(stream, self.name)

    @classmethod
    def at(cls, path: Path) -> Self:
        return cls(str(path), lambda: path.open("rb"), path)

    @classmethod
    def of(cls, name: str, commits: Commits) -> Self:
        """A log that lasts only as long as this object."""
        spool = Spool()
        encode(START, commits, spool.write)
        return cls(name, spool.reader)

    @property
    def head(self) -> Head:
        return self.survey.head

    @property
    def board(self) -> HasFacts:
        """The board that this log's facts belong to."""
        self._board = self._board or self._read_board()
        return self._board

    @contextmanager
    def stream(self) -> Iterator[IO[bytes]]:
        try:
            if self.path and self.path.is_fifo():
                raise BadInput("a log cannot be read from a pipe; save it as a file first", self.name)
            stream = self._open_stream()
        except OSError as error:
            raise unreadable(self.name, error) from None
        with stream:
            yield stream

    def survey_again(self, known: Survey | None) -> None:
        """Read on from a `known` survey. Without one, take the file for a new one, which may be of another game."""
        self._board = self._board if known else None
        with self.stream() as stream:
            self.survey = survey(stream, self.name, known)

    def need_undamaged(self) -> None:
        if self.survey.damage:
            raise self.survey.damage

    def every_event(self, after: Head = START) -> Iterator[Event]:
        """Events in the order written, those that were taken back included."""
        return chain.from_iterable(self._decoded(after))

    def events(self, through: int | None = None) -> Iterator[Event]:
        """The current history, or the history as it stood after event `through`, with all marks and salts."""
        if through is None and not self.survey.rewinds:
            return self.every_event()
        return (event for event, live in self.sifted(through) if live or event.lasting)

    def actions(self, through: int | None = None) -> Iterator[Action]:
        """The same history as whole actions. The last is cut short if `through` falls inside it."""
        if through is None and not self.survey.rewinds:
            return grouped(self.every_event())
        return grouped(event for event, live in self.sifted(through) if live)

    def sifted(self, through: int | None = None) -> Iterator[tuple[Event, bool]]:
        """Every event up to `through`, with whether it belongs to the history that was current then."""
        through = maxsize if through is None else through
        ahead = _lowest_ahead([rewind for rewind in self.survey.rewinds if rewind.seq <= through])
        rewind = ahead.pop()
        for event in self.every_event():
            if event.seq > through:
                return
            while event.seq >= rewind.seq:
                rewind = ahead.pop()
            yield event, event.action <= rewind.to

    def with_rewritten(self) -> Iterator[tuple[Event, bool]]:
        """Every event, with whether it is in a rewind's commit, where a correction writes actions out again."""
        rewritten = False
        for event in self.every_event():
            rewritten = rewritten or type(event) is Rewound
            yield event, rewritten
            rewritten = rewritten and not event.commit

    def lines(self) -> Iterator[tuple[int, bytes, int]]:
        """Each event's line as stored: its number in the file, its bytes, and the offset at which it ends."""
        number = 0
        with self.stream() as stream:
            for offset, block in blocks(stream, 0, self.head.offset):
                for line in BytesIO(block):
                    number += 1
                    offset += len(line)
                    if line.strip():
                        yield number, line, offset

    def head_at(self, seq: int) -> Head | None:
        """The head as it was just after event `seq`, if the sound part reaches that far."""
        for count, (number, line, offset) in enumerate(self.lines(), 1):
            if count == seq:
                unterminated = not line.endswith(b"\n")
                return Head(seq, envelope(line).hash.encode(), offset, number - unterminated, unterminated)
        return None

    def head_as_long_as(self, receipt: str) -> Head | None:
        """The head after as many events as a receipt counts. The receipt may be another log's, or no receipt at all."""
        seq = receipt.partition(":")[0]
        return self.head_at(int(seq)) if seq.isdecimal() and len(seq) < 19 and int(seq) <= self.head.seq else None

    def until(self, head: Head) -> "Log":
        """The log as it was at an earlier head."""
        earlier = copy(self)
        earlier.survey = Survey(head, tuple(rewind for rewind in self.survey.rewinds if rewind.seq <= head.seq))
        return earlier

    def holds(self, head: Head) -> bool:
        """Whether an earlier head still stands where it did, so that reading can go on from it."""
        with self.stream() as stream:
            stream.seek(max(0, head.offset - 80))
            return head.hash in stream.read(80)

    def place_of(self, seq: int) -> str:
        """`file:line` for an event."""
        head = self.head_at(seq)
        return f"{self.name}:{head.lines + head.unterminated}" if head else self.name

    def emptiness(self) -> str:
        """What to say of a file without one whole action."""
        cause = "the file ends inside its first action" if self.survey.tail else "the file is empty"
        start = f"`fightlog do {as_argument(self.name)} rules NAME`"
        return f"{cause}; if it held a fight, {RESTORE}, and otherwise begin one with {start}"

    def unfinished_end(self) -> str:
        """What to say of the bytes after the last commit."""
        moved = f"the next write moves it to {self.name}.torn"
        if self.survey.zero_filled:
            cause = "the file ends in zero bytes, as a crash or a broken sync leaves them"
            return f"{cause}; if actions are missing, {RESTORE}. That end is ignored, and {moved}"
        return f"an unfinished action at the end is ignored; {moved}"

    def conflicts(self) -> Iterator[str]:
        """A warning for each conflicted copy beside the file that holds events which this log lacks."""
        for path in conflicted_copies(self.path) if self.path else ():
            with suppress(FightlogError):
                other = Log.at(path)
                ours = self.head_at(other.head.seq)
                if other.head.seq and not (ours and ours.hash == other.head.hash):
                    both = f"{as_argument(self.name)} {as_argument(other.name)}"
                    cause = "your sync service has made a conflicted copy, with actions that this log lacks"
                    yield f"{self.name}: {cause}; compare them with `fightlog diff {both}`, and move one away"

    def _read_board(self) -> HasFacts:
        if self.head.seq == 0:
            raise self.survey.damage or BadInput(self.emptiness(), self.name)
        first = envelope(next(self.lines())[1])
        if first.format > FORMAT:
            raise BadInput(
                f"it has format version {first.format}, and this fightlog reads up to {FORMAT}; upgrade fightlog",
                f"{self.name}:1",
            )
        if first.type != Opened.__struct_config__.tag or first.format < 1:
            raise Damaged("a log begins with an `opened` event that gives its format; restore a copy", f"{self.name}:1")
        return installed_board(first.board, first.package)

    def _decoded(self, after: Head) -> Iterator[Iterable[Event]]:
        with placed(self.name):
            decoder = decoder_for(self.board.facts)
        with self.stream() as stream:
            for _, block in blocks(stream, after.offset, self.head.offset):
                try:
                    yield decoder.decode_lines(block)
                except UNDECODABLE:
                    yield self._one_by_one(decoder, block)

    def _one_by_one(self, decoder: "json.Decoder[Event]", block: bytes) -> Iterator[Event]:
        """The events before the one that cannot be read, then an error that says which it is."""
        for line in filter(bytes.strip, block.split(b"\n")):
            try:
                yield decoder.decode(line)
            except UNDECODABLE as error:
                found = envelope(line)
                place = self.place_of(found.seq)
                tags = [kind.__struct_config__.tag for kind in event_types(self.board.facts)]
                if found.type and found.type not in tags:
                    raise BadInput(f"unknown event type {found.type!r}; upgrade fightlog to read it", place) from None
                raise Damaged(f"this event was edited and cannot be read ({error}); restore a copy", place) from None


def _lowest_ahead(rewinds: list[Rewind]) -> list[Rewind]:
    """The rewinds in reverse order, each with the lowest `to` of itself and all later ones."""
    lowest = [Rewind(maxsize, maxsize)]
    for rewind in reversed(rewinds):
        lowest.append(Rewind(rewind.seq, min(rewind.to, lowest[-1].to)))
    return lowest


def entries(events: Iterable[Event]) -> Iterator[Entry]:
    """Events as the actions and marks that they make up."""
    action: Action | None = None
    outcomes: list[Event] = []
    for event in events:
        if type(event) in _ENTRY_STARTS:  # several times quicker than `isinstance`
            if action is not None:
                yield action
            if isinstance(event, Declared):
                action = Action(event.action, event, outcomes := [])
            else:
                action = None
                yield cast(Mark, event)
        elif action is not None:
            outcomes.append(event)
        else:
            raise Damaged(f"event {event.seq} belongs to no declaration, so the file was edited; restore a copy")
    if action is not None:
        yield action


def grouped(events: Iterable[Event]) -> Iterator[Action]:
    return (entry for entry in entries(events) if isinstance(entry, Action))
