"""A fight as Markdown for a forum or a chat. It uses no tables, which Discord does not draw."""

import re
from collections.abc import Iterable, Iterator, Mapping

from fightlog.events.log.reader import Log
from fightlog.events.text import printable
from fightlog.formats.exporters.exported import Exported
from fightlog.formats.exporters.heading import Heading
from fightlog.formats.exporters.summary import Moments, condition, fights_of
from fightlog.projections.board import Board
from fightlog.projections.cards import card_of
from fightlog.projections.points import board_of
from fightlog.projections.state import FightState
from fightlog.projections.story import Passage, story
from fightlog.projections.wording import abridged

RECAP_LENGTH = 2000  # one Discord message
_LONGEST_LINE = 300
_MARKUP = re.compile(r"[\\`*_\[\]<>|~#$]|&(?=#?\w+;)")
_LIST_MARK = re.compile(r"^(\d*)([-+=]|(?<=\d)[.)])")


def in_full(log: Log) -> Exported:
    board, heading = board_of(log), Heading()
    state = board.state()
    for action in log.actions():
        heading.note(action)
    fights = fights_of(log)
    contents = [f"**{part.title}**, from action {part.first}: {escaped(text)}" for part, text in fights]
    passages = story(board, state, log.actions(), 2)
    lines = list(story_lines(passages, "##", {part.first: part.title for part, _ in fights}))
    ending = section("How it stands", _standing(board, state))
    top = [*_top(heading), *section("Contents", contents)]
    return Exported("\n".join([*top, "", *lines, *ending[1:]]).rstrip() + "\n")


def story_lines(passages: Iterable[Passage], heading: str, fights: Mapping[int, str] = {}) -> Iterator[str]:
    """Each round gets a heading with this mark, and so do the `fights`, which are given by their first actions."""
    round_ = 0
    for told in passages:
        if told.action in fights:
            yield from [f"{heading} {fights[told.action]}", ""]
        if told.round and told.round != round_:
            yield from [f"{heading} Round {told.round}", ""]
        round_ = told.round
        yield from [*_passage(told), ""]


def recap(log: Log) -> Exported:
    """Who fought, the moments that mattered and how it ended, in one chat message."""
    board, heading = board_of(log), Heading()
    state, moments = board.state(), Moments()
    for action in log.actions():
        board.apply(state, action.events)
        heading.note(action)
        moments.note(action, state.round)
    top = [cut(line) for line in _top(heading)]
    key_moments = [escaped(text) for _, text in moments.told()]
    sections = {"Key moments": key_moments, "How it stands": _standing(board, state)}
    for most in range(20, -1, -1):
        lines = [line for title, items in sections.items() for line in section(title, _at_most(most, items))]
        text = "\n".join(top + lines) + "\n"
        if fits_one_message(text):
            break
    return Exported(text)


def fits_one_message(text: str) -> bool:
    return len(text.encode("utf-16-le")) <= 2 * RECAP_LENGTH


def escaped(text: str) -> str:
    """Text that reads as it was typed. A zero-width space after `@` keeps `@everyone` from calling everyone."""
    text = _MARKUP.sub(r"\\\g<0>", printable(text).strip()).replace("@", "@\u200b")
    return _LIST_MARK.sub(r"\1\\\2", text)


def _top(heading: Heading) -> list[str]:
    sides = ["", escaped(f"{heading.match}.")] if heading.match else []
    return [f"# {escaped(heading.title)}", "", f"*{escaped(heading.extent)}*", *sides]


def _passage(told: Passage) -> list[str]:
    details = ["" if told.dated else " · ".join(told.dice), *told.paragraphs, *told.asides]
    headline = f"**{told.action}.** {escaped(told.headline)}" + (" *(secret)*" if told.secret else "")
    return [headline, *(f"- {escaped(detail)}" for detail in details if detail)]


def _standing(board: Board[FightState], state: FightState) -> list[str]:
    lines = []
    for card in (card_of(board, state, name) for name in state.fighters):
        side = "" if card.side == card.name else f" ({escaped(card.side)})"
        notes = "; ".join(condition(card))
        lines.append(f"**{escaped(card.name)}**{side}" + (f": {escaped(notes)}" if notes else ""))
    return lines


def section(title: str, items: list[str]) -> list[str]:
    return ["", f"## {title}", "", *(f"- {item}" for item in items)] if items else []


def _at_most(most: int, items: list[str]) -> list[str]:
    return list(map(cut, abridged(items, most, "and ")))


def cut(line: str) -> str:
    return line if len(line) <= _LONGEST_LINE else line[: _LONGEST_LINE - 1].rstrip("\\") + "…"
