"""Writing to the terminal: styled rows in which users' text stays text, on any console and at any width.

rich measures, wraps and lays out tables. It is imported only there, so that `--json` never loads it.
"""

import codecs
import os
import re
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from itertools import accumulate, pairwise
from typing import TYPE_CHECKING, Literal, TypeVar
from unicodedata import normalize

import click
from msgspec import json

from fightlog.events.text import printable

if TYPE_CHECKING:
    from rich.console import Console
    from rich.segment import Segment
    from rich.text import Text

T = TypeVar("T")
Style = Literal["", "head", "dim", "dice", "good", "warn", "bad"]
Span = str | tuple[str, Style]
Row = Span | list[Span]  # one line of the screen

_ANSI = {"head": "1", "dim": "2", "dice": "36", "good": "32", "warn": "33", "bad": "1;31"}
_RICH: dict[Style, str] = {
    "": "none",
    "head": "bold",
    "dim": "dim",
    "dice": "cyan",
    "good": "green",
    "warn": "yellow",
    "bad": "bold red",
}
_OURS = {theirs: ours for ours, theirs in _RICH.items()}
_PLAIN = {
    "→": "->",
    "←": "<-",
    "…": "...",
    "±": "+/-",
    **dict(zip("·•×–—−─│┼├└┤┬┴▶█▓▒░‘’“”≈↑↓", ".*x----|+|`+++>##+.''\"\"~^v", strict=True)),
}
_WIDEST, _NARROWEST = 120, 20
_GAP = 2  # between a table's columns


def prepare() -> None:
    """Make a console that cannot show Unicode show the nearest ASCII instead of failing."""
    codecs.register_error("fightlog.plain", _nearest_ascii)
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:  # closed by whoever started us
            setattr(sys, name, open(os.devnull, "w", encoding="utf-8"))  # noqa: SIM115
    for stream in (sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):
            stream.reconfigure(errors="fightlog.plain")


def width() -> int:
    columns = os.environ.get("COLUMNS", "")
    try:
        found = int(columns) if columns.isdecimal() else os.get_terminal_size(sys.stdout.fileno()).columns
    except (OSError, ValueError):
        found = 0
    return max(_NARROWEST, min(found or 100, _WIDEST))


def can_show(letter: str) -> bool:
    return bool(letter.encode(sys.stdout.encoding or "ascii", "ignore"))


def rendered(row: Row, colour: bool) -> str:
    spans = ((printable(text), style) for text, style in spans_of(row))
    return "".join(f"\x1b[{_ANSI[style]}m{text}\x1b[0m" if colour and style else text for text, style in spans).rstrip()


def show(rows: Iterable[Row], *, err: bool = False) -> None:
    stream = sys.stderr if err else sys.stdout
    colour = stream.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
    for row in rows:
        click.echo(rendered(row, colour), file=stream)


def warn(message: str) -> None:
    show([(message, "warn")], err=True)


def show_json(value: object) -> None:
    unicode = codecs.lookup(sys.stdout.encoding or "ascii").name == "utf-8"
    unsafe = "[\x7f-\x9f\u2028-\u202e\u2066-\u2069]" if unicode else "[^\x00-\x7e]"
    for piece in _json_pieces(value):
        click.echo(re.sub(unsafe, _json_escape, piece), file=sys.stdout, nl=False)
    click.echo(file=sys.stdout)


def answer(found: T, draw: Callable[[T], Iterable[Row]], as_json: bool) -> None:
    """Print what a command found, as JSON or drawn."""
    if as_json:
        show_json(found)
    else:
        show(draw(found))


def cells(row: Row) -> int:
    """How many columns of the screen a row takes."""
    from rich.cells import cell_len

    return cell_len("".join(printable(text) for text, _ in spans_of(row)))


def wrapped(row: Row, indent: int = 0, lead: Row = "", room: int | None = None) -> list[Row]:
    """A paragraph, `room` columns wide or as wide as the screen. `lead` stands in the first line's margin."""
    margin = max(indent, cells(lead))
    room = max((room or width()) - margin, 10)
    lines = _broken(row, room) if cells(row) > room else [spans_of(row)]
    first: list[Span] = [*spans_of(lead), " " * (margin - cells(lead))]
    return [[*([" " * indent] if index else first), *line] for index, line in enumerate(lines)]


def columns(rows: Sequence[Sequence[Row]], right: Iterable[int] = (), indent: int = 2) -> list[Row]:
    """A table with the `right` columns aligned right. Only its last column wraps, and nothing is ever cut off."""
    from rich.table import Table

    count, right = max(map(len, rows), default=0), set(right)
    widths = [max(cells(row[index]) for row in rows if index < len(row)) for index in range(count)]
    room = width() - indent - sum(widths[:-1]) - _GAP * (count - 1)
    below: dict[int, Row] = {}  # by row, the last cells that go under it because too little room is left beside it
    if count and count - 1 not in right and widths[-1] > room:
        widths[-1] = max(room, 0)
        if room < _NARROWEST:
            below = {at: row[-1] for at, row in enumerate(rows) if len(row) == count and cells(row[-1]) > widths[-1]}
    table = Table.grid(padding=(0, _GAP, 0, 0), collapse_padding=False, pad_edge=True)
    for index, size in enumerate(widths):
        table.add_column(width=size, justify="right" if index in right else "left", overflow="fold")
    for at, row in enumerate(rows):
        table.add_row(*map(rich_text, row[:-1] if at in below else row))
    drawn = _console().render_lines(table, pad=False) if count else []
    lines: list[Row] = []
    for at, segments in enumerate(drawn):
        lines += [[" " * indent, *_spans(segments)], *(wrapped(below[at], indent + _GAP) if at in below else ())]
    return lines


def listing(rows: Sequence[Sequence[Row]]) -> Iterator[Row]:
    """Numbered entries whose other cells stand in the margin of the last. Unlike a table, it is quick for thousands."""
    widths = [max(cells(row[index]) for row in rows) for index in range(len(rows[0]) - 1)]
    for number, *others, last in rows:
        lead: list[Span] = [" " * (_GAP + widths[0] - cells(number)), *spans_of(number), " " * _GAP]
        for cell, size in zip(others, widths[1:], strict=True):
            lead += [*spans_of(cell), " " * (size - cells(cell) + _GAP)]
        margin = sum(widths) + _GAP * (len(widths) + 1)
        if width() - margin >= min(cells(last), _NARROWEST):
            yield from wrapped(last, margin, lead)
        else:
            yield from [lead, *wrapped(last, 2 * _GAP)]


def spans_of(row: Row) -> list[tuple[str, Style]]:
    """A row as a list of (text, style)."""
    return [(span, "") if isinstance(span, str) else span for span in (row if isinstance(row, list) else [row])]


def rich_text(row: Row) -> "Text":
    """A row for rich to lay out."""
    from rich.text import Text

    return Text.assemble(*((printable(text), _RICH[style]) for text, style in spans_of(row)), end="")


def _broken(row: Row, room: int) -> list[list[tuple[str, Style]]]:
    """A row cut where rich would wrap it. `Text.wrap` needs a Console, whose import adds an eighth to a `do`."""
    from rich._wrap import divide_line

    spans = [(printable(text), style) for text, style in spans_of(row)]
    whole = "".join(text for text, _ in spans)
    starts = list(accumulate((len(text) for text, _ in spans), initial=0))
    lines = []
    for first, last in pairwise([0, *divide_line(whole, room), len(whole)]):
        last = first + len(whole[first:last].rstrip())
        parts = zip(spans, starts, strict=False)
        cut = ((text[max(first - at, 0) : max(last - at, 0)], style) for (text, style), at in parts)
        lines.append([span for span in cut if span[0]])
    return lines


@cache
def _console() -> "Console":
    """It lays text out and prints nothing."""
    from rich.console import Console

    return Console(width=sys.maxsize, markup=False, emoji=False, highlight=False)


def _spans(segments: Iterable["Segment"]) -> list[tuple[str, Style]]:
    return [(text, _OURS.get(str(style), "")) for text, style, _ in segments]


def _nearest_ascii(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    letters = error.object[error.start : error.end]
    plain = (_PLAIN.get(one) or normalize("NFKD", one).encode("ascii", "ignore").decode() or "?" for one in letters)
    return "".join(plain), error.end


def _json_pieces(value: object) -> Iterator[str]:
    """Indented JSON. A `SpooledList` in it is encoded an item at a time, so that it is never in memory whole."""
    lists: list[Iterable[object]] = []
    placeholder = os.urandom(16).hex()

    def set_aside(items: Iterable[object]) -> object:
        if not items:
            return []
        lists.append(items)
        return [placeholder]

    text = json.format(json.encode(value, enc_hook=set_aside), indent=2).decode()
    for items in lists:
        before, _, text = text.partition(f'"{placeholder}"')
        new_line = before[before.rindex("\n") :]
        for item in items:
            yield before + json.format(json.encode(item), indent=2).decode().replace("\n", new_line)
            before = f",{new_line}"
    yield text


def _json_escape(found: re.Match[str]) -> str:
    units = found[0].encode("utf-16-be").hex()
    return "".join(f"\\u{units[index : index + 4]}" for index in range(0, len(units), 4))
