"""A live fight without any terminal: its questions, the dice that it has shown, and a file that changes under it."""

import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import fightlog
from fightlog.events.errors import BadInput, Damaged, Refused
from fightlog.events.log.reader import Log
from fightlog.projections.fields import all_fields
from fightlog.referee.reading.follower import Follower, News
from fightlog.usecases.playing import live_fight
from fightlog.usecases.sources import Notices, Source
from support import events_in, recorded, run, run_json

DUEL = """rules jarnland {} turns=free
fighter Pit agi=30 dice=manual
fighter Orc init_bonus=9 dice=auto
round rolled Pit=6 Orc=1
"""
ATTACK = "attack Orc Pit"


def opened(log):
    return live_fight(Source(str(log), Notices(print, print)), with_backup=True)


def answering(live, line, *texts, by=""):
    """Each question, and then what the last answer led to."""
    answers, outcomes = {}, [live.submit(line, {}, by)]
    for text in texts:
        answers[outcomes[-1].key] = text
        outcomes.append(live.submit(line, answers, by))
    return outcomes


def attacks_on_record(log):
    return [event["faces"] for event in events_in(log) if event["type"] == "rolled" and event["name"] == "attack"]


def faces_shown(question):
    return list(map(int, re.search(r"\(([\d ]+)", question.rolled[0])[1].split()))


def test_the_defence_is_asked_first_and_all_answers_end_in_the_line(orc):
    defence, attack, parry, done = answering(opened(orc), ATTACK, "par", "111", "9", by="Åse")
    assert [(one.kind, one.who) for one in (defence, attack, parry)] == [
        *(("choice", "Pit"), ("dice", "Orc"), ("dice", "Pit"))
    ]
    assert done.story[0].line == "attack Orc Pit defence=parry rolled attack=1,1,1 defence=9"
    assert done.receipt == run_json("receipt", orc)["receipt"]
    run("audit", orc)
    run("export", orc, "--as", "fight")


@pytest.mark.parametrize(
    ("before", "line", "offered", "usual"),
    [
        ("note nothing", ATTACK, "dodge parry total_dodge ignore counter", "dodge"),
        ("note nothing", f"{ATTACK} weapon=flail", "dodge total_dodge ignore counter", "dodge"),
        ("set Pit defence=parry init=2", ATTACK, "dodge parry ignore counter", "parry"),
    ],
)
def test_only_allowed_defences_are_offered_and_nothing_is_the_usual_one(orc, before, line, offered, usual):
    run("do", orc, before)
    question, _, done = answering(opened(orc), line, "", "all")
    assert (set(question.options), question.usual) == (set(offered.split()), usual)
    assert f"defence={usual}" in done.story[0].line


@pytest.mark.parametrize(
    ("before", "line"),
    [
        ("note named", f"{ATTACK} defence=dodge"),
        ("note rolled already", f"{ATTACK} rolled defence=3,3,3"),
        ("set Pit status=unconscious", ATTACK),
        ("set Pit defence=counter", f"{ATTACK} counter_at=head"),
    ],
)
def test_no_defence_is_asked_where_there_is_nothing_to_choose(orc, before, line):
    run("do", orc, before)
    assert opened(orc).submit(line, {}).kind == "dice"


@pytest.mark.parametrize("line", ["attack Pit Orc", "attack Pit Gunnar", f"{ATTACK} stunt=leap"])
def test_a_refusal_comes_before_any_question(orc, line):
    with pytest.raises(Refused):
        opened(orc).submit(line, {})


def test_a_wrong_answer_is_asked_again(orc):
    *questions, done = answering(opened(orc), ATTACK, "543", "dodge", "x", "777", "111", "666")
    assert [bool(one.problem) for one in questions] == [False, True, False, True, True, False]
    assert done.story[0].line.endswith("rolled attack=1,1,1 defence=6,6,6")


def test_an_attack_on_an_ally_is_asked_about_until_one_was_meant(orc):
    live, line = opened(orc), "attack Pit Gunnar defence=dodge ruling=so rolled attack=1,1,1 defence=3,3,3"
    warning, declined = answering(live, line, "")
    assert warning.warnings == ("Pit and Gunnar both fight for heroes.",)
    assert (declined.story, declined.action) == ([], 5)
    assert answering(live, line, "y")[-1].action == 6
    assert live.submit(line, {}).action == 7


@pytest.mark.parametrize("escape", ["abandon", "close", "another line", "do", "another defence"])
def test_no_way_out_hides_a_die_that_was_shown(tmp_path, escape):
    log = recorded(tmp_path, DUEL.format(""))
    live = opened(log)
    choice, asked = answering(live, ATTACK, "dodge")
    assert faces_shown(live.submit(ATTACK, {})) == faces_shown(asked)
    assert attacks_on_record(log) == []
    {
        "abandon": live.abandon,
        "close": live.close,
        "another line": lambda: live.submit(f"{ATTACK} power", {}),
        "do": lambda: live.submit("note hello"),
        "another defence": lambda: live.submit(ATTACK, {choice.key: "total_dodge"}),
    }[escape]()
    assert attacks_on_record(log) == [faces_shown(asked)]
    assert "abandoned" in [one["kind"] for one in run_json("audit", log)["listed"]]


def test_a_program_that_just_ends_leaves_the_shown_die_on_record(tmp_path):
    log = recorded(tmp_path, DUEL.format(""))
    program = "import fightlog, sys; fightlog.open(sys.argv[1]).submit('att orc pit dodge')"
    subprocess.run([sys.executable, "-c", program, log], check=True)
    assert len(attacks_on_record(log)) == 1


@pytest.mark.parametrize(
    ("dice", "meanwhile"),
    [
        ("seed=7", "note Nothing changes"),
        ("seed=7", "attack Orc Pit rolled defence=180"),
        ("dice=sealed", "attack Orc Pit rolled defence=180"),
        ("dice=sealed", "salt Pit new words"),
        ("", "attack Orc Pit rolled defence=180"),
    ],
)
def test_no_shown_face_is_lost_to_another_writer(tmp_path, dice, meanwhile):
    log = recorded(tmp_path, DUEL.format(dice))
    live = opened(log)
    _, asked = answering(live, ATTACK, "dodge")
    run("do", log, meanwhile)
    assert len(live.submit(ATTACK, {asked.key: "180"}).story) == 1
    assert [passage.action for news in live.news() for passage in news.story] == [5]
    assert faces_shown(asked) in attacks_on_record(log)
    if "sealed" in dice:
        run("unseal", log)
    run("audit", log)


def test_a_line_that_another_writer_makes_impossible_keeps_its_shown_dice(tmp_path):
    log = recorded(tmp_path, DUEL.format(""))
    live = opened(log)
    _, asked = answering(live, ATTACK, "dodge")
    run("do", log, "leave Pit")
    with pytest.raises(BadInput, match="no fighter Pit"):
        live.submit(ATTACK, {asked.key: "180"})
    assert live.abandon().recorded
    assert attacks_on_record(log) == [faces_shown(asked)]
    run("audit", log)


def test_two_people_can_each_have_a_line_waiting(tmp_path):
    live = opened(recorded(tmp_path, DUEL.format("")))
    _, asked = answering(live, ATTACK, "dodge", by="Ann")
    assert live.submit("note hello", {}, "Bob").action == 5
    assert live.submit(ATTACK, {asked.key: "180"}, "Ann").action == 6
    assert attacks_on_record(live.session.path) == [faces_shown(asked)]


def test_the_api_takes_short_lines_and_gives_plain_questions(orc):
    fight = fightlog.open(orc)
    question = fight.submit("att pit")["question"]
    assert (question["line"], question["who"], question["usual"]) == (ATTACK, "Pit", "dodge")
    question = fight.submit(question["line"], {question["key"]: "parry"})["question"]
    done = fight.submit(question["line"], {question["key"]: "all"})
    assert (done["question"], done["story"]) == (None, fight.replay(6))


def test_both_views_keep_up_and_read_only_what_is_new(tmp_path, monkeypatch):
    log = recorded(tmp_path, "rules freeform\nfighter Mira hp=9")
    live = opened(log)
    views = {players: Follower(live.session.log, players=players) for players in (False, True)}
    steps = ["fighter Spy hp=5 secret", "damage Spy 1 secret", "undo", "damage Mira 2", "reveal Spy", "undo", "note x"]
    for step in steps:
        run(*(("undo", log) if step == "undo" else ("do", log, step)))
        with monkeypatch.context() as patch:
            if step != "undo":
                patch.delattr(Log, "actions")
                patch.delattr(Log, "events")
            live.look()
            for view in views.values():
                view.catch_up()
        for players, view in views.items():
            assert all_fields(view.board, view.state) == fightlog.open(log, players=players).state()


def test_the_players_hear_nothing_of_a_secret_that_is_taken_back(tmp_path):
    path = recorded(tmp_path, "rules freeform\nfighter Mira\nfighter Spy secret")
    log = Log.at(path)
    master, players = Follower(log), Follower(log, players=True)
    run("undo", path)
    log.survey_again(log.survey)
    assert (master.catch_up(), players.catch_up()) == (News(kept=2), News())


def follow(advice, live, way):
    """Do what the message says, in one of its two ways."""
    if way == "copy":
        shutil.copy(*re.search(r"saved as (\S+); copy that over (\S+)", advice).groups())
        return
    for _ in range(int(count[1]) if (count := re.search(r"`undo` the (\d+)", advice)) else 0):
        run("undo", live.session.path)
    live.submit(shlex.split(re.search("`(include .*)`", advice)[1]))


@pytest.mark.parametrize("way", ["copy", "include"])
@pytest.mark.parametrize("since", ["nothing", "a correction", "the copy went its own way"])
def test_an_older_copy_loses_nothing_if_the_advice_is_followed(tmp_path, since, way):
    log = recorded(tmp_path, "rules freeform dice=sealed\nfighter Mira hp=90\ndamage Mira 1")
    older = shutil.copy(log, tmp_path / "older.jsonl")
    run("do", log, "damage Mira 3d6 label=earlier")
    live = opened(log)
    live.submit("damage Mira 4d8", {})
    if since == "a correction":
        run("correct", log, "--replace", 3, "damage Mira 2", "--reason", "misread", "--apply")
        live.look()
    elif since != "nothing":
        run("do", older, "heal Mira 1")
    state, receipt = run_json("state", log), live.receipt
    shutil.copy(older, log)
    with pytest.raises(Damaged, match=r"4 damage Mira 3d6 label=earlier\n  5 damage Mira 4d8\n") as loss:
        live.submit("damage Mira 9", {})
    assert log.read_bytes() == older.read_bytes()
    follow(str(loss.value), live, way)
    assert run_json("state", log) == state
    run("audit", log, *(("--receipt", receipt) if way == "copy" else ()))


@pytest.mark.parametrize("harm", [b"", b"<<<<<<< HEAD\n", None])
def test_a_log_that_is_emptied_spoilt_or_deleted_can_be_put_back(orc, harm):
    orc.chmod(0o600)
    live = opened(orc)
    live.submit("pass Orc", {})
    whole = orc.read_bytes()
    orc.unlink() if harm is None else orc.write_bytes(harm and harm + whole)
    for _ in range(2):
        with pytest.raises(Damaged) as fault:
            live.submit("pass Pit", {})
    assert str(live.understood("pass")) == "pass Pit"
    [saved] = orc.parent.glob("*.lost*")
    assert os.name == "nt" or saved.stat().st_mode & 0o077 == 0
    follow(str(fault.value), live, "copy")
    assert orc.read_bytes() == whole
    assert live.submit("pass Pit", {}).action == 7


def test_other_line_ends_are_no_loss(orc):
    live = opened(orc)
    orc.write_bytes(orc.read_bytes().replace(b"\n", b"\r\n"))
    assert live.submit("pass Orc", {}).action == 6
    assert list(orc.parent.glob("*.lost*")) == []


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="there is no device that is always full")
@pytest.mark.parametrize("words", [["do", "LOG", "pass Orc"], ["undo", "LOG", "--json"]])
def test_a_command_that_has_written_does_not_fail_because_it_cannot_print(orc, words):
    before = len(events_in(orc))
    command = [sys.executable, "-m", "fightlog", *(orc if word == "LOG" else word for word in words)]
    with open("/dev/full", "wb") as full:
        done = subprocess.run(command, stdout=full, stderr=subprocess.PIPE, text=True, check=False)
    assert (done.returncode, len(events_in(orc)) > before) == (0, True)
    assert "it was written, but the report cannot be printed" in done.stderr
