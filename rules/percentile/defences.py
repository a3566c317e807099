"""Parrying, dodging and disarming."""

from fightlog.events.core import Term
from fightlog.events.errors import Impossible
from fightlog.events.facts.percentile import FIST, Defended, Disarmed, DisarmFailed, PickedUp
from fightlog.projections.percentile.state import Fighter, State
from fightlog.rules.kit.kinds import FIGHTER
from fightlog.rules.kit.terms import term_if_any
from fightlog.rules.percentile.book import BOOK, Table
from fightlog.rules.percentile.rolls import Result, roll_under
from fightlog.rules.percentile.turns import need_attack
from fightlog.rules.percentile.weapons import define_built_in

OPPOSED = BOOK.rule(
    "defence.opposed",
    "S, H",
    "A defence is a test on dex plus the skill's bonus. To hold, it has to pass and outdo the attack. Criticals rank "
    "above plain successes; within a rank, the larger margin wins.",
)
PARRY = BOOK.rule(
    "defence.parry",
    "S, H",
    "Only a fighter with the skill can parry, using a melee weapon other than the fist, a shield of either size or "
    "something `improvised`. It can be made once a round, and never against a ranged weapon. Once rolled it costs an "
    "attack in the next round. On an equal success both test str, and the larger margin wins, the defender's on a tie.",
)
DISARM = BOOK.rule(
    "defence.disarm",
    "S, H",
    "With `disarm`, a critical parry that holds earns a second parry test, to which neither a feint nor defence_bonus "
    "applies. If it succeeds the attacker is left with his fist. Picking the weapon up costs him an attack.",
)
DODGE = BOOK.rule(
    "defence.dodge",
    "S, H",
    "A dodge needs the skill. It can be made once a round, against ranged weapons too, but not in heavy armour, with a "
    "large shield, or when several attack `together`. An equal success dodges.",
)
FEINT = BOOK.rule(
    "attack.feint",
    "S",
    "A feint needs the skill, and begins with a test on cha, to which bonus= does not apply. If that fails the attack "
    "is spent. A feint cannot be dodged, and a parry against it has -5 for each level of the skill.",
)

Objection = tuple[str, str]  # a rule, and why it forbids a defence


def why_no_parry(state: State, attacker: Fighter, defender: Fighter, improvised: bool = False) -> list[Objection]:
    name, weapon = defender.name, defender.weapon
    armed = weapon != FIST and not state.weapons[weapon].ranged
    reasons = (
        defender.parry is None and f"{name} lacks the parry skill",
        state.weapons[attacker.weapon].ranged and f"the {attacker.weapon} is ranged and cannot be parried",
        defender.parried and f"{name} has parried in this round",
        not (armed or defender.shield or defender.large_shield or improvised)
        and f"{name} has no melee weapon, shield or anything `improvised` to parry with",
    )
    return [(PARRY, reason) for reason in reasons if reason]


def why_no_dodge(defender: Fighter, feint: bool = False, together: bool = False) -> list[Objection]:
    name = defender.name
    reasons = (
        defender.dodge is None and f"{name} lacks the dodge skill",
        defender.dodged and f"{name} has dodged in this round",
        defender.heavy_armour and f"{name} cannot dodge in heavy armour",
        defender.large_shield and f"{name} cannot dodge with a large shield",
        together and f"{name} cannot dodge several who attack together",
    )
    found = [(DODGE, reason) for reason in reasons if reason]
    return [*found, (FEINT, "a feint cannot be dodged")] if feint else found


def defend(
    table: Table, attacker: Fighter, defender: Fighter, defence: str, blow: Result, modifiers: list[Term]
) -> tuple[bool, bool]:
    """Whether the defence holds, and whether it was critical."""
    result = roll_under(table, "defence", defender, _score(defender, defence) + modifiers)
    if not result.success:
        held, decided = False, "failure"
    elif result.critical != blow.critical:
        held, decided = result.critical, "critical"
    elif result.margin != blow.margin:
        held, decided = result.margin > blow.margin, "margin"
    elif defence == "dodge":
        held, decided = True, "tie"
    else:
        push = _strength(table, "attack_strength", attacker)
        held, decided = _strength(table, "defence_strength", defender) >= push, "strength"
    table.emit(Defended(PARRY if defence == "parry" else DODGE, defender.name, attacker.name, defence, held, decided))
    return held, result.critical


def _score(defender: Fighter, defence: str) -> list[Term]:
    bonus = defender.parry if defence == "parry" else defender.dodge
    return [Term("dex", OPPOSED, defender.dex), *term_if_any(f"{defence} skill", OPPOSED, bonus)]


def _strength(table: Table, name: str, fighter: Fighter) -> int:
    return roll_under(table, name, fighter, [Term("str", PARRY, fighter.strength)]).margin


def try_to_disarm(table: Table, attacker: Fighter, defender: Fighter) -> None:
    if roll_under(table, "disarm", defender, _score(defender, "parry")).success and attacker.weapon != FIST:
        define_built_in(table, FIST)
        table.emit(Disarmed(DISARM, attacker.name, defender.name, attacker.weapon))
    else:
        table.emit(DisarmFailed(DISARM, attacker.name, defender.name))


@BOOK.verb(DISARM, "pick_up Aude", {"name": FIGHTER}, acts=True)
def pick_up(table: Table, fighter: Fighter) -> None:
    """Spend an attack on taking up the weapon that was knocked away."""
    if fighter.dropped is None:
        raise Impossible(DISARM, f"{fighter.name} has not been disarmed; `set` can give him another weapon")
    table.emit(PickedUp(DISARM, fighter.name, fighter.dropped, need_attack(table, fighter)))
