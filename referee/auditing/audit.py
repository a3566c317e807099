"""The audit: check a log's chain, judge every action again, and say what still rests on trust."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from fightlog.events.errors import BadInput, Damaged, ExpectFailed, Faults, FightlogError, Refused
from fightlog.events.log.paths import is_script, located, readable
from fightlog.events.log.reader import Log
from fightlog.projections.wording import counted
from fightlog.referee.auditing.report import TYPED_IN, Finding, FindingKind, Report, coverage, span
from fightlog.referee.auditing.walk import Walk
from fightlog.referee.judging.script import Script

_RECEIPT = re.compile(r"([0-9]{1,18}):([0-9a-f]{64})")
_FORGED = ("edited", "outcome", "unverifiable")
_CHECKED = {
    "seeded": "from the public seed recomputed. Anyone could foresee them.",
    "unsealed": "from the sealed seed recomputed. Its holder could foresee them, but not change them.",
}
_TRUSTED = {
    "typed": TYPED_IN,
    "system": "from the operating system, which cannot be recomputed.",
    "sealed": "from a seed that is still sealed. After `fightlog unseal` they are recomputed.",
    "parent": "that this branch took over from its parent. Audit the parent for those.",
    "imported": "taken from another program's log.",
}
_UNJUDGED = {"imported": "imported from another program", "carried": "carried over from an earlier fight"}


def audit_fight(source: str | Path, receipt: str | None = None, *, players: bool = False) -> Report:
    """Audit a log or a script. With `players`, all is checked but only what they may know is told."""
    path = located(source)
    faults: list[Finding] = []
    if not is_script(path):
        log = Log.at(path)
    elif receipt is not None:
        raise BadInput("a script has no receipt; audit the log that the receipt was given for", str(path))
    else:
        log, faults = _played(path)
    report = audit(log, receipt)
    report.findings += faults
    report.ok = not report.findings
    if players:
        from fightlog.referee.auditing.players import for_players

        report = for_players(report, log, _parsed(receipt)[0] if receipt else 0)
        report.trust += _receipt_trust(report) if log.path else ()
    return report


def audit(log: Log, receipt: str | None = None) -> Report:
    """Audit an open log, against a receipt if one is given."""
    seq, digest = (0, "") if receipt is None else _parsed(receipt)
    report = Report()
    walk = Walk(log, report, seq)
    if log.head.seq:
        walk.run()
        _add_lines(log, report.findings)
    report.findings += _faults_of_the_file(log)
    if receipt is not None:
        problem = _receipt_problem(log, seq, digest)
        report.receipt = coverage(not problem, walk.covered, report.actions)
        report.findings += [Finding("receipt", None, problem)] if problem else []
    report.ok = not report.findings
    report.checked = list(_checked(log, walk))
    report.trust = [*_trusted(walk), *(_receipt_trust(report) if log.path else ())]
    return report


def forgery_among(sources: Iterable[str]) -> Damaged | None:
    """An error for the first of `sources` that is a log with forged contents, if there is one."""
    for source in sources:
        with suppress(FightlogError, OSError, ValueError):  # most of a command's words name no log
            if any(finding.kind in _FORGED for finding in audit(Log.at(Path(source))).findings):
                return Damaged("it was edited, and makes no sense as it is; `fightlog audit` says where", source)
    return None


def _receipt_trust(report: Report) -> Iterator[str]:
    if report.receipt is None:
        yield "That the log was not cut short or rewritten as a whole. Only --receipt can show it."
    elif report.receipt.uncovered:
        yield f"The receipt does not cover {span(*report.receipt.uncovered)}."
    else:
        yield "That nothing was cut off after the receipt was given."


def _parsed(receipt: str) -> tuple[int, str]:
    found = _RECEIPT.fullmatch("".join(receipt.lower().split()))
    if not found or not int(found[1]):
        fix = "give all that `fightlog receipt` printed: a number, a colon, and 64 letters and digits"
        raise BadInput(f"{receipt[:90]!r} is no receipt; {fix}")
    return int(found[1]), found[2]


def _receipt_problem(log: Log, seq: int, digest: str) -> str:
    head = log.head_at(seq)
    if head is None:
        cause = "is damaged before that" if log.survey.damage else "was cut short, or is another log"
        return f"the receipt is for event {seq}, but the log has only {log.head.seq} sound ones: it {cause}"
    if head.hash.decode() != digest:
        return f"event {seq} has another hash than the receipt: the log was rewritten up to there, or is another log"
    return ""


def _faults_of_the_file(log: Log) -> Iterator[Finding]:
    survey = log.survey
    if survey.damage:
        message = f"line {survey.damaged_line}: {survey.damage.message}"
        yield Finding("damaged", None, message, line=survey.damaged_line)
    elif survey.tail:
        yield Finding("unfinished", None, log.unfinished_end(), line=log.head.lines + 1)
    elif not log.head.seq:
        yield Finding("damaged", None, log.emptiness())


def _add_lines(log: Log, findings: list[Finding]) -> None:
    """A finding's event is on the line of the same number, unless the file has blank lines."""
    if findings and log.head.lines + log.head.unterminated != log.head.seq:
        wanted = {finding.seq for finding in findings}
        lines = {seq: number for seq, (number, _, _) in enumerate(log.lines(), 1) if seq in wanted}
    else:
        lines = {}
    for finding in findings:
        if finding.seq and log.path:
            finding.line = lines.get(finding.seq, finding.seq)


def _checked(log: Log, walk: Walk) -> Iterator[str]:
    if log.path and log.head.seq:
        yield f"The hash chain holds through event {log.head.seq:,}."
    if judged := walk.actions["played"]:
        undone = ", those that were taken back included" if log.survey.rewinds else ""
        yield f"{counted(judged, 'action')} after the opening judged again from the recorded dice{undone}."
    for source, words in _CHECKED.items():
        if rolls := walk.provenance.rolls[source]:
            yield f"{counted(rolls, 'roll')} {words}"
    if walk.report.receipt and walk.report.receipt.holds:
        yield "The receipt matches: nothing that it covers was changed or cut off."


def _trusted(walk: Walk) -> Iterator[str]:
    for source, words in _TRUSTED.items():
        if rolls := walk.provenance.rolls[source]:
            yield f"{counted(rolls, 'roll')} {words}"
    for origin, words in _UNJUDGED.items():
        if actions := walk.actions[origin]:
            yield f"{counted(actions, 'action')} {words}, which no rule judges (up to action {walk.last_unjudged})."


def _played(path: Path) -> tuple[Log, list[Finding]]:
    script = Script()
    log = script.in_memory(path)
    findings = []
    for fault, action in zip(script.faults, script.fault_actions, strict=True):
        for one in fault.faults if isinstance(fault, Faults) else [fault]:
            line = one.place.rpartition(":")[2]
            findings.append(
                Finding(_kind_of(one), action, readable(str(one)), line=int(line) if line.isdecimal() else None)
            )
    return log, findings


def _kind_of(fault: FightlogError) -> FindingKind:
    return "expect" if isinstance(fault, ExpectFailed) else "refused" if isinstance(fault, Refused) else "mistyped"
