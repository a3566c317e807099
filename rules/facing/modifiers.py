"""What arcs and postures do to a roll."""

from fightlog.events.core import Term
from fightlog.projections.facing.state import Fighter
from fightlog.rules.facing.book import BOOK
from fightlog.rules.facing.grid import RIGHT, arc_of, bearing, square

PENALTY = BOOK.rule(
    "arc.penalty",
    "S",
    "A fighter's rolls to hit, defend, penetrate and knock down suffer -3 when the other stands at his flank, and -5 "
    "when the other stands behind him.",
)
SHIELD = BOOK.rule(
    "arc.shield",
    "S",
    "A shield is on the left arm, so its bearer defends his right flank as he would his rear. An attack from there may "
    "be `unseen`.",
)
POSTURE = BOOK.rule(
    "posture.penalty",
    "S",
    "Speed, hit and defence are -3 when prone and -1 when kneeling, on top of any penalty for the arc. With a "
    "crossbow, hit is instead +5 when prone and +2 when kneeling.",
)

BEHIND = ("rear", "shield flank")
FOR_ARC = {
    "front": (),
    "flank": (Term("opponent on the flank", PENALTY, -3),),
    "rear": (Term("opponent in the rear", PENALTY, -5),),
    "shield flank": (Term("shield on the wrong side", SHIELD, -5),),
}
_FOR_POSTURE = {"standing": (), "kneeling": (Term("kneeling", POSTURE, -1),), "prone": (Term("prone", POSTURE, -3),)}
_FOR_CROSSBOW = {
    "standing": (),
    "kneeling": (Term("kneeling with a crossbow", POSTURE, 2),),
    "prone": (Term("prone with a crossbow", POSTURE, 5),),
}


def defended_arc(defender: Fighter, attacker: Fighter) -> str:
    if defender.shield and bearing(defender, square(attacker)) == RIGHT:
        return "shield flank"
    return arc_of(defender, square(attacker))


def speed_terms(fighter: Fighter, rule: str) -> list[Term]:
    return [Term("speed", rule, fighter.speed), *_FOR_POSTURE[fighter.posture]]


def hit_terms(attacker: Fighter, rule: str, arc: str) -> list[Term]:
    postures = _FOR_CROSSBOW if attacker.weapon == "crossbow" else _FOR_POSTURE
    return [Term("hit", rule, attacker.hit), *FOR_ARC[arc], *postures[attacker.posture]]


def defence_terms(defender: Fighter, rule: str, arc: str) -> list[Term]:
    return [Term("defence", rule, defender.defence), *FOR_ARC[arc], *_FOR_POSTURE[defender.posture]]
