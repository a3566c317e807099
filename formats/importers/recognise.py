"""Tells by its content which program a file came from, and reads it."""

import re
from collections.abc import Callable
from pathlib import Path

from fightlog.events import limits
from fightlog.events.errors import BadInput, placed, unreadable
from fightlog.events.log.paths import readable
from fightlog.events.text import decoded
from fightlog.formats.importers import avrae, fantasy_grounds, foundry, roll20
from fightlog.formats.importers.entries import Reading
from fightlog.formats.importers.foundry import database, leveldb
from fightlog.formats.importers.sheets import cells, reader
from fightlog.formats.importers.sheets.layout import NoRolls
from fightlog.formats.importers.sheets.options import SheetOptions

PROGRAMS = (foundry.PROGRAM, avrae.PROGRAM, roll20.PROGRAM, fantasy_grounds.PROGRAM, foundry.TEXT_EXPORT)
_FIRST_LINES = 1 << 20  # bytes
_LEVELDB_FILE = re.compile(r"CURRENT|MANIFEST-\d+|\d+\.(log|ldb)")


def read_source(path: Path, options: SheetOptions, progress: Callable[[float], None] = lambda share: None) -> Reading:
    """Read one file or folder. `progress` is told, from 0 to 1, how far that has come."""
    reading = Reading(readable(path), progress)
    try:
        with placed(str(path)):
            _read(path, options, reading)
    except OSError as error:
        raise unreadable(path, error) from None
    return reading


def _read(path: Path, options: SheetOptions, reading: Reading) -> None:
    if _LEVELDB_FILE.fullmatch(path.name) and path.is_file() and (path.parent / "CURRENT").exists():
        path = path.parent  # one file of a database says nothing on its own
    if path.is_dir():
        if (found := database.find(path)) is None:
            raise _unknown("this folder holds no Foundry messages")
        path, reading.file = found, readable(found)
    if path.is_dir():
        _check_size(sum(file.stat().st_size for file in leveldb.data_files(path)))
        reading.format = foundry.PROGRAM.name
        return database.read_folder(path.resolve(), reading)
    _check_size(path.stat().st_size)
    with path.open("rb") as file:
        data = file.read() if path.is_file() else file.read(limits.IMPORT_BYTES + 1)  # a pipe has no size
    _check_size(len(data))
    if cells.is_workbook(data):
        return reader.read(list(cells.workbook_tables(data)), options, reading)
    text = _text(data, reading)
    del data
    return _read_text(text, path, options, reading)


def _read_text(text: str, path: Path, options: SheetOptions, reading: Reading) -> None:
    program = next((program for program in PROGRAMS if program.recognises(text)), None)
    if path.name in ("messages.db", "chat.db") and not text.strip():
        program = foundry.PROGRAM
    if program:
        reading.format = program.name
        program.read(text, reading)
    elif not text or text.isspace():
        raise _unknown("it is empty")
    elif text.startswith("AuthorID"):
        raise BadInput("Discord's CSV export leaves out the embeds that hold Avrae's rolls; export it as JSON")
    elif text.count("\0", 0, 4096) > 3 or re.match(r"\s*[<{]|\s*\[\s*[{\[]", text):
        raise _unknown("this is no kind of log that fightlog knows")
    else:
        try:
            reader.read([("", cells.text_table(text))], options, reading)
        except NoRolls as error:
            if options.columns:
                raise
            raise _unknown(f"this is no kind of log that fightlog knows (as a sheet: {error.message})") from None


def _unknown(what: str) -> BadInput:
    known = "; ".join(program.files for program in PROGRAMS)
    return BadInput(f"{what}. Give one of these: {known}; a sheet of rolls (CSV, TSV, xlsx)")


def _check_size(size: int) -> None:
    if size > limits.IMPORT_BYTES:
        raise BadInput("it is larger than 1 GiB, the limit for an imported file; export it in parts")


def _text(data: bytes, reading: Reading) -> str:
    if database.recognises(data[:_FIRST_LINES].decode("utf-8-sig", "replace")):
        return data.decode("utf-8-sig", "replace")  # Foundry writes only UTF-8, and may be cut short in a letter
    if data[:100].lstrip().startswith(b"<"):
        data = data.rstrip(bytes(range(128, 256)))  # a page that is cut short may end in half a letter
    try:
        text, encoding = decoded(data)
    except BadInput as error:
        raise _unknown(error.message) from None
    if encoding == "cp1252":  # any bytes pass for that, damaged UTF-8 too
        reading.assumed.append(
            "that it is in Windows-1252, since it is not sound UTF-8. If letters come out garbled, as in BjÃ¸rn, it is "
            "UTF-8 with a broken byte: open it as UTF-8 in an editor, save it, and import it afresh"
        )
    return text
