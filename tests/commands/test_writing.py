import pytest

from fightlog.referee.playing.session import Session
from support import FIGHTS, events_in, recorded, run, run_json


@pytest.fixture
def log(tmp_path):
    path = tmp_path / "night.jsonl"
    run("new", path, "jarnland", "title=Game night", "dice=manual")
    run("do", path, "fighter", "Old Tom", "weapon=club")
    run("do", path, "fighter Orc")
    run("do", path, "round", "rolled", "Old Tom=6", "Orc=5")
    return path


def test_do_tells_what_happened_and_whose_turn_it_is(log):
    told = run("do", log, 'attack "old tom" orc rolled attack=5,4,3 defence=3,3,3 damage=2,2,1').stdout
    assert "Orc takes 2 blunt in the left arm" in told
    assert "▶ Old Tom 3 · Orc 3" in told
    assert run_json("state", log)["fighters"]["Orc"]["damage"]["left_arm"] == 2


@pytest.mark.parametrize(
    ("line", "exits", "message"),
    [
        ('attack Orc "Old Tom"', 2, "refused by init.order"),
        ('attack "Old Tom" Orc rolled attack=9 defence=9', 2, "the roll damage"),
        ("expect Orc init=4", 1, "expected Orc init=4, but it is 5"),
        ("expect Orc init=5", 0, ""),
        ("# nothing", 2, "the line is empty"),
    ],
)
def test_a_line_that_is_no_action_leaves_the_log_alone(log, line, exits, message):
    before = log.read_bytes()
    assert message in run("do", log, line, exits=exits).stderr
    assert log.read_bytes() == before


def test_an_include_is_appended_whole_or_not_at_all(log, tmp_path):
    (tmp_path / "more.fight").write_text("fighter Rat\nfighter Orc\n")
    session = Session(log)
    with pytest.raises(Exception, match="in the fight already"):
        session.do(["include", str(tmp_path / "more.fight")])
    assert "Rat" not in session.referee().state.fighters
    assert "Rat" not in run_json("state", log)["fighters"]


def test_a_session_notices_what_another_has_appended(log):
    first, second = Session(log), Session(log)
    first.do("note one")
    second.do('pass "Old Tom"')
    assert first.do("pass Orc")[0].number == 7


def test_no_file_is_overwritten_without_force(log):
    before = log.read_bytes()
    assert "--force" in run("new", log, "jarnland", exits=2).stderr
    assert "--force" in run("record", FIGHTS / "jarnland" / "orc.fight", "-o", log, exits=2).stderr
    assert log.read_bytes() == before
    run("new", log, "jarnland", "--force")
    assert len(events_in(log)) == 1


def test_as_played_keeps_a_breach_and_marks_only_that_line(tmp_path):
    script = "rules jarnland\nfighter Ann\nfighter Bo\nround rolled Ann=6 Bo=1\npass Bo\npass Ann\n"
    log = recorded(tmp_path, script, "fight", "--as-played")
    assert [event["line"] for event in events_in(log) if event.get("as_played")] == ["pass Bo"]
    assert "Breach, kept as played: it is Ann's turn" in run("replay", log).stdout


def test_a_log_holds_the_built_in_gear_that_was_used_and_no_other(log):
    run("do", log, 'attack "Old Tom" Orc weapon=kick rolled attack=3 defence=9')
    used = [event["weapon"]["name"] for event in events_in(log) if event["type"] == "weapon_defined"]
    assert used == ["club", "fist", "kick"]


@pytest.mark.parametrize("words", ["do note hello", "undo", "play", "correct --drop 19 --reason why --apply"])
def test_writing_to_an_example_says_how_to_copy_it(words):
    command, *rest = words.split()
    assert "`fightlog branch example:orc -o LOG`" in run(command, "example:orc", *rest, exits=2).stderr
