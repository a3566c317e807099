"""Which known word a shortened one means."""

import re
from collections.abc import Iterable

from fightlog.events.errors import BadInput
from fightlog.events.text import normalise
from fightlog.projections.wording import abridged, listed

_MOST_LISTED = 12


def meanings(typed: str, known: Iterable[str]) -> list[str]:
    """The word itself, or else those that it begins, or else those that it shortens: g2, ll, tom."""
    short = normalise(typed)
    words = {normalise(word): word for word in known}
    if short in words:
        return [words[short]]
    begun = [word for normalised, word in words.items() if normalised.startswith(short)]
    return begun or [word for normalised, word in words.items() if _shortens(short, normalised)]


def meaning(typed: str, known: Iterable[str]) -> str | None:
    """The one word that is meant, if any is. Several are an error."""
    found = meanings(typed, known)
    if found[1:]:
        raise ambiguous(typed, found)
    return found[0] if found else None


def ambiguous(typed: str, found: list[str]) -> BadInput:
    return BadInput(f"{typed} could be {listed(abridged(found, _MOST_LISTED), 'or')}; type more of it")


def _shortens(short: str, word: str) -> bool:
    stem, number = short.rstrip("0123456789"), word[len(word.rstrip("0123456789")) :]
    if stem and number and short == stem + number:
        return word.startswith(stem)
    parts = re.split("[_ ]+", word)
    initials = "".join(part[:1] for part in parts)
    return len(parts) > 1 and (short == initials or (" " in word and any(part.startswith(short) for part in parts)))
