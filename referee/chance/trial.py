"""The base of the tables that simulate and that count outcomes. They record nothing."""

from collections.abc import Callable
from functools import lru_cache
from operator import is_
from typing import TypeVar, cast

from fightlog.events.core import Event
from fightlog.events.errors import Refused
from fightlog.events.notation import parse
from fightlog.projections.board import Handler
from fightlog.projections.state import FightState
from fightlog.referee.chance.copying import copier
from fightlog.referee.chance.position import Position
from fightlog.referee.judging.tactics import Tactics, answered, candidates
from fightlog.rules.kit.rulebook import Rulebook, Words
from fightlog.rules.kit.rulebook_table import RulebookTable
from fightlog.rules.kit.targeting import Targeting
from fightlog.rules.kit.verbs import Call

E = TypeVar("E", bound=Event)

_no_fold = cast(Handler, is_)  # a built-in that does nothing with two arguments is quicker to call than a function


@lru_cache(maxsize=8)
def _bound_at(book: Rulebook[FightState], frozen: bytes) -> dict[Words, Call]:
    """Tactics give the same few lines over and over, so each is bound once for all who play on from this state."""
    return {}


class TrialTable(RulebookTable[FightState]):
    """Plays on from one position, again and again. `waives(rule, reason)` says which refusals are set aside."""

    def __init__(self, position: Position, tactics: Tactics) -> None:
        super().__init__(position.book, position.opening, position.state())
        self.position = position
        self._new_state = copier(self.board, position.frozen)
        self.tactics = tactics
        self.waives: Callable[[str, str], bool] | None = None
        self._folds = self._handlers
        self._handlers = dict.fromkeys(self.board.event_types, _no_fold) | self._folds  # with whatever watches
        self._calls = _bound_at(self.book, position.frozen)
        self._has_answers = any(self.book.tactics[name].answer for name in tactics.values())
        # `clever` asks whom its enemies are on, and their tactic may not go through `Targeting`.
        self._watches_foes = len(set(tactics.values())) > 1
        self.targeting = Targeting(foes=position.foes)

    def reset(self, seed: str = "") -> None:
        """Go back to the position. `seed` decides the lots by which fighters pick their foes."""
        self.state = self._new_state()
        self.targeting = Targeting(seed, self.position.foes, self.position.focus)
        self.played_by = None

    def watch(self, kind: type[E], see: Callable[[E], None]) -> None:
        """Have `see` called with each fact of this kind. Other facts cost nothing more."""
        fold = self._handlers.get(kind, _no_fold)

        def handler(state: FightState, fact: Event) -> None:
            fold(state, fact)
            see(cast(E, fact))

        self._handlers[kind] = handler

    def ignore(self, kind: type[Event]) -> None:
        """Stop watching for a kind of fact."""
        self._handlers[kind] = self._folds.get(kind, _no_fold)

    def emit(self, fact: Event) -> None:
        return self._handlers[type(fact)](self.state, fact)

    def refuse(self, rule: str, reason: str) -> None:
        if not (self.waives and self.waives(rule, reason)):
            raise Refused(rule, reason)

    def insist(self, call: Call) -> None:
        """Play a line as under a ruling."""
        self.waives = lambda rule, reason: True
        try:
            self.perform(call)
        finally:
            self.waives = None

    def bound(self, words: Words) -> Call:
        """A line from its ready-made words."""
        if words not in self._calls:
            line = parse(words)
            assert line
            self._calls[words] = self.book.bind(line, self.state)
        return self._calls[words]

    def move(self) -> Call | None:
        """Play the first line of the tactics that is not refused, if there is one."""
        for words in candidates(self, self.tactics):
            call = self._calls.get(words) or self.bound(words)
            if self._has_answers:
                call = self.bound(answered(self, self.tactics, words, call))
            try:
                self.perform(call)
            except Refused:
                continue
            if self._watches_foes:
                self.note_foe(call)
            return call
        return None

    def note_foe(self, call: Call) -> None:
        """Remember whom a line was aimed at, whoever chose it."""
        if call.verb.acts and len(call.fighters) > 1:
            self.targeting.foes[call.fighters[0]] = call.fighters[1]
