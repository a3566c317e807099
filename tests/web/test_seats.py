"""What a seat can do, and what it cannot."""

import pytest

import fightlog
from fightlog import BadInput, Edit
from fightlog.rules.registry import built_in, rulebook
from fightlog.usecases import hosting
from fightlog.usecases.hosting import GM, PLAYERS, NotAllowed, Person

PIT = Person("seat", "Pit")
TRACKER = """
rules freeform dice=manual
fighter Mira hp=20 ac=12 init=15 hit=1d20+4 damage=1d6
fighter Tom hp=20 ac=12 init=10
fighter Goblin side=foes hp=7 ac=13 init=5 masked
round
"""
PARTY = """
rules 5e seed=1
fighter Ida side=party class=wizard level=5 hp=27 ac=12 weapon=dagger init=20
fighter Bo side=party class=fighter level=3 hp=90 ac=12 init=10
fighter Cora side=party class=cleric level=3 hp=20 ac=12 weapon=mace init=8
monster troll init=5
round
"""


def test_each_answers_for_his_own_and_the_log_says_who(table):
    table.enter("Pit", "att orc")
    assert table.asked("Pit") is None
    assert table.own("players").pending[0].status == "Waiting for the game master…"
    table.answer("gm", "dodge")
    assert table.asked("Pit").text == "Pit's attack: 3d6"
    assert table.asked("Gunnar") is None
    with pytest.raises(BadInput):
        table.hosted.answer(Person("seat", "Gunnar"), table.asked("Pit").id, "1 1 1")
    table.answer("Pit", "2 2 1")
    table.answer("gm", "666")
    told = fightlog.open(table.log).why("end")
    assert told["line"] == "attack Pit Orc defence=dodge rolled attack=2,2,1 defence=6,6,6"
    assert told["by"] == "Pit's seat (Pit's attack: Pit's seat)"
    assert table.own("gm").pending == []


def test_the_game_master_can_answer_in_a_seats_place(table):
    table.enter("gm", 'attack Orc Pit ruling="now"')
    table.answer("Pit", "parry")
    table.answer("gm", "1 1 1")
    table.answer("gm", "6 6 6")
    by = "the game master (Pit's defence: Pit's seat; Pit's defence roll: the game master)"
    assert fightlog.open(table.log).why("end")["by"] == by


def test_a_seat_generates_only_its_own_dice_and_may_try_again(table):
    table.enter("Pit", "attack Pit Orc")
    table.answer("gm", "dodge")
    with pytest.raises(BadInput, match="no roll of 3d6"):
        table.answer("Pit", "7 7 7")
    table.answer("Pit", "all")
    assert table.asked("gm").text.startswith("Orc's defence")


@pytest.mark.parametrize(
    "line",
    [
        *("attack Orc Pit", "attack Gunnar Orc", "pass Gunnar", "roll Gunnar 1d6", "discard Orc weapon"),
        *("set Pit init=9", "fighter Ally", "leave Orc", "reveal Lurker", "round", "time 1h", "wound Orc head 9"),
        *("include party.fight", "expect Orc blood=12", "rules pool house=x.toml", "undo", "why Orc blood", "note hi"),
        *(
            f"attack Pit Orc {words}"
            for words in (
                *("secret", "sec", "secret=yes", "SECRET", 'ruling="so"', "rul=so", "label=mine", "bonus=9"),
                *("damage-bonus=9", "defence_bonus=-9", "at=head", "head", "from=behind", "defence=ignore"),
                *("defense=ignore", "ignore", "suspects=no", "rolled defence=1,1,1", "rolled attack=6,6,6"),
            )
        ),
        "salt Pit words secret",
    ],
)
def test_what_a_seat_cannot_declare(table, line):
    before = table.log.read_bytes()
    with pytest.raises(NotAllowed):
        table.enter("Pit", line)
    assert (table.log.read_bytes(), table.own("gm").pending) == (before, [])


def test_a_seat_is_offered_only_what_it_may_say(table):
    def offers(text):
        return {word for word, _ in table.hosted.completed(PIT, text).offers}

    assert offers("attack Pit ") == {"Pit", "Gunnar", "Orc"}
    assert {"power", "aim="} <= offers("attack Pit Orc ")
    assert offers("attack Pit Orc ").isdisjoint({"secret", "ruling=", "bonus=", "defence=", "rolled"})
    assert offers("se") == offers("why ") == offers("attack Pit Orc rolled ") == set()
    assert "Lurker" in dict(table.hosted.completed(GM, "attack Pit ").offers)


@pytest.mark.parametrize("who", [PIT, PLAYERS])
def test_the_rest_is_the_game_masters(table, who):
    hosted, version, edits = table.hosted, table.own("gm").version, [Edit("drop", "2")]
    for attempt in (
        lambda: hosted.undo(who, version),
        lambda: hosted.correct(who, edits, "so", version),
        lambda: hosted.give_seat(who, "Orc"),
        lambda: hosted.withdraw_seat(who, "Gunnar"),
        lambda: hosting.preview(hosted, who, edits, "so"),
        lambda: hosting.odds(hosted, who),
        lambda: hosted.enter(PLAYERS, "pass Pit", version),
    ):
        with pytest.raises(NotAllowed):
            attempt()


def test_a_seat_can_cancel_only_until_a_die_is_seen(table):
    table.enter("Pit", "attack Pit Orc")
    table.hosted.cancel(Person("seat", "Gunnar"), PIT)
    assert table.own("Pit").pending
    table.hosted.cancel(PIT, PIT)
    table.enter("Pit", "attack Pit Orc")
    table.answer("gm", "dodge")
    table.answer("Pit", "")
    with pytest.raises(NotAllowed):
        table.hosted.cancel(PIT, PIT)
    with pytest.raises(BadInput, match="still waits"):
        table.enter("Pit", "pass Pit")
    table.hosted.cancel(GM, PIT)
    assert "cancelled" in table.own("Pit").notice.text
    assert '"kind":"abandoned"' in table.log.read_text()


def test_a_seat_ends_only_its_own_turn(table_of):
    table = table_of(TRACKER, "Mira", "Tom")
    with pytest.raises(BadInput, match="not Tom's turn"):
        table.enter("Tom", "next")
    with pytest.raises(BadInput, match="lacks its TARGET"):
        table.enter("Mira", "attack Mira")
    table.enter("Mira", "next")
    assert [move.line for move in table.own("Tom").moves if move.whole] == ["next"]
    with pytest.raises(NotAllowed):
        table.enter("Tom", "attack Goblin ac=1")


def test_an_attack_on_an_ally_needs_the_game_masters_yes(table):
    table.enter("Pit", "attack Gunnar")
    assert table.asked("Pit") is None
    table.answer("gm", "no")
    assert "has said no" in table.own("Pit").notice.text


def test_the_game_masters_yes_counts_for_one_line(table_of):
    table = table_of(f"{TRACKER}set Mira,Tom side=heroes".replace("dice=manual", "seed=1"), "Mira")
    for _ in range(2):
        table.enter("Mira", "attack Tom")
        assert table.asked("gm").warnings == ("Mira and Tom both fight for heroes.",)
        table.answer("gm", "yes")
    assert table.lines()[-2:] == ["attack Mira Tom"] * 2


@pytest.mark.parametrize(
    ("before", "line", "reason"),
    [
        ("", "use Ida potion", "does not count"),
        ("", "use Ida potion_of_supreme_healing Bo", "does not count"),
        ("", "cast Ida fire_bolt Bo", "aimed at Bo"),
        ("", "cast Ida fireball Troll,Bo", "aimed at Bo"),
        ("", "multiattack Ida Bo", "aimed at Bo"),
        ("", "attack Ida Bo", "both fight for"),
        ("", "attack Ida Troll with=greatsword", "no greatsword"),
        ("", "attack Ida Troll reaction", "his reaction"),
        ("use Ida dodge", "attack Ida Troll", "one more action"),
        ("next", "cast Ida fire_bolt Troll", "not Ida's turn"),
    ],
)
def test_what_5e_only_remarks_on_needs_the_game_masters_yes(table_of, before, line, reason):
    table = table_of(PARTY + before, "Ida")
    table.enter("Ida", line)
    (warning,) = table.asked("gm").warnings
    assert (reason in warning, table.asked("Ida")) == (True, None)
    table.answer("gm", "yes")
    while table.asked("gm"):
        table.answer("gm", "")
    assert table.lines()[-1].startswith(line)


@pytest.mark.parametrize("line", ["cast Ida haste Bo", "cast Ida fire_bolt Troll", "attack Ida Troll with=dagger"])
def test_an_ordinary_turn_needs_no_yes(table_of, line):
    table = table_of(PARTY, "Ida")
    table.enter("Ida", line)
    assert table.lines()[-1].startswith(line)


def test_a_line_out_of_turn_is_played_when_the_turn_comes(table_of):
    table = table_of(TRACKER, "Mira", "Tom")
    table.enter("Tom", "attack Tom Goblin hit=1d20 damage=1")
    assert table.asked("gm").warnings == ("It is not Tom's turn.",)
    table.enter("Mira", "next")
    assert table.asked("Tom").text == "Tom's attack: 1d20"


def test_everyone_is_offered_only_the_actors_own_features(table_of):
    table = table_of(PARTY, "Ida")
    for who in (GM, Person("seat", "Ida")):
        for line, own, anothers in [
            ("use Ida ", "dodge", "second_wind"),
            ("cast Ida ", "fireball", "cure_wounds"),
            ("attack Ida Troll with=", "with=dagger", "with=mace"),
        ]:
            assert dict(table.hosted.completed(who, line).offers).keys() & {own, anothers} == {own}
    assert "second_wind" in dict(table.hosted.completed(GM, "use Bo ").offers)
    assert "cure_wounds" not in dict(table.hosted.completed(GM, "cast c").offers)


@pytest.mark.parametrize(
    ("script", "options"),
    [
        ("rules percentile seed=1\nfighter A dex=90\nfighter B dex=9 dodge=30", ("none", "dodge")),
        ("rules facing seed=1 turns=free\nfighter A x=0 y=0 facing=e\nfighter B x=1 y=0 facing=n", ("yes", "no")),
    ],
)
def test_the_target_is_asked_how_he_meets_an_attack(table_of, script, options):
    table = table_of(f"{script}\nround", "A", "B")
    table.enter("A", "attack B")
    assert table.asked("B").options == options


def test_a_parry_that_is_due_is_offered_to_its_seat(table_of):
    script = "rules pool dice=manual turns=free\nfighter A skill=1 weapon=broadsword\nfighter B pool=4\n"
    table = table_of(f"{script}round rolled A=1 B=2\nattack A B rolled attack=11", "A", "B")
    assert [[move.line for move in table.own(who).moves if move.due] for who in "AB"] == [[], ["parry B A"]]
    table.enter("B", "parry 2")
    assert table.asked("B").text == "B's parry: 2d12"


def test_a_reaction_is_asked_of_its_seat_after_the_d20(table_of):
    script = "rules 5e dice=manual\nfighter Ida hp=20 ac=12 class=wizard level=3 init=1\nmonster troll init=9\nround"
    table = table_of(script, "Ida")
    table.enter("gm", "attack Troll Ida")
    assert table.own("Ida").pending == []
    table.answer("gm", "7")
    assert "shield" in table.asked("Ida").options
    table.answer("Ida", "shield")
    assert "react=shield" in table.lines()[-1]
    for line in ("monster file=beast.txt", "cast Ida magic_missile T*", "attack Ida Troll adv"):
        with pytest.raises(NotAllowed):
            table.enter("Ida", line)


@pytest.mark.parametrize("game", built_in())
def test_a_rulebook_gives_players_only_options_that_exist_and_are_not_the_referees(game):
    book = rulebook(game)
    for verb, keys in book.players_keys.items():
        assert set(keys) <= set(book.verbs[verb].options) - set(book.referees_keys)
