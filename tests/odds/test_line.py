"""`odds --line` against icepool, against plain counting, and against simulation."""

import gc
from fractions import Fraction
from itertools import product

import pytest
from icepool import d, d6, d8, d10, d12, d20, highest

from fightlog.referee.chance import exact, line_odds
from fightlog.referee.chance.unknowns import OutcomeTree, Unknown
from fightlog.referee.reading.fight import open_fight
from support import FIGHTS, recorded, run, run_json

DUEL, GORDOK, AMBUSH = FIGHTS / "percentile/duel.fight", FIGHTS / "pool/gordok.fight", FIGHTS / "facing/ambush.fight"


def line(fight, at, text, *more):
    return run_json("odds", fight, "--at", at, "--line", text, *more)


def hit(*words):
    found = line(*words)
    assert found["exact"]
    return Fraction(found["hit"])


@pytest.mark.parametrize(
    ("fight", "at", "text", "oracle"),
    [
        ("example:orc", "orc_joins", "attack Orc Pit", 3 @ d6 + 2 >= 3 @ d6),
        ("example:orc", "r1", "attack Orc Gunnar", 3 @ d6 + 3 >= 3 @ d6),  # he leads by 4 INIT
        ("example:orc", "r1", "attack Pit Orc bonus=+1d6 reckless", 4 @ d6 + 2 >= 3 @ d6 + 1),
        ("example:orc", "r1", "attack Orc Pit defence=total_dodge", 3 @ d6 + 2 >= (3 @ d6) * 2),
        ("example:orc", "r3", "attack Gunnar Orc", 3 @ d6 >= 2 @ d6 + 1),  # his leg is hard hit
        ("example:goblins", "3", "attack Mira Goblin1 hit=2d20kh1+5 damage=1", highest(d20, d20) + 5 >= 13),
        ("example:goblins", "3", "attack Mira Goblin1 hit=1d20+1d4-2 damage=1", d20 + d(4) - 2 >= 13),
        ("example:goblins", "3", "attack Mira Goblin1 hit=4dF+12 damage=1", 4 @ (d(3) - 2) + 12 >= 13),
        ("example:goblins", "3", "attack Mira Goblin1 hit=1d20ro1 damage=1d6!", d20.reroll([1], depth=1) >= 13),
        (AMBUSH, "12", "attack Guard Bruno", d10 + 2 - 3 > d10 - 1),  # Bruno kneels on his flank
    ],
)
def test_the_chance_to_hit_is_icepools(fight, at, text, oracle):
    assert hit(fight, at, text) == oracle.probability(True)


def test_a_pool_attack_is_decided_by_its_parry():
    def successes(count, target):
        return count @ (d12.explode(depth=2) >= target).map({True: 1, False: 0})

    words = (GORDOK, "r1", "attack Goblin1 Gordok target_mod=6", "--reply", "parry Gordok Goblin1 dice=3")
    assert hit(*words) == (successes(4, 14) > successes(3, 8)).probability(True)
    by_tactic = line(GORDOK, "r1", "attack Gordok Goblin1")
    assert by_tactic["replies"] == ["parry Goblin1 Gordok dice=5"]
    assert Fraction(by_tactic["hit"]) == (successes(9, 6) > successes(5, 6)).probability(True)


def test_a_target_that_an_earlier_roll_decides_does_not_outlive_its_tree():
    words = (GORDOK, "r1", "attack Gordok Goblin1 overpower")  # the strength roll's target is 7 less the net
    assert line(*words) == line(*words)


def test_five_rolls_of_d100_are_counted_exactly():
    hundred = range(1, 101)
    stronger = Fraction(sum(mine < theirs for mine, theirs in product(hundred, hundred)), 100**2)
    lands = Fraction()
    for attack, parry in product(range(1, 61), hundred):
        blow, defence = (attack == 1, 60 - attack), (parry == 1, 50 - parry)  # +10 for skill, -10 for the feint
        lands += 1 if parry > 50 or blow > defence else stronger if blow == defence else 0
    assert hit(DUEL, "r1", "attack Aude Basile feint defence=parry") == Fraction(55, 100) * lands / 100**2


def test_the_spread_counts_criticals_and_who_goes_down(tmp_path):
    log = recorded(tmp_path, "rules freeform crit=20\nfighter Ann\nfighter Bo hp=100 ac=11\nfighter Cy hp=9 ac=11")
    damage = d20.map(lambda face: 0 if face < 11 else 2 @ d8 + 3 if face == 20 else d8 + 3)
    (spread,) = line(log, "end", "attack Ann Bo hit=1d20 damage=1d8+3")["harm"]
    assert spread["chances"] == pytest.approx({str(n): float(damage.probability(n)) for n in damage})
    assert spread["mean"] == pytest.approx(float(damage.mean()))
    felled = line(log, "end", "attack Ann Cy hit=1d20 damage=1d8+3")["statuses"]
    assert felled == {"Cy": {"down": pytest.approx(float(damage.probability(">=", 9)))}}


@pytest.mark.parametrize(
    ("fight", "at", "text"),
    [
        ("example:orc", "r2", "attack Orc Pit power aim=head"),
        ("example:orc", "r2", "attack Gunnar Orc defence=counter"),
        ("example:orc", "r1", "attack Orc Pit defence=parry disarm"),
        ("example:orc", "r1", "grab Orc Pit"),
        (DUEL, "r1", "attack Basile Aude defence=parry disarm"),
        (GORDOK, "r1", "attack Gordok Goblin2"),
        (AMBUSH, "9", "attack Bruno Guard unseen"),
    ],
)
def test_simulation_agrees(fight, at, text, monkeypatch):
    log = open_fight(fight).log
    counted = line_odds.line_odds(log, text, at)
    monkeypatch.setattr(exact, "_MOST_PATHS", 0)
    monkeypatch.setattr(line_odds, "SAMPLES", 3000)
    rolled = line_odds.line_odds(log, text, at)
    assert (counted.spread_exact, rolled.exact) == (True, False)
    assert rolled.chance == pytest.approx(counted.chance, abs=0.035)
    expected = {(one.who, amount): share for one in counted.harm for amount, share in one.chances.items()}
    for one in rolled.harm:
        for amount, share in one.chances.items():
            assert share == pytest.approx(expected[one.who, amount], abs=0.035)


def test_putting_off_a_roll_gives_what_trying_every_face_does():
    def rule(first, second, third):
        margin = 2 * first - second
        if margin < 0:
            return f"miss by {min(-margin, 2)}"
        return ("low", "high")[(margin + third) // 3 % 2], max(first, third) == 4, abs(second - 3) in {1, 2}

    tree, die, found, expected = OutcomeTree(1000), dict.fromkeys(range(1, 7), 1), {}, {}
    for result, chance in tree.outcomes(lambda: rule(tree.roll(die), tree.roll(die), tree.roll(die))):
        found[result] = found.get(result, 0) + chance
    for faces in product(die, repeat=3):
        expected[rule(*faces)] = expected.get(rule(*faces), 0) + Fraction(1, 216)
    assert found == expected


def test_dice_without_end_are_sampled_and_said_to_be(monkeypatch):
    monkeypatch.setattr(line_odds, "SAMPLES", 3000)
    words = ("odds", "example:goblins", "--at", 3, "--line", "attack Mira Goblin1 hit=1d6! damage=1 ac=8")
    found = run_json(*words)
    assert not found["exact"]
    assert found["chance"] == pytest.approx(5 / 36, abs=0.025)
    assert "about" in run(*words).stdout


def test_it_need_not_be_his_turn_and_says_so():
    assert line("example:orc", "r1", "attack Orc Pit")["waived"] == []
    assert line("example:orc", "r1", "attack Pit Orc")["waived"] == ["it is Orc's turn, not Pit's"]
    assert "no round is open" in run("odds", "example:orc", "--line", "attack Pit Orc").stdout


def test_an_edit_is_shown_beside_the_unchanged_attack():
    found = line("example:orc", "orc_joins", "attack Orc Pit", "--change", "orc_joins", "skill.battleaxe=0")
    assert Fraction(found["hit"]) == (3 @ d6 >= 3 @ d6).probability(True)
    assert Fraction(found["unchanged"]["hit"]) == (3 @ d6 + 2 >= 3 @ d6).probability(True)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("attack Orc Pit defence=shield", "has no shield"),
        ("attack Orc Pat", "did you mean Pit"),
        ("attack Orc Pit rolled attack=6,6,6", "leave out `rolled`"),
        ("pass Orc", "neither hits nor misses"),
        ("round", "neither hits nor misses"),
        ("", "the line is empty"),
    ],
)
def test_what_is_no_legal_attack_is_refused(text, message):
    assert message in run("odds", "example:orc", "--at", "r1", "--line", text, exits=2).stderr


def test_fumbles_and_types_of_damage_are_counted_exactly(tmp_path):
    script = "rules freeform fumble=2\nfighter Ann\nfighter Bo hp=100 ac=5 resist=fire vulnerable=cold"
    found = line(recorded(tmp_path, script), "end", "attack Ann Bo hit=1d20+9 damage=2d6[fire]+1d8[cold]+1")
    damage = d20.map(lambda face: 0 if face <= 2 else (2 @ d6) // 2 + d8 * 2 + 1)
    assert (found["hit"], found["spread_exact"]) == ("9/10", True)
    assert found["harm"][0]["chances"] == pytest.approx({str(n): float(damage.probability(n)) for n in damage})


def test_a_jarnland_effect_is_counted():
    words = ("attack Orc Pit", "--insert", "orc_joins", "effect Pit blessed defence=+1d6")
    assert hit("example:orc", "orc_joins", *words) == (3 @ d6 + 2 >= 4 @ d6).probability(True)


@pytest.mark.parametrize("ruleset", ["freeform", "5e"])
def test_no_cache_keeps_a_number_that_is_not_settled(tmp_path, ruleset):
    text = f"rules {ruleset}\nfighter Ann hp=9 init=5\nround\nfighter Bo hp=9"
    run("odds", recorded(tmp_path, text), "--line", "delay Ann", exits=2)  # the next round rolls Bo's initiative
    gc.collect()
    assert not any(type(one) is Unknown for one in gc.get_objects())
