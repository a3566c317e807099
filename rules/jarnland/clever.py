"""The Jarnland tactic `clever`: each choice is the one with the best expected result."""

from collections.abc import Iterator

from fightlog.projections.jarnland.state import Fighter
from fightlog.rules.jarnland.attack import DEFENCES, usual_defence
from fightlog.rules.jarnland.blow import Defence
from fightlog.rules.jarnland.book import BOOK, VITAL, Table
from fightlog.rules.jarnland.expected import Attack, Manner
from fightlog.rules.jarnland.gear import weapon_named
from fightlog.rules.jarnland.place import cost_of_rising
from fightlog.rules.jarnland.skills import limbs_for_weapon
from fightlog.rules.jarnland.status import ruined
from fightlog.rules.jarnland.tactics import life_left
from fightlog.rules.kit.rulebook import Words
from fightlog.rules.kit.targeting import IN_A_CROWD
from fightlog.rules.kit.verbs import Call

_PLAIN = Manner()
_MANNERS = [Manner(aim, power) for power in (False, True) for aim in ("", *VITAL)]


class _Pair:
    """Two enemies, with the attack of each on the other."""

    def __init__(self, table: Table, fighter: Fighter, foe: Fighter) -> None:
        self.fighter, self.foe = fighter, foe
        self.mine, self.theirs = _attack(table, fighter, foe), _attack(table, foe, fighter)

    def best_manner(self) -> tuple[float, Manner]:
        """How best to attack, if the foe defends as his sheet says."""
        defence = usual_defence(self.mine.table, self.mine.blow)
        roll = self.mine.defence_roll(defence)
        worths = ((self.mine.worth(manner, defence, roll, self.theirs), manner) for manner in _MANNERS)
        return max(worths, key=lambda pair: pair[0])

    def losses(self, manner: Manner = _PLAIN, dice: int = 0, flat: int = 0) -> dict[Defence, float]:
        """What the foe's attack costs under each defence that is allowed, with so much added to its roll."""
        attack = self.theirs
        return {
            defence: attack.worth(manner, defence, attack.defence_roll(defence).plus(dice, flat), self.mine)
            for defence in DEFENCES.values()
            if not defence.barred(attack.table, attack.blow)
        }

    def saved_by(self, dice: int, flat: int = 0) -> float:
        """How much less the foe's attack would cost with this added to the defence."""
        return min(self.losses().values()) - min(self.losses(_PLAIN, dice, flat).values())

    def cost_of_rising(self) -> float:
        return 2 * cost_of_rising(self.fighter) * self.mine.init_worth


def _attack(table: Table, attacker: Fighter, target: Fighter) -> Attack:
    weapon = table.state.weapons[attacker.weapon]
    if attacker.hooks or ruined(attacker, limbs_for_weapon(weapon)):
        weapon = weapon_named(table, "kick")
    return Attack(table, attacker, target, weapon)


def _defend(table: Table, call: Call) -> Words:
    attacker, target = (table.state.fighters[name] for name in call.fighters)
    pair = _Pair(table, target, attacker)
    if weapon := call.options.get("weapon"):
        pair.theirs = Attack(table, attacker, target, weapon_named(table, str(weapon)))
    losses = pair.losses(Manner(str(call.options.get("aim", "")), "power" in call.options))
    total_dodge = DEFENCES["total_dodge"]
    if total_dodge in losses and target.posture != "prone":
        # It leaves him prone: he must rise, or meet the next attack with a die less.
        losses[total_dodge] += min(pair.cost_of_rising(), -pair.saved_by(-1))
    return (f"defence={min(losses, key=losses.__getitem__).name}",)


@BOOK.tactic(
    "clever",
    "Choose by expected result: whom to attack, where to aim, whether to use power, to await or to rise, and which "
    f"defence to meet each attack with, counter and total dodge included. Take up a lost weapon. {IN_A_CROWD}",
    answer=_defend,
    effort=8,
)
def clever(table: Table, fighter: Fighter) -> Iterator[Words]:
    name, foes = fighter.name, table.targeting.shortlist(fighter, table.enemies(fighter), life_left)
    if fighter.lost:
        yield "pick_up", name
    pairs = {foe.name: _Pair(table, fighter, foe) for foe in foes}
    plans = {foe: pair.best_manner() for foe, pair in pairs.items()}
    foe = table.targeting.pick(fighter, foes, lambda foe: [-plans[foe.name][0] * _threat(pairs[foe.name])])
    if foe:
        pair, manner = pairs[foe.name], plans[foe.name][1]
        if fighter.posture != "standing" and pair.saved_by(1) > pair.cost_of_rising():
            yield "rise", name
        yield from (("await", name, other) for other, against in pairs.items() if _should_await(table, against))
        words = *([f"aim={manner.aim}"] if manner.aim else []), *["power"] * manner.power
        yield "attack", name, foe.name, *words
        yield "attack", name, foe.name, "weapon=kick", *words
    yield "pass", name


def _threat(pair: _Pair) -> float:
    """Never nothing, so that harmless enemies are told apart by how easily they fall."""
    return pair.theirs.init_worth + 0.01


def _should_await(table: Table, pair: _Pair) -> bool:
    """Whether the better defence against a foe who is on him is worth the INIT dropped, and striking second."""
    fighter, foe = pair.fighter, pair.foe
    if fighter.awaiting or foe.awaiting or foe.passed or table.targeting.foes.get(foe.name) != fighter.name:
        return False
    dropped = max(fighter.init - foe.init, 0)
    return pair.saved_by(1, dropped) > (dropped + 1) * pair.mine.init_worth
