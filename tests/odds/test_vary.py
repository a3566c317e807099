"""`odds --vary`, and the figures beside the chance to win."""

import pytest

from fightlog.referee.chance.varying import values_in
from support import recorded, run, run_json

GANG = """rules freeform
fighter Ann side=a hp=20 ac=14 hit=1d20+5 damage=1d8+3
fighter Rat count=2 side=b hp=5 ac=12 hit=1d20+3 damage=1d6 label=rats
"""
QUICK = ("--runs", 60, "--jobs", 1)


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("count=2..4", ["2", "3", "4"]),
        ("count = 3..1, 9", ["3", "2", "1", "9"]),
        ("weapon=axe,bow|club", ["axe,bow", "club"]),
        ("damage=1d6+2,2d6", ["1d6+2", "2d6"]),
    ],
)
def test_values_are_ranges_and_lists(text, values):
    assert values_in(text)[1] == values


def test_each_row_is_the_fight_with_that_change(tmp_path):
    log = recorded(tmp_path, GANG)
    rows = run_json("odds", log, "--vary", "rats", "count=2..5", *QUICK)["variants"]
    alone = run_json("odds", log, "--change", "rats", "count=4", *QUICK)
    assert [row["value"] for row in rows] == ["2", "3", "4", "5"]
    assert (rows[2]["sides"], rows[2]["fighters"]) == (alone["sides"], alone["fighters"])
    assert rows[0]["sides"]["a"]["win"] > rows[3]["sides"]["a"]["win"] + 0.3


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["count=3"], "several values"),
        (["2..4"], "several values"),
        (["hp=1..999999999"], "limit of 20"),
        (["count=2,many"], "many"),
        (["count=2,3", "--line", "attack Ann Rat1"], "whole fights"),
    ],
)
def test_a_mistake_is_named(tmp_path, words, cause):
    assert cause in run("odds", recorded(tmp_path, GANG), "--vary", "rats", *words, *QUICK, exits=2).stderr


def test_a_value_that_has_a_line_refused_or_changes_nothing_is_told():
    assert "With init_bonus=0: Action 7" in run("odds", "example:orc", "--vary", 5, "init_bonus=0,4", *QUICK).stdout
    found = run_json("odds", "example:orc", "--at", 5, "--vary", 5, "skill.bow=1,2", *QUICK)
    assert "not modelled" in found["ignored"][-1]


def test_hit_points_left_are_the_mean_of_all_runs(tmp_path):
    script = """rules freeform
    fighter Ann side=a hp=20 ac=1 init=1 hit=1d20+50 damage=5
    fighter Bo side=b hp=10 ac=1 init=2 hit=1d20+50 damage=3"""
    fighters = run_json("odds", recorded(tmp_path, script), *QUICK)["fighters"]
    assert fighters["Ann"]["left"] == {"hit points": pytest.approx(14, abs=0.6)}
    assert fighters["Bo"]["left"] == {"hit points": 0}


def test_what_all_values_assume_is_said(tmp_path):
    log = recorded(tmp_path, "rules 5e\nfighter Ann class=fighter hp=12 weapon=mace\nmonster goblin_warrior\n")
    said = run("odds", log, "--vary", 1, "area=1..2", "--runs", 5, "--jobs", 1).stdout
    assert "There is no map" in said
    assert "An area catches" not in said
