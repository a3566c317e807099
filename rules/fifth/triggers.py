"""What happens at a moment of an action: first the triggers that are free, and then those that are chosen."""

from collections.abc import Callable
from typing import cast

from fightlog.projections.fifth.state import Battle, Creature
from fightlog.rules.fifth.choices import Occasion, Offer, taken
from fightlog.rules.fifth.costs import is_choice
from fightlog.rules.fifth.keys import TRIGGERS
from fightlog.rules.fifth.modifiers import WATCHES, active, bears, modifiers_of, use_up
from fightlog.rules.fifth.play import NO_MOMENT, Moment, Play, Source
from fightlog.rules.fifth.records import Modifier
from fightlog.rules.kit.table import Numbered, Table

_WATCHABLE = (
    *("attacked", "missing", "being_hit", "was_hit", "casting"),
    *("failing", "passing", "taking", "hurt", "dropping"),
)
# The keys of a moment's triggers: for those who watch it happen to a foe or an ally, and for its subject.
_WATCHED = {when: (f"foe {when}", f"ally {when}") for when in _WATCHABLE}
_OWN = {when: f"own {when}" for when in TRIGGERS}


def fire(
    play: Play,
    when: str,
    subject: Creature,
    other: Creature | None = None,
    moment: Moment | None = None,
    still: Callable[[], bool] = lambda: True,
) -> None:
    """Something happens to `subject`. `still` says whether it is still happening, after the triggers so far."""
    state, seen = play.state, moment or NO_MOMENT
    found = active(state, subject, _OWN[when], seen, other)
    for one in _watchers(play).get(when, ()) if when in _WATCHED else ():
        if one is not subject and one.status == "active":
            found += active(state, one, _WATCHED[when][one.side == subject.side], seen, other)
    if found:
        _respond(play, found, Occasion(subject, other, moment or Moment(), still))


def _respond(play: Play, found: list[tuple[Modifier, Source]], occasion: Occasion) -> None:
    """Do the triggers that are free, and then those that are chosen."""
    choices = []
    for offer in _offers(play, found):
        source = offer.source
        if is_choice(source, offer.ability[0]):
            choices.append(offer)
        elif occasion.still() and (not source.effect or bears(source.holder, source.effect)):  # another may end it
            _do(play, offer, occasion)
    for offer in taken(play, choices, occasion) if choices else ():
        _do(play, offer, occasion)


def _watchers(play: Play) -> dict[str, list[Creature]]:
    """They are looked for once in a line."""
    if play.watchers is None:
        play.watchers = {}
        for _, one, moments in play.table.ranked(_watching):
            for when in cast("set[str]", moments):
                play.watchers.setdefault(when, []).append(one)
    return play.watchers


def _watching(table: Table[Battle], fighters: Numbered[Creature]) -> list[tuple[int, Creature, object]]:
    state = table.state
    return [(number, one, has[WATCHES]) for number, one in fighters if WATCHES in (has := modifiers_of(state, one))]


def _offers(play: Play, found: list[tuple[Modifier, Source]]) -> list[Offer]:
    """By name. Each counts once for a fighter, and not at all while it is under way."""
    offers, running = {}, [*map(id, play.running)]
    for one, source in found:
        if id(one.ability) not in running:
            offers[id(one.ability), source.holder.name] = Offer(source, one.ability)
    return sorted(offers.values(), key=lambda one: one.source.record.name)


def _do(play: Play, offer: Offer, occasion: Occasion) -> None:
    if offer.ability[0].once:
        use_up(play, offer.source)
    play.set_off(offer.source, offer.ability, offer.target(occasion), occasion.moment)
