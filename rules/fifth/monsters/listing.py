"""The built-in monsters as `fightlog bestiary` shows them."""

import re
from collections.abc import Iterator

from fightlog.events.facts.common import Sheet
from fightlog.projections.fifth.fields import ABILITIES
from fightlog.projections.wording import words
from fightlog.rules.fifth.book import BOOK
from fightlog.rules.fifth.library import built_in
from fightlog.rules.fifth.monsters.stored import block_sheet, blocks
from fightlog.rules.fifth.names import key_of
from fightlog.rules.fifth.records import Record, record_of
from fightlog.rules.kit.bestiary import Ability, Creature, Listed
from fightlog.rules.kit.rulebook import Status

_SECTIONS = {
    "trait": "Traits",
    "": "Actions",
    "bonus": "Bonus actions",
    "reaction": "Reactions",
    "legendary": "Legendary actions",
}
_LISTS = {"resist": "Resists", "immune": "Immune", "vulnerable": "Vulnerable", "feature": "Senses"}


def status_of(record: Record) -> tuple[Status, tuple[str, ...]]:
    """How much of it is applied, and its reminders, with those of the spell that it casts."""
    spell = built_in(key_of(record.head.cast)) if record.head.cast else None
    if spell is None:
        return record.status, record.reminders
    return record.status if spell.status == "applied" else spell.status, (*record.reminders, *spell.reminders)


def _ability(record: Record) -> Ability:
    status, reminders = status_of(record)
    keys = re.sub(r' ?(?:remind|map|note)="[^"]*"', "", record.text.removeprefix(f"{record.kind} {record.name}"))
    does = "; ".join(clause.strip() for clause in keys.splitlines() if clause not in ("", "then", "passive", "gives"))
    section = _SECTIONS.get("trait" if record.kind == "trait" else record.head.cost, "Actions")
    return Ability(section, record.name, status, f"{does} {record.head.note}".strip(), " ".join(reminders))


def _numbers(sheet: Sheet) -> dict[str, str]:
    def bonuses(group: str) -> str:
        return ", ".join(f"{words(key[len(group) :])} {sheet[key]:+}" for key in sheet if key.startswith(group))

    numbers = {
        "AC": str(sheet["ac"]),
        "HP": f"{sheet['hp']} ({sheet['hit_dice']})",
        "Initiative": f"{sheet['init_bonus']:+}",
        "Scores": ", ".join(f"{ability} {sheet[ability]}" for ability in ABILITIES),
        "Saves": bonuses("save."),
        "Skills": bonuses("skill."),
        **{label: ", ".join(sheet.get(key, ())) for key, label in _LISTS.items()},
        "Spells": f"save DC {sheet['spell_dc']}, attack {sheet['spell_attack']:+}" if "spell_dc" in sheet else "",
    }
    return {label: text for label, text in numbers.items() if text}


def _creature(kind: str) -> Creature:
    sheet = block_sheet(blocks()[kind])
    abilities = [_ability(record_of(text)) for text in sheet["records"].values()]
    abilities.sort(key=lambda one: list(_SECTIONS.values()).index(one.section))
    return Creature(_listed(kind), f"monster {kind}", _numbers(sheet), abilities)


def _listed(kind: str) -> Listed:
    """A monster's row in the list, from its first line alone, since reading every record would take seconds."""
    keys = dict(re.findall(r"(\w+)=(\S+)", blocks()[kind].partition("\n")[0]))
    numbers = (int(keys[key]) for key in ("xp", "hp", "ac"))
    return Listed(kind, f"{keys['size']} {keys['type']}", keys["cr"], *numbers)


def _monsters() -> Iterator[Listed]:
    return map(_listed, blocks())


BOOK.monsters, BOOK.monster = _monsters, _creature
