"""An audit as the players may see it: all of the log is checked, but only what is public is spelled out."""

from bisect import bisect_left
from collections.abc import Iterator
from contextlib import suppress
from itertools import takewhile
from operator import eq

from msgspec import json

from fightlog.events.core import Action, Branched, Rewound, Rolled, Unsealed
from fightlog.events.errors import FightlogError
from fightlog.events.log.chain import bare
from fightlog.events.log.reader import Log, entries
from fightlog.projections.players import public_actions
from fightlog.projections.players.view import new_view
from fightlog.projections.wording import counted
from fightlog.referee.auditing.listing import listings
from fightlog.referee.auditing.report import TYPED_IN, Finding, Listed, Report, brief, coverage

_PROBLEMS = {
    "damaged": "the file was changed or damaged",
    "unfinished": "an unfinished action at the end is ignored",
    "edited": "the record was edited",
    "outcome": "an outcome does not follow from its dice",
    "dice": "a die is not the one that was due",
    "breach": "a breach of the rules was kept as played",
    "unverifiable": "it cannot be verified by this fightlog's rules",
    "imported": "an imported roll does not add up",
    "receipt": "the log was cut short or rewritten, or the receipt is for another",
    "expect": "an `expect` fails",
    "refused": "a line is refused",
    "mistyped": "a line is not understood",
}


def for_players(whole: Report, log: Log, receipt: int) -> Report:
    """A finding's own words could name a secret, so the players get its kind and, if it is public, its action."""
    report = Report(ok=whole.ok, listed=[listed for listed in whole.listed if listed.kind == "house"])
    faulty = {finding.action for finding in whole.findings if finding.seq and not finding.undone}
    public: dict[int | None, Action] = {}
    covered = typed = 0
    with suppress(FightlogError):  # a finding already says why the log cannot be read to its end
        for source, action in public_actions(log):
            report.actions = action.number
            report.listed += listings(action)
            covered = action.number if source.last_seq <= receipt else covered
            typed += sum(type(event) is Rolled and event.origin == "typed" for event in action.events)
            if source.number in faulty:
                public[source.number] = action
        report.listed += _marks(log)
    findings = (_finding(one, public.get(one.action) if one.seq and not one.undone else None) for one in whole.findings)
    report.findings = list({(one.kind, one.action): one for one in findings}.values())
    if whole.receipt:
        report.receipt = coverage(whole.receipt.holds, covered, report.actions)
    report.checked = ["The whole log, whatever in it is secret: its hash chain, its dice and every played action."]
    report.trust = [f"{counted(typed, 'roll')} {TYPED_IN}"] if typed else []
    report.trust.append("Generated dice, unless they come from a seed that is public or has been unsealed.")
    return report


def _finding(finding: Finding, action: Action | None) -> Finding:
    problem = _PROBLEMS[finding.kind]
    if action:
        return Finding(finding.kind, action.number, f"`{brief(action.declared.line)}`: {problem}")
    return Finding(finding.kind, None, f"{problem}; the audit without --players says where")


def _marks(log: Log) -> Iterator[Listed]:
    """Branches, and each undo or correction that changed what the players saw. Its reason and edits are not told."""
    seen = _SeenSoFar(log)
    rewound: Rewound | None = None
    before: list[int] = []
    for entry in entries(log.every_event()):
        if isinstance(entry, Action):
            seen.add(entry)
        elif isinstance(entry, Rewound):
            rewound, before = entry, seen.take_back(entry.to)
        elif isinstance(entry, Branched):
            yield Listed("branch", None, "This log is a branch of another.")
        elif isinstance(entry, Unsealed):
            yield Listed("unsealed", None, "The seed is published.")
        last = (entry.events or [entry.declared])[-1] if isinstance(entry, Action) else entry
        if rewound and last.commit:
            after = seen.since(rewound.to)
            same = sum(takewhile(bool, map(eq, before, after)))
            if rewound.kind != "amendment" and (changed := len(before) - same or len(after) - same):
                done = "judged again" if rewound.kind == "correction" else "taken back"
                yield Listed(rewound.kind, None, f"{counted(changed, 'action')} {done}.")
            rewound = None


class _SeenSoFar:
    """The players' view as it stood at each place in the file, with a digest of each of its actions."""

    def __init__(self, log: Log) -> None:
        self._view = new_view(log)
        self._rewound_to = {rewind.to for rewind in log.survey.rewinds}
        self._copies = {0: self._view.copy()}
        self._digests: list[tuple[int, int]] = []  # each after the number of its true action

    def add(self, action: Action) -> None:
        if not self._rewound_to:
            return
        for shown in self._view.add(action):
            substance = [shown.declared.ruling, *map(bare, shown.events)]
            self._digests.append((action.number, hash(json.encode(substance))))
        if action.number in self._rewound_to:
            self._copies[action.number] = self._view.copy()

    def since(self, number: int) -> list[int]:
        return [digest for _, digest in self._digests[bisect_left(self._digests, (number + 1,)) :]]

    def take_back(self, to: int) -> list[int]:
        gone = self.since(to)
        del self._digests[len(self._digests) - len(gone) :]
        self._view = self._copies.get(to, self._view).copy()  # a forged rewind may have none, and is a finding
        return gone
