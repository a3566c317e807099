"""Splitting a typed line into words, forgiving the spaces, quotes and dashes that people and word processors add."""

import re
from collections.abc import Sequence
from unicodedata import normalize

from msgspec import Struct

from fightlog.events import limits
from fightlog.events.errors import BadInput
from fightlog.events.text import DASHES

# Straight quotes; English curly ones, which may hold a pair of their own; German and Swedish ones.
QUOTED = r'"(?:[^"]|"")*+"|“(?:[^“”"]|["“”]{2}|“[^“”"]*+”)*+[“”"]|[„”](?:[^“”"]|["“”]{2})*+[“”"]'
_TOKEN = re.compile(rf'\s*+(?:(#.*)|((?:{QUOTED}|[^\s"“„”])++)|(\S))', re.DOTALL)
_PIECE = re.compile(rf'({QUOTED})|[^"“„”]+')
_ASSIGNMENT = re.compile(rf'((?:{QUOTED}|[^\s"“„”=<>\[(])*?)([+\-‐‑‒–—−]?=)(.*)', re.DOTALL)
_READY_MADE = re.compile(r"([^=<>\[(]*?)([+\-]?=)(.*)", re.DOTALL)
_DICE = re.compile(r"\d*[dtwk][\d%]|\d+df|\{", re.IGNORECASE)
# A line of nothing but words such as `Orc`, `at=head` and `attack=5,4,3`, which need no unquoting or rejoining.
_PLAIN = re.compile(rf"(?:(?:(?!{_DICE.pattern})[\w.]++=)?\w[\w.]*+(?:,\w++)*+(?: |\Z))*+", re.ASCII | re.IGNORECASE)
_NEEDS_QUOTES = re.compile(r'[\s"“„”=#<>(\[‐‑‒–—−]|^[,*/]|[,+\-/]$|^[+-]')
_SPACES = "\n\r\v\f\x1c\x1d\x1e\x1f\x85\u00a0\u2028\u2029\u202f"
_INVISIBLE = str.maketrans({**dict.fromkeys("\ufeff\u200b\u2060\u00ad"), **dict.fromkeys(_SPACES, " ")})
_OPERATORS = ("+", "-", "*", "/")


class Word(Struct, frozen=True, gc=False):
    """A plain word, or with an `op` a KEY=VALUE pair whose value is `text`."""

    text: str
    key: str = ""
    op: str = ""
    quoted: bool = False

    def is_bare(self, text: str) -> bool:
        return not self.op and not self.quoted and self.text.lower() == text


def split(line: str, *, removals: bool = False) -> list[Word]:
    """The words of a line. With `removals`, as in an edit, `KEY= WORD` is two words rather than one with a gap."""
    line = tidy(line).rstrip()  # or each trailing space would start a search
    if _PLAIN.fullmatch(line):
        return [Word(text, key, op) for key, op, text in (token.rpartition("=") for token in line.split())]
    words: list[Word] = []
    for found in _TOKEN.finditer(line):
        if found[3]:
            raise BadInput(f'the quote at {found.string[found.start(3) :][:40]} is never closed; end it with "')
        if found[2]:
            words.append(_word(found[2]))
    return _rejoined(words, removals)


def ready_made(arguments: Sequence[str]) -> list[Word]:
    """Words that a shell has split and unquoted already."""
    tidy(" ".join(arguments))
    return _rejoined([_ready_word(tidy(argument)) for argument in arguments], removals=False)


def quote(text: str) -> str:
    """`text` spelled so that `split` reads it back as one word."""
    if text and text.lower() != "rolled" and (text.isalnum() or not _NEEDS_QUOTES.search(text)):
        return text
    return text if re.fullmatch(r"[+-]\d\w*", text) else '"' + text.replace('"', '""') + '"'


def tidy(line: str) -> str:
    """The line with composed accents, plain spaces and nothing invisible. Raises BadInput if it is no line."""
    try:
        size = len(line.encode())
    except UnicodeEncodeError:
        raise BadInput("the line holds bytes that are not text; type it again, in a UTF-8 terminal") from None
    if size > limits.SCRIPT_LINE_BYTES:
        raise BadInput("the line passes the limit of 64 KiB; shorten it")
    return normalize("NFC", line).translate(_INVISIBLE) if not line.isascii() or not line.isprintable() else line


def _ready_word(argument: str) -> Word:
    if found := _READY_MADE.fullmatch(argument):
        return Word(found[3], found[1].strip(), found[2], " " in found[3])
    return Word(argument, quoted=" " in argument)


def _word(token: str) -> Word:
    if "=" in token and (found := _ASSIGNMENT.fullmatch(token)):
        value, quoted = _unquoted(found[3])
        return Word(value, _unquoted(found[1])[0], found[2].translate(DASHES), quoted)
    text, quoted = _unquoted(token)
    return Word(text, quoted=quoted)


def _unquoted(token: str) -> tuple[str, bool]:
    if token.isascii() and '"' not in token:
        return token, False
    pieces = list(_PIECE.finditer(token))
    text = "".join(inside_quotes(piece[1]) if piece[1] else piece[0].translate(DASHES) for piece in pieces)
    return text, any(piece[1] for piece in pieces)


def inside_quotes(quoted: str) -> str:
    return quoted[1:-1].replace('""', '"') if quoted[0] == '"' else re.sub('["“”]{2}', '"', quoted[1:-1])


def _rejoined(words: list[Word], removals: bool) -> list[Word]:
    """Close the gaps in `key = value`, `1, 2, 3` and `hit=1d20 + 5`."""
    joined: list[Word] = []
    in_dice = spaced = False
    brackets = 0  # how many are open in the last word
    for word, following in zip(words, [*words[1:], None], strict=False):
        last = joined[-1] if joined else None
        opened_before = 0
        is_key = following is not None and following.op and not following.key
        if word.is_bare("rolled"):
            in_dice = True
            joined.append(word)
        elif word.op and not word.key:
            if last is None or last.op or not last.text:
                raise BadInput(f"{word.op}{word.text} has no key before it; write KEY=VALUE")
            joined[-1] = Word(word.text, last.text, word.op, word.quoted)
        elif last and not word.op and not is_key and _continues(last, word, spaced or not removals, brackets > 0):
            gap, opened_before = " " if brackets > 0 else "", brackets
            joined[-1] = Word(last.text + gap + word.text, last.key, last.op, word.quoted and not last.text)
        else:
            joined.append(word)
        brackets = opened_before + word.text.count("[") - word.text.count("]")
        spaced = bool(word.op and not word.key)
        if not in_dice and _DICE.match(joined[-1].key):  # no option, but a roll that counts successes, such as 3d6=6
            joined[-1] = Word(joined[-1].key + joined[-1].op + joined[-1].text)
    return joined


def _continues(last: Word, word: Word, may_fill: bool, in_brackets: bool) -> bool:
    if last.op and not last.text and not last.quoted:
        return may_fill
    if (last.text.endswith(",") and not last.quoted) or (word.text.startswith(",") and not word.quoted):
        return True
    if last.quoted or word.quoted:
        return False
    if in_brackets:
        return True
    times = last.text.endswith("*") and word.text.startswith(tuple("(0123456789"))  # `Goblin*` is no product
    dangling = times or last.text.endswith(("+", "-", "/"))
    return bool(last.op) and (dangling or word.text.startswith((*_OPERATORS, "[")))
