"""The ways in which tables roll the darts of Magic Missile: a die for each, one die for all, or one sum."""

from msgspec.structs import replace

from fightlog.events.errors import BadInput
from fightlog.events.notation import Option
from fightlog.events.text import normalise
from fightlog.projections.fifth.state import Battle
from fightlog.rules.fifth.book import BOOK
from fightlog.rules.fifth.costs import lowest_slot
from fightlog.rules.fifth.library import find
from fightlog.rules.fifth.play import Source
from fightlog.rules.fifth.records import Record
from fightlog.rules.fifth.repertoire import repertoire_of
from fightlog.rules.fifth.steps import Step
from fightlog.rules.kit.targets import Targets
from fightlog.rules.kit.verbs import Call

DARTS = BOOK.rule(
    "spell.darts",
    "H",
    "Each dart of Magic Missile has its own die and is damage of its own. The dice are damage, damage.2 and so on, or "
    "damage=1,2,3. With darts=same one die counts for every dart. With darts=sum, or a number that is too high for one "
    "die, they are one roll and hurt their one target once.",
)


def check_darts(spell: Record, way: str, targets: Targets) -> None:
    if not spell.head.has_darts:
        raise BadInput(f"{spell.name} has no darts; leave out darts=")
    if way == "sum" and len(set(targets)) > 1:
        raise BadInput("a sum cannot be shared among several targets; give each dart's die, as in damage=1,2,3")


def as_one_dart(source: Source, step: Step, darts: int) -> Step:
    one = source.resolved(step.damage)
    dice = [f"{count * darts}d{sides}" for count, sides in (one.dice and one.dice.plain) or ()]
    return replace(step, damage="+".join([*dice, str(one.fixed * darts)]) + (one.type and f"[{one.type}]"))


def with_darts_spelled(state: Battle, call: Call) -> Call:
    """Spells `damage=1,2,3` as a roll for each dart, and adds darts=sum to a `damage=7` that no one die could show."""
    line = call.line
    typed = [roll for roll in line.dice if normalise(roll[0]).partition(".")[0] == "damage"]
    if len(typed) != 1 or "." in typed[0][0] or "darts" in call.options:
        return call
    (darts, sides), faces = _darts_and_sides(state, call), typed[0][1]
    if len(faces) == darts:
        apart = [(f"damage.{number}" if number > 1 else "damage", (face,)) for number, face in enumerate(faces, 1)]
        place = line.dice.index(typed[0])
        return replace(call, line=replace(line, dice=(*line.dice[:place], *apart, *line.dice[place + 1 :])))
    if darts and len(faces) == 1 and faces[0] > sides:
        summed = replace(line, options=(*line.options, Option("darts", "sum")))
        return replace(call, line=summed, options=call.options | {"darts": "sum"})
    return call


def _darts_and_sides(state: Battle, call: Call) -> tuple[int, int]:
    """Both are 0 unless the line casts a spell whose darts have one die each."""
    caster, spell = state.fighters[call.fighters[0]], find(state, str(call.arguments[0]))
    if spell is None or not spell.head.has_darts:
        return 0, 0
    level = str(call.options.get("level", ""))
    innate = [one.head.level for one in repertoire_of(state, caster).innate if one.head.cast == spell.name]
    usual = max(spell.head.level, *innate, 0 if level else lowest_slot(caster, spell.head.level))
    source = Source(spell, caster, caster, slot=int(level) if level.isdigit() else usual)
    dice = source.resolved(spell.head.damage).dice
    match dice and dice.plain:
        case ((1, sides),):
            return source.number(spell.head.rays), sides
    return 0, 0
