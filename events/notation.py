"""The one notation: `VERB WORD... KEY=VALUE... [rolled ROLL=FACES...]`, as it is parsed and written back."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache

from msgspec import Struct

from fightlog.events import limits
from fightlog.events.errors import BadInput
from fightlog.events.free_text import words_of_line, words_of_recorded
from fightlog.events.text import DASHES, normalise
from fightlog.events.words import Word, quote

RESERVED = ("fight", "total", "refused", "rolled")
NOT_IN_NAMES = '.=,"#*'
_POINT = re.compile(r"[re]?\d+|end")
_JOINERS = dict.fromkeys((0x200C, 0x200D))  # unseen, but part of Persian and Indic spelling, and of emoji
_LONGEST_REMEMBERED = 200  # characters, so that the remembered lines take little memory
_FEW_NUMBERS = re.compile(r"[1-9][0-9]{0,11}(?:,[1-9][0-9]{0,11}){0,99}")
_FACES = {"00": 100, "+": 1, "-": -1}


class Option(Struct, frozen=True, gc=False):
    key: str
    value: str
    op: str = "="

    def __str__(self) -> str:
        return f"{quote(self.key)}{self.op}{quote(self.value)}"


class Line(Struct, frozen=True):
    """A line whose words are not yet understood. `words` holds the verb's own arguments, then its flags."""

    verb: str
    words: tuple[str, ...] = ()
    options: tuple[Option, ...] = ()
    dice: tuple[tuple[str, tuple[int, ...]], ...] = ()

    def __str__(self) -> str:
        parts = [self.verb, *map(quote, self.words), *map(str, self.options)]
        if self.dice:
            parts += ["rolled", *(f"{quote(name)}={','.join(map(str, faces))}" for name, faces in self.dice)]
        return " ".join(parts)

    def option(self, key: str) -> str | None:
        return next((option.value for option in self.options if normalise(option.key) == key), None)

    def without(self, *keys: str) -> "Line":
        """The line without the options that have these normalised keys."""
        return Line(
            self.verb, self.words, tuple(one for one in self.options if normalise(one.key) not in keys), self.dice
        )


def parse(typed: str | Sequence[str]) -> Line | None:
    """One line, or ready-made words. A blank line or a comment gives None."""
    return _parsed(words_of_line(typed))


def parse_recorded(line: str) -> Line | None:
    """The line of a recorded action, with the meaning that it had when it was recorded."""
    return _remembered(line) if len(line) <= _LONGEST_REMEMBERED else _parsed(words_of_recorded(line))


@lru_cache(maxsize=1024)
def _remembered(line: str) -> Line | None:
    """Most lines of a fight recur."""
    return _parsed(words_of_recorded(line))


def _parsed(words: list[Word]) -> Line | None:
    if not words:
        return None
    if words[0].op:
        raise BadInput(f"a line begins with a verb, not with {words[0].key}{words[0].op}")
    return line_of(normalise(words[0].text), words[1:])


def line_of(verb: str, words: Sequence[Word]) -> Line:
    """The line that a verb and the words after it make."""
    plain: list[str] = []
    options: list[Option] = []
    remaining = iter(words)
    for word in remaining:
        if word.op:
            options.append(Option(word.key, word.text, word.op))
        elif word.is_bare("rolled"):
            return Line(verb, tuple(plain), tuple(options), _rolls(remaining))
        else:
            plain.append(word.text)
    return Line(verb, tuple(plain), tuple(options))


def _rolls(words: Iterable[Word]) -> tuple[tuple[str, tuple[int, ...]], ...]:
    dice = tuple(map(_roll, words))
    if not dice:
        raise BadInput("no dice follow `rolled`; write them as ROLL=FACES, such as attack=5,4,3")
    if len({normalise(name) for name, _ in dice}) < len(dice):
        names = [normalise(name) for name, _ in dice]
        twice = next(name for index, (name, _) in enumerate(dice) if names[index] in names[:index])
        raise BadInput(f"the roll {twice} is given twice; keep one")
    return dice


def faces_of(name: str, text: str) -> tuple[int, ...]:
    """The numbers typed for one roll."""
    if _FEW_NUMBERS.fullmatch(text):
        return tuple(map(int, text.split(",")))
    typed = [face.strip() for face in text.translate(DASHES).split(",")]
    if len(typed) > limits.DICE:
        raise BadInput(f"{name} passes the limit of {limits.DICE:,} dice a roll")
    if not all(face in _FACES or re.fullmatch(r"-?[0-9]{1,12}", face) for face in typed):
        raise BadInput(
            f"after `rolled` come only dice, and {name}={text} is none; "
            "write whole numbers, such as attack=5,4,3, and put options before `rolled`"
        )
    return tuple(_FACES[face] if face in _FACES else int(face) for face in typed)


def _roll(word: Word) -> tuple[str, tuple[int, ...]]:
    name, _, faces = word.text.partition("=")
    if not word.op and name and faces:  # a bracket hides the = of a roll named after `Goblin (archer)`
        return name, faces_of(name, faces)
    if word.op != "=":
        raise BadInput(f"after `rolled` come only ROLL=FACES, not {word.key or word.text}; put flags before `rolled`")
    return word.key, faces_of(word.key, word.text)


def checked_name(text: str, what: str = "name") -> str:
    """A name for a fighter or a piece of gear."""
    name = " ".join(text.split())
    letters = name.translate(_JOINERS)
    if not letters or not letters.isprintable() or not set(name).isdisjoint(NOT_IN_NAMES):
        raise BadInput(f'{text!r} cannot be a {what}; use any letters, but none of . = , " # *')
    if normalise(name) in RESERVED:
        raise BadInput(f"{name} is a word of the notation and cannot be a {what}; choose another")
    return name


def checked_label(label: str) -> str:
    if not label or _POINT.fullmatch(normalise(label)) or " " in label:
        raise BadInput(f"the label {label!r} must be one word that cannot be taken for a point (12, r3, e42, end)")
    return label
