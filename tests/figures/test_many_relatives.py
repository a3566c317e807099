"""Many copies and branches of one log are told apart without comparing each with every other."""

import random
import shutil

import pytest

from fightlog.events.log.reader import Log
from fightlog.referee.judging import referee
from fightlog.referee.reading import copies
from support import recorded, run

FIGHT = "rules freeform\nfighter Ann hp=99\nfighter Bo hp=99\n" + "damage Ann 1d6\n" * 4


@pytest.fixture(scope="module")
def family(tmp_path_factory):
    """Two fights that begin alike, and 60 logs that were branched or copied from earlier ones and played on."""
    folder, pick = tmp_path_factory.mktemp("family"), random.Random(1).choice
    with pytest.MonkeyPatch.context() as patch:
        times = (f"2025-01-01T{minute // 60:02}:{minute % 60:02}:00Z" for minute in range(1440))
        patch.setattr(referee, "now", lambda: next(times))
        paths = [recorded(folder, FIGHT), recorded(folder, FIGHT.replace("1d6", "1d8"), "other")]
        for number in range(60):
            source, path = pick([paths[0], pick(paths)]), folder / f"{number}.jsonl"
            if number % 2:
                shutil.copy(source, path)
            else:
                run("branch", source, "-o", path, "--at", pick(["5", "end"]))
            run("do", path, f"damage Bo {number}")
            paths.append(path)
    return [Log.at(path) for path in paths]


def test_each_shares_as_much_as_comparing_all_would_find(family, monkeypatch):
    def shared():
        return {version.log.name: version.shared for version in copies.versions_of(family)}

    found = shared()
    monkeypatch.setattr(copies, "_MOST_COMPARED", len(family))
    assert found == shared()


def test_each_is_compared_with_a_few_others(family):
    versions = copies.versions_of(family)
    assert sum(not version.nearest for version in versions) <= 2
    assert sum(len(version.earlier) for version in versions) < 10 * len(family)
