"""Takes a masked fighter's numbers out of the actions that the players see. They get a word for his health instead."""

from collections.abc import Iterator
from typing import get_args, get_origin

from msgspec.structs import fields, replace

from fightlog.events.core import Action, Declared, Dice, Event, Rolled, Term, Totalled
from fightlog.events.errors import Damaged
from fightlog.events.facts.common import (
    CARRY,
    MASK,
    Aid,
    Fact,
    FieldSet,
    Harm,
    HealthShown,
    Joined,
    Masked,
    Restated,
    Sheet,
    TurnOrder,
)
from fightlog.events.notation import Line
from fightlog.events.text import normalise
from fightlog.projections.board import Board
from fightlog.projections.players.declarations import declarations
from fightlog.projections.players.hidden import FighterNames, declared_line, listed_names, names_on, sheet_of
from fightlog.projections.state import Fighter, FightState
from fightlog.projections.story import told

_SHEET_LINES = ("fighter", "set")
_ALWAYS_KEPT = ("side", "count", "masked", "label", "ruling")


class Masks:
    """`seen` is the fight without its secrets, which `Secrets` keeps up to date. `state` is that with the masks on."""

    def __init__(self, board: Board[FightState], seen: FightState) -> None:
        self.state = self._seen = seen  # the two part when the first mask is put on
        self._board = board
        self._secrecy = board.secrecy
        self._masked = FighterNames()

    def prepare(self, action: Action) -> None:
        """Call it before `seen` takes in a true action."""
        if self.state is self._seen and any(type(event) is Masked for event in action.events):
            self.state = self._board.copy(self._seen)

    def over(self, declared: Declared, events: list[Event]) -> tuple[Declared, list[Event]] | None:
        """What is left of a public action that `seen` has just taken in. None if it only changed masked numbers."""
        if self.state is self._seen:
            return declared, events
        # One who gains or loses his mask in this action has it on for all of it.
        self._masked = masked = FighterNames(
            name for state in (self.state, self._seen) for name, fighter in state.fighters.items() if fighter.masked
        )
        line = declared_line(declared)
        kept = self._kept(events)
        named = {name for event in kept for name in self._names_in(event)}
        typed = names_on(line)
        involved = any(name in masked for name in named) or (line.verb != "note" and any(map(masked.meant_by, typed)))
        left = list(self._folded(kept, involved, opposed=any(name not in masked for name in named)))
        changes = list(self._changes())
        if events and not left and not changes:
            return None
        if involved:
            declared = replace(declared, line=str(self._line(line, left)))
        elif line.dice and (unseen := _rolls(events) - _rolls(left)):
            dice = tuple(roll for roll in line.dice if normalise(roll[0]) not in unseen)
            declared = replace(declared, line=str(replace(line, dice=dice)))
        return declared, left + changes

    def _names_in(self, event: Event) -> list[str]:
        if not isinstance(event, Fact) or type(event) is TurnOrder:
            return []
        return declarations(self._board)[type(event)].names(event)

    def _is_masked(self, fact: Fact) -> bool:
        about = declarations(self._board)[type(fact)].about
        return bool(about) and getattr(fact, about[0]) in self._masked

    def _kept(self, events: list[Event]) -> list[Event]:
        """The events after `_of_the_masked`, less each roll of the referee's whose harm or aid is all left out."""
        kept: list[Event] = []
        effects: list[Event | None] = []  # what is left of the harm and aid that follow the roll
        rolling = False
        for event in reversed(events):
            allowed = self._of_the_masked(event)
            if isinstance(event, Dice | Totalled):
                rolling = True
                if effects and not any(effects) and event.by not in self._seen.fighters:
                    continue
            elif rolling:
                rolling, effects = False, []
            if isinstance(event, Harm | Aid):
                effects.append(allowed)
            if allowed:
                kept.append(allowed)
        return kept[::-1]

    def _of_the_masked(self, event: Event) -> Event | None:
        """Applies the declaration of a fact about a masked fighter. Other events pass."""
        if type(event) is Joined:
            event = replace(event, sheet=self._secrecy.masked_sheet(event.sheet, event.who, self._masked))
        if not isinstance(event, Fact) or not self._is_masked(event):
            return event
        if type(event) is Joined:
            return replace(event, sheet=self._blank(event.sheet, self._seen.fighters.get(event.who)))
        if type(event) is FieldSet and event.field.partition(".")[0] not in {"side", "status", *self._secrecy.visible}:
            return None
        if isinstance(event, Harm) and (event.by in self._masked or event.rule == CARRY):
            return None  # the players see only the damage that they deal
        return declarations(self._board)[type(event)].masked(event, self._masked)

    def _folded(self, events: list[Event], involved: bool, opposed: bool) -> Iterator[Event]:
        """The rest of the filtering, which needs to know who is in the action, and the fold into `state`."""
        for event in events:
            allowed: Event | None = event
            if isinstance(event, Dice):
                allowed = None if event.by in self._masked or (involved and type(event) is not Rolled) else event
            elif isinstance(event, Totalled):
                allowed = self._total(event, involved, opposed)
            elif isinstance(event, Fact) and not self._is_masked(event) and (involved or type(event) is TurnOrder):
                allowed = declarations(self._board)[type(event)].beside_masked(event, self._masked)
            if allowed and self._is_news(allowed):
                yield allowed

    def _is_news(self, event: Event) -> bool:
        state = self.state
        if type(event) is TurnOrder and (event.next, event.order, event.ties) == (state.next, state.order, state.ties):
            return False
        if type(event) is Masked and event.who in state.fighters and event.masked != state.fighters[event.who].masked:
            return False  # `_changes` puts it on or takes it off, together with his sheet
        try:
            told(self._board, state, (event,))
        except Damaged:  # it rests on a fact that was left out
            return False
        return True

    def _total(self, total: Totalled, involved: bool, opposed: bool) -> Totalled | None:
        if total.by in self._masked:
            if not opposed or total.name.partition(".")[0] not in self._secrecy.attack_rolls:
                return None
            return replace(total, terms=(Term("dice and modifiers", MASK, total.total),), against=(), formula="masked")
        if not involved:
            return total
        own = [term for term in total.terms if not self._secrecy.foreign(term)]
        value, dice = (
            sum(getattr(term, part) for term in total.terms if term not in own) for part in ("value", "dice")
        )
        rest = [Term("the masked fighter's part", MASK, value, dice)] if value or dice else []
        return replace(total, terms=(*own, *rest), against=())

    def _changes(self) -> Iterator[Event]:
        """Masks that are put on or taken off, and new words for health. Each is folded into `state`."""
        for name in self._masked:
            true, shown = self._seen.fighters.get(name), self.state.fighters.get(name)
            if true is None or shown is None:
                continue
            if true.masked != shown.masked:
                still_masked = FighterNames(one.name for one in self._seen.fighters.values() if one.masked)
                sheet = self._secrecy.masked_sheet(sheet_of(true), name, still_masked)
                fact: Fact = Restated(MASK, name, true.side, self._blank(sheet, true) if true.masked else sheet)
            elif true.masked and (health := self._health(true)) != shown.health:
                fact = HealthShown(MASK, name, health)
            else:
                continue
            self._board.apply(self.state, (fact,))
            yield fact

    def _health(self, fighter: Fighter) -> str:
        left = self._secrecy.health(fighter)
        return "down" if fighter.status != "active" else "bloodied" if left <= 0.5 else "hurt" if left < 1 else "unhurt"

    def _blank(self, sheet: Sheet, fighter: Fighter | None) -> Sheet:
        """A sheet with its visible values, and an empty one for each other field that the board cannot do without."""
        needed = {one.encode_name: _empty(one.type) for one in fields(self._board.fighter) if one.required}
        visible = {key: value for key, value in sheet.items() if key in self._secrecy.visible or key == "status"}
        own = {key: value for key, value in needed.items() if key not in ("name", "side")}
        return own | visible | {"masked": True, "health": self._health(fighter) if fighter else "unhurt"}

    def _line(self, line: Line, events: list[Event]) -> Line:
        """The line without any word that could hold a number, and without the dice that the players do not see."""

        fighters = FighterNames([*self._seen.fighters, *self._masked])

        def harmless(text: str) -> bool:
            return not any(map(str.isdigit, text)) or all(map(fighters.typed, listed_names(text.rpartition(":")[2])))

        def kept(key: str, value: str) -> bool:
            if line.verb in _SHEET_LINES:
                return key in _ALWAYS_KEPT or key.partition(".")[0] in self._secrecy.visible
            return key in _ALWAYS_KEPT or harmless(value)

        if line.verb in _SHEET_LINES:
            words = (*line.words[:1], *(flag for flag in line.words[1:] if kept(normalise(flag), "")))
        else:
            words = tuple(filter(harmless, line.words))
        rolls = _rolls(events)
        options = tuple(option for option in line.options if kept(normalise(option.key), option.value))
        return Line(line.verb, words, options, tuple(roll for roll in line.dice if normalise(roll[0]) in rolls))


def _rolls(events: list[Event]) -> set[str]:
    return {normalise(event.name) for event in events if type(event) is Rolled}


def _empty(annotation: type) -> object:
    """None where that is allowed, and else what the type gives unasked: 0, False, or an empty text or collection."""
    return None if type(None) in get_args(annotation) else (get_origin(annotation) or annotation)()
