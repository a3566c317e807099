"""Attacking and knocking down."""

from typing import TypedDict, Unpack

from fightlog.events.core import Term
from fightlog.events.facts.common import AttackResolved
from fightlog.events.facts.facing import AttackBegan, LookedRound, PostureChanged
from fightlog.projections.facing.state import Fighter, State
from fightlog.projections.fields import spelled
from fightlog.rules.facing.book import BOOK, Table
from fightlog.rules.facing.grid import Square, adjacent, arc_of, metres, square
from fightlog.rules.facing.modifiers import BEHIND, FOR_ARC, defence_terms, defended_arc, hit_terms
from fightlog.rules.facing.movement import RANGED, TURN, face
from fightlog.rules.facing.turns import ORDER, need_points, pay, roll
from fightlog.rules.kit.hit_points import hurt
from fightlog.rules.kit.kinds import FIGHTER, FLAG, NUMBER
from fightlog.rules.kit.rounds import need_opponent, need_turn
from fightlog.rules.kit.rulebook import VerbDetails
from fightlog.rules.kit.terms import term_if_any

CROWD = BOOK.rule(
    "arc.crowd",
    "S, H",
    "A melee weapon reaches the 8 squares next to its bearer. A long one reaches the 20 squares that lie within 2.5 m "
    "of walking. Thrown weapons and crossbows reach any square. The referee gives the penalty for a weapon that lacks "
    "room as bonus=.",
)
LONG_REACH = BOOK.setting(CROWD, "long_reach", 250, "The reach of a long weapon, in centimetres.", low=150, high=10_000)
ATTACK = BOOK.rule(
    "attack.roll",
    "H",
    "An attack costs 3 points, and hits if 1d10 + hit exceeds the target's 1d10 + defence. It does the attacker's "
    "damage, less whatever armour his penetration leaves. Neither damage nor penetration falls below 0. At 0 hp a "
    "fighter is out, and he never has fewer.",
)
ATTACK_COST = BOOK.setting(ATTACK, "cost", 3, "Points for an attack.", low=1)
SURPRISE = BOOK.rule(
    "attack.surprise",
    "S, H",
    "Against `surprise` the defence is passive: it has no die, but all its modifiers, such as -5 from the rear.",
)
UNSEEN = BOOK.rule(
    "attack.unseen",
    "S, H",
    "An attack from the rear may be `unseen`. Its target must reach 6 with 1d10 + perception, or his defence is "
    "passive, and a `turn` on that line is neither made nor paid for.",
)
NOTICE = BOOK.setting(UNSEEN, "needs", 6, "What the perception roll must reach.")
KNOCKDOWN = BOOK.rule(
    "attack.knockdown", "H", "A knockdown costs 3 points and is rolled as an attack. A hit does no damage, but floors."
)
KNOCKDOWN_COST = BOOK.setting(KNOCKDOWN, "cost", 3, "Points for a knockdown.", low=1)

TURN_COST = 3
_ARGUMENTS = {"attacker": FIGHTER, "target": FIGHTER}
_OPTIONS = {"bonus": NUMBER, "defence_bonus": NUMBER, "surprise": FLAG, "unseen": FLAG, "turn": FLAG}
_DETAILS: VerbDetails[State] = {
    "rolls": ("perception", "attack", "defence"),
    "acts": True,
    "option_rules": {"surprise": SURPRISE, "unseen": UNSEEN, "turn": TURN},
}


class _Options(TypedDict, total=False):
    bonus: int
    defence_bonus: int
    surprise: bool
    unseen: bool
    turn: bool


@BOOK.verb(ATTACK, "attack Thief Guard", _ARGUMENTS, _OPTIONS, **_DETAILS)
def attack(table: Table, attacker: Fighter, target: Fighter, **options: Unpack[_Options]) -> None:
    """Strike, throw or shoot at someone."""
    if _roll_to_hit(table, ATTACK, table.house[ATTACK_COST], attacker, target, **options):
        hurt(table, ATTACK, target, _damage(table, attacker, target), attacker.name)
    pay(table, ATTACK, attacker, table.house[ATTACK_COST])


@BOOK.verb(KNOCKDOWN, "knockdown Thief Guard", _ARGUMENTS, _OPTIONS, **_DETAILS)
def knockdown(table: Table, attacker: Fighter, target: Fighter, **options: Unpack[_Options]) -> None:
    """Try to leave someone prone."""
    if _roll_to_hit(table, KNOCKDOWN, table.house[KNOCKDOWN_COST], attacker, target, **options):
        table.emit(PostureChanged(KNOCKDOWN, target.name, "prone", attacker.name))
    pay(table, KNOCKDOWN, attacker, table.house[KNOCKDOWN_COST])


def reaches(table: Table, weapon: str, start: Square, end: Square) -> bool:
    if weapon == "long":
        return metres(start, end) * 100 <= table.house[LONG_REACH]
    return weapon in RANGED or adjacent(start, end)


def _roll_to_hit(
    table: Table,
    rule: str,
    cost: int,
    attacker: Fighter,
    target: Fighter,
    bonus: int = 0,
    defence_bonus: int = 0,
    surprise: bool = False,
    unseen: bool = False,
    turn: bool = False,
) -> bool:
    need_opponent(rule, attacker, target)
    need_turn(table, ORDER, attacker)
    need_points(table, attacker, cost, "a knockdown" if rule == KNOCKDOWN else "an attack")
    _need_reach(table, attacker, target)
    arc = defended_arc(target, attacker)
    if not turn and arc != "front":
        turn = table.choose("turn", target.name, lambda: ("yes", "no"), "no") == "yes"
    _need_flags_to_fit(table, attacker, target, arc, surprise, unseen, turn)
    table.emit(AttackBegan(rule, attacker.name, target.name, attacker.weapon, arc, rule == KNOCKDOWN, surprise))

    unaware = unseen and not _notices(table, target, attacker)
    if turn and not unaware:
        face(table, TURN, target, attacker)
        pay(table, TURN, target, TURN_COST)
        arc = "front"
    hit = hit_terms(attacker, rule, arc_of(attacker, square(target))) + term_if_any("bonus", ATTACK, bonus)
    guard = defence_terms(target, rule, arc) + term_if_any("defence bonus", ATTACK, defence_bonus)
    margin = roll(table, "attack", attacker, rule, hit)
    if surprise or unaware:
        passive = Term("passive: no die", SURPRISE if surprise else UNSEEN)
        margin -= table.total("defence", target.name, [*guard, passive])
    else:
        margin -= roll(table, "defence", target, rule, guard)
    table.emit(AttackResolved(rule, attacker.name, target.name, margin > 0, margin))
    return margin > 0


def _need_reach(table: Table, attacker: Fighter, target: Fighter) -> None:
    if not reaches(table, attacker.weapon, square(attacker), square(target)):
        away = f"{target.name} is {spelled(metres(square(attacker), square(target)))} m from {attacker.name}"
        reach = f"{spelled(table.house[LONG_REACH] / 100)} m" if attacker.weapon == "long" else "only the next squares"
        table.refuse(CROWD, f"{away}, whose weapon reaches {reach}; `move` closer first")


def _need_flags_to_fit(
    table: Table, attacker: Fighter, target: Fighter, arc: str, surprise: bool, unseen: bool, turn: bool
) -> None:
    if unseen and arc not in BEHIND:
        table.refuse(UNSEEN, f"{attacker.name} is in {target.name}'s {arc} arc; `unseen` needs his rear")
    if turn and surprise:
        table.refuse(TURN, f"{target.name} is surprised and cannot turn; leave out `turn` or `surprise`")
    if turn:
        need_points(table, target, TURN_COST, "turning to meet an attack")


def _notices(table: Table, target: Fighter, attacker: Fighter) -> bool:
    needs = Term("to notice", UNSEEN, table.house[NOTICE])
    total = roll(table, "perception", target, UNSEEN, [Term("perception", UNSEEN, target.perception)], needs)
    table.emit(LookedRound(UNSEEN, target.name, attacker.name, total >= needs.value))
    return total >= needs.value


def _damage(table: Table, attacker: Fighter, target: Fighter) -> int:
    terms = [Term("damage", ATTACK, attacker.damage)]
    if target.armour:
        piercing = [Term("penetration", ATTACK, attacker.penetration), *FOR_ARC[arc_of(attacker, square(target))]]
        penetration = sum([term.value for term in piercing])
        terms += [Term("armour", ATTACK, -target.armour), *piercing]
        if penetration < 0:
            terms.append(Term("penetration is never below 0", ATTACK, -penetration))
        elif penetration > target.armour:
            terms.append(Term("penetration beyond the armour", ATTACK, target.armour - penetration))
    if (damage := sum([term.value for term in terms])) < 0:
        terms.append(Term("damage is never below 0", ATTACK, -damage))
    return table.total("damage", attacker.name, terms)
