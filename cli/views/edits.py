"""What a correction or a branch does: each consequence, how each fighter ends, and the verdict."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from itertools import groupby, islice
from typing import TYPE_CHECKING

from msgspec.structs import replace

from fightlog.cli.terminal import Row, Span, Style, columns, wrapped
from fightlog.cli.views.story import MARGIN, draw_passage, fight_heading, numbered, recorded_as
from fightlog.projections.fields import spelled
from fightlog.projections.story import Passage
from fightlog.projections.wording import counted, listed
from fightlog.referee.editing.endings import Differences, Ending

if TYPE_CHECKING:  # `diff` draws endings too, and need not load the rules
    from fightlog.referee.campaigns.correct import CampaignCorrection
    from fightlog.referee.editing.branch import Branch
    from fightlog.referee.editing.correct import Correction
    from fightlog.referee.editing.rerun import Rejudged

_ASIDE_MARGIN = 12


def draw_correction(correction: "Correction | CampaignCorrection") -> Iterator[Row]:
    from fightlog.referee.editing.correct import Correction

    yield from wrapped([("Correction: ", "head"), correction.reason])
    if isinstance(correction, Correction):
        yield from _draw_corrected(correction)
        receipts = [f"Applied. Receipt: {correction.receipt}"]
    else:
        for fight in correction.fights:
            yield ""
            yield from fight_heading(fight.title, f"{fight.point}, {fight.file}")
            yield from _draw_corrected(fight)
            yield from ["", *wrapped(f"{fight.verdict}.")] if correction.fights[1:] or fight.stale else ()
        receipts = ["Applied. Receipts:", *(f"  {fight.file}  {fight.receipt}" for fight in correction.fights)]
    yield ""
    if correction.applied:
        yield from ((receipt, "dim") for receipt in receipts)  # not wrapped, so that they can be copied
    else:
        yield from wrapped(("This is a preview, and nothing was written. --apply appends exactly this.", "warn"))
    yield from wrapped([("Verdict: ", "head"), correction.verdict])


def _draw_corrected(correction: "Correction") -> Iterator[Row]:
    yield from _draw_lines(correction.lines, _draw_compared)
    yield from _draw_differences(correction.fighters, correction.fight)


def draw_branch(branch: "Branch") -> Iterator[Row]:
    where = f"after action {branch.unchanged}" if branch.unchanged else "from the start"
    yield from wrapped(f"Branched {branch.log} from {branch.parent} {where}: {counted(branch.actions, 'action')}.")
    halt = branch.halt
    shared = (
        index + 1 for index, line in enumerate(branch.lines) if halt and line.now and line.now.action <= halt.after
    )
    leaves_at = max(shared, default=0) if halt and branch.outcome else len(branch.lines)
    yield from _draw_lines(islice(branch.lines, leaves_at), _draw_in_full)
    if halt:
        which = f"its action {halt.action}" if halt.action else "an inserted line"
        refused = "no longer fits" if branch.outcome else "is now refused"
        yield ""
        yield from wrapped((f"The story leaves the record at {which}, which {refused}: {halt.why}.", "warn"))
        yield from wrapped((halt.line, "dim"), MARGIN)
        if not branch.outcome:
            yield from wrapped("The branch stops before it. Go on with `fightlog play`, or branch with --then play.")
        if branch.unreached:
            yield from wrapped((f"These edits did not take effect: {' '.join(branch.unreached)}", "warn"))
    yield from _draw_lines(islice(branch.lines, leaves_at, None), _draw_in_full)
    if branch.outcome:
        yield ""
        yield from wrapped(branch.outcome)
    if branch.lines or branch.halt:
        yield from _draw_differences(branch.fighters, branch.fight)
        yield ""
        yield from wrapped([("Verdict: ", "head"), branch.verdict])


def draw_endings(ends: dict[str, Ending], fight: Differences) -> list[Row]:
    """A row for each fighter, and one for the fight itself, with the fields that differ."""
    rows: list[list[Row]] = []
    for name, end in ends.items():
        status: Span = end.before if end.before == end.after else (f"{end.before} → {end.after}", "warn")
        rows.append([(name, "head"), status, _changes(end.fields)])
    return columns([*rows, ["fight", "", _changes(fight)]] if fight else rows)


def _draw_differences(ends: dict[str, Ending], fight: Differences) -> Iterator[Row]:
    differing = {name: end for name, end in ends.items() if end.fields or end.before != end.after}
    if rows := draw_endings(differing, fight):
        yield from ["", ("In the end", "head"), *rows]


def _changes(fields: Differences) -> str:
    """`hp 7→3, new effect.prone, 1 wound more`: a thing that only one version has is named once, or counted."""
    things: dict[str, Differences] = {}
    for path, pair in fields.items():
        things.setdefault(path.rpartition(".")[0], {})[path] = pair
    said, surplus = [], Counter[str]()
    for thing, own in things.items():
        kind, _, name = thing.rpartition(".")
        gained, lost = (all(pair[side] is None for pair in own.values()) for side in (0, 1))
        if not kind or len(own) == 1 or not (gained or lost):
            said += [f"{path} {spelled(old)}→{spelled(new)}" for path, (old, new) in own.items()]
        elif name.isdecimal():
            surplus[kind] += gained - lost
        else:
            said.append(f"{'new' if gained else 'no'} {thing}")
    said += [f"{counted(abs(more), kind)} {'more' if more > 0 else 'fewer'}" for kind, more in surplus.items() if more]
    return ", ".join(said)


def _draw_lines(lines: "Iterable[Rejudged]", draw: "Callable[[Rejudged, Passage], list[Row]]") -> Iterator[Row]:
    """The lines that were judged again. Consecutive ones that the edit does not change share one row."""
    for index, (changed, run) in enumerate(groupby(lines, lambda line: line.differs or bool(line.new))):
        if not index:
            yield ""
        if not changed:
            yield from _draw_unchanged(run)
            continue
        for line in run:
            yield from draw(line, _tagged(line, line.now)) if line.now else _draw_left_out(line)


def _draw_unchanged(lines: "Iterable[Rejudged]") -> list[Row]:
    first = last = reused = 0
    for line in lines:
        assert line.now
        first, last, reused = first or line.now.action, line.now.action, reused + len(line.reused)
    said = "As before" if first == last else f"As before, through action {last}"
    said += f", with {counted(reused, 'roll')} reused." if reused else "."
    return numbered(first, (said, "dim"))


def _draw_left_out(line: "Rejudged") -> list[Row]:
    assert line.before
    which = recorded_as(line.before.action)
    rows = wrapped([(f"{line.fate.capitalize()} {which}: ", "warn"), line.before.headline], MARGIN, ("   -", "warn"))
    return rows + _aside("why", line.objection and f"{line.objection}.", "warn")


def _tagged(line: "Rejudged", now: Passage) -> Passage:
    tags: list[str] = [line.fate] if line.fate not in ("kept", "carried") else []
    tags += [f"was {line.before.action}"] if line.before and line.before.action != now.action else []
    return replace(now, label=", ".join(filter(None, [now.label, *tags])))


def _draw_in_full(line: "Rejudged", now: Passage) -> list[Row]:
    """The whole action after the edit. Which dice are new is left unsaid for a tactic's action, since all are."""
    return draw_passage(now) + (_dice_note(line) if line.fate != "tactic" else [])


def _draw_compared(line: "Rejudged", now: Passage) -> list[Row]:
    """Only the sentences and rolls of an action that the edit has changed, as `was` and `now`."""
    if (before := line.before) is None:
        return _draw_in_full(line, now)
    gone, come = _missing(before, now), _missing(now, before)
    if before.headline != now.headline:
        gone = f"{before.headline} {gone}"
    elif line.fate in ("changed", "replaced") and not gone and not come:
        gone, come = before.line, now.line
    rows = draw_passage(replace(now, dice=[], outcomes=[], asides=[]))
    return rows + _aside("was", gone, "dim") + _aside("now", come, "") + _dice_note(line)


def _missing(told: Passage, other: Passage) -> str:
    """What is told of one version of an action and not of the other."""
    shared = {*other.dice, *other.outcomes, *other.asides}
    dice = " · ".join(roll for roll in told.dice if roll not in shared)
    sentences = [one for one in told.outcomes if one not in shared]
    sentences += [f"{one}." for one in told.asides if one not in shared]
    return " ".join(filter(None, [dice and f"{dice}.", *sentences]))


def _dice_note(line: "Rejudged") -> list[Row]:
    fallen = f"{'fall' if line.fallen[1:] else 'falls'} away as impossible"
    marks = (line.reused, "reused"), (line.new, "new"), (line.fallen, fallen)
    parts = [f"{listed(names)} {mark}" for names, mark in marks if names]
    return _aside("dice", "; ".join(parts), "dice")


def _aside(lead: str, text: str, style: Style) -> list[Row]:
    return wrapped((text, style), _ASIDE_MARGIN, (f"{'':{MARGIN}}{lead}:", "dim")) if text else []
