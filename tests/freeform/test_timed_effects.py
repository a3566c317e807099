"""One fact counts a turn for all timed effects, and they run down just as if each had a fact of its own."""

import random
from contextlib import suppress
from functools import partial
from pathlib import Path

import pytest

from fightlog.events.errors import BadInput, Refused
from fightlog.events.facts.turns import TurnCounted
from fightlog.events.notation import parse
from fightlog.projections.cards import card_of
from fightlog.projections.fields import all_fields
from fightlog.projections.players.view import PlayersView
from fightlog.projections.value_history import history
from fightlog.referee.judging.script import Script
from fightlog.rules.freeform import RULEBOOK
from fightlog.rules.kit.timers import count_turn
from fightlog.rules.registry import rulebook
from support import events_in, played, recorded, rehash, run, run_json

NAMES = ("Ann", "Bo", "Cy", "Di")


def random_lines(ruleset, seed):
    """Odd seeds have secrets and masks."""
    pick = random.Random(seed).choice
    unseen = ["", "", "", "secret"] if seed % 2 else [""]
    yield f"rules {ruleset} seed={seed}"
    yield from (f"fighter {name} hp=30" for name in NAMES[:3])
    for step in range(120):
        name, other, effect = pick(NAMES), pick(NAMES), pick(["slowed", "lit", "sick"])
        given = f"effect {name} {effect} until={pick(['start', 'end'])}:{other} turns={pick([1, 2, 3, 6])}"
        rare = ["round", f"clear {name} {effect}", f"leave {name}", f"set {name} status={pick(['dead', 'active'])}"]
        rare += [f"set {name} init={pick(range(20))}", f"set {name} masked={pick(['yes', 'no']) if seed % 2 else 'no'}"]
        usual = [f"fighter {name} hp=30", f"delay {name}", f"resume {name}", f"reveal {name}", pick(rare)]
        yield f"{pick(['next'] * 6 + [given] * 3 + usual)} {pick(unseen) if step > 30 else ''}"


def everything_shown(ruleset, seed):
    board = rulebook(ruleset).board
    script, view, shown, actions = Script(), PlayersView(board), [], []
    for line in random_lines(ruleset, seed):
        with suppress(Refused, BadInput):
            for action in script.play(parse(line), Path()):
                actions.append(action)
                view.add(action)
        for state in (script.referee.state, view.state):
            shown.append((line, all_fields(board, state), [card_of(board, state, name) for name in state.fighters]))
    for name in script.referee.state.fighters:
        shown.append([(one.action, one.after) for one in history(board, actions, name, "turns_left.slowed").changes])
    return shown


@pytest.mark.parametrize("ruleset", ["freeform", "5e"])
@pytest.mark.parametrize("seed", range(8))
def test_every_view_is_that_of_counting_each_effect_by_itself(ruleset, seed, monkeypatch):
    together = everything_shown(ruleset, seed)
    monkeypatch.setattr(RULEBOOK, "revision", 1)
    monkeypatch.setattr("fightlog.rules.fifth.effects.count_turn", partial(count_turn, one_by_one=True))
    for one, other in zip(together, everything_shown(ruleset, seed), strict=True):
        assert one == other


def long_effects(size, ruleset="freeform"):
    fighters = [f"rules {ruleset} seed=1", "fighter Ann hp=9 ac=9 init=2", "fighter Bo hp=9 ac=9 init=1"]
    effects = [f"effect Bo spell{number} until=start:Ann turns={size + number}" for number in range(size)]
    return "\n".join([*fighters, *effects, *["next"] * size])


@pytest.mark.parametrize("ruleset", ["freeform", "5e"])
def test_ten_times_the_effects_and_turns_give_ten_times_the_events(ruleset):
    small, large = (sum(len(one.events) for one in played(long_effects(size, ruleset))[1]) for size in (10, 100))
    assert large < 11 * small


def seen_by_players(text):
    referee, actions = played(text)
    view = PlayersView(referee.board)
    return [event for action in actions for shown in view.add(action) for event in shown.events], view


@pytest.mark.parametrize("ruleset", ["freeform", "5e"])
@pytest.mark.parametrize(
    ("usual", "unseen"),
    [
        ("fighter Ann", "fighter Lurker hp=9 init=0 secret\nfighter Ann"),
        ("fighter Bo", "set Ann masked=yes\nfighter Bo"),
        ("next\nnext\nnext", "next secret\nnext\nnext"),
        ("\nnext", "\nclear Bo spell0 secret\nnext"),
    ],
)
def test_the_players_view_grows_no_faster_after_secrets_and_masks(ruleset, usual, unseen):
    times = 1 if "clear" in unseen else -1
    small, large = (seen_by_players(long_effects(size, ruleset).replace(usual, unseen, times))[0] for size in (12, 120))
    assert len(large) < 12 * len(small)


@pytest.mark.parametrize("ruleset", ["freeform", "5e"])
def test_the_counting_does_not_betray_a_hidden_fighter_or_a_secret_effect(ruleset):
    plain = long_effects(6, ruleset).replace("init=1", "init=1\nnote x secret")
    hidden = plain.replace("fighter Ann", "fighter Lurker hp=9 secret\nset Lurker status=dead secret\nfighter Ann")
    cursed = plain.replace("\nnext", "\neffect Ann cursed until=end:Bo turns=2 secret\nnext", 1)
    counts = [[one for one in seen_by_players(text)[0] if type(one) is TurnCounted] for text in (plain, hidden, cursed)]
    assert counts == [[TurnCounted("effect.timed", 1, "start")] * 3] * 3


@pytest.mark.parametrize("ruleset", ["freeform", "5e"])
def test_a_revealed_fighter_shows_the_turns_that_his_effects_have_left(ruleset):
    opening = f"rules {ruleset}\nfighter Spy hp=9 init=1 secret\nfighter Ann hp=9 init=3\nfighter Bo hp=9 init=2\n"
    effects = "effect Spy slowed until=start:Ann turns=9 secret\neffect Ann lit until=start:Bo turns=9\n"
    for later, left in ((0, 7), (3, 6), (6, 5)):
        _, view = seen_by_players(opening + effects + "next\n" * 5 + "reveal Spy\n" + "next\n" * later)
        assert all_fields(view.board, view.state)["fighters"]["Spy"]["turns_left"] == {"slowed": left}


@pytest.mark.parametrize("ruleset", ["freeform", "5e"])
@pytest.mark.parametrize("cleared", ["", "clear Ann lit"])
def test_counting_a_turn_shows_no_next_for_a_hidden_fighter(ruleset, cleared, tmp_path):
    def shown(name, lurker, round_):
        cast = f"rules {ruleset}\n{lurker}\nfighter Ann hp=9 init=3\nfighter Bo hp=9 init=1"
        lines = [cast, "effect Ann lit until=start:Bo turns=9", "next", round_, cleared, round_, "note Done"]
        log = recorded(tmp_path, "\n".join(lines), name)
        return run_json("replay", log, "--players")

    alone = shown("alone", "", "next\nnext")
    assert shown("lurking", "fighter Spy hp=9 init=2 secret", "next\nnext\nnext") == alone
    assert alone["fighters"]["Ann"]["turns_left"] == ({} if cleared else {"lit": 7})


def test_a_salt_is_listed_for_the_players_right_after_a_hidden_turn(tmp_path):
    cast = "rules freeform dice=sealed\nfighter Spy init=2 secret\nfighter Bo init=1\n"
    log = recorded(tmp_path, cast + 'effect Bo lit until=start:Bo turns=9\nnext\nnext\nsalt Bo "socks"')
    assert [(one["kind"], one["action"]) for one in run_json("audit", log, "--players")["listed"]] == [("salt", 5)]
    assert run_json("state", log, "--players")["fighters"]["Bo"]["turns_left"] == {"lit": 8}


@pytest.mark.parametrize("ruleset", ["freeform", "5e"])
@pytest.mark.parametrize("masked", ["yes", "no"])
def test_a_revealed_sheet_counts_neither_the_hidden_nor_their_turns(ruleset, masked):
    def revealed(lurkers):
        lines = [f"rules {ruleset}", *(f"fighter Rat{one} hp=1 init=9 secret" for one in range(lurkers))]
        lines += ["fighter Ann hp=9 init=3", f"fighter Spy hp=9 init=1 masked={masked} secret", "next"]
        lines += [*["next"] * lurkers, "initiative Spy after=Ann", "effect Spy lit until=end:Ann turns=2 secret"]
        return seen_by_players("\n".join([*lines, "reveal Spy"]))[0]

    assert revealed(3) == revealed(0)
    assert [one.sheet["number"] for one in revealed(3) if "number" in getattr(one, "sheet", ())] == [2]


@pytest.mark.parametrize("ruleset", ["freeform", "5e"])
def test_a_revealed_fighters_effect_does_not_tell_of_the_hidden_one_whose_turns_it_counts(ruleset):
    cast = f"rules {ruleset}\nfighter Spy hp=9 secret\nfighter Ghost hp=9 secret\n"
    _, view = seen_by_players(cast + "effect Spy hexed until=end:Ghost turns=3 secret\nreveal Spy")
    assert [(tag.text, tag.detail) for tag in card_of(view.board, view.state, "Spy").tags] == [("hexed", "")]


def test_why_names_each_turn_that_was_counted(tmp_path):
    log = recorded(tmp_path, long_effects(3) + "\nnext\nnext")
    changes = run_json("why", log, "Bo", "turns_left.spell0")["changes"]
    assert [(one["action"], one["after"]) for one in changes] == [(4, 3), (7, 2), (9, 1), (11, None)]
    assert {one["rule"] for one in changes} == {"effect.timed"}


def test_a_log_of_the_first_revision_goes_on_as_it_began(tmp_path, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(RULEBOOK, "revision", 1)
        log = recorded(tmp_path, long_effects(5))
    for _ in range(4):
        run("do", log, "next")
    assert "turn_counted" not in {event["type"] for event in events_in(log)}
    assert run_json("state", log)["fighters"]["Bo"]["turns_left"] == {f"spell{turns}": turns for turns in (1, 2, 3, 4)}
    assert run_json("audit", log)["findings"] == []


def test_a_campaign_carries_the_turns_that_are_left(tmp_path):
    first, second = recorded(tmp_path, long_effects(6)), tmp_path / "second.jsonl"
    run("new", second, "--from", first)
    for _ in range(4):
        run("do", second, "next")
    assert run_json("audit", tmp_path)["findings"] == []
    assert run_json("state", second)["fighters"]["Bo"]["turns_left"]["spell5"] == 11 - 3 - 2


@pytest.mark.parametrize("ruleset", ["freeform", "5e"])
def test_a_forged_carry_is_named_by_its_fighters_and_not_by_what_follows_from_them(tmp_path, ruleset):
    text = long_effects(2, ruleset).replace("init=", "side=a init=") + "\nfighter Cy hp=1 side=a"
    first, second = recorded(tmp_path, text), tmp_path / "second.jsonl"
    run("new", second, "--from", first)
    events = events_in(second)
    of_cy = next(event["action"] for event in events if event.get("who") == "Cy")
    began = next(event for event in events if event["type"] == "effect_began")
    began.get("effect", began)["turns"] = 9
    kept = [event for event in events if event["action"] < of_cy]
    rehash(second, [*kept[:-1], kept[-1] | {"commit": True}])
    (finding,) = run_json("audit", tmp_path, exits=1)["findings"]
    assert finding["message"].endswith("at its receipt: Bo's effects and whether Cy comes along")
