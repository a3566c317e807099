"""Verbs, and how a line is bound to one. Help, completion and the reference are made from the same record."""

from collections.abc import Callable, Iterable, Mapping
from keyword import iskeyword
from typing import cast

from msgspec import Struct
from msgspec.structs import replace

from fightlog.events.errors import BadInput, unknown
from fightlog.events.notation import Line, Option, checked_label
from fightlog.events.text import normalise
from fightlog.projections.state import FightState
from fightlog.rules.kit.kinds import EXPRESSION, FIGHTER, FLAG, TEXT, Kind
from fightlog.rules.kit.targets import FIGHTERS, Targets

ON_ANY_LINE = {"label": TEXT, "ruling": TEXT, "secret": FLAG}
_OPERATORS = tuple("+-−*×/÷")


class Verb(Struct, kw_only=True, eq=False):
    """A kind of line. `run(table, *arguments, **options)` plays it; leading FIGHTER arguments arrive as fighters.

    An option that is a Python keyword arrives with `_` after it. A `*` in an option's key stands for any one word.
    In `rolls`, NAME stands for each fighter. `last` makes the last argument optional, or take all remaining words.
    """

    name: str
    rule: str
    summary: str
    example: str
    run: Callable[..., None]
    arguments: dict[str, Kind]
    options: dict[str, Kind]
    required: tuple[str, ...] = ()
    rolls: tuple[str, ...] = ()
    more_rolls: Callable[[FightState], Iterable[str]] | None = None
    line_rolls: Callable[[FightState, "Call"], Iterable[str]] | None = None  # those that the line's own words name
    # For dice that may be typed in several ways: the same call, in the one way that is played and recorded.
    respell_dice: Callable[[FightState, "Call"], "Call"] | None = None
    last: str = ""  # "optional" or "rest"
    acts: bool = False  # its first argument is someone taking his turn, so a prompt may fill him in
    # Its arguments while the fight waits for it, out of turn.
    due: Callable[[FightState], tuple[str, ...]] | None = None
    aside: bool = False  # it changes nothing in the fight, and so is nobody's last action
    # It is no action, but has the last one judged again with the same dice, and with the option that this gives.
    amends: Callable[[Line, "Call"], Option] | None = None
    raw: bool = False  # it reads its own options, `+=` included, and gets them as `changes`
    option_rules: dict[str, str] = {}

    @property
    def usage(self) -> str:
        words = [name.upper() for name in self.arguments]
        if self.last:
            words[-1] = f"[{words[-1]}]" if self.last == "optional" else f"{words[-1]}..."
        for key, kind in self.options.items():
            option = key if kind is FLAG else f"{key}={kind.shape}"
            words.append(option if key in self.required else f"[{option}]")
        return " ".join([self.name, *words])

    def roll_names(self, state: FightState) -> list[str]:
        names = [name for name in self.rolls if "NAME" not in name]
        names += [name.replace("NAME", who) for name in self.rolls if "NAME" in name for who in state.fighters]
        return [*names, *self.more_rolls(state)] if self.more_rolls else names

    def kind_of(self, key: str) -> Kind | None:
        if key in self.options:
            return self.options[key]
        first, dot, rest = key.partition(".")
        middle, dot, tail = rest.partition(".")
        return self.options.get(f"{first}.*{dot}{tail}") if middle else None


class Call(Struct, frozen=True):
    """A line that is understood: its verb, the values of its words, and the line in its recorded spelling."""

    verb: Verb
    fighters: tuple[str, ...]
    arguments: tuple[object, ...]
    options: dict[str, object]
    line: Line
    label: str = ""
    ruling: str = ""
    secret: bool = False

    def roll_names(self, state: FightState) -> list[str]:
        """The rolls that this line may be given dice for."""
        return [*self.verb.roll_names(state), *(self.verb.line_rolls(state, self) if self.verb.line_rolls else ())]


def bind(verb: Verb, line: Line, state: FightState, aliases: Mapping[str, str]) -> Call:
    """Read a line's words and options as its verb describes them, or raise BadInput."""
    if _only_names_fighters(verb, line, state):
        return Call(verb, line.words, (), {}, line)
    texts, flags = _own_words(verb, line.words)
    values: list[object] = []
    leading = 0  # how many of the arguments are fighters, before any other
    for (name, kind), text in zip(verb.arguments.items(), texts, strict=False):
        leading += kind is FIGHTER and leading == len(values)
        values.append(read(name.upper(), kind, text, state))
    names = fighters = cast("tuple[str, ...]", tuple(values[:leading]))
    if texts and not leading and next(iter(verb.arguments.values())) is FIGHTERS and not {",", "*"} & set(texts[0]):
        names = cast(Targets, values[0])
    spelling = Line(verb.name, names + line.words[len(names) :], line.options, line.dice)
    call = Call(verb, fighters, tuple(values[leading:]), {}, spelling)
    if flags or line.options or verb.required or verb.raw:
        call = _with_options(call, _options(verb, flags, line.options, state, aliases))
    return verb.respell_dice(state, call) if line.dice and verb.respell_dice else call


def _only_names_fighters(verb: Verb, line: Line, state: FightState) -> bool:
    """Whether there is nothing to read or respell in a line, as in `next` or `attack Orc Pit`."""
    if line.options or verb.required or verb.raw or verb.last or (line.dice and verb.respell_dice):
        return False
    if line.verb != verb.name or len(line.words) != len(verb.arguments):
        return False
    for index, kind in enumerate(verb.arguments.values()):
        if kind is not FIGHTER or line.words[index] not in state.fighters:
            return False
    return True


def _with_options(call: Call, options: dict[str, object]) -> Call:
    verb = call.verb
    if missing := [key for key in verb.required if key not in options]:
        raise BadInput(f"{verb.name} needs {missing[0]}={verb.options[missing[0]].shape}, as in: {verb.example}")
    label, ruling, secret = options.pop("label", None), options.pop("ruling", None), options.pop("secret", False)
    if ruling is not None and not str(ruling).strip():
        raise BadInput('a ruling needs its reason: ruling="WHY"')
    return replace(
        call,
        options={f"{key}_" if iskeyword(key) else key: value for key, value in options.items()},
        label="" if label is None else checked_label(str(label)),
        ruling=str(ruling or ""),
        secret=bool(secret),
    )


def option_key(typed: str, aliases: Mapping[str, str]) -> str:
    """A typed key as the ruleset spells it."""
    return aliases.get(normalise(typed), normalise(typed))


def read(key: str, kind: Kind, text: str, state: FightState) -> object:
    """A value, or an error that names the offending word."""
    try:
        return kind.read(text, state)
    except BadInput as error:
        if kind is FIGHTER or kind is FIGHTERS:
            raise
        raise BadInput(f"{key}={text[:60]}: {error.message}") from None


def _own_words(verb: Verb, words: tuple[str, ...]) -> tuple[list[str], list[str]]:
    """The verb's arguments, and the flags after them."""
    count = len(verb.arguments)
    if len(words) < count - (verb.last == "optional"):
        wanted = list(verb.arguments)[len(words)].upper()
        raise BadInput(f"{verb.name} lacks its {wanted}, as in: {verb.example}")
    if len(words) == count and not verb.last:
        return list(words), []
    if count and list(verb.arguments.values())[-1] is EXPRESSION:
        while words[count:] and (words[count - 1][-1:] in _OPERATORS or words[count][:1] in (*_OPERATORS, "[")):
            words = (*words[: count - 1], f"{words[count - 1]} {words[count]}", *words[count + 1 :])  # 3d6 - L + 2
    if not verb.last:
        return list(words[:count]), list(words[count:])
    texts, tail = list(words[: count - 1]), words[count - 1 :]
    flags = [word for word in tail if (verb.options.get(normalise(word)) or ON_ANY_LINE.get(normalise(word))) is FLAG]
    rest = [word for word in tail if word not in flags]
    if verb.last == "optional":
        return texts + rest[:1], flags + rest[1:]
    return ([*texts, " ".join(rest)], flags) if rest else ([*texts, tail[0]], flags[1:])


def _options(
    verb: Verb, flags: list[str], given: tuple[Option, ...], state: FightState, aliases: Mapping[str, str]
) -> dict[str, object]:
    values: dict[str, object] = {}
    changes = []
    for index, option in enumerate([*(Option(flag, "yes") for flag in flags), *given]):
        key = option_key(option.key, aliases)
        kind = ON_ANY_LINE.get(key) or verb.kind_of(key)
        if index < len(flags) and kind is not FLAG:
            raise _not_a_flag(verb, option.key, kind)
        if verb.raw and key not in ON_ANY_LINE:
            changes.append(Option(key, option.value, option.op))
            continue
        if kind is None:
            raise unknown(f"option of {verb.name} called", option.key, [*verb.options, *ON_ANY_LINE])
        if option.op != "=":
            raise BadInput(f"{option.key}{option.op} works only in `set`; write {option.key}=VALUE")
        if key in values:
            raise BadInput(f"{option.key} is given twice; keep one")
        values[key] = read(option.key, kind, option.value, state)
    if verb.raw:
        values["changes"] = changes
    return {key: value for key, value in values.items() if value is not False or verb.kind_of(key) is not FLAG}


def _not_a_flag(verb: Verb, word: str, kind: Kind | None) -> BadInput:
    if kind:
        return BadInput(f"{word} needs a value: {word}={kind.shape}")
    for key, other in verb.options.items():
        if normalise(word) in other.shape.split("|"):
            return BadInput(f"{word} is no flag of {verb.name}; did you mean {key}={word}?")
    flags = [key for key, kind in {**verb.options, **ON_ANY_LINE}.items() if kind is FLAG]
    if flags == ["secret"]:
        return BadInput(f"{verb.name} does not take the word {word}; quote words that belong together: {verb.example}")
    return unknown(f"flag of {verb.name} called", word, flags)
