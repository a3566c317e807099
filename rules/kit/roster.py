"""The lines that every ruleset has: joining and leaving, `set`, notes, secrets, salt and `roll`."""

from collections.abc import Callable, Mapping
from typing import cast

from fightlog.events import limits
from fightlog.events.errors import BadInput, Impossible, unknown
from fightlog.events.facts.common import CARRY, MASK, REVEAL, FieldSet, Left, Masked, Noted, Revealed, Salted, Sheet
from fightlog.events.notation import Option
from fightlog.events.text import normalise
from fightlog.projections.fields import MISSING, fields_of, find, spelled, value_at
from fightlog.projections.state import F, Fighter, FightState, S
from fightlog.rules.kit.kinds import DECIMAL, FIGHTER, FLAG, NAME, TEXT, YES_NO, Kind, choice, whole
from fightlog.rules.kit.rolls import add_roll
from fightlog.rules.kit.rulebook import Rulebook
from fightlog.rules.kit.table import Table
from fightlog.rules.kit.targets import FIGHTERS, Targets
from fightlog.rules.kit.verbs import Call, Verb, read

JOIN, LEAVE, SET = "table.join", "table.leave", "table.set"
NOTE, SALT = "table.note", "table.salt"
RULES = {
    JOIN: "A fighter may join at any time. Without a side he fights for himself.",
    LEAVE: "A fighter who leaves is out of the state, and his name is free again.",
    SET: "The referee may set a field or a sheet value. Nothing follows from it but a change of status.",
    NOTE: "A note changes nothing.",
    REVEAL: "A secret fighter is hidden from the players until he is revealed or acts in the open.",
    MASK: "The players see a masked fighter and what he does, but none of his numbers: only whether he is unhurt, "
    "hurt, bloodied (half or less) or down. They still see the damage that they deal, and the total of a roll "
    "against them.",
    CARRY: "`new --from` brings fighters into the next fight as they stand, less initiative, grips and turns.",
    SALT: "A player's words are mixed into the sealed seed for every later roll.",
}
DICE = choice("auto", "manual")

Join = Callable[[Table[S], str, str, str, Sheet], None]
Changes = Sheet  # the new values of a `set`, by field


def set_plainly(table: Table[FightState], fighter: Fighter, changes: Changes) -> None:
    """Record each change of a `set` as it is given, with nothing that follows from it."""
    for field, value in changes.items():
        table.emit(FieldSet(SET, fighter.name, field, value))


def leave_plainly(table: Table[FightState], fighter: Fighter) -> None:
    table.emit(Left(LEAVE, fighter.name))


def add_roster(
    book: Rulebook[S],
    *,
    sheet: Mapping[str, Kind],
    fields: Mapping[str, Kind],
    join: Join[S],
    example: str,
    on_set: Callable[[Table[S], F, Changes], None] = set_plainly,
    on_leave: Callable[[Table[S], F], None] = leave_plainly,
    admit: Callable[[Table[S], list[str], Sheet], None] = lambda table, names, given: None,
    usual_side: str = "",
) -> None:
    """Give a rulebook the common verbs. `set` takes `fields` and, where no field has the name, `sheet` values.

    `join(table, name, side, dice, given)` emits `Joined` with the whole sheet, defaults included.
    `admit(table, names, given)` may refuse the line, or add to `given`, before any of its newcomers has joined.
    """
    for rule, summary in RULES.items():
        book.rule(rule, "", summary.replace("for himself", f"for {usual_side or 'himself'}"))
    on_sheet = {"side": NAME, **sheet, "dice": DICE, "masked": FLAG}

    @book.verb(JOIN, example, {"name": NAME}, {**on_sheet, "count": whole(1)})
    def fighter(
        table: Table[S],
        name: str,
        /,
        count: int = 0,
        side: str = "",
        dice: str = "",
        masked: bool = False,
        **given: object,
    ) -> None:
        """A fighter joins. With count=3 there are three, numbered from 1."""
        side = side_named(table, side or usual_side or name)
        names = newcomers(table.state, name, count)
        admit(table, names, given)
        for newcomer in names:
            join(table, newcomer, side, dice, dict(given))
            if masked:
                table.emit(Masked(MASK, newcomer, True))

    settable = {key: YES_NO if kind is FLAG else kind for key, kind in {**on_sheet, **fields}.items()}
    settable["masked"] = FLAG

    @book.verb(SET, "set Orc side=heroes", {"name": FIGHTERS}, settable, raw=True)
    def set_(table: Table[S], names: Targets, changes: list[Option]) -> None:
        """The referee sets fields or sheet values of one fighter, or of A,B or Goblin*. += and -= work too."""
        for name in names:
            fighter = cast(F, table.state.fighters[name])
            values = _new_values(table, book.verbs["set"], fighter, changes)
            masked = values.pop("masked", fighter.masked)
            if values:
                on_set(table, fighter, values)
            if masked != fighter.masked:
                table.emit(Masked(MASK, name, bool(masked)))

    @book.verb(LEAVE, "leave Orc", {"name": FIGHTERS})
    def leave(table: Table[S], names: Targets) -> None:
        """A fighter leaves the fight, or A,B or Goblin* do."""
        for name in names:
            on_leave(table, cast(F, table.state.fighters[name]))

    book.verb(NOTE, 'note "The torch goes out"', {"text": TEXT}, last="rest", aside=True)(_note)
    book.verb(REVEAL, "reveal Orc", {"name": FIGHTER}, aside=True)(_reveal)
    book.verb(SALT, 'salt Pit "any words"', {"name": TEXT, "text": TEXT}, last="rest", aside=True)(_salt)
    add_roll(book)


def newcomers_of(state: FightState, call: Call) -> list[str]:
    """The names of those whom a `fighter` line brings in, for a game that names a roll after each."""
    return newcomers(state, str(call.arguments[0]), cast(int, call.options.get("count", 0)))


def _note(table: Table[FightState], text: str) -> None:
    """A remark for the record."""
    table.emit(Noted(NOTE, text))


def _reveal(table: Table[FightState], fighter: Fighter) -> None:
    """Show a secret fighter to the players."""
    table.emit(Revealed(REVEAL, fighter.name))


def _salt(table: Table[FightState], name: str, text: str) -> None:
    """Mix a player's own words into sealed dice."""
    if table.opening.dice != "sealed":
        raise Impossible(SALT, "only sealed dice can be salted; begin the fight with dice=sealed")
    table.emit(Salted(SALT, name, text))


def side_named(table: Table[FightState], typed: str) -> str:
    """A side's name, spelled as its first member spelled it."""
    return next(
        (other.side for other in table.state.fighters.values() if normalise(other.side) == normalise(typed)), typed
    )


def newcomers(state: FightState, name: str, count: int) -> list[str]:
    """The names for `count` fighters, or the name itself for 0. Raises BadInput if it is taken, or there is no room."""
    if len(state.fighters) + max(count, 1) > limits.FIGHTERS:
        raise BadInput(f"that passes the limit of {limits.FIGHTERS:,} fighters at once; let some `leave` first")
    taken = set(map(normalise, state.fighters))
    if not count:
        if normalise(name) in taken:
            raise BadInput(f"{name} is in the fight already; choose another name")
        return [name]
    # Reinforcements are numbered on from those who are here.
    free = (f"{name}{number}" for number in range(1, count + len(taken) + 1))
    return [numbered for numbered in free if normalise(numbered) not in taken][:count]


def _new_values(table: Table[FightState], verb: Verb, fighter: Fighter, changes: list[Option]) -> Changes:
    """Read the options of a `set` for one fighter, working out `+=` and `-=` from what he has."""
    board = table.board
    if not changes:
        raise BadInput(f"set needs FIELD=VALUE, as in: {verb.example}")
    fields = fields_of(board, table.state, fighter.name)
    values: Changes = {}
    for change in changes:
        kind = verb.kind_of(change.key)
        if kind is None and find(board, fields, change.key) is not MISSING:
            raise BadInput(f"{change.key} follows from other fields and cannot be set; set what it comes from")
        if kind is None:
            raise unknown("field", change.key, verb.options)
        text = change.value
        if change.op != "=":
            now = values[change.key] if change.key in values else value_at(board, fields, change.key)
            if now is None and change.key.partition(".")[0] in board.absent:
                now = 0  # a skill that is not on the sheet yet
            if isinstance(now, bool) or not isinstance(now, int | float):
                raise BadInput(f"{change.key} is {spelled(now)}, not a number; use {change.key}=VALUE")
            step = cast(float, read(change.key, DECIMAL if "." in text else whole(), text, table.state))
            text = spelled(round(now + step if change.op == "+=" else now - step, 6))
        values[change.key] = read(change.key, kind, text, table.state)
    if "side" in values:
        values["side"] = side_named(table, values["side"])
    return values
