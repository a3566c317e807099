"""Comparing an action's recorded events with those that the rules give, and putting a difference into words."""

from collections.abc import Sequence

from msgspec import to_builtins
from msgspec.structs import replace

from fightlog.events.catalogue import decoder_for
from fightlog.events.core import Action, Dice, Event, Rolled, Totalled
from fightlog.events.facts.common import Fact, FieldSet, Joined, Waived
from fightlog.events.log.chain import canonical
from fightlog.projections.fields import spelled
from fightlog.referee.auditing.report import Fault, brief, dice_text

Facts = tuple[type[Fact], ...]  # a board's own

_ENVELOPE = ("seq", "action", "commit", "type")
_UNTYPED = frozenset((Joined, FieldSet))  # their values can be of any type, so to Python a true would equal a 1


def are_same(recorded: list[Event], judged: list[Event]) -> bool:
    """Whether there is no difference at all, apart from the recorded events' place in the log."""
    placeless = [replace(event, seq=0, action=0, commit=False) for event in recorded]
    return placeless == judged and (_UNTYPED.isdisjoint(map(type, judged)) or not differs(placeless, judged))


def compare_outcomes(action: Action, judged: Sequence[Event], facts: Facts, *, finished: bool) -> None:
    """Raise a Fault for the first total or fact that differs. Until the rules have `finished`, more may follow."""
    recorded = (event for event in action.events if not isinstance(event, Dice))
    for given in judged:
        if isinstance(given, Dice):
            continue
        if (event := next(recorded, None)) is None:
            raise Fault("outcome", f"the rules also give {_described(given)}, which the log leaves out")
        if type(event) is not type(given):
            raise Fault("outcome", f"the log has {_described(event)} where the rules give {_described(given)}", event)
        if not are_same([event], [given]):
            _compare_as_stored(action, event, given, facts)
    if finished and (extra := next(recorded, None)):
        raise Fault("outcome", f"the log has {_described(extra)}, which the rules do not give", extra)


def _compare_as_stored(action: Action, recorded: Event, judged: Event, facts: Facts) -> None:
    """A log does not tell a tuple from a list, for one, so unequal events may still be stored alike."""
    if type(recorded) is Waived and type(judged) is Waived and recorded.rule == judged.rule:
        return  # the wording of a refusal may change between releases
    judged = decoder_for(facts).decode(canonical(judged))
    if not differs(replace(recorded, seq=0, action=0, commit=False), judged):
        return
    if type(recorded) is Totalled and type(judged) is Totalled and recorded.total != judged.total:
        dice = (event for event in action.events if type(event) is Rolled and event.name == judged.name)
        source = "; ".join(map(dice_text, dice)) or "no dice"
        message = f"the total of {judged.name} is recorded as {recorded.total}, but the rules give {judged.total}"
        raise Fault("outcome", f"{message} ({source})", recorded)
    raise Fault("outcome", f"in {_title(judged)}, {first_difference(fields_of(recorded), fields_of(judged))}", recorded)


def differs(one: object, other: object) -> bool:
    """Whether a log would store them differently."""
    return canonical(one) != canonical(other)


def fields_of(event: Event) -> dict[str, object]:
    return {name: to_builtins(getattr(event, name)) for name in event.__struct_fields__ if name not in _ENVELOPE}


def first_difference(said: object, meant: object, source: str = "the rules give", path: str = "") -> str:
    """In words, the first field in which what is recorded differs from what `source` gives."""
    if isinstance(said, dict) and isinstance(meant, dict):
        for key in {**meant, **said}:
            if differs(said.get(key), meant.get(key)):
                return first_difference(said.get(key), meant.get(key), source, f"{path}{key}.")
    return f"{path.rstrip('.') or 'a field'} is recorded as {shown(said)}, but {source} {shown(meant)}"


def shown(value: object) -> str:
    """A value as a finding quotes it."""
    return brief(canonical(value).decode() if isinstance(value, str | list | tuple | dict) else spelled(value))


def _title(event: Event) -> str:
    whose = getattr(event, "who", None) or getattr(event, "name", None)
    return f"`{event.__struct_config__.tag}`{f' ({whose})' if whose else ''}"


def _described(event: Event) -> str:
    if isinstance(event, Dice):
        return dice_text(event)
    values = {key: value for key, value in to_builtins(event).items() if key not in _ENVELOPE}
    return f"`{event.__struct_config__.tag}` ({brief(spelled(values))})"
