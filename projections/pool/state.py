"""The state of a pool fight."""

from msgspec import Struct, field

from fightlog.events.facts.pool import Weapon
from fightlog.projections import state
from fightlog.projections.rounds import TurnTaker


class Fighter(TurnTaker, kw_only=True):
    skill: int
    unarmed: int
    pool: int
    full_pool: int
    strength: int
    body: int
    reaction: int
    armour: int
    stance: str
    weapon: str | None
    target_mod: int
    out_at: int

    boxes: int = 0
    wound_mod: int = 0
    posture: str = "standing"
    engaged: bool = False
    held_by: str | None = None
    hold: int = 0
    immobile: bool = False
    acted: bool = False
    parried: bool = False

    @property
    def points_left(self) -> int:
        return max(self.out_at - self.boxes, 0)

    @property
    def pool_left(self) -> int:
        """The dice that he can parry with: none while he is immobile."""
        return 0 if self.immobile else self.pool


class OpenAttack(Struct, frozen=True, gc=False):
    by: str
    target: str
    successes: int
    weapon: Weapon | None
    overpower: bool


class State(state.State[Fighter], kw_only=True):
    weapons: dict[str, Weapon] = field(default_factory=dict)
    attacks: list[OpenAttack] = field(default_factory=list)  # oldest first

    def attacks_on(self, target: str) -> list[OpenAttack]:
        return [attack for attack in self.attacks if attack.target == target]

    def open_attack(self, by: str, target: str) -> OpenAttack | None:
        return next((attack for attack in self.attacks_on(target) if attack.by == by), None)
