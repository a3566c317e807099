"""The `rules` line, which opens a fight."""

import os
from pathlib import Path
from typing import Any

from fightlog.events.core import FORMAT, Opened
from fightlog.events.entry_points import BOARDS, entry_point
from fightlog.events.errors import BadInput
from fightlog.events.faces import GENERATOR, seal_of
from fightlog.events.log.paths import on_disk
from fightlog.events.notation import Line
from fightlog.events.text import normalise
from fightlog.projections.state import FightState, State
from fightlog.referee.judging.referee import now
from fightlog.rules.kit.kinds import TEXT, choice
from fightlog.rules.kit.rulebook import Rulebook
from fightlog.rules.kit.verbs import Verb, bind
from fightlog.rules.registry import rulebook

_OPTIONS = {
    "title": TEXT,
    "dice": choice("auto", "manual", "sealed"),
    "seed": TEXT,
    "turns": choice("strict", "free"),
    "house": TEXT,
}


def opening_of(line: Line, folder: Path, secret: str, settings: dict[str, object] | None = None) -> Opened:
    """`house=` is looked for in `folder`, unless recorded `settings` stand in for it. `secret` seals sealed dice."""
    if line.verb != "rules" or not line.words:
        found = " ".join([line.verb, *line.words])[:40]
        raise BadInput(f"a fight begins with `rules NAME`, not with `{found}`; `fightlog rules` lists the names")
    if line.dice:
        raise BadInput("`rules` rolls nothing; leave out `rolled`")
    book = rulebook(line.words[0])
    shorts = {setting.short: setting.key for setting in book.settings.values() if setting.short}
    # Any setting may be given by its dotted key. They are offered only then, to keep other errors short.
    if any("." in option.key for option in line.options):
        shorts |= {key: key for key in book.settings}
    call = bind(_verb(book, shorts), line, State(), {})
    options: dict[str, Any] = dict(call.options)  # they go out as the opening's JSON
    house = options.pop("house", "")
    typed = {key: options.pop(short) for short, key in shorts.items() if short in options}
    sealed = options.get("dice") == "sealed"
    if sealed and options.get("seed"):
        raise BadInput("seed= is public, so sealed dice cannot have one; leave out one of the two")
    if call.secret:
        raise BadInput("the `rules` line cannot be secret; the players' view hides its seed anyway")
    values = {key: setting.default for key, setting in book.settings.items()} | (settings or {})
    if typed or (house and settings is None):
        from fightlog.referee.judging import house as house_rules  # pydantic would triple every command's start-up

        if house and settings is None:
            if not os.path.exists(file := on_disk(folder / house)):  # the fault is in this line, not in a file
                raise BadInput(f"there is no house file {file}; check the path")
            values |= house_rules.read_house(book, file)
        values |= house_rules.typed_settings(book, typed)
    return Opened(
        str(call.line),
        now(),
        book.revision,
        call.label,
        call.ruling,
        format=FORMAT,
        ruleset=normalise(line.words[0]),
        board=book.board.name,
        seal=seal_of(secret) if sealed else "",
        generator=GENERATOR if sealed or options.get("seed") else "",
        settings=values,
        package=_package_of(book),
        **options,
    )


def _package_of(book: Rulebook[FightState]) -> str:
    """Where a log's readers will find its board. Without a way to find it, no log is begun."""
    name = book.board.name
    found = entry_point(BOARDS, name)
    if found is None or found.load() is not book.board:
        fix = f"its package must offer it in the entry point group {BOARDS}, under a name that no other board has"
        raise BadInput(f"the {book.name} rules play on a board {name!r} that a reader could not find; {fix}")
    return "" if found.built_in else found.package


def _verb(book: Rulebook[FightState], shorts: dict[str, str]) -> Verb:
    return Verb(
        name="rules",
        rule="",
        summary="",
        example=f'rules {book.name} title="The grumpy orc" dice=manual',
        run=lambda: None,
        arguments={"name": TEXT},
        options={**_OPTIONS, **dict.fromkeys(shorts, TEXT)},
    )
