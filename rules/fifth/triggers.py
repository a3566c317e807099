"""What happens at a moment of an action: first the triggers that are free, and then those that are chosen."""

from collections.abc import Callable

from fightlog.projections.fifth.state import Battle, Creature
from fightlog.rules.fifth.choices import Offer, taken
from fightlog.rules.fifth.costs import is_choice
from fightlog.rules.fifth.keys import TRIGGERS
from fightlog.rules.fifth.modifiers import WATCHES, active, bears, modifiers_of, use_up
from fightlog.rules.fifth.play import Moment, Play, Source
from fightlog.rules.fifth.records import Modifier
from fightlog.rules.kit.table import Numbered, Table

_WATCHED = {  # the moments at which a trigger can watch others
    *("attacked", "missing", "being_hit", "was_hit", "casting"),
    *("failing", "passing", "taking", "hurt", "dropping"),
}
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
    state = play.state
    watchers = _watchers(play) if when in _WATCHED else ()
    if not watchers and _OWN[when] not in modifiers_of(state, subject):
        return
    moment = moment or Moment()
    found = active(state, subject, _OWN[when], moment, other)
    for one in watchers:
        if one is not subject and one.status == "active":
            found += active(state, one, f"{'ally' if one.side == subject.side else 'foe'} {when}", moment, other)
    if found:
        _respond(play, found, subject, other, moment, still)


def _respond(
    play: Play,
    found: list[tuple[Modifier, Source]],
    subject: Creature,
    other: Creature | None,
    moment: Moment,
    still: Callable[[], bool],
) -> None:
    """Do the triggers that are free, and then those that are chosen."""
    choices = []
    for offer in _offers(play, found):
        source = offer.source
        if is_choice(source, offer.ability[0]):
            choices.append(offer)
        elif still() and (not source.effect or bears(source.holder, source.effect)):  # an earlier one may end it
            _do(play, offer, subject, other, moment)
    for offer in taken(play, choices, subject, other, moment, still) if choices else ():
        _do(play, offer, subject, other, moment)


def _watchers(play: Play) -> list[Creature]:
    if play.watchers is None:
        play.watchers = [one for _, one in play.table.ranked(_watching)]
    return play.watchers


def _watching(table: Table[Battle], fighters: Numbered[Creature]) -> list[tuple[int, Creature]]:
    return [(number, one) for number, one in fighters if WATCHES in modifiers_of(table.state, one)]


def _offers(play: Play, found: list[tuple[Modifier, Source]]) -> list[Offer]:
    """By name. Each counts once for a fighter, and not at all while it is under way."""
    offers, running = {}, [*map(id, play.running)]
    for one, source in found:
        if id(one.ability) not in running:
            offers[id(one.ability), source.holder.name] = Offer(source, one.ability)
    return sorted(offers.values(), key=lambda one: one.source.record.name)


def _do(play: Play, offer: Offer, subject: Creature, other: Creature | None, moment: Moment) -> None:
    if offer.ability[0].once:
        use_up(play, offer.source)
    play.set_off(offer.source, offer.ability, offer.target(subject, other), moment)
