"""What each release promised to programs still holds: its documented Python, its flags and its JSON keys."""

import os
import re
import shutil
import subprocess
import sys
import tomllib

import pytest
from releases import RELEASES, keys_of, parameters_of, promised, promised_keys, signature_of

from support import ROOT

BLOCK = re.compile(r"^<!-- file: (\S+) -->\n```\w+\n(.*?)^```$", re.MULTILINE | re.DOTALL)


def entries(file):
    return [
        pytest.param(name, then, id=f"{release.name}-{name}")
        for release in RELEASES
        for name, then in promised(release, file).items()
    ]


def test_a_released_version_is_frozen():
    version = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["version"]
    assert ".dev" in version or version == RELEASES[-1].name


@pytest.mark.parametrize(("name", "then"), entries("commands.json"))
def test_a_command_takes_what_it_took(name, then):
    now = parameters_of(name)
    assert [key for key, one in now.items() if one["required"] and not then.get(key, {}).get("required")] == []
    for key, old in then.items():
        assert now[key]["words"] == old["words"] or (key.startswith("argument") and now[key]["words"] == -1), key
        assert now[key].get("repeats") or not old.get("repeats"), key
        if now[key].get("choices"):
            assert set(now[key]["choices"]) >= set(old["choices"]) > set(), key


@pytest.mark.parametrize(("name", "then"), entries("signatures.json"))
def test_a_function_takes_what_it_took(name, then):
    now = signature_of(name)
    by_place = [one for one in then if one[1] == "POSITIONAL_OR_KEYWORD"]
    assert now[: len(by_place)] == by_place
    assert [one for one in then if one not in now] == []


def test_every_answer_has_the_keys_that_it_had(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    then = promised_keys(RELEASES)
    lost = {call: sorted(then[call] - keys) for call, keys in keys_of(then, tmp_path)}
    assert {call: keys for call, keys in lost.items() if keys} == {}


@pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)
def test_the_examples_of_its_manual_run(release, tmp_path):
    """In a process of their own, since they add a ruleset, and a rule to another."""
    files = dict(BLOCK.findall((release / "examples.md").read_text("utf-8")))
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text, encoding="utf-8")
    shutil.copytree(ROOT / "logs", tmp_path / "logs", ignore=shutil.ignore_patterns("__*"))
    examples = [name for name in files if name.startswith("example_")]
    assert examples
    done = subprocess.run(
        [sys.executable, "-c", f"import runpy\nfor name in {examples}: runpy.run_path(name, run_name='__main__')"],
        cwd=tmp_path,
        env={**os.environ, "PYTHONPATH": str(tmp_path)},
        capture_output=True,
        text=True,
        check=False,
    )
    assert done.returncode == 0, done.stderr
