"""What the players may learn from each of the 5e board's facts."""

from typing import TYPE_CHECKING

from msgspec.structs import replace

from fightlog.events.core import Dice, Event, Term, Totalled
from fightlog.events.facts import fifth as facts
from fightlog.events.facts.common import Joined, Sheet
from fightlog.events.facts.turns import TurnBegan, TurnEnded
from fightlog.events.text import normalise
from fightlog.projections.fifth.state import Battle, Creature, Effect
from fightlog.projections.secrecy import UNSEEN, WHO, WHO_BY, Names, Secrecy, left_out, shown, without
from fightlog.projections.timer_secrecy import SecretTimers
from fightlog.projections.turn_secrecy import declare_turns
from fightlog.projections.wording import words

if TYPE_CHECKING:
    from fightlog.events.notation import Line

_NameAndGiver = tuple[str, str | None]
# What an effect holds of its giver's sheet, with the values that stand for it under a mask.
_GIVERS_OWN = dict.fromkeys(("ac", "min_ac", "slot", "dc", "escape", "max_hp"), 0) | {"text": "", "reminder": ""}


class SecretEffects(SecretTimers[Battle, _NameAndGiver]):
    """An effect that was given in secret also rolls, hurts and ends in secret, though it does so in public actions."""

    def __init__(self) -> None:
        super().__init__()
        self._unseen: set[tuple[str, str]] = set()  # each one's bearer and name

    def hide(self, event: Event) -> None:
        super().hide(event)
        if type(event) is facts.EffectBegan:
            self._unseen.add((event.who, event.effect.name))

    def begin(self, line: "Line") -> "Line":
        # Even react.1=none tells that someone had a choice. The story tells the reactions that were taken.
        options = tuple(one for one in line.options if normalise(one.key).partition(".")[0] != "react")
        line = replace(line, options=options)
        if line.verb == "monster" and line.option("as") and normalise(line.option("masked") or "") != "no":
            line = replace(line, words=("unknown",))  # its kind would give all its numbers away
        return replace(line, dice=tuple(roll for roll in line.dice if not self._is_secret_roll(roll[0])))

    def effects_on(self, state: Battle, bearer: str) -> dict[_NameAndGiver, Effect]:
        return {(effect.name, effect.by): effect for effect in state.fighters[bearer].effects}

    def turns_fact(self, rule: str, bearer: str, key: _NameAndGiver, turns: int) -> Event:
        return facts.EffectChanged(rule, bearer, *key, turns)

    def revealed(self, name: str, real: Battle, seen: Battle, hidden: Names) -> Creature:
        fighter = self.renumbered(real.fighters[name], real, seen)
        fighter.effects = tuple(
            self.restarted(one, real, seen, hidden_timer=one.timer in hidden)
            for one in fighter.effects
            if not (one.private and fighter.masked)
        )
        return fighter

    def filter(self, event: Event, seen: Battle) -> Event | None:
        match event:
            case Joined():
                self._unseen = {pair for pair in self._unseen if pair[0] != event.who}
            case facts.EffectBegan():
                if event.effect.private and event.who in seen.fighters and seen.fighters[event.who].masked:
                    super().hide(event)
                    return None
                self._unseen.discard((event.who, event.effect.name))
            case facts.EffectChanged():
                bearer = seen.fighters.get(event.who)
                known = bearer and any((one.name, one.by) == (event.name, event.by) for one in bearer.effects)
                self._unseen -= set() if event.turns else {(event.who, event.name)}
                return event if known else None
            case Dice() | Totalled() if self._is_secret_roll(event.name):
                return None
            case Totalled() if self._unseen:
                terms, against = (tuple(map(self._term, some)) for some in (event.terms, event.against))
                return replace(event, terms=terms, against=against)
            case facts.Hurt() | facts.Healed() | facts.Tested() if (event.who, event.cause) in self._unseen:
                return None
            case facts.Hurt():
                return replace(event, terms=tuple(map(self._term, event.terms)))
            case facts.Remarked() if self._names_a_secret(event.text):
                return None
        return event

    def _is_secret_roll(self, roll: str) -> bool:
        return any(normalise(name) == normalise(roll).partition(".")[0] for _, name in self._unseen)

    def _names_a_secret(self, text: str) -> bool:
        return any(words(name) in text for _, name in self._unseen)

    def _term(self, term: Term) -> Term:
        return replace(term, name=UNSEEN) if self._names_a_secret(term.name) else term


def _health(fighter: Creature) -> float:
    return fighter.hp / max(fighter.max_hp, 1)


def _healed(fact: facts.Healed, masked: Names) -> facts.Healed | None:
    """Of the healing that a masked fighter gets, the players know only what one of them gives."""
    return replace(fact, points=None) if fact.by and fact.by not in masked else None


def _effect(fact: facts.EffectBegan, masked: Names) -> facts.EffectBegan:
    return replace(fact, effect=replace(fact.effect, **_GIVERS_OWN)) if (fact.by or fact.who) in masked else fact


def _masked_sheet(sheet: Sheet, name: str, masked: Names) -> Sheet:
    """His effects as `_effect` would have shown them."""
    effects = [one | _GIVERS_OWN if (one.get("by") or name) in masked else one for one in sheet.get("effects", ())]
    return sheet | {"effects": effects} if effects else sheet


def _timed(fact: facts.EffectBegan, hidden: Names) -> facts.EffectBegan | None:
    """An effect that counts a hidden fighter's turns is shown without its end."""
    if fact.who in hidden or fact.by in hidden:
        return None
    return replace(fact, timer=None, effect=replace(fact.effect, until=None, turns=1)) if fact.timer in hidden else fact


def _remark_unless_hidden(fact: facts.Remarked, hidden: Names) -> facts.Remarked | None:
    return None if fact.who in hidden or fact.by in hidden or hidden.spoken_of(fact.text) else fact


def _changed_unless_hidden(fact: facts.EffectChanged, hidden: Names) -> facts.EffectChanged | None:
    if fact.who in hidden or fact.by in hidden:
        return None
    return replace(fact, cause="") if hidden.spoken_of(fact.cause) else fact


def _remark(fact: facts.Remarked, masked: Names) -> facts.Remarked | None:
    """Reminders of what a monster can do are for the game master."""
    return None if fact.reminder and (fact.who in masked or fact.by in masked) else fact


SECRECY: Secrecy[Battle] = Secrecy(
    _health,
    visible=("effect", "effects", "turns_left", "concentration", "delaying", "size", "number"),
    attack_rolls=("attack", "damage", "amount", "roll"),
    masked_sheet=_masked_sheet,
    turn_began=TurnBegan,
    turn_ended=TurnEnded,
    bookkeeping=("initiative", "monster", "action", "define"),
    consequences=SecretEffects,
)

declare_turns(SECRECY)
SECRECY.declare(facts.Defined, facts.Counted, about=WHO, masked=left_out)
SECRECY.declare(facts.Used, about=("who", "targets"), masked=without(level=0))
SECRECY.declare(facts.Tested, about=WHO, masked=without(dc=None), beside_masked=without(dc=None))
SECRECY.declare(facts.Hurt, about=WHO_BY, masked=without(hp=None, temp_hp=None, terms=()))
SECRECY.declare(facts.Healed, about=WHO_BY, masked=_healed)
SECRECY.declare(facts.EffectBegan, about=("who", "by", "timer"), masked=_effect, beside_masked=_effect, hidden=_timed)
SECRECY.declare(facts.EffectChanged, about=WHO_BY, masked=shown, hidden=_changed_unless_hidden)
SECRECY.declare(facts.Remarked, about=WHO_BY, masked=_remark, beside_masked=_remark, hidden=_remark_unless_hidden)
