"""Whatever a secret holds, and whether there is one at all, the players see the same."""

import re
from pathlib import Path

import pytest
from msgspec.structs import replace
from players_views import CASTS, READINGS, looks_at, open_lines, seen, view_of
from random_fights import RandomFight

from fightlog.cli.main import fightlog
from fightlog.events.log import spool
from fightlog.events.log.reader import Log
from fightlog.events.log.writer import create, one_each
from fightlog.events.notation import parse
from fightlog.projections.fields import all_fields
from fightlog.projections.players import players_log
from fightlog.projections.points import board_of, state_at
from fightlog.rules.registry import built_in
from support import events_in, played, recorded, rehash, run, run_json

pytestmark = pytest.mark.usefixtures("one_time_of_day")
# A receipt is for the whole log, `rules` reads no fight, and the last two take more than one.
OTHER_READERS = {"receipt", "rules", "diff", "tree"}


def with_lurker(lines, sheet):
    """The same fight with someone hidden in it, who lets each of his turns go by."""
    referee, actions = played(lines[0])
    secrets = [f"fighter Lurker side=c {sheet} secret label=lurk", f"note {sheet.replace('=', ' ')} secret"]
    for line in [*secrets, *lines[1:], "set Lurker side=b"]:
        actions.append(referee.judge(parse(line)))
        while referee.state.next == "Lurker":
            actions.append(referee.judge(parse("pass Lurker secret" if "pass" in referee.book.verbs else "next")))
    return actions


@pytest.mark.parametrize("ruleset", built_in())
def test_the_view_is_the_same_byte_for_byte_whoever_lurks(ruleset):
    lines = open_lines(ruleset)
    alone = view_of(played("\n".join(lines))[1])
    for sheet in CASTS[ruleset][1]:
        assert view_of(with_lurker(lines, sheet)) == alone, sheet


@pytest.mark.parametrize("ruleset", built_in())
def test_every_reading_command_shows_the_same(ruleset, tmp_path):
    lines = open_lines(ruleset)
    alone = seen(tmp_path, played("\n".join(lines))[1], READINGS)
    assert seen(tmp_path, with_lurker(lines, CASTS[ruleset][1][0]), READINGS) == alone
    failing = {call.split()[0] for call, (code, _) in alone.items() if code}
    assert failing == {"state", "why"}  # only those that ask for the secret


def test_no_reading_command_is_left_untested():
    commands = {name: fightlog.get_command(None, name) for name in fightlog.list_commands(None)}
    readers = {name for name, command in commands.items() if "--players" in (one.opts[0] for one in command.params)}
    assert readers <= {words[0] for words in READINGS} | OTHER_READERS


AMBUSH = """rules freeform seed=hush
fighter Ann hp=20 ac=10 init=15
fighter Bob hp=20 ac=10 init=5
fighter Lurker hp=30 ac=10 hit=1d20 damage=1d6 secret
round rolled Lurker=10
"""


def test_two_logs_that_differ_only_in_secrets_do_not_differ(tmp_path):
    def compared(second):
        one, other = recorded(tmp_path, AMBUSH, "one", "--force"), recorded(tmp_path, second, "other", "--force")
        run("branch", other, "-o", tmp_path / "branch.jsonl", "--force")
        return run_json("diff", one, other, "--players"), run_json("tree", tmp_path, "--players")

    assert compared(AMBUSH.replace("hp=30", "hp=9") + "damage Ann 4 secret\n") == compared(AMBUSH)


def test_a_secret_blow_leaves_no_mark_hit_or_miss():
    views = [
        view_of(played(f"{AMBUSH}next\nattack Lurker Ann secret rolled attack={face}\nnext")[1]) for face in (1, 20)
    ]
    assert views[0] == views[1]
    assert not re.search(rb"Lurker|hush|draw", b"".join(views[0]))


def test_a_secret_blow_does_not_show_in_what_the_next_line_tidies_up():
    start = "rules jarnland seed=1 turns=free\nfighter Ann\nfighter Lurker secret\nround rolled Ann=6 Lurker=6\n"
    blows = ["", *(f"attack Lurker Ann secret rolled attack={faces}" for faces in ("9 defence=12", "13 defence=12"))]
    assert len({tuple(view_of(played(f"{start}{blow}\nnote all is quiet")[1])) for blow in blows}) == 1


def test_a_secret_wound_leaves_no_gap_in_the_numbers(tmp_path):
    blow = "attack Bob Ann rolled attack=13 defence=12"
    start = "rules jarnland seed=1 turns=free\nfighter Ann size=9\nfighter Bob weapon=club init_bonus=20\nround\n"
    log = recorded(tmp_path, f"{start}{blow.replace('rolled', 'secret rolled')}\nround\n{blow}\n")
    true, shown = (run_json("state", log, *flag)["fighters"]["Ann"]["wound"] for flag in ([], ["--players"]))
    assert shown == {"1": true["2"]}


@pytest.mark.parametrize("line", ["reveal Lurker", "attack Lurker Ann"])
def test_he_comes_into_the_open_as_he_truly_is(tmp_path, line):
    log = recorded(tmp_path, f"{AMBUSH}damage Lurker 7 secret\neffect Lurker dazed secret\nnext\n{line}\n")
    assert run_json("state", log, "--players") == run_json("state", log)
    assert "Lurker" not in run("replay", log, "--players", "--to", "5").stdout


def test_he_keeps_no_tie_to_someone_who_is_still_hidden(tmp_path):
    log = recorded(tmp_path, f"{AMBUSH}fighter Shade secret\neffect Lurker cursed by=Shade secret\nreveal Lurker\n")
    assert b"Shade" not in b"".join(line for _, line, _ in players_log(Log.at(log)).lines())
    assert run_json("state", log, "--players")["fighters"]["Lurker"]["effect"] == {"cursed": True}


def test_a_round_begun_in_secret_shows_once_play_goes_on(tmp_path):
    log = recorded(tmp_path, "rules jarnland seed=1 turns=free\nfighter Ann\nfighter Bob\nround secret\nnote hm\n")
    assert run_json("state", log, "--players")["fight"]["round"] == 0
    run("do", log, "pass Ann")
    assert [one["line"] for one in run_json("replay", log, "--players")["story"][-2:]] == ["round", "pass Ann"]
    assert run_json("state", log, "--players", "--at", "r1")["fight"]["round"] == 1


def test_a_failed_expect_does_not_tell(tmp_path):
    script = tmp_path / "ambush.fight"
    script.write_text(f"{AMBUSH}expect Lurker hp=1\n")
    for command in ("state", "audit"):
        assert "Lurker" not in run(command, script, "--players", exits=1).output


def test_the_players_audit_checks_secrets_without_telling_them(tmp_path):
    log = recorded(tmp_path, f"{AMBUSH}damage Lurker 7 secret\ndamage Bob 2\n")
    receipt = run("receipt", log).stdout.strip()
    run("do", log, "note later")
    assert run_json("audit", log, "--players", "--receipt", receipt)["receipt"]["uncovered"] == [6, 6]
    rehash(log, [{**event, "amount": 1} if event["type"] == "hurt" else event for event in events_in(log)])
    result = run_json("audit", log, "--players", exits=1)
    assert [(one["kind"], one["action"]) for one in result["findings"]] == [("outcome", None), ("outcome", 5)]
    assert "Lurker" not in str(result)


def test_a_large_view_is_kept_in_a_private_file_that_goes_with_it(tmp_path, monkeypatch):
    log = Log.at(recorded(tmp_path, AMBUSH))
    small = list(players_log(log).events())
    monkeypatch.setattr(spool, "IN_MEMORY_BYTES", 700)
    view = players_log(log)
    assert list(view.events()) == small
    with view.stream() as stream:
        path = Path(stream.name)
    del view
    assert not path.exists()


class FightWithSecrets(RandomFight):
    def attempt(self, line):
        secret = self.random.random() < (0.6 if line.verb == "fighter" else 0.3)
        return super().attempt(replace(line, words=(*line.words, "secret")) if secret else line)


@pytest.mark.parametrize("ruleset", built_in())
def test_any_mix_of_secrets_gives_a_view_that_can_be_read_and_names_nobody_hidden(ruleset, tmp_path):
    for seed in range(12):
        fight = FightWithSecrets(ruleset, seed)
        fight.attempt(parse("fighter Zed side=a secret"))
        fight.play(80)
        spoken = (at for at, one in enumerate(fight.actions) if "Zed" in one.declared.line and not one.declared.secret)
        assert b"Zed" not in b"".join(view_of(fight.actions[: next(spoken, None)])), fight.script()
        view = players_log(Log.of("fight", one_each(fight.actions)))
        all_fields(board_of(view), state_at(view))
        assert {code for code, _ in seen(tmp_path, fight.actions, [["replay"]]).values()} == {0}, fight.script()


def _undone(log, sheet):
    for line in ("set Lurker side=a", f"note {sheet.replace('=', ' ')} secret"):
        run("do", log, line)
    run("undo", log, "--reason", f"Lurker has {sheet}")
    run("undo", log)


def _corrected(log, sheet):
    run("correct", log, "--change", "lurk", "side=d", "--reason", f"Lurker has {sheet}", "--apply")


def _branched(log, sheet):
    run("branch", log, "-o", log.with_name("branch.jsonl"), "--change", "lurk", "side=d", "--force")
    log.with_name("branch.jsonl").replace(log)


def _carried(log, sheet):
    run("new", log.with_name("next.jsonl"), "--from", log, "--force")
    log.with_name("next.jsonl").replace(log)


@pytest.mark.parametrize("ruleset", built_in())
@pytest.mark.parametrize("change", [_undone, _corrected, _branched, _carried])
def test_the_views_stay_the_same_through_undo_correction_branch_and_carry(change, ruleset, tmp_path):
    def after(actions, sheet=None):
        log = tmp_path / "fight.jsonl"
        create(log, one_each(actions), force=True)
        if sheet is not None:
            change(log, sheet)
        return looks_at(log, [["replay"], ["state"], ["audit"], ["dice"], ["stats"], ["why", "2"]])

    lines = open_lines(ruleset)
    sheets = CASTS[ruleset][1]
    first, last = (after(with_lurker(lines, sheet), sheet) for sheet in (sheets[0], sheets[-1]))
    assert first == last
    if change is not _branched:  # a branch says that it is one
        assert first == after(played("\n".join(lines))[1], "" if change is _carried else None)


def test_the_reason_for_correcting_a_hidden_fighter_is_on_no_public_line(tmp_path):
    lines = "fighter Ann\nfighter Lurker secret label=lurk\nround rolled Ann=4 Lurker=1\npass Ann\n"
    log = recorded(tmp_path, f"rules jarnland dice=manual\n{lines}")
    run("correct", log, "--change", "lurk", "init_bonus=9", "--reason", "the vampire is quicker", "--apply")
    run("branch", log, "-o", tmp_path / "branch.jsonl", "--change", "2", "init_bonus=0")
    assert "vampire" in run("audit", log).stdout
    for fight in (log, tmp_path / "branch.jsonl"):
        assert not re.search(
            "vampire|Lurker", str(looks_at(fight, [["replay"], ["audit"], ["export", "--as", "fight"]]))
        )


def test_the_players_audit_lists_what_they_saw_taken_back(tmp_path):
    log = recorded(tmp_path, f"{AMBUSH}damage Bob 2 label=blow\nset Lurker hp=3\ndamage Bob 1\nnote hm\n")
    run("undo", log)
    run("correct", log, "--change", "blow", "by=Ann", "--reason", "it was Ann", "--apply")
    listed = [(one["kind"], one["message"]) for one in run_json("audit", log, "--players")["listed"]]
    assert listed == [("undo", "1 action taken back."), ("correction", "2 actions judged again.")]


@pytest.mark.parametrize(
    "line",
    [
        "set Ann,Lurk* ac=3",
        "damage Lurk* 2",
        "effect Lurk*,Ann slow",
        "effect Ann slow until=end:Lurker1",
        "leave *ker2",
    ],
)
def test_a_pattern_or_a_timer_does_not_spell_a_hidden_name(line, tmp_path):
    log = recorded(tmp_path, f"rules freeform\nfighter Ann hp=9\nfighter Lurker count=2 hp=9 secret\n{line}\n")
    story = run_json("replay", log, "--players")["story"]
    assert not re.search("Lurk|ker", str(story))
    assert len(story) == 2 + ("Ann" in line)


def test_a_turn_that_is_lost_is_not_foretold_as_put_off(tmp_path):
    lines = "fighter Ann init=9\nfighter Bob init=5\nfighter Lurker init=12 secret\nround\nnext\ndelay Ann\nnext\n"
    assert "put off" not in run("replay", recorded(tmp_path, f"rules freeform\n{lines}"), "--players").stdout


def test_a_guess_at_a_hidden_name_in_a_label_is_not_confirmed():
    start, guess = "rules freeform\nfighter Ann\n", "roll Ann 1d4[Lurker] rolled roll=2"
    assert view_of(played(f"{start}fighter Lurker secret\n{guess}")[1]) == view_of(played(start + guess)[1])


@pytest.mark.parametrize("ruleset", ["freeform", "5e"])
@pytest.mark.parametrize("others", [0, 1])
@pytest.mark.parametrize(("init", "turns"), [(15, 2), (1, 3)])
def test_a_turn_that_was_shown_early_is_no_second_turn_after_an_ambush(tmp_path, ruleset, init, turns, others):
    cast = [f"fighter Lurker hp=9 init={init} secret", "fighter Ann hp=9 init=20", "fighter Bob hp=9 init=10"]
    cast += [f"fighter Other hp=9 init={init - 1} secret"] * others
    log = recorded(tmp_path, "\n".join([f"rules {ruleset}", *cast, *["next"] * turns, "reveal Lurker", "next", "next"]))
    told = run("replay", log, "--players").stdout
    assert "It is Lurker's turn." in told
    assert "again" not in told


@pytest.mark.parametrize("ruleset", ["freeform", "5e"])
def test_one_who_is_revealed_in_a_hidden_turn_takes_his_own_in_its_true_round(tmp_path, ruleset):
    cast = ["fighter Ann hp=9 init=9", "fighter Lurker hp=9 init=5 secret", "fighter Spy hp=9 init=1 secret"]
    lines = [f"rules {ruleset}", *cast, "next", "next", "reveal Spy", "next", "next", "next", "next"]
    story = run_json("replay", recorded(tmp_path, "\n".join(lines)), "--players")["story"]
    told = [(one["round"], [one["headline"], *one["outcomes"]][-1]) for one in story[-3:]]
    assert told == [(1, "It is Spy's turn."), (2, "It is Ann's turn."), (2, "It is Spy's turn.")]


def test_a_turn_that_was_shown_early_is_no_second_turn_after_a_newcomers(tmp_path):
    cast = "rules freeform\nfighter Ann init=9\nfighter Lurker init=5 secret\nfighter Bob init=1\n"
    log = recorded(tmp_path, cast + "next\nnext\nfighter Cy init=3\nnext\nnext")
    story = run_json("replay", log, "--players")["story"]
    assert [one["headline"] for one in story[-2:]] == ["It is Cy's turn.", "It is Bob's turn."]
