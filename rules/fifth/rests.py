"""Short and long rests."""

from fightlog.events.errors import BadInput, Impossible
from fightlog.events.facts.fifth import Used
from fightlog.projections.fifth.state import Battle, Creature
from fightlog.rules.fifth.amounts import amount_of
from fightlog.rules.fifth.book import BOOK
from fightlog.rules.fifth.damage import roll_damage
from fightlog.rules.fifth.effects import end
from fightlog.rules.fifth.health import exhaust, heal, wake
from fightlog.rules.fifth.lines import CHOICES, added_rolls, begin
from fightlog.rules.fifth.play import Play
from fightlog.rules.fifth.repertoire import repertoire_of
from fightlog.rules.fifth.sheets import class_of
from fightlog.rules.fifth.triggers import fire
from fightlog.rules.kit.kinds import choice, whole
from fightlog.rules.kit.table import Table
from fightlog.rules.kit.targets import TARGETS, Targets

REST = BOOK.rule(
    "heal.rest",
    "SH",
    "A short rest gives back what says so, and a warlock's slots. With hit_dice=N each spends that many, and adds his "
    "Constitution modifier to each, for at least 1. A long rest gives back all hit points, hit dice, slots and uses, "
    "and removes temporary hit points and a level of exhaustion. The stable wake with 1 hit point first; the dying "
    "cannot rest.",
)

_SECONDS = {"short": 3600, "long": 8 * 3600}


@BOOK.verb(
    REST,
    "rest Brak,Vex short hit_dice=2",
    {"targets": TARGETS, "length": choice(*_SECONDS)},
    {"hit_dice": whole(1, 20), **CHOICES},
    rolls=("amount", "NAME"),
    more_rolls=added_rolls,
)
def rest(table: Table[Battle], targets: Targets, length: str, hit_dice: int = 0, **given: object) -> None:
    """Finish a short or a long rest."""
    resting = [table.state.fighters[name] for name in targets]
    if hit_dice and length == "long":
        raise BadInput("a long rest heals all by itself; leave out hit_dice=")
    for fighter in resting:
        if fighter.status in ("down", "dead"):
            raise Impossible(REST, f"{fighter.name} is {fighter.status} and cannot rest; heal or stabilize him first")
    for fighter in resting:
        if (left := fighter.left.get("hit_dice", 0)) < hit_dice:
            table.refuse(REST, f'{fighter.name} has {left} hit dice left; spend fewer, or add ruling="WHY"')
    play = begin(table, given, None, resting)
    for fighter in resting:
        table.emit(Used(REST, fighter.name, "rest", length))
        _pass_time(play, fighter, _SECONDS[length])
        if hit_dice:
            _spend_hit_dice(play, fighter, hit_dice)
        if length == "long":
            _recover(play, fighter)
        for field in fighter.full if length == "long" else _short_rest_fields(table.state, fighter):
            if fighter.left.get(field, 0) != fighter.full[field]:
                play.count(REST, fighter, field, fighter.full[field])
        fire(play, f"{length}_rest", fighter)


def _pass_time(play: Play, fighter: Creature, seconds: int) -> None:
    if not fighter.hp:
        play.count(REST, fighter, "hp", 1)
    wake(play, REST, fighter)
    if not fighter.reaction:
        play.count(REST, fighter, "reaction", 1)
    for effect in fighter.effects:
        sleeps = effect is fighter.concentration and seconds > _SECONDS["short"]
        if effect.until or effect.this_turn or 0 < effect.seconds <= seconds or effect.name == "prone" or sleeps:
            end(play, REST, fighter, effect)
    for effect in fighter.effects:
        if effect.until:  # it came with the end of another
            end(play, REST, fighter, effect)


def _spend_hit_dice(play: Play, fighter: Creature, count: int) -> None:
    play.count(REST, fighter, "hit_dice", max(fighter.left.get("hit_dice", 0) - count, 0))
    modifier = fighter.modifier("con")
    least = f"min{1 - modifier}" if modifier < 0 else ""
    amount = amount_of(f"{count}d{class_of(fighter).hit_die}{least}+con", lambda variable: modifier * count)
    heal(play, fighter, roll_damage(play, "amount", fighter.name, amount, [])[""], fighter.name, "hit_dice", REST)


def _recover(play: Play, fighter: Creature) -> None:
    if fighter.lost_max_hp:
        play.count(REST, fighter, "max_hp", fighter.max_hp + fighter.lost_max_hp)
        play.count(REST, fighter, "lost_max_hp", 0)
    if fighter.hp < fighter.max_hp:
        heal(play, fighter, fighter.max_hp - fighter.hp, None, "the_rest", REST)
    if fighter.temp_hp:
        play.count(REST, fighter, "temp_hp", 0)
    exhaust(play, fighter, -1)


def _short_rest_fields(state: Battle, fighter: Creature) -> list[str]:
    records = repertoire_of(state, fighter).features
    fields = [f"uses.{one.name}" for one in records if one.head.per != "long" or one.head.recharge]
    pact = class_of(fighter).slots == "pact"
    return [field for field in fighter.full if field in fields or (pact and field.startswith("slot."))]
