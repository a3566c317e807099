"""A correction that reaches through a campaign: each later fight is carried on anew, and judged again."""

import os
import re
from collections.abc import Callable, Iterator, Sequence
from itertools import chain
from pathlib import Path

from msgspec import Struct
from msgspec.structs import asdict, replace

from fightlog.events.core import Action, Opened
from fightlog.events.errors import BadInput, FightlogError, placed
from fightlog.events.facts.common import Joined, Masked
from fightlog.events.log.chain import Commit, encode
from fightlog.events.log.reader import Log
from fightlog.events.log.spool import Spool
from fightlog.events.log.spooled_list import SpooledList
from fightlog.events.log.survey import blocks
from fightlog.events.log.writer import Writer
from fightlog.events.notation import parse
from fightlog.events.text import normalise
from fightlog.projections.points import END, opening_at
from fightlog.projections.story import Passage
from fightlog.projections.wording import counted
from fightlog.referee.campaigns.audit import link_findings
from fightlog.referee.campaigns.campaign import Campaign, CampaignLog
from fightlog.referee.campaigns.links import command_to_carry_on
from fightlog.referee.campaigns.outline import Outline
from fightlog.referee.campaigns.party import carried_from, earlier_as_it_was, party_of, whose
from fightlog.referee.editing.correct import Correction, checked_reason, judged_again, worked_out
from fightlog.referee.editing.edit_range import EditRange, Step, context_of
from fightlog.referee.editing.edits import Edit
from fightlog.referee.editing.endings import ABSENT
from fightlog.referee.editing.rerun import BY_REVISED_RULES, Rejudged
from fightlog.referee.judging.opening import opening_of


class LogCorrection(Correction, kw_only=True):
    """What a correction does to the log `file`, in which the fight `point` is."""

    point: str
    title: str
    file: str


class CampaignCorrection(Struct):
    """`stale` has the point of each later `set` line that overwrites another value than it did."""

    reason: str
    edits: list[str]
    fights: list[LogCorrection]
    stale: list[str]
    verdict: str
    applied: bool = False


def correct(
    outline: Outline, edits: Sequence[Edit], reason: str, *, apply: bool, warn: Callable[[str], None]
) -> CampaignCorrection:
    """Without edits, it carries on anew each fight whose link is stale. All is worked out before any write."""
    campaign, reason = outline.campaign, checked_reason(reason)
    edited, points = outline.in_one_log([edit.point for edit in edits]) if edits else (None, [])
    if edited is not campaign.logs[-1] and any(normalise(edit.point) == END for edit in edits):
        raise BadInput("`end` is in the last log, and the other edits are not; take one fight at a time")
    local = [replace(edit, point=point) for edit, point in zip(edits, points, strict=True)]
    first = {edited} if edited else {one for one in campaign.logs if _is_stale(campaign, one)}
    if not first:
        raise BadInput("no link is stale, so there is nothing to do; give --change, --replace, --insert or --drop")
    reached = first.union(campaign.later_than(first))
    secret = any(map(_has_secrets, campaign.logs))
    commits: dict[CampaignLog, Commit] = {}
    fights = []
    for one in (one for one in campaign.logs if one in reached):
        with placed(one.log.name):
            if one is edited:
                correction, commits[one] = worked_out(one.log, local, reason)
            else:
                assert one.earlier
                earlier = _with_commit(one.earlier.log, commits.get(one.earlier, []))
                edit_range = _CarriedAnew(one, earlier)
                correction, commits[one] = judged_again(edit_range, ["carried on anew"], reason, secret=secret)
        fights.append(_in_campaign(outline, one, correction))
    if apply:
        _append(campaign, commits, fights, reason, warn)
    stale = [f"{fight.point}/{number}" for fight in fights for number in fight.stale]
    return CampaignCorrection(reason, list(map(str, edits)), fights, stale, _verdict(fights), apply)


class _CarriedAnew(EditRange):
    """A log's actions, with those that were carried over replaced by what the `earlier` log gives."""

    def __init__(self, one: CampaignLog, earlier: Log) -> None:
        one.log.need_undamaged()
        settings = _inherited(one.opening, opening_at(earlier_as_it_was(one)), opening_at(earlier))
        self._reopens = settings != one.opening.settings
        super().__init__(one.log, after=0 if self._reopens else 1)
        self.opening = replace(self.opening, settings=settings)
        self._carried = carried_from(earlier, self.opening, party_of(one))
        self._last_carried = max(action.number for action in one.log.actions() if action.is_carried)

    def steps(self) -> Iterator[Step]:
        """Lines that an earlier correction put among the carried actions come after them all."""
        steps = super().steps()
        if self._reopens:
            yield next(steps)
        old, among = dict[tuple[str, bool], Step](), []
        for step in steps:
            assert step.was
            if step.was.is_carried:
                old[_key(step.was)] = step
            else:
                among.append(step)
            if step.was.number == self._last_carried:
                break
        state = self.board.state()
        for action in self._carried:
            before = old.pop(_key(action), None)
            yield Step(None, action, before.told if before else None, context=context_of(self.board, state, action))
            self.board.apply(state, action.events)
        yield from (replace(step, edits=(Edit("drop", str(step.was.number)),)) for step in old.values() if step.was)
        gone = {normalise(name) for name, _ in old} - {normalise(whose(action)) for action in self._carried}
        for step in chain(among, steps):
            yield _without(gone, step)
            gone -= {normalise(fact.who) for fact in (step.was.events if step.was else ()) if type(fact) is Joined}


def _without(gone: set[str], step: Step) -> Step:
    """A line for several, such as `convalesce Ann,Bob`, still holds for the others when one no longer comes along."""
    if step.line is None or not step.line.words or step.line.verb == "note":
        return step
    names = step.line.words[0].split(",")
    others = [name for name in names if normalise(name.strip()) not in gone]
    if not others or others == names:
        return step
    return replace(step, line=replace(step.line, words=(",".join(others), *step.line.words[1:])))


def _key(carried: Action) -> tuple[str, bool]:
    return whose(carried), carried.declared.secret


def _inherited(own: Opened, was: Opened, now: Opened) -> dict[str, object]:
    """A fight's settings, with the corrections of those that it took over from the earlier fight."""
    line = parse(own.line)
    if was.settings == now.settings or line is None or line.option("house"):
        return own.settings
    corrected = {key: value for key, value in now.settings.items() if own.settings.get(key) == was.settings.get(key)}
    return opening_of(line, Path(), "", own.settings | corrected).settings


def _is_stale(campaign: Campaign, one: CampaignLog) -> bool:
    changed = one.link_state in ("stale", "played on")
    return changed and any(kind == "stale" for kind, _ in link_findings(campaign, one))


def _has_secrets(one: CampaignLog) -> bool:
    return any(act.declared.secret or Masked in map(type, act.events) for act in one.log.actions())


def _with_commit(log: Log, commit: Commit) -> Log:
    """The log as it will be once a commit is appended."""
    log.need_undamaged()
    spool = Spool()
    with log.stream() as stream:
        for _, block in blocks(stream, 0, log.head.offset):
            spool.write(block)
    encode(log.head, [commit], spool.write)
    return Log(log.name, spool.reader, log.path)


def _in_campaign(outline: Outline, one: CampaignLog, correction: Correction) -> LogCorrection:
    """Its advice names the campaign's points. It shows no link's receipt, which depends on when it is applied."""
    section = outline.section_at(one, correction.unchanged + 1)
    correction.lines = SpooledList(map(_without_receipts, correction.lines))
    drop = rf"--drop {section.point}/\1"
    correction.verdict = re.sub(r"--drop (\d+)", drop, correction.verdict)
    correction.stale_sets = [replace(it, edit=re.sub(r"--drop (\d+)", drop, it.edit)) for it in correction.stale_sets]
    return LogCorrection(**asdict(correction), point=section.point, title=section.part.title, file=one.file)


def _without_receipts(line: Rejudged) -> Rejudged:
    if line.fate != "carried":
        return line
    return replace(line, before=_without_receipt(line.before), now=_without_receipt(line.now))


def _without_receipt(told: Passage | None) -> Passage | None:
    return told and replace(told, headline=re.sub(r", receipt \d+:[0-9a-f]{64}", "", told.headline))


def _append(
    campaign: Campaign,
    commits: dict[CampaignLog, Commit],
    fights: list[LogCorrection],
    reason: str,
    warn: Callable[[str], None],
) -> None:
    """Earlier logs first, so that wherever it stops, what is left to do shows as a stale link."""
    for one in commits:
        if not os.access(one.log.path or "", os.W_OK):
            raise BadInput("it cannot be written to, so no log was corrected; check its permissions", one.log.name)
    for done, ((one, commit), fight) in enumerate(zip(commits.items(), fights, strict=True)):
        writer, head = Writer(one.log), one.log.head
        writer.on_torn = warn
        try:
            with placed(one.log.name), writer.locked() as append:
                if one.log.head != head:
                    raise BadInput("it was added to while the correction was worked out, so it was left as it is")
                append([commit])
        except FightlogError as error:
            if done:
                finish = command_to_carry_on(campaign.name, reason)
                error.message += f". The correction is in {counted(done, 'log')} before it; finish it with `{finish}`"
            raise
        fight.applied, fight.receipt = True, one.log.head.receipt


def _verdict(fights: list[LogCorrection]) -> str:
    """Each change of status where it first shows, then how many fights end otherwise and what had to be done."""
    said, known = [], dict[str, tuple[str, str]]()
    for fight in fights:
        for name, end in fight.fighters.items():
            change = end.before, end.after
            if end.before != end.after and not (name in known and (known[name] == change or ABSENT in change)):
                known[name] = change
                said.append(f"{name}: {end.before} → {end.after} in {fight.point}")
    ends = [fight.fighters.values() for fight in fights]
    differing = sum(any(end.fields or end.before != end.after for end in its_own) for its_own in ends)
    counts = {
        "new roll": sum(len(line.new) for fight in fights for line in fight.lines),
        "new ruling": sum(bool(line.objection and line.now) for fight in fights for line in fight.lines),
        "skipped line": sum(line.fate == "skipped" for fight in fights for line in fight.lines),
        "stale `set` line": sum(len(fight.stale) for fight in fights),
    }
    rest = [counted(number, thing) for thing, number in counts.items() if number]
    for fight in fights:
        rest += [f"in {fight.point}, {one}" for one in fight.verdict.split("; ") if one.endswith(BY_REVISED_RULES)]
    ending = f"someone ends up differently in {differing:,} of {counted(len(fights), 'fight')}"
    return "; ".join([*(said or ["Nobody's status changes"]), ending, *rest])
