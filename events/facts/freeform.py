"""Facts of the freeform board: order, hit points and effects for any game, played here or imported.

None stands for what is not known, such as a monster's hit points in another program's log.
"""

from fightlog.events.facts.common import Aid, Attacked, Fact, FighterFact, Harm
from fightlog.events.facts.common import RollMade as RollMade
from fightlog.events.facts.turns import DelayLapsed as DelayLapsed
from fightlog.events.facts.turns import Edge as Edge
from fightlog.events.facts.turns import InitiativeRolled as InitiativeRolled
from fightlog.events.facts.turns import Placed as Placed
from fightlog.events.facts.turns import PlaceVacated as PlaceVacated
from fightlog.events.facts.turns import Resumed as Resumed
from fightlog.events.facts.turns import TurnBegan as TurnBegan
from fightlog.events.facts.turns import TurnCounted as TurnCounted
from fightlog.events.facts.turns import TurnEnded as TurnEnded
from fightlog.events.facts.turns import TurnPutOff as TurnPutOff


class Used(FighterFact, frozen=True, tag="used"):
    """Something done that has no result of its own, such as casting a spell."""

    what: str
    target: str | None = None


class AttackBegan(FighterFact, frozen=True, tag="attack_began"):
    """`hit` and `damage` are dice expressions. `AttackResolved` follows if the outcome is known."""

    target: str
    weapon: str = ""
    hit: str = ""
    damage: str = ""


class CriticalHit(FighterFact, frozen=True, tag="critical_hit"):
    target: str
    face: int | None = None


class Fumbled(FighterFact, frozen=True, tag="fumbled"):
    target: str
    face: int | None = None


class AttackedByUnknown(Attacked, frozen=True, tag="attacked_by_unknown"):
    """The whole of an attack on `who` whose maker the source does not name."""

    critical: bool = False
    weapon: str = ""


class AreaStruck(Fact, frozen=True, tag="area_struck"):
    """One amount of damage, before saves. What each target takes follows."""

    amount: int
    by: str | None = None
    cause: str = ""
    dc: int | None = None
    half: bool = False


class SaveMade(FighterFact, frozen=True, tag="save_made"):
    saved: bool
    dc: int | None = None


class DamageAdjusted(FighterFact, frozen=True, tag="damage_adjusted"):
    """What his `traits` (resist, immune, vulnerable) make of one `kind` of damage. His `Hurt` follows."""

    kind: str
    traits: tuple[str, ...]
    before: int
    after: int
    by: str | None = None
    cause: str = ""


class Hurt(Harm, frozen=True, tag="hurt"):
    """`amount` is all that was dealt. `hp` and `temp_hp` are what he has afterwards; None leaves them as they were."""

    hp: int | None = None
    temp_hp: int | None = None
    cause: str = ""


class Healed(Aid, frozen=True, tag="healed"):
    """He is offered `amount` healing, and has `hp` afterwards. None leaves his hit points as they were."""

    amount: int
    hp: int | None = None
    cause: str = ""

    @property
    def healing(self) -> int:
        return self.amount


class Bolstered(Aid, frozen=True, tag="bolstered"):
    """Temporary hit points: the `amount` offered, and the `temp_hp` he has afterwards."""

    amount: int
    temp_hp: int | None = None
    cause: str = ""


class HealthSeen(FighterFact, frozen=True, tag="health_seen"):
    """How a source says he stands. None leaves a value as it was. `condition` is its own word, such as Bloodied."""

    hp: int | None = None
    max_hp: int | None = None
    temp_hp: int | None = None
    ac: int | None = None
    condition: str | None = None


class EffectBegan(FighterFact, frozen=True, tag="effect_began"):
    """It replaces one of the same name. With `until`, it lasts for that many starts or ends of `target`'s turn."""

    name: str
    by: str | None = None
    until: Edge | None = None
    target: str | None = None
    turns: int = 1
    damage: str = ""


class EffectCounted(FighterFact, frozen=True, tag="effect_counted"):
    """A timed effect has `turns` left. From here on a `TurnCounted` counts for it too."""

    name: str
    turns: int

    @property
    def only_counts_turns(self) -> bool:
        return True


class EffectEnded(FighterFact, frozen=True, tag="effect_ended"):
    name: str
    expired: bool = False
