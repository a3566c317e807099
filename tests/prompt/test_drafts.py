"""`review` at a terminal: a first answer, refined in place."""

import pytest

from support import run

WORDS = ("review", "example:orc", "--from", 12, "--jobs", 2)


def test_the_first_answer_gives_way_to_the_last(terminal, monkeypatch):
    screen = terminal(*WORDS, "--runs", 100, columns=80).sees("A first answer", "±")
    assert screen.exit_code() == 0
    monkeypatch.setenv("COLUMNS", "80")
    assert screen.text == run(*WORDS, "--runs", 100).stdout.strip()


def test_ctrl_c_leaves_the_answer_so_far(terminal):
    screen = terminal(*WORDS, "--runs", 1_000_000, columns=50).sees("A first answer").interrupt()
    assert screen.exit_code() == 130
    left = screen.text.rpartition("A first answer")[2]
    assert left.count("±") == 8
    assert "Stopped." in left


def test_a_chart_taller_than_the_screen_leaves_no_bar_behind(terminal):
    screen = terminal(*WORDS, "--runs", 200, rows=8)
    assert screen.exit_code() == 0
    assert b"A first answer" in screen.heard
    pyte = pytest.importorskip("pyte")
    replayed = pyte.HistoryScreen(110, 8)
    pyte.ByteStream(replayed).feed(screen.heard)
    scrolled_off = ["".join(row[column].data for column in range(110)) for row in replayed.history.top]
    assert scrolled_off[0].startswith("Each side's chance")
