"""The referee's shortcuts change nothing: its checkpoints, and binding a line that only names fighters."""

from itertools import product

import pytest
from random_fights import RandomFight

from fightlog.events.errors import BadInput
from fightlog.events.notation import Line, parse
from fightlog.rules.kit import verbs
from fightlog.rules.registry import built_in
from support import played

FIGHT = """rules 5e turns=free dice=manual
fighter Wil class=wizard level=5 hp=27 ac=12
monster troll as=Troll
round rolled Wil=1 Troll=20
attack Troll Wil rolled attack=19 damage=2
"""


@pytest.mark.parametrize("events_between_copies", [-1000, 5, 1000])
def test_an_amendment_goes_back_one_action_though_a_line_failed_since(events_between_copies, monkeypatch):
    monkeypatch.setattr("fightlog.referee.judging.checkpoint._EVENTS_BETWEEN_COPIES", events_between_copies)
    said_at_once, _ = played(FIGHT + "attack Troll Wil react=shield rolled attack=8 damage=5")
    referee, _ = played(FIGHT + "attack Troll Wil rolled attack=8 damage=5")
    with pytest.raises(BadInput, match="missing"):
        referee.judge(parse("cast Wil fireball Troll"))
    assert referee.table.touched
    assert referee.state.fighters["Wil"].hp == 12
    referee.judge(parse("react Wil shield"))
    assert referee.state.fighters["Wil"].hp == 21
    assert referee.board.freeze(referee.state) == referee.board.freeze(said_at_once.state)


@pytest.mark.parametrize("ruleset", built_in())
def test_a_line_that_only_names_fighters_is_bound_as_any_other(ruleset, monkeypatch):
    fight = RandomFight(ruleset, 1)
    book, state = fight.book, fight.referee.state
    names = [*state.fighters, "secret", "nobody", next(iter(state.fighters)).upper()]
    lines = [
        Line(verb.name, words, (), dice)
        for verb in book.verbs.values()
        for count in range(3)
        for words in product(names, repeat=count)
        for dice in ((), (("damage", (1, 2)),))
        if verbs._only_names_fighters(verb, Line(verb.name, words, (), dice), state)
    ]
    quickly = [book.bind(line, state) for line in lines]
    monkeypatch.setattr(verbs, "_only_names_fighters", lambda *_: False)
    assert any(line.words for line in lines)
    assert [book.bind(line, state) for line in lines] == quickly
