"""What can come next on a line, from the rule records and the state."""

import re
from collections.abc import Callable, Iterable, Sequence

from fightlog.events.errors import BadInput
from fightlog.events.notation import Line, parse
from fightlog.events.text import normalise
from fightlog.events.words import quote
from fightlog.projections.fields import FIGHT, fields_of, paths
from fightlog.referee.judging.referee import Referee
from fightlog.referee.playing.shorthand.lines import Reading, bare_words, implied_words, options_of
from fightlog.referee.playing.shorthand.prefixes import meanings
from fightlog.referee.playing.shorthand.vocabulary import COMMANDS, first_word, first_words
from fightlog.rules.kit.kinds import FLAG, Kind
from fightlog.rules.kit.verbs import Verb

Offers = dict[str, str]  # each word with a note on it
OptionsOf = Callable[[str], Offers]  # the options of one of the COMMANDS, which only the client knows

_WORD = re.compile(r'(?:"[^"]*(?:"|$)|[^\s"])+')


def completions(
    referee: Referee, text: str, *, short: bool = True, command_options: OptionsOf | None = None
) -> tuple[str, Offers]:
    """The unfinished end of `text`, and what could stand in its place. A `short` line may omit its actor."""
    words = _WORD.findall(text)
    begun = words.pop() if words and text.endswith(words[-1]) else ""
    try:
        offers = _offers(referee, words, begun, short, command_options)
    except BadInput:
        return begun, {}
    fitting = _fitting(begun, offers)
    return begun, {word: note for word, note in offers.items() if word in fitting}


def shell_words(referee: Referee, words: Sequence[str], begun: str) -> list[str]:
    """Completions for `fightlog do`. bash hands over `defence=pa` in three pieces, and replaces only the last."""
    text = " ".join(quote(word) if " " in word else word for word in words)
    verb = referee.book.verbs.get(normalise(words[0])) if words else None
    if verb and len(words) > len(verb.arguments) + 1 and verb.kind_of(normalise(words[-1])) not in (None, FLAG):
        text += "="  # click has dropped it
    unfinished, offers = completions(referee, re.sub(" ?= ?", "=", f"{text} {begun}"), short=False)
    kept = len(unfinished) - len(begun)
    return [word[kept:].replace('"', "") for word in offers if word.isprintable()]


def _fitting(begun: str, offers: Offers) -> list[str]:
    """An option fits by its key or by its value alone."""
    if "=" in begun or "," in begun:
        return list(offers)
    start = normalise(begun.replace('"', ""))
    plain = {word: normalise(word.replace('"', "")) for word in offers}
    begins = [word for word, bare in plain.items() if bare.rstrip("=").rpartition("=")[2].startswith(start)]
    return begins or [word for word, bare in plain.items() if bare in meanings(start, plain.values())]


def _offers(
    referee: Referee, words: list[str], begun: str, short: bool = True, command_options: OptionsOf | None = None
) -> Offers:
    book, state = referee.book, referee.state
    if not words:
        return {word: note for word, note in first_words(book).items() if short or word in book.verbs}
    name = first_word(book, words[0])
    if name == "help":
        return {} if words[1:] else first_words(book) | dict.fromkeys(book.rules if begun else (), "rule")
    if name not in book.verbs:
        return _command_offers(referee, name, words[1:], begun, command_options)
    verb = book.verbs[name]
    if "rolled" in (normalised := list(map(normalise, words))):
        given = [word.partition("=")[0] for word in normalised[normalised.index("rolled") + 1 :]]
        rolls = map(quote, verb.roll_names(state))
        return {f"{roll}=": "" for roll in rolls if normalise(roll) not in given and "=" not in begun}
    line = parse(" ".join(word for word in words if not word.endswith("=")))
    assert line
    starts = implied_words(verb, state, line) if short else [()]
    readings = (Reading(book, state, verb, line, implied) for implied in starts)
    sound = [reading for reading in readings if reading.understood == len(line.words)]
    if "=" in begun:
        typed, _, value = begun.partition("=")
        kinds, actor = options_of(verb), sound[0].actor if sound else ""
        keys = meanings(book.aliases.get(normalise(typed), typed), kinds)
        return {f"{key}={word}": "" for key in keys for word in _values(referee, kinds[key], actor, value)}
    offers: Offers = {}
    for reading in sound:
        offers |= _next_in(referee, verb, line, reading, begun)
        if offers and not begun and line.words:
            break  # the likelier reading is enough to list
    return offers


def _next_in(referee: Referee, verb: Verb, line: Line, reading: Reading, begun: str) -> Offers:
    arguments, place = list(verb.arguments.items()), len(reading.implied) + len(line.words)
    offers: Offers = {}
    if place < len(arguments):
        offers = dict.fromkeys(_values(referee, arguments[place][1], reading.actor, begun), arguments[place][0])
    if place < len(arguments) - (verb.last == "optional") or "," in begun:
        return offers
    given = {*map(normalise, line.words), *(normalise(option.key) for option in line.options)}
    options = {key: kind for key, kind in options_of(verb).items() if key not in given}
    for key, kind in options.items():
        word = key if kind is FLAG else key.partition("*")[0] if "*" in key else f"{key}="
        offers[word] = kind.shape or verb.option_rules.get(key, "")
    for value, key in bare_words(verb, referee.state, reading.actor, given).items() if begun else ():
        if key in options and options[key] is not FLAG:
            offers[f"{key}={quote(value)}"] = ""
    return offers | ({"rolled": "the table's own dice"} if verb.rolls else {})


def _values(referee: Referee, kind: Kind, actor: str, begun: str) -> list[str]:
    """In a list with commas, only the last item is completed."""
    done, comma, last = begun.rpartition(",")
    known = {quote(value): "" for value in kind.suggestions(referee.state, actor)}
    return [done + comma + word for word in _fitting(last, known)]


def _command_offers(
    referee: Referee, name: str, words: list[str], begun: str, command_options: OptionsOf | None
) -> Offers:
    state = referee.state
    if name in ("why", "expect") and not begun.startswith("-"):
        subjects = [*state.fighters, FIGHT]
        if not words:
            return _plain([*subjects, *(referee.labels if name == "why" else ())])
        who = meanings(words[0].strip('"'), subjects)
        return _plain(paths(fields_of(referee.board, state, who[0]))) if len(who) == 1 and "=" not in begun else {}
    if name == "odds" and not begun.startswith("-") and (words or begun) and not (words and words[0].startswith("-")):
        return _offers(referee, words, begun)
    return command_options(name) if command_options and name in COMMANDS and "=" not in begun else {}


def _plain(words: Iterable[str]) -> Offers:
    return dict.fromkeys(map(quote, words), "")
