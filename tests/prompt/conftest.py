"""A real pseudo-terminal with a screen to read. Everything waits on what is shown, never on time."""

import os
import sys
from time import monotonic

import pytest

from support import recorded

PATIENCE = 60  # seconds before a silent program counts as stuck

ORC = """
rules jarnland title="The orc" dice=manual
fighter Gunnar side=heroes init_bonus=2 weapon=club
fighter Pit side=heroes init_bonus=2 str=2 weapon=shortsword
fighter Orc side=raiders init_bonus=4 weapon=battleaxe skill.battleaxe=2
round rolled Gunnar=1 Pit=2 Orc=3
"""


class Terminal:
    def __init__(self, program, words, rows, columns, env):
        pexpect, pyte = pytest.importorskip("pexpect"), pytest.importorskip("pyte")
        self._screen = pyte.Screen(columns, rows)
        self._stream = pyte.ByteStream(self._screen)
        self._ends = (pexpect.EOF, pexpect.TIMEOUT)
        self.heard = b""
        environment = {**os.environ, "TERM": "xterm", "PYTHONIOENCODING": "utf-8", **env}
        for size in ("COLUMNS", "LINES"):  # they would overrule the terminal's own; pytest's workers have both
            environment.pop(size, None)
        self.process = pexpect.spawn(program, list(map(str, words)), env=environment, dimensions=(rows, columns))
        self.process.delaybeforesend = None

    @property
    def text(self):
        return "\n".join(line.rstrip() for line in self._screen.display).strip()

    @property
    def cursor_line(self):
        return self._screen.display[self._screen.cursor.y][: self._screen.cursor.x]

    def sees(self, *texts):
        return self._until(lambda: all(text in self.text for text in texts))

    def asks(self, prompt):
        """Wait until the cursor stands just after these words."""
        return self._until(lambda: self.cursor_line.endswith(prompt))

    def press(self, keys):
        self.process.send(keys.encode())
        return self

    def enter(self, line=""):
        return self.press(f"{line}\r")

    def interrupt(self):
        """Press Ctrl-C, and again if the program draws on, as a user would: on rare occasions it misses one."""
        for _ in range(5):
            self.press("\x03")
            again_at = monotonic() + PATIENCE / 4
            while monotonic() < again_at:
                if not self._read():
                    return self
        raise AssertionError(f"Ctrl-C does not stop it:\n{self.text}")

    def exit_code(self):
        while self._read():
            pass
        self.process.close()
        assert b"Traceback" not in self.heard, self.text
        return self.process.exitstatus

    def _until(self, holds):
        while not holds():
            assert self._read(), self.text
        return self

    def _read(self):
        try:
            data = self.process.read_nonblocking(65536, PATIENCE)
        except self._ends:
            return False
        self.heard += data
        self._stream.feed(data)
        return True


@pytest.fixture
def terminal():
    """Starts `fightlog WORDS`, or another program, in a terminal."""
    if sys.platform == "win32":
        pytest.skip("Windows has no pseudo-terminals")
    opened = []

    def start(*words, rows=50, columns=110, program=None, **env):
        words = words if program else ("-m", "fightlog", *words)
        opened.append(Terminal(program or sys.executable, words, rows, columns, env))
        return opened[-1]

    yield start
    for one in opened:
        one.process.close(force=True)


@pytest.fixture
def orc(tmp_path):
    """A log of five actions in which it is the orc's turn."""
    return recorded(tmp_path, ORC)
