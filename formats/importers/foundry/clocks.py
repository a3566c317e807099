"""Finds a player whose clock is wrong. A message has the time of its sender's computer, and is stored on arrival."""

from collections import Counter
from datetime import date, datetime, timedelta
from itertools import groupby
from typing import NamedTuple

from fightlog.formats.importers.entries import Reading
from fightlog.formats.importers.foundry.chat import Message
from fightlog.formats.importers.foundry.names import speaker_of, user_of
from fightlog.projections.wording import counted, duration

_STEP = timedelta(minutes=30)  # a wrong time zone is off by a multiple of this
_CLOSE = timedelta(minutes=10)


class _Run(NamedTuple):
    """Messages that one sender stored in a row."""

    sender: str
    first: datetime
    last: datetime
    messages: list[Message]


def correct_clocks(messages: list[Message], users: dict[str, str], reading: Reading) -> None:
    """Move a sender's messages of a day if most of them arrived between others' that are all the same time away."""
    runs = _runs(messages)
    days: dict[tuple[str, date], list[Message]] = {}
    offsets: dict[tuple[str, date], Counter[int]] = {}  # in steps, for each run between two others
    for run in runs:
        days.setdefault((run.sender, run.first.date()), []).extend(run.messages)
    for before, run, after in zip(runs, runs[1:], runs[2:], strict=False):
        between = timedelta() <= after.first - before.last <= _CLOSE
        steps = round((run.first - before.last) / _STEP) if between else 0
        offsets.setdefault((run.sender, run.first.date()), Counter())[steps] += 1
    wrong = {}
    for day, counts in offsets.items():
        [(steps, count)] = counts.most_common(1)
        if steps and count >= 2 and 2 * count > counts.total():
            wrong[day] = steps
    for day, steps in wrong.items():
        # Of two people who only answer each other, each seems wrong. The busier one is believed.
        rivals = (other for other in wrong if wrong[other] == -steps and abs(other[1] - day[1]).days <= 1)
        if not any((len(days[other]), other) < (len(days[day]), day) for other in rivals):
            _move(days[day], steps * _STEP, users, reading)


def _runs(messages: list[Message]) -> list[_Run]:
    several = len({user_of(message.record) for message in messages}) > 1

    def sender(message: Message) -> str:
        return user_of(message.record) if several else speaker_of(message.record).name

    runs = []
    for name, group in groupby((message for message in messages if message.time), sender):
        run = list(group)
        times = [message.time for message in run if message.time]
        runs.append(_Run(name, times[0], times[-1], run))
    return runs


def _move(messages: list[Message], offset: timedelta, users: dict[str, str], reading: Reading) -> None:
    for message in messages:
        message.time = message.time and message.time - offset
    record = messages[0].record
    who = users.get(user_of(record)) or speaker_of(record).name or "a player"
    how = f"{duration(int(abs(offset).total_seconds()))} {'ahead' if offset > timedelta() else 'behind'}"
    moved = f"moved {counted(len(messages), 'message')} to where they were stored, from {messages[0].place} on"
    reading.assumed.append(f"that {who}'s clock is {how}, and {moved}")
