"""The first actions of a fight that goes on from another. They say, in ordinary facts, how everyone stands.

What the players know is said in the open. Where the truth differs, a secret action follows and says that.
"""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from fightlog.events.core import Action, Declared, Event, Opened
from fightlog.events.errors import BadInput, placed, unknown
from fightlog.events.facts.common import CARRY, Continued, Joined, Left, LeftBehind, Noted, Restated
from fightlog.events.log.reader import Log
from fightlog.events.notation import Line, Option
from fightlog.events.text import normalise
from fightlog.projections.players import players_view
from fightlog.projections.players.hidden import texts_in
from fightlog.projections.players.secrets import Secrets
from fightlog.projections.points import opening_at
from fightlog.projections.state import Fighter, FightState
from fightlog.referee.judging.dice_source import DiceSource
from fightlog.referee.judging.opening import opening_of
from fightlog.referee.judging.referee import Referee
from fightlog.referee.judging.seeds import Seeds, new_secret

_VERB, WITH_DEAD = "carry", "with_dead"


class PartyChoice(Struct, frozen=True):
    """Who comes along: those of these normalised `sides`, or of any side, and the `dead` only if that is set."""

    sides: frozenset[str] | None
    dead: bool

    def why_not(self, fighter: Fighter) -> str:
        """Why he stays behind, "side" or "dead". It is empty for one who comes."""
        if self.sides is not None and normalise(fighter.side) not in self.sides:
            return "side"
        return "dead" if fighter.status == "dead" and not self.dead else ""


class Carried(Struct):
    """`referee` has seen the `actions`. `stayed` says why each of those who did not come is missing."""

    referee: Referee
    actions: list[Action]
    receipt: str
    came: list[str]
    stayed: dict[str, str]


def carried(old: Log, line: Line, folder: Path, sides: Sequence[str], dead: bool) -> Carried:
    """The keys of the `rules` line replace the old fight's. Its `house=` is looked for in `folder`."""
    old.need_undamaged()
    seeds = Seeds()
    seeds.secret = new_secret()
    opening = _opening(opening_at(old), line, folder, seeds.secret)
    choice = PartyChoice(frozenset(map(normalise, sides)) or None, dead)
    actions, came, stayed = carried_actions(old, opening, choice, typed_sides=sides)
    referee = Referee(opening, seeds)
    referee.absorb(event for action in actions for event in (action.declared, *action.events))
    return Carried(referee, [Action(1, opening, []), *actions], _receipt(old), came, stayed)


def carried_actions(
    old: Log, opening: Opened, choice: PartyChoice, typed_sides: Sequence[str] = ()
) -> tuple[list[Action], list[str], dict[str, str]]:
    """The actions after the opening, who comes, and why each of the others stays. `typed_sides` must exist."""
    with placed(old.name):
        view = players_view(old)
    known = view.secrets
    # An effect from a masked fighter holds his numbers, so its bearer is told as the players saw him.
    for name, shown in view.state.fighters.items():
        if not (shown.masked or known.seen.fighters[name].masked):
            known.seen.fighters[name] = shown
    seen_sides = {normalise(fighter.side): fighter.side for fighter in known.seen.fighters.values()}
    sides = seen_sides | {normalise(fighter.side): fighter.side for fighter in known.real.fighters.values()}
    for side in typed_sides:
        if normalise(side) not in sides:
            raise unknown("side", side, sides.values())
    stayed = _leave_behind(known, choice)
    link = Continued(CARRY, opening_at(old).title, Path(old.name).name, _receipt(old))
    # The link's line keeps the choice, for when a correction carries the fight on anew. The players read it too.
    named = tuple(Option("side", side) for key, side in seen_sides.items() if key in (choice.sides or ()))
    actions = []
    for number, (words, secret, events) in enumerate(_parts(opening, known, link), 2):
        line = Line(_VERB, (*words, *["secret"] * secret))
        if number == 2:
            line = Line(_VERB, (WITH_DEAD,) * choice.dead, named)
        declared = Declared(str(line), opening.time, opening.revision, secret=secret, origin="carried")
        actions.append(Action(number, declared, events))
    return actions, list(known.real.fighters), stayed


def _receipt(old: Log) -> str:
    """A script is played anew each time, and so has none."""
    return old.head.receipt if old.path else ""


def _opening(before: Opened, line: Line, folder: Path, secret: str) -> Opened:
    """Title and seed belong to one fight. Sealed dice get a new secret."""
    if line.words and normalise(line.words[0]) != before.ruleset:
        raise BadInput(f"the last fight's sheets are for the {before.ruleset} rules; name those, not {line.words[0]}")
    kept = {"dice": before.dice, "turns": before.turns}
    usual = {"auto", "strict", *["sealed"] * (line.option("seed") is not None)}
    inherited = (Option(key, value) for key, value in kept.items() if line.option(key) is None and value not in usual)
    line = replace(line, words=(before.ruleset, *line.words[1:]), options=(*line.options, *inherited))
    settings = None if line.option("house") else before.settings
    return replace(opening_of(line, folder, secret, settings), origin="carried")


def _leave_behind(known: Secrets, choice: PartyChoice) -> dict[str, str]:
    """Take out of both states those who stay behind. The players do not miss one whose end they have not seen."""
    real, seen, why_not = known.real.fighters, known.seen.fighters, choice.why_not
    stayed = {name: why for name, fighter in real.items() if (why := why_not(fighter))}
    for name in [name for name, fighter in seen.items() if why_not(fighter) and (name in stayed or name not in real)]:
        del seen[name]
    for name in stayed:
        del real[name]
    return stayed


def _parts(opening: Opened, known: Secrets, link: Continued) -> Iterator[tuple[tuple[str, ...], bool, list[Event]]]:
    """Each action's words, whether it is secret, and its facts."""
    real, seen = _CarriedFacts(opening, known.real), _CarriedFacts(opening, known.seen)
    yield (), False, [link, *seen.fight]
    truths = {name: real.fighter(name) for name in known.real.fighters}
    credited = dict.fromkeys(text for facts in truths.values() for fact in facts for text in texts_in(fact))
    secrets = [fact for fact in real.fight if fact not in seen.fight]
    secrets += [LeftBehind(CARRY, name) for name in credited if name in known.hidden and name not in truths]
    if secrets:
        yield (), True, [Noted(CARRY, "The players do not know all that is carried over."), *secrets]
    for name in {**truths, **known.seen.fighters}:
        told, truth = seen.fighter(name) if name in known.seen.fighters else [], truths.get(name, [])
        if told:
            yield (name,), False, told
        if not truth:
            yield (name,), True, [Left(CARRY, name)]
        elif not told:
            yield (name,), True, truth
        elif truth != told:
            joined, *rest = truth
            assert isinstance(joined, Joined)
            unseen = known.consequences.unseen(name)
            yield (name,), True, [Restated(CARRY, name, joined.side, joined.sheet, joined.dice, unseen), *rest]


class _CarriedFacts:
    """Says an old state in facts: the board's own, then whatever the ruleset adds."""

    def __init__(self, opening: Opened, old: FightState) -> None:
        self._table = Referee(opening).table
        self._carry = self._table.book.board.carry
        self._old = old
        self.fight = self._emitted(self._carry.of_fight(old))

    def fighter(self, name: str) -> list[Event]:
        events = self._emitted(self._carry.of_fighter(self._old, self._old.fighters[name]))
        self._table.book.carry(self._table, self._table.state.fighters[name])
        self._table.book.annotate(self._table)
        return events

    def _emitted(self, facts: Iterable[Event]) -> list[Event]:
        self._table.begin(DiceSource((), None), False, self._table.board.check)
        for fact in facts:
            self._table.emit(fact)
        return self._table.events
