import pytest

from support import ROOT, recorded, run, run_json

BRAWL = """rules freeform dice=manual turns=free
fighter Ann side=party hp=20 ac=10 hit=1d20 damage=1d8
fighter Rat side=pests hp=9 ac=10 hit=1d20 damage=1d4
round rolled Ann=12 Rat=10
attack Ann Rat label=first rolled attack=20 damage=6
attack Rat Ann rolled attack=1
attack Ann Rat rolled attack=2
damage Ann 2
heal Ann 1 by=Ann
effect Rat bleeding by=Ann damage=1d4
next rolled bleeding=3
"""


def some(record, **wanted):
    assert {key: record[key] for key in wanted} == wanted


def test_blows_bleeding_and_falls_go_to_whoever_caused_them(tmp_path):
    found = run_json("stats", recorded(tmp_path, BRAWL))
    ann, rat = found["fighters"].values()
    some(ann, attacks=2, hits=1, attacked=1, hits_taken=0, knock_outs=1, kills=0, healed=1, downs=0)
    some(ann, dealt={"damage": 9}, taken={"damage": 2}, hardest={"damage": 6})
    some(rat, dealt={}, taken={"damage": 9}, downs=1, deaths=0)
    assert [(dealt["by"], dealt["to"], dealt["amount"]) for dealt in found["harm"]] == [
        ("Ann", "Rat", 9),
        (None, "Ann", 2),
    ]
    assert (ann["best"]["action"], ann["best"]["chance"], ann["worst"]["chance"]) == (5, 0.05, 0.1)


def test_units_stay_apart_and_low_is_best_on_a_d100():
    found = run_json("stats", ROOT / "logs")
    assert {dealt["unit"] for dealt in found["harm"]} == {"damage", "wound points", "blood", "boxes"}
    assert "(1d100: 1)" in found["fighters"]["Aude"]["best"]["roll"]


def test_a_fight_counts_once_and_the_rest_is_named(tmp_path):
    log = recorded(tmp_path, BRAWL)
    alone = run_json("stats", log)
    run("branch", log, "-o", tmp_path / "a-branch.jsonl", "--change", "first", "rolled damage=1")
    found = run_json("stats", tmp_path)
    assert (found["fighters"], found["fights"]) == (alone["fighters"], [str(log)])
    assert [one["why"] for one in found["left_out"]] == [f"the script of {log}", f"a branch of {log}"]
    assert run_json("stats", tmp_path / "a-branch.jsonl")["fighters"]["Ann"]["dealt"] == {"damage": 4}


def test_what_was_undone_or_is_secret_is_not_counted(tmp_path):
    log = recorded(tmp_path, BRAWL + "fighter Spy secret\ndamage Ann 5 by=Spy secret\ndamage Ann 4 by=Rat")
    run("undo", log)
    assert run_json("stats", log)["fighters"]["Ann"]["taken"] == {"damage": 7}
    seen = run_json("stats", log, "--players")["fighters"]
    assert (list(seen), seen["Ann"]["taken"]) == (["Ann", "Rat"], {"damage": 2})


def test_a_carried_wound_counts_once_and_its_bleeding_keeps_its_cause(tmp_path):
    old = recorded(tmp_path, "rules jarnland\nfighter Pit\nfighter Orc\nwound Pit chest 2h 1lyb by=Orc\ntime 15m")
    run("new", tmp_path / "next.jsonl", "--from", old, "--side", "Pit")
    run("do", tmp_path / "next.jsonl", "time 15m")
    pit, orc = run_json("stats", tmp_path)["fighters"].values()
    some(pit, fights=2, taken={"wound points": 2, "blood": 3})
    some(orc, fights=1, dealt={"wound points": 2, "blood": 3}, hardest={"wound points": 2})


@pytest.mark.parametrize("command", ["stats", "dice"])
def test_an_empty_fight_is_no_error(command, tmp_path):
    run("new", tmp_path / "empty.jsonl", "pool")
    assert run(command, tmp_path).stdout.startswith(("1 fight, 0 fighters", "No dice"))


def test_net_damage_stops_at_the_last_hit_point(tmp_path):
    lines = "fighter Ann\nfighter Rat hp=5\nfighter Fog\nset Rat temp_hp=2\ndamage Rat 3 by=Ann\ndamage Rat 30 by=Ann"
    log = recorded(tmp_path, f"rules freeform\n{lines}\ndamage Rat 4 by=Ann\ndamage Fog 100 by=Ann")
    found = run_json("stats", log)
    some(found["fighters"]["Ann"], dealt={"damage": 137}, dealt_net={"damage": 107}, hardest={"damage": 100})
    some(found["fighters"]["Rat"], taken={"damage": 37}, taken_net={"damage": 7})
    assert [(one["to"], one["amount"], one["net"]) for one in found["harm"]] == [("Fog", 100, 100), ("Rat", 37, 7)]
    assert "Ann 107 30 100 Fog 100, Rat 7" in " ".join(run("stats", log).stdout.split())


@pytest.mark.parametrize(
    ("lines", "had"),
    [
        ("facing\nfighter Ann hp=1 damage=9 x=0 y=0 facing=n\nfighter Bo hp=1 damage=9 x=0 y=1 facing=s", 1),
        ("percentile\nfighter Ann hp=1 weapon=longsword\nfighter Bo hp=1 weapon=longsword", 1),
        ("pool\nfighter Ann skill=6 weapon=broadsword\nfighter Bo skill=6 weapon=broadsword", 10),
    ],
)
def test_in_every_game_with_a_limit_the_fallen_have_taken_exactly_what_they_had(lines, had, tmp_path):
    start = recorded(tmp_path, f"rules {lines}")
    overkill = 0
    for seed in range(4):
        run("branch", start, "-o", tmp_path / "out.jsonl", "--then", "play", "--seed", seed, "--force")
        [fallen] = [one for one in run_json("stats", tmp_path / "out.jsonl")["fighters"].values() if one["downs"]]
        assert list(fallen["taken_net"].values()) == [had]
        overkill += sum(fallen["taken"].values()) - had
    assert overkill > 0


@pytest.mark.parametrize(
    ("game", "lines"),
    [
        ("freeform", "fighter Ann\nfighter Rat hp={} masked\ndamage Rat 30 by=Ann"),
        ("5e", "fighter Ann hp=9 ac=9\nmonster rat hp={}\ndamage Rat 30 by=Ann"),
        (
            "facing",
            "fighter Ann x=0 y=0 facing=e damage=30\nfighter Rat x=1 y=0 hp={} masked\nround\nattack Ann Rat bonus=20",
        ),
        (
            "percentile",
            "fighter Ann\nfighter Rat hp={} masked\nround\nattack Ann Rat damage_bonus=30 rolled attack=15",
        ),
    ],
)
def test_the_players_learn_no_masked_hit_points_from_net_damage(tmp_path, game, lines):
    def shown(hp):
        log = recorded(tmp_path, f"rules {game} seed=1 turns=free\n{lines.format(hp)}", f"hp{hp}")
        whole, seen = (run_json("stats", log, *flags)["fighters"] for flags in ((), ["--players"]))
        assert (sum(whole["Ann"]["dealt_net"].values()), seen["Ann"]["dealt_net"]) == (hp, whole["Ann"]["dealt"])
        return run("stats", log, "--players").stdout

    assert shown(2) == shown(3)


def test_whoever_takes_the_name_of_one_who_left_has_a_row_of_his_own(tmp_path):
    rats = "fighter Rat count=1 hp=9\ndamage Rat1 2 by=Ann\nleave Rat1\nfighter Rat count=1 hp=9\ndamage Rat1 3 by=Ann"
    first = recorded(tmp_path, f"rules freeform\nfighter Ann\n{rats}", "1")
    run("new", tmp_path / "2.jsonl", "--from", first)
    for line in ("damage Rat1 1", "leave Rat1", "leave Ann"):
        run("do", tmp_path / "2.jsonl", line)
    recorded(tmp_path, "rules freeform title=Later\nfighter Ann\nfighter Rat1\ndamage Rat1 5 by=Ann", "3")
    found = run_json("stats", tmp_path)["fighters"]
    assert {name: (one["fights"], one["taken"].get("damage")) for name, one in found.items()} == {
        "Ann": (3, None),
        "Rat1": (1, 2),
        "Rat1 (2)": (2, 4),
        "Rat1 (3)": (1, 5),
    }
