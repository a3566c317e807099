"""What the table of fighters shows of each one in a 5e fight."""

from fightlog.projections.card import Bar, Card, Tag, tags
from fightlog.projections.fifth.fields import under
from fightlog.projections.fifth.state import CONCENTRATION, Battle, Creature, Effect
from fightlog.projections.fifth.story import details
from fightlog.projections.turn_story import turn_remark
from fightlog.projections.wording import words


def card(state: Battle, fighter: Creature) -> Card:
    alive, dying = fighter.status != "dead", fighter.status == "down" and not fighter.kind
    slots = "/".join(str(count) for _, count in sorted(under(fighter.left, "slot").items()))
    stats = {"Temp": fighter.temp_hp and f"+{fighter.temp_hp}", "AC": fighter.armour_class, "Slots": slots}
    saves = f"{fighter.successes} passed, {fighter.failures} failed"
    spent = [(name, left) for name, left in under(fighter.left, "uses").items() if _has_spent(fighter, name)]
    uses = {f"{words(name)}: {left} left": True for name, left in spent}
    notes = "; ".join(f"{words(effect.name)}: {effect.reminder}" for effect in fighter.effects if effect.reminder)
    health = f"{fighter.hp}/{fighter.max_hp}" + (f"+{fighter.temp_hp}" if fighter.temp_hp else "")
    return Card(
        initiative=fighter.init,
        turn=turn_remark(state, fighter),
        bars=[Bar("hit points", fighter.hp, fighter.max_hp)],
        stats={name: str(value) for name, value in stats.items() if value and alive},
        tags=[
            *tags("bad", {f"death saves: {saves}": dying and not fighter.health}),
            *tags("bad", {f"exhaustion {fighter.exhaustion}": fighter.exhaustion}),
            *(_effect(state, effect) for effect in fighter.effects),
            *tags("dim", {"reaction used": not fighter.reaction, **uses} if alive else {}),
        ],
        fields={"hit points": "hp", "initiative": "init", "Temp": "temp_hp", "Slots": "slot"},
        brief=None if not alive else health if fighter.status == "active" else "",
        reminders=({"Remember": f"{fighter.name} ({notes})"} if notes and state.next == fighter.name else {})
        | ({"Delaying": fighter.name} if fighter.delaying else {}),
    )


def _has_spent(fighter: Creature, name: str) -> bool:
    return fighter.left[f"uses.{name}"] < fighter.full.get(f"uses.{name}", 0)


def _effect(state: Battle, effect: Effect) -> Tag:
    if effect.name == CONCENTRATION:
        return Tag(f"concentrating on {words(effect.source)}", "good")
    return Tag(words(effect.name), "warn", ", ".join(details(state.details_of(effect), effect.timer)))
