"""Reading the spells that a monster casts: at will, so often a day, with slots, or as one of its actions."""

import re
from functools import cache

from fightlog.projections.fifth.fields import ABILITIES
from fightlog.rules.fifth.library import entries
from fightlog.rules.fifth.monsters.draft import Draft, Keys, add_words
from fightlog.rules.fifth.monsters.sheet import modifier
from fightlog.rules.fifth.names import key_of

_ABILITY = "|".join(ABILITIES.values()).lower()
_LIST = re.compile(r"(at will|(\d)/day(?: each)?|cantrips[^:]{0,15}|([1-9])\w\w.level ?\((\d) slots?\)) ?:")
_ITEM = re.compile(r"([^,()]+)(?:\(([^()]*)\))?")
_CASTS = re.compile(
    r"@ (?:casts|uses spellcasting to cast|can innately cast|touches [^.]* and casts) (?:the )?([^.]+?)(?: spell)?"
    r"( on itself)?(?: on that creature| in response to [^,.]*)?(?:, (?:requiring|using)[^.]*)?(?:\. ?|$|, and )"
)
_REACTIONS = {
    "shield": {"when": "being_hit,targeted", "if": "attack|name:magic_missile", "to": "self"},
    "counterspell": {"when": "casting", "whose": "foe"},
    "hellish_rebuke": {"when": "hurt"},
}
_HARMLESS_ASIDES = re.compile(r"level \d version|included in ac|can .*|.*duration|lasts .*|.*form only.*")


@cache
def _spells() -> dict[str, str]:
    """The spells' names by their letters alone, since a PDF may break a name anywhere."""
    return {key.replace("_", ""): entry.name for key, entry in entries().items() if entry.kind == "spell"}


def _spell_named(text: str) -> str | None:
    return _spells().get(key_of(text).replace("_", ""))


def read_casting(draft: Draft, text: str, sheet: Keys) -> bool:
    """Add an entry's spells to the draft and the sheet. False if it is not about casting spells."""
    if lists := list(_LIST.finditer(text)):
        draft.kind = "trait"
        if "can cast" in (opening := text[: lists[0].start()]).replace("can cast the following", ""):
            draft.unread.append(opening[opening.rfind(". ", 0, opening.index("can cast")) + 1 :].strip())
        for label, end in zip(lists, [*(one.start() for one in lists[1:]), len(text)], strict=True):
            _read_list(draft, label, text[label.end() : end], sheet)
    elif not ((found := _CASTS.match(text)) and _read_choice(draft, found)):
        return False
    _read_numbers(draft, text, sheet)
    return True


def _read_list(draft: Draft, label: re.Match[str], text: str, sheet: Keys) -> None:
    text, *footnote = re.split(r" (?=(?:@|the \w+) casts these)|\. ", text.strip(" ."), maxsplit=1)
    draft.unread += footnote
    if label[3]:
        slots = [*sheet.get("slots", "0").split(","), *"0" * 8][:9]
        slots[int(label[3]) - 1] = label[4]
        sheet["slots"] = ",".join(slots)
    for name, aside in _ITEM.findall(text):
        if not (spell := _spell_named(name)):
            draft.unread += [f"it can cast {name.strip()}."] * bool(name.strip())
        elif label[3] or label[1].startswith("cantrips"):
            add_words(sheet, "spells", spell, ",")
        else:
            draft.others.append(_cast(Draft(spell, steps=[{"uses": label[2]} if label[2] else {}]), spell, aside))
    if label[2] and "each" not in label[1] and "," in re.sub(r"\(.*?\)", "", text):
        draft.unread.append(f"{label[1]} may be meant for all of these together: {text}.")


def _read_choice(draft: Draft, found: re.Match[str]) -> bool:
    """Read an action that casts one spell, or one of several that share its uses. False if one is unknown."""
    names = _ITEM.findall(re.sub(r",? or ", ",", found[1]))
    spells = [(spell, aside) for name, aside in names if (spell := _spell_named(name))]
    if not spells or len(spells) < len(names):
        return False
    if spells[1:]:
        limited = {"pool": draft.name} if draft.head.keys() & {"uses", "recharge"} else {}
        cost = {"cost": draft.head.pop("cost")} if "cost" in draft.head else {}
        draft.kind = "trait"
        draft.others += [_cast(Draft(spell, steps=[cost | limited]), spell, aside) for spell, aside in spells]
    else:
        _cast(draft, spells[0][0], "self only" if found[2] else spells[0][1])
    draft.unread += filter(None, [found.string[found.end() :]])
    return True


def _cast(draft: Draft, spell: str, aside: str) -> Draft:
    draft.head["cast"] = spell
    if spell in _REACTIONS:
        draft.head.update(_REACTIONS[spell], cost="reaction")
    if spell == "shield":  # the dart that sets it off is stopped too
        draft.steps.append({"cancel": "", "if": "name:magic_missile"})
    if level := re.search(r"level (\d)", aside):
        draft.head["level"] = level[1]
    if aside.startswith("self only"):
        draft.head["to"] = "self"
    elif aside and not _HARMLESS_ASIDES.fullmatch(aside):
        draft.unread.append(f"{aside}.")
    return draft


def _read_numbers(draft: Draft, text: str, sheet: Keys) -> None:
    printed = re.search(r"save dc (\d\d?)", text)
    ability = re.search(rf"(?:using|ability is) ({_ABILITY})", text)
    if printed and sheet.setdefault("spell_dc", printed[1]) != printed[1]:
        draft.unread.append(f"its save dc for this is {printed[1]}, but {sheet['spell_dc']} is used.")
    if ability:
        sheet.setdefault("spell_dc", str(8 + int(sheet.get("proficiency", 2)) + modifier(sheet, ability[1][:3])))
    if attack := re.search(r"\+(\d\d?) to hit with spell", text):
        sheet["spell_attack"] = attack[1]
    elif "spell_dc" in sheet:
        sheet.setdefault("spell_attack", str(int(sheet["spell_dc"]) - 8))
    if level := re.search(r"\b(1?[1-9]|[12]0)\w\w.level spellcaster", text):
        sheet["level"] = level[1]
