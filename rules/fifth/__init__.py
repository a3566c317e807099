"""The 5e rules: a core that plays records, and the records of conditions, weapons, spells, features and monsters."""

from fightlog.rules.fifth import (
    actions,
    definitions,
    direct,
    hooks,
    monsters,
    prompt,
    reference,
    rests,
    roster,
    seats,
    turns,
)
from fightlog.rules.fifth.book import BOOK as RULEBOOK
from fightlog.rules.fifth.tactics import report, styles

__all__ = [
    "RULEBOOK",
    "actions",
    "definitions",
    "direct",
    "hooks",
    "monsters",
    "prompt",
    "reference",
    "report",
    "rests",
    "roster",
    "seats",
    "styles",
    "turns",
]
