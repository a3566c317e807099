"""What saves the table typing: a reaction said just afterwards, and a turn that passes without `next`."""

from typing import cast

from fightlog.events.errors import Impossible
from fightlog.events.notation import Line, Option
from fightlog.events.text import normalise
from fightlog.projections.fifth.state import Battle, Creature
from fightlog.rules.fifth.book import BOOK
from fightlog.rules.fifth.choices import CHOOSE, NONE
from fightlog.rules.fifth.library import find
from fightlog.rules.fifth.lines import ACTION_ROLLS, REACTION, SLOT, Wanted, added_rolls
from fightlog.rules.fifth.modifiers import is_able
from fightlog.rules.kit.kinds import FIGHTER, whole
from fightlog.rules.kit.table import Table
from fightlog.rules.kit.verbs import Call


def _reaction(last: Line, call: Call) -> Option:
    """The option that says the same on the earlier line, under a key that is still free there."""
    if "react" not in BOOK.verbs[last.verb].options:
        raise Impossible(
            CHOOSE, f"nothing can react to the last action, which was `{last.verb}`; use `correct` instead"
        )
    wanted = cast(Wanted, call.arguments[0])
    if len(wanted) != 1:
        raise Impossible(CHOOSE, f"it takes one reaction, not {len(wanted) or NONE}; name just that")
    slot, number = call.options.get("level", wanted[0][2]), call.options.get("attack", 0)
    key, taken = f"react.{number}" if number else "react", {normalise(option.key) for option in last.options}
    while key in taken:
        key = "react.0" if key == "react" else f"{key}b"
    return Option(key, f"{call.fighters[0]}:{wanted[0][1]}{f'@{slot}' if slot else ''}")


@BOOK.verb(
    CHOOSE,
    "react Wil shield",
    {"name": FIGHTER, "reaction": REACTION},
    {"level": SLOT, "attack": whole(1, 999)},
    rolls=ACTION_ROLLS,
    more_rolls=added_rolls,
    amends=_reaction,
)
def react(table: Table[Battle], fighter: Creature, wanted: Wanted, **given: object) -> None:
    """Add a reaction to the last action, which is judged again with the same dice. attack=2 aims it at the second."""
    raise Impossible(CHOOSE, "it needs the action before it; put react= on that line")


def _passes_turn(state: Battle, call: Call) -> bool:
    """He acts, it is no reaction, and nobody who could act stands between the turn in progress and his."""
    actor = state.fighters[call.fighters[0]] if call.verb.acts and call.fighters else None
    if actor is None or actor.name == state.next or not is_able(actor) or call.options.get("reaction"):
        return False
    name = call.arguments[0] if call.verb.name in ("cast", "use") else call.options.get("with_", "")
    record = find(state, str(name), actor) if name else None
    if record and (record.again[0] if record.again and call.verb.name == "use" else record.head).cost in _ANY_TIME:
        return False
    if state.next not in state.order:
        return False
    place = state.order.index(state.next)
    following = (state.fighters[one] for one in (*state.order[place + 1 :], *state.order[:place]))
    return next((one for one in following if is_able(one)), None) is actor


_ANY_TIME = ("reaction", "legendary", "free")
BOOK.passes_turn = _passes_turn
