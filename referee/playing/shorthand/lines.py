"""From what is quick to type to the full line: `att pit parry` is `attack Orc Pit defence=parry`."""

from collections.abc import Iterable

from fightlog.events.errors import BadInput
from fightlog.events.notation import Line, Option
from fightlog.events.text import normalise
from fightlog.projections.state import FightState
from fightlog.referee.playing.shorthand.prefixes import ambiguous, meaning, meanings
from fightlog.rules.kit.kinds import FIGHTER, FLAG, YES_NO, Kind
from fightlog.rules.kit.rulebook import Rulebook
from fightlog.rules.kit.verbs import ON_ANY_LINE, Verb, bind, option_key, read


def in_full(book: Rulebook[FightState], state: FightState, verb: Verb, line: Line) -> Line:
    """A line that is whole already means what it does in a script. Of other readings, the one with fewest guesses."""
    readings = [Reading(book, state, verb, line, implied) for implied in implied_words(verb, state, line)]
    sound = sorted((one for one in readings if not one.error), key=lambda one: (one.guesses, len(one.implied)))
    if not sound:
        if verb.acts and not state.next and state.fighters and _lacks_actor(book, state, verb, line):
            fix = f"name who acts, or go on with `{' '.join(book.between_turns)}`"
            raise BadInput(f"it is nobody's turn, so {verb.name} lacks its {next(iter(verb.arguments)).upper()}; {fix}")
        return max(readings, key=lambda one: one.understood).whole()
    if readings[0] in sound and not readings[0].implied:
        return readings[0].whole()
    if sound[1:] and sound[0].guesses == sound[1].guesses > 0:
        raise ambiguous("that", [f"`{one.whole()}`" for one in sound])
    return sound[0].whole()


def _lacks_actor(book: Rulebook[FightState], state: FightState, verb: Verb, line: Line) -> bool:
    return not Reading(book, state, verb, line, (next(iter(state.fighters)),)).error


def implied_words(verb: Verb, state: FightState, line: Line) -> list[tuple[str, ...]]:
    """What may have been left out at the start of a line, the likeliest first. Nothing is always among them."""
    evident = verb.due(state) if verb.due else (state.next,) if verb.acts and state.next else ()
    left_out = [evident[:count] for count in range(len(evident), 0, -1)]
    named = evident and line.words and meanings(line.words[0], state.fighters) == [evident[0]]
    return [(), *left_out] if named else [*left_out, ()]


def awaited(book: Rulebook[FightState], state: FightState) -> Line | None:
    """The line that the fight is waiting for out of turn, such as a parry."""
    lines = (Line(verb.name, verb.due(state)) for verb in book.verbs.values() if verb.due)
    return next((line for line in lines if line.words), None)


def options_of(verb: Verb) -> dict[str, Kind]:
    return {**verb.options, **ON_ANY_LINE}


def bare_words(verb: Verb, state: FightState, actor: str, given: Iterable[str]) -> dict[str, str]:
    """Flags, and the values that may stand without their key, each with its key. The first key to have one gets it."""
    options = options_of(verb)
    words = {key: key for key, kind in options.items() if kind is FLAG}
    for key, kind in options.items():
        if kind not in (FIGHTER, YES_NO) and "*" not in key and key not in given:
            for value in kind.suggestions(state, actor):
                if value[:1].isalpha() and value != "none":
                    words.setdefault(value, key)
    return words


def value_in_full(kind: Kind, typed: str, state: FightState, actor: str) -> str:
    """Only words are lengthened: `time 6` must not become six of anything."""
    if not typed[:1].isalpha():
        return typed
    known = list(kind.suggestions(state, actor))
    if _reads(kind, typed, state):
        return next((word for word in known if normalise(word) == normalise(typed)), typed)
    return ",".join(part and (meaning(part, known) or part) for part in typed.split(","))


class Reading:
    """One way to take a line, with the `implied` words put first.

    `understood` counts the typed words that made sense before any `error`, and `guesses` those that were lengthened.
    """

    def __init__(
        self, book: Rulebook[FightState], state: FightState, verb: Verb, line: Line, implied: tuple[str, ...]
    ) -> None:
        self.error: BadInput | None = None
        self.understood = self.guesses = 0
        self._state, self._verb, self._aliases = state, verb, book.aliases
        self.implied = implied
        self._words = list(implied)
        self._options: list[Option] = []
        try:
            self._line = self._read(line)
        except BadInput as error:
            self.error = error

    @property
    def actor(self) -> str:
        """The first word in full, which is the name of whoever acts if the verb has one."""
        return self._words[0] if self._words else ""

    def whole(self) -> Line:
        if self.error:
            raise self.error
        return self._line

    def _read(self, line: Line) -> Line:
        for word in line.words:
            given = [normalise(option.key) for option in (*line.options, *self._options)]
            full = self._required(word, given) or self._argument(word) or self._bare(word, given)
            self.understood += 1
            self.guesses += normalise(full) != normalise(word)
        options = (*self._options, *map(self._option, line.options))
        rolls = self._verb.roll_names(self._state) if line.dice else []
        dice = tuple((meaning(name, rolls) or name, faces) for name, faces in line.dice)
        return bind(
            self._verb, Line(self._verb.name, tuple(self._words), options, dice), self._state, self._aliases
        ).line

    def _required(self, word: str, given: list[str]) -> str:
        """The word, if it is a number that stands for a required option."""
        verb = self._verb
        lacking = [key for key in verb.required if key not in given]
        if not lacking or not word[:1].isdigit() or len(self._words) < len(verb.arguments) - (verb.last == "optional"):
            return ""
        self._options.append(Option(lacking[0], word))
        return word

    def _argument(self, word: str) -> str:
        """The word in full if it is one of the verb's own arguments, else nothing."""
        verb, place = self._verb, len(self._words)
        arguments = list(verb.arguments.items())
        if not word or (verb.last == "rest" and place >= len(arguments) - 1):
            self._words.append(word)
            return word or '""'
        if place >= len(arguments):
            return ""
        name, kind = arguments[place]
        full = value_in_full(kind, word, self._state, self.actor)
        if verb.last == "optional" and place == len(arguments) - 1 and not _reads(kind, full, self._state):
            return ""
        read(name.upper(), kind, full, self._state)
        self._words.append(full)
        return full

    def _bare(self, word: str, given: list[str]) -> str:
        verb = self._verb
        known = bare_words(verb, self._state, self.actor, given)
        full = meaning(word, known)
        if full is None:
            # Binding says best what is wrong with it, unless it is another spelling of a flag.
            bind(verb, Line(verb.name, (*self._words, word)), self._state, self._aliases)
        if full is None or options_of(verb)[known[full]] is FLAG:
            self._words.append(full or word)
        else:
            self._options.append(Option(known[full], full))
        return full or word

    def _option(self, option: Option) -> Option:
        options = options_of(self._verb)
        key = option_key(option.key, self._aliases)
        if kind := options.get(key) or self._verb.kind_of(key):
            return Option(option.key, value_in_full(kind, option.value, self._state, self.actor), option.op)
        keys = meanings(key, (key for key in options if "*" not in key))
        if keys[1:]:
            # The value can tell: def=p is a defence, and def=2 a defence_bonus.
            fitting = [key for key in keys if self._takes(options[key], option.value)]
            if len(fitting) != 1:
                raise ambiguous(f"{option.key}=", [f"{key}=" for key in fitting or keys])
            keys = fitting
        return self._option(Option(keys[0], option.value, option.op)) if keys else option

    def _takes(self, kind: Kind, typed: str) -> bool:
        known = kind.suggestions(self._state, self.actor)
        return _reads(kind, typed, self._state) or bool(typed.isalpha() and meanings(typed, known))


def _reads(kind: Kind, text: str, state: FightState) -> bool:
    try:
        kind.read(text, state)
    except BadInput:
        return False
    return True
