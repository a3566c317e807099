"""A review: the chart of each side's chance, the turning points, and each fighter's luck."""

from collections.abc import Iterator
from itertools import accumulate

from fightlog.cli.terminal import Row, Span, Style, cells, columns, width, wrapped
from fightlog.cli.views.odds import draw_ignored, points, tactics_in_words
from fightlog.cli.views.story import MARGIN, numbered
from fightlog.projections.wording import counted
from fightlog.referee.chance.luck import Against, Luck
from fightlog.referee.chance.review import Moment, Review, Swing

_MARKS: tuple[tuple[str, Style], ...] = (("█", "good"), ("░", "warn"), ("▒", "dice"), ("o", "bad"), ("x", ""))
_OTHERS: tuple[str, Style] = ("·", "dim")
_CAUSES = {
    "dice": "The dice did it.",
    "choice": "The choice did it.",
    "referee": "The referee's call did it.",
    "unclear": "No one cause stands out.",
}
_NO_TURNING_POINT = (
    "None: while the fight was open, no action moved the chances by more than the noise. More --runs see finer."
)
_PARTS = {"choice": "the choice of line", "referee": "the referee's call", "dice": "the dice"}


def draw_review(review: Review) -> Iterator[Row]:
    if review.moments:
        yield ("Each side's chance after each action", "head")
        yield from _chart(review)
        yield ""
        yield ("Turning points", "head")
        for swing in review.swings:
            yield from _swing(swing)
        if not review.swings:
            yield from wrapped(_NO_TURNING_POINT, 2)
        yield from _luck(review.luck)
        yield ""
        method = f"{counted(review.runs, 'fight')} from each action. {tactics_in_words(review.tactics)}"
        yield from wrapped((f"{method} Changes are in points, with 95% intervals.", "dim"))
    if review.note:
        yield from wrapped((review.note, "warn"))
    yield from draw_ignored(review.ignored)


def _chart(review: Review) -> Iterator[Row]:
    """A bar for each action, shared out among the sides, so that their border traces the fight down the page."""
    marks = dict(zip(review.sides, _MARKS, strict=False))
    legend: list[Span] = [span for side, mark in marks.items() for span in (mark, f" {side}  ")]
    if review.sides[len(marks) :] or any(moment.draw > 0.01 for moment in review.moments):
        legend += [_OTHERS, " the rest, or a draw" if review.sides[len(marks) :] else " a draw"]
    yield from wrapped(legend, MARGIN)
    length = max(6, min(30, width() // 3))
    turning, round_ = {swing.action for swing in review.swings}, review.moments[0].round
    for moment in review.moments:
        first = moment.sides[review.sides[0]].win
        row: list[Span] = [(f"{moment.action:>4}  ", "dim"), *_bar(moment, marks, length), f" {first:>4.0%} "]
        row.append(("▶ " if moment.action in turning else "  ", "warn"))
        words = (
            moment.headline
            if moment.round == round_ or moment.headline.startswith("Round")
            else f"Round {moment.round}. {moment.headline}"
        )
        round_ = moment.round
        yield [*row, (_cut(words, width() - cells(row)), "" if moment.action in turning else "dim")]


def _bar(moment: Moment, marks: dict[str, tuple[str, Style]], length: int) -> list[Span]:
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
    yield from numbered(swing.action, [(change, "head"), f"  {swing.headline}"])
    if swing.cause is None:
        return
    if swing.outcomes:
        yield from wrapped((" ".join(swing.outcomes), "dim"), MARGIN)
    clear = {cause: part for cause, part in swing.parts.items() if part.clear}
    parts = ", ".join(f"{_PARTS[cause]} {points(part)}" for cause, part in clear.items())
    detail = f" For {swing.side}: {parts}." if len(clear) > 1 else ""
    declared = f" The line was `{swing.line}`." if swing.cause in ("choice", "referee") else ""
    yield from wrapped([(_CAUSES[swing.cause], "dice"), declared, detail], MARGIN)
    for better in swing.better:
        advice: list[Span] = [f"Better for {better.by}: ", (better.line, "good")]
        yield from wrapped([*advice, f", {points(better.gain)} for {better.side}."], MARGIN)


def _luck(luck: dict[str, Luck]) -> Iterator[Row]:
    if not luck:
        return
    unit = next(iter(luck.values())).unit
    yield ""
    yield from wrapped([("Luck", "head"), (f"  in hits and {unit}, with what was to be expected in brackets", "dim")])
    rows: list[list[Row]] = [[(label, "dim") for label in ("", "hits", "dealt", "hit by", "took", "")]]
    for name, one in sorted(luck.items(), key=lambda pair: -pair[1].score):
        style: Style = "" if one.verdict == "ordinary" else "good" if one.score > 0 else "bad"
        figures = map(_against, (one.hits, one.harm, one.hits_taken, one.harm_taken))
        rows.append([name, *figures, (f"{one.verdict} ({one.score:+.1f} sd)", style)])
    yield from columns(rows, right=(1, 2, 3, 4))


def _against(figure: Against) -> Row:
    return [str(figure.actual), (f" ({figure.expected:.1f})", "dim")]
