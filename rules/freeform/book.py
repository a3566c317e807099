"""The freeform rulebook. All of it is house design."""

from fightlog.projections.freeform import BOARD
from fightlog.rules.kit.rulebook import Rulebook
from fightlog.rules.kit.seats import out_of_turn

BOOK = Rulebook(
    "freeform",
    "A tracker of turns, hit points, effects and rolls for any other game, whose rules you apply yourself.",
    BOARD,
    revision=2,
)
BOOK.players_keys |= {"attack": ("hit", "damage", "with"), "resume": (), "next": ()}
BOOK.needs_yes = out_of_turn
