"""Where generated dice come from: the operating system, a public seed, or a sealed seed in the file `LOG.seed`."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from fightlog.events.core import Branched, Event, Opened, Unsealed
from fightlog.events.errors import BadInput
from fightlog.events.faces import key_of, seal_of
from fightlog.events.facts.common import Salted
from fightlog.events.log.files import new_file
from fightlog.events.text import read_text
from fightlog.referee.judging.roll_dice import Fresh

CHANGES_OF_SEED = frozenset((Opened, Branched, Unsealed, Salted))  # the events that `Seeds.note` heeds


class Seeds:
    """Follows a log's events, and knows where its next generated dice come from.

    `seed` is the public seed. `secret` is the sealed seed, once it has been made, read from `seed_file` or published.
    `opening_seal` is its hash, and so is `seal` until a branch or `unseal` ends its use.
    """

    def __init__(self, seed_file: Path | None = None) -> None:
        self.seed_file = seed_file
        self.seed = ""
        self.seal = ""
        self.opening_seal = ""
        self.secret = ""
        self.salts: dict[str, None] = {}
        self._branched = self.unsealed = False

    def note(self, event: Event) -> None:
        if isinstance(event, Opened):
            self.opening_seal = event.seal
            if not self._branched:
                self.seed, self.seal = event.seed, "" if self.unsealed else event.seal
        elif isinstance(event, Branched):
            self.seed, self.seal, self._branched = event.seed, "", True
        elif isinstance(event, Unsealed):
            self.seal, self.unsealed = "", True  # a published seed would let anyone foresee the next roll
        elif isinstance(event, Salted):
            self.salts[f"{event.who}\n{event.text}"] = None

    def key(self) -> bytes | None:
        """None where dice come from the operating system."""
        if self.seal:
            return key_of(self.sealed_seed(), self.salts)
        return key_of(self.seed) if self.seed else None

    def sealed_seed(self) -> str:
        """The secret, checked against its hash in the log."""
        if not self.secret:
            if self.seed_file is None or not self.seed_file.exists():
                where = self.seed_file or "its seed file"
                raise BadInput(f"the dice are sealed, but {where} is missing; put it back beside the log")
            self.secret = read_text(self.seed_file).strip()
        if seal_of(self.secret) != self.opening_seal:
            self.secret = ""
            raise BadInput("this is not the seed that the log was sealed with; restore it", str(self.seed_file))
        return self.secret

    def fresh(self, drawn: dict[str, int]) -> Fresh:
        """Dice for one action, numbered on from `drawn`, which is left as it is."""
        ahead: dict[str, int] = {}

        def next_draw(where: str) -> tuple[bytes, int]:
            key = self.key()
            if key is None:
                return os.urandom(32), 0
            ahead[where] = ahead.get(where, drawn.get(where, 0)) + 1
            return key, ahead[where]

        return next_draw


def new_secret() -> str:
    return os.urandom(32).hex()


def seed_file_of(log: Path) -> Path:
    return Path(f"{log}.seed")


def copy_seed(old_log: Path, new_log: Path, *, force: bool) -> None:
    """Give a log that takes another's place the same seed file, if there is one."""
    if seed_file_of(old_log).exists():
        _write_seed(new_log, read_text(seed_file_of(old_log)).strip(), force)


@contextmanager
def secret_kept(log: Path, secret: str, *, force: bool) -> Iterator[None]:
    """Write the seed file, before the block writes its log. If that fails, the seed file is put back as it was."""
    file = seed_file_of(log)
    before = read_text(file).strip() if force and file.exists() else ""
    _write_seed(log, secret, force)
    try:
        yield
    except BaseException:
        with suppress(OSError, BadInput):
            if before:
                _write_seed(log, before, True)
            else:
                file.unlink()
        raise


def _write_seed(log: Path, secret: str, force: bool) -> None:
    file = seed_file_of(log)
    if file.exists() and not force:
        if read_text(file).strip() == secret:
            return
        fix = "restore that fight's log, or move this file away, or choose another name"
        raise BadInput(f"it exists already, and holds the sealed seed of an earlier fight; {fix}", str(file))
    with new_file(file, force=force, mode=0o600) as stream:
        stream.write(f"{secret}\n".encode())
