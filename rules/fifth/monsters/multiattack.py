"""Reading an action that is made of the monster's other actions: a Multiattack, or most legendary actions."""

import re
from itertools import groupby

from fightlog.rules.fifth.monsters.draft import Draft, add_words

_COUNTS = {"a": 1, "an": 1} | {
    word: count for count, word in enumerate(("one", "two", "three", "four", "five", "six", "seven", "eight"), 1)
}
_COUNT = f"({'|'.join(_COUNTS)})"
_NAMES = r"((?:\(\w\) )?<[\w|]+>(?:(?:,|,? or|,? and(?= <\w+> in any)) (?:\(\w\) |its )?<[\w|]+>)*)"
_ITS = "(?:its|his|her|their)"
_FILLER = re.compile(
    r"[ ,.:—-]+|(?:@|it|he|she|then|and|also|either|if available|if it can|in any combination|makes?)(?!\w)"
)
_HEADING = re.compile(rf"{_COUNT} (?:melee |ranged )?attacks ?[:—-]")
_OTHERWISE = re.compile(r"(?:or|alternatively)\b")
_CAN = re.compile(r"can\b")
_PARTS = (
    re.compile(rf"{_COUNT} (?:\w+ )?(?:attacks?,? )?(?:either )?(?:using|with {_ITS}|with|to) {_NAMES}"),
    re.compile(rf"{_COUNT} {_NAMES} attacks?"),
    re.compile(rf"()uses? (?:{_ITS} |either )?{_NAMES}( twice)?"),
)
_ANY = re.compile(rf"{_COUNT} (melee |ranged )?(?:weapon )?attacks?(?=\.|,? or |$)")
_REPLACE = re.compile(
    rf"replace (one|two|any|the <(\w+)>) (?:of those )?attacks? with (?:a use of |an? ){_NAMES}(?: attack)?"
)
_IN_PLACE = re.compile(
    rf"use (?:{_ITS} )?{_NAMES} (?:in place|instead) of (one|any|{_ITS})(?: <(\w+)>| melee)?(?: attack)?(?=\.|$)"
)
_MOVES = re.compile(r"@ (?:can )?(move|teleport)s? up to (half its speed|\d+ feet)[^,.]*, and ")

Attacks = list[list[str]]  # for each attack, the names to choose from


def read_multiattack(draft: Draft, text: str, actions: list[Draft]) -> bool:
    """False if it names none of the `actions`. Each whole alternative becomes a further action."""
    moves = _MOVES.match(text)
    marked = _marked(text[moves.end() :] if moves else text, actions)
    marked = _IN_PLACE.sub(_as_replacement, marked)
    ways: list[Attacks] = [[]]
    at = 0
    while at < len(marked) and (end := _read_part(marked, at, ways, actions)):
        at = end
    first, *others = [way for way in ways if way] or [[]]
    if not first:
        return False
    draft.head["attacks"] = _written(first)
    for number, way in enumerate(others, 2):
        draft.others.append(Draft(f"{draft.name}_{number}", steps=[draft.head | {"attacks": _written(way)}]))
    if at < len(marked):
        draft.unread.append(re.sub("[<>]", "", marked[marked.rfind(". ", 0, at) + 1 :]).replace("_", " ").strip())
    if moves:
        add_words(draft.head, "map", f"it may {moves[1]} {moves[2]} first.")
    return True


def _as_replacement(found: re.Match[str]) -> str:
    return f"replace {f'the <{found[3]}>' if found[3] else found[2]} attack with a use of {found[1]}"


def _marked(text: str, actions: list[Draft]) -> str:
    """The text with `<name>` for each action. `Claws` may be named `claw`, and the other way round."""
    text = re.sub(r"spellcasting to cast | \(level \d version\)", "", text)
    spells = "|".join(one.name for one in actions if "cast" in one.head)
    names = {re.sub("s$", "", one.name).replace("_", "[ '-]*") + "(?:e?s)?": one.name for one in actions}
    names |= {"spellcasting": spells} if spells else {}
    for pattern in sorted(names, key=len, reverse=True):
        text = re.sub(rf"(?<![\w<|]){pattern}(?![\w>|])", f"<{names[pattern]}>", text)
    return text


def _read_part(text: str, at: int, ways: list[Attacks], actions: list[Draft]) -> int:
    """Add the phrase that begins `at` to the ways to attack. Gives where it ends, or 0 if it is not understood."""
    if found := _FILLER.match(text, at) or _HEADING.match(text, at) or _CAN.match(text, at):
        return found.end()
    if found := _OTHERWISE.match(text, at):
        ways.append([])
    elif found := next(filter(None, (pattern.match(text, at) for pattern in _PARTS)), None):
        ways[-1] += [_names(found[2])] * (2 if found[0].endswith(" twice") else _COUNTS.get(found[1], 1))
    elif found := _ANY.match(text, at):
        names = [one.name for one in actions if _is_attack(one, found[2])]
        ways[-1] += [names] * _COUNTS[found[1]] if names else []
    elif (found := _REPLACE.match(text, at)) and (way := ways[-1]):
        if found[1] == "two":
            ways.append([*way[:-2], _names(found[3])])
        else:
            places = [place for place, names in enumerate(way) if found[2] in (None, *names)]
            for place in places if found[1] == "any" else places[-1:]:
                way[place] = [*way[place], *_names(found[3])]
    return found.end() if found else 0


def _is_attack(action: Draft, kind: str | None) -> bool:
    """Whether it is an attack of this kind, `melee ` or `ranged `. One that is thrown is of both."""
    head = action.head
    return "hit" in head and (kind is None or "tags" in head or ("ranged" in head) == (kind == "ranged "))


def _names(text: str) -> list[str]:
    return "|".join(re.findall(r"<([\w|]+)>", text)).split("|")


def _written(way: Attacks) -> str:
    runs = (("|".join(dict.fromkeys(names)), len(list(run))) for names, run in groupby(way))
    return ",".join(f"{names}*{count}" if count > 1 else names for names, count in runs)
