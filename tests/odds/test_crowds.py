"""What a simulation keeps in order to be quick with many fighters changes no outcome."""

from collections import Counter
from functools import cache

import msgspec
import pytest
from random_fights import RandomFight

from fightlog.projections.state import Fighter
from fightlog.referee.chance.crowd import CrowdTable
from fightlog.referee.chance.position import position_of
from fightlog.referee.chance.simulated_table import SimulatedTable
from fightlog.referee.judging.tactics import is_contested, sides_of
from fightlog.rules.facing import tactics as facing_tactics
from fightlog.rules.facing.grid import adjacent, around, metres, nearest_to, square
from fightlog.rules.kit.targeting import Targeting
from fightlog.rules.registry import built_in, rulebook
from support import lines_run, played


def large_fight(ruleset, seed):
    fight = RandomFight(ruleset, seed).play(20)
    for _ in range(12):
        fight.attempt(fight.line(fight.book.verbs["fighter"]))
    return fight


@pytest.mark.parametrize("ruleset", built_in())
@pytest.mark.parametrize("seed", range(6))
def test_kept_rankings_give_the_same_fight_as_fresh_ones(ruleset, seed):
    position = position_of(large_fight(ruleset, seed).referee, {})
    names = [name for name in position.book.tactics if name != "clever"]
    tactics = dict.fromkeys(sides_of(position.state()), names[seed % len(names)])
    fresh, kept = SimulatedTable(position, tactics), CrowdTable(position, tactics)
    fresh.begin("1", seed)
    kept.begin("1", seed)
    for _ in range(80):
        if is_contested(fresh.state):
            assert fresh.move() == kept.move()
            assert msgspec.to_builtins(fresh.state) == msgspec.to_builtins(kept.state)


def test_a_simulation_ranks_those_who_join_and_not_those_who_leave():
    referee, _ = played("rules freeform\nfighter Ann hp=5\nfighter Bo hp=5 side=foes")
    table = SimulatedTable(position_of(referee, {}), {})

    def names():
        return [name for _, name in table.ranked(lambda _, fighters: [(at, one.name) for at, one in fighters])]

    for run in range(2):
        table.begin("1", run)
        assert names() == ["Ann", "Bo"]
        table.perform(table.bound(("fighter", "Cy", "hp=5")))
        assert names() == ["Ann", "Bo", "Cy"]
        table.perform(table.bound(("leave", "Ann")))
        assert names() == ["Bo", "Cy"]


SHEETS = {
    "jarnland": ("weapon=club", "weapon=shortsword init_bonus=2"),
    "pool": ("skill=5 pool=5 weapon=broadsword", "skill=3 body=2"),
    "percentile": ("dex=50 weapon=longsword parry=10", "dex=60 hp=5"),
    "facing": ("damage=3 y=ROW", "damage=4 hp=5 weapon=long y=ROW", "damage=2 weapon=thrown y=ROW"),
    "freeform": ("hp=10 ac=12 hit=1d20+4 damage=1d8+2 group", "hp=16 ac=10 hit=1d20 damage=1d12"),
    "5e": ("hp=10 ac=12 weapon=longsword", "hp=12 class=cleric level=3 wis=16 weapon=mace"),
}
EVERY_TACTIC = [(name, tactic) for name in built_in() for tactic in rulebook(name).tactics if tactic != "default"]


@cache
def armies(ruleset, sides, each):
    """So many sides, with `each` fighters of each of the ruleset's sheets."""
    lines = [
        f"fighter s{side}k{kind}_ count={each} side=s{side} {sheet.replace('ROW', str(2 * side + 1 - kind % 2))}"
        for side in range(sides)
        for kind, sheet in enumerate(SHEETS[ruleset])
    ]
    return position_of(played("\n".join([f"rules {ruleset} seed=1", *lines]))[0], {})


@pytest.mark.parametrize(("ruleset", "tactic"), EVERY_TACTIC)
@pytest.mark.parametrize(("sides", "each"), [(2, 18), (10, 2)])
def test_a_crowd_chooses_as_looking_at_everyone_would(ruleset, tactic, sides, each, monkeypatch):
    position = armies(ruleset, sides, each)
    tactics = dict.fromkeys(sides_of(position.state()), tactic)

    def lines(table):
        table.begin("1", 0)
        table.played_by = tactics
        return [table.move().line for _ in range(25 if tactic == "clever" else 150)]

    kept = lines(CrowdTable(position, tactics))
    monkeypatch.setattr(Targeting, "pick_lowest", Targeting.pick)
    monkeypatch.setattr(facing_tactics, "FEW", 1000)
    assert kept == lines(SimulatedTable(position, tactics))


def lines_of_actions(position, tactic):
    """Lines of Python in the quickest 15 of 20 actions, since beginning a round is work for everyone."""
    tactics = dict.fromkeys(sides_of(position.state()), tactic)
    table = CrowdTable(position, tactics)
    table.begin("1", 0)
    table.played_by = tactics
    for _ in range(20):
        table.move()
    return sum(sorted(lines_run(table.move) for _ in range(20))[:15])


@pytest.mark.parametrize(("ruleset", "tactic"), EVERY_TACTIC)
def test_an_action_runs_no_more_code_in_a_larger_crowd(ruleset, tactic):
    small, large = (lines_of_actions(armies(ruleset, 2, each), tactic) for each in (25, 125))
    assert large < (3 if (ruleset, tactic) == ("facing", "clever") else 1.5) * small  # he weighs all who are near


def test_a_shortlist_has_his_own_foe_his_attacker_and_the_weakest():
    fighter, foes = Fighter(name="Ann", side="a"), [Fighter(name=f"Orc{number:02}", side="b") for number in range(90)]
    targeting = Targeting(foes=[("Ann", "Orc50"), ("Orc60", "Ann"), ("Orc70", "Ann")])
    targeting.foes["Orc70"] = "Bo"
    names = [foe.name for foe in targeting.shortlist(fighter, foes, lambda foe: (foe.name,))]
    assert names[:6] == ["Orc50", "Orc00", "Orc01", "Orc02", "Orc03", "Orc60"]
    assert len(names) <= 10
    assert targeting.shortlist(fighter, foes[:32], lambda foe: (foe.name,)) == foes[:32]


@pytest.mark.parametrize("seed", range(6))
def test_searching_the_grid_finds_whom_looking_at_everyone_would(seed):
    table = large_fight("facing", seed).referee.table
    active = [one for one in table.state.fighters.values() if one.status == "active"]
    for fighter in active:
        here = square(fighter)
        assert around(table, here, 1) == [one for one in active if adjacent(here, square(one))]
        away = {foe.name: metres(here, square(foe)) for foe in table.enemies(fighter)}
        nearest = [name for name, distance in away.items() if distance == min(away.values())]
        found = nearest_to(here, sorted(table.enemies(fighter), key=square))
        assert sorted(foe.name for foe in found) == sorted(nearest)


def test_each_of_a_great_many_foes_is_as_likely_to_be_picked():
    fighter, foes = Fighter(name="Ann", side="a"), [Fighter(name=f"Orc{number}", side="b") for number in range(40)]
    picks = Counter(Targeting(str(seed)).pick(fighter, foes).name for seed in range(4000))
    assert len(picks) == 40
    assert 60 < min(picks.values()) < max(picks.values()) < 140
