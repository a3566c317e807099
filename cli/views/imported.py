"""An import in the terminal: what was read, what was written and what was not understood."""

from collections.abc import Iterator

from fightlog.cli.terminal import Row, wrapped
from fightlog.formats.importers.entries import Problem
from fightlog.formats.importers.importing import Source, Summary
from fightlog.projections.wording import counted

_MOST_NAMES, _MOST_KINDS, _MOST_PLACES = 20, 10, 3
_MOST_MISREAD = 50  # kinds, of which only a damaged file has so many
_LABEL = 8


def draw_summary(summary: Summary) -> Iterator[Row]:
    for source in summary.sources:
        counts = [counted(source.messages, "entry", "entries"), counted(source.rolls, "roll")]
        counts += [f"{source.deleted:,} deleted in the source and left out"] * bool(source.deleted)
        yield from wrapped(f"{source.file} ({source.format}): {', '.join(counts)}.", _LABEL, ("Read", "head"))
        if source.with_dice:
            yield from wrapped((_share(source), "" if source.understood == source.with_dice else "warn"), _LABEL)
        for assumption in source.assumed:
            yield from wrapped((f"Assumed {assumption}.", "dim"), _LABEL)
    if summary.duplicates:
        yield from wrapped(f"{counted(summary.duplicates, 'duplicate')}.", _LABEL, ("Skipped", "head"))
    if summary.already:
        yield from wrapped(
            f"{counted(summary.already, 'entry', 'entries')} that the log holds.", _LABEL, ("Skipped", "head")
        )
    for log in summary.logs:
        title = f" ({log.title})" if len(summary.logs) > 1 else ""
        counts = [counted(log.actions, "action") if log.actions else "nothing new"]
        counts += [counted(count, part) for count, part in ((log.nights, "night"), (log.fights, "fight")) if count]
        yield from wrapped(f"{log.log}: {', '.join(counts)}{title}.", _LABEL, ("Wrote", "head"))
    faces = ", ".join(f"{count:,} of d{sides}" for sides, count in summary.dice.items())
    yield from wrapped(f"{faces or 'None'}.", _LABEL, ("Faces", "head"))
    if summary.names:
        yield from wrapped(f"{_some(summary.names, _MOST_NAMES)}.", _LABEL, ("Names", "head"))
    if summary.monsters and (summary.already or any(log.fights > 1 for log in summary.logs)):
        monsters = f"Taken for monsters, who are new in each fight: {_some(summary.monsters, _MOST_NAMES)}."
        yield from wrapped((f"{monsters} --character and --monster overrule that.", "dim"), _LABEL)
    for names, option in ((summary.unused_aliases, "--alias"), (summary.unused_names, "option")):
        for name in names:
            yield from wrapped((f"Nobody is called {name}, so that {option} changed nothing.", "warn"))
    if summary.late:
        late = counted(summary.late, "new entry is", "new entries are")
        yield from wrapped((f"{late} older than the log's end, and now told after it.", "warn"))
    yield from _problems("Totals that their dice cannot give", summary.impossible, _MOST_KINDS)
    yield from _problems("Not understood", summary.not_understood, _MOST_MISREAD)


def _share(source: Source) -> str:
    percent = 100 * source.understood // source.with_dice  # rounded down, so that 100% means all
    return (
        f"Understood {source.understood:,} of {counted(source.with_dice, 'entry', 'entries')} with dice ({percent}%)."
    )


def _problems(heading: str, problems: list[Problem], most: int | None = None) -> Iterator[Row]:
    """Each kind once, with its first places and one example."""
    kinds: dict[str, list[Problem]] = {}
    for problem in problems:
        kinds.setdefault(problem.what, []).append(problem)
    if problems:
        yield (f"{heading} ({len(problems):,}):", "warn")
    for what, alike in list(kinds.items())[:most]:
        yield from wrapped(f"{_some([problem.place for problem in alike], _MOST_PLACES)}: {what}", 2)
        if example := next((problem.example for problem in alike if problem.example), ""):
            yield from wrapped((f"For example: {example}", "dim"), 4)
    if (most and len(kinds) > most) or any(len(alike) > _MOST_PLACES for alike in kinds.values()):
        yield ("  --json lists them all.", "dim")


def _some(words: list[str], most: int) -> str:
    return ", ".join(words[:most]) + (f" and {len(words) - most:,} more" if len(words) > most else "")
