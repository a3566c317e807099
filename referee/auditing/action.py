"""Judging one recorded action again, from its own line and dice."""

from operator import attrgetter

from fightlog.events.core import Action, Declared, Dice, Rolled
from fightlog.events.errors import BadInput, Refused
from fightlog.events.notation import Line, parse_recorded
from fightlog.events.text import normalise
from fightlog.projections.fields import spelled
from fightlog.projections.rolls import numbers_of
from fightlog.referee.auditing.comparison import Facts, are_same, compare_outcomes, shown
from fightlog.referee.auditing.report import Fault, brief, dice_text
from fightlog.referee.judging.referee import Referee

_FROM_LINE = ("label", "ruling", "secret", "as_played")  # the fields of a declaration that follow from its line
_from_line = attrgetter(*_FROM_LINE)


def fault_in(action: Action, dice: list[Dice], referee: Referee) -> Fault | None:
    """Judge an action again and compare the result with the record. After a fault the referee's state is unchanged."""
    try:
        _judge_again(action, dice, recorded_line(action), referee)
    except Fault as fault:
        return fault
    except Refused as refusal:
        return Fault("outcome", f"the rules do not allow it: {refusal.reason} [{refusal.rule}]")
    except BadInput as error:
        return Fault("outcome", f"it cannot be played with its recorded dice: {error.message}")
    except Exception as error:  # forged facts can leave a state that no rule was written for
        return Fault("outcome", f"the rules cannot judge it from what is recorded before it ({error!r})")
    return None


def recorded_line(action: Action) -> Line:
    """The action's line, or a Fault if it is none."""
    try:
        line = parse_recorded(action.declared.line)
    except BadInput as error:
        raise Fault("edited", f"its line cannot be read: {error.message}") from None
    if line is None:
        raise Fault("edited", "its line is empty")
    return line


def _judge_again(action: Action, dice: list[Dice], line: Line, referee: Referee) -> None:
    try:
        judged = referee.judge_again(line, action, dice, action.declared.as_played)
        _compare(action, dice, line, referee.board.facts, judged)
    except Exception:
        referee.roll_back()
        # Whatever stopped the rules may only follow from an earlier difference, which is then the fault.
        compare_outcomes(action, referee.table.events, referee.board.facts, finished=False)
        raise
    referee.keep(judged)


def _compare(action: Action, dice: list[Dice], line: Line, facts: Facts, judged: Action) -> None:
    """Raise a Fault for the first thing in the record that the judged action does not bear out."""
    same = are_same(action.events, judged.events)
    if not same:
        compare_outcomes(action, judged.events, facts, finished=True)
        rollers = {one.name: one.by for one in judged.dice if type(one) is Rolled}
        for one in dice:
            if type(one) is Rolled and rollers.get(one.name) != one.by:
                raise Fault("outcome", f"the rules ask for no such roll as {dice_text(one)}", one)
    for one in dice:
        if (not same or one.faces is None) and _malformed(one):  # faces that the rules give are well formed
            raise Fault("edited", f"fightlog records no roll the way that {dice_text(one)} is", one)
    _compare_declarations(action.declared, judged.declared)
    if action.declared.line.partition(" ")[0] != line.verb:
        raise Fault("edited", "fightlog does not spell a verb like that")  # it would keep a `set` off the list
    _check_typed(line, dice)


def _compare_declarations(recorded: Declared, judged: Declared) -> None:
    if _from_line(recorded) != _from_line(judged):
        for name, said, meant in zip(_FROM_LINE, _from_line(recorded), _from_line(judged), strict=True):
            if said != meant:
                raise Fault("edited", f"its {name} is recorded as {shown(said)}, but its line gives {shown(meant)}")


def _malformed(dice: Dice) -> bool:
    """Whether played dice are recorded in a way that only an import may use, or that makes no sense."""
    if dice.untested or dice.missing:
        return True  # these would keep played dice out of the test of fairness
    if dice.faces is None:
        return dice.origin == "generated"
    return dice.count != len(dice.faces) or dice.sum is not None or (type(dice) is Rolled and dice.sides < 1)


def _check_typed(line: Line, dice: list[Dice]) -> None:
    """Typed dice stand twice in the log, in the line and as events. Those that an edit reused have another source."""
    typed: dict[str, list[int]] = {}
    for one in dice:
        if one.origin == "typed" and not one.rerun:
            typed.setdefault(normalise(one.name), []).extend(numbers_of(one))
    if not typed and not line.dice:
        return
    written = {normalise(name): list(numbers) for name, numbers in line.dice}
    rerun = {normalise(one.name) for one in dice if one.rerun} - typed.keys()
    for name in (typed | written).keys() - rerun if typed != written else ():
        if sorted(typed.get(name, ())) != sorted(written.get(name, ())):
            said, kept = (brief(spelled(numbers.get(name))) for numbers in (written, typed))
            raise Fault("edited", f"its line gives the roll {name} as {said}, but the typed dice on record are {kept}")
