"""`new --from`, on written cases and on every script and some random fights of every ruleset."""

import pytest
from msgspec import to_builtins
from random_fights import RandomFight

from fightlog.events.facts.freeform import Healed
from fightlog.events.log.reader import Log
from fightlog.events.log.writer import create, one_each
from fightlog.projections.players import players_log
from fightlog.projections.points import state_at
from fightlog.referee.campaigns.carry import carry
from fightlog.referee.playing.session import Session, record
from fightlog.rules.registry import built_in, rulebook
from support import FIGHTS, events_in, recorded, run, run_json

# What a fighter leaves on the field. Whatever else a board keeps must be carried, so a new field has to choose.
OF_THE_FIGHT = {
    *("init", "initiative", "rolled_in", "passed", "awaiting", "bank", "turn_over", "number", "last_attack", "points"),
    *("posture", "position", "openings", "edge", "lodged", "unready", "caught", "engaged", "acted", "parried"),
    *("holds", "held_by", "hooks", "hooked_by", "ground", "partner", "crushed", "hold", "immobile", "penalties"),
    *("pool", "attacks_left", "reeling", "reeling_until", "dodged", "placed", "put_off", "turn_round"),
}
WOUNDED = """rules jarnland title=First seed=s turns=free bleed.tick.light_seconds=500
weapon maul cost=6 damage=7 type=blunt
fighter Pit side=heroes weapon=maul dice=manual
fighter Orc side=raiders
fighter Rat side=heroes
wound Pit chest 2h 1lyb by=Orc
set Rat status=dead
time 3m
"""


def lasting(log):
    whole = state_at(log)
    state = to_builtins(whole)
    for bearer, effect in whole.effects() if hasattr(whole, "timers") else ():
        state["fighters"][bearer.name].setdefault("turns_left", []).append(whole.timers.turns_left(effect))
    for fighter in state["fighters"].values():
        for key in OF_THE_FIGHT | ({"stance"} if "blood" in fighter else set()):
            fighter.pop(key, None)
        if fighter.get("shield_state") == "hooked":
            fighter["shield_state"] = "ready"
        effects = fighter.get("effects", {})
        if "exhaustion" in fighter:
            del fighter["reaction"]
        for effect in effects.values() if isinstance(effects, dict) else effects:
            for key in ("given_in", "target", "timer_number", "timer", "turns", "ends_at"):
                effect.pop(key, None)
        if fighter["health"]:  # in the players' view of a masked fighter, the rest is blanks
            state["fighters"][fighter["name"]] = [fighter[key] for key in ("side", "status", "health")]
    return state["fighters"], [state.get(key) for key in ("clock", "weapons", "shields", "armours")]


def check_carry(old, new):
    carry(Log.at(old), new, dead=True)
    assert lasting(Log.at(new)) == lasting(Log.at(old))
    assert lasting(players_log(Log.at(new))) == lasting(players_log(Log.at(old)))
    fresh = state_at(Log.at(new))
    assert list(fresh.fighters) == list(state_at(Log.at(old)).fighters)  # who joined first breaks ties
    assert (fresh.round, fresh.next, fresh.order) == (0, None, ())
    assert run_json("audit", new)["findings"] == []
    assert " carry" not in run("replay", new).stdout  # an action without a phrase would show as its line
    if "time" in Session(old).referee().book.verbs:
        for line in ("time 5s", "time 11m", "time 40d"):
            facts = [Session(log).do(line)[0].events for log in (old, new)]
            harm = [[event for event in events if hasattr(event, "amount")] for events in facts]
            assert [(one.by, one.amount, one.clock) for one in harm[0]] == [
                (one.by, one.amount, one.clock) for one in harm[1]
            ]
            assert lasting(Log.at(new)) == lasting(Log.at(old))
            assert lasting(players_log(Log.at(new))) == lasting(players_log(Log.at(old)))


def carried(folder, text, *words):
    old, new = recorded(folder, text), folder / "next.jsonl"
    run("new", new, "--from", old, *words)
    return old, new


@pytest.mark.parametrize("script", sorted(FIGHTS.glob("*/*.fight")), ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_every_script_carries(script, tmp_path):
    record(script, tmp_path / "old.jsonl")
    check_carry(tmp_path / "old.jsonl", tmp_path / "new.jsonl")


@pytest.mark.parametrize("ruleset", built_in())
@pytest.mark.parametrize("seed", range(3))
def test_a_random_fight_carries_twice(ruleset, seed, tmp_path):
    old, new, third = (tmp_path / f"{name}.jsonl" for name in "abc")
    create(old, one_each(RandomFight(ruleset, seed).play(80).actions))
    carry(Log.at(old), new, dead=True)
    check_carry(new, third)
    check_carry(old, tmp_path / "again.jsonl")


def test_the_living_of_one_side_come_with_the_house_rules_but_not_the_seed(tmp_path):
    old, new = carried(tmp_path, WOUNDED, "--side", "HEROES", "title=Second")
    opening, link = events_in(new)[0], events_in(new)[2]
    assert (opening["title"], opening["turns"], "seed" in opening) == ("Second", "free", False)
    assert opening["settings"] == events_in(old)[0]["settings"]
    assert link["receipt"] in run("receipt", old).stdout
    assert list(run_json("state", new)["fighters"]) == ["Pit"]
    run("do", new, "time 320s")
    assert run_json("why", new, "Pit", "blood")["value"] == 11
    assert run_json("audit", new)["ok"]


def test_keys_on_the_line_replace_the_old_ones(tmp_path):
    (tmp_path / "house.toml").write_text("")
    _, new = carried(tmp_path, WOUNDED, "jarnland", "turns=strict", f"house={tmp_path / 'house.toml'}")
    opening = events_in(new)[0]
    assert ("turns" in opening, opening["settings"]["bleed.tick.light_seconds"]) == (False, 600)
    assert run_json("audit", new)["ok"]


def test_sealed_dice_get_a_secret_of_their_own(tmp_path):
    old, new = carried(tmp_path, "rules freeform dice=sealed\nfighter Ann")
    assert events_in(new)[0]["seal"] not in ("", events_in(old)[0]["seal"])
    run("do", new, "round")
    run("unseal", new)
    assert run_json("audit", new)["ok"]
    run("new", tmp_path / "seeded.jsonl", "--from", old, "seed=1")


def test_effects_run_out_as_they_would_have(tmp_path):
    sheets = "rules freeform\nfighter Ann side=a hp=30\nfighter Bo side=a\nfighter Orc\nround rolled Ann=3 Bo=2 Orc=1\n"
    effects = "effect Ann blessed until=end:Bo\neffect Ann cut by=Orc damage=2 until=start:Orc turns=2\n"
    _, new = carried(tmp_path, sheets + effects + "effect Bo cursed secret", "--side", "a")
    lines = ["round rolled Ann=3 Bo=2", "expect Ann hp=28", "next", "expect Ann effect.blessed=yes", "next"]
    for line in [*lines, "expect Ann effect.blessed=no effect.cut=no hp=28", "expect Bo effect.cursed=yes"]:
        run("do", new, line)


SECRETS = {
    "jarnland": """weapon needle cost=1 damage=0 type=pierce secret
        fighter Spy side=heroes secret weapon=needle
        fighter Ghost secret
        wound Pit head 2h 1lyb by=Ghost secret
        wound Pit left_arm 2h 1lyb
        set Pit init_bonus=77 secret
        wound Spy belly 2h 1lyb secret
        leave Tom secret
        time 10m""",
    "freeform": """fighter Spy side=heroes secret hp=5
        fighter Ghost secret
        effect Pit needle by=Ghost damage=1 secret
        set Pit counter.doom=77 secret
        set Tom status=dead secret""",
}


@pytest.mark.parametrize("ruleset", SECRETS)
def test_secrets_stay_secret(ruleset, tmp_path):
    old = recorded(tmp_path, f"rules {ruleset}\nfighter Pit side=heroes\nfighter Tom side=heroes\n{SECRETS[ruleset]}")
    for name in ("second.jsonl", "third.jsonl"):
        new = tmp_path / name
        run("new", new, "--from", old, "--side", "heroes")
        receipt, old = run_json("receipt", old)["receipt"], new
        run("do", new, "time 10m" if ruleset == "jarnland" else "round rolled Pit=9 Spy=1")
        assert list(run_json("state", new)["fighters"]) == ["Pit", "Spy"]
        assert list(run_json("state", new, "--players")["fighters"]) == ["Pit", "Tom"]
        seen = b"".join(line.rpartition(b',"hash"')[0] for _, line, _ in players_log(Log.at(new)).lines()).decode()
        assert [word for word in ("Spy", "Ghost", "needle", ":77", '"part":"head"', receipt) if word in seen] == []
        assert run_json("audit", new)["ok"]
    check_carry(new, tmp_path / "fourth.jsonl")


def test_a_rulebook_may_add_to_what_its_board_carries(tmp_path, monkeypatch):
    def rest(table, fighter):
        table.emit(Healed("hp.change", fighter.name, None, 2, fighter.hp + 2, "a night's rest"))

    monkeypatch.setattr(rulebook("freeform"), "carry", rest)
    _, new = carried(tmp_path, "rules freeform\nfighter Ann hp=9\ndamage Ann 5")
    assert "Ann gets 2 healing from a night's rest: now 6 of 9" in run("replay", new).stdout


def test_a_carried_log_can_be_corrected_branched_and_exported(tmp_path):
    _, new = carried(tmp_path, WOUNDED)
    run("do", new, "time 1m label=wait")
    run("correct", new, "--replace", "wait", "time 6m", "--reason", "longer", "--apply")
    run("branch", new, "-o", tmp_path / "what-if.jsonl", "--change", "1", "title=Else")
    for log in (new, tmp_path / "what-if.jsonl"):
        assert run_json("state", log)["fighters"]["Pit"]["blood"] == 11
        assert run_json("audit", log)["ok"]
    for kind in ("html", "markdown"):
        assert "Pit" in run("export", new, "--as", kind).stdout
    assert "table.carry" in run("why", new, "3").stdout


def test_mistakes_are_refused_and_write_nothing(tmp_path):
    old, new = recorded(tmp_path, WOUNDED), tmp_path / "next.jsonl"
    assert "did you mean heroes" in run("new", new, "--from", old, "--side", "heros", exits=2).stderr
    assert "jarnland rules" in run("new", new, "pool", "--from", old, exits=2).stderr
    assert "--from" in run("new", new, "pool", "--side", "a", exits=2).stderr
    assert "even with --force" in run("new", old, "--from", old, "--force", exits=2).stderr
    old.write_bytes(old.read_bytes().replace(b"time 3m", b"time 4m"))
    run("new", new, "--from", old, exits=1)
    assert not new.exists()


@pytest.mark.parametrize("source", ["fight.jsonl", "fight.fight"])
def test_a_script_goes_on_as_new_from_does(source, tmp_path):
    _, new = carried(tmp_path, WOUNDED, "--side", "heroes", "--with-dead")
    run("do", new, "time 20m")
    second = recorded(tmp_path, f"rules jarnland With-Dead FROM={source} side=heroes\ntime 20m", "second")
    assert run_json("state", second) == run_json("state", new) == run_json("state", tmp_path / "second.fight")
    assert run_json("audit", second)["ok"]


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("jarnland from=gone.jsonl", "there is no fight"),
        ("jarnland from=", "there is no fight"),
        ("from=fight.jsonl", "lacks its NAME"),
        ("pool from=fight.jsonl", "for the jarnland rules"),
        ("jarnland from=fight.jsonl from=fight.jsonl", "from is given twice"),
        ("jarnland from=fight.jsonl side=heros", "did you mean heroes"),
        ("jarnland from=fight.jsonl receipt=3:abc", "receipt= is not one of fight.jsonl"),
        ("jarnland from=fight.jsonl receipt=soon", "receipt= is not one of fight.jsonl"),
        ("jarnland from=second.fight", "goes on from itself"),
        ("jarnland from=wrong.fight", "lines of wrong.fight fail"),
    ],
)
def test_a_script_that_cannot_go_on_says_why(words, message, tmp_path):
    recorded(tmp_path, WOUNDED)
    (tmp_path / "wrong.fight").write_text(WOUNDED + "expect Pit blood=1")
    (tmp_path / "second.fight").write_text(f"rules {words}")
    said = run("state", tmp_path / "second.fight", exits=2).stderr
    assert "second.fight:1: " in said
    assert message in said


def test_a_script_is_not_recorded_over_the_fight_that_it_goes_on_from(tmp_path):
    old = recorded(tmp_path, WOUNDED)
    before = old.read_bytes()
    (tmp_path / "second.fight").write_text("rules jarnland from=fight.jsonl")
    assert "even with --force" in run("record", tmp_path / "second.fight", "-o", old, "--force", exits=2).stderr
    assert old.read_bytes() == before
