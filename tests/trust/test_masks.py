"""The players see a masked fighter and what he does, but none of his numbers."""

import random
import re

import pytest
from msgspec.structs import replace
from players_views import READINGS, open_lines, seen, view_of

from fightlog.events.core import Rolled, Totalled
from fightlog.events.errors import FightlogError
from fightlog.events.facts.common import AttackResolved, Harm
from fightlog.events.notation import parse
from fightlog.projections.cards import card_of
from fightlog.projections.fields import all_fields
from fightlog.projections.players import PlayersView
from fightlog.rules.registry import built_in
from support import played, recorded, run, run_json

pytestmark = pytest.mark.usefixtures("one_time_of_day")

TROLL = """rules freeform dice=manual
fighter Ann side=a hp=30 ac=14 init=12 hit=1d20+5 damage=2d8+3
fighter Troll side=b hp=84 ac=17 init_bonus=1 hit=1d20+7 damage=2d6+9 masked
round rolled Troll=3
"""


def troll(log, *flags):
    return run_json("state", log, *flags)["fighters"]["Troll"]


@pytest.mark.parametrize(
    ("damage", "health"), [(0, "unhurt"), (1, "hurt"), (41, "hurt"), (42, "bloodied"), (83, "bloodied"), (84, "down")]
)
def test_his_health_is_one_of_four_words(damage, health, tmp_path):
    log = recorded(tmp_path, f"{TROLL}damage Troll {damage} by=Ann\n")
    shown = troll(log, "--players")
    assert (shown["health"], shown["hp"], shown["max_hp"], shown["ac"], shown["hit"]) == (health, *[None] * 4)
    assert troll(log)["hp"] == 84 - damage
    assert health in run("state", log, "--players").stdout.lower()


@pytest.mark.parametrize(
    ("ruleset", "sheet", "hurt", "bloodied"),
    [
        ("jarnland", "", "wound Troll left_arm 4s", "wound Troll left_arm 1s"),
        ("jarnland", "blood=12", "set Troll blood=7", "set Troll blood=6"),
        ("pool", "", "set Troll boxes=4", "set Troll boxes=5"),
        ("facing", "x=0 y=0 hp=10", "set Troll hp=6", "set Troll hp=5"),
        ("percentile", "hp=10", "set Troll hp=6", "set Troll hp=5"),
    ],
)
def test_bloodied_begins_at_half_in_every_ruleset(ruleset, sheet, hurt, bloodied, tmp_path):
    log = recorded(tmp_path, f"rules {ruleset} seed=1\nfighter Troll {sheet} masked\n")
    words = [troll(log, "--players")["health"]]
    for line in (hurt, bloodied):
        run("do", log, line)
        words.append(troll(log, "--players")["health"])
    assert words == ["unhurt", "hurt", "bloodied"]


def test_they_see_the_damage_they_deal_and_the_total_against_them(tmp_path):
    blows = "attack Ann Troll rolled attack=13 damage=5,6\nattack Troll Ann rolled attack=15 damage=1,3\n"
    story = run_json("replay", recorded(tmp_path, TROLL + blows), "--players")["story"]
    assert "Troll takes 14 damage from Ann." in story[-2]["outcomes"]
    assert story[-1]["dice"] == ["attack 22 (masked)", "damage 13 (masked)"]
    assert story[-1]["line"] == "attack Troll Ann"


def test_no_view_has_one_of_his_numbers(tmp_path):
    lines = """rules freeform dice=manual
        fighter Ann side=a hp=3000 ac=1 init=1
        fighter Troll side=b hp=777771 ac=777772 init_bonus=777773 hit=1d20+777774 damage=4 masked
        round rolled Troll=3
        attack Ann Troll hit=1d20 damage=1 ac=777772 rolled attack=2
        attack Troll Ann rolled attack=9
        damage Ann 2 by=Troll save=1d20 dc=777775 rolled Ann=4
        heal Troll 777776 temp
        set Troll counter.luck=777777 ac=777778
        roll Troll 1d20+777770 rolled roll=9
        effect Ann burning by=Troll damage=1d6+777771 until=start:Troll
    """
    shown = str(seen(tmp_path, played(lines)[1], READINGS)) + str(view_of(played(lines)[1]))
    assert "777783" in shown  # the total of his attack
    assert not re.search("777,?77", shown)


@pytest.mark.parametrize("secretly", ["", " secret"])
def test_a_mask_is_put_on_and_taken_off_by_set(secretly, tmp_path):
    log = recorded(tmp_path, f"{TROLL.replace(' masked', '')}set Troll masked{secretly}\ndamage Troll 50\n")
    assert (troll(log, "--players")["hp"], troll(log, "--players")["health"]) == (None, "bloodied")
    assert "34" not in run("replay", log, "--players").stdout
    run("do", log, "set Troll masked=no")
    assert run_json("state", log, "--players") == run_json("state", log)
    assert run_json("audit", log)["ok"]


def test_he_keeps_his_mask_when_he_is_revealed_and_in_the_next_fight(tmp_path):
    log = recorded(tmp_path, f"{TROLL.replace('masked', 'masked secret')}damage Troll 50 secret\nreveal Troll\n")
    run("new", tmp_path / "next.jsonl", "--from", log)
    for fight in (log, tmp_path / "next.jsonl"):
        assert (troll(fight)["hp"], troll(fight, "--players")["health"]) == (34, "bloodied")
        assert not re.search("34|84", run("replay", fight, "--players").stdout)


def card_tags(text, name):
    referee, actions = played(text)
    view = PlayersView(referee.board)
    for action in actions:
        view.add(action)
    return card_of(view.board, view.state, name).tags


@pytest.mark.parametrize(
    ("ruleset", "sheet", "given"),
    [
        ("freeform", "masked", "effect Foe regen damage=-7"),
        ("freeform", "", "effect Foe burning damage=7 by=Boss"),
        ("5e", "masked class=cleric level=3", "cast Foe shield_of_faith Foe"),
        ("5e", "", "cast Boss shield_of_faith Foe"),
    ],
)
def test_effects_that_come_with_a_sheet_hold_no_more_numbers_than_those_given_in_the_open(ruleset, sheet, given):
    cast = f"rules {ruleset}\nfighter Boss hp=9 masked{' class=cleric level=3' * (ruleset == '5e')}\nfighter Foe hp=9"
    openly = card_tags(f"{cast} {sheet}\n{given}", "Foe")
    assert openly != card_tags(f"{cast} {sheet}\n{given}".replace(" masked", ""), "Foe")
    assert card_tags(f"{cast} {sheet} secret\n{given} secret\nreveal Foe", "Foe") == openly
    if not sheet:
        assert card_tags(f"{cast} masked\n{given}\nset Foe masked=no", "Foe") == openly


def test_what_only_keeps_track_of_his_traits_stays_hidden_when_he_is_revealed():
    fight = "rules 5e\nmonster troll as=Foe secret\ndamage Foe 5[fire] secret\nreveal Foe"
    assert [tag.text for tag in card_tags(fight.replace("as=Foe", "as=Foe masked=no"), "Foe")] == ["burnt"]
    assert [tag.text for tag in card_tags(fight, "Foe")] == ["hurt"]


def test_a_question_about_his_numbers_is_refused_not_answered_with_blanks(tmp_path):
    log = recorded(tmp_path, TROLL)
    assert "Troll is masked" in run("why", log, "Troll", "hp", "--players", exits=2).stderr


SHEETS = {
    "5e": {"hp": 90, "ac": 9, "init_bonus": 1, "con": 12, "level": 2, "wis": 9},
    "freeform": {"hp": 90, "ac": 9, "init_bonus": 1},
    "jarnland": {"blood": 12, "row": 3, "init_bonus": 1, "size": 3, "skill.dodge": 2, "skill.shortsword": 1, "int": 3},
    "pool": {"body": 9, "reaction": 3, "strength": 4, "armour": 1, "pool": 6, "skill": 4},
    "facing": {"x": 0, "y": 1, "hp": 60, "armour": 2, "defence": 2, "speed": 2, "penetration": 1, "perception": 1},
    "percentile": {"hp": 90, "dex": 50, "str": 40, "cha": 30, "parry": 10},
}


def in_the_open(lines):
    """All that anyone at the table could see of a fight in which Bob is masked, and the fight's actions."""
    referee, actions = played("\n".join(lines[:3]))
    visible, shown = referee.board.secrecy.visible, []
    for line in lines[3:]:
        actions.append(action := referee.judge(replace(parse(line), dice=())))
        fields, bob = all_fields(referee.board, referee.state), referee.state.fighters["Bob"]
        left = referee.board.secrecy.health(bob)
        looks = {key: value for key, value in fields["fighters"]["Bob"].items() if key in visible}
        shown += [
            fields["fight"],
            referee.state.order,
            fields["fighters"]["Ann"],
            looks,
            bob.status,
            left < 1,
            left <= 0.5,
        ]
        for event in action.events:
            if isinstance(event, Harm):
                shown.append(event.amount)
            elif isinstance(event, AttackResolved):
                shown.append(event.hit)
            elif isinstance(event, Rolled) and event.by == "Ann":
                shown.append(event.faces)
            elif isinstance(event, Totalled) and (event.by == "Ann" or event.name in ("attack", "damage")):
                shown.append(event.total)
            elif type(event).__name__ in ("Defended", "Landed", "OpeningChanged", "PostureChanged"):
                shown.append((type(event), getattr(event, "decided", ""), getattr(event, "superior", False)))
    return shown, actions


@pytest.mark.parametrize("ruleset", built_in())
def test_a_masked_number_without_public_consequence_changes_no_byte_of_any_view(ruleset, tmp_path):
    chance, compared = random.Random(ruleset), {}
    sheet = " ".join(f"{key}={value}" for key, value in SHEETS[ruleset].items())
    for seed in range(6):
        lines = open_lines(ruleset, seed, f"{sheet} masked")
        public, actions = in_the_open(lines)
        for key, value in SHEETS[ruleset].items():
            joins = lines[2].replace(f" {key}={value}", f" {key}={value + chance.choice([-1, 1])}")
            assert joins != lines[2]
            try:
                other, changed = in_the_open([*lines[:2], joins, *lines[3:]])
            except FightlogError:  # it changed whose turn it is
                continue
            if other == public:
                assert view_of(changed) == view_of(actions), (seed, key)
                compared[key] = actions, changed
    assert len(compared) >= 3
    actions, changed = next(iter(compared.values()))
    assert seen(tmp_path, changed, READINGS) == seen(tmp_path, actions, READINGS)


PACK = """rules freeform dice=manual
fighter Ann side=a hp=30 init=12
fighter Wolf count=2 side=b hp=90 init=3 masked
damage Wolf* 20 by=Ann
"""


@pytest.mark.parametrize(
    "lines",
    [
        "set Wolf*,Ann ac=20\nset Wolf* counter.x+={n}",
        "initiative Wolf*,Ann with=1d20 rolled Wolf1=1{n} Wolf2=1 Ann=20",
        "effect Wolf1 regeneration damage=-{n}\nround\nnext",
        "effect Wolf1 regeneration damage=0-1d6\nround\nnext rolled regeneration={n}",
        "heal Wolf* 1d6 rolled amount={n}",
    ],
)
def test_his_numbers_stay_hidden_under_a_pattern_and_in_the_referees_rolls(lines):
    one, other = (view_of(played(PACK + lines.format(n=n))[1]) for n in (2, 5))
    assert one == other
    assert b"ac=20" not in b"".join(one)


def test_the_damage_that_the_players_saw_is_not_called_all_that_he_took(tmp_path):
    log = recorded(tmp_path, f"{PACK}damage Wolf1 9 by=Wolf2\ndamage Wolf1 5 by=Ann\n")
    assert "in all" not in run("replay", log, "--players").stdout


def test_a_miss_is_told_without_its_margin(tmp_path):
    lines = "rules percentile\nfighter Ann dex=60\nfighter Bob dex=50 masked\nround\nattack Ann Bob rolled attack=95\n"
    assert "A miss." in run("replay", recorded(tmp_path, lines), "--players").stdout


@pytest.mark.parametrize("side", ["a", "b"])
def test_what_he_did_to_a_player_tells_none_of_his_numbers_in_the_next_fight(side, tmp_path):
    log = recorded(tmp_path, f"{TROLL}effect Ann burning by=Troll damage=1d6+777\n")
    run("new", tmp_path / "next.jsonl", "--from", log, "--side", "a", "--side", side)
    told, true = (run("replay", tmp_path / "next.jsonl", *flag).stdout for flag in (["--players"], []))
    assert "burning" in told
    assert "+777" in true
    assert "+777" not in told
