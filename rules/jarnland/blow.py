"""One attack in progress, and the records by which defences and manoeuvres take part in it."""

from collections.abc import Callable, Sequence
from typing import TypedDict

from msgspec import Struct

from fightlog.events.core import Term
from fightlog.events.facts.jarnland import Weapon
from fightlog.projections.jarnland.state import Fighter
from fightlog.projections.state import quick_to_set
from fightlog.rules.jarnland.book import Table
from fightlog.rules.jarnland.skills import Bonus
from fightlog.rules.kit.kinds import FLAG, Kind


class Options(TypedDict, total=False):
    """The options of an attack that have a value. A flag is only looked for by its key."""

    at: str
    aim: str
    counter_at: str
    from_: str
    turning: str
    bonus: Bonus
    defence_bonus: Bonus
    damage_bonus: Bonus
    stunt: str
    vg: int
    stagger: int
    edge: Bonus


@quick_to_set
class Blow(Struct, gc=False):
    """One attack in progress. `options` are the line's; its twists change the other fields before any roll."""

    attacker: Fighter
    target: Fighter
    weapon: Weapon
    options: Options
    defence: "Defence"
    twists: "Sequence[Twist]"
    attack_terms: tuple[Term, ...] = ()
    defence_terms: tuple[Term, ...] = ()
    damage_terms: tuple[Term, ...] = ()
    extras: tuple[tuple[str, Fighter, int], ...] = ()  # INIT owed whatever the result: the rule, who, how much
    margin: int = 0
    margin_dice: bool = True
    finds_gap: tuple[str, int] | None = None  # the rule and the margin by which it gets past the outer armour
    drives: int = 0
    land: "Step | None" = None  # what a hit does instead of wounding


Step = Callable[[Table, Blow], None]


class Defence(Struct, frozen=True):
    """A way of meeting an attack.

    `barred` gives the rule and reason if it is not allowed. `terms` gives its roll. `resolve` replaces the usual rolls.
    """

    name: str
    rule: str
    barred: Callable[[Table, Blow], tuple[str, str] | None]
    terms: Callable[[Table, Blow], list[Term]] | None = None
    resolve: Step | None = None
    doubled: bool = False


class Twist(Struct, frozen=True):
    """An option of `attack`. Only those on the line are consulted.

    `tag` is what the weapon must have and `against` what the defence must be. An attack has one `manoeuvre` at most.
    `prepare` may refuse, `resolve` replaces the exchange, and `held` follows a defence that holds, given its total.
    """

    key: str
    rule: str
    kind: Kind = FLAG
    manoeuvre: bool = False
    tag: str = ""
    against: tuple[str, ...] = ()
    prepare: Step | None = None
    resolve: Step | None = None
    held: Callable[[Table, Blow, int], None] | None = None
