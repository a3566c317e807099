"""What the players may learn from each of Jarnland's facts."""

from msgspec.structs import replace

from fightlog.events.core import Event, Term, Totalled
from fightlog.events.facts import jarnland as facts
from fightlog.events.facts.common import CARRY, Joined, Restated
from fightlog.events.text import normalise
from fightlog.projections.jarnland.state import ROWS, Fighter, State
from fightlog.projections.secrecy import (
    UNSEEN,
    WHO,
    WHO_BY,
    WHO_TARGET,
    Consequences,
    Names,
    Secrecy,
    left_out,
    shown,
    without,
)
from fightlog.projections.wording import words

_ABOUT_A_WOUND = (
    *(facts.WoundResized, facts.WoundDressed, facts.ComplicationRisked),
    *(facts.InfectionResisted, facts.InfectionChanged, facts.FeverEnded),
)
# The field in which a fact gives a wound's number.
_WOUND_FIELD: dict[type[Event], str] = {
    **dict.fromkeys((facts.Wounded, facts.FeverBegan, *_ABOUT_A_WOUND), "number"),
    **dict.fromkeys((facts.BleedingStarted, facts.BloodLost), "wound"),
}


class SecretWounds(Consequences[State]):
    """A wound that was dealt in secret also drains and hampers in secret, and leaves no gap in the wounds' numbers.

    An effect that was given in secret is not named in the rolls that it changes, nor when it ends.
    """

    def __init__(self) -> None:
        self._unseen: dict[str, set[int]] = {}

    def hide(self, event: Event) -> None:
        if type(event) is Restated:
            self._unseen[event.who] = set(event.unseen)
        elif type(event) is facts.Wounded and event.rule != CARRY:
            self._unseen.setdefault(event.who, set()).add(event.number)

    def filter(self, event: Event, seen: State) -> Event | None:
        if type(event) is Joined:
            self._unseen.pop(event.who, None)
        if isinstance(event, Totalled) and event.by in seen.fighters:
            return _without_secret_effects(event, seen.fighters[event.by])
        if isinstance(event, facts.Untended | facts.EffectLifted) and event.who in seen.fighters:
            return event if _is_known(event, seen.fighters[event.who]) else None
        renumbered = self._renumbered(event)
        if isinstance(renumbered, facts.BloodLost | facts.PenaltiesChanged) and renumbered.who in seen.fighters:
            return _if_caused(renumbered, seen.fighters[renumbered.who])
        return renumbered

    def unseen(self, name: str) -> tuple[int, ...]:
        return tuple(sorted(self._unseen.get(name, ())))

    def _renumbered(self, event: Event) -> Event | None:
        """None if it is about an unseen wound."""
        field = _WOUND_FIELD.get(type(event))
        if field is None or (number := getattr(event, field)) is None:
            return event
        unseen = self._unseen.get(getattr(event, "who", ""), ())
        return None if number in unseen else replace(event, **{field: number - sum(one < number for one in unseen)})


def _without_secret_effects(total: Totalled, seen: Fighter) -> Totalled:
    secret = [term for term in total.terms if term.rule == "roll.effect" and normalise(term.name) not in seen.effects]
    terms = (replace(term, name=UNSEEN) if term in secret else term for term in total.terms)
    return replace(total, terms=tuple(terms)) if secret else total


def _is_known(fact: facts.Untended | facts.EffectLifted, seen: Fighter) -> bool:
    return seen.is_wounded if isinstance(fact, facts.Untended) else normalise(fact.name) in seen.effects


def _if_caused(fact: facts.BloodLost | facts.PenaltiesChanged, seen: Fighter) -> Event | None:
    """As much of a fact as has a cause that the players know."""
    if isinstance(fact, facts.BloodLost):
        known = ((drain.kind, drain.wound, drain.by) for drain in seen.bleedings + seen.fevers)
        return fact if (fact.kind, fact.wound, fact.by) in known else None
    penalties = tuple(penalty for penalty in fact.penalties if _has_cause(penalty, seen))
    return None if penalties == seen.penalties else replace(fact, penalties=penalties)


def _has_cause(penalty: facts.Penalty, seen: Fighter) -> bool:
    if penalty.rule == "bleed.penalty":
        return seen.blood < seen.max_blood
    if penalty.rule == "damage.hard_hit":
        return any(penalty.name.endswith(words(part)) for part in seen.impaired)
    return True


def _health(fighter: Fighter) -> float:
    """The share of his blood that is left, or of the boxes in his worst part if that is less."""
    return min(fighter.blood / max(fighter.max_blood, 1), 1 - max(fighter.damage.values()) / (ROWS * fighter.row))


def _foreign(term: Term) -> bool:
    """Dice for the margin of a hit, and those lost by countering from behind in initiative."""
    return term.name.startswith("margin ") or term.rule == "defence.counter"


def _defended(fact: facts.Defended, masked: Names) -> facts.Defended:
    """Whether the defence only just held, but not by how much."""
    return replace(fact, degree=int(fact.degree > 0))


def _tended(fact: facts.Tended, masked: Names) -> facts.Tended | None:
    return None if fact.deed == "treat" else fact  # a treatment names a wound by its number


def _effect(fact: facts.EffectGiven, masked: Names) -> facts.EffectGiven:
    return replace(fact, effect=facts.Effect(fact.effect.name))


def _visible_patients(fact: facts.Convalesced, hidden: Names) -> facts.Convalesced | None:
    names = [name for name in (fact.who, *fact.others) if name not in hidden]
    healer = None if fact.by in hidden else fact.by
    return replace(fact, who=names[0], others=tuple(names[1:]), by=healer) if names else None


SECRECY: Secrecy[State] = Secrecy(
    _health,
    visible=(
        *("weapon", "shield", "shield_state", "armour", "under", "posture", "stance", "position"),
        *("ground", "partner", "holds", "held_by", "hooks", "hooked_by", "groggy", "passed", "awaiting", "effect"),
    ),
    attack_rolls=("attack", "damage", "counter", "counter_damage", "overflow", "strength", "roll"),
    foreign=_foreign,
    bookkeeping=("initiative",),
    consequences=SecretWounds,
)

SECRECY.declare(facts.WeaponDefined, about=(), masked=shown, defines="weapon")
SECRECY.declare(facts.ShieldDefined, about=(), masked=shown, defines="shield")
SECRECY.declare(facts.ArmourDefined, about=(), masked=shown, defines="armour")
SECRECY.declare(
    *(facts.RoundEnded, facts.TimePassed, facts.ClockCarried, facts.SwingSpent), about=(), masked=shown, moves_time=True
)

# What anyone can see a masked fighter do or suffer.
SECRECY.declare(
    *(facts.Disarmed, facts.PickedUp, facts.Passed, facts.AwaitingEnded, facts.Foresaw, facts.BladeFreed),
    *(facts.Landed, facts.DrivenBack, facts.Scattered, facts.Checked, facts.PostureChanged, facts.StanceTaken),
    *(facts.PositionTaken, facts.Fell, facts.GroggyChanged, facts.StrapHooked, facts.Acted),
    facts.EffectLifted,
    about=WHO,
    masked=shown,
)
SECRECY.declare(
    *(facts.Attacked, facts.Contested, facts.OpeningChanged, facts.BladeLodged),
    *(facts.HoldChanged, facts.HookChanged, facts.GroundChanged),
    about=WHO_TARGET,
    masked=shown,
)
SECRECY.declare(facts.Convalesced, about=(*WHO_BY, "others"), masked=shown, hidden=_visible_patients)
SECRECY.declare(facts.DaysBegan, facts.ConvalescenceStopped, about=(), masked=shown)
SECRECY.declare(facts.EffectGiven, about=WHO, masked=_effect)
SECRECY.declare(facts.Awaited, about=WHO_TARGET, masked=without(init=0, bank=0))
SECRECY.declare(facts.Defended, about=WHO_BY, masked=_defended)
SECRECY.declare(facts.ShieldChanged, about=WHO, masked=without(points=0))
SECRECY.declare(facts.Wounded, about=WHO_BY, masked=without(number=0, period=0))
SECRECY.declare(facts.Tended, about=WHO_BY, masked=_tended)

# What would tell his numbers.
SECRECY.declare(
    *(facts.InitiativeGained, facts.InitiativePaid, facts.Circled, facts.EdgeChanged, facts.Absorbed),
    *(facts.CrushedChanged, facts.PartImpaired, facts.KnockedOut, facts.PenaltiesChanged, facts.BleedingStopped),
    *(facts.BloodRegained, facts.Diagnosed, facts.CareChanged, facts.Untended, *_ABOUT_A_WOUND),
    about=WHO,
    masked=left_out,
)
SECRECY.declare(facts.BleedingStarted, facts.BloodLost, facts.FeverBegan, about=WHO_BY, masked=left_out)
