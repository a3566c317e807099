"""The 5e board's fields, as `expect`, `set`, `why` and `state --json` name them."""

from fightlog.events.facts.common import Value
from fightlog.projections.board import Fields
from fightlog.projections.fifth.state import CONCENTRATION, Battle, Creature

ABILITIES = {
    "str": "Strength",
    "dex": "Dexterity",
    "con": "Constitution",
    "int": "Intelligence",
    "wis": "Wisdom",
    "cha": "Charisma",
}
_AS_STORED = (
    *("init", "hp", "max_hp", "temp_hp", "exhaustion", "reaction", "init_bonus", "level", "proficiency"),
    *("size", "type", "spell_dc", "spell_attack", "delaying"),
)
LISTS = ("weapon", "mastery", "feature", "resist", "immune", "vulnerable")


def fighter_fields(state: Battle, fighter: Creature) -> Fields:
    effects = [effect for effect in fighter.effects if effect.name != CONCENTRATION]
    return {
        **{name: getattr(fighter, name) for name in _AS_STORED},
        "ac": fighter.armour_class,
        "effect": {name: True for effect in effects for name in (effect.name, *effect.includes)}
        | ({"exhaustion": True} if fighter.exhaustion else {}),
        "turns_left": {effect.name: state.timers.turns_left(effect) for effect in effects if effect.until},
        "concentration": fighter.concentration.source if fighter.concentration else None,
        "death": {"successes": fighter.successes, "failures": fighter.failures},
        "slot": under(fighter.left, "slot"),
        "uses": under(fighter.left, "uses"),
        "hit_dice": fighter.left.get("hit_dice", 0),
        "kind": fighter.kind or None,
        "cr": fighter.cr or None,
        "class": fighter.class_ or None,
        "subclass": fighter.subclass or None,
        **{ability: fighter.scores.get(ability, 10) for ability in ABILITIES},
        "save": dict(fighter.saves),
        "skill": dict(fighter.skills),
        **{name: list(getattr(fighter, name)) for name in LISTS},
        "spells": None if fighter.spells is None else list(fighter.spells),
        "actions": list(fighter.records),
    }


def under(counts: dict[str, int], group: str) -> dict[str, int]:
    """The counts whose field begins `GROUP.`, by the rest of it."""
    return {field.partition(".")[2]: count for field, count in counts.items() if field.startswith(f"{group}.")}


def set_field(fighter: Creature, field: str, value: Value) -> None:
    group, _, name = field.partition(".")
    if group in ("slot", "uses", "hit_dice"):
        fighter.left[field] = value
    elif group == "reaction":
        fighter.reaction = bool(value)
    elif group in ("save", "skill"):
        (fighter.saves if group == "save" else fighter.skills)[name] = value
    elif field in ABILITIES:
        fighter.scores[field] = value
    elif field == "init":
        fighter.init, fighter.placed = value, None
    elif field == "ac":
        fighter.ac = value - sum({effect.name: effect.ac for effect in fighter.effects}.values())
    else:
        fighter.lookups.forget()
        attribute = "class_" if field == "class" else name or field
        setattr(fighter, attribute, tuple(value) if isinstance(value, list) else value)
