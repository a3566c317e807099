"""A fight summed up, for the end of the replay page and for the Markdown recap."""

import re
from collections import Counter
from collections.abc import Iterator

from msgspec import Struct

from fightlog.events.core import Action
from fightlog.events.facts.common import Harm, StatusChanged
from fightlog.events.log.reader import Log
from fightlog.projections.board import Board
from fightlog.projections.card import Card
from fightlog.projections.cards import card_of
from fightlog.projections.contents import Part, contents_of
from fightlog.projections.outcome import outcomes_of
from fightlog.projections.points import board_of
from fightlog.projections.state import FightState
from fightlog.projections.statistics import Totals
from fightlog.projections.story import new_status
from fightlog.projections.wording import abridged, counted, listed
from fightlog.referee.reading.skimming import is_import

_MOST_LISTED = 20


class HarmTable(Struct):
    """Of one unit: rows of a name, what he dealt and what he took. `more` fighters did not fit."""

    unit: str
    rows: list[tuple[str, int, int]]
    more: int


def harm_tables(totals: Totals) -> list[HarmTable]:
    """The figures of `stats`, with whoever dealt the most first."""
    tables = []
    for unit in dict.fromkeys(unit for _, _, unit in totals.harm):
        rows = [(name, one.dealt.get(unit, 0), one.taken.get(unit, 0)) for name, one in totals.records.items()]
        rows = sorted((row for row in rows if any(row[1:])), key=lambda row: (-row[1], -row[2]))
        nobodys = sum(amount for (by, _, its_unit), amount in totals.harm.items() if by is None and its_unit == unit)
        unnamed = [("(nobody named)", nobodys, 0)] if nobodys else []
        tables.append(HarmTable(unit, rows[:_MOST_LISTED] + unnamed, len(rows[_MOST_LISTED:])))
    return tables


def by_status(board: Board[FightState], state: FightState, imported: bool) -> list[str]:
    """`Still in the fight: Ann and Bob.`, then `Dead: Orc.` An import may have missed a fall, so it lacks the first."""
    names: dict[str, list[str]] = {"active": []}
    for card in (card_of(board, state, name) for name in state.fighters):
        names.setdefault(card.status, []).append(card.name)
    return [
        f"{'Still in the fight' if status == 'active' else status.capitalize()}: {listed(abridged(who, _MOST_LISTED))}."
        for status, who in names.items()
        if who and not (imported and status == "active")
    ]


def condition(card: Card) -> Iterator[str]:
    """How a fighter stands, in a few phrases."""
    if card.status != "active":
        yield card.status
    for bar in (*card.bars, *card.tracks):
        yield f"{bar.value}{'' if bar.full is None else f' of {bar.full}'} {bar.name}"
    if card.body and (hurt := [f"{part.name} ({part.size})" for part in card.body.parts if part.wounds]):
        yield f"wounded in the {listed(hurt)}"
    yield from (tag.text for tag in card.tags if tag.tone not in ("", "dim"))


def fights_of(log: Log) -> list[tuple[Part, str]]:
    """The fights of an import, each with its date, who fought and how it ended. A played log has none to list."""
    if not is_import(log):
        return []
    fights = contents_of(log.actions()).fights
    outcomes = outcomes_of(board_of(log), log.actions(), fights, imported=True)
    return [
        (fight, "".join(f"{said}. " for said in (fight.time[:10], outcome.who, outcome.ending) if said).rstrip())
        for fight, outcome in zip(fights, outcomes, strict=True)
    ]


class Moments:
    """The moments that mattered: the first harm, the hardest blow, every fall, and who dealt the most."""

    def __init__(self) -> None:
        self._falls: list[tuple[int, int, str]] = []
        self._first: tuple[int, int, Harm] | None = None
        self._hardest: tuple[int, int, Harm] | None = None
        self._dealt: Counter[tuple[str, str]] = Counter()

    def note(self, action: Action, round_: int) -> None:
        for event in () if action.is_carried else action.events:
            if isinstance(event, StatusChanged):
                credit = "thanks to" if event.status == "active" else "felled by"
                by = f", {credit} {event.by}" if event.by and event.by != event.who else ""
                self._falls.append((action.number, round_, f"{new_status(event)}{by}."))
            elif isinstance(event, Harm) and event.amount > 0:
                self._first = self._first or (action.number, round_, event)
                if event.unit != self._first[2].unit:
                    continue  # blood that seeps away is no blow, and does not add up with wounds
                if not self._hardest or event.amount > self._hardest[2].amount:
                    self._hardest = (action.number, round_, event)
                if event.by and event.by != event.who:
                    self._dealt[event.by, event.unit] += event.amount

    def told(self) -> list[tuple[int | None, str]]:
        """Sentences in the order of the fight, each with the number of its action if it has one."""
        blows = {"First blood": self._first, "The hardest blow": self._hardest}
        if self._first and self._first == self._hardest:
            blows = {"First blood, and the hardest blow": self._first}
        moments = [(blow[0], blow[1], f"{name}: {_blow(blow[2])}.") for name, blow in blows.items() if blow]
        moments = sorted(moments + self._falls, key=lambda moment: moment[0])
        most = [f"{by} dealt the most: {_amount(total, unit)}." for (by, unit), total in self._dealt.most_common(1)]
        timed = [(action, f"Round {round_}. {text}" if round_ else text) for action, round_, text in moments]
        return [*timed, *((None, text) for text in most)]


def _blow(harm: Harm) -> str:
    return f"{harm.who} takes {_amount(harm.amount, harm.unit)}" + (f" from {harm.by}" if harm.by else "")


def _amount(amount: int, unit: str) -> str:
    return counted(amount, re.sub("(?<=x)es$|s$", "", unit), unit)
