"""The module midi-qol for dnd5e. Its item cards say who was hit and who saved, and its damage cards what that cost."""

from collections.abc import Iterator
from datetime import timedelta

from msgspec.structs import replace

from fightlog.formats.importers import loose
from fightlog.formats.importers.entries import Attack, Kind, Save, Throw
from fightlog.formats.importers.foundry.chat import Chat, Message, MessageRoll, System
from fightlog.formats.importers.foundry.names import Names, Token, token_at
from fightlog.formats.importers.foundry.systems import dnd5e
from fightlog.formats.importers.foundry.systems.midi_damage import applied_changes, changes_in
from fightlog.projections.wording import counted

_LONGEST_WAIT = timedelta(minutes=5)  # from an item card to its saves and damage


def _kind(message: Message, roll: loose.Fields) -> Kind | None:
    said = loose.fields(roll, "options", "midi-qol").get("rollType")
    if said == "attack":
        return "attack"
    if roll.get("class") != "D20Roll" or said:
        return None
    first = not message.rolls_of("attack")
    if first and message.flags("midi-qol").get("d20AttackRoll"):
        return "attack"
    is_attack = first and message.flags("dnd5e", "roll").get("type") == "attack"
    return "save" if not is_attack and _listed(message, "saveUuids", "failedSaveUuids") else None


def _listed(message: Message, *keys: str) -> list[Token]:
    return [token_at(token=uuid) for key in keys for uuid in loose.items(message.flags("midi-qol").get(key))]


def _tokens(message: Message) -> Iterator[Token]:
    for change in changes_in(message):
        yield from (change.token, change.source)
    if flags := message.flags("midi-qol"):
        described = dnd5e.targets_of(message)
        described += map(dnd5e.token_of, loose.records(loose.fields(flags, "midi").get("dnd5eTargets")))
        listed = set(_listed(message, "targetUuids", "saveUuids", "failedSaveUuids"))
        if len(listed) == len(set(described)) == 1:  # one list has the target's name, and the other his token
            yield described[0]._replace(id=next(iter(listed)).id)
        yield from (*described, *sorted(listed), token_at(flags.get("actorUuid")))


def _outcomes(chat: Chat) -> None:
    for message in chat.messages:
        if "hitTargetUuids" in message.flags("midi-qol"):
            _hits(message, chat.names)
        if _listed(message, "saveUuids", "failedSaveUuids"):
            _saves(message, chat.names)
    _mark_copies(chat.messages)
    _damage(chat)


def _hits(message: Message, names: Names) -> None:
    struck = set(map(names.of, _listed(message, "hitTargetUuids")))
    critical = bool(message.flags("midi-qol").get("isCritical"))
    for one in message.rolls_of("attack")[:1]:
        total = loose.whole(one.roll.throw.total)
        for name in map(names.of, _listed(message, "targetUuids") or dnd5e.targets_of(message)):
            hit = name in struck
            one.outcomes.append(Attack(message.who, name, hit, hit and critical, dnd5e.weapon_of(one), total))


def _saves(message: Message, names: Names) -> None:
    """The targets' rolls stand on the caster's card, which does not say whose each is."""
    saves = [Save(names.of(token), True) for token in _listed(message, "saveUuids")]
    saves += [Save(names.of(token), False) for token in _listed(message, "failedSaveUuids")]
    for one in message.rolls_of("save"):
        one.roll = replace(one.roll, who=saves[0].who if len(saves) == 1 else "")
    if message.rolls_of("save"):  # without them, every target is listed as having failed
        message.rolls_of("save")[-1].outcomes += saves


def _mark_copies(messages: list[Message]) -> None:
    """A save can stand both on the caster's card and in a message of its own. Its dice were rolled only once."""
    on_cards: dict[Throw, tuple[Message, MessageRoll]] = {}
    for message in messages:
        for one in message.rolls_of("save"):
            if _listed(message, "saveUuids", "failedSaveUuids"):
                on_cards[one.roll.throw] = message, one
            elif (found := on_cards.pop(one.roll.throw, None)) and _is_recent(found[0], message):
                dice = tuple(
                    replace(dice, biased="a copy of a roll in another message") for dice in one.roll.throw.dice
                )
                found[1].roll = replace(found[1].roll, who=message.who, throw=replace(one.roll.throw, dice=dice))


def _is_recent(card: Message, later: Message) -> bool:
    return bool(card.time and later.time and later.time - card.time <= _LONGEST_WAIT)


def _damage(chat: Chat) -> None:
    """An older damage card does not say who dealt it: that is whoever has just aimed an item card at the victim."""
    applied, left_out, unsure = applied_changes(chat.messages)
    aimed: dict[str, Message] = {}  # the last item card, by target
    for message in chat.messages:
        for token in _listed(message, "targetUuids", "hitTargetUuids", "saveUuids", "failedSaveUuids"):
            aimed[token.id] = message
        for change in applied.get(message.key, ()):
            card = aimed.get(change.token.id)
            by = chat.names.of(change.source) or (card.who if card and _is_recent(card, message) else "")
            message.outcomes += change.deeds(chat.names.of(change.token), by)
    for count, what in ((left_out, "nobody applied"), (unsure, "the game master applied")):
        if count:
            amounts = counted(count, "amount")
            chat.reading.assumed.append(
                f"that {what} {amounts} of damage that midi-qol showed and did not apply itself"
            )


SYSTEM = System(kind=_kind, tokens=_tokens, outcomes=_outcomes)
