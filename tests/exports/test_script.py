"""`--as fight` records back to the same state, or says why it cannot."""

import pytest
from random_fights import RandomFight

from fightlog.events.log.reader import Log
from fightlog.events.log.writer import create, one_each
from fightlog.rules.registry import built_in, rulebook
from support import FIGHTS, ROOT, events_in, recorded, rehash, run, run_json

DUEL = """rules jarnland seed=7 turns=free
fighter Ada side=a weapon=longsword init_bonus=20
fighter Bo side=b weapon=club init_bonus=20 skill.medicine=3
round
attack Ada Bo label=first rolled attack=6,6,5 defence=1,1,2
attack Bo Ada
"""


def round_trip(log):
    """The script, after checking that it gives the same state with the same dice, none of them generated."""
    script = run("export", log, "--as", "fight").stdout
    again = recorded(log.parent, script, "again")
    assert run_json("state", again) == run_json("state", log)
    assert [die[:-1] for die in dice_in(again)] == [die[:-1] for die in dice_in(log)]
    assert {die[-1] for die in dice_in(again)} <= {"typed"}
    return script


def dice_in(log):
    rolled = [event for action in Log.at(log).actions() for event in action.events if type(event).__name__ == "Rolled"]
    return [(one.name, one.sides, face, one.origin) for one in rolled for face in one.faces or [one.sum]]


@pytest.mark.parametrize(
    "path",
    [*sorted(FIGHTS.glob("*/*.fight")), *sorted(ROOT.glob("logs/*.fight"))],
    ids=lambda path: f"{path.parent.name}/{path.stem}",
)
def test_every_script_records_back(path, tmp_path):
    run("record", path, "-o", tmp_path / "fight.jsonl")
    round_trip(tmp_path / "fight.jsonl")


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("ruleset", built_in())
def test_a_random_fight_records_back(ruleset, seed, tmp_path):
    fight = RandomFight(ruleset, seed)
    fight.play(60)
    round_trip(recorded(tmp_path, fight.script()))


def test_the_seed_is_left_out(tmp_path):
    assert round_trip(recorded(tmp_path, DUEL)).startswith("rules jarnland turns=free\n")


def test_what_was_undone_is_left_out(tmp_path):
    log = recorded(tmp_path, DUEL)
    run("undo", log)
    assert "attack Bo Ada" not in round_trip(log)


@pytest.mark.parametrize("change", ["defence=parry", "rolled attack=1,1,1", "power", "rolled defence=6,6,6"])
def test_a_correction_records_back(change, tmp_path):
    log = recorded(tmp_path, DUEL)
    run("correct", log, "--change", "first", change, "--reason", "misheard", "--apply")
    round_trip(log)


def test_a_correction_keeps_the_rulings_that_it_needed(tmp_path):
    log = recorded(tmp_path, (ROOT / "logs/orc.fight").read_text())
    run("correct", log, "--change", "r1", "rolled Gunnar=6", "--reason", "misread die", "--apply")
    assert 'ruling="misread die"' in round_trip(log)


def test_spares_are_kept(tmp_path):
    log = recorded(tmp_path, DUEL + "attack Ada Bo ruling=why rolled attack=3 defence=12 damage=4,5,6\n")
    assert round_trip(log).endswith("damage=4,5,6\n")


def test_faces_are_typed_in_the_order_drawn(tmp_path):
    log = recorded(
        tmp_path, "rules freeform seed=1\nfighter A hp=1\nroll A 1d4+1d100-1d4+4dF+2d6!\nroll A 2d6+1d8 rolled roll=9"
    )
    assert round_trip(log).endswith("roll=9\n")


def test_a_roll_too_long_for_a_line_goes_as_its_sum(tmp_path):
    log = recorded(tmp_path, "rules freeform seed=1\nfighter A hp=1\nroll A 10000d1000000")
    script = run("export", log, "--as", "fight").stdout
    assert script.endswith(f"roll={sum(die[2] for die in dice_in(log))}\n")


def test_a_convalescence_has_its_dice_filled_in(tmp_path):
    assert "chance.2=" in round_trip(recorded(tmp_path, DUEL + "wound Ada left_arm 2h\nconvalesce Ada 3d\n"))


def test_sealed_and_salted_dice(tmp_path):
    missed = DUEL.replace("attack=6,6,5 defence=1,1,2", "attack=2,2,3 defence=4,4,5")  # so that Bo can act on any seed
    log = recorded(tmp_path, missed.replace("seed=7", "dice=sealed").replace("round", 'salt Ada "my words"\nround'))
    assert (tmp_path / "fight.jsonl.seed").read_text().strip() not in round_trip(log)


def test_a_house_file_travels_on_the_rules_line(tmp_path):
    house = tmp_path / "house.toml"
    house.write_text(
        '[bleed.tick]\nblood = 20\n[gear.weapon]\nclub = "cost=2 damage=4 type=blunt"\n'
        '[damage.bleeding]\nhard = ["", "", "1lyb", "2lyb", "2lyb", "3lyb", "2hyb"]\n'
    )
    log = recorded(tmp_path, DUEL.replace("seed=7", "seed=7 house=house.toml"))
    house.unlink()
    assert "bleed.tick.blood=20" in round_trip(log)
    assert events_in(tmp_path / "again.jsonl")[0]["settings"] == events_in(log)[0]["settings"]
    assert run_json("audit", tmp_path / "again.jsonl")["ok"]


@pytest.mark.parametrize("ruleset", built_in())
def test_every_setting_can_stand_on_the_rules_line(ruleset, tmp_path):
    def typed(value):
        return ",".join(map(str, value)) if isinstance(value, list | tuple) else value

    options = " ".join(f'{key}="{typed(setting.default)}"' for key, setting in rulebook(ruleset).settings.items())
    plain, spelled_out = recorded(tmp_path, f"rules {ruleset}"), recorded(tmp_path, f"rules {ruleset} {options}", "all")
    assert events_in(spelled_out)[0].get("settings") == events_in(plain)[0].get("settings")


def test_a_breach_is_allowed_by_a_ruling_that_says_so(tmp_path):
    log = recorded(tmp_path, DUEL.replace(" turns=free", "").replace("round\n", ""), "fight", "--as-played")
    assert "action 4 is a breach" in run("export", log, "--as", "fight").stderr
    assert 'ruling="a breach, kept as played"' in round_trip(log)


def test_a_log_that_the_rules_would_not_give_is_refused(tmp_path):
    log = recorded(tmp_path, DUEL)
    rehash(log, [{**event, "amount": 1} if event["type"] == "wounded" else event for event in events_in(log)])
    assert "no script can give action 5 again" in run("export", log, "--as", "fight", exits=2).stderr


@pytest.mark.parametrize("whom", [(), ("--side", "a"), ("--with-dead",), ("--side", "b", "--with-dead")], ids=str)
def test_a_carried_log_records_back_though_the_earlier_one_has_moved_on(whom, tmp_path):
    old = recorded(tmp_path, DUEL + "fighter Rat side=b\nset Rat status=dead\nwound Ada chest 2h 1lyb secret")
    new = tmp_path / "next.jsonl"
    run("new", new, "--from", old, *whom)
    run("do", new, "time 1h")
    run("do", new, "round")
    run("undo", old)
    assert " from=fight.jsonl receipt=" in round_trip(new)


@pytest.mark.parametrize("ruleset", built_in())
@pytest.mark.parametrize("seed", range(3))
def test_a_carried_random_fight_records_back(ruleset, seed, tmp_path):
    create(tmp_path / "old.jsonl", one_each(RandomFight(ruleset, seed).play(80).actions))
    run("new", tmp_path / "next.jsonl", "--from", tmp_path / "old.jsonl")
    round_trip(tmp_path / "next.jsonl")


def test_a_carried_log_keeps_its_own_house_rules_and_not_the_earlier_ones(tmp_path):
    old = recorded(tmp_path, "rules jarnland bleed.tick.light_seconds=60\nfighter Ada")
    (tmp_path / "house.toml").write_text("[bleed.tick]\nblood = 20\n")
    run("new", tmp_path / "next.jsonl", "--from", old, f"house={tmp_path / 'house.toml'}")
    assert "bleed.tick.blood=20 bleed.tick.light_seconds=600 from=" in round_trip(tmp_path / "next.jsonl")


@pytest.mark.parametrize("example", ["example:orc", "example:orc.fight"])
def test_a_log_carried_from_an_example_records_back(example, tmp_path):
    run("new", tmp_path / "next.jsonl", "--from", example, "--side", "heroes")
    assert "from=example:orc." in round_trip(tmp_path / "next.jsonl")


def test_a_carried_log_that_no_script_can_give_is_refused_and_nothing_is_written(tmp_path):
    old, new = recorded(tmp_path, DUEL), tmp_path / "next.jsonl"
    run("new", new, "--from", old)

    def refusal(*words):
        return run("export", new, "-o", tmp_path / "next.fight", *words, exits=2).stderr

    assert "secrets and all" in refusal("--players")
    run("correct", new, "--insert", "3", "fighter Cy", "--reason", "he came too", "--apply")
    assert "action 5 was carried over, but an edit has put a line before it" in refusal()
    run("correct", new, "--insert", "2", "fighter Di", "--reason", "she came first", "--apply")
    assert "is not what fight.jsonl gives" in refusal()
    old.unlink()
    assert "put fight.jsonl, as it was then, beside this log" in refusal()
    assert not (tmp_path / "next.fight").exists()


def test_a_branch_records_back(tmp_path):
    log = recorded(tmp_path, DUEL)
    run("branch", log, "-o", tmp_path / "b.jsonl", "--change", "first", "defence=parry", "--then", "play", "--seed", 1)
    round_trip(tmp_path / "b.jsonl")


def test_the_players_script_records_back_to_their_view(tmp_path):
    log = recorded(tmp_path, DUEL + 'note "a trap" secret\n')
    made = run_json("export", log, "--as", "fight", "--players")
    assert made["warnings"] == []
    assert run_json("state", recorded(tmp_path, made["text"], "again")) == run_json("state", log, "--players")


def test_the_players_script_warns_where_it_rests_on_a_secret(tmp_path):
    log = recorded(tmp_path, DUEL + "fighter Spy secret\nreveal Spy\n")
    made = run_json("export", log, "--as", "fight", "--players")
    assert made["warnings"] == ["without its secrets the fight does not record back from action 7 on"]
    assert made["text"].startswith("# Note: without its secrets")


def test_a_tab_in_a_name_or_a_note_records_back(tmp_path):
    source, script = tmp_path / "tabs.fight", tmp_path / "again.fight"
    source.write_text('rules freeform\nfighter "Old\tTom" side="the\x0binn"\nnote "a\tb"\nleave "Old Tom"\n')
    run("export", source, "--as", "fight", "-o", script)
    assert run("replay", script).stdout == run("replay", source).stdout
