"""The classes agree with the SRD's tables and headings. Skipped where the book is not at hand."""

import re
from functools import cache

import pytest

from fightlog.projections.fifth.fields import ABILITIES
from fightlog.projections.fifth.state import Battle, Creature
from fightlog.rules.fifth.definitions import uses_of
from fightlog.rules.fifth.library import built_in, granted
from fightlog.rules.fifth.names import key_of, plain
from fightlog.rules.fifth.play import Source
from fightlog.rules.fifth.repertoire import repertoire_of
from fightlog.rules.fifth.sheets import CLASSES, proficiency_at, slots_at
from support import SAMPLES

SRD = SAMPLES.parent / "rulebooks" / "srd-5.2.1"
pytestmark = pytest.mark.skipif(not SRD.is_dir(), reason="the SRD is not at hand")

USES = {
    "Rages": "rage",
    "Channel Divinity": "channel_divinity",
    "Wild Shape": "wild_shape",
    "Second Wind": "second_wind",
    "Focus Points": "focus_points",
    "Favored Enemy": "favored_enemy",
    "Sorcery Points": "sorcery_points",
}
AMOUNTS = {
    "Rage Damage": ("rage", lambda record: record.gives["damage_bonus"][0].amount),
    "Bardic Die": ("bardic_inspiration", lambda record: record.steps[1].add),
    "Martial Arts": ("martial_arts", lambda record: record.passive["weapon_die"][0].amount),
    "Sneak Attack": ("sneak_attack", lambda record: record.passive["damage_bonus"][0].amount),
}
# Features that stand under another name, which must come at the same level.
RENAMED = {
    "monks_focus": "focus_points",
    "mystic_arcanum": "mystic_arcanum_6",
    "devious_strikes": "daze",
    "supreme_sneak": "stealth_attack",
}
# Features that raise a number of another record, whose text must then name their level.
WITHIN = {
    "two_extra_attacks": "extra_attack",
    "three_extra_attacks": "extra_attack",
    "improved_blessed_strikes": "divine_strike",
    "improved_elemental_fury": "primal_strike",
    "improved_cunning_strike": "trip",
    "improved_brutal_strike": "staggering_blow",
    "heightened_focus": "flurry_of_blows",
    "deflect_energy": "deflect_attacks",
    "aura_expansion": "aura_of_protection",
}
# What the sheet says by its own keys, and what has no bearing on a fight.
NO_RECORD = re.compile(
    r"\w+_subclass|(life_domain|oath_of_devotion|draconic|fiend)_spells|ability_score_improvement|epic_boon|"
    r"spellcasting|pact_magic|weapon_mastery|(additional_)?fighting_style|eldritch_invocations|expertise|"
    r"bonus_proficiencies|(divine|primal)_order|druidic|deft_explorer|thieves_cant|ritual_adept|scholar|"
    r"memorize_spell|evocation_savant|skilled|lessons_of_the_first_ones"
)


@cache
def chapter(name):
    return re.search(rf"^## {name.title()}\n.*?(?=^## |\Z)", (SRD / "classes.md").read_text("utf-8"), re.M | re.S)[0]


def tables(text):
    for table in re.findall(r"<table.*?</table>", text, re.S):
        rows = re.findall(r"<tr.*?</tr>", table, re.S)
        yield [[cell.strip() for cell in re.findall(r"<t[dh]\b[^>]*>(.*?)</t[dh]>", row, re.S)] for row in rows]


def number(cell):
    return int(cell) if cell.isdigit() else 0


@pytest.mark.parametrize("name", CLASSES)
def test_hit_die_and_saves(name):
    traits = dict(row for row in next(tables(chapter(name))) if len(row) == 2)
    assert traits["Hit Point Die"].startswith(f"D{CLASSES[name].hit_die} ")
    assert set(traits["Saving Throw Proficiencies"].split(" and ")) == {ABILITIES[one] for one in CLASSES[name].saves}


@pytest.mark.parametrize("name", CLASSES)
def test_slots_uses_and_dice_at_every_level(name):
    header, *rows = next(table for table in tables(chapter(name)) if "Proficiency Bonus" in table[0])
    assert len(rows) >= 20
    for level, row in enumerate(rows[-20:], 1):
        cells, fighter = dict(zip(header, row, strict=False)), Creature(name="", side="", class_=name, level=level)
        assert int(cells["Proficiency Bonus"]) == proficiency_at(level)
        if "Slot Level" in cells:
            slots = [0] * (int(cells["Slot Level"]) - 1) + [int(cells["Spell Slots"])]
        else:
            slots = list(filter(None, map(number, row[len(header) - 1 :]))) if "Prepared Spells" in cells else []
        assert list(slots_at(CLASSES[name].slots, level)) == slots, level
        for column in USES.keys() & cells.keys():
            assert uses_of(Battle(), fighter).get(f"uses.{USES[column]}", 0) == number(cells[column]), level
        for column in AMOUNTS.keys() & cells.keys():
            record = built_in(key_of(AMOUNTS[column][0]))
            source, printed = Source(record, fighter, fighter), re.sub("^D", "1d", cells[column])
            assert source.resolved(AMOUNTS[column][1](record)).bounds == source.resolved(printed).bounds, level


@pytest.mark.parametrize("name", CLASSES)
def test_every_feature_comes_at_its_level(name):
    own, _, subclass = chapter(name).partition(f"### {name.title()} Subclass: ")
    for owner, text in ((name, own), (CLASSES[name].subclass, subclass)):
        headings = re.findall(r"^#### Level (\d+): (.*)", text, re.M)
        assert headings
        for level, title in headings:
            feature = RENAMED.get(plain(title), plain(title))
            if feature in WITHIN:
                assert re.search(rf"\b{level}\b", built_in(key_of(WITHIN[feature])).text), title
            elif not NO_RECORD.fullmatch(feature):
                first = min(int(one) for one, same in headings if same == title)
                assert granted("feature", owner).get(feature) == first, title


def test_every_feat_invocation_and_metamagic_option_has_a_record():
    options = re.findall(r"^### [\w ]+ Options\n.*?(?=^### )", chapter("sorcerer") + chapter("warlock"), re.M | re.S)
    names = list(map(plain, re.findall(r"^#### (.*)", "".join(options) + (SRD / "feats.md").read_text("utf-8"), re.M)))
    assert len(names) > 50
    assert [name for name in names if not built_in(key_of(name)) and not NO_RECORD.fullmatch(name)] == []


@pytest.mark.parametrize("name", ["cleric", "druid", "paladin", "sorcerer", "warlock"])
def test_a_subclass_has_its_spells_from_their_levels(name):
    lists = [one for one in tables(chapter(name).partition(" Subclass: ")[2]) if one[0][1].endswith("Spells")]
    lands = [(f"{land}_land",) for land in ("arid", "polar", "temperate", "tropical")] if name == "druid" else [()]
    for land, (_, *rows) in zip(lands, lists, strict=True):
        for level in range(1, 21):
            sheet = {"subclass": CLASSES[name].subclass, "level": level, "feature": land, "spells": ()}
            printed = {plain(spell) for start, spells in rows if int(start) <= level for spell in spells.split(",")}
            assert set(repertoire_of(Battle(), Creature(name="", side="", **sheet)).spells) == printed, level
