"""The terminal draws any card, whatever game it comes from."""

from copy import copy

import pytest

from fightlog.cli.terminal import cells, rendered
from fightlog.cli.views.state import draw_glance, draw_state
from fightlog.projections.card import Bar, Body, BodyPart, Card, Overview, Square, Tag, Track
from support import played

FULL = {
    "initiative": 17,
    "turn": "delays",
    "bars": [Bar("sanity", 3, 12, "slipping"), Bar("luck", 41)],
    "tracks": [Track("stress", 2, 3)],
    "stats": {"AC": "19"},
    "gear": ["[b]lantern"],
    "tags": [Tag("dazed", "warn"), Tag("cursed", "bad", "until dawn")],
    "square": Square(4, -2),
    "brief": "shaky",
    "reminders": {"Doom": "Ann (2 turns)"},
}
TOLD = ["17", "delays", "slipping", "41", "19", "[b]lantern", "dazed", "cursed:", "dawn", "4,-2", "noon", "Fog."]


def drawn(draw, card):
    referee, _ = played("rules freeform\nfighter Ann init=2\nfighter 鬼 init=1\nround")
    board = copy(referee.board)
    board.card = lambda state, fighter: card if fighter.name == "Ann" else Card()
    board.overview = lambda state: Overview(clock="noon", notes=["Fog."])
    return [rendered(row, False) for row in draw(board, referee.state)]


@pytest.mark.parametrize("width", [24, 40, 80, 120])
@pytest.mark.parametrize(
    "body", [None, Body([BodyPart("tail", ((1, 1), (1, 0)), "limp", "bitten"), BodyPart("fin")], 2, 2)]
)
def test_all_of_a_card_is_told_and_fits_the_screen(monkeypatch, width, body):
    monkeypatch.setenv("COLUMNS", str(width))
    rows = drawn(draw_state, Card(**FULL, body=body))
    words = {word.strip(",;") for row in rows for word in row.split()}
    assert {*TOLD, *(["tail", "[X/][X·]", "limp", "bitten"] if body else [])} <= words
    assert max(map(cells, rows)) <= width


def test_a_glance_has_the_order_what_affects_whoever_is_up_and_the_reminders():
    assert drawn(draw_glance, Card(**FULL)) == [
        "Round 1: ▶ Ann shaky · 鬼",
        "Ann: dazed, cursed",
        "Doom: Ann (2 turns)",
    ]


def test_an_empty_card_still_names_its_fighter():
    assert drawn(draw_state, Card())[1:4] == ["   Fighter", "▶  Ann", "   鬼"]
