"""The keys with which spells, features, actions and effects are defined, and the kind of value that each takes."""

import re

from fightlog.events.errors import BadInput, unknown
from fightlog.events.text import normalise
from fightlog.projections.fifth.fields import ABILITIES
from fightlog.projections.state import FightState
from fightlog.rules.fifth.amounts import amount_of, checked_amount
from fightlog.rules.fifth.names import CONDITIONS, DAMAGE_TYPES, SIZES, SKILLS, plain
from fightlog.rules.kit.kinds import DURATION, FLAG, TEXT, Kind, choice, several, whole

# The moments at which something can happen by itself or be chosen, as seen by the one to whom they happen.
TRIGGERS = (
    *("initiative", "turn_start", "turn_end", "giver_turn_start", "short_rest", "long_rest"),
    *("attacking", "attacked", "missing", "being_hit", "hitting", "hit", "missed", "was_hit", "was_missed"),
    *("casting", "targeting", "targeted", "cast", "used", "failing", "passing", "saved", "failed"),
    *("taking", "hurt", "dealt", "dropping", "dropped", "felled", "dies", "healed", "effect_ends"),
)
# What may be true of an attack, a roll or some damage.
TAGS = (
    *("attack", "melee", "ranged", "near", "ally", "weapon", "unarmed", "spell", "cantrip", "magical"),
    *("finesse", "heavy", "light", "thrown", "reach", "two_handed", "loading", "simple", "offhand", "charge"),
    *("advantage", "disadvantage", "critical", "save", "check", "death", "concentration", "initiative", "half"),
    *("area", "damaging", "no_cover", "ranged_weapon", "proficient", "healing"),
    # Of a spell: it is being cast now, with a slot, has healed another, is his own, is prepared by a feature.
    *("casting", "slotted", "heals_other", "known", "prepared"),
)
# Tests of the one who has the rule. With `other_` before it, each is a test of the other party, and with `giver_`
# of whoever gave the effect.
STATES = (
    "bloodied",
    "unhurt",
    "alive",
    "able",
    "dying",
    "giver",
    "friend",
    "fighting",
    "own_turn",
    "first_round",
    "can_react",
    "free_to_move",
    "small_enough",
    "concentrating",
)
_WITH_VALUE = ("is", "has", "from", "size", "level", "hp", "did", "left", "spent", "keeps", "immune")
_OF_THE_MOMENT = (
    *("ability", "skill", "type", "name", "against", "mastery", "school", "chose", "slot", "margin", "natural"),
    "list",  # a class that has the spell
    "with",  # a record that was chosen for it, has added to it, or of which it is a part
)
_D20_TESTS = (
    *("attack", "attacked", "save", "check", "initiative", "death", "concentration"),
    *(f"{test}.{ability}" for test in ("save", "check") for ability in ABILITIES),
    *(f"check.{skill}" for skill in SKILLS),
)

_WHOSE = ("self", "target", "turn")

Test = tuple[tuple[tuple[bool, str, str], ...], ...]  # all of some choices, each of (wanted, word, value)


def _test(text: str, state: FightState) -> Test:
    """`melee,advantage|ally,!other_is:undead`: a comma is `and`, a bar is `or`, and ! is `not`."""
    return tuple(tuple(map(_one_test, part.split("|"))) for part in text.lower().split(","))


def _one_test(text: str) -> tuple[bool, str, str]:
    word, _, value = text.removeprefix("!").partition(":")
    own = _WITH_VALUE if value else STATES
    known = [f"{whose}{one}" for whose in ("", "other_", "giver_") for one in own]
    known += _OF_THE_MOMENT if value else TAGS
    if word not in known:
        raise unknown("test", word, known)
    if word.rpartition("_")[2] in ("level", "hp", "slot", "margin", "natural") and not re.fullmatch(
        "[0-9]{1,9}", value
    ):
        raise BadInput(f"the test {word} needs a number, as in {word}:5")
    if word.endswith("size") and value not in SIZES:
        raise unknown("size", value, SIZES)
    return not text.startswith("!"), word, value


def _name(text: str, state: FightState) -> str:
    if not plain(text):
        raise BadInput("it must be a name with a letter or a digit in it")
    return plain(text)


def _ability(text: str, state: FightState) -> str:
    spellings = {spelling.lower(): short for short, name in ABILITIES.items() for spelling in (short, name)}
    if normalise(text) not in spellings:
        raise unknown("ability", text, ABILITIES)
    return spellings[normalise(text)]


def _until(text: str, state: FightState) -> str:
    edge, colon, whose = text.partition(":")
    if normalise(edge) not in ("start", "end") or (colon and whose[:1] != "@" and normalise(whose) not in _WHOSE):
        raise BadInput("it must be start or end for the target's next turn, start:self or end:self, or end:turn")
    return f"{normalise(edge)}:{whose}" if whose[:1] == "@" else normalise(text)  # @ marks a fighter's name


def _attacks(text: str, state: FightState) -> tuple[tuple[str, ...], ...]:
    """`bite,claw|tail*2` is a bite, and then twice a claw or the tail."""
    attacks: list[tuple[str, ...]] = []
    for part in text.split(","):
        names, star, count = part.partition("*")
        times = int(str(whole(1, 20).read(count, state))) if star else 1
        attacks += [tuple(_name(name, state) for name in names.split("|"))] * times
    return tuple(attacks)


def _owner(text: str, state: FightState) -> tuple[str, int]:
    name, colon, level = text.partition(":")
    return _name(name, state), int(str(whole(1, 20).read(level, state))) if colon else 1


def _regained(text: str, state: FightState) -> tuple[str, str]:
    name, _, amount = text.partition(":")
    return _name(name, state), checked_amount(amount or "1")


def _longer(text: str, state: FightState) -> tuple[int, int]:
    """`5:8h` is eight hours with a slot of level 5 or more, and `9:` is without end."""
    slot, _, time = text.partition(":")
    return int(str(whole(1, 9).read(slot, state))), int(str(DURATION.read(time, state))) if time else 0


def _number(*examples: str) -> Kind:
    """An amount without dice."""

    def read(text: str, state: FightState) -> str:
        if amount_of(text, lambda variable: 1).dice:
            raise BadInput(f"it must be a number without dice, such as {examples[0]}")
        return text

    return Kind("N", read, lambda state: examples)


def _amount(*examples: str) -> Kind:
    return Kind("AMOUNT", lambda text, state: checked_amount(text), lambda state: examples)


def _words(shape: str, *words: str) -> Kind:
    kind = several(choice(*words))
    return Kind(f"{shape},...", kind.read, kind.suggest)


WORD = Kind("NAME", _name)
ABILITY = Kind("|".join(ABILITIES), _ability, lambda state: list(ABILITIES))
BONUS, DAMAGE, NUMERIC = _amount("+2", "+1d4", "-1d4"), _amount("2d6[fire]", "1d8+3[slashing]"), _amount("1", "3", "12")
FIXED = _number("2", "1", "12")
TEST = Kind("TEST", _test, lambda state: ("melee", "advantage|ally", "!other_is:undead"))
EFFECTS = Kind("EFFECT,...", several(WORD).read, lambda state: CONDITIONS)
TYPES = _words("TYPE", *DAMAGE_TYPES, "all")
IMMUNITIES = _words("TYPE|CONDITION", *DAMAGE_TYPES, "all", *CONDITIONS)
_ROLLS = _words("ROLL", *_D20_TESTS)

# `Step` says what each of these means.
STEP_KEYS = {
    "hit": _number("+5", "+2"),
    "spell_attack": FLAG,
    "ranged": FLAG,
    "tags": _words("TAG", *TAGS),
    "save": several(ABILITY),
    "dc": _number("15", "10"),
    "half": FLAG,
    **dict.fromkeys(("damage", "plus", "instead", "versatile", "extra"), DAMAGE),
    **dict.fromkeys(("if", "plus_if", "instead_if", "only", "save_if", "needs"), TEST),
    **dict.fromkeys(("save_advantage", "save_disadvantage"), TEST),
    **dict.fromkeys(("heal", "temp", "max_hp", "reduce"), NUMERIC),
    **dict.fromkeys(("survive", "escape"), FIXED),
    **dict.fromkeys(("effect", "cure", "includes"), EFFECTS),
    "until": Kind("start|end[:self]", _until, lambda state: ("start", "end", "start:self", "end:self", "end:turn")),
    "turns": whole(1),
    **dict.fromkeys(("lasts", "takes"), DURATION),
    "longer": several(Kind("SLOT:TIME", _longer, lambda state: ("3:8h", "5:1d"))),
    "unheld": whole(1, 9),
    "repeat": several(choice("end", "start", "hurt")),
    "cost": choice("action", "bonus", "reaction", "attack", "legendary", "free"),
    **dict.fromkeys(("uses", "spend", "slot", "targets", "rays"), FIXED),
    "per": choice("long", "short", "turn"),
    "recharge": whole(1, 6),
    **dict.fromkeys(("pool", "free", "cast", "mastery", "school", "hook"), WORD),
    "level": whole(0, 9),
    "classes": several(Kind("CLASS[:LEVEL]", _owner, lambda state: ("wizard", "fighter:5"))),
    "prepares": several(Kind("SPELL[:LEVEL]", _owner, lambda state: ("bless", "fireball:5"))),
    "choices": several(WORD),
    "area": whole(1),
    "to": choice("target", "first", "self", "giver", "subject"),
    "after": choice("landed", "resisted", "any", "always"),
    "attacks": Kind("ATTACK[*N],...", _attacks, lambda state: ("usual*2",)),
    "grant": choice("action", "bonus", "attack"),
    **dict.fromkeys(("regain", "one_of"), Kind("NAME[:AMOUNT]", _regained)),
    "retype": choice(*DAMAGE_TYPES),
    "forgo": whole(1),
    "when": several(choice(*TRIGGERS)),
    "whose": choice("own", "ally", "foe"),
    **dict.fromkeys(("add", "ac"), BONUS),
    "edge": choice("advantage", "disadvantage"),
    "stop": choice("landed", "resisted", "any"),
    **dict.fromkeys(("concentration", "magical", "moves", "once", "asked", "named", "aimed", "ritual"), FLAG),
    **dict.fromkeys(("kill", "stabilize", "revive", "succeed", "reroll", "halve", "cancel"), FLAG),
    **dict.fromkeys(("bearer", "up_to"), FLAG),
    **dict.fromkeys(("remind", "map", "zone", "note"), TEXT),
}

# What an effect gives its bearer, or a feature its owner. `if` and `once` limit the other keys of their clause.
MODIFIER_KEYS = {
    # Added to his d20 rolls, to attacks against him, to his AC, to his save DCs and to the healing that he gives.
    **dict.fromkeys(("attack", "save", "check", "initiative", "attacked", "heal_bonus"), BONUS),
    **dict.fromkeys(("ac", "dc"), _number("+2", "-1")),
    # Added to the damage that he deals, added to that of attacks that hit him, and taken off what he takes.
    **dict.fromkeys(("damage_bonus", "damage_taken", "reduce"), DAMAGE),
    # His AC before what effects add, if his own is lower. His AC with all that they add is at least this.
    **dict.fromkeys(("base_ac", "min_ac"), FIXED),
    # He makes so many attacks with one action. A d20 from `crit` up is a critical hit. His d20s and damage dice count
    # as at least this. His weapon may use this modifier, and this die.
    **dict.fromkeys(("attacks", "crit", "min_d20", "min_die", "weapon_modifier"), FIXED),
    "weapon_die": DAMAGE,
    "damage_type": choice(*DAMAGE_TYPES),  # of his weapon
    **dict.fromkeys(("advantage", "disadvantage", "fail"), _ROLLS),
    **dict.fromkeys(("resist", "vulnerable"), TYPES),
    "immune": IMMUNITIES,
    # With no `own_modifier`, his `weapon_modifier` counts even if it is worse. `instant_death` is barred only once.
    "no": _words(
        "WHAT", "actions", "reactions", "spells", "healing", "movement", "advantage_against", "attacks",
        "own_modifier", "instant_death", "temp_hp", "advantage",
    ),
    "ends": _words(
        "WHEN", "attack", "attacked", "save", "check", "initiative", "cast", "hurt", "healed", "dealt", "incapacitated",
        "giver_incapacitated",
    ),
    # A hit on him is critical. Half damage is none and full damage half. A monster does not die until it starts a
    # turn at 0 hit points. He adds his modifier to the damage of an off-hand attack. Damage does not break his
    # concentration.
    **dict.fromkeys(("critical", "evasion", "lingers", "offhand_modifier", "steady"), FLAG),
    # The dice of his damage and healing count as their highest. He rolls a weapon's dice twice and takes the better.
    # His damage is half on a miss or a save. This record, with its uses if it has any, pays for a spell.
    **dict.fromkeys(("highest", "twice", "half", "pays"), FLAG),
    # The total of his d20 test is at least this. This record has so many uses, in place of those of its first clause.
    **dict.fromkeys(("min_total", "uses"), FIXED),
    "pierce": TYPES,  # his damage of these types ignores resistance
    "best_healing": FLAG,  # dice that heal him count as their highest
    **dict.fromkeys(("remind", "map"), TEXT),
    "if": TEST,
    "once": FLAG,
}  # fmt: skip
