"""Decoding people's files, comparing the words that they type, and making their text safe to print."""

import re
import unicodedata
from functools import lru_cache
from pathlib import Path

from fightlog.events import limits
from fightlog.events.errors import BadInput, unreadable

DASHES = str.maketrans(dict.fromkeys("‐‑‒–—−", "-"))
_KEY = str.maketrans({**dict.fromkeys("-‐‑‒–—−", "_"), **dict.fromkeys("‘’", "'")})
# Almost any few bytes make Chinese in UTF-16, so where several encodings fit, the lowest number wins.
_ENCODINGS = {"utf_8": 0, "cp1252": 1, "utf_16": 2, "utf_32": 2, "utf_16_le": 2, "utf_16_be": 2}
# charset-normalizer's measure of mess: emoji and box drawing stay below this, and UTF-16 read bytewise is about 4.
_MOST_MESS = 2.0
_UNSAFE = "[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]"


@lru_cache(maxsize=4096)
def normalise(word: str) -> str:
    """The form in which verbs, keys and names are compared: no case, `-` as `_`, British spelling."""
    if not word.isascii():
        word = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", word).casefold())
    return word.lower().translate(_KEY).replace("defense", "defence").replace("armor", "armour")


def decode(data: bytes) -> str:
    """The text of bytes saved as UTF-8, UTF-16, UTF-32 or Windows-1252, with or without a byte order mark."""
    return decoded(data)[0]


def decoded(data: bytes) -> tuple[str, str]:
    """The text, and Python's name for the encoding in which it was read."""
    from charset_normalizer import from_bytes  # commands that read only logs do not pay for this import

    matches = from_bytes(data, cp_isolation=list(_ENCODINGS), threshold=_MOST_MESS, preemptive_behaviour=False)
    fitting = [encoding for match in matches for encoding in match.could_be_from_charset]
    if not fitting:
        raise BadInput("it is not text in UTF-8, UTF-16 or Windows-1252; save it as UTF-8")
    encoding = min(fitting, key=_ENCODINGS.__getitem__)
    return data.decode(encoding).removeprefix("\ufeff"), encoding


def read_text(path: Path) -> str:
    """The text of a file that a person wrote, whatever its encoding, with every line end as LF."""
    try:
        text = decode(_read_within_limit(path))
    except OSError as error:
        raise unreadable(path, error) from None
    except BadInput as error:
        raise error.at(str(path)) from None
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _read_within_limit(path: Path) -> bytes:
    data = bytearray()
    with path.open("rb") as stream:
        while len(data) <= limits.TEXT_BYTES and (block := stream.read(1 << 20)):
            data += block
    if len(data) > limits.TEXT_BYTES:
        raise BadInput("it passes the limit of 128 MiB a file, with at most 64 KiB a line; check the path, or split it")
    return bytes(data)


def printable(text: str) -> str:
    """Users' text with terminal escapes and direction overrides spelled out, so that they do nothing."""
    if text.isprintable():
        return text
    return re.sub(_UNSAFE, lambda found: found[0].encode("unicode_escape").decode(), text)


def checked_text(text: str, what: str) -> str:
    """Free text for the log, such as an edit's reason, on one line. `what` names it in the error."""
    try:
        text.encode()
    except UnicodeEncodeError:
        raise BadInput(f"the {what} holds bytes that are not text; type it again, in a UTF-8 terminal") from None
    return " ".join(text.split())


def fits(name: str, typed: str) -> bool:
    """Whether a name is the typed one, in which one * stands for any letters."""
    name, (head, star, tail) = normalise(name), normalise(" ".join(typed.split())).partition("*")
    return name.startswith(head) and name[len(head) :].endswith(tail) if star else name == head
