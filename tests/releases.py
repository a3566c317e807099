"""What each release has promised to programs, kept in `frozen/VERSION`, which is never changed afterwards.

To freeze a release, list its new calls in that folder's `json_keys.json`, each with no keys, and put the Python that
its manual adds in `examples.md`. Then `python tests/releases.py VERSION` writes the flags, signatures and keys.
"""

import inspect
import json
import shlex
import sys
from contextlib import chdir
from pathlib import Path
from tempfile import TemporaryDirectory

import click

import fightlog
from fightlog.cli.main import fightlog as program
from support import ROOT, run_json

FROZEN = ROOT / "tests" / "frozen"
RELEASES = sorted(FROZEN.glob("*.*.*"), key=lambda folder: [*map(int, folder.name.split("."))])
CHAT = '<font color="#660066">Bob: [SKILL] Stealth</font> [d20+4 = 22]<br />\n'


def promised(release, name):
    return json.loads((release / name).read_text("utf-8"))


def promised_keys(releases):
    """Every call of these releases, in order, with its keys. A release holds only the keys that it added."""
    keys = {}
    for release in releases:
        for call, added in promised(release, "json_keys.json").items():
            keys.setdefault(call, set()).update(added)
    return keys


def parameters_of(name):
    """A command's arguments by their place, and its options by each spelling."""
    found = {}
    parameters = program.get_command(click.Context(program), name).params
    for place, one in enumerate(one for one in parameters if isinstance(one, click.Argument)):
        found[f"argument {place + 1}"] = {"words": one.nargs, "required": one.required}
    for one in (one for one in parameters if isinstance(one, click.Option)):
        shape = {"words": 0 if one.is_flag else one.nargs, "required": one.required, "repeats": one.multiple}
        found |= {key: {**shape, "choices": list(getattr(one.type, "choices", ()))} for key in one.opts}
    return found


def signature_of(name):
    function = getattr(fightlog.Fight, name[6:]) if name.startswith("fight.") else getattr(fightlog, name)
    return [[one.name, one.kind.name, repr(one.default)] for one in inspect.signature(function).parameters.values()]


def keys_in(value, path=""):
    """The path to every value. All items of a list share one path."""
    if isinstance(value, dict):
        inner = [(f"{path}.{key}", item) for key, item in value.items()]
    else:
        inner = [(f"{path}[]", item) for item in value] if isinstance(value, list) else []
    return {path}.union(*(keys_in(item, where) for where, item in inner))


def keys_of(calls, folder):
    """Run commands and calls of the API in order, in the current folder, and give the keys of each one's answer."""
    (folder / "chatlog.html").write_text(CHAT)
    (folder / "rolls.csv").write_text("Who,Roll\n" + "".join(f"Ann,{roll % 20 + 1}\n" for roll in range(200)))
    for call in calls:
        if call.startswith("fightlog "):
            yield call, keys_in(run_json(*shlex.split(call)[1:]))
        else:
            yield call, keys_in(eval(call, {"fightlog": fightlog}))


def freeze(release):
    earlier = RELEASES[: RELEASES.index(release)]
    old = promised_keys(earlier)
    with TemporaryDirectory() as folder, chdir(folder):
        keys = dict(keys_of(promised_keys([*earlier, release]), Path(folder)))
    functions = [name for name in fightlog.__all__ if name == "Edit" or inspect.isfunction(getattr(fightlog, name))]
    methods = [f"fight.{name}" for name, _ in inspect.getmembers(fightlog.Fight, inspect.isfunction) if name[0] != "_"]
    files = {
        "commands.json": {name: parameters_of(name) for name in program.list_commands(None)},
        "signatures.json": {name: signature_of(name) for name in functions + methods},
        "json_keys.json": {call: sorted(added) for call in keys if (added := keys[call] - old.get(call, set()))},
    }
    for name, entries in files.items():
        lines = ",\n".join(f"{json.dumps(key)}: {json.dumps(value)}" for key, value in entries.items())
        (release / name).write_text(f"{{\n{lines}\n}}\n", encoding="utf-8")


if __name__ == "__main__":
    freeze(FROZEN / sys.argv[1])
