"""A campaign's recap in words, as both the Markdown and the page give it. It names no file."""

import re
from collections.abc import Callable, Iterator
from itertools import groupby
from operator import attrgetter

from msgspec import Struct

from fightlog.events.errors import FightlogError
from fightlog.formats.exporters.summary import condition
from fightlog.projections.contents import time_of
from fightlog.projections.parts import CampaignPassage
from fightlog.projections.statistics import Throw
from fightlog.projections.wording import counted
from fightlog.referee.campaigns.contents import title_of
from fightlog.referee.campaigns.outline import Outline, Section
from fightlog.referee.campaigns.recap import FightRecap, Recap, recap_of
from fightlog.referee.campaigns.story import story_of

_GAPS = {
    "missing": "The fight before this one is missing.",
    "unmatched": "The log of the fight before this one is not as it was when this one began.",
    "stale": "The fight before this one was changed later, and this one does not have that change.",
}


class Line(Struct, frozen=True):
    """One of the few lines on a fight, with the `action` that it is about, if there is one."""

    label: str
    text: str
    action: int | None = None


class ToldFight(Struct, frozen=True):
    number: str
    title: str
    extent: str
    lines: list[Line]
    recap: FightRecap


class ToldCampaign(Struct, frozen=True):
    """`nights` has each night's title with the fights that begin in it. `story` has the passages by fight or night."""

    title: str
    extent: str
    nights: list[tuple[str, list[ToldFight]]]
    recap: Recap
    story: list[list[CampaignPassage]]
    whole_logs: list[Section]  # a section of each log that is told from its start to its end

    @property
    def fights(self) -> list[ToldFight]:
        return [fight for _, fights in self.nights for fight in fights]

    def conditions(self, name: str) -> Iterator[tuple[ToldFight, str]]:
        """How a character stood at the end of each of his fights."""
        for fight in self.fights:
            if cards := fight.recap.cards.get(name):
                yield fight, "; ".join(condition(cards[-1])) or "nothing is recorded"


def told_campaign(outline: Outline, only: str | None, report: Callable[[list[FightlogError]], None]) -> ToldCampaign:
    sections, faults = outline.sections(only), list[FightlogError]()
    recap = recap_of(outline.fights_in(sections), faults)
    report(faults)
    told = {one.fight: _told(one, outline.campaign.is_folder) for one in recap.fights}
    nights = [
        (night[0].part.title, fights)
        for night in outline.nights
        if (fights := [told[fight] for fight in outline.fights_in(night) if fight in told])
    ]
    title = title_of(outline.campaign) + (f": {sections[0].part.title}" if only else "")
    extent = f"{counted(len(told), 'fight')} on {counted(len(nights), 'night')}" if told else "No fight begins"
    start, end = (outline.place(only), outline.place(f"{only}/end")) if only else (None, outline.place("end"))
    story = [list(own) for _, own in groupby(story_of(outline, start, end, report), attrgetter("fight"))]
    whole_logs = {section.holder: section for section in sections if not only or section.is_whole_log}
    return ToldCampaign(title, extent, nights, recap, story, list(whole_logs.values()))


def _told(recap: FightRecap, in_folder: bool) -> ToldFight:
    fight, outcome = recap.fight, recap.outcome
    lines = [Line("Who", f"{outcome.who}.")] * bool(outcome.who) + [Line("The end", f"{outcome.ending}.")]
    if recap.turning_point and not fight.holder.is_import:  # an import does not say who is on whose side
        lines.append(Line("Turning point", recap.turning_point.text, recap.turning_point.action))
    throws = {"Best roll": recap.best, "Worst roll": recap.worst}
    lines += [_roll(label, *throw) for label, throw in throws.items() if throw]
    if in_folder and (gap := _GAPS.get(fight.holder.link_state)):
        lines.append(Line("Note", gap))
    time = time_of(fight.part.time)
    extent = [str(time.date()) if time else "", counted(outcome.rounds, "round") * bool(outcome.rounds)]
    return ToldFight(fight.point.partition(":")[2], fight.part.title, " · ".join(filter(None, extent)), lines, recap)


def _roll(label: str, name: str, throw: Throw) -> Line:
    roll = re.sub(r"^(\w+)\.\d+ ", r"\1 ", throw.roll.removeprefix(f"{name} "))  # `skill.14` is one of many skill rolls
    return Line(label, f"{name}: {roll}, a chance of {throw.odds}.", throw.action)
