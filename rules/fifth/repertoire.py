"""The records that a fighter has by his sheet: features, attacks, spells, and the modifiers that they always give."""

from collections.abc import Iterator
from functools import cached_property, lru_cache
from operator import attrgetter

from msgspec.structs import replace

from fightlog.projections.fifth.state import Battle, Creature
from fightlog.rules.fifth.library import entries, find, granted_to, names_of
from fightlog.rules.fifth.names import key_of
from fightlog.rules.fifth.records import Modifier, Record, record_of

_DECIDING = ("kind", "class_", "subclass", "level", "weapon", "mastery", "feature", "spells", "spell_dc")
_deciding_values = attrgetter(*_DECIDING)

Texts = tuple[tuple[str, str], ...]  # of records, each after its name


class Repertoire:
    """All fighters whose sheets give the same records share one. It sees only the values under which it is kept."""

    def __init__(self, values: tuple[object, ...], has_slots: bool, own: Texts, defined: Texts) -> None:
        blank = Creature(name="", side="", records=dict(own))
        self._sheet = replace(blank, **dict(zip(_DECIDING, values, strict=True)))
        self._has_slots = has_slots
        self.own = own
        self.state = Battle(defined=dict(defined))  # the table's own records, and no fighters

    def find(self, name: str) -> Record | None:
        return find(self.state, name, self._sheet)

    @cached_property
    def features(self) -> tuple[Record, ...]:
        """His own actions and traits, his feats, and the features of his class."""
        sheet = self._sheet
        names = [*sheet.records, *sheet.feature, *granted_to("feature", sheet.class_, sheet.subclass, sheet.level)]
        found = map(self.find, names)
        return tuple({record.name: record for record in found if record}.values())

    @cached_property
    def attacks(self) -> tuple[Record, ...]:
        """The first is his usual attack."""
        weapons = map(self.find, self._sheet.weapon)
        own = (one for one in self.features if one.head.is_attack and not one.head.when)
        return tuple(filter(None, [*weapons, *own, find(self.state, "unarmed_strike")]))

    @cached_property
    def multiattack(self) -> Record | None:
        return self.find("multiattack")

    @cached_property
    def innate(self) -> tuple[Record, ...]:
        """The features and actions that cast a spell."""
        return tuple(one for one in self.features if one.head.cast)

    @cached_property
    def prepared(self) -> tuple[str, ...]:
        """The spells that his features give him."""
        given = (spell for record in self.features for spell in record.head.prepares)
        return tuple(name for name, start in given if start <= self._sheet.level and find(self.state, name))

    @cached_property
    def spells(self) -> tuple[str, ...]:
        """The spells that he may cast with a slot."""
        return tuple(dict.fromkeys([*self._listed_spells(), *self.prepared]))

    @cached_property
    def passives(self) -> dict[str, list[tuple[Modifier, Record]]]:
        """The modifiers and triggers that he has without any effect, by key."""
        found: dict[str, list[tuple[Modifier, Record]]] = {}
        for record in self._with_passives():
            for key, modifiers in record.passive.items():
                found.setdefault(key, []).extend((modifier, record) for modifier in modifiers)
        return found

    def _listed_spells(self) -> list[str]:
        """Those on his sheet or else all of his class, and his subclass's."""
        sheet = self._sheet
        if sheet.spells is not None:
            return [*sheet.spells, *granted_to("spell", "", sheet.subclass, sheet.level)]
        if sheet.kind:
            return []
        if not sheet.class_:  # a homebrew caster, if he has slots
            return names_of(self.state, "spell") if self._has_slots or sheet.spell_dc else []
        defined = (record for record in map(record_of, self.state.defined.values()) if record.kind == "spell")
        own = [one.name for one in defined if not one.head.classes or sheet.class_ in dict(one.head.classes)]
        return [*own, *granted_to("spell", sheet.class_, sheet.subclass, sheet.level)]

    def _with_passives(self) -> Iterator[Record]:
        """His features, the masteries, and those of his spells that have a trigger. The others need not be read."""
        yield from self.features
        sheet, state = self._sheet, self.state
        names = [entry.name for entry in entries().values() if sheet.mastery and entry.kind == "mastery"]
        for name in self.spells:
            if " when=" in (state.defined.get(name) or entries()[key_of(name)].text) and name not in sheet.records:
                names.append(name)
        yield from filter(None, (find(state, name) for name in names))


_shared = lru_cache(maxsize=2048)(Repertoire)


def repertoire_of(state: Battle, fighter: Creature) -> Repertoire:
    lookups = fighter.lookups
    if not isinstance(found := lookups.repertoire, Repertoire):
        own, defined = tuple(fighter.records.items()), tuple(state.defined.items())
        found = lookups.repertoire = _shared(_deciding_values(fighter), "slot.1" in fighter.full, own, defined)
    return found
