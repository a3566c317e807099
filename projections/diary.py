"""Turning the phrases of one action into sentences: tallies are added up, and an action of many days is dated."""

from collections.abc import Hashable, Iterator
from itertools import groupby, pairwise

from fightlog.events.core import Event
from fightlog.projections.phrases import CountedPhrase, Days

Said = list[tuple[Event, str | CountedPhrase | Days]]
Sentences = list[tuple[Event, str]]


class Date(str):
    """`Day 4:` or `Days 5–9:`, which the sentences up to the next date belong to."""


def sentences_of(said: Said) -> Sentences:
    """Days that follow each other and bring nothing but routine share one date."""
    first = next((index for index, (_, phrase) in enumerate(said) if isinstance(phrase, Days)), None)
    if first is None:
        return _added_up(said)
    sentences, diary = _added_up(said[:first]), [one for one in said[first:] if _weight(one[1]) in ("news", "routine")]
    starts = [index for index, (_, phrase) in enumerate(diary) if isinstance(phrase, Days)]
    for quiet, days in groupby((diary[start:end] for start, end in pairwise([*starts, len(diary)])), key=_is_quiet):
        for entry in [[one for day in days for one in day]] if quiet else days:
            sentences += _dated(entry)
    if chores := _added_up([one for one in said[first:] if _weight(one[1]) == "chore"]):
        sentences += [(said[first][0], Date("In all:")), *chores]
    return sentences


def paragraphs_of(sentences: list[str]) -> list[str]:
    """The sentences joined, with a new paragraph at each date."""
    starts = [index for index, sentence in enumerate(sentences) if not index or type(sentence) is Date]
    return [" ".join(sentences[start:end]) for start, end in pairwise([*starts, len(sentences)])]


def each_dated(sentences: Sentences) -> Iterator[tuple[Event, str]]:
    """Each sentence with its date before it, if it has one, for quoting it apart from the rest."""
    date = ""
    for event, sentence in sentences:
        if type(sentence) is Date:
            date = f"{sentence} "
        else:
            yield event, f"{date}{sentence}"


def _weight(phrase: str | CountedPhrase | Days) -> str:
    return phrase.in_diary if isinstance(phrase, CountedPhrase) else "news"


def _is_quiet(day: Said) -> bool:
    return all(_weight(phrase) == "routine" for _, phrase in day[1:])


def _dated(entry: Said) -> Sentences:
    days = [phrase for _, phrase in entry if isinstance(phrase, Days)]
    first, last = days[0].first, days[-1].last
    told = _added_up(entry)
    date = f"Day {first:,}:" if first == last else f"Days {first:,}–{last:,}:"
    return [(entry[0][0], Date(date if told else f"{date} Nothing to note.")), *told]


def _added_up(said: Said) -> Sentences:
    """Each tally is told once, in the place of its last part."""
    sentences: dict[Hashable, tuple[Event, str]] = {}
    totals: dict[Hashable, int] = {}
    for index, (event, phrase) in enumerate(said):
        if isinstance(phrase, CountedPhrase):
            key = (type(event), phrase.key)
            totals[key] = totals.get(key, 0) + phrase.amount
            sentences.pop(key, None)
            sentences[key] = (event, phrase.words(totals[key]))
        elif isinstance(phrase, str):
            sentences[index] = (event, phrase)
    return list(sentences.values())
