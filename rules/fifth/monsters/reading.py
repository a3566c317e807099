"""Turning a printed stat block into the notation. What is not understood becomes a reminder."""

import re
from collections.abc import Callable, Iterator

from msgspec import Struct

from fightlog.events.errors import BadInput
from fightlog.rules.fifth.monsters.amounts import disagreements
from fightlog.rules.fifth.monsters.blocks import (
    ACTIONS,
    BONUS,
    LEGENDARY,
    LONGEST_ENTRY,
    REACTIONS,
    TRAITS,
    Block,
    Entry,
)
from fightlog.rules.fifth.monsters.casting import read_casting
from fightlog.rules.fifth.monsters.draft import SELF, Draft, Keys, add_words, written
from fightlog.rules.fifth.monsters.multiattack import read_multiattack
from fightlog.rules.fifth.monsters.outcomes import read_outcomes
from fightlog.rules.fifth.monsters.sheet import read_defences, sheet_keys
from fightlog.rules.fifth.monsters.traits import read_trait
from fightlog.rules.fifth.names import plain

_COSTS = {ACTIONS: "", BONUS: "bonus", REACTIONS: "reaction", LEGENDARY: "legendary"}
_LIMITS = (
    (r"recharges? ([1-6])", {"recharge": r"\1"}),
    (r"recharges? after a short|\brest\b(?<=/rest)", {"uses": "1", "per": "short"}),
    (r"recharges? after a long", {"uses": "1"}),
    (r"(\d\d?) ?/ ?day", {"uses": r"\1"}),
    (r"costs (\d) actions", {"spend": r"\1"}),
    (r"([^(]*) form only", {"note": r"Only as \1."}),
)
_ONCE_A_ROUND = re.compile(
    r" ?(?:failure or success: )?@ can't take this action again until the start of its next turn."
)
_PARRY = re.compile(
    r"(?:trigger: @ is hit by a melee attack roll[^.]*\. response: )?@ adds (\d) to its ac against (?:that attack, "
    r"possibly causing it to miss|one melee attack that would hit it)\.(?: to do so, [^.]*\.)? ?"
)
_ACTS = re.compile(r"The ([a-z]+) (?:makes|exhales|casts|regains|can use) ")
_MOST_ENTRIES = 100


class Monster(Struct):
    """`entries` has each printed trait and action with the records that it became, and `records` has all, in order."""

    kind: str
    sheet: Keys
    entries: list[tuple[Entry, list[Draft]]]
    records: list[Draft]

    def lines(self) -> list[str]:
        return [
            f"monster {self.kind} {written(self.sheet)}",
            *(f"  {line}" for record in self.records for line in record.lines()),
        ]


def read_monster(block: Block, complete: Callable[[str, Draft], None] | None = None) -> Monster:
    """Text that is not understood is quoted as a reminder, unless `complete(kind, record)` is there to replace it."""
    sheet = sheet_keys(block)
    named = [entry for entry in block.entries if plain(entry.name)]
    if named[_MOST_ENTRIES:] or any(entry.text[LONGEST_ENTRY:] for entry in named):
        limit = f"{_MOST_ENTRIES} traits and actions of {LONGEST_ENTRY:,} letters each"
        raise BadInput(f"it passes the limit of {limit}; keep only the stat block in the file")
    for entry in named:
        for doubt in disagreements(entry.text):
            add_words(sheet, "doubts", f"In {plain(entry.name).replace('_', ' ')}, {doubt}")
    defences = read_defences(block, sheet)
    drafts = _read_entries(block, named, sheet)
    entries = [(entry, [draft, *draft.others]) for entry, draft in zip(named, drafts, strict=True)]
    records = [*_unnamed(block), defences, *(record for _, some in entries for record in some)]
    for record in records:
        if record.unread and complete:
            complete(plain(block.name), record)
        elif record.unread:
            record.remind(" ".join(record.unread).replace(SELF, f"the {block.name.lower() or 'monster'}"))
    records = [record for record in records if record.head or record.clauses or record.kind == "action"]
    _name_apart(records)
    return Monster(plain(block.name) or "monster", sheet, entries, records)


def _read_entries(block: Block, entries: list[Entry], sheet: Keys) -> list[Draft]:
    """A draft for each entry. Actions that are made of others are read last."""
    drafts, later = [_first_draft(entry) for entry in entries], []
    for entry, draft in zip(entries, drafts, strict=True):
        text, limited = _ONCE_A_ROUND.subn("", _with_self(entry.text.lower(), block))
        draft.head.update({"uses": "1", "per": "turn"} if limited else {})
        if read_casting(draft, text, sheet):
            continue
        if entry.section == TRAITS:
            read_trait(draft, text)
        elif parry := _PARRY.match(text):
            draft.head.update({"when": "being_hit", "if": "melee", "ac": f"+{parry[1]}"})
            draft.unread += filter(None, [text[parry.end() :]])
        elif re.search(r"attack(?: roll)? ?: ?[+-]|saving throw", text):
            read_outcomes(draft, text)
        else:
            later.append((draft, text))
    every = (one for draft in drafts for one in (draft, *draft.others))
    parts = [one for one in every if one.kind == "action" and one.head.get("cost") not in ("legendary", "reaction")]
    for draft, text in later:
        if not read_multiattack(draft, text, [one for one in parts if one is not draft and one.name != "multiattack"]):
            draft.unread.append(text)
    return drafts


def _first_draft(entry: Entry) -> Draft:
    """A record with the cost and the limits that its section and the brackets of its name give."""
    draft = Draft(plain(entry.name), "trait" if entry.section == TRAITS else "action")
    if draft.kind == "action":
        add_words(draft.head, "cost", _COSTS.get(entry.section, "free"))
    for pattern, keys in _LIMITS:
        if found := re.search(pattern, entry.name.lower().partition("(")[2]):
            draft.head.update({key: found.expand(value) for key, value in keys.items()})
    return draft


def _with_self(text: str, block: Block) -> str:
    """The text with @ wherever it means the monster, which it may call by any part of its name or by its type."""
    name = re.sub(r" ?\(.*", "", block.name.lower()[:100])
    words = [*re.findall(r"[^\W_]+", name), *re.findall(r"\w+", block.kind.lower())[1:2]]
    words += [found[1] for one in block.entries if (found := _ACTS.match(one.text))]  # one that was renamed
    words += [word[cut:] for word in words for cut in range(3, len(word) - 3)]  # a warhorse is `the horse`
    parts = "|".join(
        sorted({*words, "monster"} - {"of", "or", "the", "target", "creature"}, key=lambda w: (-len(w), w))
    )
    own = rf"\b(?:the|this) (?:{parts})(?:[ -](?:{parts}))*\b(?! damage| condition)"
    return re.sub(rf"{own}|(?:^|(?<=\. ))(?:{parts})(?: (?:{parts}))*(?= makes| can| casts| has)", SELF, text)


def _unnamed(block: Block) -> Iterator[Draft]:
    """The number of legendary actions, and text that stands under no name."""
    openings = {entry.section: entry.text for entry in block.entries if not entry.name}
    if any(entry.section == LEGENDARY for entry in block.entries):
        found = re.search(r"(?:Uses:|take) (\d)", openings.pop(LEGENDARY, ""))
        yield Draft("legendary_actions", "trait", [{"uses": found[1] if found else "3", "per": "turn"}])
    for section, text in openings.items():
        yield Draft(f"about_{plain(section)}", "trait", unread=[text[:LONGEST_ENTRY]])


def _name_apart(records: list[Draft]) -> None:
    """Of two with one name, the later gets its cost or a number after it."""
    taken: set[str] = set()
    for record in sorted(records, key=lambda one: "cost" in one.head):
        names = (record.name, f"{record.name}_{record.head.get('cost', 2)}", f"{record.name}_{len(taken)}")
        record.name = next(name for name in names if name not in taken)
        taken.add(record.name)
