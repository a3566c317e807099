"""The audit's pass over a log's actions and marks, including those that were taken back."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from operator import attrgetter

from msgspec.structs import replace

from fightlog.events.core import Action, Branched, Dice, Mark, Opened, Rewound, Unsealed
from fightlog.events.errors import Damaged, FightlogError
from fightlog.events.faces import seal_of
from fightlog.events.facts.common import Salted
from fightlog.events.facts.imported import ImportBegan
from fightlog.events.log.chain import Entry
from fightlog.events.log.reader import Log, entries
from fightlog.events.log.survey import Rewind
from fightlog.projections.fields import spelled
from fightlog.projections.points import board_of
from fightlog.referee.auditing.auditor import Auditor
from fightlog.referee.auditing.dice import Provenance, imported_faults
from fightlog.referee.auditing.listing import Listing, waivers
from fightlog.referee.auditing.numbering import Numbering
from fightlog.referee.auditing.opening import check_opening
from fightlog.referee.auditing.report import Fault, Finding, Listed, Report, brief
from fightlog.referee.auditing.rewinds import Rewinds, TakenBack
from fightlog.referee.judging.referee import Referee

_rerun = attrgetter("rerun")
_SALTS = frozenset((Salted,))


class Walk:
    """Audits a log's actions and marks in the order written, and adds what it finds to `report`.

    `actions` counts the actions by origin, and `last_unjudged` is the last that was imported or carried over.
    `covered` is the last action that ends by event number `receipt`.
    """

    def __init__(self, log: Log, report: Report, receipt: int = 0) -> None:
        self.report = report
        self.actions = defaultdict[str, int](int)
        self.provenance = Provenance({})
        self.covered = self.last_unjudged = 0
        self._log = log
        self._receipt = receipt
        self._numbering = Numbering()
        self._listing = Listing(report.listed)
        self._rewinds = Rewinds(log.survey.rewinds)
        self._auditor: Auditor | None = None  # none before the opening, or if its rules cannot be used
        self._rewinding = False  # the open commit began with a rewind
        self._taken_back: TakenBack | None = None  # by that rewind
        self._amending: TakenBack | None = None  # the same, if it is an amendment whose action is yet to come
        self._revision = 0  # the highest so far
        self._branched = self._may_be_import = False
        self._began_as_import = self._importing = False  # only an import can be imported into, after played actions
        self._turns_are_free = False  # as in every import
        self._carrying_anew = False  # in a correction from the start of a carried fight, before its first played action

    def run(self) -> None:
        """A line that cannot be read ends the walk with a finding."""
        try:
            self.provenance = Provenance(_published_seeds(self._log))
            for entry, following in _with_following(entries(self._log.every_event())):
                if isinstance(entry, Action):
                    self._action(entry, type(following) is Rewound and _abandoned(entry, following))
                else:
                    self._mark(entry)
                if self._rewinding and not self._numbering.in_commit:
                    self._end_commit()
        except FightlogError as error:
            line = error.place.removeprefix(f"{self._log.name}:")
            finding = Finding("damaged" if isinstance(error, Damaged) else "unverifiable", None, error.message)
            self.report.findings.append(replace(finding, line=int(line) if line.isdecimal() else None))
        self._end_commit()
        self._listing.finish()

    def _action(self, action: Action, abandoned: bool) -> None:
        declared, undone = action.declared, self._rewinds.will_undo(action)
        self._numbering.in_commit |= abandoned  # its rewind ends the commit
        faults = [self._numbering.fault_in(action, self.report.actions)]
        if type(declared) is Opened:
            faults.append(self._open(action, declared))
        elif declared.origin != "played":
            faults += self._unjudged(action)
        elif not abandoned:
            self._importing = self._carrying_anew = False
            dice = action.dice
            faults.append(self._dice_fault(action, dice))
            if self._amending:
                faults.append(self._amendment_fault(action, self._amending))
            faults.append(self._judged(action, dice))
            self.actions["played" if self._auditor else "unjudged"] += 1
        if any(faults):
            self._report(action, [fault for fault in faults if fault], undone)
        if not _SALTS.isdisjoint(map(type, action.events)):
            for salt in (event for event in action.events if type(event) is Salted):
                self.provenance.note(salt)
        self._listing.add(action, undone)
        self.report.actions = action.number
        if self._receipt and action.last_seq <= self._receipt:
            self.covered = action.number
        if declared.revision > self._revision:
            self._revision = declared.revision
        if self._rewinds.known:
            self._rewinds.keep(action, self._auditor.referee if self._auditor else None, undone)

    def _report(self, action: Action, faults: list[Fault], undone: bool) -> None:
        """In an import each roll stands alone. Elsewhere, later faults may only follow from the first."""
        for fault in faults if action.declared.origin == "imported" else faults[:1]:
            event = fault.event or action.declared
            message = f"`{brief(action.declared.line)}`: {fault.message}"
            self.report.findings.append(Finding(fault.kind, action.number, message, event.seq, None, undone))

    def _open(self, action: Action, opening: Opened) -> Fault | None:
        """Check the `rules` line, and make the auditor who judges by it."""
        if self.report.actions:
            return Fault("edited", "a `rules` line can only be action 1")
        self.provenance.note(opening)
        self._turns_are_free = opening.turns == "free"
        self._may_be_import = board_of(self._log).holds_imports and not (opening.seed or opening.seal)
        self._auditor = None
        try:
            self._auditor = Auditor(Referee(replace(opening, settings={})))  # forged settings could hang a rule
            house = check_opening(action, opening)
        except Fault as fault:
            return self._given_its_revision(opening.revision, fault)
        except FightlogError as error:
            message = f"no action can be judged again: {error.message}"
            return Fault("edited" if isinstance(error, Damaged) else "unverifiable", message)
        self._auditor = Auditor(Referee(opening))
        if house:
            self.report.listed.append(Listed("house", 1, f"Not the ruleset's defaults: {spelled(house)}."))
        return None

    def _judged(self, action: Action, dice: list[Dice]) -> Fault | None:
        if self._auditor is None:
            return None if self.actions["unjudged"] or self.report.findings else Fault("edited", "it has no opening")
        if fault := self._auditor.judge(action, dice):
            return self._given_its_revision(action.declared.revision, fault)
        return Fault("breach", f"kept as played, though {waivers(action)}") if action.declared.as_played else None

    def _given_its_revision(self, revision: int, fault: Fault) -> Fault:
        """A mismatch under another revision proves nothing. It is still a finding, since that can be faked."""
        if self._auditor is None or revision == (current := self._auditor.referee.book.revision):
            return fault
        age = "an older" if revision < current else "a newer"
        message = f"it cannot be verified, since it is from {age} revision of the rules ({revision}, not {current})"
        if revision < self._revision:
            message += f", although an action before it already has revision {self._revision}"
        return Fault("unverifiable", f"{message}. By these rules, {fault.message}", fault.event)

    def _dice_fault(self, action: Action, dice: list[Dice]) -> Fault | None:
        """Whether the dice came from where they say."""
        try:
            if any(map(_rerun, dice)):
                self._check_rerun(action, [*filter(_rerun, dice)])
            self.provenance.check(dice, self._auditor.referee.drawn if self._auditor else {}, bool(self._taken_back))
        except Fault as fault:
            return fault
        return None

    def _check_rerun(self, action: Action, rerun: list[Dice]) -> None:
        """Dice that are marked as from an edit need one: a correction that took them back, or a branch."""
        reused = [dice for dice in rerun if dice.rerun == "reused"]
        if self._taken_back:
            if reused and not self._taken_back.supplied(action):
                raise Fault("dice", "it reuses dice that none of the corrected actions had", reused[0])
        elif self._branched:
            self.provenance.rolls["parent"] += len(reused)
        else:
            raise Fault("edited", "its dice are marked as from an edit, but it is part of none", rerun[0])

    def _amendment_fault(self, action: Action, taken_back: TakenBack) -> Fault | None:
        """An amendment is ordinary play, and is not listed, so it may do nothing but add its choice."""
        self._amending = None
        if self._auditor is None:
            return None
        if not any(dice.rerun == "reused" for dice in action.dice):
            taken_back.supplied(action)
        referee = self._auditor.referee
        if not taken_back.only_adds(action, referee.book, referee.state):
            return Fault("edited", "it is marked as the action before it with one more choice, but is not that")
        self._taken_back = None
        return None

    def _unjudged(self, action: Action) -> Iterator[Fault]:
        """No rule judges what was imported or carried over, so it may stand only where fightlog puts it."""
        origin = action.declared.origin
        self.actions[origin] += 1
        self.last_unjudged = max(self.last_unjudged, action.number)
        anew = self._carrying_anew and action.is_carried  # only the campaign's audit can check these
        rewritten = anew or (self._taken_back.supplied(action) if self._taken_back else self._branched)
        dice = action.dice
        if origin == "imported" and self.actions["imported"] == 1:
            self._began_as_import = self._turns_are_free and not self.actions["played"]
        if origin == "imported" and self._began_as_import and any(type(one) is ImportBegan for one in action.events):
            self._importing = True
            if self.actions["imported"] > 1 and not rewritten:
                self.report.listed.append(Listed("import", action.number, "Another import begins here."))
        if self.actions["played"] and not rewritten and not (origin == "imported" and self._importing):
            yield Fault("edited", f"it is marked as {origin}, which no rule judges, but comes after played actions")
        elif any(one.origin != origin for one in dice):
            yield Fault("edited", f"it is marked as {origin}, which no rule judges, but its dice are not")
        elif origin == "imported" and not self._may_be_import:
            yield Fault("edited", "it is marked as imported, which no rule judges, but this log is no import")
        elif origin == "imported":
            self.provenance.rolls["imported"] += len(dice)
            yield from imported_faults(action)
        if self._auditor and not self._auditor.absorb(action):
            yield Fault("edited", "it does not fit the actions before it")

    def _mark(self, mark: Mark) -> None:
        self._end_commit()
        problem = self._numbering.problem_with(mark)
        if isinstance(mark, Rewound):
            problem = self._rewind(mark) or problem
        elif isinstance(mark, Branched):
            self._branched = True
            changes = f", with {' '.join(mark.edits)}" if mark.edits else ""
            self.report.listed.append(Listed("branch", mark.action, f"From {mark.parent} at {mark.head}{changes}."))
        elif isinstance(mark, Unsealed):
            self.report.listed.append(Listed("unsealed", mark.action, "The seed is published."))
            if seal_of(mark.seed) != self.provenance.seeds.opening_seal:
                problem = "the published seed is not the one that the dice were sealed with"
        if mark.action != self.report.actions:
            problem = problem or f"a mark after action {self.report.actions} is numbered {mark.action}"
        self.provenance.note(mark)
        if problem:
            self.report.findings.append(Finding("edited", self.report.actions, problem, mark.seq))

    def _rewind(self, mark: Rewound) -> str:
        """Go back to where a rewind leads. Gives what is wrong with it, if anything."""
        last = self.report.actions
        if Rewind(mark.seq, mark.to) not in self._rewinds.known or not 0 <= mark.to <= last:
            return f"fightlog writes no such rewind, to action {mark.to} from action {last}"
        reopened = self._branched and mark.to == 0 and mark.kind == "abandoned"  # a branch with another `rules` line
        taken_back = self._rewinds.take_back(mark, last)
        self._taken_back = None if reopened else taken_back
        self._rewinding = True
        self._amending = taken_back if mark.kind == "amendment" else None
        self._carrying_anew = mark.kind == "correction" and mark.to <= 1 and bool(self.actions["carried"])
        self.report.actions, self.covered = mark.to, min(self.covered, mark.to)
        self._listing.rewind(mark.to)
        if mark.to == 0:
            self._auditor = None
        elif saved := self._rewinds.saved_for(mark):
            try:
                self._auditor = Auditor(Referee.restored(saved))
            except ValueError:
                return "the actions before this rewind do not fit together"
        if mark.to == 0 and mark.commit:
            return "it takes back every action, the first included"
        return (
            "" if mark.kind in ("correction", "amendment") or mark.commit or reopened else "an undo has no commit mark"
        )

    def _end_commit(self) -> None:
        self._listing.end_commit()
        self._amending = None
        self._rewinding = self._carrying_anew = False
        if self._taken_back:
            self.report.listed.append(self._taken_back.listed())
            self._taken_back = None


def _published_seeds(log: Log) -> dict[str, str]:
    """The seed comes at the end of the log, but is needed from its start."""
    events = log.every_event()
    seeds = {}
    if getattr(next(events), "seal", "") or any(rewind.to == 0 for rewind in log.survey.rewinds):
        with suppress(FightlogError):  # the walk reports it when it gets there
            for event in events:
                if type(event) is Unsealed:
                    seeds[seal_of(event.seed)] = event.seed
    return seeds


def _with_following(all_entries: Iterator[Entry]) -> Iterator[tuple[Entry, Entry | None]]:
    """Each entry with the next. The last that can be read is given before the error is raised."""
    entry = next(all_entries, None)
    while entry is not None:
        try:
            following = next(all_entries, None)
        except FightlogError:
            yield entry, None
            raise
        yield entry, following
        entry = following


def _abandoned(action: Action, following: Rewound) -> bool:
    """An action that was cut short at the prompt holds only the dice that had been thrown."""
    return following.kind == "abandoned" and following.to < action.number and len(action.dice) == len(action.events)
