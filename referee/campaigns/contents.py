"""`contents`: the nights and fights of a campaign, with who fought in each and how it ended."""

import os
from collections.abc import Iterator
from itertools import groupby
from operator import attrgetter
from pathlib import Path

from msgspec import Struct

from fightlog.events.errors import FightlogError
from fightlog.events.log.paths import readable
from fightlog.projections.board import board_named
from fightlog.projections.outcome import FightOutcome, outcomes_of
from fightlog.referee.campaigns.campaign import Campaign
from fightlog.referee.campaigns.outline import Outline, Section
from fightlog.referee.reading.fights import LeftOut

_NOT_LISTED = (".jsonl", ".seed", ".torn")  # logs, and the files that belong to one


class Entry(FightOutcome, kw_only=True):
    """One fight: actions `first` to `last` of the log `file`. Its `date` is in UTC, and empty where it is not known."""

    point: str
    title: str
    date: str
    night: str
    file: str
    first: int


class Night(Struct):
    """`fights` are the points of the fights that begin in it."""

    point: str
    title: str
    date: str
    fights: list[str]


class Contents(Struct):
    title: str
    nights: list[Night]
    fights: list[Entry]
    branches: list[LeftOut]
    left_out: list[LeftOut]
    warnings: list[str]


def contents(outline: Outline, warnings: list[str], faults: list[FightlogError]) -> Contents:
    """A log that cannot be read to its end adds to `faults`, and its fights are listed without an outcome."""
    campaign, nights = outline.campaign, []
    for night in outline.nights:
        points = [fight.point for fight in outline.fights_in(night)]
        nights.append(Night(night[0].point, night[0].part.title, night[0].part.time[:10], points))
    night_of = {point: night.point for night in nights for point in night.fights}
    fights = [
        Entry(
            **{key: getattr(outcome, key) for key in outcome.__struct_fields__},
            point=fight.point,
            title=fight.part.title,
            date=fight.part.time[:10],
            night=night_of[fight.point],
            file=fight.holder.file,
            first=fight.part.first,
        )
        for fight, outcome in zip(outline.fights, outcomes(outline.fights, faults), strict=True)
    ]
    left_out = [*campaign.left_out, *_other_files(campaign)]
    return Contents(title_of(campaign), nights, fights, campaign.branches, left_out, warnings)


def outcomes(fights: list[Section], faults: list[FightlogError]) -> Iterator[FightOutcome]:
    """One for each fight, from one pass over each log."""
    for holder, its_own in groupby(fights, attrgetter("holder")):
        parts, found = [fight.part for fight in its_own], list[FightOutcome]()
        try:
            found += outcomes_of(board_named(holder.opening.board), holder.actions(), parts, holder.is_import)
        except FightlogError as error:
            faults.append(error.at(holder.log.name))
        if holder.log.survey.damage and found and not holder.is_import:
            found[-1].ending += " (as far as its damaged log goes)"
        yield from found + [FightOutcome(ending="Its log cannot be read to the end") for _ in parts[len(found) :]]


def title_of(campaign: Campaign) -> str:
    """A folder's name in words, or a log's title."""
    if not campaign.is_folder:
        return campaign.logs[0].opening.shown_title
    name = readable(Path(os.path.abspath(campaign.path)).name).replace("_", " ").replace("-", " ")
    return name[:1].upper() + name[1:] or "A campaign"


def _other_files(campaign: Campaign) -> Iterator[LeftOut]:
    """The players are not told of these, as the name of the game master's notes may be a secret."""
    for path in sorted(campaign.path.iterdir()) if campaign.is_folder and not campaign.players else ():
        suffix = path.suffix.lower()
        if path.name.startswith(".") or suffix in _NOT_LISTED or path.is_dir():
            continue
        if suffix != ".fight":
            yield LeftOut(readable(path.name), "no log, since its name does not end in .jsonl")
        elif not path.with_suffix(".jsonl").exists():
            yield LeftOut(readable(path.name), "a script and no log; `fightlog record` makes a log of a fight's script")
