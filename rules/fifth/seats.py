"""What a player at the web table does only with the game master's yes, since the rules here do not refuse it."""

from collections.abc import Iterator, Sequence

from fightlog.events.core import Event
from fightlog.events.facts.fifth import Remarked, Used
from fightlog.projections.fifth.state import Battle
from fightlog.projections.wording import listed, words
from fightlog.rules.fifth.book import BOOK
from fightlog.rules.fifth.costs import ECONOMY
from fightlog.rules.fifth.library import find
from fightlog.rules.fifth.repertoire import repertoire_of
from fightlog.rules.kit.seats import out_of_turn
from fightlog.rules.kit.table import Table
from fightlog.rules.kit.verbs import Call


def _needs_yes(table: Table[Battle], call: Call, events: Sequence[Event]) -> Iterator[str]:
    if not call.verb.acts:
        return
    state, actor = table.state, table.state.fighters[call.fighters[0]]
    yield from out_of_turn(table, call, events)
    yield from (event.text for event in events if type(event) is Remarked and event.rule == ECONOMY)
    if call.options.get("reaction"):
        yield f"{actor.name} {'takes it as his reaction' if actor.reaction else 'has no reaction left'}."
    weapon = find(state, str(call.options.get("with_", "")), actor)
    if weapon and weapon.kind == "weapon" and weapon not in repertoire_of(state, actor).attacks:
        yield f"{actor.name} has no {words(weapon.name)} on his sheet."
    if used := next((event for event in events if type(event) is Used and event.who == actor.name), None):
        yield from _about_use(state, used, call.verb.name)


def _about_use(state: Battle, used: Used, verb: str) -> Iterator[str]:
    actor, harms = state.fighters[used.who], verb == "multiattack"
    if record := find(state, used.name, actor):
        head = record.head
        if record.kind == "action" and head.heal and not (head.uses or head.pool or head.recharge):
            yield f"The log does not count whether {actor.name} has a {words(record.name)} left."
        spell = find(state, head.cast or record.name, actor) or record
        harms |= any(step.is_aimed for step in (*spell.ability, *spell.again))
    allies = [name for name in used.targets if name != actor.name and state.fighters[name].side == actor.side]
    if harms and allies and verb != "attack":  # the table asks about that in every game
        yield f"It is aimed at {listed(allies)}, on {actor.name}'s own side."


BOOK.needs_yes = _needs_yes
