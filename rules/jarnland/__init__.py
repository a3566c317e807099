"""Jarnland: sums of d6, initiative that is spent, and wounds by body part that bleed and heal.

Each module is one topic, and adds its rules and verbs to the book when it is imported.
"""

from fightlog.rules.jarnland import (
    attack,
    circumstances,
    clever,
    convalescence,
    effects,
    first_aid,
    ignored,
    mishaps,
    recovery,
    rounds,
    sheets,
    tactics,
    wrestling,
)
from fightlog.rules.jarnland.book import BOOK as RULEBOOK

__all__ = [
    "RULEBOOK",
    "attack",
    "circumstances",
    "clever",
    "convalescence",
    "effects",
    "first_aid",
    "ignored",
    "mishaps",
    "recovery",
    "rounds",
    "sheets",
    "tactics",
    "wrestling",
]
