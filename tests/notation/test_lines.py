from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fightlog.events.errors import BadInput
from fightlog.events.notation import Line, Option, checked_name, faces_of, parse

PLAIN = 'attack Orc "Old Tom" power bonus=-2 ruling="it is so" rolled attack=5,4,3 "Old Tom"=4'


@pytest.mark.parametrize(
    "typed",
    [
        PLAIN + "  # a comment",
        PLAIN.replace(" ", "\t", 2),
        PLAIN.replace(" ", "\u00a0"),
        PLAIN.replace("=", " = "),
        PLAIN.replace("=", "= "),
        PLAIN.replace(",", ", "),
        PLAIN.replace(",", " , "),
        PLAIN.replace("-2", "–2"),
        PLAIN.replace("-2", "−2"),
        PLAIN.replace("attack Orc", "ATTACK Orc").replace("rolled", "Rolled"),
        "attack Orc “Old Tom” power bonus=-2 ruling=„it is so“ rolled attack=5,4,3 ”Old Tom”=4",
        'attack Orc "Old Tom" bonus=-2 ruling="it is so" power rolled attack=5,4,3 "Old Tom"=4',
        ["attack", "Orc", "Old Tom", "power", "bonus=-2", "ruling=it is so", "rolled", "attack=5,4,3", "Old Tom=4"],
    ],
)
def test_a_line_reads_the_same_however_it_was_typed(typed):
    assert str(parse(typed)) == PLAIN


@pytest.mark.parametrize(
    ("typed", "text"),
    [
        ('note "say ""hi"" # twice"', 'say "hi" # twice'),
        (r'note "C:\dice\"', "C:\\dice\\"),
        ("note it's#1", "it's#1"),
        ('note "rolled"', "rolled"),
        ('note "a “b” – c"', "a “b” – c"),
        (["note", "hp=3 # low"], "hp=3 # low"),
        (["note", "rolled"], "rolled"),
        ("note Ann finds a secret door", "Ann finds a secret door"),
        ("note Ann keeps a secret", "Ann keeps a secret"),
        ("NOTE Secret door found", "Secret door found"),
        ("note Ann flees, Bob follows  # a comment", "Ann flees, Bob follows"),
        ("note Ann rolled a 20 – at door #3 , hp=5 + 2", "Ann rolled a 20 – at door #3 , hp=5 + 2"),
        ("note a 6\" blade isn't [much", "a 6\" blade isn't [much"),
        ('note "Run!" shouts Ann, "it is secret"', '"Run!" shouts Ann, "it is secret"'),
        ("note secret", "secret"),
        (["note", "Ann", "flees,", "finds", "a", "secret", "door", "x=1"], "Ann flees, finds a secret door x=1"),
        (["note", "label=x"], "label=x"),
        ("note Bjo\u0308rn", "Björn"),
    ],
)
def test_text_stays_as_written(typed, text):
    assert parse(typed) == Line("note", (text,))


@pytest.mark.parametrize(
    "typed",
    [
        'note "Ann flees, fast" secret label=run',
        'note secret label=run "Ann flees, fast"',
        'note "Ann flees, fast" label = run secret',
        "note Ann flees, fast secret label=run",
        "note secret Ann flees, fast label=run",
        ["note", "SECRET", "Ann", "flees,", "fast", "label=run"],
        "note label=run Ann flees, fast secret # why",
        ["note", "Ann flees, fast", "secret", "label=run"],
        ["note", "secret", "Ann flees, fast", "label=run"],
        ["note", "Ann", "flees,", "fast", "label=run", "secret"],
    ],
)
def test_a_note_still_takes_the_options_of_any_line(typed):
    line = parse(typed)
    assert (set(line.words), line.options) == ({"Ann flees, fast", "secret"}, (Option("label", "run"),))


def test_salt_stays_as_typed():
    typed = 'salt "Old Tom" my secret words, rolled = up'
    ready_made = ["salt", "Old Tom", "my", "secret", "words,", "rolled", "=", "up"]
    assert parse(typed) == parse(ready_made) == Line("salt", ("Old Tom", "my secret words, rolled = up"))


def test_spaces_within_a_dice_expression_are_closed():
    line = parse("attack A B hit=1d20 + 5 damage=2d6[fire damage] +3 secret")
    assert (line.words, line.options) == (
        ("A", "B", "secret"),
        (Option("hit", "1d20+5"), Option("damage", "2d6[fire damage]+3")),
    )


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ('note "open', "never closed"),
        ("round rolled", "no dice follow"),
        ("round rolled Orc=1 orc=2", "given twice"),
        ("attack A B rolled attack=5,4,3 power", "put flags before"),
        ("attack A B rolled defence=parry", "put options before"),
        ("round rolled Orc=1,,2", "whole numbers"),
        ("round rolled Orc=" + ",".join("1" * 10_001), "10,000 dice"),
        ("side=a", "begins with a verb"),
        ("note " + "x" * 65_536, "64 KiB"),
        ("note \udcff", "not text"),
    ],
    ids=lambda value: ascii(value[:20]),
)
def test_a_bad_line_says_what_is_wrong(typed, message):
    with pytest.raises(BadInput, match=message):
        parse(typed)


@pytest.mark.parametrize("name", ["Dr. Voss", "a,b", "Goblin*", "FIGHT", "rolled", "", "\x1b[2J"])
def test_what_cannot_be_a_name(name):
    with pytest.raises(BadInput):
        checked_name(name)


def _or_error(read, *words):
    try:
        return read(*words)
    except BadInput as error:
        return error.message


PIECES = [
    *' ="#,+-*/[]()<>\\\t“”„–\u00a0\u0308é',
    "rolled",
    "secret",
    "label=",
    "a",
    "Orc",
    "3d6",
    "1",
    "00",
    " ",
    " ",
    " ",
]


@settings(max_examples=1500, derandomize=True, deadline=None, database=None)
@given(st.lists(st.sampled_from(PIECES), max_size=14).map("".join), st.sampled_from(["note", "salt x", "set x"]))
def test_a_line_is_refused_or_is_written_back_as_it_was_read(text, start):
    """The audit reads recorded lines again, so what is written must mean the same."""
    try:
        line = parse(f"{start} {text}")
    except BadInput:
        return
    assert parse(str(line)) == line


PIECES = ["a", "Orc", "rolled", "d6", "K2", "3", "0", "00", "2df", "_", ".", ",", "=", "=", " ", " ", " "]


@settings(max_examples=500, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(PIECES), max_size=9).map("".join))
def test_a_comment_does_not_change_a_line(words):
    """A line without one may be plain enough to be split at its spaces."""
    assert _or_error(parse, f"verb {words}") == _or_error(parse, f"verb {words} # why")


@pytest.mark.parametrize("copies", [1, 50, 51])
def test_a_space_does_not_change_typed_faces(copies):
    """Without one they may be plain enough to be split at their commas."""
    for pair in product(["1", "20", "0", "00", "07", "-3", "+", "", "٣", "9" * 12, "9" * 13], repeat=2):
        text = ",".join(pair * copies)
        plain, spaced = (_or_error(faces_of, "attack", typed) for typed in (text, f"{text} "))
        assert plain == spaced or (type(plain) is type(spaced) is str)
