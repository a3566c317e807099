"""What the holder of a seat may declare. All that he is told is worked out from the players' view of the fight."""

import re
from contextlib import suppress

from msgspec.structs import replace

from fightlog.events.core import Event, Opened
from fightlog.events.errors import MISFITS, BadInput, FightlogError, Refused
from fightlog.events.notation import Line, parse
from fightlog.events.text import normalise
from fightlog.events.words import quote
from fightlog.projections.players.hidden import listed_names
from fightlog.projections.state import FightState
from fightlog.projections.wording import listed
from fightlog.referee.hosting.people import NotAllowed
from fightlog.referee.judging.recording import Watch
from fightlog.referee.judging.referee import Referee
from fightlog.referee.playing.questions import Question, attack_on_an_ally, yes_or_no
from fightlog.referee.playing.shorthand.completion import Offers, completions
from fightlog.referee.playing.shorthand.lines import in_full, options_of
from fightlog.referee.playing.shorthand.prefixes import meaning
from fightlog.rules.kit.kinds import EXPRESSION, TEXT
from fightlog.rules.kit.verbs import Call, Verb, option_key

_RULING_ADVICE = re.compile(r"[;,] (or )?add ruling=.*")


class Seat:
    """A character's seat as the fight stands. `state` is the players' view, which it does not change."""

    def __init__(self, name: str, opening: Opened, state: FightState) -> None:
        self.name = name
        self._referee = Referee(opening)
        self._referee.table.state = self._state = state
        self._book = book = self._referee.book
        self.verbs = {
            word: verb for word, verb in book.verbs.items() if verb.acts or verb.due or word in book.players_keys
        }
        if opening.dice != "sealed":
            self.verbs.pop("salt", None)

    def line(self, text: str) -> Line:
        """A short line in full, if all of it is his to say."""
        if self.name not in self._state.fighters:
            raise NotAllowed(f"{self.name} is not in the fight just now")
        if (line := parse(text)) is None:
            raise BadInput("the line is empty; begin with a verb")
        verb = self._verb(line.verb)
        if line.dice:
            raise NotAllowed("a seat cannot put dice on its line; you are asked for yours when they are needed")
        his_turn = self._book.board.copy(self._state)
        # He may be left out, but not once he is named, or an unfinished `attack Ann` would be aimed at himself.
        his_turn.next, verb = self.name, replace(verb, acts=verb.acts and not self._begins(line))
        call = self._book.bind(in_full(self._book, his_turn, verb, line), self._state)
        self._need_own(call)
        return call.line

    def completions(self, text: str) -> tuple[str, Offers]:
        begun, offers = completions(self._referee, text, short=False)
        if not (words := text.removesuffix(begun).split()):
            return begun, {word: note for word, note in offers.items() if word in self.verbs}
        if (verb := self.verbs.get(normalise(words[0]))) is None or "rolled" in map(normalise, words):
            return begun, {}
        barred = {*options_of(verb), "rolled"} - self._keys(verb)
        return begun, {word: note for word, note in offers.items() if word.partition("=")[0] not in barred}

    def refusal(self, line: Line, true: FightlogError) -> str | None:
        """What he may be told of the `true` reason why a line is refused. None where that rests on a secret."""
        board = self._book.board
        self._referee.table.state = board.copy(self._state)
        try:
            need_own_turn(self._referee, line, self.name)
            _try(self._referee, line)
        except FightlogError as seen:
            fighters = map(self._state.fighters.get, listed_names(*line.words))
            blanks = any(fighter and fighter.masked for fighter in fighters)  # no reason may be drawn from those
            same_rule = isinstance(seen, Refused) and isinstance(true, Refused) and seen.rule == true.rule
            if seen.message == true.message or (same_rule and not blanks):
                return _RULING_ADVICE.sub("", seen.message)
        except MISFITS:
            pass  # rules are not written for a masked fighter's blank sheet
        return None

    def _verb(self, typed: str) -> Verb:
        name = typed if typed in self._book.verbs else meaning(typed, self.verbs)
        if name is None or name not in self.verbs:
            raise NotAllowed(
                f"a seat's line begins with {listed(sorted(self.verbs), 'or')}; the rest is the game master's"
            )
        return self.verbs[name]

    def _begins(self, line: Line) -> bool:
        """Whether a line's first word is his name."""
        return bool(line.words) and normalise(line.words[0]) == normalise(self.name)

    def _keys(self, verb: Verb) -> set[str]:
        return {*verb.required, *self._book.players_keys.get(verb.name, ())} - {"file"}

    def _need_own(self, call: Call) -> None:
        verb, line = call.verb, call.line
        if verb.arguments and not self._begins(line):
            raise NotAllowed(f"this seat acts only for {self.name}; begin with `{verb.name} {quote(self.name)}`")
        typed = {option_key(one.key, self._book.aliases): one.value for one in line.options}
        keys = {*typed, *(key.rstrip("_") for key in call.options), *["secret"] * call.secret}
        if barred := sorted(keys - self._keys(verb)):
            raise NotAllowed(
                f"{listed(barred)}: that is not for {self.name} to say; leave it out, or ask the game master"
            )
        kinds = list(verb.arguments.values())
        values = [(kinds[min(place, len(kinds) - 1)], word) for place, word in enumerate(line.words) if kinds]
        values += [(kind, text) for key, text in typed.items() if (kind := verb.kind_of(key))]
        if any("*" in text and kind not in (EXPRESSION, TEXT) for kind, text in values):
            raise NotAllowed("a seat cannot use * for names; name each fighter")  # it could fit a hidden one


def need_own_turn(referee: Referee, line: Line, name: str) -> None:
    """A verb that names nobody, such as `next`, is a seat's only on its character's turn."""
    if not referee.book.verbs[line.verb].arguments and referee.state.next != name:
        raise Refused(referee.book.turn_rule, f"it is not {name}'s turn, so `{line.verb}` is not his to say")


def for_the_game_master(referee: Referee, line: Line) -> Question | None:
    """What he is asked before a seat's line is played, where the rules allow it but no player should decide it."""
    call, events = referee.bind(line), list[Event]()
    with suppress(FightlogError):  # playing the line says so
        _try(referee, line, events.append)
    reasons = [*attack_on_an_ally(referee.state, call), *referee.book.needs_yes(referee.table, call, events)]
    return yes_or_no("Allow it?", reasons) if reasons else None


def _try(referee: Referee, line: Line, watch: Watch | None = None) -> None:
    """Judge a line with made-up dice and the usual choices, and leave the fight as it is."""
    referee.judge(line, fresh=lambda where: (bytes(32), 0), ask=lambda wanted, problem: None, watch=watch, keep=False)
