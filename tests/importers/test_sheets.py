import io
import itertools
import random
import zipfile
from datetime import datetime

import pytest
from importers.sources import COUNTS, SHEET, deeds, faces, read, throws, workbook

from fightlog.events.errors import BadInput
from fightlog.formats.importers.entries import Dice, Mark
from support import SAMPLES, run, run_json


def by_owner(reading):
    found = {}
    for who, sides, shown in faces(reading):
        found.setdefault((who, sides), []).extend(shown)
    return found


def test_one_roll_a_row(tmp_path):
    reading = read(tmp_path, SHEET)
    assert [(throw.total, throw.dice) for throw in throws(reading)] == [
        (13, (Dice(20, 1, (8,)),)),
        (None, (Dice(20, 1, missing=True),)),
        (None, (Dice(20, 1, (20,)),)),
        (18, ()),
        (4, (Dice(20, 1, (1,), (0,)),)),
    ]
    assert deeds(reading, Mark) == [Mark("night", "E1"), Mark("night", "E2")]
    assert (reading.entries[0].time, reading.problems) == (datetime(2021, 1, 2), [])


@pytest.mark.parametrize(
    "content",
    [
        "Name,Roll\nBjørn,17\nBjørn,3\n".encode("utf-16"),
        "Name;Roll\r\nBjørn;17,0\r\nBjørn;3,0\r\n".encode("cp1252"),
        "\ufeffNAME\tROLL \nBjørn\t 17\n\t\nBjørn\t３\n",
        "My dice, 2021\n\nName,Roll\nBjørn,17\nName,Roll\nBjørn,3\nTotal,20\n",
        "# a comment, with a comma\nsep=|\n#|Name|Roll\n1|Bjørn|Nat17\n2|Bjørn|3\n",
        workbook(Notes=[["Nothing here"]], Rolls=[["Name", "Roll"], ["Bjørn", 17], ["Bjørn", 3]]),
    ],
)
def test_sheets_as_people_save_them(tmp_path, content):
    assert by_owner(read(tmp_path, content, sides=20)) == {("Bjørn", 20): [17, 3]}


@pytest.mark.parametrize(
    ("content", "sides", "expected"),
    [
        ("# bought in 2015\n2\n1\n6\n", 6, {("", 6): [2, 1, 6]}),
        ("2 1 6\n5 5 3\n", 6, {("", 6): [2, 1, 6, 5, 5, 3]}),
        ("d4,d20\n3,17\n,2\n", None, {("", 4): [3], ("", 20): [17, 2]}),
        ("Roll,Red d6,Blue d6\n1,6,2\n2,5,2\n", None, {("Red d6", 6): [6, 5], ("Blue d6", 6): [2, 2]}),
        ("Date,Ann,Bob\n2021-01-01,3,4\n", 8, {("Ann", 8): [3], ("Bob", 8): [4]}),
        ("Die,Result\nd4,3\n12,11\n", 20, {("", 4): [3], ("", 12): [11]}),
        ("Roll,Result\n1,4\n2,4\n3,1\n4,2\n", 4, {("", 4): [4, 4, 1, 2]}),
        ("Roll,Result\n1d20+5,23\n1d20,7\n2d6,7\n", None, {("", 20): [7]}),
        ("face,count\n1,2\n2,0\n3,1\n4,1\n", None, {("", 4): [1, 1, 3, 4]}),
        ("Face,red,blue\n1,1,0\n2,0,0\n3,0,2\n4,1,0\n", None, {("red", 4): [1, 4], ("blue", 4): [3, 3]}),
        ("Die,1,2,3,4\nred,1,0,0,1\nblue,0,0,2,0\n", None, {("red", 4): [1, 4], ("blue", 4): [3, 3]}),
        ("Face,red\n6,1\n4,1\n2,2\n1,0\n", None, {("red", 6): [2, 2, 4, 6]}),
        ("1,0\n2,1\n3,0\n4,2\n", None, {("", 4): [2, 4, 4]}),
    ],
)
def test_layouts(tmp_path, content, sides, expected):
    assert by_owner(read(tmp_path, content, sides=sides)) == expected


def test_columns_can_be_named_by_header_or_number(tmp_path):
    sheet = "Spieler,Bonus,Wurf\nAnn,2,17\n"
    assert faces(read(tmp_path, sheet, sides=20, face="wurf", who="1")) == [("Ann", 20, [17])]
    with pytest.raises(BadInput, match="no column Wurff; did you mean Wurf"):
        read(tmp_path, sheet, sides=20, face="Wurff")


def test_the_die_is_never_guessed_from_the_faces(tmp_path):
    with pytest.raises(BadInput, match=r"highest 11\); add --die d12"):
        read(tmp_path, "roll\n3\n11\n")
    reading = read(tmp_path, "roll\n3\n", "blue-d8.csv")
    assert faces(reading) == [("", 8, [3])]
    assert "from the file's name" in reading.assumed[-1]


def test_impossible_values_are_placed_and_count_as_missing(tmp_path):
    reading = read(tmp_path, "roll\n21\n5\n-4\nn/a\n", sides=20)
    assert [throw.dice[0].faces for throw in throws(reading)] == [None, (5,), None, None]
    assert [problem.place.rpartition(":")[2] for problem in reading.problems] == ["2", "4"]


def test_a_column_of_totals_is_not_tested(tmp_path):
    reading = read(tmp_path, "roll\n" + "".join(f"{face + 6}\n" for face in range(1, 21)), sides=20)
    assert {dice.biased for throw in throws(reading) for dice in throw.dice} == {"they look like totals with modifiers"}
    assert [throw.total for throw in throws(reading) if not throw.dice] == [21, 22, 23, 24, 25, 26]


def test_counts_are_cut_to_the_limit_of_a_roll_and_have_a_limit_of_their_own(tmp_path):
    assert [len(shown) for *_rest, shown in faces(read(tmp_path, "face,count\n1,9000\n2,9000\n"))] == [10_000, 8000]
    with pytest.raises(BadInput, match="10,000,000 rolls, the limit"):
        read(tmp_path, "face,count\n1,999999999\n2,5\n")


def test_an_unreadable_count_does_not_make_a_die_look_loaded(tmp_path):
    [throw] = throws(read(tmp_path, COUNTS.replace("red,3,4", "red,3,many")))
    assert throw.dice[0].biased == "a count was not understood"


ANN, BOB = [4, 11, 2, 9, 9, 1, 12, 7, 3, 10, 6, 5], [8, 2, 2, 12, 5, 7, 1, 9, 11, 4, 6, 3]


def numbered(title):
    return f"{title},Ann,Bob\n" + "".join(f"{at},{a},{b}\n" for at, a, b in zip(itertools.count(1), ANN, BOB))


@pytest.mark.parametrize(
    ("title", "sides"), [("Round", 20), ("Round", 12), ("Runde", 12), ("n", 12), ("#", 12), ("Go", 20)]
)
def test_numbered_rows_are_no_histogram(tmp_path, title, sides):
    assert by_owner(read(tmp_path, numbered(title), sides=sides)) == {("Ann", sides): ANN, ("Bob", sides): BOB}


@pytest.mark.parametrize(
    "sheet", [numbered("Go"), numbered(""), f"Name,{str([*range(1, 13)])[1:-1]}\nAnn,{str(ANN)[1:-1]}"]
)
def test_where_numbers_may_be_rolls_or_counts_it_asks(tmp_path, sheet):
    with pytest.raises(BadInput, match=r"--column count=none if .* --column count=all if"):
        read(tmp_path, sheet, sides=12)
    assert by_owner(read(tmp_path, sheet, sides=12, count="none"))["Ann", 12] == ANN
    assert len(by_owner(read(tmp_path, sheet, count="all"))["Ann", 12]) == sum(ANN)


@pytest.mark.parametrize(
    "sheet",
    [
        'Name,Roll,Notes\nAnn,17,"lucky\nAnn,3,\nBob,5,\nBob,9,\n',
        'Name,Roll,Notes\nAnn,17,"lucky\nAnn,3,\nBob,5,"fine, really"\nBob,9,odd"\n',
        'Name,Roll,Notes\nAnn,17,"two\nlines, 4"\n"Ann,3,\nBob,5,6" away\nBob,9,\n',
        'Notes,Name,Roll\n"two\nlines",Ann,17\n,Ann,3\n,Bob,5\n,Bob,9\n',
        "Name,Roll,,Name,Roll\nAnn,17,,Bob,5\nAnn,3,,Bob,9\n",
        "Date,Name,Roll,Name,Roll\n2024-01-01,Ann,17,Bob,5\n2024-01-02,Ann,3,Bob,9\n",
        "Name,Roll,,,\nAnn,17,,Result,Player\nAnn,3,,5,Bob\n,,,9,Bob\n",
        "Ann,,Bob,\nRoll,Total,Roll,Total\n17,19,5,6\n3,5,9,10\n",
        "Name,Roll,,Average,8.5\nAnn,17,,Count,4\nAnn,3,,,\nBob,5,,,\nBob,9,,,\n",
        "Name,Roll\nAnn,17\nAnn,3\n\nRoll,Player\n5,Bob\n9,Bob\n",
        "Name,Roll,Player,Result\nAnn,17,Bob,5\nAnn,3,Bob,9\n",
        "Ann,Bob\n17,5\nBob,Ann\n9,3\n",
        "| Name | Roll |\n|---|--:|\n|Ann|17|\n|Ann|3|\n|Bob|5|\n|Bob|9|\n",
        "Ann\nRoll\n17\n3\n\nBob\nRoll\n5\n9\n",
        "Ann\n17\n3\n\nBob\n5\n9\n",
        "Round,Ann,Bob\n1,17,5\n\nRound,Bob,Ann\n1,9,3\n",
        "Name,Roll\nAnn,17\nAnn,3\nBob,5\nBob,9\n\nFace,Count\n3,1\n5,1\n9,1\n17,1\n",
        "Name,Roll\nAnn,17\nAnn,3\nBob,5\nBob,9\nMax,17\nMin,3\nCount,4\n",
        "Name,Roll\nAnn,17\nAnn,3\nBob,5\nBob,9\nMax,17\n",
        "Navn;Kast\nAnn;17\nAnn;3\nSnitt:;10\nBob;5\nBob;9\n;\nMaks;17\nAntall;4\n",
        "Round,Ann,Bob,Average\n1,17,5,11\n2,3,9,6\nHighest roll,17,9,\nMittelwert,10,7,\nMin,3,5,\n",
        "Ann,Bob,\n17,5,\n3,9,\n10,7,Average\n",
        "Name,Roll\nAnn,17\n,3\nBob,5\n,9\n",
        "Name,Roll\nAnn,\n,17\n,3\nBob,\n,5\n,9\n",
        "Name,Roll\nSession 1,\nAnn,17\nBob,5\n\nSession 2,\nAnn,3\nBob,9\n",
        "Name,,Roll,,Total\nAnn,,17,,18\nAnn,,3,,4\nBob,,5,,5\nBob,,9,,9\n",
        "Name，Roll\nAnn，１７\nAnn，３\nBob，５\nBob，９\n",
        "Ann,17\nAnn,3\nBob,5\nBob,9\n",
    ],
)
def test_sheets_as_people_keep_them(tmp_path, sheet):
    reading = read(tmp_path, sheet, sides=20)
    assert by_owner(reading) == {("Ann", 20): [17, 3], ("Bob", 20): [5, 9]}
    assert len(throws(reading)) == 4


def test_max_and_min_may_be_players(tmp_path):
    reading = read(tmp_path, "Name,Roll\nMax,20\nAnn,3\nMin,1\nMax,7\nTotal,31\n", sides=20)
    assert by_owner(reading) == {("Max", 20): [20, 7], ("Ann", 20): [3], ("Min", 20): [1]}
    assert "no roll in 1 row (a summary), such as row 6: Total, 31" in reading.assumed


def test_an_empty_name_among_repeated_ones_is_nobody(tmp_path):
    assert by_owner(read(tmp_path, "Name,Roll\nAnn,1\nAnn,2\n,3\n", sides=6)) == {("Ann", 6): [1, 2], ("", 6): [3]}


def test_merged_cells_of_a_workbook(tmp_path):
    rows = [["Name", "Roll"], ["Ann", 1], ["", 2], ["", 3], ["Bob", 4], ["", ""], ["", 5]]
    merges = '</sheetData><mergeCells><mergeCell ref="A2:A3"/><mergeCell ref="B5:B6"/></mergeCells>'
    stream = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(workbook(Rolls=rows))) as plain, zipfile.ZipFile(stream, "w") as book:
        for name in plain.namelist():
            book.writestr(name, plain.read(name).decode().replace("</sheetData>", merges))
    assert by_owner(read(tmp_path, stream.getvalue(), sides=6)) == {
        ("Ann", 6): [1, 2],
        ("", 6): [3, 5],
        ("Bob", 6): [4],
    }


@pytest.mark.parametrize(
    ("sheet", "expected"),
    [
        ("d10,d100\n0,00\n3,07\n", {("", 10): [10, 3], ("", 100): [100, 7]}),
        ("d10,d100,d20\n0,0,0\n10,5,1\n", {("", 10): [10], ("", 100): [100, 5], ("", 20): [1]}),
        ("face,count\n" + "".join(f"{face},{int(face < 2)}\n" for face in range(10)), {("", 10): [1, 10]}),
    ],
)
def test_zero_is_the_highest_face_of_a_d10_or_d100(tmp_path, sheet, expected):
    assert by_owner(read(tmp_path, sheet)) == expected


def test_a_total_in_full_width_digits(tmp_path):
    assert throws(read(tmp_path, "Natural,Total\n１７,２２\n"))[0].total == 22


def test_faces_in_brackets(tmp_path):
    sheet = "901, wren, 1d20 (17) + 5 = 22\n902, odo, 3d6 (2, 5, 6)\n"
    sheet += "903, wren, 2d20kh1 (~~4~~, 9)|1d4 [3]\n904, odo, 2d6 (1, 2, 3)\n"
    reading = read(tmp_path, sheet)
    assert faces(reading) == [("wren", 20, [17]), ("odo", 6, [2, 5, 6]), ("wren", 20, [4, 9]), ("wren", 4, [3])]
    assert [(throw.formula, throw.total) for throw in throws(reading)][:2] == [("1d20 + 5", 22), ("3d6", 13)]
    assert [problem.what for problem in reading.problems] == ["more or fewer faces than dice"]


def judged(folder, sheet, *options):
    (folder / "rolls.csv").write_text(sheet)
    run("import", folder / "rolls.csv", "-o", folder / "rolls.jsonl", "--force", *options)
    found = run_json("dice", folder / "rolls.jsonl")
    return {dice: (one["tested"], one["verdict"]) for dice, one in (found["dice"] | found["totals"]).items()}


TOTALS = random.Random(1).sample([a + b for a in range(1, 7) for b in range(1, 7)] * 5, 180)
LINES = "".join(f"{total}\n" for total in TOTALS)
HISTOGRAM = "".join(f"{total},{TOTALS.count(total)}\n" for total in range(2, 13))


@pytest.mark.parametrize(
    ("sheet", "options"),
    [
        ("Roll\n" + LINES, ["--die", "2d6"]),
        ("Total\n" + LINES, ["--die", "2W6"]),
        ("2d6\n" + LINES, []),
        ("Dice,Result\n" + "".join(f"2d6,{total}\n" for total in TOTALS), []),
        ("sum,count\n" + HISTOGRAM, []),
        ("Roll,Times\n" + HISTOGRAM, []),
        (HISTOGRAM, ["--die", "2d6"]),
    ],
)
def test_totals_are_tested_against_their_own_shares(tmp_path, sheet, options):
    assert judged(tmp_path, sheet, *options) == {"2d6": (180, "fair")}


def test_the_wrong_die_gets_no_verdict_and_a_loaded_one_does(tmp_path):
    assert judged(tmp_path, "Roll\n" + LINES, "--die", "d12") == {"12": (0, "untested")}
    assert judged(tmp_path, "sum,count\n" + HISTOGRAM, "--die", "d20") == {"20": (0, "untested")}
    assert judged(tmp_path, "Roll\n" + LINES + "12\n" * 30, "--die", "2d6") == {"2d6": (210, "biased")}


def test_one_player_who_writes_totals_spoils_only_his_own_rolls(tmp_path):
    rows = "".join(f"Ann,{face}\nBob,{face + 3}\n" for face in [*range(1, 21)] * 5)
    assert judged(tmp_path, "Name,Roll\n" + rows, "--die", "d20") == {"20": (100, "fair")}


def test_advice_names_only_dice_that_fit(tmp_path):
    with pytest.raises(BadInput, match="add --die 2d6 if"):
        read(tmp_path, "Roll\n" + LINES)
    with pytest.raises(BadInput, match="fit no usual dice, so add --column total=all"):
        read(tmp_path, "Roll\n19\n12\n22\n5\n17\n8\n26\n")
    assert [(one.total, one.dice) for one in throws(read(tmp_path, "Ann,Bob\n19,22\n", total="all"))] == [
        (19, ()),
        (22, ()),
    ]


def test_text_with_a_few_numbers_is_no_sheet(tmp_path):
    with pytest.raises(BadInput, match="no kind of log"):
        read(tmp_path, "Wren\n19\nStealth\nOdo\n12\nAthletics\n", sides=20)


@pytest.mark.skipif(not SAMPLES.is_dir(), reason="no samples")
def test_the_sample_of_sums(tmp_path):
    assert judged(tmp_path, (SAMPLES / "misread/05-sums-of-2d6.csv").read_text()) == {"2d6": (360, "fair")}


@pytest.mark.parametrize(
    ("written", "first"),
    [
        (["2-Jan-21", "3-Jan-21"], datetime(2021, 1, 2)),
        (["02/01/2021", "13/01/2021"], datetime(2021, 1, 2)),
        (["02/01/2021 19:30", "02/13/2021 19:30"], datetime(2021, 2, 1, 19, 30)),
        (["44198", "44199"], datetime(2021, 1, 2)),
        (["02/01/2021", "03/01/2021"], None),
    ],
)
def test_dates(tmp_path, written, first):
    reading = read(tmp_path, "Date,Roll\n" + "".join(f"{date},4\n" for date in written), sides=6)
    assert reading.entries[0].time == first
    assert any("day first or month first" in note for note in reading.assumed) == (first is None)


def test_a_workbook_with_a_cell_far_away_is_refused_before_it_fills_the_memory(tmp_path):
    far = 'x</t></is></c></row><row r="1000000"><c r="XFD1000000" t="inlineStr"><is><t>x'
    with pytest.raises(BadInput, match="20,000,000 cells"):
        read(tmp_path, workbook(Rolls=[["Roll"], [4], [far]]), sides=6)


def test_a_workbooks_histogram_is_not_counted_on_top_of_its_rolls(tmp_path):
    book = workbook(Chart=[["Face", "Count"], [4, 1]], May=[["Roll"], [4]], June=[["Roll"], [2]])
    reading = read(tmp_path, book, sides=6)
    assert by_owner(reading) == {("", 6): [4, 2]}
    assert [problem.place for problem in reading.problems] == [f"{tmp_path / 'source'}#Chart"]


@pytest.mark.parametrize(("damage", "said"), [(b"", False), (b"\xff", True), (b"\xc3", True)])
def test_a_broken_byte_in_utf_8_garbles_no_name_in_silence(tmp_path, damage, said):
    sheet = tmp_path / "rolls.csv"
    sheet.write_bytes("Name,d20,Note\nBjørn,17,a".encode() + damage + "b\nBjørn,3,\n".encode())
    told = " ".join(run("import", sheet, "-o", tmp_path / "rolls.jsonl").stdout.split())
    assert ("Assumed that it is in Windows-1252" in told) == said
