"""Meeting an attack with an attack of one's own."""

from fightlog.events.core import Term
from fightlog.rules.jarnland.blow import Blow, Defence, Options, Twist
from fightlog.rules.jarnland.book import BOOK, PART, Table
from fightlog.rules.jarnland.defences import Bar
from fightlog.rules.jarnland.exchange import resolved, roll_attack, use_advantages
from fightlog.rules.jarnland.grips import hooking_with
from fightlog.rules.jarnland.hits import DAMAGE, damage_terms, shake, wound_with
from fightlog.rules.jarnland.skills import limbs_for_weapon
from fightlog.rules.jarnland.status import DEATH, ruined
from fightlog.rules.jarnland.turns import pay

COUNTER = BOOK.rule(
    "defence.counter",
    "S, H",
    "The defender attacks too, at -1d6 for each point of INIT that he is behind, and both pay for their weapons. "
    "Whoever rolls higher strikes first. The other, if still active, then strikes for half damage; on equal totals "
    "both land in full. There are no margin dice and no heavy hits, and whoever is hit is shaken as well.",
)
BROKEN_BLOW = BOOK.setting(COUNTER, "divisor", 2, "What the later blow's damage is divided by.", low=1)


def _barred(table: Table, blow: Blow) -> Bar:
    target = blow.target
    if reason := ruined(target, limbs_for_weapon(table.state.weapons[target.weapon])):
        return DEATH, reason
    return (COUNTER, reason) if (reason := hooking_with(target, target.weapon)) else None


def _trade_blows(table: Table, blow: Blow) -> None:
    place: Options = {"at": blow.options["counter_at"]} if "counter_at" in blow.options else {}
    reply = Blow(blow.target, blow.attacker, table.state.weapons[blow.target.weapon], place, blow.defence, [])
    reply.attack_terms = blow.defence_terms
    if (behind := blow.attacker.init - blow.target.init) > 0:
        reply.attack_terms += (Term(f"{behind} INIT behind", COUNTER, 0, -behind),)
    blow.margin = roll_attack(table, blow) - roll_attack(table, reply, "counter")
    reply.margin = -blow.margin
    first, second = (blow, reply) if blow.margin >= 0 else (reply, blow)
    _strike(table, first, first is blow, broken=False)
    if blow.margin == 0 or second.attacker.status == "active":
        _strike(table, second, second is blow, broken=blow.margin != 0)
    else:
        resolved(table, second, False, second.margin, COUNTER)
    use_advantages(table, reply)
    pay(table, COUNTER, reply.attacker, reply.weapon.cost)


def _strike(table: Table, blow: Blow, own_action: bool, *, broken: bool) -> None:
    resolved(table, blow, True, blow.margin, COUNTER)
    if blow.land:
        blow.land(table, blow)
        return
    name, terms = "damage" if own_action else "counter_damage", [*damage_terms(table, blow)]
    full = table.throw(name, blow.attacker.name, DAMAGE, terms)
    if broken:
        terms.append(Term("struck first", COUNTER, full // table.house[BROKEN_BLOW] - full))
    wound_with(table, blow, table.total(name, blow.attacker.name, terms), own_action=own_action)
    shake(table, blow.target)


COUNTERING = Defence("counter", COUNTER, _barred, resolve=_trade_blows)
TWISTS = (Twist("counter_at", COUNTER, PART, against=("counter",)),)
