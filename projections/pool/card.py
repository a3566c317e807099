"""The pool board's card: boxes of damage, the dice left, and the attacks that wait for a parry."""

from fightlog.projections.card import Bar, Card, Tag, Track, tags
from fightlog.projections.pool.state import Fighter, OpenAttack, State
from fightlog.projections.pool.story import successes
from fightlog.projections.rounds_card import turn_remark
from fightlog.projections.wording import words


def card(state: State, fighter: Fighter) -> Card:
    active = fighter.status == "active"
    attacks = state.attacks_on(fighter.name)
    waiting = ", ".join(f"{attack.by} on {attack.target} ({successes(attack.successes)})" for attack in attacks)
    hindered = {
        f"targets +{fighter.wound_mod}": fighter.wound_mod,
        fighter.posture: fighter.posture != "standing",
        "engaged": fighter.engaged,
        f"held by {fighter.held_by} (hold {fighter.hold})": fighter.held_by,
        "immobile": fighter.immobile,
    }
    return Card(
        initiative=fighter.initiative,
        turn=turn_remark(state, fighter),
        bars=[Bar("pool", fighter.pool_left, fighter.full_pool)],
        tracks=[Track("boxes", fighter.boxes, fighter.out_at)],
        stats={"Stance": fighter.stance},
        gear=[words(fighter.weapon or "unarmed")],
        tags=[*map(_to_parry, attacks), *tags("warn", hindered if active else {})],
        brief=f"pool {fighter.pool_left}" if active else None,
        reminders={"To parry": waiting} if waiting else {},
    )


def _to_parry(attack: OpenAttack) -> Tag:
    weapon = f"{attack.weapon.name} {attack.weapon.power}{attack.weapon.level}" if attack.weapon else "unarmed"
    how = "to overpower" if attack.overpower else weapon
    return Tag(f"to parry {attack.by}", "bad", f"{successes(attack.successes)}, {how}")
