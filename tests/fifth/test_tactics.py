"""The 5e tactics and odds: against exact figures, against common sense, and with every monster and class."""

import json
import re
from collections import Counter
from fractions import Fraction
from unittest.mock import patch

import pytest
from icepool import Die, d, d20

import fightlog
from fightlog.rules.fifth.monsters.stored import blocks
from fightlog.rules.fifth.sheets import CLASSES
from fightlog.rules.fifth.tactics.estimates import Estimator
from support import events_in, run

PARTY = [
    "fighter Brak class=barbarian level=5 hp=55 ac=15 str=18 dex=14 con=16 weapon=greataxe",
    "fighter Vex class=rogue level=5 hp=38 ac=16 dex=18 con=14 weapon=rapier,shortbow",
    "fighter Cora class=cleric level=5 hp=43 ac=18 str=14 con=14 wis=18 weapon=mace",
    "fighter Wil class=wizard level=5 hp=27 ac=12 dex=14 con=12 int=18",
]
DUMMY = "fighter Dummy side=foes hp=150 ac=10 init=1"


@pytest.fixture
def fight(tmp_path):
    def written(*lines, rules=""):
        path = tmp_path / f"{len([*tmp_path.iterdir()])}.fight"
        path.write_text("\n".join([f"rules 5e seed=1 {rules}", *lines]), encoding="utf-8")
        return path

    return written


def odds(path, runs=20, **options):
    return fightlog.open(path).odds(runs=runs, **options)


def played_out(path, *tactics, seed=1, edits=()):
    """The lines of a branch that the tactics have played to its end, and that passes its audit."""
    log = path.with_suffix(f".{seed}{len(tactics)}.jsonl")
    audit = fightlog.open(path).branch(log, *edits, then="play", seed=seed, tactics=tactics).audit()
    assert audit["ok"] and not audit["findings"], audit
    return [event["line"] for event in events_in(log) if event["type"] == "declared"]


def turns_to_fell(hp, needed, sides, bonus, attacks=1):
    """The chance of each number of turns, up to 60."""
    blow = d20.map(lambda face: 2 @ d(sides) + bonus if face == 20 else d(sides) + bonus if face >= needed else 0)
    dealt, felled = Die([0]), [Fraction(0)]
    for _ in range(60):
        dealt = (dealt + attacks @ blow).clip(0, hp).simplify()
        felled.append(dealt.probability(hp))
    return {turns: felled[turns] - felled[turns - 1] for turns in range(1, 61)}


@pytest.mark.parametrize("attacks", [1, 2])
def test_a_duel_has_icepools_odds_and_the_loser_makes_his_death_saves(fight, attacks):
    path = fight(
        f"fighter Ann side=a hp=14 max_hp=40 ac=14 init=2 {'feature=extra_attack' * (attacks - 1)}",
        "action Ann sword hit=+3 damage=1d8+2",
        "fighter Bo side=b hp=18 max_hp=40 ac=15 init=1",
        "action Bo axe hit=+5 damage=1d12+2",
    )
    ann, bo = turns_to_fell(18, 12, 8, 2, attacks), turns_to_fell(14, 9, 12, 2)
    wins = sum(ann[mine] * bo[his] for mine in ann for his in bo if mine <= his)

    def death_save(state, face):
        passed, failed = state
        if 3 in state:
            return state
        return (
            (3, 0) if face == 20 else (passed + 1, failed) if face >= 10 else (passed, min(failed + 1 + (face == 1), 3))
        )

    dies = Die([(0, 0)]).map(death_save, d20, star=False, repeat=5).marginals[1].probability(3)
    found = odds(path, 500)
    assert found["sides"]["a"]["win"] == pytest.approx(float(wins), abs=0.055)
    assert found["fighters"]["Bo"]["down"] == found["sides"]["a"]["win"]
    assert found["all_dead"]["a"] + found["all_dead"]["b"] == pytest.approx(float(dies), abs=0.055)


def test_four_goblins_lose_to_the_party_and_a_dragon_beats_it(fight):
    goblins = odds(fight(*PARTY, "monster goblin_warrior count=4"))
    dragon = odds(fight(*PARTY, "monster adult_red_dragon"))
    assert (goblins["sides"]["party"]["win"], goblins["difficulty"]["grade"]) == (1, "low")
    assert dragon["sides"]["party"]["win"] < 0.1
    assert (dragon["difficulty"]["grade"], dragon["difficulty"]["points"]) == ("above high", 18_000)
    assert goblins["fighters"]["Wil"]["left"]["slots"] > 7 > dragon["fighters"]["Cora"]["left"]["slots"] - 2


@pytest.mark.parametrize(
    ("goblins", "grade"), [(4, "low"), (5, "moderate"), (6, "moderate"), (8, "high"), (9, "above high")]
)
def test_the_difficulty_is_the_lowest_whose_budget_covers_the_monsters(fight, goblins, grade):
    path = fight("fighter Ann count=4 hp=10 ac=15", f"monster goblin_warrior count={goblins}")
    assert odds(path, 1)["difficulty"]["grade"] == grade


@pytest.mark.parametrize("tactic", ["random", "careless", "weakest", "ruthless"])
def test_the_order_of_the_file_changes_nothing(fight, tactic):
    lines = [*PARTY, "monster troll", "monster goblin_warrior count=2"]
    one, other = (odds(fight(*some), 6, tactics=[tactic]) for some in (lines, lines[::-1]))
    assert [one[key] == other[key] for key in ("sides", "fighters", "rounds", "all_dead")] == [True] * 4


def test_a_ruthless_foe_kills_more_than_a_careless_one(fight):
    path = fight(*PARTY, "monster troll count=3")
    careless, ruthless = (odds(path, 10, tactics=[f"monsters={tactic}"]) for tactic in ("careless", "ruthless"))
    deaths = [
        sum(one["dead"] for one in found["fighters"].values() if one["side"] == "party")
        for found in (careless, ruthless)
    ]
    assert deaths[0] + 0.5 < deaths[1]
    assert ruthless["all_dead"]["party"] == ruthless["sides"]["monsters"]["win"]


@pytest.mark.parametrize(
    ("sheet", "wanted"),
    [
        ("class=barbarian weapon=greataxe", ["use Ann rage\n(attack Ann Dummy[^\n]*\n){2}next"]),
        ("class=paladin weapon=longsword", ["react[.2]*=Ann:divine_smite"]),
        ("class=fighter weapon=longsword", ["use Ann action_surge\n(attack Ann Dummy\n){4}next"]),
        ("class=monk", ["use Ann flurry_of_blows Dummy,Dummy"]),
        ("class=fighter weapon=shortsword,dagger", ["attack Ann Dummy offhand with=dagger"]),
        ("class=cleric spells=spiritual_weapon", ["cast Ann spiritual_weapon", "use Ann spiritual_weapon"]),
    ],
)
def test_a_character_uses_his_sheet(fight, sheet, wanted):
    lines = "\n".join(played_out(fight(f"fighter Ann {sheet} level=5 hp=40 ac=15 str=16 dex=16 wis=16 init=2", DUMMY)))
    assert [one for one in wanted if not re.search(one, lines)] == []


def test_a_dragon_breathes_and_takes_legendary_actions_unless_it_is_careless(fight):
    path = fight(*PARTY, "monster adult_red_dragon as=Dragon", rules="area=3")
    lines = played_out(path)
    assert any(re.match(r"use Dragon fire_breath \w+,\w+,\w+( |$)", line) for line in lines)
    assert any(line.startswith("use Dragon pounce") or "fiery_rays" in line for line in lines)
    assert not any("pounce" in line or "fiery_rays" in line for line in played_out(path, "careless"))
    assert "catches 3 foes" in run("odds", path, "--runs", 1, "--jobs", 1).stdout


def test_the_dying_are_healed_and_shield_is_cast_only_where_it_helps(fight):
    path = fight(
        "fighter Cora class=cleric hp=60 ac=18 wis=16 spells=healing_word init=4",
        "fighter Wil class=wizard hp=60 ac=12 spells=shield,fire_bolt init=3",
        "fighter Vex hp=9 ac=12 init=2",
        "fighter Ogre side=foes hp=60 ac=10 init=1",
        "action Ogre club hit=+30 damage=2",
        "damage Vex 9",
    )
    lines = played_out(path, "foes=weakest")
    assert next(line for line in lines if line.startswith("cast")) == "cast Cora healing_word Vex"
    assert not any("react=" in line for line in lines)
    path = fight("fighter Wil class=wizard hp=30 ac=10 spells=shield", DUMMY, "action Dummy club hit=+0 damage=2")
    assert sum("react=Wil:shield" in line for line in played_out(path)) == 2


def test_a_spell_of_the_tables_own_needs_no_tactic(fight):
    spell = "define spell zap level=1 area=20 save=dex half damage=(9+up)d6[lightning]"
    lines = played_out(fight(spell, "fighter Ann class=wizard hp=30 spells=zap,fire_bolt init=2", DUMMY))
    assert Counter(lines)["cast Ann zap Dummy"] == 2
    assert "cast Ann fire_bolt Dummy" in lines


def test_a_sheet_that_changes_between_turns_changes_the_plan(fight):
    ann = "fighter Ann class=wizard hp=30 spells=acid_splash init=2"
    path = fight(ann, DUMMY, "round", "cast Ann acid_splash Dummy", *["next"] * 4, "set Ann spells=ray_of_frost")
    lines = played_out(path, edits=[fightlog.Edit("change", 2, "spells=fire_bolt")])  # so the tactic plays from round 1
    casts = [line.split()[2] for line in lines if line.startswith("cast")]
    assert [*dict.fromkeys(casts)] == ["fire_bolt", "ray_of_frost"]


def test_what_is_not_used_is_named(fight):
    path = fight(
        "fighter Ann class=wizard hp=9 spells=fire_bolt,detect_magic,magic_missile",
        "monster wolf",
        "effect Ann glowing",
    )
    assert re.findall("fire bolt|detect magic|missile|glowing", json.dumps(odds(path, 1)["ignored"])) == [
        "detect magic",
        "glowing",
    ]


def test_what_cannot_bear_on_a_fight_is_not_named_and_what_nobody_does_is(fight):
    lines = "fighter Ann class=wizard level=7 hp=30", "fighter Bo class=barbarian level=3 hp=30", "monster mage"
    found = odds(fight(*lines), 1)
    ignored = " ".join(found["ignored"])
    assert not re.findall("arcane recovery|primal knowledge|detect magic|alarm", ignored)
    assert "polymorph" in ignored
    assert "misty step" in ignored
    assert all(what in " ".join(found["assumed"]) for what in ("opportunity attack", "potion", "grapple"))


def test_a_fight_is_reviewed():
    path = fightlog.open("example:troll")
    review = path.review(runs=3, explain=1)
    assert review["moments"][-1]["sides"]["party"]["win"] > 0.5
    assert "opportunity attack" in " ".join(review["assumed"])


@pytest.mark.parametrize("level", [1, 6, 17])
def test_every_class_fights_and_passes_its_audit(fight, level):
    scores = f"level={level} hp={4 * level + 8} ac=15 str=16 dex=16 con=14 int=16 wis=16 cha=16 weapon=shortsword"
    lines = played_out(
        fight(
            *(
                f"fighter {name.title()} side={'ab'[place % 2]} class={name} subclass={one.subclass} {scores}"
                for place, (name, one) in enumerate(CLASSES.items())
            )
        )
    )
    assert len(lines) < 600
    assert len({line.split()[1] for line in lines if line.startswith(("attack", "cast"))}) >= 8


@pytest.mark.parametrize("first", range(0, 330, 30))
def test_every_monster_fights_and_passes_its_audit(fight, first):
    kinds = [*blocks()][first : first + 30]
    path = fight(
        "fighter Ann class=fighter level=5 hp=99999 ac=12 weapon=maul init=-8",
        "fighter Bo count=3 hp=99999 ac=12 init=-9 immune=charmed,incapacitated,paralyzed,petrified,stunned",
        *(f"action Bo{number} blast area=99 save=dex dc=99 damage=300[force]" for number in (1, 2, 3)),
        *(f"monster {kind}" for kind in kinds),
        rules="area=30",
    )
    acted = {
        line.split()[1].lower() for line in played_out(path) if line.startswith(("attack", "multi", "use", "cast"))
    }
    assert set(kinds) - acted == set()


def test_nobody_hides_in_a_form_in_which_he_cannot_attack(fight):
    sheet = "class=wizard level=5 hp=10 ac=10 weapon=longsword spells=gaseous_form,fire_bolt"
    lines = played_out(fight(*(f"fighter Wil{side} side={side} {sheet}" for side in "abcdefgh")))
    assert any("fire_bolt" in line for line in lines)
    assert not any("gaseous_form" in line for line in lines if line.startswith("cast"))


def test_the_same_sheet_on_many_sides_is_weighed_as_one_kind_of_foe(fight):
    weighed = {}
    for size in (3, 12):
        with patch.object(Estimator, "worth", autospec=True, side_effect=Estimator.worth) as worth:
            odds(fight(*(f"fighter W{number} side=s{number} class=wizard hp=7" for number in range(size))), 1)
        weighed[size] = worth.call_count
    assert 0 < weighed[12] < 6 * weighed[3]


@pytest.mark.parametrize(
    ("sheet", "feature"),
    [
        ("class=warlock level=11", "mystic arcanum 6"),
        ("class=cleric level=10", "divine intervention"),
        ("class=druid subclass=land level=6", "natural recovery spell"),
    ],
)
def test_a_feature_that_pays_for_a_spell_is_said_to_be_left_out(fight, sheet, feature):
    (ignored,) = odds(fight(f"fighter Old {sheet} hp=50 spells=hold_person", DUMMY), 1)["ignored"]
    assert feature in ignored.removeprefix("Old: ").split("; ")
