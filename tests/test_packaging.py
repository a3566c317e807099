import subprocess
import sys
import tomllib
from unittest.mock import Mock

import pytest

from fightlog.__main__ import main
from support import ROOT

SETUP = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["tool"]["setuptools"]


def test_every_package_is_listed_for_the_wheel():
    """An editable install would find an unlisted one, and only a real install would break."""
    found = {
        ".".join([package, *marker.parent.relative_to(ROOT / folder).parts])
        for package, folder in SETUP["package-dir"].items()
        for marker in (ROOT / folder).rglob("__init__.py")
    }
    assert found == set(SETUP["packages"])


@pytest.mark.parametrize("words", [["state", "LOG", "--json"], ["state", "LOG"], ["do", "LOG", "round"]])
def test_the_quick_commands_load_no_heavy_library(words, tmp_path):
    log = tmp_path / "orc.jsonl"
    log.write_bytes((ROOT / "logs" / "orc.jsonl").read_bytes())
    words = [{"LOG": log, "round": "round rolled Gunnar=1 Pit=1 Orc=1"}.get(word, word) for word in words]
    done = subprocess.run(
        [sys.executable, "-X", "importtime", "-m", "fightlog", *words], capture_output=True, check=True
    )
    loaded = {line.split("|")[-1].strip().split(".")[0] for line in done.stderr.decode().splitlines()}
    assert "msgspec" in loaded
    assert loaded.isdisjoint({"pydantic", "jinja2", "prompt_toolkit", "selectolax", "charset_normalizer", "starlette"})
    assert ("rich" in loaded) == ("--json" not in words)


def test_ctrl_c_outside_a_command_gives_no_traceback(monkeypatch):
    def interrupted():
        raise KeyboardInterrupt

    monkeypatch.setattr("fightlog.cli.main.main", interrupted)
    monkeypatch.setattr("fightlog.__main__.gc", Mock())
    with pytest.raises(SystemExit, match="130"):
        main()


PRESSED_ONCE = """
import multiprocessing, os, signal, threading
from fightlog.__main__ import main

multiprocessing.set_start_method("fork")
signal.signal(signal.SIGINT, signal.default_int_handler)
presses, start = [signal.SIGINT], threading.Thread.start
press = lambda: presses and signal.raise_signal(presses.pop())
{when}
main()
"""
IN_A_FORK = "os.register_at_fork(after_in_parent=press)"
BEFORE_A_THREAD = "threading.Thread.start = lambda self: (multiprocessing.active_children() and press(), start(self))"


@pytest.mark.skipif(sys.platform != "linux", reason="only there are workers forked")
@pytest.mark.parametrize("when", [IN_A_FORK, BEFORE_A_THREAD], ids=["fork", "thread"])
def test_ctrl_c_while_the_workers_are_started_stops_the_command(when):
    words = [sys.executable, "-c", PRESSED_ONCE.format(when=when), "review", "example:orc", "--jobs", "2"]
    done = subprocess.run(words, capture_output=True, text=True, timeout=120)
    assert (done.returncode, done.stderr) == (130, "Stopped. Fewer --runs give a rougher answer sooner.\n")


PRESSED_IN_A_FINALIZER = """
import signal, threading, weakref
from fightlog.cli import main as cli
from fightlog.__main__ import main

def wait_for_ever(**details):
    weakref.finalize(set(), signal.raise_signal, signal.SIGINT)
    threading.Event().wait()

signal.signal(signal.SIGINT, signal.default_int_handler)
cli.fightlog = wait_for_ever
main()
"""


@pytest.mark.skipif(sys.platform == "win32", reason="there a signal cannot be sent to one thread")
def test_ctrl_c_in_a_finalizer_stops_a_command_that_goes_on_to_wait():
    done = subprocess.run([sys.executable, "-c", PRESSED_IN_A_FINALIZER], capture_output=True, timeout=120)
    assert (done.returncode, done.stderr) == (130, b"")
