"""The `monster` line."""

from fightlog.events.errors import BadInput, unknown
from fightlog.events.expression import parse as dice_of
from fightlog.events.facts.common import MASK, Masked, Sheet
from fightlog.events.facts.fifth import Counted, Remarked
from fightlog.events.notation import Line
from fightlog.events.text import normalise
from fightlog.projections.fifth.state import Battle
from fightlog.projections.state import FightState
from fightlog.projections.wording import listed, words
from fightlog.rules.fifth.book import BOOK
from fightlog.rules.fifth.monsters.listing import status_of
from fightlog.rules.fifth.monsters.stored import block_sheet, blocks
from fightlog.rules.fifth.names import key_of, plain
from fightlog.rules.fifth.records import record_of
from fightlog.rules.fifth.roster import SHEET_KEYS, join
from fightlog.rules.kit.initiative import name_group
from fightlog.rules.kit.kinds import NAME, TEXT, YES_NO, Kind, whole
from fightlog.rules.kit.rolls import rolled
from fightlog.rules.kit.roster import DICE, JOIN, newcomers, side_named
from fightlog.rules.kit.table import Table
from fightlog.rules.kit.verbs import Call

MONSTER = BOOK.rule(
    "table.monster",
    "SH",
    "A monster joins the side monsters with the average hit points of its stat block, unless hp= gives a number or "
    "says roll. Its numbers, actions and traits are copied into the log. It is masked unless the line says masked=no. "
    "file= reads a stat block of your own, which the line then holds as block=.",
)


def _built_in(text: str) -> str:
    known = {normalise(name): name for name in blocks()}
    if key_of(text) not in known:
        raise unknown("monster", plain(text), _likely(plain(text)))
    return blocks()[known[key_of(text)]]


def _likely(typed: str) -> list[str]:
    """All kinds or, where only one word of a name is near what was typed, the kinds that have that word."""
    from difflib import get_close_matches  # only errors pay for this import

    kinds = list(blocks())
    near = get_close_matches(typed, {part for kind in kinds for part in (kind, *kind.split("_"))}, n=1)
    return [kind for kind in kinds if near and near[0] in (kind, *kind.split("_"))] or kinds


def _with_block(line: Line, text: str) -> Line:
    from fightlog.rules.fifth.monsters.own import with_block  # only `file=` pays for the readers

    return with_block(line, text)


BOOK.file_readers["monster"] = _with_block


def _what_was_read(sheet: Sheet) -> str:
    by_status: dict[str, list[str]] = {}
    for name, text in sheet["records"].items():
        by_status.setdefault(status_of(record_of(text))[0], []).append(words(name))
    labels = {"applied": "Applied", "partly applied": "Partly applied", "reminder": "Only reminders"}
    parts = [f"{label}: {listed(by_status[status])}." for status, label in labels.items() if status in by_status]
    numbers = f"AC {sheet.get('ac')}, {sheet.get('hp')} hit points, challenge {sheet.get('cr') or 'not given'}"
    return " ".join([f"Read the {words(sheet['kind'])}: {numbers}.", *parts])


def _hit_points(text: str, state: FightState) -> object:
    return "roll" if normalise(text) == "roll" else whole(1).read(text, state)


def _names(state: Battle, kind: str, name: object, count: object) -> list[str]:
    """The names under which they join. Without as=, a first troll is Troll and a second Troll1."""
    usual = kind.title()
    taken = not name and normalise(usual) in map(normalise, state.fighters)
    return newcomers(state, str(name or usual), int(str(count or int(taken))))


def _hit_point_rolls(state: Battle, call: Call) -> list[str]:
    kind = plain(str(call.arguments[0])) if call.arguments else ""
    return _names(state, kind, call.options.get("as_"), call.options.get("count"))


@BOOK.verb(
    JOIN,
    "monster goblin_warrior as=Goblin count=2",
    {"kind": Kind("KIND", TEXT.read, lambda state: list(blocks()))},
    {
        "file": Kind("FILE", TEXT.read),
        "block": TEXT,
        "as": NAME,
        "count": whole(1),
        "side": NAME,
        "hp": Kind("N|roll", _hit_points, lambda state: ("10", "roll")),
        "ac": SHEET_KEYS["ac"],
        "init": SHEET_KEYS["init"],
        "dice": DICE,
        "masked": YES_NO,
    },
    last="optional",
    line_rolls=_hit_point_rolls,
)
def monster(
    table: Table[Battle],
    kind: str = "",
    block: str = "",
    file: str = "",
    as_: str = "",
    count: int = 0,
    side: str = "monsters",
    dice: str = "",
    masked: bool = True,
    **given: object,
) -> None:
    """A monster from the bestiary or a file joins. With count=3 there are three, who share an initiative."""
    if file or not (kind or block):
        cause = "file= is read only where a line is entered" if file else "monster lacks its KIND"
        raise BadInput(f"{cause}; name one that `fightlog bestiary` lists, as in: monster goblin_warrior")
    sheet = block_sheet(block or _built_in(kind))
    remarks = [_what_was_read(sheet) if block else "", sheet.pop("doubts", "")]
    hit_dice, rolls = sheet.pop("hit_dice", ""), given.get("hp") == "roll"
    names = _names(table.state, sheet["kind"], as_, count)
    sheet |= {key: value for key, value in given.items() if value != "roll"} | ({"group": True} if names[1:] else {})
    name_group(table, names, sheet)
    for name in names:
        join(table, name, side_named(table, side), dice, dict(sheet))
        if masked:
            table.emit(Masked(MASK, name, True))
        if rolls and hit_dice:  # after it has joined, since its own dice= says who rolls
            hp = max(rolled(table, name, name, MONSTER, dice_of(hit_dice)).total, 1)
            table.emit(Counted(MONSTER, name, "max_hp", hp))
            table.emit(Counted(MONSTER, name, "hp", hp))
    for text in filter(None, remarks):
        table.emit(Remarked(MONSTER, names[0], text, True))
