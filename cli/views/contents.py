"""A campaign's contents in the terminal: each night, with its fights under it."""

from collections.abc import Iterator

from fightlog.cli.terminal import Row, Span, wrapped
from fightlog.cli.views.left_out import draw_left_out
from fightlog.projections.wording import counted
from fightlog.referee.campaigns.contents import Contents, Entry


def draw_contents(contents: Contents) -> Iterator[Row]:
    extent = f": {counted(len(contents.fights), 'fight')} on {counted(len(contents.nights), 'night')}"
    yield from wrapped([(contents.title, "head"), extent])
    fights = {fight.point: fight for fight in contents.fights}
    margin = len(f"  fight:{len(fights)}  ")
    several_logs = len({fight.file for fight in contents.fights}) > 1
    for night in contents.nights:
        date = "" if night.date in night.title else f", {night.date}"
        yield ""
        yield from wrapped([(night.title + date, "head"), (f"  {night.point}", "dim")])
        for point in night.fights:
            yield from _fight(fights[point], margin, several_logs)
        if not night.fights:
            yield ("  No fight begins.", "dim")
    yield from draw_left_out(contents.branches, "Branches, which are not told")
    yield from draw_left_out(contents.left_out)


def _fight(fight: Entry, margin: int, with_file: bool) -> list[Row]:
    notes = [counted(fight.rounds, "round")] * bool(fight.rounds) + [fight.file] * with_file
    notes += [f"actions {fight.first} to {fight.last}"] * (fight.first > 1)
    title: list[Span] = [(fight.title, "head"), (f"  {', '.join(notes)}", "dim")]
    who = f"{fight.who}. " if fight.who else ""
    return wrapped(title, margin, (f"  {fight.point}", "dice")) + wrapped(f"{who}{fight.ending}.", margin)
