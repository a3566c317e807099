"""Facts of the games in which initiative gives an order that lasts from round to round."""

from typing import Literal

from fightlog.events.facts.common import Fact, FighterFact

Edge = Literal["start", "end"]


class InitiativeRolled(FighterFact, frozen=True, tag="initiative_rolled"):
    init: int | float


class Placed(FighterFact, frozen=True, tag="placed"):
    """He takes the place in the order just before `target`, or just `after` him."""

    init: int | float | None
    target: str
    after: bool


class TurnPutOff(FighterFact, frozen=True, tag="turn_put_off"):
    """His turn stops unfinished. He `waits` until he resumes, or else takes the rest at his new, later place."""

    waits: bool


class Resumed(FighterFact, frozen=True, tag="resumed"):
    """He takes the place just after `target`, whose turn is in progress or, if `queued`, who resumed before him."""

    init: int | float | None
    target: str | None
    queued: bool = False


class DelayLapsed(FighterFact, frozen=True, tag="delay_lapsed"):
    """His place has come round again, so the turn that he put off is lost."""


class TurnBegan(FighterFact, frozen=True, tag="turn_began"):
    """His turn begins. It needs no turn order, so an import that only names whose turn it is can use it."""


class TurnEnded(Fact, frozen=True, tag="turn_ended"):
    pass


class TurnCounted(Fact, frozen=True, tag="turn_counted"):
    """The effects that last until this edge of a turn of the `number`th fighter to join have one turn less.

    That leaves out those that are new and those that run out, each of which gets a fact of its own after this one.
    """

    number: int
    edge: Edge

    @property
    def only_counts_turns(self) -> bool:
        return True


class PlaceVacated(FighterFact, frozen=True, tag="place_vacated"):
    """He is about to leave while effects still wait for his turn, so his place in the order is remembered."""
