"""What `odds` says of a 5e fight beside its chances: the book's difficulty, what it assumes, and what it leaves out."""

from collections.abc import Iterator

from fightlog.projections.fifth.fields import under
from fightlog.projections.fifth.state import CONCENTRATION, Battle, Creature
from fightlog.projections.state import Fighter
from fightlog.projections.wording import counted, listed, words
from fightlog.rules.fifth.attacks import mastery_with
from fightlog.rules.fifth.book import BOOK
from fightlog.rules.fifth.choices import choices_of
from fightlog.rules.fifth.library import find
from fightlog.rules.fifth.modifiers import records_of
from fightlog.rules.fifth.records import Record
from fightlog.rules.fifth.repertoire import repertoire_of
from fightlog.rules.fifth.steps import Step
from fightlog.rules.fifth.tactics.choices import CARELESS, is_ever_taken
from fightlog.rules.fifth.tactics.plans import plans_at
from fightlog.rules.fifth.tactics.turn import AREA
from fightlog.rules.kit.rulebook import Difficulty
from fightlog.rules.kit.table import Table

_GRADES = ("low", "moderate", "high")
# The XP that the book allows for each character, from level 1 to 20.
_BUDGETS = (
    *((50, 75, 100), (100, 150, 200), (150, 225, 400), (250, 375, 500), (500, 750, 1100)),
    *((600, 1000, 1400), (750, 1300, 1700), (1000, 1700, 2100), (1300, 2000, 2600), (1600, 2300, 3100)),
    *((1900, 2900, 4100), (2200, 3700, 4700), (2600, 4200, 5400), (2900, 4900, 6200), (3300, 5400, 7800)),
    *((3800, 6100, 9800), (4500, 7200, 11700), (5000, 8700, 14200), (5500, 10700, 17200), (6400, 13200, 22000)),
)
_EXAMPLES = 3


def _difficulty(state: Battle) -> Difficulty | None:
    """The lowest grade whose budget covers the monsters. The book has none unless all characters are on one side."""
    party = [one for one in state.fighters.values() if not one.kind]
    sides = {one.side for one in party}
    monsters = [one for one in state.fighters.values() if one.side not in sides]
    if len(sides) != 1 or not monsters:
        return None
    budgets = [sum(column) for column in zip(*(_BUDGETS[min(one.level, 20) - 1] for one in party), strict=True)]
    xp, levels = sum(one.xp for one in monsters), sorted({one.level for one in party})
    who = f"{counted(len(party), 'character')} of level {listed(map(str, levels))}"
    limits = listed([f"{budget:,} for {grade}" for grade, budget in zip(_GRADES, budgets, strict=True)])
    uncounted = sorted(one.name for one in state.fighters.values() if one.kind and (one.side in sides or not one.cr))
    return Difficulty(
        next((grade for grade, budget in zip(_GRADES, budgets, strict=True) if xp <= budget), "above high"),
        xp,
        "XP",
        f"The most for {who} is {limits}." + (f" It does not count {listed(uncounted)}." if uncounted else ""),
    )


def _reserves(fighter: Fighter) -> dict[str, int]:
    assert isinstance(fighter, Creature)
    slots = under(fighter.left, "slot")
    return {"hit points": fighter.hp} | ({"slots": sum(slots.values())} if slots else {})


def _assumptions(table: Table[Battle]) -> Iterator[str]:
    caught = counted(table.house[AREA], "foe")
    yield f"An area catches {caught} and no friend; area=N on the `rules` line sets that."
    yield "There is no map, terrain or morale: all are within reach of all, and nobody flees."
    yield "Nobody makes an opportunity attack, drinks a potion, or uses the grapple, shove, help or escape actions."


def _ignored(table: Table[Battle], name: str, tactic: str) -> Iterator[str]:
    state = table.state
    fighter = state.fighters[name]
    repertoire = repertoire_of(state, fighter)
    masteries = {one for some in repertoire.passives.values() for _, one in some if one.kind == "mastery"}
    wielded = {mastery_with(fighter, one) for one in repertoire.attacks}
    own = [one for one in repertoire.features if _bears_on_a_fight(state, one)]
    own += sorted((one for one in masteries if one.name in wielded), key=_name)
    highest = max(map(int, under(fighter.full, "slot")), default=0)
    known = filter(None, (find(state, one) for one in repertoire.spells if tactic))
    spells = [spell for spell in known if spell.head.level <= highest or fighter.spells is not None]
    if fighter.spells is None or fighter.kind:  # what a character's sheet names in `spells=` is always listed
        spells = [one for one in spells if _bears_on_a_fight(state, one)]
    unused = _unused(table, fighter, [*own, *spells]) if tactic else set()
    for record in own if fighter.spells is None else [*own, *spells]:
        if record.status == "reminder" or record.name in unused:
            yield _name(record)
        elif _is_partial(record):
            yield f"part of {_name(record)}"
    if fighter.spells is None and spells:
        yield from _some("all", [one for one in spells if one.status == "reminder" or one.name in unused])
        yield from _some("part", [one for one in spells if one.name not in unused and one.status == "partly applied"])
    for effect in fighter.effects:
        brought = list(records_of(state, effect))
        if effect.name != CONCENTRATION and not any(one.status != "reminder" for one in brought):
            yield f"the effect {words(effect.name)}"
        elif any(one.status != "applied" for one in brought):
            yield f"part of the effect {words(effect.name)}"
    if tactic == CARELESS:
        yield "any healing, reactions and legendary actions"
    if tactic and "lingers" in repertoire.passives:
        yield "fighting on if it gets up after its whole side was down"


def _bears_on_a_fight(state: Battle, record: Record) -> bool:
    """False for a spell that takes minutes, a ritual that is only a reminder, and what is for rests or skill checks."""
    head = record.head
    spell = (head.cast == record.name and find(state, head.cast)) or record  # a monster's spell only names the book's
    if spell.head.ritual and spell.status == "reminder":
        return False
    passives = [one for some in record.passive.values() for one in some]
    if passives and all(one.ability and _is_outside_a_fight(one.ability[0]) for one in passives):
        # A line that costs nothing only does by hand what the rest would.
        return record.is_usable and (head.cost != "free" or bool(head.slot))
    return not head.takes


def _is_outside_a_fight(trigger: Step) -> bool:
    needs_a_skill = any(all(wanted and word == "skill" for wanted, word, _ in choices) for choices in trigger.if_)
    return needs_a_skill or {*trigger.when} <= {"short_rest", "long_rest"}


def _unused(table: Table[Battle], fighter: Creature, records: list[Record]) -> set[str]:
    """Those that take a line or a choice and seem no gain in this fight, and those that pay for a spell."""
    plans, everyone = plans_at(table), list(table.state.fighters.values())
    offers = list(choices_of(table.state, fighter))
    taken = {one.source.record.name for one in offers if is_ever_taken(plans, one.source, one.ability, everyone)}
    wanted = {one.name for one in records if one.is_usable or "pays" in one.passive}
    wanted |= {one.source.record.name for one in offers}
    return wanted - taken - plans.of[fighter.name].useful - {"multiattack"}


def _is_partial(record: Record) -> bool:
    """A charge needs a map."""
    tests = (test for step in record.steps for test in (step.if_, step.plus_if, step.instead_if))
    return record.status != "applied" or any((True, "charge", "") in choices for test in tests for choices in test)


def _some(how_much: str, spells: list[Record]) -> Iterator[str]:
    """A whole class's spells are too many to name. The examples are the highest that are aimed at a foe."""
    if spells:
        ranked = sorted(spells, key=lambda one: (not (one.head.save or one.head.spell_attack), -one.head.level))
        names = [_name(one) for one in ranked]
        some = f"{len(names)} spells, such as {listed(names[:_EXAMPLES])}" if names[_EXAMPLES:] else listed(names)
        yield some if how_much == "all" else f"part of {some}"


def _name(record: Record) -> str:
    return words(record.name)


BOOK.ignored = _ignored
BOOK.assumptions = _assumptions
BOOK.difficulty = _difficulty
BOOK.reserves = _reserves
BOOK.can_kill = True
