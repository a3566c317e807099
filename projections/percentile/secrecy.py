"""What the players may learn from each of the percentile board's facts."""

from fightlog.events.facts import percentile as facts
from fightlog.projections.hit_points import declare_hit_points, share_left
from fightlog.projections.percentile.state import State
from fightlog.projections.rounds import declare_rounds
from fightlog.projections.secrecy import WHO, WHO_BY, WHO_TARGET, Secrecy, left_out, shown, without

SECRECY: Secrecy[State] = Secrecy(
    share_left,
    visible=(
        "weapon",
        "dropped",
        "reeling",
        "parried",
        "dodged",
        "heavy_armour",
        "shield",
        "large_shield",
        "turn_over",
    ),
    attack_rolls=("attack", "damage", "feint", "roll"),
    foreign=lambda term: term.name == "feint",
)

declare_rounds(SECRECY)
declare_hit_points(SECRECY)
SECRECY.declare(facts.WeaponDefined, about=(), masked=shown, defines="weapon")
SECRECY.declare(facts.AttacksGranted, about=WHO, masked=left_out)
SECRECY.declare(facts.Steadied, about=WHO, masked=shown)
SECRECY.declare(facts.PickedUp, about=WHO, masked=without(attacks_left=0))
SECRECY.declare(facts.AttackBegan, about=WHO_TARGET, masked=without(attacks_left=0))
SECRECY.declare(facts.Feinted, facts.CriticalHit, about=WHO_TARGET, masked=shown)
SECRECY.declare(
    *(facts.Defended, facts.SentReeling, facts.Witnessed, facts.Disarmed, facts.DisarmFailed),
    about=WHO_BY,
    masked=shown,
)
