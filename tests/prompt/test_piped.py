"""`play` with its lines and answers on standard input."""

import re

import pytest
from click.testing import CliRunner

from fightlog.cli.main import fightlog
from fightlog.events.notation import parse
from fightlog.referee.judging.roll_dice import Wanted
from fightlog.referee.playing.questions import for_dice, numbers_in
from fightlog.rules.registry import built_in, rulebook
from support import FIGHTS, events_in, recorded, run, run_json

MISS = "att pit rolled attack=1,1,1 defence=3,3,3\n"
DUEL = "rules jarnland {}\nfighter Pit dice=manual\nfighter Orc init_bonus=9 dice={}\nround rolled Pit=6 Orc=1\n"


def play(log, lines, exits=0):
    result = CliRunner().invoke(fightlog, ["play", str(log)], input=lines, catch_exceptions=False)
    assert result.exit_code == exits, result.output
    return result


def types_in(log):
    return [event["type"] for event in events_in(log)]


@pytest.mark.parametrize("name", ["orc", "goblins", "gordok", "ambush", "duel"])
def test_a_script_piped_in_ends_as_it_does_recorded(tmp_path, name):
    script = next(FIGHTS.glob(f"*/{name}.fight"))
    opening, *lines = (line for line in script.read_text("utf-8").splitlines() if parse(line))
    log = recorded(tmp_path, opening)
    play(log, "\n".join(lines))
    assert run_json("state", log) == run_json("state", script)
    run("audit", log)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_lines_may_be_saved_in_any_way(orc, encoding):
    play(orc, "fighter Bjørn\r\n\r\n# a comment\r\natt bj\r\n1 1 1\r\n6 6 6".encode(encoding))
    assert run_json("replay", orc)["story"][-1]["line"] == "attack Orc Bjørn rolled attack=1,1,1 defence=6,6,6"


def test_files_saved_in_different_ways_may_be_piped_in_together(orc):
    play(orc, "fighter Bjørn\n".encode() + "fighter Åse\n".encode("cp1252"))
    assert list(run_json("state", orc)["fighters"])[-2:] == ["Bjørn", "Åse"]


def test_a_bad_line_is_named_and_the_rest_are_played(orc):
    result = play(orc, "att nobody\natt pit\npass\nexpect fight next=Orc\nquit\npass\n", exits=2)
    places = [line.partition(": ")[0] for line in result.stderr.splitlines()]
    assert places == ["<stdin>:1", "<stdin>:2", "<stdin>:4"]
    assert "has no answer" in result.stderr
    assert run_json("state", orc)["fight"]["next"] == "Pit"


def test_between_rounds_a_short_line_is_told_what_it_lacks(orc):
    assert "it is nobody's turn, so attack lacks its ATTACKER" in play(orc, "time 1m\natt pit\n", exits=2).stderr


def test_a_roll_too_many_is_no_line(orc):
    assert "no roll is wanted" in play(orc, "5 4 3\n", exits=2).stderr


def test_whoever_bleeds_is_named_on_every_turn(tmp_path):
    log = recorded(tmp_path, "rules freeform\nfighter Mira init=9\nfighter Wolf hp=9 init=1\nround")
    assert "Each turn: Wolf (bleeding 1d4)" in play(log, "eff w bleeding dam=1d4\n").stdout


def test_an_include_that_fails_changes_nothing(orc, tmp_path):
    (tmp_path / "more.fight").write_text("pass Orc\npass Nobody\n")
    play(orc, f'include "{tmp_path / "more.fight"}"\npass\n', exits=2)
    assert [passage["line"] for passage in run_json("replay", orc)["story"][5:]] == ["pass Orc"]


def test_a_receipt_comes_when_asked_and_on_leaving_only(orc):
    output = play(orc, "pass\npass\npass\nround\nall\nreceipt\nround\nall\n").stdout
    asked, leaving = re.findall(r"\d+:[0-9a-f]{64}", output)
    assert output.endswith(f"Receipt: {leaving}\n")
    for receipt in (asked, leaving):
        run("audit", orc, "--receipt", receipt)


def test_the_commands_work_on_the_open_log(orc):
    assert "Orc attacks Pit" in play(orc, MISS + "why\n").stdout.partition("> why")[2]
    assert "Orc's init is 3" in play(orc, "why o init\n").stdout
    assert "battleaxe" in play(orc, "state\n").stdout
    exact = run_json("odds", orc, "--line", "attack Orc Pit defence=parry")["hit"]
    assert exact in play(orc, "odds att p parry\n").stdout
    play(orc, 'correct --change 6 “rolled defence=6,6,6” --reason "misread it" --apply\nexpect total defence=18\n')
    play(orc, "undo\nexpect Orc init=7\npass\nexpect fight next=Pit\n")
    assert "help why" in play(orc, "why --nonsense\n", exits=2).stderr


@pytest.mark.parametrize("ruleset", built_in())
def test_every_verb_has_help(tmp_path, ruleset):
    verbs = rulebook(ruleset).verbs
    output = play(recorded(tmp_path, f"rules {ruleset}"), "help\n" + "".join(f"help {name}\n" for name in verbs)).stdout
    assert all(f"Example: {verb.example[:60]}" in output for verb in verbs.values())


@pytest.mark.parametrize("dice", ["", "seed=7", "dice=sealed"])
def test_an_abandoned_roll_audits_clean_whatever_the_dice(tmp_path, dice):
    log = recorded(tmp_path, DUEL.format(dice, "auto"))
    play(log, "att pit secret label=first\n", exits=2)
    assert types_in(log)[-3:] == ["declared", "rolled", "rewound"]
    assert events_in(log)[-3]["secret"]
    play(log, "att pit label=first\nall\n")
    if "sealed" in dice:
        run("unseal", log)
    run("audit", log)


def test_a_death_that_was_declined_keeps_the_dice_that_led_to_it(orc):
    output = play(orc, "wound Pit belly 5s 1hib\nset gun skill.medicine=2\nconvalesce pit 3d healer=gun\nn\n").stdout
    assert "Pit would die" in output
    assert run_json("state", orc)["fighters"]["Pit"]["status"] == "active"
    run("audit", orc)


def test_a_pipe_is_not_asked_for_a_defence_or_about_an_ally(orc):
    play(orc, "att pit\n111\n666\n")
    assert run_json("replay", orc)["story"][-1]["line"] == "attack Orc Pit rolled attack=1,1,1 defence=6,6,6"
    on_an_ally = "att pit gunnar ruling=so rolled attack=1,1,1 defence=3,3,3\n"
    assert play(orc, on_an_ally * 2).stderr == "Pit and Gunnar both fight for heroes.\n"


def test_a_note_with_a_shortened_verb_stays_as_typed(orc):
    play(orc, "no Ann flees, Bob follows\nnot hp=3\n")
    assert [event["text"] for event in events_in(orc)[-3::2]] == ["Ann flees, Bob follows", "hp=3"]


def test_the_name_of_whoever_plays_is_recorded(orc):
    CliRunner().invoke(fightlog, ["play", str(orc), "--by", "Åse"], input="pass\n")
    run("do", orc, "pass Pit", "--by", "Bob")
    run("correct", orc, "--insert", 5, "note torches", "--reason", "forgotten", "--apply")
    assert [run_json("why", orc, action)["by"] for action in (6, 7, 8)] == ["", "Åse", "Bob"]
    assert "Entered by Åse." in run("why", orc, 7).stdout
    run("audit", orc)


def test_what_cannot_be_played_is_refused_at_once(orc, tmp_path):
    assert "fightlog new" in play(tmp_path / "none.jsonl", "", exits=2).stderr
    assert "fightlog record" in play(tmp_path / "fight.fight", "", exits=2).stderr
    orc.write_bytes(orc.read_bytes().replace(b"Gunnar", b"Gunner"))
    assert "does not match its hash" in play(orc, "pass\n", exits=1).stderr


@pytest.mark.parametrize(
    ("wanted", "asked"),
    [
        (Wanted("attack", "Orc", "3d6", adds=2), "Orc's attack: 3d6, I add +2"),
        (Wanted("Orc", "Orc", "1d6", adds=-1), "Orc: 1d6, I add -1"),
        (Wanted("attack", "Mira", "2d20kh1+5-1"), "Mira's attack: 2d20kh1, I add +4"),
        (Wanted("damage", "Aude", "1d8 + 3[strength index]", adds=1), "Aude's damage: 1d8, I add +4"),
        (Wanted("damage", "Mira", "1d8+1d6"), "Mira's damage: 1d8+1d6"),
        (Wanted("damage", "Mira", "(1d8+3)*2"), "Mira's damage: (1d8+3)*2"),
        (Wanted("soak", "Gordok", "6d6 against 4"), "Gordok's soak: 6d6 against 4"),
    ],
)
def test_a_question_says_what_to_roll_and_what_is_added(wanted, asked):
    assert for_dice(wanted).text == asked


@pytest.mark.parametrize(
    ("answer", "count", "sides", "numbers"),
    [
        ("543", 3, 6, (5, 4, 3)),
        ("5, 4 3", 3, 6, (5, 4, 3)),
        ("12", 2, 6, (12,)),
        ("111", 3, 100, (111,)),
        ("00", 1, 100, (100,)),
    ],
)
def test_faces_run_together_only_where_they_cannot_be_a_sum(answer, count, sides, numbers):
    assert numbers_in(answer, Wanted("roll", "Pit", "", ((count, sides),))) == numbers


@pytest.mark.parametrize(
    ("words", "warned"),
    [
        (["secret", "door", "found"], True),
        (["top", "secret"], True),
        (["A trap", "secret"], False),
        (["secret door found"], False),
        (["Ann", "keeps", "a", "secret"], False),
        (["trap", "secret=yes"], False),
    ],
)
def test_a_note_that_is_hidden_by_a_word_of_its_own_says_so(tmp_path, words, warned):
    log = recorded(tmp_path, "rules freeform")
    line = " ".join(["note", *(f'"{word}"' if " " in word else word for word in words)])
    for result in (play(log, line), run("do", log, line), run("do", log, "note", *words)):
        assert ("hides this note from the players" in result.stdout) == warned
    script = tmp_path / "notes.fight"
    script.write_text(f'rules freeform\n{line} ruling="a b"  # "why"', encoding="utf-8")
    result = run("record", script, "-o", tmp_path / "notes.jsonl", "--json")
    assert result.stderr.startswith(f"{script}:2: the word `secret` hides the note") if warned else not result.stderr
    assert result.stdout.startswith("{")
