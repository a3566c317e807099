"""A result that the dice do not explain is told with its reason."""

import pytest

from support import recorded, run

FIGHT = "rules 5e dice=manual\nfighter Wil class=wizard level=5 hp=27\nmonster rakshasa as=Rak"


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("cast Wil fire_bolt Rak", "Rak is protected, by greater magic resistance"),
        ("cast Wil acid_splash Rak rolled Rak=1 damage=2", "succeeds whatever the roll, by greater magic resistance"),
    ],
)
def test_a_trait_that_overrules_the_dice_is_named(tmp_path, line, told):
    assert told in " ".join(run("do", recorded(tmp_path, FIGHT), line).stdout.split())
