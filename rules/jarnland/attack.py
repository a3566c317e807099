"""The verbs `attack` and `drive`: choosing the weapon and the defence, and applying the line's options."""

from typing import Unpack

from fightlog.events.core import Term
from fightlog.events.errors import Impossible
from fightlog.events.facts.jarnland import Attacked, AwaitingEnded
from fightlog.projections.jarnland.state import Fighter
from fightlog.rules.jarnland import counter, defences, hits, manoeuvres, shields
from fightlog.rules.jarnland.blow import Blow, Defence, Options, Twist
from fightlog.rules.jarnland.book import BOOK, Table
from fightlog.rules.jarnland.contests import need_opponent
from fightlog.rules.jarnland.defences import DODGING, IGNORING, PARRYING
from fightlog.rules.jarnland.exchange import EXCHANGE, exchange, use_advantages
from fightlog.rules.jarnland.gear import WEAPON, bring_weapon, weapon_named
from fightlog.rules.jarnland.grips import hooking_with
from fightlog.rules.jarnland.skills import limbs_for_weapon
from fightlog.rules.jarnland.status import need_limbs
from fightlog.rules.jarnland.turns import AWAIT, COST, DRIVE, act, need_turn, pay
from fightlog.rules.kit.kinds import FIGHTER, FLAG, choice

DEFENCES = {defence.name: defence for defence in (*defences.DEFENCES, counter.COUNTERING)}
# Twists take effect in this order, not the line's, so that the same attack always gives the same events.
TWISTS = {twist.key: twist for topic in (hits, manoeuvres, defences, shields, counter) for twist in topic.TWISTS}
DEFENCE = choice(*DEFENCES)
_SIDES = {"attacker": FIGHTER, "target": FIGHTER}
_ROLLS = ("attack", "defence", "damage", "size", "scatter", "death_die", "duration")
_ON_A_DRIVE = ("bonus", "defence_bonus", "damage_bonus", "from_", "turning", "power", "reckless")


@BOOK.verb(
    EXCHANGE,
    "attack Orc Pit defence=parry power rolled attack=5,4,3 defence=5,4,4",
    _SIDES,
    {"weapon": WEAPON, "defence": DEFENCE, **{key.rstrip("_"): twist.kind for key, twist in TWISTS.items()}},
    rolls=(*_ROLLS, "counter", "counter_damage", "overflow", "foresee", "strength", "resist"),
    option_rules={key.rstrip("_"): twist.rule for key, twist in TWISTS.items()},
    acts=True,
)
def attack(
    table: Table, attacker: Fighter, target: Fighter, weapon: str = "", defence: str = "", **options: Unpack[Options]
) -> None:
    """Attack with one's weapon or another, against the target's usual defence or the one named."""
    blow = _blow(table, attacker, target, weapon or attacker.weapon, options)
    if target.status != "active":
        blow.defence = IGNORING
    elif defence:
        blow.defence = DEFENCES[defence]
        if bar := blow.defence.barred(table, blow):
            table.refuse(bar[0], f"{bar[1]}; the defence can be {', '.join(_allowed(table, blow))}")
    else:
        usual = usual_defence(table, blow).name
        blow.defence = DEFENCES[table.choose("defence", target.name, lambda: _allowed(table, blow), usual)]
    _strike(table, blow)


@BOOK.verb(
    DRIVE,
    "drive Pit Orc",
    _SIDES,
    {"defence": DEFENCE, **{key.rstrip("_"): TWISTS[key].kind for key in _ON_A_DRIVE}},
    rolls=_ROLLS,
    acts=True,
)
def drive(table: Table, attacker: Fighter, target: Fighter, defence: str = "dodge", **options: Unpack[Options]) -> None:
    """Drive a blade deeper into the wound that it has just made."""
    need_opponent(DRIVE, attacker, target)
    if not attacker.lodged or attacker.lodged[0] != target.name:
        raise Impossible(DRIVE, f"{attacker.name}'s last action did not wound {target.name} with a thrust or a knife")
    blade = attacker.lodged[1]
    blow = _blow(table, attacker, target, blade.weapon, {**options, "at": blade.part})
    if attacker.init <= target.init:
        table.refuse(DRIVE, f"{attacker.name} has no more INIT than {target.name}; make an ordinary attack")
    if defence != "dodge":
        table.refuse(DRIVE, f"{target.name} must dodge a drive; leave out defence=")
    choices = (DEFENCES[defence], DODGING) if target.status == "active" else ()
    blow.defence = _first_allowed(table, blow, *choices)
    blow.drives = blade.drives + 1
    tags = blow.weapon.tags
    blow.defence_terms = (Term("against a drive", DRIVE, 5 if "knife" in tags else 15 if "two_handed" in tags else 10),)
    _strike(table, blow)


def _blow(table: Table, attacker: Fighter, target: Fighter, weapon_name: str, options: Options) -> Blow:
    need_opponent(EXCHANGE, attacker, target)
    need_turn(table, attacker)
    weapon = weapon_named(table, weapon_name)
    if weapon_name in attacker.lost:
        table.refuse(EXCHANGE, f"{attacker.name} has lost the {weapon_name}; `pick_up` first")
    if attacker.hooks and (reason := hooking_with(attacker, weapon_name)):
        table.refuse(shields.HOOK, f"{reason}; attack with another weapon=")
    if attacker.impaired and "ruined" in attacker.impaired.values():
        need_limbs(table, attacker, limbs_for_weapon(weapon))
    return Blow(attacker, target, weapon, options, IGNORING, _twists(options) if options else ())


def _twists(options: Options) -> list[Twist]:
    return [twist for key, twist in TWISTS.items() if key in options]


def usual_defence(table: Table, blow: Blow) -> Defence:
    """The defence that the target uses when the line names none."""
    his_own = DEFENCES[blow.target.defence]
    return _first_allowed(table, blow, DODGING, PARRYING) if his_own.barred(table, blow) else his_own


def _first_allowed(table: Table, blow: Blow, *defences: Defence) -> Defence:
    return next((defence for defence in defences if not defence.barred(table, blow)), IGNORING)


def _allowed(table: Table, blow: Blow) -> list[str]:
    return [name for name, defence in DEFENCES.items() if not defence.barred(table, blow)]


def _prepare(table: Table, blow: Blow) -> None:
    chosen = [twist.key for twist in blow.twists if twist.manoeuvre]
    if len(chosen) > 1:
        raise Impossible(EXCHANGE, f"an attack has one manoeuvre at most; choose one of {', '.join(chosen)}")
    for twist in blow.twists:
        if twist.tag and twist.tag not in blow.weapon.tags:
            table.refuse(twist.rule, f"the {blow.weapon.name} is not {twist.tag}; {twist.key} needs a weapon that is")
        if twist.against and blow.defence.name not in twist.against:
            needed = " or ".join(twist.against)
            table.refuse(twist.rule, f"{twist.key} does not go with {blow.defence.name}; it needs defence={needed}")
        if twist.prepare:
            twist.prepare(table, blow)


def _strike(table: Table, blow: Blow) -> None:
    attacker, target, weapon = blow.attacker, blow.target, blow.weapon
    resolve, status = blow.defence.resolve or exchange, target.status
    shown: tuple[str, ...] = ("drive",) if blow.drives else ()
    if blow.twists:
        _prepare(table, blow)
        resolve = next((twist.resolve for twist in blow.twists if twist.resolve), resolve)
        shown += tuple(_shown(blow))
    bring_weapon(table, weapon.name)
    table.emit(
        Attacked(DRIVE if blow.drives else EXCHANGE, attacker.name, target.name, weapon.name, blow.defence.name, shown)
    )
    act(table, attacker)
    had_advantage = attacker.edge or attacker.openings
    resolve(table, blow)
    if had_advantage:
        use_advantages(table, blow)
    if target.awaiting and target.awaiting == attacker.name:
        table.emit(AwaitingEnded(AWAIT, target.name))
    pay(table, COST, attacker, weapon.cost)
    for rule, fighter, cost in blow.extras:
        pay(table, rule, fighter, cost, False, fighter is attacker or status == "active")


def _shown(blow: Blow) -> list[str]:
    """The twists that belong in the story."""
    shown = [twist.key for twist in blow.twists if twist.kind is FLAG]
    told = ("aim", "from_", "turning", "stunt")
    return shown + [f"{key.rstrip('_')}={blow.options.get(key)}" for key in told if key in blow.options]
