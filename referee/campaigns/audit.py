"""The audit of a campaign: that of each log, and a check that each begins as the log before it ends."""

from collections.abc import Iterator
from pathlib import Path

from msgspec import field
from msgspec.structs import asdict, replace

from fightlog.events.errors import MISFITS, Damaged, FightlogError
from fightlog.projections.wording import abridged, counted, listed
from fightlog.referee.auditing.audit import audit_fight
from fightlog.referee.auditing.report import Finding, FindingKind, Listed, Report
from fightlog.referee.campaigns.campaign import Campaign, CampaignLog
from fightlog.referee.campaigns.links import receipts_in
from fightlog.referee.campaigns.party import differences, earlier_as_it_was, foreign_settings, party_of
from fightlog.referee.campaigns.remarks import link_fault, mending_command, oddities
from fightlog.rules.registry import rulebook

_MOST_NAMED = 6


class CampaignFinding(Finding, kw_only=True):
    """A finding in the log `file`."""

    file: str


class CampaignListed(Listed, kw_only=True):
    """Something on record in the log `file`."""

    file: str


class CampaignReport(Report, kw_only=True):
    """`logs` has the report of each log alone, by its file."""

    logs: dict[str, Report] = field(default_factory=dict)


def audit(campaign: Campaign, receipt: str | None = None) -> CampaignReport:
    """A receipt is checked against the log that has it, or else against the last."""
    report, wanted = CampaignReport(), "".join((receipt or "").lower().split())
    holder = next((one for one in campaign.logs if receipt and any(receipts_in(one.log, [wanted]))), campaign.logs[-1])
    for error in campaign.unreadable:
        file, _, line = error.place.rpartition(":")
        file = campaign.file_of(file if line.isdecimal() else error.place)
        if isinstance(error, Damaged):
            report.findings.append(_finding_in(file, Finding("damaged", None, error.message)))
    for one in campaign.logs:
        own = audit_fight(Path(one.log.path or ""), receipt if one is holder else None, players=campaign.players)
        report.logs[one.file] = own
        report.actions += own.actions
        report.receipt = own.receipt or report.receipt
        links = [Finding(kind, None, message) for kind, message in link_findings(campaign, one)]
        report.findings += [_finding_in(one.file, each) for each in (*own.findings, *links)]
        report.listed += [_listed_in(one.file, each) for each in own.listed]
        if any(each.kind == "stale" for each in links) and not campaign.players:
            report.fix = report.fix or mending_command(campaign, one)
        elif one.link_state == "played on" and one.earlier and not links and not campaign.players:
            said = f"{one.earlier.file}: it was played on after {one.file} began. Nothing carried is changed."
            report.listed.append(Listed("folder", None, said))
    others = (f"{one.file}: {one.why}. It is not audited" for one in (*campaign.branches, *campaign.left_out))
    report.listed += [Listed("folder", None, f"{said}.") for said in (*oddities(campaign), *others)]
    report.ok = not report.findings
    report.checked, report.trust = _checked(campaign, holder if receipt else None), _trusted(receipt)
    return report


def link_findings(campaign: Campaign, one: CampaignLog) -> Iterator[tuple[FindingKind, str]]:
    """What is wrong with the way in which a log goes on from the one before it."""
    try:
        yield from _link_findings(campaign, one)
    except (FightlogError, *MISFITS):
        yield "unverifiable", "what was carried over cannot be checked, as this log or the one before makes no sense"


def _link_findings(campaign: Campaign, one: CampaignLog) -> Iterator[tuple[FindingKind, str]]:
    if one.link is None:
        if any(action.is_carried and action.events for action in one.log.actions()):
            yield "carry", "it has actions that are marked as carried over, but no link to an earlier fight"
        return
    if not (one.earlier and one.carried_at):
        yield "missing", link_fault(campaign, one)
        return
    party, earlier = party_of(one), earlier_as_it_was(one)
    if wrong := differences(earlier, one, party) + foreign_settings(earlier, one):
        what = "" if campaign.players else f": {listed(abridged(wrong, _MOST_NAMED))}"
        said = f"what was carried over is not what {one.earlier.file} gave at its receipt{what}"
        if one.opening.revision == rulebook(one.opening.ruleset).revision:
            yield "carry", said
        else:
            yield "unverifiable", f"it was carried on by another revision of the rules. By these, {said}"
    if one.link_state == "stale" or (one.link_state == "played on" and differences(one.earlier.log, one, party)):
        yield "stale", link_fault(campaign, one) or f"it does not go on from {one.earlier.file} as that now stands"


def _finding_in(file: str, finding: Finding) -> CampaignFinding:
    return CampaignFinding(**asdict(replace(finding, message=f"{file}: {finding.message}")), file=file)


def _listed_in(file: str, entry: Listed) -> CampaignListed:
    return CampaignListed(**asdict(replace(entry, message=f"{file}: {entry.message}")), file=file)


def _checked(campaign: Campaign, holder: CampaignLog | None) -> list[str]:
    checked = [f"{counted(len(campaign.logs), 'log')}, each as by its own audit: hash chain, dice and played actions."]
    if links := sum(bool(one.carried_at) for one in campaign.logs):
        checked.append(f"{counted(links, 'link')}: what was carried over, against what the log before gives.")
    return checked + ([f"The receipt, against {holder.file}."] if holder else [])


def _trusted(receipt: str | None) -> list[str]:
    whole = "That the campaign was not cut short or rewritten as a whole. Only --receipt can show it."
    return [
        "Dice that were typed in or cannot be recomputed, and imported actions. The audit of each log counts them.",
        "Whatever was played after the receipt was given." if receipt else whole,
    ]
