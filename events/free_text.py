"""Lines that end in free text, `note` and `salt`, whose words stay as they were typed even without quotes."""

import re
from collections.abc import Sequence
from itertools import takewhile

from fightlog.events.words import QUOTED, Word, inside_quotes, ready_made, split, tidy

_TEXT_AT = {"note": 1, "salt": 2}  # how many words come before the text
_QUOTE_MARKS = '"“„”'
_OPTION_KEY = r"(?i:label|ruling|secret)\s*="
# The space before a word, and the word. A quote that is never closed is an ordinary character.
_OPENED_AGAIN = '„[^„“”"]*+„'  # without this check, each such mark would start a search to the end of the line
_LOOSE_TOKEN = re.compile(rf"(\s*+)((?:{_OPTION_KEY}\s*)?(?:(?!{_OPENED_AGAIN})(?:{QUOTED})|\S)++)")
_ON_ANY_LINE = re.compile(rf"\s*{_OPTION_KEY}")
_COMMENT = re.compile(r"#(?!\d)")  # `door #3` is text
_ARTICLES = ("a", "the", "my", "our", "your", "their")


def words_of_line(typed: str | Sequence[str]) -> list[Word]:
    """The words of a whole line, typed or ready-made. The text of a `note` or `salt` is one word, just as typed."""
    if isinstance(typed, str):
        verb = _LOOSE_TOKEN.match(line := tidy(typed))
        text_at = verb and _TEXT_AT.get(verb[2].lower())
        return _with_typed_text(line, text_at) if text_at else split(typed)
    text_at = _TEXT_AT.get(typed[0].lower()) if typed else None
    if text_at is None or len(typed) <= text_at:
        return ready_made(typed)
    tidy(" ".join(typed))
    rest = [(" " + argument, " " in argument) for argument in map(tidy, typed[text_at:])]
    text, options = _text_and_options(rest)
    return [*ready_made(typed[:text_at]), Word(text, quoted=True), *ready_made(options)]


def words_of_recorded(line: str) -> list[Word]:
    """The words of a line in a log. Release 1.0 recorded a text word by word, and took `secret` in it for the flag."""
    words = split(line)
    text_at = _TEXT_AT.get(words[0].text) if words else None
    if text_at is None:
        return words
    plain = list(takewhile(lambda word: not word.op and not word.is_bare("rolled"), words[text_at:]))
    text = [word for word in plain if not _is_secret(word.text)] or plain[:1]
    joined = [Word(" ".join(word.text for word in text), quoted=True)] if text else []
    return [*words[:text_at], *joined, *[Word("secret")] * (len(plain) - len(text)), *words[text_at + len(plain) :]]


def has_bare_secret(typed: str) -> bool:
    """Whether a typed line has the word `secret`, and no quotes to show that it is no part of the text."""
    words = [token[2] for token in _before_comment(typed) if not _ON_ANY_LINE.match(token[2])]
    return any(map(_is_secret, words)) and set("".join(words)).isdisjoint(_QUOTE_MARKS)


def _before_comment(line: str) -> list[re.Match[str]]:
    return list(takewhile(lambda token: not _COMMENT.match(token[2]), _LOOSE_TOKEN.finditer(line.rstrip())))


def _with_typed_text(line: str, text_at: int) -> list[Word]:
    tokens = _before_comment(line)
    head, rest = tokens[:text_at], tokens[text_at:]
    if not rest or (rest[0][2][0] in _QUOTE_MARKS and not re.match(QUOTED, rest[0][2])):
        return split(line)  # which reports the quote that is never closed
    quoted = [bool(re.fullmatch(QUOTED, token[2])) for token in rest]
    unquoted = [token[2] for token, whole in zip(rest, quoted, strict=True) if not whole]
    if any(quoted) and all(_is_secret(word) or re.match(r"[\w-]+\s*=", word) for word in unquoted):
        return split("".join(token[0] for token in tokens))
    text, options = _text_and_options([(token[0], False) for token in rest])
    if re.fullmatch(QUOTED, text):
        text = inside_quotes(text)
    return [*split("".join(token[0] for token in head)), Word(text, quoted=True), *split(" ".join(options))]


def _text_and_options(pieces: list[tuple[str, bool]]) -> tuple[str, list[str]]:
    """Part free text from the options of any line. A piece is a word with the space before it, and if it was quoted.

    `secret` is the flag beside quoted text, and as the last or the first word, unless that plainly ends a sentence
    (`keeps a secret`) or begins one (`Secret door found`).
    """
    options = [piece for piece, _ in pieces if _ON_ANY_LINE.match(piece)]
    text = [piece for piece in pieces if piece[0] not in options]
    if not text:
        return pieces[0][0].lstrip(), [option.lstrip() for option in options[1:]]
    others = [piece for piece in text if not _is_secret(piece[0].lstrip())]
    ends_sentence = len(text) > 2 and text[-2][0].lstrip() in _ARTICLES
    if others and len(others) < len(text) and all(quoted for _, quoted in others):
        text, options = others, ["secret", *options]
    elif len(text) > 1 and _is_secret(text[-1][0].lstrip()) and not ends_sentence:
        text, options = text[:-1], [text[-1][0], *options]
    elif len(text) > 1 and text[0][0].lstrip() in ("secret", "SECRET"):
        text, options = text[1:], ["secret", *options]
    return "".join(piece for piece, _ in text).lstrip(), [option.lstrip() for option in options]


def _is_secret(word: str) -> bool:
    return word.lower() == "secret"
