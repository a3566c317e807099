"""An attack, from the feint to the damage."""

from fightlog.events.core import Term
from fightlog.events.facts.common import AttackResolved
from fightlog.events.facts.percentile import AttackBegan, CriticalHit, Feinted, SentReeling, Witnessed
from fightlog.projections.percentile.state import Fighter
from fightlog.rules.kit.hit_points import hurt
from fightlog.rules.kit.kinds import FIGHTER, FLAG, NUMBER, choice
from fightlog.rules.kit.rounds import need_opponent
from fightlog.rules.kit.terms import term_if_any
from fightlog.rules.percentile import defences
from fightlog.rules.percentile.book import BOOK, Table
from fightlog.rules.percentile.defences import DISARM, DODGE, FEINT, OPPOSED, PARRY
from fightlog.rules.percentile.rolls import CRITICAL, roll_under
from fightlog.rules.percentile.turns import need_attack
from fightlog.rules.percentile.weapons import DAMAGE, roll_damage

HIT = BOOK.rule(
    "attack.hit",
    "S",
    "An attack is a test on dex. A failure is a miss, and the target keeps his defence unrolled. He defends only if "
    "the line says how; naming a defence that he may not use refuses the line.",
)
REELING_ROUNDS = BOOK.setting(CRITICAL, "rounds", 1, "Whole rounds of reeling, after the one in which he was hit.")

PER_FEINT_LEVEL = -5


@BOOK.verb(
    HIT,
    "attack Aude Basile defence=parry",
    {"attacker": FIGHTER, "target": FIGHTER},
    {
        "defence": choice("none", "parry", "dodge"),
        **dict.fromkeys(("bonus", "defence_bonus", "damage_bonus"), NUMBER),
        **dict.fromkeys(("feint", "disarm", "improvised", "together"), FLAG),
    },
    rolls=("feint", "attack", "defence", "attack_strength", "defence_strength", "disarm", "damage"),
    acts=True,
    option_rules={
        "defence": OPPOSED,
        "defence_bonus": OPPOSED,
        "damage_bonus": DAMAGE,
        "feint": FEINT,
        "disarm": DISARM,
        "improvised": PARRY,
        "together": DODGE,
    },
)
def attack(
    table: Table,
    attacker: Fighter,
    target: Fighter,
    defence: str = "",
    bonus: int = 0,
    defence_bonus: int = 0,
    damage_bonus: int = 0,
    feint: bool = False,
    disarm: bool = False,
    improvised: bool = False,
    together: bool = False,
) -> None:
    """Attack someone, who may parry or dodge."""
    need_opponent(HIT, attacker, target)
    left = need_attack(table, attacker)
    if feint and attacker.feint is None:
        table.refuse(FEINT, f"{attacker.name} lacks the feint skill; leave out `feint`")
    defence = defence or table.choose("defence", target.name, lambda: ("none", "parry", "dodge"), "none")
    if defence != "none":
        _need_defence(table, attacker, target, defence, feint, improvised, together)
    weapon = table.state.weapons[attacker.weapon]
    table.emit(AttackBegan(HIT, attacker.name, target.name, weapon.name, left, weapon.ranged, feint))
    if feint and not _feint_works(table, attacker, target):
        table.emit(AttackResolved(FEINT, attacker.name, target.name, False))
        return
    blow = roll_under(table, "attack", attacker, [Term("dex", HIT, attacker.dex), *term_if_any("bonus", HIT, bonus)])
    if blow.success and defence != "none":
        modifiers = term_if_any("defence bonus", OPPOSED, defence_bonus)
        if feint and defence == "parry":
            modifiers += term_if_any("feint", FEINT, PER_FEINT_LEVEL * (attacker.feint or 0))
        held, critical = defences.defend(table, attacker, target, defence, blow, modifiers)
        if held:
            table.emit(AttackResolved(OPPOSED, attacker.name, target.name, False))
            if disarm and critical and defence == "parry":
                defences.try_to_disarm(table, attacker, target)
            return
    table.emit(AttackResolved(HIT, attacker.name, target.name, blow.success, blow.margin))
    if blow.success:
        _deal_damage(table, attacker, target, damage_bonus, blow.critical)


def _need_defence(
    table: Table, attacker: Fighter, target: Fighter, defence: str, feint: bool, improvised: bool, together: bool
) -> None:
    def objections(to: str) -> list[defences.Objection]:
        if to == "parry":
            return defences.why_no_parry(table.state, attacker, target, improvised)
        return defences.why_no_dodge(target, feint, together)

    other = "dodge" if defence == "parry" else "parry"
    for rule, reason in objections(defence):
        table.refuse(rule, f"{reason}; use defence=none{'' if objections(other) else f' or defence={other}'}")


def _feint_works(table: Table, attacker: Fighter, target: Fighter) -> bool:
    worked = roll_under(table, "feint", attacker, [Term("cha", FEINT, attacker.cha)]).success
    table.emit(Feinted(FEINT, attacker.name, target.name, worked))
    return worked


def _deal_damage(table: Table, attacker: Fighter, target: Fighter, bonus: int, critical: bool) -> None:
    if critical:
        table.emit(CriticalHit(CRITICAL, attacker.name, target.name))
    weapon = table.state.weapons[attacker.weapon]
    hurt(table, DAMAGE, target, roll_damage(table, attacker, weapon, bonus, critical), attacker.name)
    if not critical:
        return
    send_reeling(table, target, attacker.name)
    for witness in table.state.fighters.values():
        if witness.status == "active" and witness is not attacker and witness is not target:
            feeling = "impressed" if witness.side == attacker.side else "frightened"
            table.emit(Witnessed(CRITICAL, witness.name, attacker.name, feeling))


def send_reeling(table: Table, fighter: Fighter, by: str | None = None) -> None:
    table.emit(SentReeling(CRITICAL, fighter.name, table.state.round + table.house[REELING_ROUNDS], by))
