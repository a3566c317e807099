"""What many tests need: running a command, playing lines, and forging a log the way a cheat would."""

import hashlib
import json
import sys
from pathlib import Path

from click.testing import CliRunner

from fightlog.cli.main import fightlog
from fightlog.events.notation import parse
from fightlog.referee.judging.script import Script

ROOT = Path(__file__).parent.parent
FIGHTS = ROOT / "tests" / "fights"
SAMPLES = ROOT.parent / "shared" / "samples"
TRUTH = json.loads((SAMPLES / "truth.json").read_bytes()) if SAMPLES.is_dir() else {}
if TRUTH:  # Three of its damage cards are for misses and say "HP Not Updated", which the known figures overlook.
    TRUTH["foundry/v12-messages"]["damage_applied"] = {"count": 8, "sum": 136 - 14 - 13 - 8}
    TRUTH["foundry/v12-messages"]["last_hp"]["vbbAdTWdSj5DpPrE"] = 112
PHONE = {"viewport": {"width": 360, "height": 700}, "is_mobile": True, "has_touch": True}


def run(*words, exits=0):
    """Run a command in this process, and insist on its exit code. The result has `stdout` and `stderr`."""
    result = CliRunner().invoke(fightlog, [str(word) for word in words], catch_exceptions=False)
    assert result.exit_code == exits, result.output
    return result


def run_json(*words, exits=0):
    return json.loads(run(*words, "--json", exits=exits).stdout)


def played(text):
    """Play lines in memory, `expect` included, raising the first fault. Gives the referee and the actions."""
    script = Script()
    lines = filter(None, map(parse, text.splitlines()))
    actions = [action for line in lines for action in script.play(line, Path())]
    return script.referee, actions


def recorded(folder, text, name="fight", *options):
    """Write a script, record it, and give the log's path."""
    script, log = folder / f"{name}.fight", folder / f"{name}.jsonl"
    script.write_text(text, encoding="utf-8")
    run("record", script, "-o", log, *options)
    return log


def lines_run(work):
    """How many lines of Python a call runs: a measure of its work that is the same on every machine."""
    count, before = 0, sys.gettrace()

    def trace(frame, event, argument):
        nonlocal count
        count += event == "line"
        return trace

    sys.settrace(trace)
    try:
        work()
    finally:
        sys.settrace(before)
    return count


def events_in(log):
    return [json.loads(line) for line in log.read_bytes().splitlines()]


def rehash(log, events):
    """Write events as a log with a whole new chain."""
    digest, lines = "", []
    for event in events:
        body = json.dumps({key: value for key, value in event.items() if key != "hash"})[:-1]
        digest = hashlib.sha256((digest + body).encode()).hexdigest()
        lines.append(f'{body},"hash":"{digest}"}}\n')
    log.write_text("".join(lines), encoding="utf-8", newline="")
