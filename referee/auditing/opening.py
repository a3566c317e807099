"""Checking a log's first action against its `rules` line."""

from pathlib import Path

from msgspec import json
from msgspec.structs import replace

from fightlog.events.core import Action, Opened
from fightlog.events.errors import FightlogError
from fightlog.events.log.chain import canonical
from fightlog.referee.auditing.action import recorded_line
from fightlog.referee.auditing.comparison import (
    differs,
    fields_of,
    first_difference,
)
from fightlog.referee.auditing.report import Fault
from fightlog.referee.judging.opening import opening_of
from fightlog.rules.registry import rulebook


def check_opening(action: Action, opening: Opened) -> dict[str, object]:
    """Check an opening against its line. Gives the house settings that are not the ruleset's defaults."""
    if action.number != 1 or action.events:
        raise Fault("edited", "a `rules` line can only be action 1, and has no outcomes")
    line = recorded_line(action)
    book = rulebook(opening.ruleset)
    defaults = json.decode(canonical({key: setting.default for key, setting in book.settings.items()}))
    changed = {key: value for key, value in opening.settings.items() if differs(value, defaults.get(key))}
    from_file = line.option("house") is not None or opening.origin == "carried"
    try:
        if changed:
            from fightlog.referee.judging.house import validated  # pydantic is slow to import

            validated(book, list(changed.items()), lambda key: "")
        meant = opening_of(line, Path(), "", changed if from_file else {})
    except FightlogError as error:
        raise Fault("edited", f"no fight can be opened like that: {error.message}") from None
    # A setting that is newer than the log has its default.
    said = replace(opening, settings=defaults | opening.settings, seal=opening.seal and meant.seal)
    said = replace(said, time=meant.time, revision=meant.revision, origin=meant.origin, package=meant.package)
    if differs(fields_of(said), fields_of(meant)) or bool(opening.seal) != bool(meant.seal):
        difference = first_difference(fields_of(replace(said, seal=opening.seal)), fields_of(meant), "its line gives")
        raise Fault("edited", difference)
    return changed
