"""What using something costs: actions, reactions, slots and uses."""

from fightlog.events.errors import Impossible
from fightlog.projections.fifth.fields import under
from fightlog.projections.fifth.state import Battle, Creature
from fightlog.projections.wording import listed, words
from fightlog.rules.fifth.book import BOOK
from fightlog.rules.fifth.modifiers import active, numbers
from fightlog.rules.fifth.play import NO_MOMENT, Play, Source
from fightlog.rules.fifth.repertoire import repertoire_of
from fightlog.rules.fifth.steps import Step

ABLE = BOOK.rule(
    "turn.able",
    "S",
    "The dead and those at 0 hit points cannot act. Nor can the incapacitated, but a ruling can waive that.",
)
ECONOMY = BOOK.rule(
    "turn.actions",
    "SH",
    "A turn has an action, a bonus action, and at most one spell with a slot, one attack by Cleave and one by Nick. "
    "More is only remarked on, since a table may have features that the sheet does not know. Before the first round "
    "nothing is counted.",
)
REACTION = BOOK.rule(
    "turn.reaction",
    "SH",
    "A fighter has one reaction, which comes back as his turn starts. Acting out of turn spends it, with a remark.",
)
SLOT = BOOK.rule(
    "spell.slot",
    "S",
    "A spell above a cantrip spends a slot of its own level, or of the level= that the line gives. A warlock's slots "
    "are all of one level, which is the one that he uses.",
)
USES = BOOK.rule(
    "feature.uses",
    "S",
    "Limited uses come back with a rest. A recharge is rolled as its owner's turn starts, while it is spent. Legendary "
    "actions come back as his turn starts.",
)

LEGENDARY = "uses.legendary_actions"
_BARRED_BY_COST = {"free": (), "reaction": ("reactions",)}  # the words of `no=` that bar it; else it is "actions"


def is_spell(source: Source, step: Step) -> bool:
    """Whether this step is the casting of the source's spell, and not something that the spell does later."""
    return source.record.kind == "spell" and source.effect is None and step is source.record.head


def cost_of(source: Source, step: Step) -> str:
    """The part of a turn that it takes."""
    if step.cost:
        return step.cost
    return "free" if step.when else "attack" if source.record.kind == "weapon" or step.hit else "action"


def lowest_slot(fighter: Creature, level: int) -> int:
    """The level at which he casts a spell unless told otherwise: its own, or the next of which he has slots at all."""
    for slot in range(level, 10) if level else ():
        if fighter.full.get(f"slot.{slot}"):
            return slot
    return level


def prices(source: Source, step: Step) -> dict[str, int]:
    """The slots and uses that it takes, by their fields in `Creature.left`."""
    if not step.is_limited:
        return {}
    found = {LEGENDARY: 1} if step.cost == "legendary" else {}
    casts = is_spell(source, step)
    if casts and source.payer:
        return {f"uses.{source.payer}": 1} if f"uses.{source.payer}" in source.holder.full else {}
    if step.slot:
        found[f"slot.{lowest_slot(source.holder, source.number(step.slot))}"] = 1
    if casts and step.ritual and source.free and not step.free:
        return found
    if casts and step.level:
        return found | {f"uses.{step.free}" if source.free else f"slot.{source.slot}": 1}
    if step.spend or step.pool or step.uses or step.recharge:
        field = LEGENDARY if found and step.spend else f"uses.{step.pool or source.record.name}"
        found[field] = source.number(step.spend) if step.spend else 1
    return found


def is_choice(source: Source, step: Step) -> bool:
    """Whether a trigger happens only if its owner wants it."""
    return bool(step.asked or step.named or cost_of(source, step) != "free" or prices(source, step))


def obstacle(state: Battle, source: Source, step: Step) -> tuple[str, str] | None:
    """The rule and the reason why he cannot use it now, if there is one that a ruling could waive."""
    fighter, cost = source.holder, cost_of(source, step)
    if cost != "free" and fighter.has("incapacitated"):
        return ABLE, f"{fighter.name} is incapacitated"
    barred: tuple[str, ...] = _BARRED_BY_COST.get(cost, ("actions",))
    if is_spell(source, step):
        barred += ("spells",)
    if step.is_attack or step.attacks:
        barred += ("attacks",)
    if barred and (causes := active(state, fighter, "no", NO_MOMENT, None, barred)):
        return ABLE, f"{fighter.name} cannot do that, because of {causes[0][1].label}"
    if cost == "reaction" and not fighter.reaction:
        return REACTION, f"{fighter.name} has used his reaction"
    for field, price in prices(source, step).items():
        if fighter.left.get(field, 0) < price:
            return (SLOT, _no_slot(fighter, field)) if field.startswith("slot") else (USES, _no_use(fighter, field))
    return None


def _no_slot(fighter: Creature, field: str) -> str:
    level = field.removeprefix("slot.")
    left = [f"{count} of level {slot}" for slot, count in sorted(under(fighter.left, "slot").items()) if count]
    return f"{fighter.name} has no slot of level {level} left; he has {listed(left) or 'none at all'}"


def _no_use(fighter: Creature, field: str) -> str:
    name, left = words(field.removeprefix("uses.")), fighter.left.get(field, 0)
    return f"{fighter.name} has {f'only {left} left of' if left else 'no use left of'} {name}"


def need_standing(fighter: Creature) -> None:
    if fighter.status != "active":
        state = "dead" if fighter.status == "dead" else "at 0 hit points"
        raise Impossible(ABLE, f"{fighter.name} is {state} and cannot act; `heal` or `set` can bring him back")


def need_means(play: Play, source: Source, step: Step) -> bool:
    """Refuse the line if he cannot pay. True if a ruling waived that."""
    if found := obstacle(play.state, source, step):
        rule, reason = found
        play.table.refuse(rule, f'{reason}{", or" if "; " in reason else ";"} add ruling="WHY" to allow it')
    return found is not None


def pay(play: Play, source: Source, step: Step, cost: str = "") -> None:
    """Spend its slots and uses, and its part of the turn, for which `cost` may give another."""
    fighter = source.holder
    due = prices(source, step)
    for field, price in due.items():
        if price and (left := fighter.left.get(field, 0)):
            play.count(SLOT if field.startswith("slot") else USES, fighter, field, max(left - price, 0))
    if slotted := due and is_spell(source, step) and f"slot.{source.slot}" in due:
        source.tags.add("slotted")
    if play.state.round:
        _take_time(play, fighter, cost or cost_of(source, step), bool(step.when))
        if slotted:
            _count(play, fighter, "slot", "spell with a slot")


def attacks_per_action(state: Battle, fighter: Creature) -> int:
    """In his Attack action."""
    return max([1, *numbers(state, fighter, "attacks")])


def attacks_per_turn(state: Battle, fighter: Creature) -> int:
    """In his Attack action or his Multiattack."""
    multiattack = repertoire_of(state, fighter).multiattack
    return max(attacks_per_action(state, fighter), len(multiattack.head.attacks) if multiattack else 1)


def _take_time(play: Play, fighter: Creature, cost: str, triggered: bool) -> None:
    """Count the action, bonus action, reaction or attack that it takes."""
    state = play.state
    if cost in ("cleave", "nick"):  # these masteries give one attack a turn for nothing
        _count(play, fighter, f"{cost}_attack", f"{cost} attack")
        return
    if cost in ("free", "legendary"):
        if cost == "legendary" and state.next == fighter.name:
            play.remark(
                ECONOMY, fighter, f"A legendary action comes after another's turn, and this is {fighter.name}'s."
            )
        return
    out_of_turn = state.next != fighter.name and play.table.opening.turns == "strict" and not triggered
    if out_of_turn and cost != "reaction":
        spent = "which takes the reaction" if fighter.reaction else "and has no reaction left"
        play.remark(REACTION, fighter, f"{fighter.name} acts out of turn, {spent}.")
    if out_of_turn or cost == "reaction":
        if fighter.reaction:
            play.count(REACTION, fighter, "reaction", 0)
    elif cost == "bonus":
        _count(play, fighter, "bonus", "bonus action")
    elif cost == "action":
        _count(play, fighter, "action", "action")
    elif left := state.done(fighter, "attack"):
        play.count(ECONOMY, fighter, "turn.attack", left - 1)
    else:
        _count(play, fighter, "action", "action")
        if more := attacks_per_turn(state, fighter) - 1:
            play.count(ECONOMY, fighter, "turn.attack", more)


def _count(play: Play, fighter: Creature, what: str, name: str) -> None:
    done = play.state.done(fighter, what)
    if done > 0:
        play.remark(ECONOMY, fighter, f"That is one more {name} than {fighter.name}'s turn has.")
    play.count(ECONOMY, fighter, f"turn.{what}", done + 1)


def grant(play: Play, fighter: Creature, what: str) -> None:
    """Give him one more action, bonus action or attack in this turn. Attacks are counted down, and the others up."""
    if play.state.round:
        play.count(ECONOMY, fighter, f"turn.{what}", play.state.done(fighter, what) + (1 if what == "attack" else -1))
