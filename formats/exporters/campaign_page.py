"""A campaign's recap as one page, which holds the replay page of each of its logs."""

import re
from collections.abc import Iterator

from markupsafe import Markup
from msgspec import Struct
from msgspec.structs import replace

from fightlog.events.errors import BadInput, FightlogError, without_advice
from fightlog.events.log.reader import Log
from fightlog.formats.exporters.campaign_text import ToldCampaign
from fightlog.formats.exporters.export import Options, export
from fightlog.formats.exporters.exported import Exported
from fightlog.formats.exporters.html import embedded, rendered
from fightlog.formats.exporters.page_files import page_files
from fightlog.referee.campaigns.campaign import CampaignLog
from fightlog.referee.campaigns.recap import measures

_SHARED = re.compile(r'(<style>.*?</style>|<script type="module">.*?</script>)', re.DOTALL)
_MOST_LABELS = 12


class Chart(Struct, frozen=True):
    """One of a character's measures over all fights. `line` is an SVG path in a box of 1 a fight by `top`."""

    name: str
    in_words: str
    top: int
    line: str
    area: str


class Replays(Struct):
    """Each page is a list of places in `pieces`, so that the style and the script that they share are there once."""

    pieces: list[str]
    pages: list[list[int]]


def campaign_page(told: ToldCampaign, options: Options) -> Exported:
    pieces, pages, warnings = dict[str, int](), dict[CampaignLog, list[int]](), []
    for section in told.whole_logs:
        try:
            made = _replay(section.holder.shown(), options)
        except FightlogError as error:
            warnings.append(f"the page has no replay of {section.holder.file}: {error.message}")
            continue
        warnings += [f"{section.holder.file}: {warning}" for warning in made.warnings]
        pages[section.holder] = [pieces.setdefault(piece, len(pieces)) for piece in _SHARED.split(made.text)]
    page = rendered(
        "campaign.html",
        told=told,
        players=options.players,
        stories={passages[0].fight: passages for passages in told.story},
        page_of={holder: index for index, holder in enumerate(pages)},
        charts={name: list(_charts(told, name)) for name in told.recap.characters},
        label_every=-(-len(told.fights) // _MOST_LABELS),
        replays=Markup(embedded(Replays(list(pieces), list(pages.values())))),
        style=Markup(page_files("page.css", "campaign.css")),
        script=Markup(page_files("campaign.js")),
    )
    return Exported(page, warnings)


def _replay(log: Log, options: Options) -> Exported:
    """One fight that cannot be reviewed still gets its replay."""
    try:
        return export(log, options)
    except BadInput as error:
        if not options.review:
            raise
        page = export(log, replace(options, review=None)).text
        return Exported(page, [f"the page has no chart of chances, as {without_advice(error.message)}"])


def _charts(told: ToldCampaign, name: str) -> Iterator[Chart]:
    """Each fight gets the same width, and in it each action that touched him. A fight without him is a gap."""
    series: dict[str, dict[int, list[int]]] = {}
    tops: dict[str, int] = {}
    for index, fight in enumerate(told.fights):
        for bar in (bar for card in fight.recap.cards.get(name, ()) for bar in measures(card)):
            series.setdefault(bar.name, {}).setdefault(index, []).append(bar.value)
            tops[bar.name] = max(tops.get(bar.name, 1), bar.value, bar.full or 0)
    for measure, fights in series.items():
        top, line, area, before = tops[measure], "", "", None
        for index, values in fights.items():
            heights = [top - max(value, 0) for value in values]
            steps = "".join(f"V{y}H{round(index + at / len(values), 3)}" for at, y in enumerate(heights, 1))
            line += steps if before == index - 1 else f"M{index} {heights[0]}{steps}"
            area += f"M{index} {top}{steps}V{top}Z"
            before = index
        low, high = min(map(min, fights.values())), max(map(max, fights.values()))
        in_words = f"{low:,} throughout" if low == high else f"{low:,} to {high:,}, and {values[-1]:,} in the end"
        yield Chart(measure, in_words, top, line, area)
