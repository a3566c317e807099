"""The referee gets back to an earlier state from a checkpoint, wherever that was last made."""

import pytest

from fightlog.events.errors import BadInput
from fightlog.events.notation import parse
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
