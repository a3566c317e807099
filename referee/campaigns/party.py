"""Who was carried into a fight, worked out from its log, so that they can be carried again or checked."""

from collections.abc import Iterable
from itertools import takewhile
from pathlib import Path

from msgspec import Struct, msgpack
from msgspec.structs import asdict

from fightlog.events.core import Action, Opened
from fightlog.events.facts.common import CARRY, Joined, Left, Restated
from fightlog.events.log.chain import canonical
from fightlog.events.log.reader import Log
from fightlog.events.notation import parse
from fightlog.events.text import normalise
from fightlog.projections.points import board_of, opening_at, state_at
from fightlog.projections.state import FightState
from fightlog.referee.campaigns.campaign import CampaignLog
from fightlog.referee.judging.carrying import WITH_DEAD, PartyChoice, carried_actions
from fightlog.referee.judging.opening import opening_of
from fightlog.referee.reading.skimming import events_with


class Party(Struct, frozen=True):
    """The `choice` with which a fight was carried on, and those who came but were `taken_out` by a correction."""

    choice: PartyChoice
    taken_out: frozenset[str]


def earlier_as_it_was(one: CampaignLog) -> Log:
    """The earlier log, up to the moment at which this one was carried on from it."""
    assert one.earlier
    head = one.earlier.log.head_at(one.carried_at)
    assert head
    return one.earlier.log.until(head)


def whose(action: Action) -> str:
    """The fighter whom a carried action brings in, or nothing for one that is about the whole fight."""
    return next((fact.who for fact in action.events if isinstance(fact, Joined | Restated | Left)), "")


def party_of(one: CampaignLog) -> Party:
    """The link's line names the sides that were chosen. Where it names none, those who stayed behind show them."""
    carried = [action for action in one.log.actions() if action.is_carried]
    line = next(filter(None, (parse(action.declared.line) for action in carried if action.number > 1)))
    named = {normalise(option.value) for option in line.options}
    before, now = state_at(earlier_as_it_was(one)).fighters, _state_after(one.log, carried).fighters
    ever = {fact.who for fact in events_with(one.log, CARRY) if type(fact) is Joined}
    taken_out = ever - set(map(whose, carried))
    came = {normalise(before[name].side) for name in (*now, *taken_out) if name in before}
    living = {normalise(fighter.side) for fighter in before.values() if fighter.status != "dead"}
    dead = WITH_DEAD in line.words or any(fighter.status == "dead" for fighter in now.values())
    choice = PartyChoice(frozenset(named | came) if named or living - came else None, dead)
    return Party(choice, frozenset(name for name in taken_out if name in before and not choice.why_not(before[name])))


def carried_from(earlier: Log, opening: Opened, party: Party) -> list[Action]:
    """The actions after its opening with which a log would begin if it were carried on from `earlier` as that is."""
    actions = carried_actions(earlier, opening, party.choice)[0]
    return [action for action in actions if whose(action) not in party.taken_out]


def differences(earlier: Log, one: CampaignLog, party: Party) -> list[str]:
    """What the log has carried over otherwise than `earlier` gives it: `Pit's blood`, `the clock`."""
    due = carried_from(earlier, one.opening, party)
    carried = [action for action in one.log.actions() if action.is_carried]
    given, found = _state_after(one.log, due), _state_after(one.log, carried)
    of_fighters = []
    for name in {**given.fighters, **found.fighters}:
        if name in given.fighters and name in found.fighters:
            of_fighters += [f"{name}'s {key}" for key in _differing(given.fighters[name], found.fighters[name])]
        else:
            of_fighters.append(f"whether {name} comes along")
    if of_fighters:  # much else follows from them, so the rest is compared as it was before they came
        given, found = (_state_after(one.log, takewhile(lambda each: not whose(each), some)) for some in (due, carried))
    return [*(f"the {key}" for key in _differing(given, found)), *of_fighters]


def foreign_settings(earlier: Log, one: CampaignLog) -> list[str]:
    """The house rules that a log has neither from the earlier fight nor from its own `rules` line."""
    line = parse(one.opening.line)
    if line is None or line.option("house"):
        return []
    given = [opening_of(line, Path(), "", opening_at(earlier).settings).settings]
    if one.log.survey.rewinds:  # a correction that takes a key off the line leaves the default
        given.append(opening_of(line, Path(), "", {}).settings)
    return [
        f"the house rule {key}"
        for key, value in one.opening.settings.items()
        if all(canonical(value) != canonical(settings.get(key)) for settings in given)
    ]


def _state_after(log: Log, actions: Iterable[Action]) -> FightState:
    board = board_of(log)
    return board.apply(board.state(), (event for action in actions for event in action.events))


def _differing(one: Struct, other: Struct) -> list[str]:
    """The names of the fields in which two structs of one type differ."""
    return [key.replace("_", " ") for key, value in asdict(one).items() if _plain(value) != _plain(getattr(other, key))]


def _plain(value: object) -> object:
    """Any part of a state as lists and dicts, which compare by content. JSON would refuse keys that are no text."""
    return msgpack.decode(msgpack.encode(value))
