"""Reads every table of rolls in a file: one roll a row, a column for each die, or a count for each face."""

import re

from fightlog.events.errors import BadInput
from fightlog.formats.importers.entries import Reading
from fightlog.formats.importers.sheets.cells import Row
from fightlog.formats.importers.sheets.counts import Counts
from fightlog.formats.importers.sheets.layout import Layout, NoRolls, find_layout
from fightlog.formats.importers.sheets.options import SheetOptions
from fightlog.formats.importers.sheets.rolls import Rolls
from fightlog.formats.importers.sheets.samples import Samples
from fightlog.formats.importers.sheets.table_reader import row_text
from fightlog.formats.importers.sheets.tables import Table, tables_in
from fightlog.formats.importers.sheets.words import ROLE_OF, key, role_of
from fightlog.projections.wording import counted


def read(sheets: list[tuple[str, list[Row]]], options: SheetOptions, reading: Reading) -> None:
    """A sheet's name is empty unless it is part of a workbook."""
    reading.format, reading.has_ids = "sheet of rolls", False
    layouts = _layouts(sheets, options, reading)
    owners = [_owner(layout) for _name, layout in layouts]
    if len(set(owners)) < 2 or not all(owners):  # a lone caption is a title, and no name
        owners = [""] * len(owners)
    readers = [
        (Counts if layout.counts or layout.across else Rolls)(name, owner, layout, options, reading)
        for (name, layout), owner in zip(layouts, owners, strict=True)
    ]
    samples = Samples()
    for reader in readers:
        reader.gather(samples)
    reading.assumed += samples.check()
    for reader in readers:
        reader.write(samples)


def _layouts(sheets: list[tuple[str, list[Row]]], options: SheetOptions, reading: Reading) -> list[tuple[str, Layout]]:
    """The tables that hold the rolls themselves. The others are reported."""

    def skip(name: str, table: Table, why: str) -> None:
        where = name or table.rows[0][0]
        start = row_text(table.header or table.rows[0][1])
        reading.skipped(reading.place(where), f"a table of {counted(len(table.rows), 'row')} ({start}) {why}")

    layouts, failures = [], []
    for name, rows in sheets:
        for table in tables_in(rows, options.columns.values()) if rows else ():
            try:
                layouts.append((name, find_layout(table, options)))
            except BadInput as error:
                failures.append(error)
                if table.rows:
                    skip(name, table, f"was left out: {error.message}")
    if not layouts:
        raise failures[0] if failures else NoRolls("it has no rows")
    best = max(_trust(layout) for _name, layout in layouts)
    for name, layout in layouts:
        if _trust(layout) < best and layout.table.rows:
            skip(name, layout.table, "may only sum up the others; if it does not, import it as a file of its own")
    return [(name, layout) for name, layout in layouts if _trust(layout) == best]


def _trust(layout: Layout) -> int:
    """How surely a table holds the rolls themselves. A histogram or averages beside them must not be counted again."""
    if layout.counts or layout.across:
        return 1
    return (
        2 if "face" in layout.roles or any(role_of(layout.header(column)) == "face" for column in layout.faces) else 0
    )


def _owner(layout: Layout) -> str:
    """The name over a table: its caption, or the header of its only column of rolls."""
    title = layout.header(layout.faces[0]) if len(layout.faces) == 1 and not layout.counts else ""
    names = (name for name in (layout.table.caption, title) if not ROLE_OF.keys() & key(name).split())
    return next((name for name in names if re.fullmatch(r"[^\d\s]+( [^\d\s]+)?", name)), "")
