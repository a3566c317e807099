"""Making a replay page, a post, a table or a script of a fight."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from msgspec import UNSET, Struct, UnsetType
from msgspec.structs import replace

from fightlog.events.errors import BadInput
from fightlog.events.log.files import need_free, new_file
from fightlog.events.log.paths import located, need_another_file, readable
from fightlog.formats.exporters import export as exporters
from fightlog.formats.exporters.export import Options as Options
from fightlog.formats.exporters.exported import Exported
from fightlog.usecases.sources import Source

FORMATS, TABLES = exporters.FORMATS, exporters.TABLES
_BY_SUFFIX = {".html": "html", ".htm": "html", ".md": "markdown", ".csv": "csv", ".fight": "fight"}


class Export(Struct, frozen=True, kw_only=True):
    """It has the `file` that was written, or else the `text`."""

    format: str
    file: str | UnsetType = UNSET
    text: str | UnsetType = UNSET
    warnings: list[str]


def format_of(path: Path | None, format: str | None) -> str:
    """The format that was asked for, or else the one that the end of the file's name says."""
    format = format or (_BY_SUFFIX.get(path.suffix.lower()) if path else None)
    if format is None:
        raise BadInput("say what to export it as: add --as html, markdown, csv or fight")
    if path and format == "fight" and path.suffix.lower() == ".jsonl":
        raise BadInput("a name that ends in .jsonl is read as a log; end a script's name in .fight", str(path))
    return format


def export(
    source: Source, path: Path | None, options: Options, *, only: str | None = None, force: bool = False
) -> Export:
    """Write a file or, without a `path`, give the text. `only` is one fight or night of a campaign."""
    options = replace(options, players=source.players)
    make: Callable[[], Exported]
    if source.is_campaign or only is not None:
        from fightlog.formats.exporters.campaign import export_campaign

        outline = source.outline()
        read = [one.log.name for one in (*outline.campaign.logs, *outline.campaign.untold)]
        make = partial(export_campaign, outline, only, options, source.notices.faults)
    else:
        read, make = [], partial(exporters.export, source.log(), options)
    if path:
        for file in (str(located(source.name)), *read):
            need_another_file(file, path, "that is the fight itself, which the export would replace")
        need_free(path, force)
    made = make()
    source.notices.tell(f"{readable(located(source.name))}: {warning}" for warning in made.warnings)
    if not path:
        return Export(format=options.format, text=made.text, warnings=made.warnings)
    with new_file(path, force=force) as stream:
        stream.write(made.text.encode())
    return Export(format=options.format, file=readable(path), warnings=made.warnings)
