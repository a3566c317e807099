"""Correcting the past: the edited lines and all later ones are judged again, and appended as one commit."""

from collections import Counter
from collections.abc import Iterator, Sequence

from msgspec import Struct
from msgspec.structs import replace

from fightlog.events.core import Action, Dice, Rewound
from fightlog.events.errors import BadInput, Impossible, Refused, placed
from fightlog.events.faces import address, key_of
from fightlog.events.facts.common import Joined, Masked
from fightlog.events.log.chain import Commit, encoded
from fightlog.events.log.reader import Log
from fightlog.events.log.spooled_list import SpooledList
from fightlog.events.text import checked_text, normalise
from fightlog.projections.players.hidden import FighterNames
from fightlog.projections.players.secrets import KEPT_BY_CORRECTION
from fightlog.projections.points import action_at
from fightlog.projections.wording import counted
from fightlog.referee.editing.edit_range import EditRange, Step
from fightlog.referee.editing.edits import Edit
from fightlog.referee.editing.endings import Differences, Ending, endings, fight_differences, verdict
from fightlog.referee.editing.rerun import Rejudged, Rerun, cause, raise_if_mistaken
from fightlog.referee.editing.stale import StaleSet
from fightlog.referee.judging.referee import now
from fightlog.referee.judging.roll_dice import Fresh
from fightlog.referee.judging.seeds import Seeds, seed_file_of
from fightlog.referee.playing.session import Session


class Correction(Struct):
    """Actions 1 to `unchanged` stand, and `lines` says what becomes of the rest. `receipt` is set once applied.

    `stale` has the numbers of the `stale_sets`, which overwrite other values than they did.
    """

    reason: str
    edits: list[str]
    unchanged: int
    lines: SpooledList[Rejudged]
    fighters: dict[str, Ending]
    fight: Differences
    stale: list[int]
    stale_sets: list[StaleSet]
    verdict: str
    applied: bool = False
    receipt: str = ""


def preview(log: Log, edits: Sequence[Edit], reason: str) -> Correction:
    """What `correct` would append to the log as it is now, new dice included."""
    with placed(log.name):
        return worked_out(log, edits, reason)[0]


def correct(session: Session, edits: Sequence[Edit], reason: str) -> Correction:
    """Append the correction to the log."""
    with session.locked() as append:
        correction, commit = worked_out(session.log, edits, reason)
        append([commit])
        correction.applied, correction.receipt = True, session.log.head.receipt
    return correction


def worked_out(log: Log, edits: Sequence[Edit], reason: str) -> tuple[Correction, Commit]:
    """The correction, and the commit that applies it."""
    log.need_undamaged()
    if not edits:
        raise BadInput("there is nothing to correct; give --change, --replace, --insert or --drop")
    reason, edit_range = checked_reason(reason), EditRange(log, edits)
    return judged_again(edit_range, [str(edit) for edit in edits], reason, secret=_touches_a_secret(log, edits))


def checked_reason(reason: str) -> str:
    if not (reason := checked_text(reason, "reason")):
        raise BadInput('a correction needs its reason, for the record: --reason "WHY"')
    return reason


def judged_again(edit_range: EditRange, written: list[str], reason: str, *, secret: bool) -> tuple[Correction, Commit]:
    """`written` is how the log records the edits. A reason that may be `secret` is no public line's ruling."""
    log, rerun = edit_range.log, _rerun(edit_range)
    earlier = {event.reason for event in log.events() if isinstance(event, Rewound) and event.kind == "correction"}
    earlier.add(KEPT_BY_CORRECTION)
    public_ruling = KEPT_BY_CORRECTION if secret else reason
    to = edit_range.unchanged
    commit = SpooledList([encoded(Rewound(now(), to, "correction", reason, tuple(written), action=to))])
    for step in rerun.steps:
        ruling = reason if step.was and step.was.declared.secret else public_ruling
        commit.extend(map(encoded, _kept_if_possible(rerun, *_with_ruling(step, earlier, ruling))))
    versions = edit_range.board, edit_range.state, rerun.referee.state
    ends = endings(*versions)
    said = verdict(ends, [*_remarks(rerun.lines), *rerun.remarks()])
    fight, stale = fight_differences(*versions), [one.action for one in rerun.stale]
    correction = Correction(reason, written, to, rerun.lines, ends, fight, stale, rerun.stale, said)
    return correction, commit


def _touches_a_secret(log: Log, edits: Sequence[Edit]) -> bool:
    """Whether an edit is of a secret line, or names a fighter who was ever hidden or masked."""
    names = FighterNames(
        normalise(event.who)
        for action in log.actions()
        for event in action.events
        if type(event) is Masked or (type(event) is Joined and action.declared.secret)
    )
    edited = [action_at(log, edit.point).declared for edit in edits if edit.kind != "insert"]
    texts = [normalise(text) for text in (*(one.line for one in edited), *(edit.text for edit in edits))]
    return any(one.secret for one in edited) or any(names.spoken_of(text) or "secret" in text.split() for text in texts)


def _with_ruling(step: Step, earlier_reasons: set[str], reason: str) -> tuple[Step, str]:
    """A step, and the ruling that it gets if it needs one. An earlier correction's stays only while it is needed."""
    if step.edits or not step.line or not step.was or step.was.declared.ruling not in earlier_reasons:
        return step, reason
    return replace(step, line=step.line.without("ruling")), step.was.declared.ruling


def _kept_if_possible(rerun: Rerun, step: Step, ruling: str) -> list[Action]:
    try:
        try:
            return rerun.take(step)
        except Impossible:
            raise
        except Refused as refusal:
            actions = rerun.take(step, ruling)
            if not step.was or step.was.declared.ruling != ruling:
                rerun.lines.last.objection = cause(refusal)
            return actions
    except (Refused, BadInput) as error:
        raise_if_mistaken(step, error, refusal_too=True)
        rerun.skip(step, cause(error))
        return []


def _rerun(edit_range: EditRange) -> Rerun:
    """New dice follow from the log alone, so that a preview is what another process applies later.

    A seed's draws are numbered on from the highest in the old history, so that no new die repeats a reused one.
    """
    log = edit_range.log
    seeds, highest = Seeds(seed_file_of(log.path) if log.path else None), Counter[str]()
    for event in log.events():
        if not isinstance(event, Dice):
            seeds.note(event)
        elif event.draw and event.action > edit_range.unchanged:
            where = address(event.by, event.name)
            highest[where] = max(highest[where], event.draw)
    fresh = None if seeds.seed or seeds.seal else _from_hash(log.head.receipt)
    rerun = Rerun(edit_range, seeds, fresh, keep_declarations=True)
    rerun.referee.drawn = dict(Counter(rerun.referee.drawn) | highest)
    return rerun


def _from_hash(receipt: str) -> Fresh:
    drawn = Counter[str]()

    def next_draw(where: str) -> tuple[bytes, int]:
        drawn[where] += 1
        return key_of(f"{receipt} {drawn[where]}"), 0

    return next_draw


def _remarks(lines: SpooledList[Rejudged]) -> Iterator[str]:
    new = sum(len(line.new) for line in lines)
    yield counted(new, "new roll") if new else "no new rolls"
    if ruled := sum(bool(line.objection and line.now) for line in lines):
        yield f"{counted(ruled, 'line')} kept by ruling"
    if skipped := sum(line.fate == "skipped" for line in lines):
        yield f"{counted(skipped, 'line')} skipped"
