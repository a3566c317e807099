"""What a line can need to know before it is played, in words for the table, and how the answers are read."""

import re
from collections.abc import Iterable, Sequence
from typing import Literal

from msgspec import Struct

from fightlog.events.core import Event
from fightlog.events.errors import BadInput, shortened
from fightlog.events.facts.common import StatusChanged
from fightlog.events.notation import faces_of
from fightlog.events.text import DASHES
from fightlog.projections.rolls import in_brief, rolls_in
from fightlog.projections.state import FightState
from fightlog.projections.wording import listed
from fightlog.referee.judging.recording import Choice
from fightlog.referee.judging.roll_dice import Wanted
from fightlog.referee.playing.shorthand.prefixes import meaning
from fightlog.rules.kit.verbs import Call

ALL = "all"  # the answer that has this roll and the rest of the action's generated
YES, NO = ("y", "yes"), ("n", "no")
_ADDED = re.compile(r"(?<=[\w%)\]!]) *([+-]) *([0-9]{1,9}) *(?:\[[^\]]*\])?$")  # a last term such as +3[strength]


class Question(Struct, frozen=True, kw_only=True):
    """Dice to roll, a choice to make, or a yes or no. Submit `line` again, with the answer as typed under `key`.

    `who` is the fighter whom it is for, or None for whoever entered the line. An empty answer has the dice generated,
    or picks the `usual` one of the `options`. `rolled` tells the dice that were generated so far, `warnings` why a yes
    is needed, and `problem` what was wrong with the last answer. For dice, `roll` names the roll and `dice` is what to
    throw, without modifiers or a number to reach.
    """

    kind: Literal["dice", "choice", "confirm"]
    key: str
    who: str | None
    text: str
    hint: str = ""
    options: tuple[str, ...] = ()
    usual: str = ""
    warnings: tuple[str, ...] = ()
    problem: str = ""
    rolled: tuple[str, ...] = ()
    line: str = ""
    roll: str = ""
    dice: str = ""
    title: str = ""  # what the rules call a choice, if not by its key

    @property
    def words(self) -> tuple[str, ...]:
        """The answers that are no numbers."""
        return {"dice": (ALL,), "confirm": YES + NO}.get(self.kind, self.options)

    def without_name(self, option: str) -> str:
        """`shield` for `Wil:shield`. The name is there only because someone else, perhaps hidden, has that too."""
        return option.removeprefix(f"{self.who}:")


def for_dice(wanted: Wanted) -> Question:
    """`Orc's attack: 3d6, I add +2`. The key holds the dice, so that an answer is never taken for other dice."""
    dice, adds = wanted.formula, wanted.adds
    while found := _ADDED.search(dice):
        dice, adds = dice[: found.start()].rstrip(), adds + int(found[1] + found[2])
    wish = "faces or their sum" if wanted.plain else "each face"
    return Question(
        kind="dice",
        key=f"rolled {wanted.name} {wanted.formula}",
        who=wanted.by,
        text=f"{whose(wanted.name, wanted.by)}: {dice}" + (f", I add {adds:+}" if adds else ""),
        hint=f"{f'roll a {wanted.again_on} again and add' if wanted.again_on else wish}; Enter rolls it",
        roll=wanted.name,
        dice=dice.partition(" against ")[0],
    )


def for_choice(choice: Choice, allowed: Sequence[str]) -> Question:
    """`Pit's defence: dodge, parry or ignore? [dodge]`"""
    return Question(
        kind="choice",
        key=choice.name,
        who=choice.by,
        text=f"{whose(choice.title or choice.name, choice.by)}: {listed(allowed, 'or')}? [{choice.usual}]",
        options=tuple(allowed),
        usual=choice.usual,
        title=choice.title,
    )


def attack_on_an_ally(state: FightState, call: Call) -> list[str]:
    """The warning, if there is one to give. A verb attacks whoever its argument `target` names."""
    named = dict(zip(call.verb.arguments, call.fighters, strict=False))
    match [state.fighters.get(name) for name in (*call.fighters[:1], named.get("target", ""))]:
        case [actor, target] if actor and target and actor is not target and actor.side == target.side:
            return [f"{actor.name} and {target.name} both fight for {actor.side}."]
    return []


def for_deaths(deaths: Iterable[StatusChanged]) -> Question:
    warnings = [f"{death.who} would die{f': {death.cause}' if death.cause else ''}." for death in deaths]
    return yes_or_no("Let the time pass?", warnings)


def numbers_in(answer: str, wanted: Wanted) -> tuple[int, ...]:
    """Faces or their sum. From three small dice up, 543 cannot be a sum, so it is three faces."""
    typed = re.findall(r"[^\s,]+", answer.translate(DASHES))
    if wanted.plain and len(typed) == 1 and all(sides < 10 for _, sides in wanted.plain):
        count = sum(count for count, _ in wanted.plain)
        typed = list(typed[0]) if len(typed[0]) == count >= 3 else typed
    try:
        return faces_of(wanted.name, ",".join(typed))
    except BadInput:
        fix = "type the faces with spaces between them" + (", or their sum" if wanted.plain else "")
        raise BadInput(f"{answer[:40]} is no roll; {fix}, or nothing to have it rolled") from None


def option_in(answer: str, question: Question) -> str:
    """The option that an answer names, in full or shortened."""
    short = {question.without_name(option): option for option in question.options}
    if option := (meaning(answer, short) or meaning(answer, question.options)) if answer else question.usual:
        return short.get(option, option)
    raise BadInput(
        f"{question.who} cannot choose {shortened(answer)}; type one of these, or nothing for {question.usual}"
    )


def generated_in(events: Iterable[Event]) -> tuple[str, ...]:
    """`Orc's attack 14 (5 4 3, +2)` for each roll that has a generated die."""
    rolls = (roll for roll in rolls_in(events) if any(dice.origin == "generated" for dice in roll.dice))
    return tuple(whose(roll.name, roll.by) + in_brief(roll).removeprefix(roll.name) for roll in rolls)


def yes_or_no(text: str, warnings: list[str]) -> Question:
    """The key holds the warnings, so that a yes counts for nothing else."""
    return Question(
        kind="confirm",
        key=" ".join(warnings),
        who=None,
        text=f"{text} [y/N]",
        options=(YES[-1], NO[-1]),
        usual=NO[-1],
        warnings=tuple(warnings),
    )


def whose(name: str, by: str) -> str:
    """`Orc's attack`. Some rolls, such as initiative, are named for their roller."""
    return name if name.partition(".")[0] == by else f"{by}'s {name}"
