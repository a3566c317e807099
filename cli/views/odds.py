"""The odds of a fight, and of one attack."""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from math import ceil

from fightlog.cli.terminal import Row, Span, Style, columns, width, wrapped
from fightlog.cli.views.story import recorded_as
from fightlog.projections.wording import abridged, counted, listed
from fightlog.referee.chance.estimates import Chance, Shift
from fightlog.referee.chance.line_odds import LineOdds, Spread
from fightlog.referee.chance.odds import Odds
from fightlog.referee.chance.outlook import Outlook, Risk
from fightlog.referee.chance.sensitivity import Sensitivity
from fightlog.referee.editing.rerun import Halt
from fightlog.referee.judging.tactics import Tactics

NEW_DICE = "The edited lines needed dice that nobody rolled; --seed gives them others."
_MOST_BARS = 16
_MOST_IGNORED = 30
_RARE = 0.0005


def percent(share: float) -> str:
    """`68.4%`. What is possible but not certain is never rounded to 0% or 100%."""
    return "<0.1%" if 0 < share < _RARE else ">99.9%" if 1 - _RARE <= share < 1 else f"{share:.1%}"


def points(shift: Shift) -> str:
    """A change in percentage points: `+12.7 (+10.4 to +14.9)`."""
    return f"{shift.change * 100:+.1f} ({shift.low * 100:+.1f} to {shift.high * 100:+.1f})"


def tactics_in_words(tactics: Tactics) -> str:
    names = list(dict.fromkeys(tactics.values()))
    if len(names) == 1:
        said = f"Tactic: `{names[0]}` for every side."
    else:
        each = (f"`{name}` for {listed(side for side in tactics if tactics[side] == name)}" for name in names)
        said = f"Tactics: {'; '.join(each)}."
    return f"{said} With `first`, the order of the fighters' lines matters." if "first" in names else said


def draw_ignored(ignored: list[str]) -> Iterator[Row]:
    """The closing list of what the play-out did not use."""
    if ignored:
        yield ""
        yield ("Left out of these figures", "warn")
        yield from (row for text in abridged(ignored, _MOST_IGNORED) for row in wrapped(text, 2))


def draw_odds(odds: Odds) -> Iterator[Row]:
    versions: list[Outlook] = [odds.unchanged, odds] if odds.unchanged else [odds]
    each = " of each version, with the same dice" if odds.unchanged else ""
    yield from wrapped((f"After action {odds.action}: {counted(odds.runs, 'fight')}{each}", "head"))
    yield from _halt(odds.halt)
    if odds.new_dice:
        yield from wrapped((NEW_DICE, "warn"))
    yield ""
    yield from _sides(odds, versions)
    yield ""
    yield from _fighters(versions, odds.can_kill)
    yield ""
    if not odds.can_kill:
        yield from wrapped("The chance of dying is not modelled: these rules leave death to the referee.")
    yield from _for_each(versions, _all_dead if odds.can_kill else lambda version: "")
    yield from _for_each(versions, _length)
    yield from _for_each(versions, lambda version: _unfinished(version, odds.round_cap))
    yield from _for_each(versions, _difficulty)
    yield from wrapped((f"{tactics_in_words(odds.tactics)} In brackets, 95% intervals.", "dim"))
    yield from _for_each(versions, lambda version: " ".join(version.assumed), "dim")
    yield from _for_each(versions, lambda version: version.note, "warn")
    yield from (row for text in _sensitivities(odds.sensitive_to) for row in wrapped((text, "warn")))
    yield from draw_ignored(odds.ignored)


def _sensitivities(found: list[Sensitivity]) -> Iterator[str]:
    by_side: dict[str, list[str]] = {}
    for one in found:
        if one.target:
            by_side.setdefault(one.side, []).append(f"{one.chance.win:.0%} if {one.target} is attacked first")
    if by_side:
        each = (f"The chance of {side} is about {listed(cases)}." for side, cases in by_side.items())
        yield f"The choice of targets matters a lot. {' '.join(each)}"
    for one in found:
        if not one.target:
            yield (
                "The order of the fighters' lines matters, since by the rules a tie for the turn goes to whoever "
                f"joined first. In the opposite order, the chance of {one.side} is about {one.chance.win:.0%}."
            )


def _sides(odds: Odds, versions: list[Outlook]) -> list[Row]:
    rows = [_heading("Wins", ["unchanged", "edited", "difference, in points"] if odds.difference else [])]
    for side in odds.sides:
        row: list[Row] = [f"  {side}", *(chance_cell(version.sides[side]) for version in versions)]
        if odds.difference:
            row.append(_difference(odds, side, odds.difference[side]))
        else:
            row.append(_bar(odds.sides[side].win, 30, 45))
        rows.append(row)
    if any(version.draw for version in versions):
        rows.append([("  a draw", "dim"), *(f"{percent(version.draw):>6}" for version in versions)])
    return columns(rows, indent=0)


def _difference(odds: Odds, side: str, shift: Shift) -> Row:
    if odds.not_modelled == odds.edits:
        return "not modelled", "warn"
    if all(version and version.sides[side].low == version.sides[side].high for version in (odds, odds.unchanged)):
        return f"{shift.change * 100:+.1f}" if shift.change else "none: the fight is over"
    style: Style = "good" if shift.change > 0 else "bad"
    return (points(shift), style) if shift.clear else f"{points(shift)}, within the noise"


def _fighters(versions: list[Outlook], can_kill: bool) -> list[Row]:
    figures: dict[str, Callable[[Risk], str]] = {"Goes down": lambda risk: percent(risk.down)}
    if can_kill:
        figures["Dies"] = lambda risk: percent(risk.dead)
    for what in (what for version in versions for risk in version.fighters.values() for what in risk.left):
        figures[f"{what.capitalize()} left"] = partial(_left, what)
    rows: list[list[Row]] = [["", *((title, "head") for title in figures)]]
    for name in dict.fromkeys(name for version in versions for name in version.fighters):
        risks = [version.fighters.get(name) for version in versions]
        cells = ([figure(risk) if risk else "absent" for risk in risks] for figure in figures.values())
        rows.append([f"  {name}", *(" → ".join(cell) if set(cell) - {"", "absent"} else "" for cell in cells)])
    return columns(rows, right=tuple(range(1, len(figures) + 1)), indent=0)


def _left(what: str, risk: Risk) -> str:
    return f"{risk.left[what]:.1f}" if what in risk.left else ""


def _all_dead(outlook: Outlook) -> str:
    sizes = Counter(risk.side for risk in outlook.fighters.values())
    shares = [f"{percent(outlook.all_dead[side])} for {side}" for side, size in sizes.items() if size > 1]
    return f"The chance that all die is {listed(shares)}." if shares else ""


def _difficulty(outlook: Outlook) -> str:
    found = outlook.difficulty
    return (
        f"By the book, {found.points:,} {found.unit} make the difficulty {found.grade}. {found.basis}" if found else ""
    )


def _heading(title: str, labels: list[str]) -> list[Row]:
    return [(title, "head"), *((label, "dim") for label in labels)]


def chance_cell(chance: Chance) -> Row:
    """`76.5% (73.8 to 79.0)`."""
    interval = f" ({chance.low * 100:.1f} to {chance.high * 100:.1f})" if chance.low < chance.high else ""
    return [(f"{percent(chance.win):>6}", "head"), (interval, "dim")]


def _bar(share: float, longest: int, beside: int) -> Span:
    """A bar that is at most `longest` columns long, and leaves `beside` columns for the rest of its row."""
    return "█" * round(share * max(0, min(longest, width() - beside))), "dice"


def _length(outlook: Outlook) -> str:
    rounds = outlook.rounds
    if outlook.unfinished > 0.5 or (outlook.note and not rounds.high):
        return ""
    usual = f" ({rounds.low} to {rounds.high} in four fights of five)" if rounds.low < rounds.high else ""
    span = f"takes {counted(rounds.median, 'more round')}" if rounds.median else "ends within this round"
    return f"It usually {span}{usual}."


def _unfinished(outlook: Outlook, cap: int) -> str:
    share = outlook.unfinished
    return f"{percent(share)} are still undecided after {cap} more rounds, and count as draws." if share else ""


def _for_each(versions: list[Outlook], words: Callable[[Outlook], str], style: Style = "") -> list[Row]:
    """A sentence about each version, or one alone if it is the same for both."""
    said = [words(version) for version in versions]
    labels = [""] if len(set(said)) == 1 else ["Unchanged: ", "Edited: "]
    return [row for label, text in zip(labels, said, strict=False) if text for row in wrapped((label + text, style))]


def _halt(halt: Halt | None) -> list[Row]:
    if halt is None:
        return []
    text = f"With the edit, {recorded_as(halt.action)} is refused ({halt.why}), so both versions start just before it."
    return wrapped((text, "warn"))


def draw_line_odds(odds: LineOdds) -> Iterator[Row]:
    yield from wrapped([(odds.line, "head"), (f"  after action {odds.action}", "dim")])
    yield from _halt(odds.halt)
    yield from wrapped(
        ["Hits: ", (_hit(odds), "head"), f" (unchanged: {_hit(odds.unchanged)})" if odds.unchanged else ""]
    )
    for spread in odds.harm:
        yield ""
        yield from _spread(spread)
    if odds.statuses:
        yield ""
    for who, chances in odds.statuses.items():
        yield from wrapped(
            f"{who} ends up {listed((f'{status} ({percent(chances[status])})' for status in chances), 'or')}."
        )
    if odds.not_modelled:
        yield ""
        yield from wrapped(("The edit is not modelled in this attack: every figure is the same without it.", "warn"))
    yield from draw_ignored(odds.ignored)
    if notes := list(_assumptions(odds)):
        yield ""
        yield from (row for note in notes for row in wrapped((note, "dim")))


def _hit(odds: LineOdds) -> str:
    return f"{odds.hit} = {percent(odds.chance)}" if odds.exact else f"about {percent(odds.chance)}"


def _spread(spread: Spread) -> Iterator[Row]:
    yield from wrapped(f"{spread.unit.capitalize()} to {spread.who}, {spread.mean:.2f} on average:")
    amounts = [amount for amount in spread.chances if amount]
    least, step = min(amounts), ceil((max(amounts) - min(amounts) + 1) / _MOST_BARS)
    bars: dict[str, float] = {}
    for amount, chance in spread.chances.items():
        low = amount - (amount - least) % step
        label = "none" if not amount else str(amount) if step == 1 else f"{low}-{low + step - 1}"
        bars[label] = bars.get(label, 0) + chance
    tallest = max(bars.values())
    yield from columns(
        [[label, percent(share), _bar(share / tallest, 30, 30)] for label, share in bars.items()], (0, 1)
    )


def _assumptions(odds: LineOdds) -> Iterator[str]:
    if odds.several:
        yield "The chance to hit is that of the line's first attack, and the damage is that of them all."
    if odds.waived:
        yield f"As things stand, {'; '.join(odds.waived)}. This is the attack as if it were allowed now."
    if odds.replies:
        replies = listed([f"`{reply}`" for reply in odds.replies[:6]] + ["the like"] * bool(odds.replies[6:]), "or")
        yield f"The attack is decided when it is answered, here with {replies}. --reply LINE chooses the answer."
    if not odds.spread_exact or not odds.exact:
        what = "the spread comes" if odds.exact else "these figures come"
        yield f"The dice have too many outcomes to count, so {what} from {odds.runs:,} generated attacks."
