"""A review: the chart of each side's chance, the turning points, and each fighter's luck."""

from collections.abc import Iterator
from itertools import accumulate
from math import ceil

from fightlog.cli.terminal import Row, Span, Style, can_show, cells, columns, width, wrapped
from fightlog.cli.views.odds import draw_ignored, points, tactics_in_words
from fightlog.cli.views.story import MARGIN, numbered
from fightlog.projections.wording import abridged, listed
from fightlog.referee.chance.luck import Against, Luck
from fightlog.referee.chance.review import ChartRow, Review
from fightlog.referee.chance.swings import SMALLEST_SWING, Cause, Swing

_MARKS: tuple[tuple[str, Style], ...] = (("█", "good"), ("░", "warn"), ("▒", "dice"), ("o", "bad"), ("x", ""))
_OTHERS: tuple[str, Style] = ("·", "dim")
_SIGNS = {"▶": "a turning point", "?": "perhaps one"}
_CAUSES = {
    "dice": "The dice did it.",
    "choice": "The choice did it.",
    "referee": "The referee's call did it.",
    "unclear": "No one cause stands out.",
}
_PARTS = {"choice": "the choice of line", "referee": "the referee's call", "dice": "the dice"}
_MOST_LISTED = 8


def draw_review(review: Review) -> Iterator[Row]:
    if review.moments:
        yield from wrapped(("Each side's chance after each action", "head"))
        yield from _chart(review)
        yield ""
        yield ("Turning points", "head")
        for swing in review.swings:
            yield from _swing(swing)
        for doubt in _doubts(review):
            yield from wrapped(doubt, 2)
        yield from _luck(review.luck)
        yield ""
        intervals = "Intervals are in points, at 95%; for turning points they allow for the number of actions."
        yield from wrapped(
            (f"{review.runs_in_words} from each action. {tactics_in_words(review.tactics)} {intervals}", "dim")
        )
    if review.assumed:
        yield from wrapped((" ".join(review.assumed), "dim"))
    if review.note:
        yield from wrapped((review.note, "warn"))
    yield from draw_ignored(review.ignored)


def draw_draft(review: Review) -> Iterator[Row]:
    """The chart of a review that is still being worked out."""
    yield from wrapped([("A first answer", "head"), f"  {review.runs_in_words} from each action"])
    yield from _chart(review)


def _doubts(review: Review) -> Iterator[str]:
    """What the runs leave open: which swing is the biggest, and what may have been missed."""
    swings = review.swings
    if swings:
        least = min(abs(swings[0].shift.low), abs(swings[0].shift.high))
        rivals = [swing.action for swing in swings if swing.shift.reach >= least]
        if rivals[1:]:
            yield f"Which of {_actions(sorted(rivals))} moved the chances most is within the noise."
        elif least > review.noise:
            yield f"While the fight was open, action {swings[0].action} clearly moved the chances most."
    else:
        yield "None: while the fight was open, no action moved the chances by more than the noise."
    if review.unsure:
        yield f"{_actions(review.unsure).capitalize()} may have turned the fight{' too' * bool(swings)}, or be noise."
    if review.noise >= SMALLEST_SWING:
        which, most, finer = "other action" if swings else "action", ceil(review.noise * 100), 4 * review.most_runs
        yield f"Probably no {which} moved an open fight by over {most} points; --runs {max(finer, 1000)} sees finer."


def _actions(numbers: list[int]) -> str:
    return f"action{'s' * (len(numbers) > 1)} {listed(abridged([*map(str, numbers)], _MOST_LISTED))}"


def _chart(review: Review) -> Iterator[Row]:
    """A bar for each action, shared out among the sides, so that their border traces the fight down the page."""
    marks = dict(zip(review.sides, _MARKS, strict=False))
    legend: list[Span] = [span for side, mark in marks.items() for span in (mark, f" {side}  ")]
    if review.sides[len(marks) :] or any(moment.draw > 0.01 for moment in review.moments):
        legend += [_OTHERS, " the rest, or a draw  " if review.sides[len(marks) :] else " a draw  "]
    signs = dict.fromkeys(review.unsure, "?") | {swing.action: "▶" for swing in review.swings}
    legend += [span for sign in _SIGNS if sign in signs.values() for span in ((sign, "warn"), f" {_SIGNS[sign]}  ")]
    yield from wrapped(legend, MARGIN)
    plus_minus = "±" if can_show("±") else "+-"
    length = max(2, min(30, (width() - 10) // 3))
    round_ = review.moments[0].round
    for moment in review.moments:
        first, sign = moment.sides[review.sides[0]], signs.get(moment.action)
        margin = f"{plus_minus}{ceil(first.margin * 100)}" if first.margin else ""
        row: list[Span] = [(f"{moment.action:>4}  ", "dim"), *_bar(moment, marks, length), f" {first.win:>4.0%} "]
        row += [(margin, "dim"), " " * (len(plus_minus) + 3 - len(margin)), (sign, "warn") if sign else " ", " "]
        words = (
            moment.headline
            if moment.round == round_ or moment.headline.startswith("Round")
            else f"Round {moment.round}. {moment.headline}"
        )
        round_ = moment.round
        words = _cut(words, width() - cells(row))
        yield [*row, (words, "dim") if words and sign != "▶" else words]


def _bar(moment: ChartRow, marks: dict[str, tuple[str, Style]], length: int) -> list[Span]:
    ends = [round(share * length) for share in accumulate(moment.sides[side].win for side in marks)]
    parts = zip([*marks.values(), _OTHERS], [0, *ends], [*ends, length], strict=True)
    return [(mark * (end - start), style) for (mark, style), start, end in parts]


def _cut(text: str, room: int) -> str:
    if cells(text) <= room:
        return text
    text = text[: max(room - 3, 0)]
    while text and cells(text) > room - 3:
        text = text[:-1]
    return f"{text.rstrip()}..." if text else ""


def _swing(swing: Swing) -> Iterator[Row]:
    change = f"{swing.side} {swing.before:.0%} → {swing.after:.0%}"
    yield from numbered(swing.action, [(change, "head"), (f", {points(swing.shift)}", "dim"), f"  {swing.headline}"])
    if swing.cause is None:
        return
    if swing.outcomes:
        yield from wrapped((" ".join(swing.outcomes), "dim"), MARGIN)
    yield from wrapped(_cause(swing, swing.cause), MARGIN)
    for better in swing.better:
        advice: list[Span] = [f"Better for {better.by}: ", (better.line, "good")]
        yield from wrapped([*advice, f", {points(better.gain)} for {better.side}."], MARGIN)


def _cause(swing: Swing, cause: Cause) -> Row:
    """The cause is named outright only if its interval is clear of those of the other parts."""
    main = swing.parts.get(cause)
    others = [part for other, part in swing.parts.items() if other != cause]
    is_sure = main is None or all(part.high < main.low or main.high < part.low for part in others)
    verdict = _CAUSES[cause] if is_sure else f"Most likely {_PARTS[cause]} did it, but that is within the noise."
    declared = f" The line was `{swing.line}`." if cause in ("choice", "referee") else ""
    parts = ", ".join(f"{_PARTS[other]} {points(part)}" for other, part in swing.parts.items())
    has_detail = not is_sure or sum(part.clear for part in swing.parts.values()) > 1
    return [(verdict, "dice"), declared, f" For {swing.side}: {parts}." if has_detail else ""]


def _luck(luck: dict[str, Luck]) -> Iterator[Row]:
    if not luck:
        return
    unit = next(iter(luck.values())).unit
    yield ""
    yield from wrapped([("Luck", "head"), (f"  in hits and {unit}, with what was to be expected in brackets", "dim")])
    labels = ("hits", "dealt", "hit by", "took")
    rows: list[list[Row]] = [["", *((label, "dim") for label in labels), ""]]
    sentences: list[Row] = []
    for name, one in sorted(luck.items(), key=lambda pair: -pair[1].score):
        style: Style = "" if one.verdict == "ordinary" else "good" if one.score > 0 else "bad"
        figures = [_against(figure) for figure in (one.hits, one.harm, one.hits_taken, one.harm_taken)]
        verdict: Span = (f"{one.verdict} ({one.score:+.1f} sd)", style)
        rows.append([name, *figures, verdict])
        each = (span for label, figure in zip(labels, figures, strict=True) for span in (f", {label} ", *figure))
        sentences += wrapped([(f"{name}: ", "head"), verdict, *each], 2)
    table = columns(rows, right=(1, 2, 3, 4))
    yield from table if max(map(cells, table)) <= width() else sentences


def _against(figure: Against) -> list[Span]:
    return [str(figure.actual), (f" ({figure.expected:.1f})", "dim")]
