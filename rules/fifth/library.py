"""Finding records: a fighter's own, those that the table has defined, and the built-in ones.

The built-in texts are imported on first use, and each is read only when its record is asked for.
"""

import re
from collections.abc import Iterator
from functools import cache, lru_cache

from msgspec import Struct

from fightlog.events.text import normalise
from fightlog.projections.fifth.state import Battle, Creature
from fightlog.rules.fifth.names import key_of
from fightlog.rules.fifth.records import Record, record_of

_ENTRY = re.compile(r"^(\w+) (\w+).*(?:\n +\S.*)*", re.MULTILINE)


class Entry(Struct, frozen=True):
    """A built-in record that has not been read yet."""

    kind: str
    name: str
    text: str


def entries_in(text: str) -> Iterator[Entry]:
    """Each begins at the margin, and goes on for as long as its lines are indented."""
    return (Entry(found[1], found[2], found[0]) for found in _ENTRY.finditer(text))


@cache
def entries() -> dict[str, Entry]:
    """Every built-in record, by the key of its name."""
    from fightlog.rules.fifth.content import TEXTS

    return {normalise(entry.name): entry for text in TEXTS for entry in entries_in(text)}


def names_of(state: Battle, *kinds: str) -> list[str]:
    """The table's own records of these kinds, and the built-in ones."""
    own = [name for name, text in state.defined.items() if text.partition(" ")[0] in kinds]
    return [*own, *_built_in_names(kinds)]


@cache
def _built_in_names(kinds: tuple[str, ...]) -> list[str]:
    return [entry.name for entry in entries().values() if entry.kind in kinds]


def find(state: Battle, name: str, owner: Creature | None = None) -> Record | None:
    """The owner's own record of this name, or else the table's, or else the built-in one."""
    if owner and owner.records and (text := owner.records.get(name) or _text_in(owner.records, name)):
        return record_of(text)
    if state.defined and (text := _text_in(state.defined, name)):
        return record_of(text)
    return built_in(name)


def _text_in(texts: dict[str, str], name: str) -> str:
    key = key_of(name)
    for known, text in texts.items():
        if key_of(known) == key:
            return text
    return ""


@lru_cache(maxsize=2048)
def built_in(name: str) -> Record | None:
    entry = entries().get(key_of(name))
    return record_of(entry.text) if entry else None


@cache
def granted(kind: str, owner: str) -> dict[str, int]:
    """The spells or features of a class or subclass, each with the level from which it has them."""
    listed = re.compile(rf"\bclasses=(?:\S*,)?{re.escape(owner)}(?::(\d+))?(?:,|\s|$)")
    found = ((entry, listed.search(entry.text)) for entry in entries().values() if owner and entry.kind == kind)
    return {entry.name: int(match[1] or 1) for entry, match in found if match}


@lru_cache(maxsize=1024)
def granted_to(kind: str, class_: str, subclass: str, level: int) -> tuple[str, ...]:
    both = (*granted(kind, class_).items(), *granted(kind, subclass).items())
    return tuple(dict.fromkeys(name for name, start in both if start <= level))
