"""The odds of a fight for each of several values of one option, such as two to six goblins."""

import re
from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import asdict, replace

from fightlog.events.errors import BadInput
from fightlog.events.log.reader import Log
from fightlog.events.words import quote
from fightlog.projections.points import END
from fightlog.referee.chance.ignored import NOT_MODELLED, go_alike, ignored_in
from fightlog.referee.chance.odds import play_versions
from fightlog.referee.chance.outlook import Outlook, can_kill, outlook
from fightlog.referee.chance.position import sides_in, what_if
from fightlog.referee.chance.sampling import DEFAULTS, Sampling
from fightlog.referee.chance.simulator import Simulator
from fightlog.referee.editing.edits import Edit
from fightlog.referee.editing.rerun import Halt
from fightlog.referee.judging.tactics import ROUND_CAP, Tactics, is_contested

MOST_VALUES = 20
_RANGE = re.compile(r"([+-]?[0-9]{1,9})\.\.([+-]?[0-9]{1,9})")


class Variant(Outlook, kw_only=True):
    """The fight with one `value`. If that has a recorded line refused, it starts just before this `halt`."""

    value: str
    halt: Halt | None
    new_dice: bool


class Varied(Struct, kw_only=True):
    """A variant for each value of the option `key`, each from `runs` fights with the same dice. See `Odds`."""

    key: str
    variants: list[Variant]
    runs: int
    actions: int
    seed: int
    round_cap: int
    tactics: Tactics
    ignored: list[str]
    can_kill: bool


def varied_odds(
    log: Log, varied: Edit, at: str = END, edits: Sequence[Edit] = (), sampling: Sampling = DEFAULTS
) -> Varied:
    """`varied` is a change whose text is `KEY=VALUES`. The other edits hold for every value."""
    seed = sampling.seed
    key, values = values_in(varied.text)
    fights = [what_if(log, at, [*edits, replace(varied, text=f"{key}={quote(value)}")], seed) for value in values]
    positions = [fight.position for fight in fights]
    sides = sides_in(positions)
    simulator = Simulator(sampling, positions[0].book, sides)
    tallies = play_versions(positions, simulator, sampling.runs)
    runs = len(tallies[0].winners)
    has_no_effect = is_contested(positions[0].state()) and all(
        tally == tallies[0] and go_alike(positions[0], position, simulator.tactics, seed, runs)
        for position, tally in zip(positions[1:], tallies[1:], strict=True)
    )
    return Varied(
        key=key,
        variants=[
            Variant(**asdict(outlook(one.position, tally, sides)), value=value, halt=one.halt, new_dice=one.new_dice)
            for value, one, tally in zip(values, fights, tallies, strict=True)
        ],
        runs=runs,
        actions=simulator.actions,
        seed=seed,
        round_cap=ROUND_CAP,
        tactics=simulator.tactics,
        ignored=[*ignored_in(positions, simulator.tactics), *([f"{key}=: {NOT_MODELLED}"] if has_no_effect else [])],
        can_kill=any(map(can_kill, positions, tallies)),
    )


def values_in(text: str) -> tuple[str, list[str]]:
    """The key and values of `count=2..6` or `armour=none,leather`. Values that hold commas are parted by `|`."""
    key, _, listed = text.partition("=")
    values: list[str] = []
    for part in map(str.strip, listed.split("|" if "|" in listed else ",")):
        if ends := _RANGE.fullmatch(part):
            first, last = int(ends[1]), int(ends[2])
            step = 1 if first <= last else -1
            values += map(str, range(first, last + step, step)[: MOST_VALUES + 1])
        elif part:
            values.append(part)
    values = list(dict.fromkeys(values))
    if not re.fullmatch(r"[\w.]+", key.strip()) or not values[1:]:
        raise BadInput(f"--vary needs one option with several values, such as count=2..6 or hp=10,20, not {text[:60]}")
    if len(values) > MOST_VALUES:
        raise BadInput(f"--vary has a limit of {MOST_VALUES} values; list fewer, as in hp=10,20,30")
    return key.strip(), values
