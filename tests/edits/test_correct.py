import shutil
import subprocess
import sys

import pytest

from support import FIGHTS, events_in, recorded, rehash, run, run_json

DUEL = """rules freeform {dice}
fighter Mira side=party hp=10 ac=15
fighter Ogre side=foes hp=30 ac=10
round rolled Mira=15 Ogre=5
attack Mira Ogre hit=1d20 damage=1d8 label=swing rolled attack=3
next
attack Ogre Mira hit=1d20 damage=2d8 label=club rolled attack=16 damage=8,7
next
note "Silence"
"""
CHAT = """<b>Session started at 2024-03-09 / 19:00</b><br />
<font color="#660066">Voss: [ATTACK (M)] Rapier</font> [d20+4 = 22]<br />
<font color="#660066">Voss: [DAMAGE (M)] Rapier</font> [d8+2 = 9]<br />
<font color="#660066">Damage [9] -&#62; [to Goblin] [STATUS: Dead]</font><br />
<font color="#660066">Voss: [SKILL] Stealth</font> [d20+1 = 8]<br />
"""


@pytest.fixture
def duel(tmp_path):
    return recorded(tmp_path, DUEL.format(dice="dice=manual"))


@pytest.fixture
def orc(tmp_path):
    return recorded(tmp_path, (FIGHTS / "jarnland" / "orc.fight").read_text(encoding="utf-8"), "orc")


def apply(log, *edits, reason="so it was"):
    done = run_json("correct", log, *edits, "--reason", reason, "--apply")
    assert run_json("audit", log)["ok"]
    return done


def fighter(log, name):
    return run_json("state", log)["fighters"][name]


def test_a_preview_writes_nothing_and_ends_with_its_verdict(duel):
    before = duel.read_bytes()
    shown = run("correct", duel, "--change", "club", "rolled attack=2", "--reason", "misread").stdout
    assert shown.splitlines()[-1] == "Verdict: Mira: down → active; no new rolls"
    assert "hp 0→10" in shown
    assert duel.read_bytes() == before


@pytest.mark.parametrize("dice", ["dice=manual", "seed=3", "dice=sealed"])
def test_another_process_appends_exactly_the_preview(tmp_path, dice):
    log = recorded(tmp_path, DUEL.format(dice=dice))
    words = ["correct", log, "--change", "swing", "damage=20d8 rolled attack=19", "--reason", "misread"]
    shown = run_json(*words)
    assert shown["lines"][0]["new"] == ["damage"]
    subprocess.run([sys.executable, "-m", "fightlog", *words, "--apply"], check=True, capture_output=True)
    assert run_json("replay", log, "--from", "swing")["story"] == [one["now"] for one in shown["lines"] if one["now"]]
    if dice == "dice=sealed":
        run("unseal", log)
    assert run_json("audit", log)["ok"]


def test_a_lost_seed_file_is_an_error_and_no_reason_to_skip_a_line(tmp_path):
    log = recorded(tmp_path, DUEL.format(dice="dice=sealed"))
    (tmp_path / "fight.jsonl.seed").unlink()
    assert "is missing" in run("correct", log, "--change", "3", "ac=2", "--reason", "x", exits=2).stderr


def test_dice_that_a_miss_leaves_over_serve_again_when_it_is_a_hit_once_more(duel):
    apply(duel, "--change", "club", "rolled attack=2")
    assert fighter(duel, "Mira")["hp"] == 10
    done = apply(duel, "--change", "club", "rolled attack=18")
    assert (done["lines"][0]["reused"], done["lines"][0]["new"]) == (["damage"], [])
    assert fighter(duel, "Mira")["status"] == "down"


def test_another_count_of_dice_reuses_faces_but_no_sum(tmp_path):
    log = recorded(tmp_path, "rules freeform\nfighter Ann\nroll Ann 3d6 rolled roll=6,5,4\nroll Ann 3d6 rolled roll=15")

    def dice_after(*edits):
        copy = shutil.copy(log, tmp_path / "copy.jsonl")
        apply(copy, *edits)
        return [(one["rerun"], one["faces"], one.get("sum")) for one in events_in(copy) if "rerun" in one]

    fewer = dice_after("--replace", "3", "roll Ann 2d6")
    assert fewer == [("reused", [6, 5], None), ("reused", [4], None), ("reused", None, 15)]
    assert [(mark, len(faces)) for mark, faces, _ in dice_after("--replace", "3", "roll Ann 4d6")[:2]] == [
        ("reused", 3),
        ("new", 1),
    ]
    mark, faces, _ = dice_after("--replace", "4", "roll Ann 4d6")[0]
    assert (mark, len(faces)) == ("new", 4)


def test_a_line_out_of_turn_gets_the_reason_as_its_ruling_until_it_is_in_turn_again(orc, tmp_path):
    original = shutil.copy(orc, tmp_path / "original.jsonl")
    done = apply(orc, "--change", "r1", "rolled Pit=6 Orc=1", reason="swapped dice")
    ruled = [one for one in done["lines"] if one["objection"] and one["now"]]
    assert ruled[0]["now"]["label"] == "first_blood"
    assert 'ruling="swapped dice"' in ruled[0]["now"]["line"]
    assert "kept by ruling" in done["verdict"]
    apply(orc, "--change", "r1", "rolled Pit=2 Orc=3")
    assert run_json("diff", original, orc)["same"]


def test_impossible_lines_are_skipped_and_listed(duel):
    done = apply(duel, "--drop", "3")
    assert [one["before"]["action"] for one in done["lines"] if one["fate"] == "skipped"] == [5, 7]
    assert done["verdict"] == "Mira: down → active; Ogre: active → not in the fight; no new rolls; 2 lines skipped"


def test_points_name_the_history_before_the_edits_and_inserts_keep_their_order(duel):
    apply(duel, "--insert", "2", "note one", "--insert", "2", "note two", "--drop", "end", "--change", "3", "hp=5")
    lines = [one["line"] for one in run_json("replay", duel)["story"]]
    assert lines[2:5] == ["note one", "note two", "fighter Ogre side=foes hp=5 ac=10"]
    assert lines[-1] == "next"


def test_undo_after_a_correction_takes_back_only_its_last_action(duel):
    apply(duel, "--change", "club", "rolled attack=2")
    assert run_json("undo", duel)["action"] == 8
    assert fighter(duel, "Mira")["hp"] == 10


def test_a_breach_stays_a_breach(tmp_path):
    text = "rules jarnland\nfighter Ann\nfighter Bo\nround rolled Ann=6 Bo=1\npass Bo"
    log = recorded(tmp_path, text, "fight", "--as-played")
    run("correct", log, "--change", "2", "str=4", "--reason", "x", "--apply")
    found = run_json("audit", log, exits=1)["findings"]
    assert [(one["kind"], one["action"]) for one in found if not one["undone"]] == [("breach", 5)]


def test_recorded_settings_stand_in_for_a_house_file_that_is_not_given_again(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    house = tmp_path / "house.toml"
    house.write_text('[turn.round]\ninitiative = "1d30"\n')
    log = recorded(tmp_path, DUEL.format(dice="house=house.toml"))

    def initiative_after(options):
        apply(log, "--change", "1", options)
        return [one for one in events_in(log) if one["type"] == "opened"][-1]["settings"]["turn.round.initiative"]

    house.write_text('[turn.round]\ninitiative = "1d40"\n')
    assert initiative_after("turns=free title=Housemates") == "1d30"
    assert initiative_after("house=house.toml") == "1d40"
    assert initiative_after("house= initiative=1d50") == "1d50"
    assert initiative_after("initiative=") == "1d20"


def test_imported_actions_are_carried_over_where_they_still_hold(tmp_path):
    (tmp_path / "chatlog.html").write_text(CHAT)
    log = tmp_path / "import.jsonl"
    run("import", tmp_path / "chatlog.html", "-o", log)
    before, counted = run_json("state", log), len(run_json("replay", log)["story"])
    assert "was imported" in run("correct", log, "--change", "end", "secret", "--reason", "x", exits=2).stderr
    done = apply(log, "--insert", "1", "note Hello")
    assert [one["fate"] for one in done["lines"]] == ["inserted", *["carried"] * (counted - 1)]
    assert run_json("state", log) == before
    joins = next(
        one["action"] for one in run_json("replay", log)["story"] if one["headline"].startswith("Goblin joins")
    )
    skipped = [one for one in apply(log, "--drop", joins)["lines"] if one["fate"] == "skipped"]
    assert [one["objection"][:15] for one in skipped] == ["it was imported"]


@pytest.mark.parametrize(
    ("edits", "complaint"),
    [
        ([], "nothing to correct"),
        (["--drop", "1"], "cannot do without"),
        (["--drop", "clb"], "did you mean club"),
        (["--drop", "5", "--change", "5", "secret"], "keep one of the two"),
        (["--change", "club", "rolled attack=21"], "no face of that die"),
        (["--change", "club", "rolled atack="], "did you mean attack"),
        (["--replace", "club", "attack Ogre Mora"], "did you mean Mira"),
        (["--replace", "1", "rules pool"], "must stay `rules freeform`"),
        (["--change", "1", "dice=sealed"], "cannot change"),
        (["--change", "1", "seed=1"], "cannot change"),
        (["--insert", "2", "expect Mira hp=10"], "not an action"),
        (["--insert", "2", "note x label=club"], "would name both"),
        (["--insert", "2", ""], "is empty"),
    ],
)
def test_a_bad_edit_names_its_cause_and_writes_nothing(duel, edits, complaint):
    before = duel.read_bytes()
    assert complaint in run("correct", duel, *edits, "--reason", "x", "--apply", exits=2).stderr
    assert duel.read_bytes() == before


def test_an_event_that_was_taken_back_cannot_be_edited(duel):
    last = events_in(duel)[-1]["seq"]
    run("undo", duel)
    run("do", duel, "note Other")
    assert "not in the" in run("correct", duel, "--drop", f"e{last}", "--reason", "x", exits=2).stderr


def test_the_reason_for_correcting_a_secret_is_not_copied_onto_a_public_line(tmp_path):
    lines = "fighter Ann\nfighter Bo\nfighter Spy secret\nround rolled Ann=5 Bo=2 Spy=1\nattack Ann Bo"
    log = recorded(tmp_path, f"rules jarnland seed=1\n{lines}")
    rehash(log, [{**one, "time": "2020-01-01T00:00:00Z"} if "time" in one else one for one in events_in(log)])
    apply(log, "--change", "4", "init_bonus=9", reason="the spy was quicker")
    round_, attack = [one for one in events_in(log) if one["type"] == "declared"][-2:]
    assert (round_["line"], round_["time"]) == ("round rolled Ann=5 Bo=2 Spy=1", "2020-01-01T00:00:00Z")
    assert attack["ruling"] == "kept after a correction"
    apply(log, "--change", "4", "init_bonus=0")
    assert "ruling" not in [one for one in events_in(log) if one["type"] == "declared"][-1]


def test_a_change_that_comes_from_revised_rules_is_not_put_down_to_the_edit(tmp_path):
    lines = "rules freeform\nfighter Ann hp=20 init=1\ndamage Ann 9\neffect Ann regen damage=0\nround\ndamage Ann 1\n"
    log = recorded(tmp_path, lines)
    edit = ("--replace", 3, "damage Ann 4", "--reason", "typo")
    assert "revised" not in run_json("correct", log, *edit)["verdict"]
    events = events_in(log)
    for event in events:
        event |= {"revision": 1} if "revision" in event else {}
        event |= {"damage": "-3"} if event["type"] == "effect_began" else {}  # which did nothing in revision 1
        event |= {"line": event["line"].replace("=0", "=-3")} if "line" in event else {}
    rehash(log, events)
    assert "; action 5 would change without any edit" in run_json("correct", log, *edit)["verdict"]
    in_folder = run_json("correct", tmp_path, "--replace", "fight:1/3", *edit[2:])
    assert "; in fight:1, action 5 would change without any edit" in in_folder["verdict"]
