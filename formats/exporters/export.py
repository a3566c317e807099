"""Exporting a fight. Each format's module is loaded only when it is asked for."""

from msgspec import Struct

from fightlog.events.errors import BadInput, placed, unknown
from fightlog.events.log.reader import Log
from fightlog.formats.exporters.exported import Exported
from fightlog.referee.chance.sampling import Sampling

FORMATS = ("html", "markdown", "csv", "fight")
TABLES = ("rolls", "damage")


class Options(Struct, frozen=True):
    """How to export. `players` says that the log is the players' view already; it hides nothing by itself.

    With `review`, a page gets the chart of chances, played out in that way.
    """

    format: str
    recap: bool = False
    table: str | None = None
    review: Sampling | None = None
    players: bool = False

    def __post_init__(self) -> None:
        if self.format not in FORMATS:
            raise unknown("format", self.format, FORMATS)
        if self.table and self.table not in TABLES:
            raise unknown("table", self.table, TABLES)
        for option, its_format in {"recap": "markdown", "table": "csv", "review": "html"}.items():
            if getattr(self, option) and self.format != its_format:
                raise BadInput(f"--{option} belongs to --as {its_format}; leave it out, or change the format")


def export(log: Log, options: Options) -> Exported:
    format, players = options.format, options.players
    with placed(log.name):
        if format == "html":
            from fightlog.formats.exporters.chances import chances_in
            from fightlog.formats.exporters.html import replay_page

            chances = chances_in(log, options.review) if options.review else None
            return replay_page(log, chances=chances, players=players)
        if format == "markdown":
            from fightlog.formats.exporters import markdown

            return markdown.recap(log) if options.recap else markdown.in_full(log)
        if format == "csv":
            from fightlog.formats.exporters import tables

            return tables.damage_table(log) if options.table == "damage" else tables.rolls_table(log)
        from fightlog.formats.exporters.script import as_script

        return as_script(log, players=players)
