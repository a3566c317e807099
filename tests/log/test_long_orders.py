"""A crowd's turn order is recorded as its changes, and every reader makes the same of it as of the whole."""

import random

import pytest
from msgspec import json
from random_fights import RandomFight

from fightlog.events.facts.common import OrderChanged, TurnOrder
from fightlog.events.notation import parse
from fightlog.projections.order_changes import in_short, whole_order
from fightlog.projections.players.view import PlayersView
from fightlog.projections.state import State
from fightlog.projections.story import passage
from fightlog.referee.judging import recording
from fightlog.rules.registry import built_in, rulebook
from support import events_in, played, recorded, run, run_json


@pytest.mark.parametrize("seed", range(20))
def test_the_changes_give_the_new_order(seed):
    dice = random.Random(seed)
    old, new = (tuple(dice.sample("abcdefghij", dice.randint(1, 10))) for _ in range(2))
    old_ties, new_ties = (tuple(dice.choice("xy") for _ in order[1:]) for order in (old, new))
    state, fact = State(order=old, ties=old_ties if seed % 4 else ()), TurnOrder("rule", new[0], new, new_ties)
    assert whole_order(state, in_short(state, fact)) == fact


def test_one_who_drops_far_behind_is_one_move():
    order = tuple(map(str, range(100)))
    later = (*order[1:70], "0", *order[70:])
    assert in_short(State(order=order), TurnOrder("rule", "1", later)).moves == (("0", 69),)


def told(ruleset, seed):
    """The state and the story after each line of a random fight, for both sides of the screen."""
    fight = RandomFight(ruleset, seed).play(25)
    fight.attempt(parse("note hush secret"))
    fight.play(25)
    board, shown = fight.book.board, []
    state, view = board.state(), PlayersView(board)
    for action in fight.actions:
        view.add(action)
        shown.append((passage(board, state, action), board.freeze(state), board.freeze(view.state)))
    return shown


@pytest.mark.parametrize("ruleset", built_in())
@pytest.mark.parametrize("seed", range(4))
def test_a_fight_is_the_same_if_it_is_kept_as_a_crowd(ruleset, seed, monkeypatch):
    plain = told(ruleset, seed)
    monkeypatch.setattr(recording, "CROWD", 1)
    assert told(ruleset, seed) == plain


def one_round(fighters):
    """Everyone passes, in the order in which they joined."""
    passes = (f"pass Orc{number + 1}" for number in range(fighters))
    return "\n".join(["rules percentile seed=1", f"fighter Orc count={fighters} dex=50", "round", *passes])


def test_four_times_the_fighters_and_turns_give_four_times_the_log():
    small, large = (len(json.encode(played(one_round(fighters))[1])) for fighters in (50, 200))
    assert large < 4.2 * small


@pytest.mark.parametrize(("revision", "kind"), [(1, TurnOrder), (2, OrderChanged)])
def test_a_crowd_passes_the_audit_after_an_undo(revision, kind, tmp_path, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(rulebook("percentile"), "revision", revision)
        log = recorded(tmp_path, one_round(45))
    run("undo", log)
    run("do", log, "set Orc45 dex=90")
    run("do", log, "pass Orc45")
    assert events_in(log)[-1]["type"] == kind.__struct_config__.tag
    assert run_json("audit", log)["findings"] == []
