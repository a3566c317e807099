"""Reading an attack or a saving throw and what follows from it, phrase by phrase, in the 2014 or the 2024 wording.

Where a phrase is not understood, all that may depend on it is left unread too.
"""

import re
from collections.abc import Callable
from copy import deepcopy

from fightlog.projections.fifth.fields import ABILITIES
from fightlog.rules.fifth.monsters.amounts import AMOUNT, DAMAGE, damage_of, dice_of
from fightlog.rules.fifth.monsters.circumstances import aim, test_of
from fightlog.rules.fifth.monsters.draft import Draft, Keys, add_words
from fightlog.rules.fifth.monsters.wordings import PLAIN_PHRASES

_ABILITY = f"({'|'.join(ABILITIES.values()).lower()})"
_CONDITION = (
    "(?:blinded|charmed|deafened|frightened|grappled|incapacitated|paralyzed|petrified|poisoned|prone|restrained"
    "|stunned|unconscious|cursed)"
)
_CONDITIONS = rf"{_CONDITION}(?:,? (?:and )?{_CONDITION})*"
_BETWEEN = re.compile(r"(?:[ ,;—]|and\b|also\b|(?:the|that|a) (?:target|creature)\b(?!'s)|it\b)*")
_QUALIFIES = re.compile(r" (?:if|unless|instead|only|when|whenever|at|every|each|on an?|to|in|from|by|of)\b")
_SENTENCE_END = re.compile(r"(?<!\bft)\.(?: |$)|$")
_SUCCESS = re.compile(r"(?:failure or )?success:|on a success|$")


class Reader:
    """What has been understood so far of one entry's text, whose phrases add steps to the `draft`.

    `roll` is the step of the last attack or save, and `lasting` that of the last effect. `guard` is the test that the
    sentence began with, and `next_guard` one that is kept for a save in the following sentence. `until` is an end that
    was named before its effect. `links` says that further effects join the last one, and `resisted` that the text has
    come to what a successful save does.
    """

    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self.roll: Keys | None = None
        self.lasting: Keys | None = None
        self.guard = self.next_guard = self.until = ""
        self.links = self.resisted = False

    def step(self, keys: Keys) -> Keys:
        """Do these to whoever the last roll landed on."""
        if self.roll is None or not (self.guard or self.resisted or keys.keys() & self.roll.keys()):
            step = self.roll or self.draft.head
            step |= keys
            return step
        return self.then(keys)

    def then(self, keys: Keys) -> Keys:
        add_words(keys, "if", self.guard, ",")
        add_words(keys, "after", "resisted" * self.resisted)
        self.draft.steps.append(keys)
        return keys

    def effect(self, name: str) -> None:
        if name == "prone":
            self.step({"effect": name})
        elif self.links and self.lasting is not None:
            add_words(self.lasting, "effect", name * (name not in self.lasting["effect"].split(",")), ",")
        else:
            self.lasting, self.links = self.step({"effect": name}), True
            add_words(self.lasting, "until", self.until)

    def rule(self, clause: str) -> None:
        """Give an effect with a rule of the record's own."""
        self.effect(self.draft.name)
        self.draft.clauses += clause.splitlines()

    def save(self, ability: str, dc: str, whom: str) -> None:
        keys = {"save": ability[:3], "dc": dc}
        self.guard, self.lasting = self.guard or self.next_guard, None
        if self.roll is None:
            aim(self.draft, whom)
            self.roll = self.step(keys)
            add_words(self.roll, "only", self.guard, ",")
        else:
            self.roll = self.then(keys)
        self.guard = self.next_guard = ""


Handler = Callable[[Reader, re.Match[str]], object]  # gives False if the phrase does not fit where it stands
_PHRASES: list[tuple[re.Pattern[str], Handler, bool]] = []


def _phrase(pattern: str, opens: bool = False) -> Callable[[Handler], Handler]:
    """Only a phrase that `opens` can come before the first attack or save."""

    def register(handler: Handler) -> Handler:
        _PHRASES.append((re.compile(pattern), handler, opens))
        return handler

    return register


def read_outcomes(draft: Draft, text: str) -> None:
    reader, at = Reader(draft), 0
    sentence = 0
    while (at := _end_of(_BETWEEN, text, at)) < len(text):
        if text[at] == ".":
            reader.guard, reader.until, reader.links = "", "", False
            sentence = at = at + 1
        elif (end := _read_phrase(reader, text, at)) is not None:
            at = end
        else:
            sentence, at = at if ":" in text[sentence:at] else sentence, _end_of_unread(reader, text, at)
            draft.unread.append(text[sentence:at].strip())
            reader.guard, reader.until, reader.links, sentence = "", "", False, at
    if two_handed := draft.head.pop("versatile", ""):
        other = deepcopy(Draft(f"{draft.name}_two_handed", steps=draft.steps, unread=draft.unread))
        other.head["damage"] = re.sub(r"^.*?\]", two_handed, draft.head["damage"], count=1)
        draft.others.append(other)


def _end_of(pattern: re.Pattern[str], text: str, at: int) -> int:
    found = pattern.match(text, at)
    return found.end() if found else at


def _read_phrase(reader: Reader, text: str, at: int) -> int | None:
    for pattern, handler, opens in _PHRASES:
        found = pattern.match(text, at) if opens or reader.roll is not None else None
        if found and (opens or not _QUALIFIES.match(text, found.end())) and handler(reader, found) is not False:
            return found.end()
    return None


def _end_of_unread(reader: Reader, text: str, at: int) -> int:
    """Where reading can go on after a phrase that is not understood: at the next sentence that cannot depend on it."""
    if reader.roll is None:
        return next(_SENTENCE_END.finditer(text, at)).end()
    end = next(_SUCCESS.finditer(text, at + 1)).start()
    return len(text) if "saving throw" in text[at:end] or text[end - 2 : end] != ". " else end


@_phrase(
    r"(melee or ranged|melee|ranged|(?=weapon))( ?weapon| spell)? attack(?: roll)? ?: ?"
    r"([+-]) ?(\d{1,2})([^:]*?)\bhit ?:",
    opens=True,
)
def _attack(reader: Reader, found: re.Match[str]) -> object:
    if reader.roll is not None:
        return False
    draft = reader.draft
    reader.roll = reader.step({"hit": found[3] + found[4]})
    draft.head.update({"ranged": {"ranged": ""}, "melee or ranged": {"tags": "thrown"}}.get(found[1], {}))
    draft.head.update({"magical": ""} if found[2] == " spell" else {})
    if aside := re.search(r"\(([^()]*)\)", found[5]):
        if test := test_of(aside[1].removeprefix("with advantage if ")):
            draft.clauses.append(f"passive advantage=attack if=name:{draft.name},{test}")
        else:
            draft.unread.append(f"{aside[1]}.")
    aim(draft, re.sub(r"\(.*\)|^.*(?=\bone )", "", found[5]))
    return True


@_phrase(rf"(?:response—)?{_ABILITY} saving throw ?: dc (\d\d?)([^:]*?)\. (?:first )?failure ?:", opens=True)
def _save(reader: Reader, found: re.Match[str]) -> None:
    reader.save(found[1], found[2], found[3].strip(", "))


@_phrase(
    rf"((?:[^.]|(?<=ft)\.){{0,300}}?)must (?:succeed on|make) a dc (\d\d?) {_ABILITY} saving throw"
    r"(?: against (?:this |being )?(\w+))?(?: or\b|(?=, taking)|\. on a fail(?:ure|ed save),)",
    opens=True,
)
def _save_2014(reader: Reader, found: re.Match[str]) -> object:
    if found[1] and (reader.roll is not None or found[1].startswith("if ")):
        return False
    reader.save(found[3], found[2], found[1])
    reader.draft.head.update({"magical": ""} if found[4] == "magic" else {})
    return True


@_phrase(r"@ (?:exhales|spits|breathes|emanates) [^.]*?([1-9]\d{0,3})[- ](?:foot|feet|ft\.?)[^.]*", opens=True)
def _breath(reader: Reader, found: re.Match[str]) -> None:
    reader.draft.head["area"] = found[1]


@_phrase(r"@ targets (one (?:[^.]|(?<=ft)\.)*)(?:\. if the target (can see @),)?", opens=True)
def _targets(reader: Reader, found: re.Match[str]) -> None:
    aim(reader.draft, f"{found[1]} that {found[2]}" if found[2] else found[1])


@_phrase(r"if ([^,.]+),")
def _if(reader: Reader, found: re.Match[str]) -> object:
    if (test := test_of(found[1])) is None:
        return False
    if re.search(r"\belf\b", found[1]):
        reader.draft.remind("an elf needs no save against this.")
    reader.guard, reader.links = test, False
    return True


@_phrase(r"(?:is subjected to the following effect|must make the following saving throw)")
def _subjected(reader: Reader, found: re.Match[str]) -> None:
    reader.next_guard = reader.guard


@_phrase(rf"(or|plus) ({DAMAGE}) (?:if ([^.,—]+)|(at range))")
def _other_damage(reader: Reader, found: re.Match[str]) -> object:
    roll, key = reader.roll or {}, "plus" if found[1] == "plus" else "instead"
    if "damage" in roll and (found[3] or "").startswith(("used with two hands", "wielded with two hands")):
        roll["versatile"] = damage_of(found[2])
    elif "damage" in roll and key not in roll and (test := "ranged" if found[4] else test_of(found[3])):
        roll |= {key: damage_of(found[2]), f"{key}_if": test}
    else:
        return False
    return True


@_phrase(rf"(?:takes? |taking )?(an extra |plus )?({DAMAGE})(?: in melee| on a failed save)?")
def _damage(reader: Reader, found: re.Match[str]) -> object:
    roll, damage = reader.roll or {}, damage_of(found[2])
    if reader.links or reader.resisted or (reader.guard and ("plus" in roll or "damage" not in roll)):
        return False
    if reader.guard:
        roll |= {"plus": damage, "plus_if": reader.guard}
    else:
        for key in {"damage", *roll.keys() & {"instead"}}:
            add_words(roll, key, damage, "+")
    return True


@_phrase(
    r"success ?: half damage(?: only)?|or half as much (?:damage )?on a success(?:ful (?:one|save))?"
    r"|on a success(?:ful save)?, (?:the \w+|it) takes (?:only )?half (?:as much|the) damage(?: and isn't [^.]*)?"
)
def _half(reader: Reader, found: re.Match[str]) -> object:
    if reader.roll is None or not {"save", "damage"} <= reader.roll.keys():
        return False
    reader.roll["half"], reader.resisted = "", found[0].startswith(("success", "on"))
    return True


@_phrase(
    r"(?:success ?: the target|if (?:a|the) \w+'s saving throw is successful( or the effect ends for it)?, the \w+) is "
    r"immune to [^.]* for (?:the next )?24 hours"
)
def _immunity(reader: Reader, found: re.Match[str]) -> object:
    if reader.roll is None or "save" not in reader.roll:
        return False
    name = f"immune_to_{reader.draft.name}"
    add_words(reader.roll, "only", f"!other_from:{name}", ",")
    reader.draft.steps.append({"after": "resisted", "effect": name, "lasts": "1d"})
    if found[1]:
        reader.links = True
        reader.rule(f"on effect_ends effect={name} lasts=1d")
    return True


@_phrase(rf"has the ({_CONDITIONS}) conditions?|(?:is|be|becomes?|falls?) (?:knocked |magically )?({_CONDITIONS})")
def _conditions(reader: Reader, found: re.Match[str]) -> None:
    for name in re.findall(_CONDITION, found[1] or found[2]):
        reader.effect(name)


@_phrase(r"\(escape dc (\d\d?)\)(?: from (?:one of|both|all)[^.,]*)?")
def _escape(reader: Reader, found: re.Match[str]) -> object:
    return reader.lasting is not None and reader.lasting.update(escape=found[1])


@_phrase(
    rf"(?:if the cursed target|while (?:it is |the target is )?{_CONDITION}(?: in this way)?"
    r"|until (?:the|this) (?:grapple|curse|poison) ends)"
)
def _while_it_lasts(reader: Reader, found: re.Match[str]) -> object:
    reader.links = reader.lasting is not None
    if reader.lasting and reader.lasting["effect"] == "poisoned" and not reader.lasting.keys() & {"hit", "damage"}:
        add_words(reader.lasting, "only", "!other_immune:poisoned", ",")  # what follows hangs on the poison
    return reader.links


@_phrase(r"(this effect lasts )?(?:until|before) the (start|end) of (@'s|its|the target's) next turn")
def _until(reader: Reader, found: re.Match[str]) -> None:
    reader.until = found[2] + ":self" * (found[3] == "@'s")
    if reader.lasting is not None and (reader.links or found[1]):
        reader.lasting["until"], reader.until, reader.links = reader.until, "", False


@_phrase(r"for ([1-9]\d?) (minute|hour|day)s?|after (1) (minute), it succeeds automatically")
def _lasts(reader: Reader, found: re.Match[str]) -> object:
    lasts = (found[1] or found[3]) + (found[2] or found[4])[0]
    return reader.lasting is not None and reader.lasting.update(lasts=lasts)


@_phrase(
    r"(?:at the end of each of its turns, the target repeats the save|(?:the \w+ target )?(?:can )?repeats? the "
    r"sav(?:e|ing throw) at the end of each of its turns)(?:[,.] ending the \w+(?: on itself)? on a success)?"
)
def _repeat(reader: Reader, found: re.Match[str]) -> object:
    return reader.lasting is not None and "save" in reader.lasting and reader.lasting.update(repeat="end")


@_phrase(
    r"(?:at which point it |when it )?repeats the save(?: at the end of its next turn[^.]*)?\. second failure: the "
    rf"target has the ({_CONDITION}) condition(?:,? instead of the \w+ condition)?,?(?: for (\d\d?) (m|h)\w+)?"
    r"(\. this effect ends for the target if it takes damage or [^.]* to wake it"
    r"| and it repeats the save at the end of each of its turns, [^.]*\. after 1 minute, it succeeds automatically)?"
)
def _second_failure(reader: Reader, found: re.Match[str]) -> object:
    first, more = reader.lasting, found[4] or ""
    if first is None or "save" not in first:
        return False
    first.pop("until", None)
    effect = "asleep" if "wake" in more else f"{found[1]} repeat=end lasts=1m" if more else found[1]
    lasts = f" lasts={found[2]}{found[3]}" if found[2] else ""
    reader.links = True
    reader.rule(f"on turn_end save={first['save']} dc={first['dc']} effect={effect}{lasts} stop=any")
    return True


@_phrase(
    r"(?:failure or success: )?(?:the target's|its) hit point maximum (?:decreases|is reduced) by an amount equal to "
    r"the (\w+ )?damage taken(?:\. this reduction lasts until the \w+ finishes a long rest)?"
)
def _drain(reader: Reader, found: re.Match[str]) -> object:
    """Only the sum of the damage is known afterwards, and not that of one type among several."""
    if found[1] and reader.draft.head.get("damage", "").count("[") != 1:
        return False
    reader.resisted = False
    return reader.then({"max_hp": "-dealt", **({"after": "any"} if found[0].startswith("failure") else {})})


@_phrase(r"dies(?=, and )")
def _dies(reader: Reader, found: re.Match[str]) -> None:
    reader.step({"kill": ""})


@_phrase(rf"takes ({DAMAGE})(?: plus ({DAMAGE}))? at the start of each of (its|@'s) turns")
def _ongoing(reader: Reader, found: re.Match[str]) -> None:
    damage = "+".join(map(damage_of, filter(None, (found[1], found[2]))))
    reader.rule(f"on {'giver_' * (found[3] != 'its')}turn_start damage={damage}")


@_phrase(
    r"(?:@ swallows the target|is swallowed(?: by @)?),? (?:which is |and )(?:no longer grappled|the grapple\w* "
    r"(?:condition )?ends)\. (?:while swallowed,|a swallowed creature)"
)
def _swallowed(reader: Reader, found: re.Match[str]) -> None:
    reader.then({"cure": "grappled"})
    reader.lasting, reader.links = reader.then({"effect": reader.draft.name}), True


@_phrase(r"(?:the )?next attack roll made against the target before the start of @'s next turn has advantage")
def _advantage_against_target(reader: Reader, found: re.Match[str]) -> None:
    reader.until = "start:self"
    reader.rule("gives advantage=attacked ends=attacked")


@_phrase(r"@ has advantage on the next attack roll it makes before the end of this turn")
def _advantage_on_next_attack(reader: Reader, found: re.Match[str]) -> None:
    reader.then({"to": "self", "effect": reader.draft.name, "until": "end:turn"})
    reader.draft.clauses.append("gives advantage=attack ends=attack")


@_phrase(rf"@ regains ({AMOUNT}) hit points")
def _regains(reader: Reader, found: re.Match[str]) -> None:
    reader.then({"to": "self", "heal": dice_of(found[1])})


@_phrase(r"(?:a creature )?dies(?: and turns to dust)? if (?:it is )?reduced to 0 hit points by this attack")
def _kills(reader: Reader, found: re.Match[str]) -> None:
    name = reader.draft.name
    reader.draft.others.append(Draft(f"deadly_{name}", "trait", clauses=[f"on felled if=name:{name} kill"]))


@_phrase(
    r"(?:(?:is|be) (push|pull)ed|@ (push|pull)(?:e?s) the target) (?:up to )?(\d+) feet"
    r"(?: straight)?(?: away)?(?: (?:from|toward) (?:@|itself|it))?"
)
def _moved(reader: Reader, found: re.Match[str]) -> None:
    reader.then({"map": f"{found[1] or found[2]} the target {found[3]} feet."})


def _register_plain(pattern: str, clause: str) -> None:
    def handle(reader: Reader, found: re.Match[str]) -> None:
        text = found.expand(clause)
        if text.startswith(("gives ", "on ")):
            reader.rule(text)
        elif text:
            reader.step({"effect": text})

    _phrase(pattern)(handle)


for _pattern, _clause in PLAIN_PHRASES:
    _register_plain(_pattern, _clause)
