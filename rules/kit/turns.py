"""Rounds and turns, and putting a turn off."""

from bisect import bisect, insort
from collections.abc import Callable, Iterable, Mapping, Sequence
from math import inf
from typing import cast

from fightlog.events.errors import BadInput, Impossible
from fightlog.events.expression import Expression
from fightlog.events.facts.common import RoundBegan
from fightlog.events.facts.turns import DelayLapsed, Edge, Resumed, TurnBegan, TurnEnded, TurnPutOff
from fightlog.events.text import normalise
from fightlog.events.words import quote
from fightlog.projections.fields import fighter_named
from fightlog.projections.state import FightState, S
from fightlog.projections.turn_order import Order, Ordered, OrderedFight, Place
from fightlog.rules.kit import initiative
from fightlog.rules.kit.initiative import ORDER, ROUND, Rank, T, TurnRules, ranking, record_order, roll_for_round
from fightlog.rules.kit.kinds import EXPRESSION, FIGHTER, Kind
from fightlog.rules.kit.roster import JOIN, LEAVE, SET
from fightlog.rules.kit.rulebook import Rulebook, VerbDetails, Words
from fightlog.rules.kit.settings import Setting
from fightlog.rules.kit.table import Numbered, Ranks, Table
from fightlog.rules.kit.targets import TARGETS, Targets
from fightlog.rules.kit.verbs import Call

NEXT, DELAY = "turn.next", "turn.delay"
_RULES = {
    NEXT: "`next` ends the turn and starts the one that follows the place where it began, or a new round after the "
    "last. It passes over the dead, but not over someone who is only down.",
    DELAY: "`delay` puts off the turn in progress and passes it on. After `resume` the following `next` gives him the "
    "rest of it, even between the members of a group, and he keeps that place. If his own place comes round "
    "first, the turn is lost. Being moved to a later place during one's turn puts it off too. Such a turn "
    "starts once and ends once, so it bleeds and counts once. One who is moved to a later place after his turn "
    "gets a second turn there, unless second_turn=no.",
}
SECOND_TURN = Setting(
    f"{DELAY}.second_turn",
    DELAY,
    True,
    "Whether one whose turn is over gets another at a later place",
    short="second_turn",
)

# A slot in the order: two keys to sort by, the place, and who takes a turn there, or None if he is dead or has left.
Slot = tuple[Rank, int, Place, T | None]
Until = tuple[Edge, str | None]  # the start or end of whose turn; None stands for the bearer


def _until(text: str, state: FightState) -> Until:
    edge, colon, name = text.partition(":")
    if normalise(edge) not in ("start", "end"):
        raise BadInput("it must be start:NAME or end:NAME, for the start or end of that fighter's turn")
    return "start" if normalise(edge) == "start" else "end", fighter_named(state, name).name if colon else None


UNTIL = Kind(
    "start:NAME|end:NAME",
    _until,
    lambda state: [f"{edge}:{name}" for name in state.fighters for edge in ("start", "end")],
)


def add_turns(
    book: Rulebook[S],
    rules: Callable[..., TurnRules[T]],
    options: Mapping[str, Kind] | None = None,
    *,
    rolls: Words = ("NAME",),
    more_rolls: Callable[[S], Iterable[str]] | None = None,
) -> None:
    """Give a rulebook `round`, `next`, `initiative`, `delay` and `resume`. `rules(table, **options)` is its part."""
    for rule, summary in (initiative.RULES | _RULES).items():
        book.rule(rule, "H", summary)
    book.settings |= {one.key: one for one in (initiative.INITIATIVE, initiative.TIES, initiative.REROLL, SECOND_TURN)}
    details: VerbDetails[S] = {"rolls": rolls, "more_rolls": more_rolls or (lambda state: ())}

    @book.verb(
        ROUND,
        "initiative Wolf",
        {"targets": TARGETS},
        {"with": EXPRESSION, "before": FIGHTER, "after": FIGHTER, **(options or {})},
        **(details | {"option_rules": {"before": ORDER, "after": ORDER}}),
    )
    def initiative_(
        table: Table[S],
        targets: Targets,
        with_: Expression | None = None,
        before: str = "",
        after: str = "",
        **own: object,
    ) -> None:
        """Roll initiative for a late arrival, with=2d20kh1 in place of the usual dice, or put him beside another."""
        initiative.roll_or_place(rules(table, **own), targets, with_, before, after)

    @book.verb(ROUND, "round", None, options, **details)
    def round_(table: Table[S], **own: object) -> None:
        """Begin the next round, rolling initiative for those who have none."""
        _round(rules(table, **own))

    @book.verb(NEXT, "next", None, options, **details)
    def next_(table: Table[S], **own: object) -> None:
        """End the turn and start the following one."""
        _next(rules(table, **own))

    @book.verb(DELAY, "delay Mira", {"name": FIGHTER}, options, **(details | {"acts": True}))
    def delay(table: Table[S], fighter: T, **own: object) -> None:
        """Put off one's turn until `resume`, and pass it on."""
        _delay(rules(table, **own), fighter)

    def settle(table: Table[S], call: Call) -> None:
        if call.verb.rule in (JOIN, LEAVE, SET) or call.verb.name in ("initiative", "resume"):
            record_order(cast(Table[Order], table))

    book.verb(DELAY, "resume Mira", {"name": FIGHTER})(_resume)
    book.settle = settle


def _round(game: TurnRules[T]) -> None:
    """End the turn in progress and begin the next round, even if some have not had their turns."""
    table = game.table
    later = _later_slots(table)
    _end_turn(game, ROUND)
    if not _first_in(later):
        _start_turn(game, ROUND, later)  # nobody is skipped, so the empty places still count
    _begin_round(game)


def _next(game: TurnRules[T]) -> None:
    """Pass the turn on. If he whose turn it is has been moved to a later place, the rest of it waits there."""
    table = game.table
    later, up = _later_slots(table), table.state.fighters.get(table.state.next or "")
    moved = up and table.state.place_of(up) != table.state.turn
    if up and moved and any(fighter is up for *_, fighter in later):
        _put_off(table, up, waits=False)
    else:
        _end_turn(game, NEXT)
    _go_on(game, later)


def _delay(game: TurnRules[T], fighter: T) -> None:
    table = game.table
    if (up := table.state.next) != fighter.name or fighter.status == "dead":
        whose = f"it is {up}'s" if up and up != fighter.name else "`next` starts one"
        raise Impossible(DELAY, f"{fighter.name} has no turn in progress to put off; {whose}")
    later = _later_slots(table)
    _put_off(table, fighter, waits=True)
    _go_on(game, later)


def _resume(table: Table[Order], fighter: Ordered) -> None:
    """Take the turn that was put off, as soon as the one in progress ends."""
    state = table.state
    if not fighter.delaying:
        fix = f"`initiative {quote(fighter.name)} after=NAME` moves someone who is not"
        raise Impossible(DELAY, f"{fighter.name} is not delaying; {fix}")
    if state.turn is None or state.turn.init is None:
        raise Impossible(DELAY, f"there is no turn in the order for {fighter.name} to follow; `next` starts one")
    ahead = None  # the last of those who have resumed during this turn already
    for *_, other in _later_slots(table):
        if other and other.put_off and other.put_off.resumed_in == state.turns_begun:
            ahead = other.name
    table.emit(Resumed(DELAY, fighter.name, state.turn.init, ahead or state.next, bool(ahead)))


def _slots(table: Table[OrderedFight[T]]) -> Sequence[Slot[T]]:
    """The places in the order, with those that the dead and the departed have left empty."""
    slots_of: Ranks[OrderedFight[T], T, Slot[T]] = _slots_of
    slots = table.ranked(slots_of)
    if vacated := table.state.vacated:
        slots, rank = list(slots), ranking(table)
        for index, place in enumerate(vacated, -len(vacated)):
            insort(slots, (rank(place), index, place, None))
    return slots


def _slots_of(table: Table[OrderedFight[T]], fighters: Numbered[T]) -> list[Slot[T]]:
    place_of, rank = table.state.place_of, ranking(table)
    return [
        (rank(place := place_of(one)), number, place, None if one.status == "dead" else one)
        for number, one in fighters
        if one.init is not None or one.status == "dead"
    ]


def _later_slots(table: Table[OrderedFight[T]]) -> Sequence[Slot[T]]:
    """The rest of the round, after the place where the turn in progress began."""
    state, turn = table.state, table.state.turn
    if turn is None:
        return []
    slots = _slots(table)
    later = slots[bisect(slots, (ranking(table)(turn), inf)) :]
    if not table.house[SECOND_TURN]:
        later = [slot for slot in later if not (slot[-1] and _has_had_turn(state, slot[-1]))]
    # One whose initiative sank in his own turn, but past nobody, has had his turn.
    first = _first_in(later)
    return [slot for slot in later if slot[-1] is not first] if first and first.number == turn.number else later


def _first_in(slots: Sequence[Slot[T]]) -> T | None:
    for _, _, _, fighter in slots:
        if fighter:
            return fighter
    return None


def _has_had_turn(state: Order, fighter: Ordered) -> bool:
    return fighter.turn_round == state.round and not fighter.put_off and fighter.name != state.next


def _end_turn(game: TurnRules[T], rule: str) -> None:
    table = game.table
    if turn := table.state.turn:
        if up := table.state.fighters.get(table.state.next or ""):
            game.end(up)
        table.emit(TurnEnded(rule))
        game.count_down("end", turn.number, spared=table.state.turn_parts)


def _put_off(table: Table[Order], fighter: Ordered, *, waits: bool) -> None:
    table.emit(TurnPutOff(DELAY, fighter.name, waits))
    table.emit(TurnEnded(DELAY))


def _go_on(game: TurnRules[T], later: Sequence[Slot[T]]) -> None:
    """Start the first of the turns that are left in this round, or else the next round."""
    if not _start_turn(game, NEXT, later):
        _begin_round(game)


def _start_turn(game: TurnRules[T], rule: str, slots: Sequence[Slot[T]]) -> bool:
    """Go down the order to the first who can take a turn. False if there is none."""
    for _, _, place, fighter in slots:
        if fighter and fighter.status != "dead":
            _start_turn_of(game, rule, fighter)
            if fighter.status != "dead":
                return True
            _end_turn(game, rule)  # he died as it started
            continue
        game.count_down("start", place.number)
        game.count_down("end", place.number)
    return False


def _start_turn_of(game: TurnRules[T], rule: str, fighter: T) -> None:
    """A turn that he put off in this round goes on without starting again. One from an earlier round is lost."""
    table, state, put_off = game.table, game.table.state, fighter.put_off
    if put_off and put_off.round == state.round:
        table.emit(TurnBegan(DELAY, fighter.name))
        return
    if put_off:
        table.emit(DelayLapsed(DELAY, fighter.name))
        game.count_down("end", fighter.number, spared=range(put_off.parts[0], state.turns_begun + 1))
    table.emit(TurnBegan(rule, fighter.name))
    game.count_down("start", fighter.number)
    game.start(fighter)


def _begin_round(game: TurnRules[T]) -> None:
    table = game.table
    table.emit(RoundBegan(ROUND, table.state.round + 1))
    roll_for_round(game)
    _start_turn(game, ROUND, [*_slots(table)])
