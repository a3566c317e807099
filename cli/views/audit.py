"""An audit in the terminal: findings by kind, then what is only listed, what was checked, and the verdict."""

from collections.abc import Iterator

from fightlog.cli.terminal import Row, Span, wrapped
from fightlog.cli.views.story import MARGIN, numbered
from fightlog.projections.wording import counted
from fightlog.referee.auditing.report import Finding, Listed, Report

_HEADINGS = {
    "damaged": "The file is damaged or was edited",
    "unfinished": "The file ends in an unfinished action",
    "receipt": "The receipt does not match",
    "edited": "The file was edited and hashed anew",
    "carry": "Fights that do not begin as the one before ended",
    "stale": "Stale links: the fight before has changed",
    "missing": "Fights whose earlier log is missing or changed",
    "dice": "Dice that are not the ones that were due",
    "outcome": "Outcomes that do not follow from their dice",
    "breach": "Breaches that were kept as played",
    "unverifiable": "What cannot be verified",
    "imported": "Imported rolls that do not add up",
    "mistyped": "Lines that are not understood",
    "refused": "Lines that the rules refuse",
    "expect": "Expectations that fail",
}


def draw_audit(report: Report) -> Iterator[Row]:
    for kind, heading in _HEADINGS.items():
        if findings := [finding for finding in report.findings if finding.kind == kind]:
            yield (heading, "bad")
            yield from (row for finding in findings for row in _finding(finding))
            yield ""
    if report.listed:
        yield ("On record, and within the referee's rights", "head")
        yield from (row for listed in report.listed for row in _listed(listed))
        yield ""
    for heading, sentences in (("Checked", report.checked), ("Taken on trust", report.trust)):
        if sentences:
            yield (heading, "head")
            yield from (row for sentence in sentences for row in wrapped(sentence, 4, "  ·"))
            yield ""
    if report.ok:
        yield (f"The audit finds nothing wrong in {counted(report.actions, 'action')}.", "good")
    else:
        yield (f"The audit has {counted(len(report.findings), 'finding')}.", "bad")
    if report.fix:
        yield from wrapped("This mends the stale links. Without --apply, it shows what that would change.")
        yield f"  {report.fix}"  # not wrapped, so that it can be copied


def _finding(finding: Finding) -> list[Row]:
    told = finding.line is None or any(f"{mark}{finding.line}:" in finding.message for mark in (":", "line "))
    notes = ["" if told else f"line {finding.line}", "since taken back" if finding.undone else ""]
    return _noted(finding.action, [finding.message], notes)


def _listed(listed: Listed) -> list[Row]:
    words: list[Span] = [(f"{listed.kind}: ", "warn"), listed.message]
    rows = _noted(listed.action, words, ["since taken back" if listed.undone else ""])
    if listed.discarded:
        rows += wrapped(["Thrown away: ", (" · ".join(listed.discarded), "dice")], MARGIN)
    return rows


def _noted(action: int | None, words: list[Span], notes: list[str]) -> list[Row]:
    note = ", ".join(filter(None, notes))
    return numbered(action, [*words, (f"  [{note}]" if note else "", "dim")])
