"""The numbers at the top of a stat block, as the keys of a sheet."""

import re
from fractions import Fraction

from fightlog.events.errors import BadInput
from fightlog.projections.fifth.fields import ABILITIES
from fightlog.projections.wording import listed
from fightlog.rules.fifth.monsters.amounts import DICE, average, dice_of
from fightlog.rules.fifth.monsters.blocks import SIZE, Block
from fightlog.rules.fifth.monsters.draft import Draft, Keys, add_words, written
from fightlog.rules.fifth.names import CONDITIONS, DAMAGE_TYPES, SKILLS

CREATURE_TYPES = (
    *("aberration", "beast", "celestial", "construct", "dragon", "elemental", "fey"),
    *("fiend", "giant", "humanoid", "monstrosity", "ooze", "plant", "undead"),
)
_XP = {"0": 10, "1/8": 25, "1/4": 50, "1/2": 100} | {
    str(challenge): xp
    for challenge, xp in enumerate(
        (
            *(200, 450, 700, 1100, 1800, 2300, 2900, 3900, 5000, 5900, 7200, 8400, 10000, 11500, 13000, 15000),
            *(18000, 20000, 22000, 25000, 33000, 41000, 50000, 62000, 75000, 90000, 105000, 120000, 135000, 155000),
        ),
        1,
    )
}
_DEFENCES = {"Resistances": "resist", "Immunities": "immune", "Conditions": "immune", "Vulnerabilities": "vulnerable"}
_BONUS = r"[:.]? ?([+-]? ?\d{1,2})\b"


def sheet_keys(block: Block) -> Keys:
    """Raises BadInput, with all that is missing, for what is no stat block."""
    armour = re.match(r"\d{1,2}\b", block.labelled.get("AC", ""))
    health = re.match(r"[1-9]\d{0,4}\b(?!d)", block.labelled.get("HP", "").replace(",", ""))
    needed = {"an Armor Class": armour, "Hit Points": health, "the six ability scores": re.search(r"\d", block.scores)}
    if not (armour and health and all(needed.values())):
        missing = listed([what for what, found in needed.items() if not found])
        raise BadInput(f"this is no stat block, as it lacks {missing}; copy the whole block, from its name down")
    kind, labelled = block.kind.lower(), block.labelled
    keys = {
        "size": next(iter(re.findall(SIZE, kind)), "medium"),
        "type": next(iter(re.findall("|".join(CREATURE_TYPES), kind.replace("trosities", "trosity"))), "unknown"),
        **_challenge(labelled),
        "ac": armour[0],
        "hp": health[0],
    }
    keys |= _scores(block.scores)
    keys |= _hit_dice(labelled["HP"], keys)
    for ability in ABILITIES:
        if found := re.search(rf"(?i)\b{ability}[a-z]*{_BONUS}", labelled.get("Saves", "")):
            keys[f"save.{ability}"] = _number(found[1])
    for skill in SKILLS:
        if found := re.search(rf"(?i){skill.replace('_', '.?')}{_BONUS}", labelled.get("Skills", "")):
            keys[f"skill.{skill}"] = _number(found[1])
    if found := re.match(_BONUS, labelled.get("Initiative", "")):
        keys["init_bonus"] = _number(found[1])
    for sense in ("blindsight", "truesight"):
        add_words(keys, "feature", sense * (sense in labelled.get("Senses", "").lower()), ",")
    return keys


def _number(text: str) -> str:
    return str(int(text.replace(" ", "")))


def modifier(keys: Keys, ability: str) -> int:
    return int(keys[ability]) // 2 - 5


def _challenge(labelled: dict[str, str]) -> Keys:
    text = labelled.get("CR", "")
    found = re.match(r"\d{1,2}/[1-9]|\d?\.\d+|\d{1,2}\b", text)
    if not found or (challenge := str(Fraction(found[0]))) not in _XP:
        return {}
    xp = re.search(r"XP (\d{1,6})\b|(\d{1,6}) ?XP", re.sub(r"(?<=\d)[,. ](?=\d{3})", "", text[found.end() :]))
    proficiency = max(int(Fraction(challenge)) - 1, 0) // 4 + 2
    return {"cr": challenge, "xp": xp[1] or xp[2] if xp else str(_XP[challenge]), "proficiency": str(proficiency)}


def _hit_dice(text: str, keys: Keys) -> Keys:
    """The key hit_dice, with the Constitution of each die added where a block such as Fantasy Statblocks' omits it."""
    if not (found := re.search(DICE, text)):
        return {}
    dice = dice_of(found[0])
    with_constitution = f"{dice}{int(dice.partition('d')[0]) * modifier(keys, 'con'):+}"
    if average(dice) != int(keys["hp"]) == average(with_constitution):
        dice = with_constitution
    if max(1, average(dice)) != int(keys["hp"]):
        doubt = (
            f"{keys['hp']} hit points are printed for {dice}, whose average is {average(dice)}; {keys['hp']} is used."
        )
        add_words(keys, "doubts", doubt)
    return {"hit_dice": dice}


def _scores(text: str) -> Keys:
    """In a row or a column, each score is followed by its modifier, and in the 2024 layout by its save."""
    names = list(dict.fromkeys(re.findall("|".join(ABILITIES), text.lower().replace(" ", ""))))
    groups: list[list[int]] = []
    for bracket, sign, digits in re.findall(r"(\(?) ?([+—-]?) ?(\d{1,3})", text):
        if not bracket and not sign and int(digits):
            groups.append([int(digits)])
        elif groups:
            groups[-1].append(int(digits) * (1 if sign in "+" else -1))
    if len(names) != len(ABILITIES) or len(groups) != len(names) or max(group[0] for group in groups) > 30:
        raise BadInput(f"its ability scores are not six numbers from 1 to 30 ({text[:200]}); mend them")
    if len(groups[-1]) > len(groups):  # the modifiers have a row of their own, and then perhaps the saves
        below = groups[-1][1:]
        groups = [[group[0], *below[place :: len(groups)]] for place, group in enumerate(groups)]
    keys: Keys = {}
    for name, (score, *bonuses) in zip(names, groups, strict=True):
        keys[name] = str(score)
        if bonuses and bonuses[0] != modifier(keys, name):
            doubt = f"{ABILITIES[name]} {score} is printed with {bonuses[0]:+}; the score is used."
            add_words(keys, "doubts", doubt)
        if bonuses[1:] and bonuses[1] != modifier(keys, name):
            keys[f"save.{name}"] = str(bonuses[1])
    return keys


def read_defences(block: Block, keys: Keys) -> Draft:
    """Add plain resistances and the like to the keys. Gives a trait for those that hold only sometimes."""
    draft = Draft("defences", "trait")
    for label, key in _DEFENCES.items():
        known = (*DAMAGE_TYPES, *(CONDITIONS if key == "immune" else ()))
        text = block.labelled.get(label, "").lower().replace("paralysed", "paralyzed")
        text = re.sub(r", (?=bludgeoning, piercing,? and slashing \w)", "; ", text)
        for part in filter(None, re.split(r" ?; ?", text)):
            names = ",".join(word for word in re.findall(r"[a-z]+", part) if word in known)
            rest = re.sub(rf"\b(?:{'|'.join(known)}|and|damage|none)\b|[^a-z()]", "", part)
            if re.search(r"non-?magical|aren't magical", part) and names:
                reminder = f"{label.lower()} hold only against {part}; they are applied unless it is magical."
                tests = "|".join(f"type:{name}" for name in names.split(","))
                draft.clauses += [
                    f"passive {key}={names} if=!magical",
                    f"on taking if=!magical,{tests} to=self {written({'remind': reminder})}",
                ]
                continue
            if not rest or rest.startswith("("):
                add_words(keys, key, names, ",")
            if rest:
                draft.unread.append(f"{label.lower()}: {part}.")
    return draft
