import re
import shlex
import shutil

import pytest
from campaign_folders import FIRST, chain, flat
from random_fights import RandomFight

import fightlog
from fightlog.events.log.writer import Writer, create, one_each
from fightlog.rules.registry import built_in
from support import events_in, rehash, run, run_json

DEEPER = ("--replace", "fight:1/cut", "wound Pit left_leg 5s", "--reason", 'it was "five"')


@pytest.fixture
def logs(tmp_path):
    later = """fighter Wolf side=beasts weapon=club
        round rolled Ann=1 Pit=1 Wolf=6
        attack Wolf Ann rolled attack=1,1,1 defence=6,6,6"""
    return chain(tmp_path / "my game", later, "set Pit wound.1.size=2")


def leg(log):
    return fightlog.open(log).state()["fighters"]["Pit"]["damage"]["left_leg"]


def findings(folder):
    return [(one["kind"], one["file"]) for one in run_json("audit", folder, exits=1)["findings"]]


def test_it_reaches_every_later_fight_just_as_the_preview_says(logs):
    folder, before = logs[0].parent, [log.read_bytes() for log in logs]
    preview = run_json("correct", folder, *DEEPER)
    assert [log.read_bytes() for log in logs] == before
    applied = run_json("correct", folder, *DEEPER, "--apply")
    fights = [{**fight, "applied": False, "receipt": ""} for fight in applied["fights"]]
    assert {**applied, "applied": False, "fights": fights} == preview
    assert (list(map(leg, logs)), applied["stale"]) == ([5, 5, 2], ["fight:3/5"])
    assert "--drop fight:3/5 drops it" in applied["fights"][2]["verdict"]
    assert all(log.read_bytes().startswith(old) for log, old in zip(logs, before, strict=True))
    assert all(run_json("audit", source)["ok"] for source in (folder, *logs))


@pytest.mark.parametrize("written", [0, 1, 2])
def test_the_audit_names_the_command_that_finishes_an_interrupted_one(logs, tmp_path, monkeypatch, written):
    folder, write, calls = logs[0].parent, Writer._write, []
    whole = shutil.copytree(folder, tmp_path / "whole")
    run("correct", whole, *DEEPER, "--apply")

    def failing(*arguments):
        calls.append(arguments)
        if len(calls) == written + 1:
            raise OSError(28, "No space left on device")
        write(*arguments)

    monkeypatch.setattr(Writer, "_write", failing)
    said = run("correct", folder, *DEEPER, "--apply", exits=2).stderr
    if written:
        assert findings(folder) == [("stale", f"{written + 1}.jsonl")]
        command = run("audit", folder, exits=1).stdout.splitlines()[-1].strip()
        assert f"`{command}`" in said
        run(*shlex.split(command)[1:])
        assert [run_json("state", log) for log in logs] == [run_json("state", whole / log.name) for log in logs]
    assert run_json("audit", folder)["ok"]


@pytest.mark.parametrize(
    "words", [("undo",), ("correct", "--drop", "cut", "--reason", "no", "--apply"), ("do", "wound Ann head 1s")]
)
def test_a_change_to_one_log_alone_warns_and_is_a_finding(logs, words):
    said = run(words[0], logs[0], *words[1:]).stderr
    assert "2.jsonl and 3.jsonl were carried on from it" in said
    assert findings(logs[0].parent) == [("stale", "2.jsonl")]
    assert "stale" in run("contents", logs[0].parent).stderr
    run(*shlex.split(re.search("`fightlog (.*)`", said)[1]))
    assert run_json("audit", logs[0].parent)["ok"]
    assert run("undo", logs[-1]).stderr == ""


def test_playing_on_that_changes_nothing_carried_is_only_listed(logs):
    run("do", logs[0], "note later")
    assert "1.jsonl: it was played on" in flat(run("audit", logs[0].parent))


@pytest.mark.parametrize("forgery", ["sheet", "fighter", "house rule", "link"])
def test_a_forged_carry_does_not_pass(logs, forgery):
    events = events_in(logs[2])[:-2]
    if forgery == "sheet":
        next(event for event in events if event["type"] == "joined")["sheet"]["init_bonus"] = 9
    elif forgery == "fighter":
        events = [event for event in events if event["action"] < 4]
    elif forgery == "house rule":
        events[0]["settings"]["bleed.tick.light_seconds"] = 9000
    else:
        events[2] = {"seq": 3, "action": 2, "type": "noted", "rule": "table.carry", "text": "trust me"}
    rehash(logs[2], events)
    assert ("carry", "3.jsonl") in findings(logs[0].parent)


def test_the_dead_stay_behind_and_the_revived_of_the_chosen_sides_come(tmp_path):
    logs = chain(tmp_path, "note rest", first=f"{FIRST}set Ann,Orc status=dead label=end_of_them\n")

    def present():
        assert all(run_json("audit", source)["ok"] for source in (tmp_path, logs[1]))
        return list(run_json("state", tmp_path)["fighters"])

    assert present() == ["Pit"]
    run("correct", tmp_path, "--drop", "end_of_them", "--reason", "a dream", "--apply")
    assert present() == ["Ann", "Pit"]
    run("correct", tmp_path, "--insert", "fight:1/end", "set Pit status=dead", "--reason", "so", "--apply")
    assert present() == ["Ann"]


def test_the_party_still_convalesces_when_one_no_longer_comes(tmp_path):
    chain(tmp_path, "convalesce Ann,Pit 2d")
    run("correct", tmp_path, "--insert", "cut", "set Ann status=dead", "--reason", "so", "--apply")
    assert run_json("state", tmp_path)["fight"]["clock"] == 2 * 86400
    assert run_json("audit", tmp_path)["ok"]


@pytest.mark.parametrize("ruleset", built_in())
def test_a_corrected_random_fight_is_carried_on_as_a_new_one_would_be(tmp_path, ruleset):
    logs = [tmp_path / f"{name}.jsonl" for name in "abc"]
    create(logs[0], one_each(RandomFight(ruleset, 1).play(60).actions))
    fightlog.open(logs[0]).carry(logs[1]).carry(logs[2])
    run("correct", tmp_path, "--drop", "fight:1/end", "--drop", "fight:1/30", "--reason", "so", "--apply")
    assert run_json("audit", tmp_path)["ok"]
    fresh = fightlog.open(logs[0]).carry(tmp_path / "d.jsonl").carry(tmp_path / "e.jsonl")
    for players in (False, True):
        assert fightlog.open(fresh.path, players=players).state() == fightlog.open(logs[2], players=players).state()


def test_earlier_corrections_of_what_was_carried_are_kept(tmp_path):
    logs = chain(tmp_path, "note rest")
    run("correct", logs[1], "--drop", "3", "--insert", "2", "note first", "--reason", "Ann went home", "--apply")
    run("correct", tmp_path, *DEEPER, "--apply")
    assert (list(run_json("state", tmp_path)["fighters"]), leg(logs[1])) == (["Pit"], 5)
    assert "Note: first" in run("replay", logs[1]).stdout
    assert run_json("audit", tmp_path)["ok"]


def test_a_corrected_house_rule_is_inherited(tmp_path):
    logs = chain(tmp_path, "note on", first="rules freeform\nfighter Ann hp=5", sides=())
    run("correct", tmp_path, "--change", "fight:1/1", "crit=19", "--reason", "our rule", "--apply")
    settings = [[one for one in events_in(log) if one["type"] == "opened"] for log in logs]
    assert settings[1][0]["settings"] != settings[1][1]["settings"] == settings[0][1]["settings"]
    assert run_json("audit", tmp_path)["ok"]


def test_what_cannot_be_done_whole_is_not_begun(logs):
    folder, before = logs[0].parent, logs[0].read_bytes()
    assert "one fight at a time" in run("correct", folder, *DEEPER, "--drop", "fight:3/5", "--apply", exits=2).stderr
    assert "no link is stale" in run("correct", folder, "--reason", "x", "--apply", exits=2).stderr
    logs[2].write_bytes(logs[2].read_bytes().replace(b"size=2", b"size=1"))
    run("correct", folder, *DEEPER, "--apply", exits=1)
    assert logs[0].read_bytes() == before


def test_sealed_dice_stay_provable_through_it(tmp_path):
    first = """rules freeform dice=sealed turns=free
        fighter Ann side=party hp=90 ac=10 hit=1d20 damage=1d6
        fighter Orc hp=90 ac=99
        salt Ann pepper
        attack Ann Orc label=miss
        effect Ann burning damage=1d4 label=fire"""
    logs = chain(tmp_path / "game", "salt Ann sage\nround\nround\nroll Ann 1d20", first=first)
    edits = ("--change", "fight:1/miss", "ac=0", "--change", "fight:1/fire", "damage=2d8", "--reason", "so")
    folder, seed = logs[0].parent, logs[1].with_suffix(".jsonl.seed")
    before, away = [log.read_bytes() for log in logs], seed.rename(tmp_path / "away")
    assert "2.jsonl.seed is missing" in flat(run("correct", folder, *edits, "--apply", exits=2))
    assert [log.read_bytes() for log in logs] == before
    away.rename(seed)
    preview, applied = (run_json("correct", folder, *edits, *flags)["fights"] for flags in ((), ["--apply"]))
    assert [fight["lines"] for fight in preview] == [fight["lines"] for fight in applied]
    assert all(any(line["new"] for line in fight["lines"]) for fight in applied)
    for log in logs:
        run("unseal", log)
        assert run_json("audit", log)["ok"]
    assert run_json("audit", folder)["ok"]
