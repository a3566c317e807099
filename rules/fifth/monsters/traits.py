"""Reading a trait, sentence by sentence."""

import re

from fightlog.rules.fifth.monsters.amounts import DAMAGE, damage_of
from fightlog.rules.fifth.monsters.draft import Draft, written
from fightlog.rules.fifth.monsters.outcomes import read_outcomes
from fightlog.rules.fifth.monsters.wordings import IDLE_TRAITS, TRAIT_SENTENCES

_IDLE = "It has no part in a fight without a map."


def read_trait(draft: Draft, text: str) -> None:
    if re.fullmatch(IDLE_TRAITS, draft.name) and not re.search(r"takes \d|saving throw|attack roll", text):
        draft.head["note"] = _IDLE
    elif re.search(r"saving throw: dc|when (?:it|@) dies.* must ", text) and not text.startswith("while"):
        _read_area(draft, text)
    else:
        while text:
            text = _read_sentence(draft, text).lstrip(". ")


def _read_sentence(draft: Draft, text: str) -> str:
    """Read the first sentence, and give the text after it."""
    for pattern, template in TRAIT_SENTENCES:
        if found := re.match(rf"(?:{pattern})(?=\.|$)", text):
            filled = re.sub(DAMAGE, lambda damage: damage_of(damage[0]), found.expand(template))
            for clause in re.sub(r"(?<==),|\|against:$", "", filled).splitlines():  # less what an empty group left
                if re.match(r"\w+=", clause):
                    draft.head.update(key.partition("=")[::2] for key in clause.split())
                else:
                    draft.clauses.append(clause.strip())
            return text[found.end() :]
    sentence, _, rest = text.partition(". ")
    draft.unread.append(f"{sentence.rstrip('.')}.")
    return rest


def _read_area(draft: Draft, text: str) -> None:
    """Read a trait with a save for those nearby, whom the table must name.

    An aura becomes something to `use`. A burst at death becomes a reminder, since the dead can use nothing.
    """
    area = Draft(draft.name)
    read_outcomes(area, re.sub(r"^@ explodes when it dies\. ", "", text))
    head = area.head
    if "save" not in head or area.clauses:
        draft.unread.append(text)
    elif " dies" not in text:
        draft.steps, draft.unread = [{**draft.head, "cost": "free", **head}, *area.steps[1:]], area.unread
        draft.remind(f"`use` it on whoever starts a turn within {head.get('area', 5)} feet.")
    elif "damage" in head:
        keys = written({key: head[key] for key in ("save", "dc", "half") if key in head})
        line = f"`damage NAMES {head['damage']} {keys}` for those within {head.get('area', 5)} feet."
        draft.clauses.append(f"on dies to=self {written({'remind': line})}")
        draft.unread = [part for part in area.unread if " dies" not in part]
    else:
        draft.unread.append(text)
