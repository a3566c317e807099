"""A private copy of a log that is being played, so that nothing is lost when an older file is put in its place."""

import os
from collections.abc import Callable
from itertools import count, islice, takewhile
from operator import eq
from pathlib import Path
from shutil import copyfileobj

from fightlog.events.core import Action
from fightlog.events.errors import Damaged, FightlogError, shortened, without_advice
from fightlog.events.log.chain import Head
from fightlog.events.log.files import mode_of, new_file
from fightlog.events.log.paths import readable
from fightlog.events.log.reader import Log
from fightlog.events.log.spool import Spool
from fightlog.events.log.survey import BLOCK_BYTES, START
from fightlog.events.words import quote
from fightlog.projections.wording import abridged, counted

_MOST_NAMED = 20


class Backup:
    """`spell` writes an action as a line with all its dice."""

    def __init__(self, path: Path, spell: Callable[[Action], str]) -> None:
        self._path = path
        self._mode = mode_of(path)
        self._spell = spell
        self._copy, self._head = Spool(), START
        self._saved: dict[Head, Path] = {}

    def keep_up(self, log: Log) -> None:
        """Copy what the log has gained. If it has lost anything, save the copy first, and raise."""
        loss = None
        if log.head.seq < self._head.seq or not log.holds(self._head):
            same = log.head_at(self._head.seq)  # it may only have been saved with other line ends
            loss = None if same and same.hash == self._head.hash else self._loss(log)
            self._copy, self._head = Spool(), START
        with log.stream() as stream:
            stream.seek(self._head.offset)
            for offset in range(self._head.offset, log.head.offset, BLOCK_BYTES):
                self._copy.write(stream.read(min(BLOCK_BYTES, log.head.offset - offset)))
        self._head = log.head
        if loss:
            raise loss

    def rescue(self, fault: FightlogError) -> FightlogError:
        """For a log that cannot be read any more: save the copy, and give the error that says how to go on."""
        if self._head == START:
            return fault
        return Damaged(f"{without_advice(fault.message)}.\n{self._advice()} to go on.", fault.place)

    def _loss(self, log: Log) -> Damaged:
        old = Log(log.name, self._copy.reader)
        common = sum(1 for _ in takewhile(bool, map(eq, old.actions(), log.actions())))
        lost = list(islice(old.actions(), common, None))
        lacks = f"{counted(len(lost), 'action')}:" if lost else "the last entries, such as an undo."
        named = abridged([f"{one.number} {shortened(one.declared.line)}" for one in lost], _MOST_NAMED)
        said = [f"an older or different copy was put in its place, which lacks {lacks}", *(f"  {one}" for one in named)]
        said.append(f"{self._advice()} to have it all back.")
        if lost and common and all(action.declared.origin == "played" for action in lost):
            lines = Path(f"{self._save()}-lines")
            with new_file(lines, force=True, mode=self._mode) as stream:
                stream.write("".join(f"{self._spell(action)}\n" for action in lost).encode())
            others = sum(1 for _ in log.actions()) - common
            undo = f"`undo` the {counted(others, 'action')} that it has instead, " if others else ""
            said.append(f"Or keep this copy, {undo}and play them again with `include {quote(readable(lines))}`.")
        return Damaged("\n".join(said), log.name)

    def _advice(self) -> str:
        return f"The log as it was is saved as {readable(self._save())}; copy that over {readable(self._path)}"

    def _save(self) -> Path:
        """Write the copy as `LOG.lost`, or under the next name that is free, unless that was done already."""
        if self._head not in self._saved:
            names = (f"{self._path}.lost{number if number > 1 else ''}" for number in count(1))
            name = Path(next(name for name in names if not any(map(os.path.lexists, (name, f"{name}-lines")))))
            with new_file(name, mode=self._mode) as stream, self._copy.reader() as copy:
                copyfileobj(copy, stream)
            self._saved[self._head] = name
        return self._saved[self._head]
