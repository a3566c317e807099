"""What the 5e rules ask, remind of and let be said afterwards, and how a dispute is settled."""

from fractions import Fraction

import pytest
from click.testing import CliRunner

from fightlog.cli.main import fightlog
from fightlog.referee.playing.live import LiveFight
from fightlog.referee.playing.questions import Question
from support import events_in, recorded, rehash, run, run_json

PARTY = """rules 5e dice=manual
fighter Brak class=barbarian level=5 hp=30 max_hp=55 ac=15 str=18 weapon=greataxe init=20
fighter Wil class=wizard level=5 hp=27 ac=12 int=18 spells=shield,fire_bolt init=5
fighter Pal class=paladin level=2 hp=20 ac=18 str=16 weapon=mace spells=divine_smite init=2
monster troll init=10
round label=start
"""


@pytest.fixture
def log(tmp_path):
    return recorded(tmp_path, PARTY)


def fighter(log, name, *options):
    return run_json("state", log, *options)["fighters"][name]


def played(log, line, *replies):
    """The questions that the line asks, and the line as it is recorded."""
    live, answers, asked, replies = LiveFight(log, print), {}, [], list(replies)
    while isinstance(outcome := live.submit(line, answers), Question):
        asked.append((outcome.who, *outcome.options))
        answers[outcome.key] = replies.pop(0)
    return asked, outcome.story[-1].line


def piped(log, *lines):
    return CliRunner().invoke(fightlog, ["play", str(log)], input="\n".join(lines), catch_exceptions=False)


@pytest.mark.parametrize(("face", "asks"), [(4, False), (5, True), (9, True), (10, False), (20, False)])
def test_shield_is_offered_only_where_it_would_turn_a_hit_into_a_miss(log, face, asks):
    asked, line = played(log, f"attack Troll Wil rolled attack={face} damage=4", "shield")
    assert asked == [("Wil", "shield", "none")] * asks
    assert ("react=shield" in line) == asks
    assert run_json("audit", log)["ok"]


def test_an_answer_for_a_later_attack_means_the_same_on_the_line(log):
    dice = "attack=6 damage=2 attack.2=1 attack.3=6"
    _, line = played(log, f"multiattack Troll Wil rolled {dice}", "", "shield")
    assert "react=none react.3=shield" in line
    assert fighter(log, "Wil")["hp"] == 21
    assert run_json("audit", log)["ok"]


@pytest.mark.parametrize(
    ("line", "text"),
    [
        ("attack Troll Wil rolled attack=8", "Wil's reaction (the attack hits with 15 against AC 12): shield or none?"),
        ("multiattack Troll Wil rolled attack=1 attack.2=5", "Wil's reaction (attack 2 hits with 12 against AC 12):"),
        ("attack Pal Troll rolled attack=15", "Pal's smite (the attack hits with 20):"),
        ("attack Pal Troll rolled attack=20", "Pal's smite (the attack is a critical hit):"),
        ("attack Troll Rog rolled attack=15 damage=5", "Rog's reaction (9 damage is coming):"),
        ("save Fi wis dc=15 rolled Fi=7", "Fi's choice (the save fails with 7):"),
    ],
)
def test_a_question_gives_the_numbers_that_its_answer_depends_on(log, line, text):
    piped(log, "fighter Rog class=rogue level=5 hp=30", "fighter Fi class=fighter level=9 hp=30")
    assert LiveFight(log, print).submit(line, {}).text.startswith(text)


def test_declining_a_choice_leaves_a_friends_reminder_standing(log):
    piped(log, "set Pal level=6", "fighter Fi class=fighter level=9 hp=30")
    assert played(log, "save Fi wis dc=15 rolled Fi=13", "none")[1] == "save Fi wis dc=15 react=none rolled Fi=13"
    assert sum("aura of protection" in event.get("text", "") for event in events_in(log)) == 1
    assert run_json("audit", log)["ok"]


def test_a_smite_is_offered_after_a_hit(log):
    asked, line = played(log, "attack Pal Troll rolled attack=15 damage=1 divine_smite=9", "1")
    assert asked == [("Pal", "free", "1", "none")]
    assert "smite=1" in line
    assert fighter(log, "Troll")["hp"] == 81


def test_nothing_more_is_offered_for_a_bonus_action_that_is_spent(log):
    piped(log, "set Pal spells=divine_smite,searing_smite", "next", "next", "next")
    asked, _ = played(log, "attack Pal Troll rolled attack=15 damage=1 divine_smite=9", "1")
    assert asked == [("Pal", "free", "1", "none")]
    assert played(log, "attack Pal Troll rolled attack=15 damage=1")[0] == []


def test_a_subclass_is_known_by_its_older_name(log):
    run("do", log, 'fighter Eva class=wizard subclass="School of Evocation" level=3 hp=9 ac=9')
    assert fighter(log, "Eva")["subclass"] == "evoker"


@pytest.mark.parametrize("say", [lambda log, line: run("do", log, line), piped])
def test_a_reaction_said_afterwards_is_ordinary_play(log, say):
    run("do", log, "attack Troll Wil label=rend rolled attack=8 damage=5")
    assert "A miss" in say(log, "react Wil shield").stdout
    wil = fighter(log, "Wil", "--at", "rend")
    assert (wil["hp"], wil["slot"]["1"], wil["reaction"]) == (27, 3, False)
    audit = run_json("audit", log)
    assert (audit["findings"], audit["listed"]) == ([], [])
    assert run_json("audit", log, "--players")["listed"] == []
    assert run_json("dice", log)["dice"]["20"]["count"] == 1


def test_a_reaction_afterwards_cannot_change_a_die(log):
    run("do", log, "attack Troll Wil rolled attack=15 damage=5")
    assert "was made already" in run("do", log, "react Wil shield rolled attack=1", exits=2).stderr


def test_the_audit_finds_an_amendment_that_does_more(log):
    run("do", log, "attack Troll Wil rolled attack=8 damage=5")
    run("correct", log, "--change", "7", "cover=three_quarters", "--reason", "x", "--apply")
    forged = {"kind": "amendment", "edits": ["react Wil shield"]}
    rehash(log, [event | forged if event["type"] == "rewound" else event for event in events_in(log)])
    assert "one more choice" in " ".join(run("audit", log, exits=1).stdout.split())


def test_the_following_fighters_line_passes_the_turn_at_the_prompt(log):
    piped(log, "attack Troll Brak rolled attack=1", "attack Pal Troll rolled attack=1")
    piped(log, "attack Wil Troll reaction rolled attack=1", "cast Wil fireball Troll")
    assert run_json("state", log)["fight"]["next"] == "Troll"
    piped(log, "effect Wil stunned", "attack Pal Troll rolled attack=1")
    lines = [told["line"].split()[0] for told in run_json("replay", log)["story"][6:]]
    assert lines == ["next", "attack", "attack", "attack", "effect", "next", "next", "attack"]


def test_he_was_raging_takes_one_edit_and_his_death_saves_fall_away(tmp_path):
    rends = "attack=15 damage=6 attack.2=15 damage.2=7 attack.3=12 damage.3=8"
    turns = "next\nnext\nnext rolled death=5\nnext\nnext\nnext\nnext rolled death=1"
    log = recorded(tmp_path, f"{PARTY}next\nmultiattack Troll Brak rolled {rends}\n{turns}")
    assert fighter(log, "Brak")["status"] == "dead"
    said = run("correct", log, "--insert", "start", "use Brak rage", "--reason", "he was raging", "--apply").stdout
    assert said.count("death falls away as impossible") == 2
    assert (fighter(log, "Brak")["hp"], fighter(log, "Brak")["status"]) == (14, "active")
    assert run_json("audit", log)["ok"]


def test_the_faces_of_all_darts_may_be_typed_together(log):
    run("do", log, "set Wil spells=magic_missile")
    run("do", log, "cast Wil magic_missile Troll rolled damage=1,2,3,4", exits=2)
    run("do", log, "cast Wil magic_missile Troll,Pal level=2 label=darts rolled damage=1,2,3,4")
    assert (fighter(log, "Troll")["hp"], fighter(log, "Pal")["hp"]) == (88, 12)
    assert run_json("audit", log)["ok"]
    run("correct", log, "--change", "darts", "level=1", "--reason", "a lower slot", "--apply")
    assert (fighter(log, "Troll")["hp"], fighter(log, "Pal")["hp"]) == (88, 17)
    run("correct", log, "--change", "darts", "rolled damage=4,4,4", "--reason", "misread", "--apply")
    assert (fighter(log, "Troll")["hp"], fighter(log, "Pal")["hp"]) == (84, 15)
    assert run_json("audit", log)["ok"]


def test_the_sum_of_the_darts_is_for_one_target(log):
    run("do", log, "set Wil spells=magic_missile,fire_bolt")
    assert "cannot be shared" in run("do", log, "cast Wil magic_missile Troll,Pal rolled damage=7", exits=2).stderr
    assert "has no darts" in run("do", log, "cast Wil fire_bolt Troll darts=sum", exits=2).stderr
    run("do", log, "cast Wil magic_missile Troll rolled damage=7")
    assert fighter(log, "Troll")["hp"] == 84
    assert run_json("audit", log)["ok"]


def test_the_odds_of_a_line_are_exact(log):
    run("do", log, "effect Brak bless")
    misses = sum(max(a, b) + 7 + die < 15 for a in range(1, 21) for b in range(1, 21) for die in range(1, 5))
    assert Fraction(run_json("odds", log, "--line", "attack Brak Troll reckless")["hit"]) == 1 - Fraction(misses, 1600)
    assert run_json("odds", log, "--line", "attack Troll Wil react=shield")["hit"] == "11/20"


def test_the_odds_of_several_attacks_say_that_the_hit_is_the_firsts(log):
    run("do", log, "fighter Fi class=fighter level=5 hp=9 ac=9")
    assert "first attack" in run("odds", log, "--line", "multiattack Fi Troll").stdout
    assert "first attack" not in run("odds", log, "--line", "attack Fi Troll").stdout


def test_what_is_not_applied_is_a_reminder_and_too_much_a_remark(log):
    assert "Reminder for Brak, dash" in run("do", log, "use Brak dash").stdout
    assert "one more action" in run("do", log, "attack Brak Troll rolled attack=1").stdout
    assert "one more action" not in run("do", log, "attack Brak Troll rolled attack=1").stdout


@pytest.mark.parametrize(
    ("weapon", "flag", "mastery"), [("greataxe", "cleave", "cleave"), ("dagger", "offhand", "nick")]
)
def test_a_mastery_gives_one_extra_attack_a_turn(log, weapon, flag, mastery):
    run("do", log, f"set Brak weapon={weapon} mastery={mastery}")
    run("do", log, "attack Brak Troll rolled attack=19 damage=1")
    extra = f"attack Brak Wil {flag} rolled attack=1"
    assert "one more" not in run("do", log, extra).stdout
    assert f"one more {mastery} attack" in run("do", log, extra).stdout


@pytest.mark.parametrize(("spell", "feature"), [("mage_armor", "spell_mastery"), ("fly", "signature_spells")])
def test_a_wizard_is_reminded_that_only_two_spells_are_free(log, spell, feature):
    run("do", log, "fighter Old class=wizard level=20 hp=90")
    reminder = f"Reminder for Old, {feature.replace('_', ' ')}"
    assert "Reminder for Old, s" not in run("do", log, f"cast Old {spell} Old").stdout
    assert reminder in " ".join(run("do", log, f"cast Old {spell} Old level=free").stdout.split())
    assert f"{feature}  partly applied" in run("rules", "5e", feature).stdout


@pytest.mark.parametrize(
    ("sheet", "casting", "feature"),
    [
        ("class=warlock level=17", "circle_of_death Troll rolled Troll=1 damage=20", "mystic_arcanum_6"),
        ("class=warlock level=17", "finger_of_death Troll rolled Troll=1 damage=20", "mystic_arcanum_7"),
        ("class=warlock level=17", "power_word_stun Troll", "mystic_arcanum_8"),
        ("class=warlock level=17", "power_word_kill Troll", "mystic_arcanum_9"),
        ("class=fighter feature=magic_initiate spells=bless", "bless Old", "magic_initiate"),
        ("class=cleric feature=magic_initiate", "bless Old level=free", "magic_initiate"),
    ],
)
def test_a_feature_that_pays_for_one_picked_spell_says_that_this_is_not_checked(log, sheet, casting, feature):
    run("do", log, f"fighter Old {sheet} hp=90")
    told = " ".join(run("do", log, f"cast Old {casting}").stdout.split())
    assert f"Reminder for Old, {feature.replace('_', ' ')}: it is only for the one spell that he picked" in told
    assert f"{feature}  partly applied" in run("rules", "5e", feature).stdout


@pytest.mark.parametrize(("mask", "told"), [("", False), ("masked=no", True)])
def test_the_players_learn_a_monsters_kind_only_from_its_name_or_without_its_mask(log, mask, told):
    run("do", log, f"monster adult_red_dragon as=Stranger {mask}")
    for view in (("replay", "--json"), ("why", "end"), ("export", "--as", "fight"), ("export", "--as", "html")):
        assert ("adult_red" in run(view[0], log, *view[1:], "--players").stdout) == told


def test_a_secret_effect_goes_on_in_secret(log):
    run("do", log, "effect Troll venom damage=1d4[poison] attack=-1d4 secret")
    run("do", log, "next rolled venom=3")
    run("do", log, "effect Brak doom save=-1d4 until=start:Wil secret")
    run("do", log, "save Brak wis dc=10 rolled Brak=12 doom=3")
    run("do", log, "next")
    told = run("export", log, "--as", "html", "--players").stdout
    assert "venom" not in told
    assert "doom" not in told


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("cast Wil firebolt Troll", "did you mean fire_bolt?"),
        ("cast Wil shield level=4", "he has 4 of level 1, 3 of level 2 and 2 of level 3"),
        ("cast Wil fire_bolt Troll level=1", "is a cantrip"),
        ("damage Troll 3[fier]", "did you mean fire?"),
        ("action Brak kick hit=1d20+5", "without dice"),
        ("fighter Zed hp=5 skill.stelth=3", "did you mean stealth?"),
    ],
)
def test_bad_input_gets_the_nearest_name_or_what_he_has(log, line, said):
    assert said in run("do", log, line, exits=2).stderr


def test_the_totals_of_the_reference_count_its_records():
    found = run_json("rules", "5e")
    spells = [one["status"] for one in found["content"] if one["kind"] == "spell"]
    assert found["totals"]["spell"] == {status: spells.count(status) for status in found["totals"]["spell"]}
    assert sum(found["totals"]["spell"].values()) == len(spells) > 0
    assert [one["status"] for one in run_json("rules", "5e", "dash")["content"]] == ["reminder"]
    assert "System Reference Document 5.2.1" in found["notice"]
