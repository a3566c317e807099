"""Branching: a new log that copies its parent up to the first edit, and has the later lines judged again."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import chain
from pathlib import Path
from secrets import token_hex

from msgspec import Struct

from fightlog.events.core import Action, Branched, Opened, Rewound, Unsealed
from fightlog.events.errors import BadInput, Damaged, placed
from fightlog.events.log.chain import envelope
from fightlog.events.log.diagnosis import repair_command
from fightlog.events.log.files import need_free
from fightlog.events.log.paths import need_another_file, need_log_name, readable
from fightlog.events.log.reader import Log
from fightlog.events.log.recovery import recover
from fightlog.events.log.spooled_list import SpooledList
from fightlog.events.log.writer import Commits, create
from fightlog.events.text import checked_text
from fightlog.projections.points import END
from fightlog.projections.wording import counted, listed
from fightlog.referee.editing.edit_range import EditRange, last_whole_action
from fightlog.referee.editing.edits import Edit
from fightlog.referee.editing.endings import Differences, Ending, endings, fight_differences, verdict
from fightlog.referee.editing.play_out import PlayOut
from fightlog.referee.editing.rerun import Halt, Rejudged, Rerun
from fightlog.referee.editing.stale import StaleSet
from fightlog.referee.judging.referee import now
from fightlog.referee.judging.seeds import Seeds, copy_seed
from fightlog.referee.judging.tactics import standing_sides


class Branch(Struct):
    """Actions 1 to `unchanged` are the parent's own, and `lines` says what became of the rest.

    `halt` is where the story left the record, if it did. Stopping there leaves lines `unplayed` and edits `unreached`;
    playing on gives an `outcome`. `fighters` and `fight` compare the branch's end with the end of the record.
    `stale` has the numbers of the `stale_sets`, which overwrite other values than they did.
    """

    log: str
    parent: str
    edits: list[str]
    unchanged: int
    actions: int
    lines: SpooledList[Rejudged]
    halt: Halt | None
    unplayed: int
    unreached: list[str]
    outcome: str
    fighters: dict[str, Ending]
    fight: Differences
    stale: list[int]
    stale_sets: list[StaleSet]
    verdict: str
    receipt: str


def branch(
    parent: Log,
    path: Path,
    edits: Sequence[Edit] = (),
    *,
    at: str | None = None,
    fresh_dice: bool = False,
    play_on: bool = False,
    tactics: Sequence[str] = (),
    seed: str = "",
    force: bool = False,
) -> Branch:
    """Write a branch of `parent`, whose record is cut at `at`.

    With `fresh_dice` and no edit, the dice are the edit: the lines after `at`, or else all lines, are rolled anew.
    """
    if tactics and not play_on:
        raise BadInput("--tactic says how the fight is played out; add --then play")
    need_log_name(path)
    need_another_file(parent.path or parent.name, path, "a branch cannot replace its own parent, even with --force")
    need_free(path, force)
    with placed(parent.name):
        if fresh_dice and not edits:
            edit_range = EditRange(parent, after=last_whole_action(parent, at) if at else 1)
        else:
            edit_range = EditRange(parent, edits, at or END)
        written = [*map(str, edits), *["--dice fresh"] * fresh_dice, *["--then play"] * play_on]
        written += [f"--tactic {tactic}" for tactic in tactics]
        origin = Path(parent.name).name, parent.head.receipt, _own_seed(parent, checked_text(seed, "seed"))
        mark = Branched(now(), *origin, tuple(written), action=max(1, edit_range.unchanged))
        seeds = Seeds()
        seeds.note(mark)
        rerun = Rerun(edit_range, seeds, keep_dice=not fresh_dice)
        if parent.path and parent.survey.damage:
            copy_seed(parent.path, path, force=force)  # the parent cannot be unsealed, so the branch must be
        return _written(rerun, mark, path, tactics if play_on else None, force)


def what_is_lost(damaged: Log) -> str:
    """What a branch of a damaged log lacks, and whether `repair` can save it."""
    assert damaged.survey.damage
    with damaged.stream() as stream:
        found = recover(stream.read())
    sound = {envelope(line).hash for _, line, _ in damaged.lines()}
    later = [version.declared - sound for version in found.versions]
    saved = len(set().union(*later))
    said = f"{damaged.survey.damage.place}: the log is damaged from this line on; the branch has only what comes before"
    if saved + found.unproven:
        said += f", and lacks {counted(saved + found.unproven, 'later action')}"
    if saved:
        sides = f" ({' and '.join(str(len(one)) for one in later)} in its {len(later)} versions)" if later[1:] else ""
        said += f". {repair_command(damaged.name)} saves {saved:,}{sides}"
    return said


def _written(rerun: Rerun, mark: Branched, path: Path, tactics: Sequence[str] | None, force: bool) -> Branch:
    """Write the branch. Unless `tactics` is None, the fight is played to its end."""
    edit_range, outcome, unplayed, unreached = rerun.edit_range, "", 0, list[str]()

    def actions() -> Iterator[Action]:
        nonlocal outcome, unplayed
        yield from rerun.until_refused(in_order=tactics is not None)
        if tactics is not None:
            play_out = PlayOut(rerun, tactics, mark.seed or token_hex())
            yield from play_out.actions()
            outcome = _outcome(rerun, play_out)
        elif rerun.refused:
            for step in chain([rerun.refused], rerun.steps):
                unplayed += step.was is not None
                unreached.extend(map(str, step.edits))

    def commits() -> Commits:
        yield [mark]
        for action in actions():
            # A log's first line cannot be left out, so an edited `rules` line takes its place by a rewind.
            rewind = [Rewound(now(), 0, "correction", "The branch edits the rules", mark.edits)] * (action.number == 1)
            yield [*rewind, action]

    shared = edit_range.log.head_at(edit_range.unchanged_seq)
    assert shared
    head = create(path, commits(), force=force, copying=(edit_range.log, shared))
    versions = edit_range.board, edit_range.state, rerun.referee.state
    ends = endings(*versions)
    return Branch(
        readable(path),
        mark.parent,
        list(mark.edits),
        edit_range.unchanged,
        rerun.referee.action,
        rerun.lines,
        rerun.halt,
        unplayed,
        unreached,
        outcome,
        ends,
        fight_differences(*versions),
        [one.action for one in rerun.stale],
        rerun.stale,
        verdict(ends, [*_remarks(rerun.lines, unplayed), *rerun.remarks()]),
        head.receipt,
    )


def _own_seed(parent: Log, seed: str) -> str:
    """The seed asked for, made different if the parent has used it: a branch must not foretell its parent's dice."""
    if not seed:
        return ""
    used = set()
    with suppress(Damaged):  # what cannot be read is not copied either
        for event in parent.every_event():
            if isinstance(event, Opened | Branched | Unsealed):
                used.add(event.seed)
    while seed in used:
        seed += "+"
    return seed


def _outcome(rerun: Rerun, play_out: PlayOut) -> str:
    state = rerun.referee.state
    sides = standing_sides(state)
    if play_out.capped:
        said = f"Nobody has won by round {state.round}, so play stops with {listed(sides)} still standing."
    elif sides:
        said = f"In round {state.round}, the only side left standing is {sides[0]}."
    else:
        said = f"In round {state.round}, nobody is left standing."
    if chosen := sum(line.fate == "tactic" for line in rerun.lines):
        names = [f"`{name}`" for name in dict.fromkeys(play_out.tactics.values())]
        said += f" The tactic{'s' if names[1:] else ''} {listed(names)} chose {counted(chosen, 'action')}."
    return said


def _remarks(lines: SpooledList[Rejudged], unplayed: int) -> Iterator[str]:
    reused, new = sum(len(line.reused) for line in lines), sum(len(line.new) for line in lines)
    yield f"{counted(reused, 'roll')} reused, {new:,} new"
    if left := unplayed + sum(line.fate == "skipped" for line in lines):
        yield f"{counted(left, 'recorded line')} not played"
