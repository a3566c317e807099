"""The answer of `dice`: a histogram and a verdict for each much-rolled die, and a line for each of the others."""

from collections.abc import Iterator

from fightlog.cli.terminal import Row, Style, columns, width, wrapped
from fightlog.cli.views.left_out import draw_left_out
from fightlog.projections.wording import counted
from fightlog.referee.fairness.judge import Die
from fightlog.referee.fairness.pearson import FEWEST
from fightlog.referee.fairness.report import Fairness
from fightlog.referee.fairness.tally import DieCounts, Sum

_STYLES: dict[str, Style] = {"fair": "good", "suspect": "warn", "incomplete": "warn", "biased": "bad"}
_WORDS = {"fair": "no sign of bias", "too few": "too few to tell", "untested": "not tested"}
_ACCUSED = ("biased", "suspect", "incomplete")
_MOST_BARS, _MOST_DRAWN, _MOST_ROWS = 20, 5, 40

_Line = tuple[str, str, Die]  # the group, the dice ("d20", "2d6") and their figures


def draw_fairness(found: Fairness) -> list[Row]:
    return [*_dice(found), *draw_left_out(found.left_out)]


def _dice(found: Fairness) -> Iterator[Row]:
    unseen = ", ".join(f"{count:,} d{sides}" for sides, count in list(found.unseen.items())[:_MOST_DRAWN])
    lines = _lines("", found.dice, found.totals)
    if not lines:
        yield f"No face is known of the dice that were rolled ({unseen})." if unseen else "No dice were rolled."
        return
    faces, totals = (sum(die.count for die in dice.values()) for dice in (found.dice, found.totals))
    amounts = [counted(faces, "die", "dice")] * bool(faces) + [counted(totals, "total")] * bool(totals)
    yield (f"{' and '.join(amounts)} in {counted(len(found.fights), 'log')}", "head")
    whole = {label: die for _, label, die in lines}
    ranked = sorted(lines, key=_interest)
    drawn = [line for line in ranked[:_MOST_DRAWN] if line is ranked[0] or line[2].verdict in (*_ACCUSED, "fair")]
    for _, label, die in drawn:
        yield from _in_full(label, die)
    if len(drawn) < len(lines):
        yield from _table("Every die", lines)
    if found.by:
        lines = [
            line
            for name in sorted(found.groups | found.group_totals, key=str.casefold)
            for line in _lines(name or "(nobody)", found.groups.get(name, {}), found.group_totals.get(name, {}))
        ]
        yield from _table(f"By {found.by}", lines)
        for name, label, die in sorted(lines, key=_interest)[:_MOST_DRAWN]:
            if die.verdict in _ACCUSED and die.tested < whole[label].tested:
                yield from ["", (f"{name}, {label}", "head"), *_verdict(die)]
    yield ""
    if unseen:
        yield from wrapped((f"No face is known of {unseen}.", "dim"))
    yield from wrapped((f"Verdicts and intervals allow for the {found.comparisons:,} comparisons made.", "dim"))


def _lines(group: str, dice: dict[str, Die], totals: dict[str, Die]) -> list[_Line]:
    return [(group, f"d{sides}", die) for sides, die in dice.items()] + [(group, *pair) for pair in totals.items()]


def _interest(line: _Line) -> tuple[bool, int]:
    """Sorts accused dice first, then the most rolled."""
    return line[2].verdict not in _ACCUSED, -line[2].tested


def _in_full(label: str, die: Die) -> Iterator[Row]:
    facts = [counted(die.count, "roll"), *[f"{die.tested:,} tested"] * (die.tested < die.count)]
    if mean := die.mean:
        facts.append(f"mean {mean.value:,.2f} ({mean.low:,.2f} to {mean.high:,.2f}; fair is {mean.fair:,.1f})")
    yield from ["", *wrapped([(label, "head"), "  " + ", ".join(facts)])]
    if die.histogram:
        yield from _histogram(label, die.histogram)
    if die.histogram and die.tested >= FEWEST:
        p = _p(die) if "<" in _p(die) else f"= {_p(die)}"
        method = "" if die.method == "chi-square" else " (too few rolls for each value, so neighbours are pooled)"
        yield (f"  chi-square {die.chi2:,.2f}, p {p}{method}", "dim")
    yield from _verdict(die)
    aside = {**die.untested, "known only by their sum": die.unseen, "missing": 0 if die.warning else die.missing}
    if reasons := [f"{count:,} ({why})" for why, count in aside.items() if count]:
        yield from wrapped((f"Not tested: {', '.join(reasons)}.", "dim"), 2)


def _verdict(die: Die) -> Iterator[Row]:
    lead, stop, rest = die.says.partition(".")
    yield from wrapped([(lead + stop, _STYLES.get(die.verdict, "")), rest], 2)
    if die.warning:
        yield from wrapped((die.warning, "warn"), 2)


def _histogram(label: str, counts: list[int]) -> Iterator[Row]:
    """A bar for each value, or each range of values, with a mark where that of fair dice would end."""
    dice, sides = label.split("d")
    tally = DieCounts(Sum(int(dice or 1), int(sides)))
    shares, step = tally.shares(), -(-len(counts) // _MOST_BARS)
    bars = []
    for cell in range(0, len(counts), step):
        first, last = tally.values_of(cell)[0], tally.values_of(min(cell + step, len(counts)) - 1)[-1]
        seen, fair = sum(counts[cell : cell + step]), sum(counts) * sum(shares[cell : cell + step])
        bars.append((f"{first}-{last}" if first < last else f"{first}", seen, fair))
    top = max(max(count, fair) for _, count, fair in bars)
    room = max(5, min(40, width() - 10 - len(bars[-1][0]) - len(f"{top:,.0f}")))
    rows: list[list[Row]] = []
    for values, count, fair in bars:
        length, mark = round(count / top * room), round(fair / top * room)
        under, over = ("█" * min(length, mark)).ljust(mark), "█" * (length - mark)
        rows.append([values, f"{count:,}", [(under, "dice"), ("│", "dim"), (over, "dice")]])
    yield from columns(rows, right=(0, 1))


def _table(title: str, lines: list[_Line]) -> Iterator[Row]:
    shown = {id(line) for line in sorted(lines, key=_interest)[:_MOST_ROWS]}
    heads = ("", "die", "rolls", "tested", "mean", "chi-square", "p", "")
    rows: list[list[Row]] = [[(head, "dim") for head in heads]]
    for line in lines:
        name, label, die = line
        if id(line) in shown:
            test = [f"{die.chi2:,.2f}", _p(die)] if die.mean and die.tested >= FEWEST else ["", ""]
            figures = [f"{die.mean.value:,.2f}" if die.mean else "", *test]
            verdict = _WORDS.get(die.verdict, die.verdict) + ", many missing" * bool(die.warning)
            counts = [f"{die.count:,}", f"{die.tested:,}"]
            rows.append([name, label, *counts, *figures, (verdict, _STYLES.get(die.verdict, "dim"))])
    named = bool(lines[0][0])
    yield ""
    yield (title, "head")
    yield from columns([row[not named :] for row in rows], right=range(named, 6 + named))
    if len(lines) > _MOST_ROWS:
        yield (f"  and {len(lines) - _MOST_ROWS:,} more with fewer rolls, which --json lists", "dim")


def _p(die: Die) -> str:
    p = die.p or 0.0
    if p < 1e-6:
        return "< 0.000001"
    return f"{p:.2f}" if p >= 0.095 else f"{p:.3f}" if p >= 0.001 else f"{float(f'{p:.1g}'):f}".rstrip("0")
