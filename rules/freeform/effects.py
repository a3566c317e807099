"""Effects that end by themselves, and those that hurt every turn."""

from collections.abc import Container

from fightlog.events.errors import BadInput
from fightlog.events.expression import Expression, parse
from fightlog.events.facts.freeform import Edge, EffectBegan, EffectCounted, EffectEnded
from fightlog.projections.freeform.state import Combatant, Encounter
from fightlog.rules.freeform.book import BOOK
from fightlog.rules.freeform.hit_points import REFEREE, hurt, restore, typed_for
from fightlog.rules.kit.effects import bearers_of, effect_kind
from fightlog.rules.kit.kinds import EXPRESSION, FIGHTER, whole
from fightlog.rules.kit.rolls import rolled
from fightlog.rules.kit.table import Table
from fightlog.rules.kit.targets import TARGETS, Targets
from fightlog.rules.kit.timers import count_turn
from fightlog.rules.kit.turns import UNTIL, Until

TIMED = BOOK.rule(
    "effect.timed",
    "H",
    "An effect lasts until it is cleared or, with until=start:X or until=end:X, until X's turn has started or ended "
    "`turns` times, not counting the turn in which the effect was given. Plain `start` and `end` mean the bearer's own "
    "turn. If X has left or is dead, it counts as the order passes his place. Giving an effect again replaces it.",
)
BLEEDING = BOOK.rule(
    "effect.bleeding",
    "H",
    "An effect with damage= hurts its bearer at the start of each of his turns, unless it runs out just then. The roll "
    "has the effect's name, and whoever gave it gets the credit. A total below 0 heals, so damage=-10 is regeneration; "
    "write max(0,1d4-2) for damage that must not.",
)

EFFECT = effect_kind("bleeding", "blessed", "stunned")


@BOOK.verb(
    TIMED,
    "effect Goblin1 bleeding by=Mira damage=1d4 until=start:Mira turns=3",
    {"targets": TARGETS, "effect": EFFECT},
    {"by": FIGHTER, "until": UNTIL, "turns": whole(1), "damage": EXPRESSION},
    option_rules={"damage": BLEEDING},
)
def effect(
    table: Table[Encounter],
    targets: Targets,
    name: str,
    by: str | None = None,
    until: Until | None = None,
    turns: int | None = None,
    damage: Expression | None = None,
) -> None:
    """Give an effect, which may end by itself and may hurt every turn."""
    if turns and not until:
        raise BadInput("turns= needs to know whose turns to count; add until=start:NAME or until=end:NAME")
    for bearer in targets:
        edge, timer = (until[0], until[1] or bearer) if until else (None, None)
        rule = BLEEDING if damage else TIMED
        table.emit(EffectBegan(rule, bearer, name, by, edge, timer, turns or 1, damage.text if damage else ""))


@BOOK.verb(TIMED, "clear Goblin1 bleeding", {"targets": TARGETS, "effect": EFFECT})
def clear(table: Table[Encounter], targets: Targets, name: str) -> None:
    """End an effect."""
    for bearer, spelling in bearers_of(TIMED, table.state, targets, name):
        table.emit(EffectEnded(TIMED, bearer, spelling))


def count_down(table: Table[Encounter], edge: Edge, number: int, spared: Container[int]) -> None:
    """A fighter's turn starts or ends. Effects that were given in the `spared` turns do not count it."""
    old_log = table.opening.revision == 1  # it has a fact for each effect at each turn, and must still pass the audit
    due = count_turn(table, TIMED, edge, number, spared, lambda one: one.effects.values(), one_by_one=old_log)
    for bearer, each, turns in due:
        if turns:
            table.emit(EffectCounted(TIMED, bearer.name, each.name, turns))
        else:
            table.emit(EffectEnded(TIMED, bearer.name, each.name, expired=True))


def bleed(table: Table[Encounter], bearer: Combatant) -> None:
    """Roll the damage of each of his effects that has some."""
    for each in bearer.effects.values() if table.state.bleedings else ():
        if each.damage:
            outcome = rolled(table, each.name, each.by or REFEREE, BLEEDING, typed_for([bearer], parse(each.damage)))
            if outcome.total < 0:
                restore(table, BLEEDING, bearer, -outcome.total, each.by, each.name)
            else:
                hurt(table, BLEEDING, bearer, outcome, each.by, each.name)
