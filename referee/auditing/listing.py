"""What an audit lists without calling it a fault: rulings, `set` lines and salts."""

from fightlog.events.core import Action
from fightlog.events.facts.common import Salted, Waived
from fightlog.referee.auditing.report import Listed


def listings(action: Action, undone: bool = False) -> list[Listed]:
    """The action's ruling, `set` or salt, as entries of the report."""
    declared, number, found = action.declared, action.number, []
    if declared.ruling:
        waives = f" It waives: {waivers(action)}." if waivers(action) else ""
        found.append(Listed("ruling", number, f'"{declared.ruling}", on `{declared.line}`.{waives}', (), undone))
    if declared.line.startswith("set "):
        found.append(Listed("set", number, f"`{declared.line}`", (), undone))
    # In the players' view a salt may follow facts that were held back.
    for salt in action.events if declared.line.startswith("salt ") else action.events[:1]:
        if type(salt) is Salted:
            found.append(Listed("salt", number, f'{salt.who} changes every later roll with "{salt.text}".', (), undone))
    return found


def waivers(action: Action) -> str:
    """The refusals that the action was let past, in words."""
    return "; ".join(f"{event.reason} [{event.rule}]" for event in action.events if type(event) is Waived)


class Listing:
    """Adds the entries of actions to a report's `listed`.

    A correction takes actions back and writes most of them again. Those are listed once, where they stand afterwards.
    """

    def __init__(self, listed: list[Listed]) -> None:
        self._listed = listed
        self._standing: list[Listed] = []  # of the current history
        self._taken_back: dict[tuple[str, str], list[Listed]] = {}  # by the open commit's rewind, by kind and message
        self._written_again: set[int] = set()  # the ids of entries that a later one stands for

    def add(self, action: Action, undone: bool) -> None:
        for entry in listings(action, undone):
            if same := self._taken_back.get((entry.kind, entry.message)):
                self._written_again.add(id(same.pop()))
            self._listed.append(entry)
            self._standing.append(entry)

    def rewind(self, to: int) -> None:
        """The actions after number `to` are taken back."""
        while self._standing and (self._standing[-1].action or 0) > to:
            entry = self._standing.pop()
            self._taken_back.setdefault((entry.kind, entry.message), []).append(entry)

    def end_commit(self) -> None:
        self._taken_back.clear()

    def finish(self) -> None:
        self._listed[:] = [entry for entry in self._listed if id(entry) not in self._written_again]
