from collections import Counter
from itertools import islice, product
from operator import methodcaller

import pytest
from scipy.stats import chisquare

from fightlog.events.core import Rolled, Spare
from fightlog.events.faces import address, faces, first_faces, key_of
from fightlog.referee.judging.dice_source import DiceSource
from fightlog.referee.judging.roll_dice import Wanted
from support import events_in, played, recorded, run

PAIR = "fighter Ann\nfighter Bo\n"


def rolls(text, kind=Rolled):
    return [event for action in played(text)[1] for event in action.events if type(event) is kind]


def test_seeded_faces_never_change():
    """Sealed logs are audited by computing their faces again."""
    released = [3, 2, 2, 1, 4, 5, 2, 2, 2, 2, 1, 6, 6, 1, 4, 6, 4, 6, 5, 6]
    assert list(islice(faces(key_of("1"), address("Orc", "attack"), 1, 6), 20)) == released


@pytest.mark.parametrize("kind", ["", "open", "fate"])
@pytest.mark.parametrize("sides", [1, 3, 20, 2**31 + 1])  # of the last, every other word is skipped
def test_the_first_faces_are_those_of_the_endless_ones(kind, sides):
    for draw, dice in product(range(1, 6), range(20)):
        roll = key_of("1"), "a\nb", draw, sides, kind
        assert first_faces(*roll, dice) == tuple(islice(faces(*roll), dice))


def test_generated_faces_are_even():
    counts = Counter(islice(faces(key_of("even"), "a\nb", 1, 20), 40_000))
    assert sorted(counts) == list(range(1, 21))
    assert chisquare(list(counts.values())).pvalue > 0.01


def test_one_more_roll_shifts_no_other():
    def anns(between):
        text = f"rules jarnland seed=7\n{PAIR}check Ann agi vg=9\n{between}\ncheck Ann agi vg=9"
        return [roll.faces for roll in rolls(text) if (roll.by, roll.name) == ("Ann", "skill")]

    assert anns("") == anns("check Bo agi vg=9\nround\nnote hello")
    assert anns("")[0] != anns("")[1]


def test_without_a_seed_dice_differ_and_none_is_stored(tmp_path):
    text = "rules jarnland\nfighter Ann agi=40\ncheck Ann agi vg=9"
    assert rolls(text)[0].faces != rolls(text)[0].faces
    assert "seed" not in events_in(recorded(tmp_path, text))[0]


def test_a_script_that_needs_a_die_needs_a_seed(tmp_path):
    script = tmp_path / "loose.fight"
    script.write_text(f"rules jarnland\n{PAIR}round")
    assert run("state", script, exits=2).stderr.startswith(f"{script}:4: the roll")


def test_a_fighter_can_have_other_dice_than_the_table():
    found = rolls("rules jarnland dice=manual\nfighter Ann\nfighter Rat dice=auto\nround rolled Ann=3")
    assert [(roll.by, roll.origin) for roll in found] == [("Ann", "typed"), ("Rat", "generated")]


def test_a_bare_sum_has_no_faces_and_an_unneeded_roll_is_a_spare():
    text = f"rules jarnland turns=free\n{PAIR}round\nattack Ann Bo rolled attack=3 defence=6,6,6 damage=1,2,3"
    assert [(roll.faces, roll.sum) for roll in rolls(text)[2:]] == [(None, 3), ((6, 6, 6), None)]
    assert [(spare.name, spare.faces) for spare in rolls(text, Spare)] == [("damage", (1, 2, 3))]


def test_dice_taken_whole_are_those_that_a_roll_would_give():
    some_faces = [None, (), (3,), (7,), (3, 4), (0, 4), (3, 7), (3, 4, 5)]
    taken = 0
    for numbers, sides, kind, count, kept in product(some_faces, (0, 6, 8), ("", "open"), (0, 1, 2), (False, True)):
        dice = [Rolled("Attack", "Bo", sides, len(numbers or ()), numbers, "generated", kind=kind, draw=3)]
        whole, by_roll = (DiceSource([], None, kept=dice) if kept else DiceSource(dice, None) for _ in range(2))
        if rolled := whole.take_whole("attack", "Ann", count, 6):
            wanted = Wanted("attack", "Ann", f"{count}d6", ((count, 6),))
            assert by_roll.roll(wanted, False, methodcaller("sum_of", count, 6)) == (sum(numbers), [rolled])
            taken += 1
        assert whole.spares() == by_roll.spares()
    assert taken == 8


@pytest.mark.parametrize("dice", ["2d6+1[fire]", "(2d6)*2", "7/2d6", "2d6sa", "2d6kh1", "1d6+1d6", "10-2d6[Cold]"])
def test_an_expression_gives_the_same_with_its_dice_taken_whole(dice, monkeypatch):
    lines = [f"roll Ann {dice} rolled roll={faces}" for faces in ("5,2", "2,5", "5,2")]

    def events():
        return [action.events for action in played("\n".join(["rules freeform", "fighter Ann hp=5", *lines]))[1]]

    whole = events()
    monkeypatch.setattr(DiceSource, "take_whole", lambda *roll: None)
    assert whole == events()
