"""The freeform board's card. An imported fighter may have no known hit points, only the damage he has taken."""

from fightlog.projections.card import Bar, Card, Tag, Track, tags
from fightlog.projections.freeform.effects import each_turn
from fightlog.projections.freeform.state import TRAITS, Combatant, Effect, Encounter
from fightlog.projections.turn_story import lasting, turn_remark


def card(state: Encounter, fighter: Combatant) -> Card:
    alive = fighter.status != "dead"
    traits = {trait: ", ".join(getattr(fighter, trait)) for trait in TRAITS}
    stats = {"Temp": f"+{fighter.temp_hp}" if fighter.temp_hp else None, "AC": fighter.ac}
    losses = ", ".join(f"{effect.name} {effect.damage}" for effect in fighter.effects.values() if effect.damage)
    return Card(
        initiative=fighter.init,
        turn=turn_remark(state, fighter),
        bars=[] if fighter.hp is None else [Bar("hit points", fighter.hp, fighter.max_hp)],
        tracks=[Track("damage taken", fighter.damage_taken)] if fighter.hp is None and fighter.damage_taken else [],
        stats={name: str(value) for name, value in stats.items() if value is not None},
        tags=[
            *tags("warn", {fighter.condition: fighter.condition.lower() not in ("", fighter.status)}),
            *(_effect(state, effect) for effect in fighter.effects.values()),
            *tags("", {f"{name} {count}": count for name, count in fighter.counters.items()}),
            *tags("dim", {f"{trait} {kinds}": kinds for trait, kinds in traits.items()}),
        ],
        fields={"hit points": "hp", "initiative": "init", "Temp": "temp_hp"},
        brief=_health(fighter) if alive else None,
        reminders=({"Each turn": f"{fighter.name} ({losses})"} if alive and losses else {})
        | ({"Delaying": fighter.name} if fighter.delaying else {}),
    )


def _effect(state: Encounter, effect: Effect) -> Tag:
    details = [
        each_turn(effect.damage),
        effect.by and f"from {effect.by}",
        lasting(effect.until, effect.target, state.timers.turns_left(effect)),
    ]
    return Tag(effect.name, "bad" if effect.damage else "warn", ", ".join(filter(None, details)))


def _health(fighter: Combatant) -> str:
    """`20/24+4` with temporary hit points, or `-8` where only the damage is known."""
    if fighter.status != "active":
        return ""
    if fighter.hp is None:
        known = f"-{fighter.damage_taken}" if fighter.damage_taken else ""
    else:
        known = str(fighter.hp) if fighter.max_hp is None else f"{fighter.hp}/{fighter.max_hp}"
    return known + (f"+{fighter.temp_hp}" if fighter.temp_hp else "")
