"""`review`, on fights whose turning points are known because they were put there."""

import re
from concurrent.futures import ThreadPoolExecutor
from random import Random
from statistics import mean

import pytest

import fightlog
from fightlog.referee.chance import review as reviewing
from fightlog.referee.chance.sampling import Sampling
from fightlog.referee.chance.simulation import Tally
from fightlog.referee.chance.stages import STAGES
from fightlog.referee.reading.fight import open_fight
from support import FIGHTS, recorded, run, run_json

EVEN = """rules freeform dice=manual
fighter Ann side=a hp=10 ac=11 hit=1d20 damage=1d10
fighter Bo side=b hp=10 ac=11 hit=1d20 damage=1d10
round rolled Ann=20 Bo=1
"""


def reviewed(folder, script, *more):
    return run_json("review", recorded(folder, script), "--runs", 300, "--jobs", 1, *more)


def swing_at(review, action):
    (swing,) = (swing for swing in review["swings"] if swing["action"] == action)
    return swing


def test_a_great_roll_is_put_down_to_the_dice(tmp_path):
    review = reviewed(tmp_path, EVEN + "attack Ann Bo rolled attack=20 damage=10")
    swing = swing_at(review, 5)
    assert (swing["side"], swing["after"], swing["cause"], swing["better"]) == ("a", 1, "dice", [])
    assert [moment["action"] for moment in review["moments"]] == [3, 4, 5]
    ann, bo = review["luck"]["Ann"], review["luck"]["Bo"]
    assert ann["hits"] == {"actual": 1, "expected": pytest.approx(0.5, abs=0.1)}
    assert ann["harm"] == bo["harm_taken"] == {"actual": 10, "expected": pytest.approx(2.75, abs=0.7)}
    assert ann["score"] == -bo["score"] > 1.5


def test_a_blunder_is_put_down_to_the_choice_and_a_better_one_is_offered(tmp_path):
    script = """rules freeform dice=manual
    fighter Ann side=a hp=5 ac=0 hit=1d20 damage=5
    fighter Wolf side=b hp=5 ac=0 hit=1d20 damage=5
    fighter Rat side=b hp=5 ac=0
    round rolled Ann=20 Wolf=10 Rat=1
    attack Ann Rat rolled attack=10"""
    swing = swing_at(reviewed(tmp_path, script, "--tactic", "first"), 6)
    assert (swing["side"], swing["before"], swing["after"], swing["cause"]) == ("b", 0, 1, "choice")
    assert [(one["by"], one["line"], one["gain"]["change"]) for one in swing["better"]] == [
        ("Ann", "attack Ann Wolf", 1)
    ]


def test_the_referees_doing_is_neither(tmp_path):
    assert swing_at(reviewed(tmp_path, EVEN + "set Bo ac=30"), 5)["cause"] == "referee"


def test_where_the_referee_lands_a_blow_is_not_the_attackers_choice():
    review = run_json("review", "example:orc", "--from", 7, "--to", 8, "--runs", 400, "--jobs", 1, "--tactic", "first")
    swing = swing_at(review, 8)
    assert swing["cause"] == "referee"
    assert "choice" not in swing["parts"]  # the tactic would have gone for Gunnar too
    assert all("at=" not in better["line"] for better in swing["better"])


def test_noise_is_no_turning_point(tmp_path):
    # 21-1d20 is as good as 1d20 but wants the opposite faces, so the estimates jump about while the truth stands still.
    script = EVEN + "set Ann hit=21-1d20\nset Bo hit=21-1d20\nset Ann hit=1d20\nset Bo damage=11-1d10\n"
    review = run_json("review", recorded(tmp_path, script), "--runs", 30, "--jobs", 1, "--from", 4)
    chances = [moment["sides"]["a"]["win"] for moment in review["moments"]]
    assert max(chances) - min(chances) > 0.05
    assert review["swings"] == []


def test_a_fight_without_two_sides_has_nothing_to_review():
    assert "nothing to review" in run("review", "example:bleeding", "--jobs", 1).stdout


@pytest.mark.parametrize(
    "fight", ["facing/ambush", "percentile/duel", "pool/gordok", "freeform/goblins", "jarnland/orc"]
)
def test_every_ruleset_is_charted_within_the_screen(fight, monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    rows = run("review", FIGHTS / f"{fight}.fight", "--runs", 30, "--jobs", 1).stdout.splitlines()
    assert sum("%" in row and ("█" in row or "░" in row or "·" in row) for row in rows) >= 8
    assert max(map(len, rows)) <= 80


def test_jobs_change_nothing():
    words = ("review", "example:orc", "--from", "r2", "--to", 13, "--runs", 100)
    assert run_json(*words, "--jobs", 1) == run_json(*words, "--jobs", 2)


def test_a_stretch_that_ends_before_it_begins_is_refused():
    assert "swap them" in run("review", "example:orc", "--from", "r3", "--to", "r1", exits=2).stderr


def test_finishing_a_fight_that_was_decided_is_no_turning_point(tmp_path):
    script = EVEN + "set Bo hp=1\nset Ann hp=11\nattack Ann Bo rolled attack=20 damage=5"
    review = reviewed(tmp_path, script, "--from", 6)
    before, after = (moment["sides"]["a"] for moment in review["moments"])
    assert (0.9 < before["win"] < 0.95, after["win"]) == (True, 1)
    assert review["swings"] == []


def test_learning_a_fighters_attack_is_no_turning_point():
    review = run_json("review", "example:goblins", "--runs", 20, "--jobs", 1, "--from", 4, "--to", 5)
    assert [moment["sides"]["party"]["win"] for moment in review["moments"]] == [0, 1]
    assert review["swings"] == []
    assert "first becomes known at action 5" in review["note"]


def runs_by_action(review):
    return {moment["action"]: moment["runs"] for moment in review["moments"]}


def test_runs_go_to_the_turning_points_and_not_to_a_fight_that_is_decided():
    review = fightlog.open("example:orc").review(12, 15, explain=0, tactics=["first"])
    runs = runs_by_action(review)
    assert [swing["action"] for swing in review["swings"]] == [13]
    assert runs[12] == runs[13] >= 600
    assert review["runs"] == min(runs.values()) <= max(runs[14], runs[15]) <= 150


def test_runs_that_are_asked_for_are_played_from_every_action():
    orc = fightlog.open("example:orc")
    review = orc.review(17, runs=130, explain=0)
    assert (review["runs"], runs_by_action(review)) == (130, {17: 130, 18: 130, 19: 130})
    assert review["moments"][-1]["sides"] == orc.odds(runs=130)["sides"]


def test_stopping_early_gives_the_same_answer_whoever_does_the_work():
    orc = fightlog.open("example:orc")
    alone = orc.review(17)
    assert len({*runs_by_action(alone).values()}) > 1
    with ThreadPoolExecutor(3) as executor:
        assert orc.review(17, executor=executor) == alone


def test_drafts_grow_and_name_no_turning_point_before_the_last_stage(tmp_path):
    log, drafts = open_fight(str(recorded(tmp_path, EVEN + "set Bo ac=30"))).log, []
    final = reviewing.review(log, "4", on_draft=drafts.append)
    assert [draft.most_runs for draft in drafts[:-1]] == list(STAGES)
    assert [draft.swings for draft in drafts[:-1]] == [[]] * len(STAGES)
    assert drafts[2].unsure == [swing.action for swing in final.swings] == [5]
    assert final == reviewing.review(log, "4")


def test_stopping_early_and_picking_the_largest_leave_the_intervals_honest(tmp_path, monkeypatch):
    truth = dict(enumerate([0.5, 0.5, 0.5, 0.62, 0.62, 0.62, 0.8, 0.8, 0.96, 0.96], 4))

    def by_lot(position, tactics, seed, runs):
        lots = Random(f"{seed} {position.action} {runs.start}")
        return Tally(["a" if lots.random() < truth[position.action] else "b" for _ in runs], actions=len(runs))

    monkeypatch.setattr("fightlog.referee.chance.simulator.simulate", by_lot)
    log = open_fight(str(recorded(tmp_path, EVEN + "".join(f"set Ann hp={hp}\n" for hp in range(1, 10))))).log
    reviews = [reviewing.review(log, "4", explained=0, sampling=Sampling(seed=seed)) for seed in range(100)]
    chances = [(moment.sides["a"], truth[moment.action]) for one in reviews for moment in one.moments]
    assert 0.93 < mean(chance.low <= true <= chance.high for chance, true in chances) < 0.97
    swings = [swing for one in reviews for swing in one.swings]
    assert sum(swing.action not in (7, 10, 12) for swing in swings) <= 5
    assert sum(swing.action == 12 for swing in swings) >= 95
    assert all(12 in {*one.unsure, *(swing.action for swing in one.swings)} or one.noise > 0.16 for one in reviews)


def test_it_says_what_the_runs_leave_open(tmp_path):
    log = recorded(tmp_path, EVEN + "set Bo ac=19\nset Bo ac=11\nset Bo ac=13")
    said = " ".join(run("review", log, "--runs", 150, "--from", 4, "--jobs", 1).stdout.split())
    assert "Which of actions 5 and 6 moved the chances most is within the noise." in said
    assert "Action 7 may have turned the fight too, or be noise." in said
    assert re.search(r"Probably no other action moved an open fight by over \d+ points; --runs 1000 sees finer", said)
    assert re.search(r" \d\d% ±\d \? The referee sets Bo's ac to 13", said)


@pytest.mark.parametrize("columns", [20, 40])
def test_a_narrow_screen_is_not_overrun(columns, monkeypatch):
    monkeypatch.setenv("COLUMNS", str(columns))
    rows = run("review", "example:orc", "--from", 12, "--to", 13, "--runs", 100, "--jobs", 1).stdout.splitlines()
    assert "Luck" in "".join(rows)
    assert max(map(len, rows)) <= columns
