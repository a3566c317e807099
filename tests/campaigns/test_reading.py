import shutil

import pytest
from campaign_folders import FIRST, chain, flat

import fightlog
from fightlog.events.log.reader import Log
from fightlog.referee.reading import copies
from support import ROOT, events_in, recorded, rehash, run, run_json

EXAMPLE = "example:winter-road"


@pytest.fixture
def logs(tmp_path, one_time_of_day):
    return chain(tmp_path, "wound Pit left_leg 1s label=again", "set Pit wound.1.size=0\nset Pit wound.2.size=0")


def files(folder, exits=0):
    return [fight["file"] for fight in run_json("contents", folder, exits=exits)["fights"]]


def test_the_order_is_that_of_carrying_whatever_the_names(tmp_path, logs):
    for log, name in zip(logs, "cab", strict=True):
        log.rename(tmp_path / f"{name}.jsonl")
    assert files(tmp_path) == ["c.jsonl", "a.jsonl", "b.jsonl"]
    assert "c.jsonl: it was renamed from 1.jsonl" in flat(run("contents", tmp_path))
    assert run_json("audit", tmp_path)["ok"]


def test_logs_that_are_not_linked_go_by_time_and_make_nights(tmp_path):
    for name, time in {"a": "02T20", "b": "01T23", "c": "01T19"}.items():
        log = recorded(tmp_path, f"rules pool title={name}", name)
        rehash(log, [{**event, "time": f"2030-01-{time}:00:00Z"} for event in events_in(log)])
    contents = run_json("contents", tmp_path)
    assert [fight["title"] for fight in contents["fights"]] == ["c", "b", "a"]
    assert [night["fights"] for night in contents["nights"]] == [["fight:1", "fight:2"], ["fight:3"]]


def test_points(tmp_path, logs):
    def leg(point):
        return run_json("state", tmp_path, "--at", point)["fighters"]["Pit"]["damage"]["left_leg"]

    points = ["fight:1", "fight:1/cut", "FIGHT:2", "fight:2/5", "again", "fight:2/end", "night:1/end", "end"]
    assert list(map(leg, points)) == [0, 3, 3, 4, 4, 4, 0, 0]
    assert run_json("why", tmp_path, "fight:2/again") == run_json("why", logs[1], "again")
    for point, said in {
        "5": "fight:2/5",
        "fight:4": "fights 1 to 3",
        "fight:x": "is no point",
        "agin": "again",
    }.items():
        assert said in run("state", tmp_path, "--at", point, exits=2).stderr


def test_the_story_runs_from_log_to_log(tmp_path, logs):
    told = run_json("replay", tmp_path, "--from", "fight:1/cut", "--to", "fight:3/1")["story"]
    assert [(one["fight"], one["action"]) for one in told] == [
        *(("fight:1", number) for number in (5, 6)),
        *(("fight:2", number) for number in range(1, 6)),
        ("fight:3", 1),
    ]
    assert "swap them" in run("replay", tmp_path, "--from", "fight:3", "--to", "fight:2", exits=2).stderr


def test_a_wound_is_followed_without_counting_the_carrying(tmp_path, logs):
    found = run_json("why", tmp_path, "pit", "damage.left_leg")
    steps = [(one["point"], one["before"], one["after"]) for one in found["changes"]]
    assert steps == [("fight:1/5", 0, 3), ("fight:2/5", 3, 4), ("fight:3/5", 4, 1), ("fight:3/6", 1, 0)]
    assert run_json("why", tmp_path, "Pit", "status")["recap"]["harm"][0]["amount"] == 4
    assert run_json("why", tmp_path, "Orc", "damage.chest")["value"] == 2


def test_a_value_that_jumps_at_a_broken_link_is_said_to(tmp_path, logs):
    logs[1].unlink()
    jump = run_json("why", tmp_path, "Pit", "damage.left_leg")["changes"][1]
    assert (jump["before"], jump["after"], "audit" in jump["headline"]) == (3, 4, True)


def test_what_is_amiss_is_said_and_the_rest_is_shown(tmp_path, logs):
    run("branch", logs[0], "-o", tmp_path / "if.jsonl", "--drop", "cut")
    run("new", tmp_path / "other.jsonl", "--from", logs[0], "title=Other")
    shutil.copy(logs[2], tmp_path / "copy.jsonl")
    (tmp_path / "notes.txt").write_text("Dear diary")
    (tmp_path / "data.jsonl").write_text('{"a": 1}\n')
    said = flat(run("contents", tmp_path))
    for part in ("if.jsonl: a branch of 1.jsonl", "2 fights were carried on", "notes.txt: no log", "data.jsonl"):
        assert part in said
    assert files(tmp_path) == ["1.jsonl", "2.jsonl", "3.jsonl", "other.jsonl"]
    logs[1].write_bytes(logs[1].read_bytes().replace(b"label=again", b"label=AGAIN"))
    assert "2.jsonl, which lacks the receipt" in flat(run("replay", tmp_path, exits=1))
    assert len(files(tmp_path, exits=1)) == 4
    logs[1].unlink()
    assert '2.jsonl ("Part 2"), which is missing' in flat(run("contents", tmp_path))
    assert [finding["kind"] for finding in run_json("audit", tmp_path, exits=1)["findings"]] == ["missing"]


def test_logs_of_scripts_that_go_on_from_scripts_are_linked_by_name(tmp_path, one_time_of_day):
    recorded(tmp_path, FIRST, "z")
    recorded(tmp_path, "rules jarnland from=z.fight title=Next", "a")
    assert files(tmp_path) == ["z.jsonl", "a.jsonl"]
    assert run_json("audit", tmp_path)["ok"]


def test_an_import_has_fights_alone_and_in_a_folder(tmp_path):
    log = shutil.copy(ROOT / "tests" / "frozen" / "v1" / "imported-nights.jsonl", tmp_path)
    contents = run_json("contents", log)
    assert contents["fights"] == run_json("contents", tmp_path)["fights"]
    last = contents["fights"][-1]
    for source in (log, tmp_path):
        story = run_json("replay", source, "--from", last["point"], "--to", f"{last['point']}/end")["story"]
        assert [one["action"] for one in story] == list(range(last["first"], last["last"] + 1))
        assert f"has actions {last['first']} to" in run("why", source, f"{last['point']}/1", exits=2).stderr
    nights = [fightlog.stats(log, only=night["point"])["fighters"] for night in contents["nights"]]
    rolls = [sum(one["rolls"] for one in fighters.values()) for fighters in (fightlog.stats(log)["fighters"], *nights)]
    assert rolls[0] == sum(rolls[1:]) > 0
    assert f'<a href="#{last["first"]}">{last["title"]}</a>' in run("export", log, "--as", "html").stdout


def test_the_figures_of_one_fight_are_those_of_its_log():
    assert fightlog.stats(EXAMPLE, only="fight:2") == fightlog.stats(f"{EXAMPLE}/2-camp.jsonl")


def test_the_example_is_sound_and_cannot_be_written_to():
    assert run("audit", EXAMPLE).stderr == run("contents", EXAMPLE).stderr == ""
    assert "a copy" in run("correct", EXAMPLE, "--drop", "first_blood", "--reason", "x", "--apply", exits=2).stderr


def test_logs_of_one_minute_are_relatives_only_if_one_holds_all_of_another(tmp_path, one_time_of_day):
    start = "rules freeform\n" + "note same\n" * 5
    logs = [Log.at(recorded(tmp_path, f"{start}note {number % 20}\n", str(number))) for number in range(40)]
    assert sum(bool(version.nearest) for version in copies.versions_of(logs)) == 20
