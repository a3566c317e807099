"""`odds`: the figures, the same answer however the work is shared, and fights that cannot be played out."""

import os
import sys
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from multiprocessing import get_context

import pytest

import fightlog
from fightlog.rules.registry import built_in, rulebook
from support import FIGHTS, recorded, run, run_json

ORC = ("example:orc", "--at", "orc_joins", "--jobs", 1)
LIGHTER = ("--change", "orc_joins", "weapon=shortsword skill.shortsword=2 defence=parry")
OPENINGS = {
    "5e": (FIGHTS / "5e" / "troll.fight", "all_here"),
    "facing": (FIGHTS / "facing" / "ambush.fight", "4"),
    "freeform": ("example:crypt", "4"),
    "jarnland": ("example:orc", "orc_joins"),
    "percentile": (FIGHTS / "percentile" / "duel.fight", "3"),
    "pool": (FIGHTS / "pool" / "gordok.fight", "4"),
}
DUEL = """rules freeform seed={seed}
fighter Ann side=a hp=1 ac=11 init_bonus=50 hit=1d20 damage=1
fighter Bo side=b hp=1 ac=16 hit=1d20 damage=1
"""


def test_the_orc_fight_agrees_with_a_separate_implementation():
    found = run_json("odds", *ORC, *LIGHTER, "--runs", 2000, "--tactic", "first")
    assert found["unchanged"]["sides"]["heroes"]["win"] == pytest.approx(0.68, abs=0.035)
    assert found["sides"]["heroes"]["win"] == pytest.approx(0.44, abs=0.035)
    assert found["difference"]["heroes"]["high"] < -0.15
    assert found["fighters"]["Orc"]["down"] == found["sides"]["heroes"]["win"]
    assert found["tactics"] == {"heroes": "first", "raiders": "first"}


def test_a_duel_has_the_odds_that_a_geometric_series_gives(tmp_path):
    # Ann strikes first and hits one time in four; Bo hits one time in two.
    found = run_json("odds", recorded(tmp_path, DUEL.format(seed=1)), "--runs", 4000, "--jobs", 1)
    ann = found["sides"]["a"]
    assert ann["low"] - 0.01 < (1 / 4) / (1 - 3 / 4 * 1 / 2) < ann["high"] + 0.01
    assert ann["high"] - ann["low"] == pytest.approx(2 * 1.96 * (0.4 * 0.6 / 4000) ** 0.5, rel=0.05)
    assert found["rounds"] == {"median": 1, "low": 1, "high": 3}


def test_the_answer_is_the_same_whoever_does_the_work():
    orc = fightlog.open("example:orc")
    alone = orc.odds(at="orc_joins", runs=400, seed=7)
    for executor in (ThreadPoolExecutor(3), ProcessPoolExecutor(2, get_context("spawn"))):
        with executor:
            assert orc.odds(at="orc_joins", runs=400, seed=7, executor=executor) == alone
    assert orc.odds(at="orc_joins", runs=400, seed=8)["actions"] != alone["actions"]


def test_jobs_change_nothing():
    words = ("odds", "example:orc", "--at", "r1", "--runs", 400)
    assert run_json(*words, "--jobs", 1) == run_json(*words, "--jobs", 2)


def test_the_fights_own_seed_plays_no_part(tmp_path):
    one, other = (recorded(tmp_path, DUEL.format(seed=seed), f"seed{seed}") for seed in (1, 2))
    assert run_json("odds", one, "--runs", 200, "--jobs", 1) == run_json("odds", other, "--runs", 200, "--jobs", 1)


def test_more_rolls_by_one_fighter_shift_nobody_elses(tmp_path):
    log = recorded(tmp_path, DUEL.format(seed=1))
    edit = ("--change", 2, "damage=20d6+1d300")  # any damage fells Bo
    found = run_json("odds", log, *edit, "--runs", 300, "--jobs", 1, "--tactic", "first")
    assert found["sides"] == found["unchanged"]["sides"]
    assert found["actions"] == 2 * run_json("odds", log, "--runs", 300, "--jobs", 1, "--tactic", "first")["actions"]
    assert "within the noise" in run("odds", log, *edit, "--runs", 50, "--jobs", 1).stdout


def test_both_versions_start_before_a_line_that_the_edit_has_refused():
    words = ("odds", "example:orc", "--change", "orc_joins", "init_bonus=0", "--runs", 20, "--jobs", 1)
    found = run_json(*words)
    assert (found["halt"]["action"], found["action"], found["unchanged"]["action"]) == (7, 6, 6)
    assert "action 7 is refused" in run(*words).stdout


@pytest.mark.parametrize(("ruleset", "tactic"), [(name, one) for name in built_in() for one in rulebook(name).tactics])
def test_every_tactic_finishes_a_fight(ruleset, tactic):
    fight, at = OPENINGS[ruleset]
    found = run_json("odds", fight, "--at", at, "--tactic", tactic, "--runs", 40, "--jobs", 1)
    assert found["unfinished"] < 0.1
    assert sum(side["win"] for side in found["sides"].values()) + found["draw"] == pytest.approx(1)
    assert set(found["tactics"].values()) == {tactic}


def test_a_side_can_have_its_own_tactic():
    plain = run_json("odds", *ORC, "--runs", 100)
    mixed = run_json("odds", *ORC, "--runs", 100, "--tactic", "RAIDERS=Weakest", "--tactic", "cautious")
    assert mixed["tactics"] == {"heroes": "cautious", "raiders": "weakest"}
    assert mixed["actions"] != plain["actions"]


def test_a_fight_that_is_over_is_certain(tmp_path):
    found = run_json("odds", recorded(tmp_path, DUEL.format(seed=1) + "damage Bo 5"), "--runs", 10, "--jobs", 1)
    assert found["sides"] == {"a": {"win": 1, "low": 1, "high": 1}, "b": {"win": 0, "low": 0, "high": 0}}
    assert (found["actions"], found["fighters"]["Bo"]["down"]) == (0, 1)
    assert "is over" in found["note"]


def test_one_side_alone_is_told_so():
    assert "only one side" in run("odds", "example:orc", "--at", 4, "--runs", 10, "--jobs", 1).stdout


def test_a_fight_that_tactics_cannot_move_is_a_draw_with_the_reason():
    found = run_json("odds", "example:goblins", "--at", 3, "--runs", 5, "--jobs", 1)
    assert (found["draw"], found["unfinished"], found["rounds"]["median"]) == (1, 1, found["round_cap"])
    assert "no attack" in found["note"]


def test_a_round_that_never_ends_is_a_draw(tmp_path):
    script = """rules jarnland seed=1
    weapon feather cost=0 damage=-99 type=blunt
    fighter Ann weapon=feather agi=1
    fighter Bo weapon=feather skill.dodge=99
    round
    set Ann init=50"""
    found = run_json(
        "odds", recorded(tmp_path, script), "--runs", 2, "--jobs", 1, "--insert", "end", "set Bo weapon=fist"
    )
    assert found["unchanged"]["unfinished"] == 1
    assert found["unchanged"]["rounds"]["high"] == 0


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (("--at", 1), "nobody is in the fight"),
        (("--at", "r9"), "no round 9"),
        (("--tactic", "weakst"), "did you mean weakest"),
        (("--tactic", "hero=weakest"), "did you mean heroes"),
        (("--runs", 0), "--runs"),
        (("--reply", "pass Pit"), "--line"),
    ],
)
def test_bad_input_is_named(words, message):
    assert message in run("odds", "example:orc", *words, exits=2).stderr


@pytest.mark.skipif(sys.platform == "win32", reason="it needs a pseudo-terminal")
def test_ctrl_c_stops_the_workers_and_says_so():
    import pexpect

    words = ["-m", "fightlog", "odds", "example:orc", "--at", "orc_joins", "--runs", "5000000", "--jobs", "2"]
    child = pexpect.spawn(sys.executable, words, encoding="utf-8", timeout=60, env={**os.environ, "TERM": "xterm"})
    child.expect("/5000000")
    child.sendintr()
    said = child.read()
    child.close()
    assert child.exitstatus == 130
    assert "Stopped" in said
    assert "Traceback" not in said
    with pytest.raises(ProcessLookupError):
        os.killpg(child.pid, 0)
