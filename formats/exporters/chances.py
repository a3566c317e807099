"""The part of a review that the replay page draws: each side's chance to win, and the turning points."""

from msgspec import Struct

from fightlog.events.errors import BadInput, without_advice
from fightlog.events.log.reader import Log
from fightlog.referee.chance.sampling import Sampling

_TURNING_POINTS = 3


class Chances(Struct, frozen=True):
    """For each side, (action, chance, low, high). A swing is (action, side, before, after). Chances are from 0 to 1."""

    sides: list[tuple[str, list[tuple[int, float, float, float]]]]
    swings: list[tuple[int, str, float, float]]
    method: str
    note: str


def chances_in(log: Log, sampling: Sampling) -> Chances:
    """Without any `sides` there was nothing to review, and `note` says why."""
    from fightlog.referee.chance.review import review  # a page without the chart need not load the simulator

    try:
        found = review(log, explained=0, sampling=sampling)
    except BadInput as error:
        raise BadInput(f"{without_advice(error.message)}; export it without --review") from None
    sides: dict[str, list[tuple[int, float, float, float]]] = {}
    for moment in found.moments:
        for side, chance in moment.sides.items():
            shares = round(chance.win, 3), round(chance.low, 3), round(chance.high, 3)
            sides.setdefault(side, []).append((moment.action, *shares))
    swings = [(swing.action, swing.side, swing.before, swing.after) for swing in found.swings[:_TURNING_POINTS]]
    method = f"From {found.runs_in_words} played on by default tactics after each action; bands are 95% intervals."
    method = " ".join([method, *found.assumed])
    if found.ignored:
        method += f" Left out: {'. '.join(found.ignored)}."
    return Chances(list(sides.items()), swings, method, found.note)
