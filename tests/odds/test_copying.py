"""Simulated fights share what cannot change of the state that they begin from, and nothing else."""

import pytest
from random_fights import RandomFight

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
