"""Simulated fights share what cannot change of the state that they begin from, and nothing else."""

import pytest
from msgspec import Struct
from random_fights import RandomFight

from fightlog.projections.state import quick_to_set
from fightlog.referee.chance.position import position_of
from fightlog.referee.chance.simulated_table import SimulatedTable
from fightlog.referee.judging.tactics import is_contested
from fightlog.rules.registry import built_in


@pytest.mark.parametrize("ruleset", built_in())
def test_a_fight_leaves_no_trace_in_the_state_that_the_next_begins_from(ruleset):
    position = position_of(RandomFight(ruleset, 1).play(40).referee, {})
    table = SimulatedTable(position, {})
    for run in range(3):
        table.begin("1", run)
        assert position.book.board.freeze(table.state) == position.frozen
        for _ in range(30):
            if is_contested(table.state):
                table.move()


def test_a_frozen_struct_or_one_with_its_own_setter_is_left_as_it_is():
    class Frozen(Struct, frozen=True, gc=False):
        hp: int = 0

    class Capped(Struct, gc=False):
        hp: int = 0

        def __setattr__(self, name, value):
            super().__setattr__(name, min(value, 9))

    with pytest.raises(AttributeError, match="immutable"):
        quick_to_set(Frozen)().hp = 1
    capped = quick_to_set(Capped)()
    capped.hp = 12
    assert capped.hp == 9
