"""Fighters' cards in the terminal: as one table with a row for each, or as a sheet for each."""

from collections.abc import Iterable, Mapping

from fightlog.cli.terminal import Row, Span, Style, cells, columns, spans_of, width, wrapped
from fightlog.projections.card import Bar, Body, BodyPart, Card, Track

_BARS_IN_TABLE = (10, 4, 0)  # the lengths to try
_LONGEST_BAR, _LONGEST_ROW = 20, 10
_ROOM_FOR_REMARKS, _GAP = 20, 2


def draw_table(
    cards: list[Card], up: str | None, ties: Mapping[str, str], marks: Mapping[str, str]
) -> list[Row] | None:
    """None where the screen is too narrow for it. `up` is whose turn it is, and `marks` are those on the map."""
    remarks: list[Row] = ["", *(_remarks(card, ties.get(card.name, "")) for card in cards)]
    for length in _BARS_IN_TABLE:
        values = [_values(card, up, marks.get(card.name, ""), length) for card in cards]
        headings = [heading for heading in _merged(values) if any(cells(one.get(heading, "")) for one in values)]
        rows: list[list[Row]] = [["", *((heading, "dim") for heading in headings)]]
        for card, one in zip(cards, values, strict=True):
            rows.append([pointer(card, up), *(one.get(heading, "") for heading in headings)])
        room = width() - sum(max(map(cells, column)) + _GAP for column in zip(*rows, strict=True))
        if room >= min(_ROOM_FOR_REMARKS, max(map(cells, remarks))):
            break
    if room + _GAP < 0:
        return None
    right = [index for index, heading in enumerate(headings, 1) if heading == "Init"]
    table = columns([[*row, remark] for row, remark in zip(rows, remarks, strict=True)], right, indent=0)
    details: list[list[Row]] = [
        [card.name, [(tag.text, tag.tone), f": {tag.detail}"]] for card in cards for tag in card.tags if tag.detail
    ]
    return [*table, "", *columns(details)] if details else table


def draw_sheet(card: Card, mark: str) -> list[Row]:
    side = "" if card.side == card.name else f" ({card.side})"
    about = ["" if card.initiative is None else f"{card.initiative} INIT", ", ".join(card.gear)]
    status = "" if card.status == "active" else f" {card.status.upper()}"
    heading: list[Span] = [(card.name, "head"), (status, "bad"), side, *(f" · {part}" for part in about if part)]
    rows = _body(card.body) if card.body else []
    rows += [["square", f"{_square(card)}, {mark} on the map"]] if card.square else []
    longest = min(_LONGEST_BAR, width() // 3)
    rows += [[bar.name, _bar(bar, min(bar.full or 0, longest), " of ")] for bar in (*card.bars, *card.tracks)]
    rows += [[name if name.isupper() else name.lower(), value] for name, value in card.stats.items()]
    notes: list[Row] = [[(tag.text, tag.tone), f": {tag.detail}"] for tag in card.tags if tag.detail]
    if short := [(tag.text, tag.tone) for tag in card.tags if not tag.detail]:
        notes.append(joined(short, "; "))
    rows += [["" if index else "now", note] for index, note in enumerate(notes)]
    return wrapped(heading) + columns(rows)


def pointer(card: Card, up: str | None) -> Span:
    return ("▶", "good") if card.name == up else " "


def bar_style(bar: Bar) -> Style:
    if isinstance(bar, Track):
        return "bad"
    return "" if not bar.full else "good" if 2 * bar.value > bar.full else "warn" if 4 * bar.value > bar.full else "bad"


def joined(rows: Iterable[Row], between: str) -> list[Span]:
    """The rows that are not empty, as one."""
    separator: Span = (between, "dim")
    return [span for row in rows if cells(row) for span in (separator, *spans_of(row))][1:]


def _values(card: Card, up: str | None, mark: str, bar_length: int) -> dict[str, Row]:
    """A fighter's cells, by their heading."""
    return {
        "Init": "" if card.initiative is None else str(card.initiative),
        "Fighter": (card.name, "head" if card.name == up else "" if card.status == "active" else "dim"),
        "Side": "" if card.side == card.name else card.side,
        "Map": mark,
        "Square": _square(card),
        **{bar.name.capitalize(): _bar(bar, bar_length, "/") for bar in (*card.bars, *card.tracks)},
        **card.stats,
    }


def _merged(values: Iterable[Mapping[str, Row]]) -> list[str]:
    """Every heading. One that only some fighters have stands after the one that it follows on their cards."""
    headings: list[str] = []
    for own in values:
        place = 0
        for heading in own:
            if heading not in headings:
                headings.insert(place, heading)
            place = headings.index(heading) + 1
    return headings


def _remarks(card: Card, tie: str) -> list[Span]:
    spans: list[tuple[str, Style]] = [(card.turn, "dim")]
    spans += [(item, "") for item in card.gear] if card.status == "active" else [(card.status.upper(), "bad")]
    spans += [*((tag.text, tag.tone) for tag in card.tags if not tag.detail), (tie, "dim")]
    return joined(spans, ", ")


def _square(card: Card) -> str:
    return f"{card.square.x},{card.square.y} {card.square.facing}".strip() if card.square else ""


def _bar(bar: Bar, length: int, of: str) -> list[Span]:
    """The picture is empty or full only when the value is."""
    figure: list[Span] = [f"{bar.value}{'' if bar.full is None else f'{of}{bar.full}'}"]
    figure += [(f", {bar.note}", "bad")] if bar.note else []
    if not bar.full or length < 1:
        return figure
    share = round(length * bar.value / bar.full)
    filled = 0 if bar.value <= 0 else length if bar.value >= bar.full else min(max(share, 1), length - 1)
    return [("█" * filled, bar_style(bar)), ("░" * (length - filled), "dim"), " ", *figure]


def _body(body: Body) -> list[list[Row]]:
    hurt = [part for part in body.parts if part.wounds or part.impairment]
    rows: list[list[Row]] = [
        [part.name, [_boxes(body, part), "  ", *joined([(part.impairment, "bad"), (part.note, "dim")], "; ")]]
        for part in hurt
    ]
    if len(hurt) < len(body.parts):
        rows.append([("unhurt", "dim"), (f"{_boxes(body, BodyPart(''))}  every {'other ' * bool(hurt)}part", "dim")])
    return rows


def _boxes(body: Body, part: BodyPart) -> str:
    """A part's rows of boxes side by side: X is a hard point, / a blunt one."""
    boxes = body.rows * body.row
    if body.row > _LONGEST_ROW or part.size > 2 * boxes:
        hard = sum(hard for hard, _ in part.wounds)
        return f"[{hard} X, {part.size - hard} /, in rows of {body.row}]"
    marks = "".join("X" * hard + "/" * blunt for hard, blunt in part.wounds).ljust(boxes, "·")
    return "".join(f"[{marks[start : start + body.row]}]" for start in range(0, boxes, body.row)) + marks[boxes:]
