"""Contests of strength and skill. Stance, position, posture and advantages have no part in them."""

from msgspec import Struct

from fightlog.events.errors import Impossible
from fightlog.events.facts.common import AttackResolved
from fightlog.events.facts.jarnland import Contested
from fightlog.projections.jarnland.state import Fighter
from fightlog.rules.jarnland.book import Table
from fightlog.rules.jarnland.skills import BONUS, CONTEST, SKILL, Bonus, RollKind, referees, terms_of
from fightlog.rules.jarnland.status import need_active, need_alive, need_limbs
from fightlog.rules.jarnland.turns import HOLD_COST, act, need_turn, pay

OPTIONS = {"bonus": BONUS, "defence_bonus": BONUS}
ROLLS = ("attack", "defence")


class Side(Struct, frozen=True):
    fighter: Fighter
    attribute: str
    skill: str
    limbs: tuple[str, ...]
    bonus: Bonus | None


def need_opponent(rule: str, fighter: Fighter, opponent: Fighter) -> None:
    if fighter.status != "active" or opponent.status != "active":
        need_active(fighter)
        need_alive(opponent)
    if opponent is fighter:
        raise Impossible(rule, f"{fighter.name} cannot be both sides; name an opponent")


def begin_contest(table: Table, rule: str, contest: str, actor: Side, opponent: Fighter) -> None:
    """Check the actor's turn and limbs, and record that the contest begins. Nothing may be refused after it."""
    need_turn(table, actor.fighter)
    need_limbs(table, actor.fighter, actor.limbs)
    table.emit(Contested(rule, actor.fighter.name, opponent.name, contest))
    act(table, actor.fighter)


def contest(table: Table, rule: str, name: str, actor: Side, other: Side, needed: int = 1) -> int:
    """Begin and roll a contest, and give the actor's margin. He wins at `needed` or more."""
    begin_contest(table, rule, name, actor, other.fighter)
    margin = contest_margin(table, name, actor, other, ROLLS)
    table.emit(AttackResolved(rule, actor.fighter.name, other.fighter.name, margin >= needed, margin))
    return margin


def contest_margin(table: Table, contest: str, actor: Side, other: Side, rolls: tuple[str, str]) -> int:
    margin = _total(table, contest, rolls[0], actor, other.fighter)
    if other.fighter.status == "active":  # the unconscious put up no fight
        margin -= _total(table, contest, rolls[1], other, actor.fighter)
    return margin


def pay_for_contest(table: Table, rule: str, actor: Fighter, cost: int, other: Fighter, other_active: bool) -> None:
    pay(table, rule, other, table.house[HOLD_COST], False, other_active)
    pay(table, rule, actor, cost)


def _total(table: Table, contest: str, name: str, side: Side, opponent: Fighter) -> int:
    kind = RollKind(name, CONTEST, side.attribute, side.skill, side.limbs, contest)
    terms = terms_of(table, kind, side.fighter, opponent)
    return table.roll(name, side.fighter.name, SKILL, terms + referees(side.bonus))
