"""Many copies and branches of one log are told apart exactly, without comparing each with every other."""

import random
import shutil
from itertools import takewhile

import pytest

from fightlog.events.log.reader import Log
from fightlog.referee.judging import referee
from fightlog.referee.reading.copies import versions_of
from support import events_in, lines_run, recorded, run, run_json

FIGHT = "rules freeform seed=1\nfighter Ann hp=99\nfighter Bo hp=99\n" + "damage Ann 1d6\n" * 4


@pytest.fixture
def running_clock(monkeypatch):
    times = (f"2025-01-01T{minute // 60:02}:{minute % 60:02}:00Z" for minute in range(1440))
    monkeypatch.setattr(referee, "strftime", lambda *_: next(times))


def family(folder, seed):
    """A fight, and 40 logs that were branched or copied from earlier ones and played on, often with the same line."""
    paths, pick = [recorded(folder, FIGHT)], random.Random(seed).choice
    for number in range(40):
        source, path = pick([paths[0], pick(paths)]), folder / f"{number}.jsonl"
        if number % 2:
            shutil.copy(source, path)
        else:
            run("branch", source, "-o", path, "--at", pick(["5", "end"]))
        run("do", path, f"damage Bo {number % 3}")
        paths.append(path)
    return [Log.at(path) for path in paths]


@pytest.mark.parametrize("seed", range(3))
def test_each_shares_as_much_as_comparing_all_would_find(tmp_path, running_clock, seed):
    versions = versions_of(family(tmp_path, seed))
    events = {one: [_timeless(event) for event in events_in(one.log.path)] for one in versions}
    for place, version in enumerate(versions):
        shared = {other: _same_start(events[other], events[version]) for other in versions[:place]}
        assert dict(version.earlier()) == shared
        assert version.shared == max(shared.values(), default=0)
        assert version.nearest is (max(shared, key=shared.get).log if shared else None)
        assert not version.forks or version.has_parent(version.forks[-1])


def _timeless(event):
    return event | {"hash": ""} | ({} if event["type"] == "branched" else {"time": ""})


def _same_start(one, other):
    return len(list(takewhile(lambda pair: pair[0] == pair[1], zip(one, other, strict=False))))


def test_copies_that_go_on_with_the_same_line_at_other_times_are_one_fight(tmp_path, running_clock):
    log = recorded(tmp_path, FIGHT)
    copy = shutil.copy(log, tmp_path / "copy.jsonl")
    for points, path in enumerate((log, copy), 1):
        run("do", path, "damage Bo 1d6")
        run("do", path, f"damage Bo {points}")
    assert len(run_json("stats", log, copy)["fights"]) == 1


@pytest.mark.parametrize("relatives", [True, False])
def test_the_work_grows_in_step_with_the_logs(tmp_path, one_time_of_day, relatives):
    first = recorded(tmp_path, FIGHT)
    paths = [tmp_path / f"{number}.jsonl" for number in range(60)]
    for number, path in enumerate(paths):
        run("branch", first, "-o", path) if relatives else shutil.copy(first, path)
        run("do", path, f"damage Bo {number}")
    logs = [Log.at(path) for path in paths]
    assert sum(bool(version.nearest) for version in versions_of(logs)) == 59 * relatives
    assert lines_run(lambda: versions_of(logs)) < 4.2 * lines_run(lambda: versions_of(logs[:15]))
