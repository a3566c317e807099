"""The audit tells kinds of fault apart, gives one finding for one fault, and is not put off by a new chain."""

import os

import pytest
from click.testing import CliRunner
from random_fights import RandomFight

from fightlog.cli.main import fightlog
from fightlog.events.core import Action, Declared, Rewound, Rolled
from fightlog.events.log.writer import create, one_each
from fightlog.referee.playing.session import Session
from fightlog.rules.registry import built_in
from support import FIGHTS, ROOT, events_in, recorded, rehash, run, run_json

BRAWL = """rules freeform seed=7
fighter Ann hp=60 ac=5 hit=1d20+4 damage=2d6 init=20
fighter Bob hp=60 ac=5 hit=1d20+4 damage=2d6 init=10
round
attack Ann Bob label=first
next
attack Bob Ann rolled attack=15 damage=3,4
next
attack Ann Bob
"""
DUEL = "rules jarnland\nfighter Ann\nfighter Bob\nround rolled Ann=6 Bob=1\n"


@pytest.fixture
def brawl(tmp_path):
    return recorded(tmp_path, BRAWL)


@pytest.fixture
def orc(tmp_path):
    log = tmp_path / "orc.jsonl"
    log.write_bytes((ROOT / "logs" / "orc.jsonl").read_bytes())
    return log


def forge(log, where, **changes):
    """Change the first event that has all of `where`, and hash the log anew."""
    events = events_in(log)
    event = next(event for event in events if where.items() <= event.items())
    event.update(changes)
    rehash(log, events)
    return event


def found(log, *options):
    report = run_json("audit", log, *options, exits=1)
    assert report["ok"] is False
    return [(finding["kind"], finding["action"]) for finding in report["findings"]]


@pytest.mark.parametrize("script", sorted(FIGHTS.glob("*/*.fight")), ids=lambda path: f"{path.parent.name}-{path.stem}")
def test_every_worked_fight_passes(script):
    assert run_json("audit", script)["findings"] == []


def test_a_changed_byte_is_damage_and_names_the_first_bad_line(orc):
    lines = orc.read_bytes().split(b"\n")
    lines[40] = lines[40].replace(b'"rule"', b'"rulE"').replace(b'"name"', b'"nAme"').replace(b'"line"', b'"lIne"')
    orc.write_bytes(b"\n".join(lines))
    (finding,) = run_json("audit", orc, exits=1)["findings"]
    assert (finding["kind"], finding["line"]) == ("damaged", 41)


def test_a_changed_die_is_one_finding_though_the_chain_is_new(orc):
    die = forge(orc, {"type": "rolled", "name": "attack"}, faces=[6, 6, 6])
    (finding,) = run_json("audit", orc, exits=1)["findings"]
    assert (finding["kind"], finding["action"]) == ("outcome", die["action"])
    assert "6 6 6" in finding["message"]


@pytest.mark.parametrize(
    ("where", "changes"),
    [
        ({"type": "initiative_gained"}, {"init": 40}),
        ({"type": "wounded"}, {"amount": 1, "hard": 1}),
        ({"type": "attack_resolved", "hit": False}, {"hit": True}),
        ({"type": "joined", "who": "Pit"}, {"who": "Pat"}),
    ],
)
def test_a_changed_outcome_is_one_finding_though_later_actions_rest_on_the_true_one(orc, where, changes):
    event = forge(orc, where, **changes)
    assert found(orc) == [("outcome", event["action"])]


def test_a_cheat_that_is_carried_through_is_one_finding_too(brawl):
    forge(brawl, {"type": "hurt", "action": 9}, amount=1, hp=40)
    run("do", brawl, "damage Bob 5")
    assert found(brawl) == [("outcome", 9)]


@pytest.mark.parametrize("extra", [True, False])
def test_an_added_or_missing_fact_is_found(brawl, extra):
    events = events_in(brawl)
    at = next(at for at, event in enumerate(events) if event["type"] == "hurt")
    if extra:
        events.insert(at, {**events[at], "commit": False})
    else:
        events[at - 1]["commit"] = events.pop(at).get("commit", False)
    rehash(brawl, [{**event, "seq": seq} for seq, event in enumerate(events, 1)])
    assert found(brawl) == [("outcome", 5)]


@pytest.mark.parametrize(
    ("where", "changes", "action"),
    [
        ({"action": 5, "type": "declared"}, {"label": "second"}, 5),
        ({"action": 5, "type": "declared"}, {"secret": True}, 5),
        ({"action": 5, "type": "declared"}, {"ruling": "I said so"}, 5),
        ({"action": 5, "type": "declared"}, {"as_played": True}, 5),
        ({"action": 5, "type": "declared"}, {"origin": "imported"}, 5),
        ({"action": 6, "type": "declared"}, {"origin": "carried"}, 6),
        ({"action": 5, "type": "declared"}, {"commit": True}, 5),
        ({"action": 5, "commit": True}, {"commit": False}, 5),
        ({"action": 5, "type": "hurt"}, {"action": 4}, 5),
        ({"action": 7, "type": "declared"}, {"line": "attack Bob Ann rolled attack=16 damage=3,4"}, 7),
        ({"action": 7, "type": "rolled"}, {"rerun": "reused"}, 7),
        ({"action": 7, "type": "rolled"}, {"untested": "leave it out"}, 7),
        ({"action": 9, "type": "rolled", "name": "damage"}, {"origin": "imported"}, 9),
        ({"action": 9, "type": "rolled", "name": "damage"}, {"origin": "typed", "draw": 0}, 9),
        ({"action": 6, "type": "declared"}, {"line": "NEXT"}, 6),
        ({"type": "opened"}, {"turns": "free"}, 1),
        ({"type": "opened"}, {"settings": {"attack.any.crit": 19}}, 1),
        ({"type": "opened"}, {"settings": {"turn.round.initiative": []}}, 1),
    ],
)
def test_a_record_that_fightlog_would_not_write_is_found(brawl, where, changes, action):
    forge(brawl, where, **changes)
    assert found(brawl) == [("edited", action)]


@pytest.mark.parametrize(
    ("dice", "changes"),
    [("", {"count": 3}), ("", {"sum": 7}), ("", {"missing": 1}), (" rolled roll=7", {"origin": "generated"})],
)
def test_malformed_dice_are_found_though_no_seed_can_check_them(dice, changes, tmp_path):
    log = recorded(tmp_path, f"rules freeform\nfighter Ann hp=5\nroll Ann 2d6{dice}")
    forge(log, {"type": "rolled"}, **changes)
    (finding,) = run_json("audit", log, exits=1)["findings"]
    assert "fightlog records no roll the way" in finding["message"]


@pytest.mark.parametrize("changes", [{"crusher": 0}, {"row": 3.0}])
def test_a_sheet_value_of_another_type_is_found_though_python_calls_it_equal(changes, tmp_path):
    log = recorded(tmp_path, "rules jarnland\nfighter Ann")
    forge(log, {"type": "joined"}, sheet=events_in(log)[-1]["sheet"] | changes)
    assert found(log) == [("outcome", 2)]


def test_a_generated_face_is_recomputed_from_the_public_seed(brawl):
    events = events_in(brawl)
    die = next(event for event in events if event["type"] == "rolled" and len(set(event["faces"])) == 2)
    die["faces"].reverse()  # the same total, so only the seed can tell
    rehash(brawl, events)
    assert found(brawl) == [("dice", die["action"])]


def test_a_skipped_draw_is_found(brawl):
    forge(brawl, {"action": 9, "type": "rolled"}, draw=3)
    assert found(brawl) == [("dice", 9)]


def test_another_revision_is_unverifiable_only_where_it_differs(brawl):
    forge(brawl, {"action": 9, "type": "declared"}, revision=0)
    assert run_json("audit", brawl)["ok"]
    forge(brawl, {"action": 9, "type": "hurt"}, hp=1)
    (finding,) = run_json("audit", brawl, exits=1)["findings"]
    assert finding["kind"] == "unverifiable"
    assert "older revision" in finding["message"]
    assert "an action before it already has revision" in finding["message"]


def test_a_breach_is_a_finding_and_a_ruling_is_not(tmp_path):
    breach = recorded(tmp_path, DUEL + "pass Bob\n", "breach", "--as-played")
    assert found(breach) == [("breach", 5)]
    ruled = recorded(tmp_path, DUEL + 'pass Bob ruling="he must go"\nset Ann init=3\n')
    forge(ruled, {"type": "waived"}, reason="in other words")
    listed = run_json("audit", ruled)["listed"]
    assert [(one["kind"], one["action"]) for one in listed] == [("ruling", 5), ("set", 6)]


def test_undone_actions_are_judged_and_their_dice_listed(brawl):
    for _ in range(3):
        run("undo", brawl)
    run("do", brawl, "attack Bob Ann rolled attack=2")
    report = run_json("audit", brawl)
    assert [(one["kind"], one["action"]) for one in report["listed"]] == [("undo", 9), ("undo", 8), ("undo", 7)]
    assert report["listed"][2]["discarded"] == [
        "Bob's attack, 1d20: 15 (action 7)",
        "Bob's damage, 2d6: 3 4 (action 7)",
    ]
    forge(brawl, {"action": 7, "type": "hurt"}, hp=1)
    (finding,) = run_json("audit", brawl, exits=1)["findings"]
    assert (finding["action"], finding["undone"]) == (7, True)


def test_a_correction_lists_only_the_dice_that_it_did_not_reuse(brawl):
    run("correct", brawl, "--change", "7", "rolled attack=16", "--reason", "misread", "--apply")
    (listed,) = run_json("audit", brawl)["listed"]
    assert (listed["kind"], listed["discarded"]) == ("correction", ["Bob's attack, 1d20: 15 (action 7)"])
    forge(brawl, {"rerun": "reused", "faces": [3, 4]}, faces=[2, 5])
    assert found(brawl) == [("dice", 7)]


def test_corrections_of_corrections_and_their_branches_pass(brawl, tmp_path):
    run("correct", brawl, "--change", "5", "damage=3d6", "--insert", "5", "attack Ann Bob", "--reason", "x", "--apply")
    run("undo", brawl)
    run("correct", brawl, "--change", "1", "crit=2", "--reason", "y", "--apply")
    run("do", brawl, "attack Ann Bob")
    assert run_json("audit", brawl)["findings"] == []
    for edit in (["--change", "1", "crit=19"], ["--drop", "5", "--seed", "3", "--then", "play"], ["--at", "7"]):
        run("branch", brawl, "-o", tmp_path / "branch.jsonl", "--force", *edit)
        assert run_json("audit", tmp_path / "branch.jsonl")["findings"] == []


@pytest.mark.parametrize("ruleset", built_in())
def test_whatever_fightlog_itself_does_to_a_log_passes(ruleset, tmp_path):
    for seed in range(int(os.environ.get("FIGHTLOG_EDITED_FIGHTS", "2"))):
        fight, path = RandomFight(ruleset, seed).play(60), tmp_path / f"{seed}.jsonl"
        create(path, one_each(fight.actions))
        for step in range(6):
            point, line = (str(fight.random.randrange(6, 25)), fight.random.choice(fight.actions[5:]).declared.line)
            edit = fight.random.choice([["--drop", point], ["--insert", point, line], ["--replace", point, line]])
            play_out = fight.random.choice([[], ["--seed", "5"], ["--dice", "fresh"]])
            branch = path.with_name(f"{seed}-{step}.jsonl")
            commands = [
                ["undo"],
                ["correct", *edit, "--reason", "x", "--apply"],
                ["branch", "-o", branch, *edit, *play_out],
            ]
            name, *words = fight.random.choices(commands, [1, 3, 1])[0]
            CliRunner().invoke(fightlog, [name, str(path), *map(str, words)], catch_exceptions=False)  # it may refuse
            path = branch if branch.exists() else path
            assert run_json("audit", path)["findings"] == []


def test_an_action_cut_short_at_the_prompt_is_listed_not_judged(brawl):
    cut = Action(10, Declared("attack Ann Bob", "", 1), [Rolled("attack", "Ann", 20, 1, (9,), "generated", draw=3)])
    with Session(brawl).locked() as append:
        append([[cut, Rewound("", 9, "abandoned", action=9)]])
    (listed,) = run_json("audit", brawl)["listed"]
    assert (listed["kind"], listed["discarded"]) == ("abandoned", ["Ann's attack, 1d20: 9 (action 10)"])


def test_a_receipt_says_what_it_does_not_cover(brawl):
    receipt = run("receipt", brawl).stdout.strip()
    assert run_json("audit", brawl, "--receipt", receipt.upper())["receipt"] == {"holds": True, "uncovered": None}
    run("undo", brawl)
    run("do", brawl, "attack Ann Bob")
    run("do", brawl, "next")
    assert "does not cover actions 9 to 10" in run("audit", brawl, "--receipt", receipt).stdout


def test_only_a_receipt_shows_a_log_cut_short_or_rewritten(brawl):
    receipt, events = run("receipt", brawl).stdout.strip(), events_in(brawl)
    brawl.write_bytes(b"".join(brawl.read_bytes().splitlines(True)[: sum(one["action"] < 9 for one in events)]))
    run("audit", brawl)
    assert "cut short" in run_json("audit", brawl, "--receipt", receipt, exits=1)["findings"][0]["message"]
    rehash(brawl, events)
    run("audit", brawl)
    assert "rewritten" in run_json("audit", brawl, "--receipt", receipt, exits=1)["findings"][0]["message"]


@pytest.mark.parametrize("receipt", ["", "12", "12:abc", "0:" + "a" * 64, "-1:" + "a" * 64])
def test_a_malformed_receipt_is_bad_input(brawl, receipt):
    assert "is no receipt" in run("audit", brawl, "--receipt", receipt, exits=2).stderr


def test_an_unfinished_tail_is_a_finding(brawl):
    brawl.write_bytes(brawl.read_bytes()[:-30])
    assert found(brawl) == [("unfinished", None)]


def test_a_script_gets_all_its_faults_at_once(tmp_path):
    script = tmp_path / "brawl.fight"
    script.write_text(DUEL + "expect Ann init=9\npass Bob\nexpect Bob init=9\n")
    findings = run_json("audit", script, exits=1)["findings"]
    assert [(one["kind"], one["line"]) for one in findings] == [("expect", 5), ("refused", 6), ("expect", 7)]
    script.write_text(BRAWL + "expect Ann hp=1\natack Bob Ann\n")
    assert "did you mean attack" in run("audit", script, exits=2).stdout


def test_an_import_is_not_judged_but_its_totals_are_added_up(tmp_path):
    sheet, log = tmp_path / "rolls.csv", tmp_path / "rolls.jsonl"
    sheet.write_text("Character,Natural Value,Total Value\nAnn,12,15\nBob,3,4\n")
    run("import", sheet, "-o", log, "--die", "d20")
    run("do", log, "roll Ann 1d6")
    assert "which no rule judges" in run("audit", log).stdout
    total = forge(log, {"type": "totalled"}, total=99)
    die = forge(log, {"faces": [3]}, faces=[23])
    assert found(log) == [("imported", total["action"]), ("imported", die["action"])]


@pytest.mark.parametrize(
    ("line", "text", "secret"),
    [
        ("note Ann finds a secret door", "Ann finds a door", True),
        ("note secret the duke is a vampire", "the duke is a vampire", True),
        ('note he says "run away" "(twice)"', "he says run away (twice)", False),
    ],
)
def test_a_note_of_the_first_release_keeps_its_meaning(line, text, secret, tmp_path):
    """Its revision is left as it is, like that of a package's ruleset, which no change of the notation raises."""
    log = recorded(tmp_path, f'rules freeform\nfighter Ann hp=9\nnote "{text}"{" secret" * secret}\n')
    rehash(log, [one | {"line": line} if one.get("line", "").startswith("note") else one for one in events_in(log)])
    assert run_json("audit", log)["ok"]
    assert run("export", log, "--as", "fight").stdout.endswith(f'note "{text}"{" secret" * secret}\n')
    run("correct", log, "--change", 2, "hp=8", "--reason", "typo", "--apply")
    assert run_json("audit", log)["ok"]
    assert (text in run("replay", log, "--players").stdout) != secret
    assert text in run("replay", log).stdout


def test_a_reaction_recorded_as_an_action_of_its_own_is_found(tmp_path):
    """It would replay the attack's outcomes a second time."""
    cast = "rules 5e turns=free\nfighter Wil class=wizard level=5 hp=27 ac=12\nmonster troll as=Troll\n"
    attack = "round rolled Wil=1 Troll=20\nattack Troll Wil {} rolled attack=15 damage=5"
    events = events_in(recorded(tmp_path, cast + attack.format(""), "plain"))
    log = recorded(tmp_path, cast + attack.format("react=shield"))
    shielded = [event for event in events_in(log) if event["action"] == 5 and event["type"] != "rolled"]
    shielded[0]["line"] = "react Wil shield"
    rehash(log, events + [event | {"action": 6, "seq": seq} for seq, event in enumerate(shielded, len(events) + 1)])
    assert found(log) == [("outcome", 6)]


def test_rules_that_run_far_past_the_record_are_stopped_at_the_first_difference(orc, monkeypatch):
    monkeypatch.setattr("fightlog.referee.judging.referee._MOST_EVENTS_MORE", 0)
    events = events_in(orc)
    first = next(index for index, event in enumerate(events) if event["type"] == "attacked")
    rehash(orc, [*events[: first - 1], events[first - 1] | {"commit": True}])
    (finding,) = run_json("audit", orc, exits=1)["findings"]
    assert "the rules also give `attacked`" in finding["message"]
