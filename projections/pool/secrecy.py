"""What the players may learn from each of the pool board's facts."""

from msgspec.structs import replace

from fightlog.events.facts import pool as facts
from fightlog.projections.pool.state import Fighter, State
from fightlog.projections.rounds import declare_rounds
from fightlog.projections.secrecy import WHO, WHO_BY, WHO_TARGET, Names, Secrecy, left_out, shown, without


def _health(fighter: Fighter) -> float:
    return 1 - fighter.boxes / max(fighter.out_at, 1)


def _parry(fact: facts.ParryBegan, masked: Names) -> facts.ParryBegan:
    """Whether he parries, but not with how many dice."""
    return replace(fact, dice=int(fact.dice > 0), cost=0, pool=0)


def _opened(fact: facts.AttackOpened, masked: Names) -> facts.AttackOpened | None:
    return None if fact.target in masked else fact


SECRECY: Secrecy[State] = Secrecy(
    _health,
    visible=("weapon", "stance", "posture", "engaged", "held_by", "immobile", "acted", "turn_over"),
    attack_rolls=("attack", "counter", "strength", "roll"),
)

declare_rounds(SECRECY)
SECRECY.declare(facts.WeaponDefined, about=(), masked=shown, defines="weapon")
SECRECY.declare(facts.StanceTaken, about=WHO, masked=shown)
SECRECY.declare(facts.PoolRefilled, facts.WoundModifierChanged, about=WHO, masked=left_out)
SECRECY.declare(
    *(facts.AttackBegan, facts.AttackLapsed, facts.BrawlBegan, facts.StruggleBegan), about=WHO_TARGET, masked=shown
)
SECRECY.declare(facts.AttackOpened, about=WHO_TARGET, masked=_opened)
SECRECY.declare(facts.ParryBegan, about=WHO_BY, masked=_parry)
SECRECY.declare(facts.DamageStaged, about=WHO_BY, masked=left_out)
SECRECY.declare(facts.Wounded, about=WHO_BY, masked=without(boxes=0))
SECRECY.declare(facts.Engaged, facts.Held, facts.HoldResisted, facts.Freed, about=WHO_BY, masked=shown)
