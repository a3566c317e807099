"""The percentile board's card: hit points, and the attacks and defences that a fighter has left this round."""

from fightlog.projections.card import Bar, Card, Tag, tags
from fightlog.projections.percentile.state import Fighter, State
from fightlog.projections.rounds_card import turn_remark
from fightlog.projections.wording import counted, words


def card(state: State, fighter: Fighter) -> Card:
    active = fighter.status == "active"
    worn = [gear for gear in ("heavy_armour", "shield", "large_shield") if getattr(fighter, gear)]
    brief = f"({fighter.hp} hp, {counted(fighter.attacks_left, 'attack')}{', reeling' * fighter.reeling})"
    return Card(
        initiative=fighter.initiative,
        turn=turn_remark(state, fighter),
        bars=[Bar("hit points", fighter.hp, fighter.full_hp)],
        stats={"Attacks": f"{fighter.attacks_left}/{fighter.attacks}"},
        gear=list(map(words, [fighter.weapon, *worn])),
        tags=_tags(fighter) if active else [],
        fields={"hit points": "hp", "initiative": "dex", "Attacks": "attacks_left"},
        brief=brief if active else None,
    )


def _tags(fighter: Fighter) -> list[Tag]:
    skills = [
        Tag(f"{skill} used", "dim") if used else Tag(f"{skill} {bonus:+}")
        for skill, bonus, used in (("parry", fighter.parry, fighter.parried), ("dodge", fighter.dodge, fighter.dodged))
        if used or bonus is not None
    ]
    return [
        *skills,
        *tags("", {f"feint {fighter.feint}": fighter.feint is not None}),
        *tags("warn", {f"{words(fighter.dropped or '')} on the ground": fighter.dropped}),
        *tags("bad", {f"reeling through round {fighter.reeling_until}": fighter.reeling}),
    ]
