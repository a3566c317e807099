"""What there is to say about the links between a campaign's logs. The players are not told of files they never saw."""

from collections.abc import Iterator
from pathlib import PurePosixPath

from fightlog.events.core import Rewound
from fightlog.projections.wording import abridged, listed
from fightlog.referee.campaigns.campaign import Campaign, CampaignLog
from fightlog.referee.campaigns.links import USUAL_REASON, command_to_carry_on
from fightlog.referee.reading.skimming import events_with


def remarks_on(campaign: Campaign) -> list[str]:
    """A sentence for each link that is not as it should be, and for whatever else a reader would not expect."""
    logs = campaign.logs if campaign.is_folder else []
    said = [f"{one.file}: {fault}" for one in logs if (fault := link_fault(campaign, one))]
    return [*said, *oddities(campaign)]


def link_fault(campaign: Campaign, one: CampaignLog) -> str:
    """What is wrong with a log's link, with the fix, or nothing."""
    if one.link is None or one.link_state == "sound":
        return ""
    if one.earlier is None:
        name = "an earlier log" if campaign.players else one.link.earlier
        title = f' ("{one.link.title}")' if one.link.title else ""
        unreadable = name in (PurePosixPath(other.file).name for other in campaign.left_out)
        state = "which cannot be read" if unreadable else "which is missing from the folder"
        return f"it goes on from {name}{title}, {state}; restore that log to have it told and checked"
    if one.link_state == "unmatched":
        cause = "is damaged" if one.earlier.log.survey.damage else "was cut short, rewritten or replaced"
        return f"it goes on from {one.earlier.file}, which lacks the receipt of that moment, so it {cause}; restore it"
    if campaign.players:
        return f"it does not go on from {one.earlier.file} as that now stands" if one.link_state == "stale" else ""
    change = "corrected or undone" if one.link_state == "stale" else "played on"
    return (
        f"its link is stale: {one.earlier.file} was {change} after this fight was carried on from it; "
        f"to carry that on too, run `{mending_command(campaign, one)}`"
    )


def mending_command(campaign: Campaign, one: CampaignLog) -> str:
    """The command that carries a stale log on anew, with the reason for which the earlier log was last rewound."""
    marks = events_with(one.earlier.log, "rewound") if one.earlier else ()
    reasons = [mark.reason for mark in marks if type(mark) is Rewound and mark.seq > one.carried_at and mark.reason]
    return command_to_carry_on(campaign.name, reasons[-1] if reasons else USUAL_REASON)


def oddities(campaign: Campaign) -> Iterator[str]:
    """Renamed logs, several fights carried on from one, and branches that stand in for a fight."""
    sequels: dict[CampaignLog, list[str]] = {}
    for one in campaign.logs if campaign.is_folder else ():
        if one.version.forks:
            yield f"{one.file}: it is a branch of a fight that is not in the folder, so it is told in its place"
        if not (one.link and one.earlier):
            continue
        sequels.setdefault(one.earlier, []).append(one.file)
        if one.earlier.version.nearest:
            yield f"{one.file}: it goes on from {one.earlier.file}, which is a branch or a copy, and is not told"
        elif one.link.receipt and PurePosixPath(one.earlier.file).name != one.link.earlier and not campaign.players:
            yield f"{one.earlier.file}: it was renamed from {one.link.earlier}, and is found by its receipt"
    for earlier, files in sequels.items():
        if files[1:]:
            yield (
                f"{earlier.file}: {len(files)} fights were carried on from it, {listed(abridged(files, 10))}; "
                "each is told, and none knows what happened in another"
            )
