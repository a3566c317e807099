"""The tables of `stats`. A column that would be empty is left out, and so are the least busy of very many fighters."""

from collections.abc import Callable, Iterator
from pathlib import Path

from fightlog.cli.terminal import Row, columns
from fightlog.cli.views.left_out import draw_left_out
from fightlog.projections.statistics import Record
from fightlog.projections.wording import abridged, counted
from fightlog.referee.campaigns.stats import Stats

_MOST_FIGHTERS, _MOST_VICTIMS = 40, 5
_Records = dict[str, Record]


def draw_stats(found: Stats) -> Iterator[Row]:
    sizes = {"fight": found.fight_count, "round": found.rounds}
    extent = [counted(number, thing) for thing, number in sizes.items() if number]
    yield (", ".join([*extent, counted(len(found.fighters), "fighter")]), "head")
    busiest = set(sorted(found.fighters, key=lambda name: -_activity(found.fighters[name]))[:_MOST_FIGHTERS])
    records = {name: record for name, record in found.fighters.items() if name in busiest}
    yield from _table(
        "Blows",
        records,
        {
            "fights": lambda one: _number(one.fights) if found.fights[1:] else "",
            "hits": lambda one: _rate(one.hits, one.attacks),
            "was hit": lambda one: _rate(one.hits_taken, one.attacked),
            "downed": lambda one: _number(one.knock_outs),
            "killed": lambda one: _number(one.kills),
            "fell": lambda one: _number(one.downs),
            "died": lambda one: _number(one.deaths),
        },
    )
    for unit in dict.fromkeys(dealt.unit for dealt in found.harm):
        yield from _harm(found, records, unit)
    yield from _table(
        "Aid", records, {"times": lambda one: _number(one.aided), "healing": lambda one: _number(one.healed)}
    )
    yield from _rolls(records, bool(found.fights[1:]))
    if rest := len(found.fighters) - len(records):
        yield ""
        yield (f"These are the {len(records)} busiest. --json lists the other {rest:,} too.", "dim")
    yield from draw_left_out(found.left_out)


def _activity(record: Record) -> int:
    return record.rolls + record.attacks + record.attacked + len(record.dealt) + len(record.taken)


def _table(title: str, records: _Records, cells: dict[str, Callable[[Record], str]]) -> Iterator[Row]:
    heads = [head for head, cell in cells.items() if any(map(cell, records.values()))]
    rows: list[list[Row]] = [[name, *(cells[head](one) for head in heads)] for name, one in records.items()]
    if heads:
        yield ""
        top: list[Row] = [(title, "head"), *((head, "dim") for head in heads)]
        yield from _titled_table(top, [row for row in rows if any(row[1:])], range(1, len(top)))


def _titled_table(top: list[Row], rows: list[list[Row]], right: range) -> list[Row]:
    """A table whose title stands over its indented names."""
    return columns([top, *([f"  {name}", *rest] for name, *rest in rows)], right=right, indent=0)


def _harm(found: Stats, records: _Records, unit: str) -> Iterator[Row]:
    """What went beyond the last hit point counts only as overkill, and in the hardest blow."""
    victims: dict[str | None, list[str]] = {}
    nobodys = 0
    for dealt in sorted(found.harm, key=lambda dealt: -dealt.net):
        if dealt.unit == unit and dealt.by != dealt.to:
            victims.setdefault(dealt.by, []).append(f"{dealt.to} {dealt.net:,}")
            nobodys += dealt.net * (dealt.by is None)
    figures: dict[str, Callable[[Record], int]] = {
        "taken": lambda one: one.taken_net.get(unit, 0),
        "dealt": lambda one: one.dealt_net.get(unit, 0),
        "overkill": lambda one: one.dealt.get(unit, 0) - one.dealt_net.get(unit, 0),
        "hardest": lambda one: one.hardest.get(unit, 0),
    }
    heads = [head for head in figures if head in ("taken", "dealt") or any(map(figures[head], records.values()))]
    rows: list[list[Row]] = [
        [name, *(_number(figures[head](one)) for head in heads), _victims(victims.get(name, []))]
        for name, one in sorted(records.items(), key=lambda pair: -figures["dealt"](pair[1]))
        if unit in one.dealt or unit in one.taken
    ]
    if nobodys:
        rows.append(["(nobody named)", "", f"{nobodys:,}", *[""] * len(heads[2:]), _victims(victims[None])])
    top: list[Row] = [(unit.capitalize(), "head"), *((head, "dim") for head in [*heads, "to whom"])]
    yield ""
    yield from _titled_table(top, rows, range(1, len(heads) + 1))


def _rolls(records: _Records, many_fights: bool) -> Iterator[Row]:
    rows: list[list[Row]] = []
    for name, one in records.items():
        throws = [(word, throw) for word, throw in (("best", one.best), ("worst", one.worst)) if throw]
        for index, (word, throw) in enumerate(throws):
            place = f"{Path(throw.fight).name}, " * many_fights + f"action {throw.action}"
            rows.append(["" if index else name, word, throw.odds, [throw.roll, (f"  {place}", "dim")]])
    if rows:
        yield ""
        yield from _titled_table([("Rolls", "head"), "", ("chance", "dim"), ""], rows, range(2, 3))


def _victims(victims: list[str]) -> str:
    return ", ".join(abridged(victims, _MOST_VICTIMS, "and "))


def _number(number: int) -> str:
    return f"{number:,}" if number else ""


def _rate(hits: int, attacks: int) -> str:
    return f"{hits:,} of {attacks:,} {hits / attacks:4.0%}" if attacks else ""
