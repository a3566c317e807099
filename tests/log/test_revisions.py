"""A fight is the same fight, whether its turns were recorded in full, as release 1.0.0 did, or as changes."""

import pytest

from fightlog.rules.registry import rulebook
from support import events_in, recorded, rehash, run, run_json

TIMED = "fighter Ann hp=9\nfighter Bo hp=9\neffect Ann slowed until=start:Bo turns=5\n" + "next\n" * 6 + "roll Bo 1d6"
CROWD = "fighter Orc count=45 dex=50\nround\npass Orc1\npass Orc2\nroll Orc3 1d6"


@pytest.fixture(params=[("freeform", TIMED), ("percentile", CROWD)], ids=["timed", "crowd"])
def old(request, tmp_path, monkeypatch):
    """A log of the first revision, which lacks a later setting. Its script lies beside it."""
    ruleset, lines = request.param
    with monkeypatch.context() as patch:
        patch.setattr(rulebook(ruleset), "revision", 1)
        log = recorded(tmp_path, f"rules {ruleset} seed=1\n{lines}")
    events = events_in(log)
    events[0]["settings"].popitem()
    rehash(log, events)
    return log


def test_it_is_exported_as_a_script(old, tmp_path):
    run("export", old, "-o", tmp_path / "again.fight")
    assert run_json("state", tmp_path / "again.fight")["fighters"] == run_json("state", old)["fighters"]


def test_it_does_not_differ_from_its_script(old):
    assert run_json("diff", old, old.with_suffix(".fight"))["same"]


def test_it_and_its_script_count_once(old):
    both = old, old.with_suffix(".fight")
    assert len(run_json("stats", *both)["fights"]) == 1
    assert run_json("dice", *both)["dice"] == run_json("dice", old)["dice"] != {}


@pytest.mark.parametrize("ruleset", ["freeform", "5e"])
def test_a_secret_note_does_not_show_in_how_the_players_turns_compare(tmp_path, ruleset):
    plain, noted = (
        recorded(tmp_path, f"rules {ruleset} seed=1\n{note}{TIMED}", name)
        for name, note in (("plain", ""), ("noted", "note hush secret\n"))
    )
    assert run_json("diff", plain, noted, "--players")["same"]
    assert run("export", noted, "--as", "fight", "--players").stderr == ""
