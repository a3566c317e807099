"""The whole screen, with the story beside the state: for `replay --step` and `state --follow`."""

import asyncio
from collections.abc import Callable
from functools import partial

from msgspec import Struct
from prompt_toolkit import Application
from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.layout import FormattedTextControl, Layout, Window

from fightlog.cli.prompt.screen import fitted, output, pane
from fightlog.cli.signals import exiting_in_order
from fightlog.cli.terminal import Row, cells, rendered, wrapped
from fightlog.cli.views.state import draw_state
from fightlog.cli.views.story import MARGIN, draw_passage, draw_story
from fightlog.projections.board import Board
from fightlog.projections.state import FightState
from fightlog.projections.story import Passage
from fightlog.usecases.following import LOOK_EVERY, Watch
from fightlog.usecases.reading import Steps

_SIDE_BY_SIDE, _WIDEST_STORY, _NARROWEST_COLUMN = 78, 64, 56
_DIVIDER: Row = (" │ ", "dim")

Pane = tuple[list[Row], int]  # its rows and its width


class Scene(Struct, frozen=True):
    """One moment of a fight. `last` is the number of the fight's last action."""

    title: str
    board: Board[FightState]
    story: list[Passage]
    state: FightState
    last: int
    warning: str = ""


def step(steps: Steps) -> None:
    history, place = steps.history, steps.place

    def scene(told: int) -> Scene:
        return Scene(steps.title, history.board, *history.at(place, told), history.actions[-1].number)

    def go(move: Callable[[int], int]) -> None:
        nonlocal place
        place = max(0, min(move(place), history.last))

    viewer = Viewer(scene, "← → action  ↑ ↓ round  Home End  j k scroll  q quit")
    moves: dict[str, Callable[[int], int]] = {
        "right l n space enter": lambda place: place + 1,
        "left h p backspace": lambda place: place - 1,
        "down pagedown ]": history.round_after,
        "up pageup [": history.round_before,
        "home g": lambda place: 0,
        "end G": lambda place: history.last,
    }
    for keys, move in moves.items():
        viewer.bind(keys, partial(go, move))
    viewer.run()


def follow(watch: Watch) -> None:
    def scene(told: int) -> Scene:
        view = watch.view
        return Scene(watch.title, view.board, list(view.recent)[-told:], view.state, view.action, watch.warning)

    viewer = Viewer(scene, "↑ ↓ scroll  q quit")
    viewer.bind("down", partial(viewer.scroll, 1))
    viewer.bind("up", partial(viewer.scroll, -1))

    async def keep_up() -> None:
        while True:
            if watch.look():
                viewer.app.invalidate()
            await asyncio.sleep(LOOK_EVERY)

    def begin() -> None:
        viewer.app.create_background_task(keep_up())

    viewer.run(begin)


class Viewer:
    """`scene` gives what to draw, with at most so many passages of the story."""

    def __init__(self, scene: Callable[[int], Scene], legend: str) -> None:
        self._scene = scene
        self._legend = legend
        self._scrolled = 0
        self._keys = KeyBindings()
        window = Window(FormattedTextControl(self._draw), always_hide_cursor=True)
        self.app: Application[None] = Application(
            Layout(window), key_bindings=self._keys, full_screen=True, output=output()
        )
        self.bind("q c-c c-d escape", self.app.exit)
        self.bind("j", partial(self.scroll, 1))
        self.bind("k", partial(self.scroll, -1))

    def bind(self, keys: str, action: Callable[[], None]) -> None:
        def pressed(event: KeyPressEvent) -> None:
            action()

        for key in keys.split():
            self._keys.add(key, eager=True)(pressed)

    def scroll(self, direction: int) -> None:
        self._scrolled = max(0, self._scrolled + direction * max(1, self.app.output.get_size().rows // 3))

    def run(self, first: Callable[[], None] = lambda: None) -> None:
        with exiting_in_order():
            self.app.run(first, set_exception_handler=False)

    def _draw(self) -> StyleAndTextTuples:
        rows, width = self.app.output.get_size()
        height = max(2, rows - 2)
        scene = self._scene(height)
        panes = self._panes(scene, width, height)
        where = f"  action {scene.story[-1].action} of {scene.last}"
        lines = [fitted([(scene.title[: max(0, width - len(where))], "head"), (where, "dim")], width)]
        lines += [_across(panes, index) for index in range(height)]
        lines.append(fitted((scene.warning, "bad") if scene.warning else (self._legend, "dim"), width))
        return [letter for line in lines for letter in (*line, ("", "\n"))][:-1]

    def _panes(self, scene: Scene, width: int, height: int) -> list[Pane]:
        """The story beside the state, or above it where that would cut the state's lines short."""
        if width >= _SIDE_BY_SIDE:
            left = min(width * 2 // 5, _WIDEST_STORY)
            beside = self._state(scene, width - left - cells(_DIVIDER), height)
            if all(map(_fits, beside)):
                return [(_story(scene.story, left, height), left), *beside]
        told = _story(scene.story[-1:], width, height // 2)
        below = self._state(scene, width, max(1, height - len(told) - 1), split=False)
        return [([*told, "", *below[0][0]], width)]

    def _state(self, scene: Scene, width: int, height: int, split: bool = True) -> list[Pane]:
        """The state in as many columns as it needs and the screen allows. What is still left over is scrolled to."""
        gap = cells(_DIVIDER)
        count, size = 1, width
        rows = _drawn(scene, size)
        while split and len(rows) > count * height:
            narrower = (width + gap) // (count + 1) - gap
            if narrower < _NARROWEST_COLUMN or not _fits((again := _drawn(scene, narrower), narrower)):
                break
            count, size, rows = count + 1, narrower, again
        self._scrolled = min(self._scrolled, max(0, len(rows) - count * height))
        rows = rows[self._scrolled :]
        if len(rows) > count * height:
            rows[count * height - 1] = (f"… {len(rows) - count * height + 1} more lines: j scrolls down", "warn")
        return [(rows[index * height : (index + 1) * height], size) for index in range(count)]


def _drawn(scene: Scene, width: int) -> list[Row]:
    with pane(width):
        return draw_state(scene.board, scene.state)


def _fits(drawn: Pane) -> bool:
    rows, width = drawn
    return all(cells(rendered(row, colour=False)) <= width for row in rows)


def _across(panes: list[Pane], index: int) -> StyleAndTextTuples:
    """One line of the screen."""
    line: StyleAndTextTuples = []
    for rows, width in panes:
        line += fitted(_DIVIDER, cells(_DIVIDER)) if line else []
        line += fitted(rows[index] if index < len(rows) else "", width)
    return line


def _story(passages: list[Passage], width: int, height: int) -> list[Row]:
    """The latest action, under as much of what led to it as fits, dimmed."""
    with pane(width):
        rows = [*draw_story(passages)]
        latest = len(draw_passage(passages[-1]))
        line = wrapped((passages[-1].line, "dim"), MARGIN)
    earlier: list[Row] = [(rendered(row, colour=False), "dim") for row in rows[:-latest]]
    current = [*rows[-latest:], *line][:height]
    return [*earlier, *current][-height:]
