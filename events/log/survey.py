"""The first pass over a log. It checks the hashes and finds the last commit and the rewinds, decoding no events."""

from codecs import BOM_UTF8
from collections.abc import Iterator
from typing import IO

from msgspec import Struct

from fightlog.events import limits
from fightlog.events.errors import BadInput, Damaged
from fightlog.events.log.chain import ANY_ENDING, LINE_START, Head, envelope, follows, verify

BLOCK_BYTES = 128 * 1024
START = Head()


class Rewind(Struct, frozen=True, gc=False):
    """Event `seq` takes back every action after number `to`."""

    seq: int
    to: int


class Survey(Struct, frozen=True):
    """How much of a file is sound. After `head` comes nothing, an unfinished `tail` of bytes, or `damage`.

    `zero_filled` says that the tail ends in zero bytes.
    """

    head: Head = START
    rewinds: tuple[Rewind, ...] = ()
    tail: int = 0
    damage: Damaged | None = None
    damaged_line: int = 0
    zero_filled: bool = False


def blocks(stream: IO[bytes], start: int, stop: int | None = None) -> Iterator[tuple[int, bytes]]:
    """Runs of whole lines, each with its offset, so that memory stays flat however long the log is."""
    stream.seek(start)
    if start == 0 and stream.read(len(BOM_UTF8)) == BOM_UTF8:
        start = len(BOM_UTF8)
    stream.seek(start)
    while (stop is None or start < stop) and (block := stream.read(BLOCK_BYTES)):
        block += stream.readline(limits.LOG_LINE_BYTES + 2)
        yield start, block if stop is None else block[: stop - start]
        start += len(block)


def survey(stream: IO[bytes], name: str, known: Survey | None = None) -> Survey:
    """Check a whole file, or only what was appended since the `known` survey. `name` is for messages."""
    head = known.head if known else START
    rewinds = list(known.rewinds) if known else []
    seq, digest, newlines, unfinished = head.seq, head.hash, head.lines, 0
    block = b""
    for offset, block in blocks(stream, head.offset):
        lines = block.split(b"\n")
        _need_short_lines(lines, name, newlines)
        sound, seq, digest, moved = _sound_lines(lines, seq, digest)
        checked = block if sound == len(lines) else block[: sum(map(len, lines[:sound])) + sound]
        rewinds += _rewinds(checked)
        if commit := _last_commit(checked, offset, newlines + min(sound, len(lines) - 1)):
            head, unfinished = commit, 0
        if unfinished or block[max(0, head.offset - offset) :].strip():
            unfinished = offset + len(block) - head.offset
        if moved or sound < len(lines) - 1 or (sound < len(lines) and not _is_torn(lines[-1], seq, digest)):
            from fightlog.events.log.diagnosis import damaged, diagnose

            line = newlines + sound + 1
            stream.seek(offset + len(checked))
            error = (
                damaged("this line is out of sequence, so events were moved", name, line, head.seq > 0)
                if moved
                else diagnose(stream.read(4 * limits.LOG_LINE_BYTES), name, line, seq, digest, head.seq > 0)
            )
            if not isinstance(error, Damaged):
                raise error
            return Survey(head, _through(head, rewinds), 0, error, line)
        newlines += len(lines) - 1
    return Survey(head, _through(head, rewinds), unfinished, zero_filled=block.endswith(b"\0"))


def _through(head: Head, rewinds: list[Rewind]) -> tuple[Rewind, ...]:
    return tuple(rewind for rewind in rewinds if rewind.seq <= head.seq)


def _need_short_lines(lines: list[bytes], name: str, before: int) -> None:
    """Only a block's last line can be longer than the block. Zero bytes and a JSON array have messages of their own."""
    for index in range(max(0, len(lines) - 2), len(lines)):
        line = lines[index]
        if len(line) - line.endswith(b"\r") > limits.LOG_LINE_BYTES and line[-1] and not line.startswith(b"[{"):
            fix = "fightlog writes none so long, so restore a copy, or cut the file off before this line"
            raise BadInput(f"this line passes the limit of 1 MiB a log line; {fix}", f"{name}:{before + index + 1}")


def _sound_lines(lines: list[bytes], seq: int, digest: bytes) -> tuple[int, int, bytes, bool]:
    """How many lines are sound, the seq and hash after them, and whether the next is only out of sequence."""
    sound, blank, digest = verify(lines, digest)
    last = next((line for line in reversed(lines[:sound]) if line.strip()), None)
    if last is not None and envelope(last).seq != seq + sound - blank:
        return _first_out_of_sequence(lines, seq), seq, digest, True
    return sound, seq + sound - blank, digest, False


def _is_torn(line: bytes, seq: int, digest: bytes) -> bool:
    """Whether a last line that fails its hash is the start of one, as a crash leaves it, and not a whole event."""
    if ANY_ENDING.search(line) or (seq == 0 and not line.startswith(LINE_START[: len(line)])):
        return False
    if b'"hash"' not in line:
        return True
    from fightlog.events.log.diagnosis import next_event

    return not follows(next_event(line), digest)


def _first_out_of_sequence(lines: list[bytes], seq: int) -> int:
    for index, line in enumerate(lines):
        if line.strip():
            seq += 1
            if envelope(line).seq != seq:
                return index
    raise AssertionError("the last line was out of sequence")


def _line_around(block: bytes, position: int) -> tuple[int, int]:
    return block.rfind(b"\n", 0, position) + 1, block.find(b"\n", position) + 1 or len(block)


def _rewinds(block: bytes) -> Iterator[Rewind]:
    end = 0
    while (position := block.find(b'"rewound"', end)) >= 0:
        start, end = _line_around(block, position)
        found = envelope(block[start:end])
        if found.type == "rewound":
            yield Rewind(found.seq, found.to)


def _last_commit(block: bytes, offset: int, newlines: int) -> Head | None:
    """`newlines` counts the file's line feeds up to the end of the block."""
    start = len(block)
    while (position := block.rfind(b'"commit"', 0, start)) >= 0:
        start, end = _line_around(block, position)
        found = envelope(block[start:end])
        if found.commit:
            lines = newlines - block.count(b"\n", end)
            return Head(found.seq, found.hash.encode(), offset + end, lines, not block.endswith(b"\n", 0, end))
    return None
