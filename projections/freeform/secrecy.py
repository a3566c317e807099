"""What the players may learn from each of the freeform board's facts."""

from typing import TYPE_CHECKING

from msgspec.structs import replace

from fightlog.events.core import Dice, Event, Spare, Totalled
from fightlog.events.facts import freeform as facts
from fightlog.events.facts import imported
from fightlog.events.facts.common import Joined, Sheet
from fightlog.events.text import normalise
from fightlog.projections.freeform.state import Combatant, Effect, Encounter
from fightlog.projections.secrecy import WHO, WHO_BY, WHO_TARGET, Names, Secrecy, left_out, shown, without
from fightlog.projections.timer_secrecy import SecretTimers
from fightlog.projections.turn_secrecy import declare_turns

if TYPE_CHECKING:
    from fightlog.events.notation import Line


class SecretEffects(SecretTimers[Encounter, str]):
    """An effect that was given in secret also hurts and runs out in secret, though it does so in a public `next`."""

    def __init__(self) -> None:
        super().__init__()
        self._known: dict[str, dict[str, bool]] = {}  # by bearer and normalised name: whether the players know of it
        self._ever_secret: set[str] = set()
        self._up = ""  # whose turn has begun in this action

    def hide(self, event: Event) -> None:
        super().hide(event)
        if type(event) is facts.EffectBegan:
            self._known.setdefault(event.who, {}).setdefault(normalise(event.name), False)
            self._ever_secret.add(normalise(event.name))

    def begin(self, line: "Line") -> "Line":
        """Take the dice of secret effects, which are named after them, out of a line that passes the turn."""
        self._up = ""
        if line.verb not in ("next", "round", "delay"):
            return line
        return replace(line, dice=tuple(roll for roll in line.dice if normalise(roll[0]) not in self._ever_secret))

    def effects_on(self, state: Encounter, bearer: str) -> dict[str, Effect]:
        return state.fighters[bearer].effects

    def turns_fact(self, rule: str, bearer: str, key: str, turns: int) -> Event:
        return facts.EffectCounted(rule, bearer, key, turns)

    def revealed(self, name: str, real: Encounter, seen: Encounter, hidden: Names) -> Combatant:
        fighter = self.renumbered(real.fighters[name], real, seen)
        fighter.effects = {
            key: self.restarted(one, real, seen, hidden_timer=one.target in hidden)
            for key, one in fighter.effects.items()
        }
        return fighter

    def filter(self, event: Event, seen: Encounter) -> Event | None:
        return None if self._gives_away(event) else event

    def _gives_away(self, event: Event) -> bool:
        match event:
            case Joined():
                self._known.pop(event.who, None)
            case facts.TurnBegan():
                self._up = event.who
            case facts.EffectBegan():
                self._known.setdefault(event.who, {})[normalise(event.name)] = True
            case facts.EffectEnded():
                return not self._known.get(event.who, {}).pop(normalise(event.name), True)
            case facts.EffectCounted():
                return self._is_secret(event.who, event.name)
            case imported.ImportBegan():
                return True  # an alias may say who someone really is
            case Spare():
                return normalise(event.name) in self._ever_secret
            case Dice() | Totalled():
                return self._is_secret(self._up, event.name)
            case facts.Hurt() | facts.Healed() | facts.DamageAdjusted():
                return self._is_secret(self._up, event.cause)
        return False

    def _is_secret(self, bearer: str, name: str) -> bool:
        return not self._known.get(bearer, {}).get(normalise(name), True)


def _health(fighter: Combatant) -> float:
    """Where his hit points are not known, any damage makes him hurt, and none makes him bloodied."""
    if fighter.hp is None or not fighter.max_hp:
        return 0.75 if fighter.damage_taken else 1
    return fighter.hp / fighter.max_hp


def _healed(fact: facts.Healed, masked: Names) -> facts.Healed | None:
    """The players know only what one of them gives."""
    return replace(fact, hp=None) if fact.by and fact.by not in masked else None


def _bolstered(fact: facts.Bolstered, masked: Names) -> facts.Bolstered | None:
    return replace(fact, temp_hp=None) if fact.by and fact.by not in masked else None


def _effect(fact: facts.EffectBegan, masked: Names) -> facts.EffectBegan:
    return replace(fact, damage="") if (fact.by or fact.who) in masked else fact


def _masked_sheet(sheet: Sheet, name: str, masked: Names) -> Sheet:
    """His effects as `_effect` would have shown them."""
    effects = {
        key: one | {"damage": ""} if (one.get("by") or name) in masked else one
        for key, one in sheet.get("effects", {}).items()
    }
    return sheet | {"effects": effects} if effects else sheet


def _timed(fact: facts.EffectBegan, hidden: Names) -> facts.EffectBegan | None:
    """An effect that counts a hidden fighter's turns is shown without its end."""
    if fact.who in hidden or fact.by in hidden:
        return None
    return replace(fact, until=None, target=None, turns=1) if fact.target in hidden else fact


SECRECY: Secrecy[Encounter] = Secrecy(
    _health,
    visible=("effect", "effects", "turns_left", "condition", "delaying", "number"),
    attack_rolls=("attack", "damage", "amount", "roll"),
    masked_sheet=_masked_sheet,
    turn_began=facts.TurnBegan,
    turn_ended=facts.TurnEnded,
    bookkeeping=("initiative",),
    consequences=SecretEffects,
)

declare_turns(SECRECY)
SECRECY.declare(facts.HealthSeen, about=WHO, masked=left_out)
SECRECY.declare(facts.Fumbled, about=WHO_TARGET, masked=without(face=None))
SECRECY.declare(facts.DamageAdjusted, about=WHO_BY, masked=left_out)
SECRECY.declare(facts.Used, about=WHO_TARGET, masked=shown)
SECRECY.declare(facts.AttackBegan, about=WHO_TARGET, masked=without(hit="", damage=""))
SECRECY.declare(facts.CriticalHit, about=WHO_TARGET, masked=without(face=None))
SECRECY.declare(facts.AreaStruck, about=("by",), masked=left_out)
SECRECY.declare(facts.SaveMade, about=WHO, masked=without(dc=None), beside_masked=without(dc=None))
SECRECY.declare(facts.Hurt, about=WHO_BY, masked=without(hp=None, temp_hp=None))
SECRECY.declare(facts.Healed, about=WHO_BY, masked=_healed)
SECRECY.declare(facts.Bolstered, about=WHO_BY, masked=_bolstered)
SECRECY.declare(facts.EffectBegan, about=("who", "by", "target"), masked=_effect, beside_masked=_effect, hidden=_timed)
SECRECY.declare(facts.EffectCounted, facts.EffectEnded, facts.AttackedByUnknown, about=WHO, masked=shown)
SECRECY.declare(imported.NightBegan, imported.FightBegan, imported.FightEnded, about=(), masked=shown)
SECRECY.declare(imported.ImportBegan, about=(), masked=left_out)
