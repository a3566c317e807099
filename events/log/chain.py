"""The lines of a log: encoding events with their hashes, and checking those hashes."""

import re
from binascii import hexlify
from collections.abc import Callable, Iterable
from hashlib import sha256
from itertools import chain
from typing import TypeVar

from msgspec import DecodeError, Struct, json
from msgspec.structs import replace

from fightlog.events import limits
from fightlog.events.core import Action, Event, Mark
from fightlog.events.errors import BadInput

LINE_START = b'{"seq":'
ENDING = b',"hash":"%b"}'
ENDING_BYTES = len(ENDING % (b"0" * 64))
ANY_ENDING = re.compile(rb',"hash":"[0-9a-f]{64}"}')
_BODY, _END = slice(-ENDING_BYTES), slice(-ENDING_BYTES, None)  # of a line
UNDECODABLE = (DecodeError, UnicodeDecodeError, RecursionError)

Entry = Action | Mark
Encoded = list[tuple[int, bytes]]  # of each event in an entry, its action's number and its own fields as JSON
Commit = Iterable[Entry | Encoded]
Commits = Iterable[Commit]
E = TypeVar("E", bound=Event)

_encode = json.Encoder().encode
canonical = json.Encoder(order="deterministic").encode  # for comparing values as a log would store them


class Head(Struct, frozen=True):
    """The end of a commit: its last event's `seq` and `hash`, and how many bytes and line feeds the file has up to it.

    `unterminated` says that its last line has no line feed.
    """

    seq: int = 0
    hash: bytes = b""
    offset: int = 0
    lines: int = 0
    unterminated: bool = False

    @property
    def receipt(self) -> str:
        return f"{self.seq}:{self.hash.decode()}"


class Envelope(Struct, gc=False):
    """The fields of a line that can be read without knowing its game."""

    seq: int = 0
    action: int = 0
    type: str = ""
    commit: bool = False
    hash: str = ""
    to: int = 0
    format: int = 0
    board: str = ""
    package: str = ""


_decode_envelope = json.Decoder(Envelope).decode


def envelope(line: bytes) -> Envelope:
    """An empty one for a line that is no event."""
    try:
        return _decode_envelope(line)
    except UNDECODABLE:
        return Envelope()


def bare(event: E) -> E:
    """The event without `seq`, `action` and `commit`, which the writer fills in."""
    return replace(event, seq=0, action=0, commit=False) if event.seq or event.action else event


def encode(head: Head, commits: Commits, write: Callable[[bytes], object]) -> Head:
    """Give `write` the lines that append `commits` after `head`, one at a time. Returns the head after them."""
    seq, digest, offset = head.seq, head.hash, head.offset
    if head.unterminated:
        write(b"\n")
        offset += 1
    for commit in commits:
        events = chain.from_iterable(entry if isinstance(entry, list) else encoded(entry) for entry in commit)
        following = next(events, None)
        while following:
            (action, fields), following = following, next(events, None)
            seq += 1
            body = b'{"seq":%d,"action":%d,%b%b' % (seq, action, fields, b"" if following else b',"commit":true')
            if len(body) + ENDING_BYTES > limits.LOG_LINE_BYTES:
                raise BadInput("an event would pass the limit of 1 MiB a log line; split the action")
            digest = hexlify(sha256(digest + body).digest())
            line = b'%b,"hash":"%b"}\n' % (body, digest)
            write(line)
            offset += len(line)
    return Head(seq, digest, offset, head.lines + head.unterminated + seq - head.seq)


def encoded(entry: Entry) -> Encoded:
    """An entry as it will be written, but for its place in the chain."""
    return [(action, _encode(bare(event))[1:-1]) for action, event in _numbered(entry)]


def _numbered(entry: Entry) -> list[tuple[int, Event]]:
    if isinstance(entry, Mark):
        return [(entry.action, entry)]
    mark = _numbered(entry.amends) if entry.amends else []
    return mark + [(entry.number, event) for event in (entry.declared, *entry.events)]


def follows(line: bytes, digest: bytes) -> bool:
    """Whether a line's hash is right for a line that comes after the one with the hash `digest`."""
    return verify([line], digest)[:2] == (1, 0)


def verify(lines: list[bytes], digest: bytes) -> tuple[int, int, bytes]:
    """How many of `lines` follow on from `digest`, how many of those are blank, and the hash after them."""
    blank = 0
    for index, line in enumerate(lines):
        expected = hexlify(sha256(digest + line[_BODY]).digest())
        if line[_END] == b',"hash":"' + expected + b'"}':  # quicker than filling in ENDING
            digest = expected
        elif not line.strip(b" \t\r"):
            blank += 1
        else:
            line = line.removesuffix(b"\r")
            expected = hexlify(sha256(digest + line[_BODY]).digest())
            if line[_END] != ENDING % expected:
                return index, blank, digest
            digest = expected
    return len(lines), blank, digest
