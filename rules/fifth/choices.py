"""Triggers that cost something. The line names those that are taken, or their owner is asked, or a tactic decides."""

from collections.abc import Callable, Iterator
from itertools import chain, count, islice

from msgspec import Struct
from msgspec.structs import replace

from fightlog.events.facts.fifth import Used
from fightlog.projections.fifth.state import Battle, Creature
from fightlog.rules.fifth.asking import question_title
from fightlog.rules.fifth.book import BOOK
from fightlog.rules.fifth.costs import is_choice, is_spell, lowest_slot, obstacle, pay
from fightlog.rules.fifth.modifiers import all_modifiers
from fightlog.rules.fifth.names import key_of
from fightlog.rules.fifth.play import Moment, Play, Source, Wish
from fightlog.rules.fifth.steps import Ability

CHOOSE = BOOK.rule(
    "turn.choice",
    "H",
    "What costs something in the middle of an action stands on the line: react=shield, react=Wil:shield@2 with a name "
    "and a slot, react=divine_strike@necrotic with a choice, smite=1. "
    "react.2= and smite.2= are for the second attack alone. It is spent only if its trigger "
    "comes, but what he could not pay for refuses the line. The prompt asks, where the answer could change the "
    "result.",
)

SMITE = "divine_smite"  # the one choice with a key of its own
NONE = "none"


class Occasion(Struct, gc=False):
    """A `moment` that happens to `subject`. `still` says whether it does, after the triggers so far."""

    subject: Creature
    other: Creature | None
    moment: Moment
    still: Callable[[], bool]


class Offer(Struct, eq=False, gc=False):
    """An ability whose trigger has come."""

    source: Source
    ability: Ability

    def target(self, occasion: Occasion) -> Creature:
        return occasion.subject if self.ability[0].to == "subject" else occasion.other or occasion.subject


def taken(play: Play, offers: list[Offer], occasion: Occasion) -> Iterator[Offer]:
    """The offers that are chosen, each paid for. One must be done before the next is asked for."""
    for offer in (_advised if play.advise else _chosen)(play, offers, occasion):
        source, step = offer.source, offer.ability[0]
        cast = is_spell(source, step)
        level = source.slot if cast and source.slot > step.level else 0
        play.table.emit(Used(CHOOSE, source.holder.name, "cast" if cast else "use", source.record.name, (), level))
        pay(play, source, step)
        occasion.moment.tags |= {f"{group}:{source.record.name}" for group in ("with", *(step.one_of or ())[:1])}
        yield offer
    for offer in offers:
        play.passed.add(_chance(play, offer))


def _advised(play: Play, offers: list[Offer], occasion: Occasion) -> Iterator[Offer]:
    """The choices that a tactic takes, which are added to the line. What takes no slot is tried first."""
    assert play.advise
    for offer in sorted(offers, key=lambda one: (one.ability[0].level, one.source.holder.name)):
        source, step = offer.source, offer.ability[0]
        holder, name = source.holder, source.record.name
        # A line can name no choice that he gains during it.
        if step.cost == "reaction" and (not holder.reaction or (holder.name, "") in play.gained):
            continue
        if (source.effect and (holder.name, source.effect.name) in play.gained) or _chance(play, offer) in play.passed:
            continue
        advice = play.advise(play, source, offer.ability, occasion.moment, offer.target(occasion))
        if advice != "no" and occasion.still() and could_matter(offer, occasion.moment):
            ways = _ways_to_pay(play, offer, every=advice == "fully")
            for suffix, way in ways[-1:]:
                play.table.decide(_free_key(play, "react"), f"{holder.name}:{name}{suffix and '@'}{suffix}")
                yield way


def _chosen(play: Play, offers: list[Offer], occasion: Occasion) -> Iterator[Offer]:
    """Those that the line names, and then those that their owners pick when asked."""
    left, moment, still = list(offers), occasion.moment, occasion.still
    for wish in list(play.wishes):
        offer = next((one for one in left if _is_for(play, wish, one)), None)
        if offer and not _has_room(offer, moment):
            play.remark(CHOOSE, offer.source.holder, f"There is no room for {offer.source.label} beside the others.")
        elif offer and still():
            wanted = paid_with(_with_choice(offer, wish.choice), wish.slot, wish.free)
            if wish.waived or not obstacle(play.state, wanted.source, offer.ability[0]):
                play.wishes.remove(wish)
                left.remove(offer)
                yield wanted
    while play.asks and left and still():
        holder, smites = left[0].source.holder, left[0].source.record.name == SMITE
        his = [one for one in left if one.source.holder is holder and (one.source.record.name == SMITE) == smites]
        answer = _ask(play, his, moment, named=len({id(one.source.holder) for one in offers}) > 1)
        left = [one for one in left if one not in his or (answer and one.ability is not answer.ability)]
        if answer:
            yield answer


def _has_room(offer: Offer, moment: Moment) -> bool:
    """False once the moment has as many choices of its group as he may make."""
    if group := offer.ability[0].one_of:
        return sum(tag.startswith(f"{group[0]}:") for tag in moment.tags) < offer.source.number(group[1])
    return True


def _with_choice(offer: Offer, choice: str) -> Offer:
    """The offer with one of its record's own `choices` filled in."""
    if not choice:
        return offer
    record = offer.source.record
    chosen = record.chosen(choice)
    ability = chosen.abilities[record.abilities.index(offer.ability)]
    return Offer(replace(offer.source, record=chosen, choice=choice), ability)


def _is_for(play: Play, wish: Wish, offer: Offer) -> bool:
    source = offer.source
    return (wish.who, wish.name) == (source.holder.name, source.record.name) and wish.number in (0, play.number or 1)


def paid_with(offer: Offer, slot: int, free: bool) -> Offer:
    """The offer with the slot that a spell is to be cast with."""
    source, step = offer.source, offer.ability[0]
    if not is_spell(source, step):
        return offer
    slot = step.level if free else slot or lowest_slot(source.holder, step.level)
    return Offer(replace(source, slot=slot, free=free), offer.ability)


def _ask(play: Play, offers: list[Offer], moment: Moment, named: bool) -> Offer | None:
    """Ask one fighter which of his offers he takes. The answer has his name if it must be `named`, or is ambiguous."""
    holder, smites = offers[0].source.holder, offers[0].source.record.name == SMITE
    options: dict[str, Offer] = {}
    for offer in offers:
        if offer.ability[0].cost == "bonus" and play.state.done(holder, "bonus") > 0:
            continue
        name = offer.source.record.name
        if _chance(play, offer) not in play.passed and not offer.ability[0].named and could_matter(offer, moment):
            for suffix, way in _ways_to_pay(play, offer, every=smites):
                options[suffix if smites else f"{name}{suffix and '@'}{suffix}"] = way
    if not options:
        return None
    if not smites and (named or _others_have(play, holder, offers)):
        options = {f"{holder.name}:{text}": offer for text, offer in options.items()}
    key = _free_key(play, "smite" if smites else "react")

    def title() -> str:
        return question_title([offer.ability[0] for offer in options.values()], moment, play.number, smites)

    return options.get(play.table.choose(key, holder.name, lambda: [*options, NONE], NONE, title))


def _others_have(play: Play, holder: Creature, offers: list[Offer]) -> bool:
    others = (one for one in play.state.fighters.values() if one is not holder)
    return any(choice_of(play.state, one, offer.source.record.name) for one in others for offer in offers)


def _ways_to_pay(play: Play, offer: Offer, every: bool) -> list[tuple[str, Offer]]:
    """Each with what the line says for it. Unless `every` slot is wanted, a spell has only its cheapest."""
    step = offer.ability[0]
    ways = [("", 0)]
    if is_spell(offer.source, step) and step.level:
        slots = [(str(slot), slot) for slot in range(step.level, 10)]
        ways = [*([("free", 0)] if step.free else []), *([] if every else ways), *slots]
    paid = ((text, paid_with(offer, slot, text == "free")) for text, slot in ways)
    return [*islice((way for way in paid if not obstacle(play.state, way[1].source, step)), None if every else 1)]


def _free_key(play: Play, key: str) -> str:
    """`react`, or `react.2` in the second attack, and then `react.2b` and so on."""
    number = play.number or 1
    keys = chain([key] if number == 1 else [], (f"{key}.{number}{'b' * more}" for more in count()))
    free = next(one for one in keys if one not in play.keys)
    play.keys.add(free)
    return free


def could_matter(offer: Offer, moment: Moment) -> bool:
    """False for a bonus to a roll or to AC that cannot turn a failure into a success, or a hit into a miss."""
    source, step = offer.source, offer.ability[0]
    if not _has_room(offer, moment):
        return False
    if not moment.against or not {"missing", "being_hit", "failing", "passing"} & set(step.when):
        return True
    given_ac = [one.amount for one in source.record.gives.get("ac", ()) if source.record.name in step.effect]
    shifts = [source.resolved(step.add).bounds] if step.add else []
    shifts += [(-high, -low) for low, high in (source.resolved(ac).bounds for ac in (step.ac, *given_ac) if ac)]
    if not shifts or step.reroll:
        return True
    if moment.decided is not None:
        return False
    low, high = (moment.margin + sum(ends) for ends in zip(*shifts, strict=True))
    return low < 0 if moment.margin >= 0 else high >= 0


def choices_of(state: Battle, fighter: Creature) -> Iterator[Offer]:
    """All that he could choose, if its trigger came."""
    every = (Offer(source, one.ability) for one, source in all_modifiers(state, fighter) if one.ability)
    return (offer for offer in every if is_choice(offer.source, offer.ability[0]))


def choice_of(state: Battle, fighter: Creature, name: str) -> Offer | None:
    return next((one for one in choices_of(state, fighter) if key_of(one.source.record.name) == key_of(name)), None)


def _chance(play: Play, offer: Offer) -> tuple[str, str, int]:
    """All that a line can say of when a choice is made. It could not tell a second chance in one attack from this."""
    return offer.source.holder.name, offer.source.record.name, play.number or 1
