"""Doing an ability: each of its steps in turn, to each of its targets."""

from collections.abc import Sequence

from msgspec.structs import replace

from fightlog.events.errors import BadInput
from fightlog.events.facts.fifth import Used
from fightlog.projections.fifth.state import Battle, Creature
from fightlog.rules.fifth.attacks import attack_moment, attack_roll, damage_of, tags_of
from fightlog.rules.fifth.book import BOOK
from fightlog.rules.fifth.costs import is_spell, pay, prices
from fightlog.rules.fifth.d20 import note_options, save
from fightlog.rules.fifth.damage import Damage, after_save, hurt, type_tags
from fightlog.rules.fifth.darts import DARTS, as_one_dart
from fightlog.rules.fifth.effects import TIMED, end, end_on, end_spent_spell
from fightlog.rules.fifth.hook import HOOKS
from fightlog.rules.fifth.library import find
from fightlog.rules.fifth.modifiers import active, holds, is_immune
from fightlog.rules.fifth.names import key_of
from fightlog.rules.fifth.play import NO_MOMENT, Moment, Play, Source
from fightlog.rules.fifth.records import Record
from fightlog.rules.fifth.repertoire import repertoire_of
from fightlog.rules.fifth.results import afflict, concentrate, dc_of, interrupt, restore, roll_points
from fightlog.rules.fifth.steps import Ability, Step
from fightlog.rules.fifth.triggers import fire

CAST = BOOK.rule(
    "spell.cast",
    "SH",
    "A spell does what its record says to the targets that the line names, who are all that an area catches. Darts and "
    "rays go round them in order. Without spells= a character may cast any spell of his class.",
)
MULTIATTACK = BOOK.rule(
    "attack.multiattack",
    "SH",
    "A Multiattack or an Attack action goes round the targets in order. An attack whose target has died is not made. "
    "Where there is a choice of attacks, it is the first, or the one that with= names. An area "
    "catches all the targets. A part that is no attack has the number of its place, as in damage.3, but a save "
    "against it has the saver's plain name.",
)

_DEEPEST, _MOST_RAYS = 12, 100

Results = list[tuple[Creature, bool, Moment]]  # for each target whether the step landed, and how it went


def perform(play: Play, source: Source, ability: Ability, targets: Sequence[Creature], trigger: Moment | None) -> None:
    """Do an ability that has been paid for, within the moment that triggered it, if any."""
    head, actor = ability[0], source.actor
    if play.depth > _DEEPEST:
        raise BadInput(f"{source.label} uses itself without end; define it anew")
    if trigger and trigger.source and source.effect is None and trigger.source.record.kind == "weapon":
        source.amount = trigger.source.amount
    if trigger and trigger.damage:
        source.dealt = sum(trigger.damage.values())
    casting = _begin_casting(play, source, ability) if is_spell(source, head) else None
    if casting and casting.cancelled:
        return
    if head.concentration and not 0 < head.unheld <= source.slot:
        concentrate(play, source)
    if head.rays and targets:
        if (rays := source.number(head.rays)) > _MOST_RAYS:
            raise BadInput(f"{source.label} passes the limit of {_MOST_RAYS} rays; define it anew")
        if play.options.darts == "sum" and head.has_darts:
            play.remark(DARTS, actor, f"The {rays} darts strike as one.")
            ability, rays = (as_one_dart(source, head, rays), *ability[1:]), 1
        targets = [targets[ray % len(targets)] for ray in range(rays)]
    play.depth += 1
    if len(targets) > 1 and (head.rays or head.is_attack):
        for target in targets:
            _steps(play, source, ability, [target], trigger)
    else:
        _steps(play, source, ability, targets, trigger)
    play.depth -= 1
    if casting:
        casting.tags |= source.tags
        end_on(play, actor, "cast", casting)
        fire(play, "cast", actor, targets[0] if targets else None, casting)
    if head.concentration:
        end_spent_spell(play, actor)


def _begin_casting(play: Play, source: Source, ability: Ability) -> Moment:
    """Let Metamagic change the spell, or a Counterspell cancel it."""
    source.tags.add("casting")
    casting = Moment(tags_of(source, ability[0]), source)
    casting.tags |= type_tags(*[source.resolved(step.damage).type for step in ability if step.damage])
    fire(play, "casting", source.actor, source.actor, casting, lambda: not casting.cancelled)
    source.tags.update([tag for tag in casting.tags if tag.startswith("with:")])
    return casting


def _steps(play: Play, source: Source, ability: Ability, targets: Sequence[Creature], trigger: Moment | None) -> None:
    head = ability[0]
    if (head.is_attack or (head.rays and not head.attacks)) and not play.running:
        play.number += 1
    if head.rays and targets and targets[0].status == "dead":
        play.remark(CAST, targets[0], f"{targets[0].name} is dead, so a part of {source.label} is wasted.")
    last = _step(play, source, head, _as_landed(targets, trigger or NO_MOMENT), trigger)
    for step in ability[1:]:
        wanted = [one for one in last if step.after == "any" or one[1] == (step.after == "landed")]
        if step.after == "always":
            wanted = _as_landed(targets or [source.holder] * (step.to == "self"))
        results = _step(play, source, step, wanted[:1] if step.to == "first" else wanted, trigger) if wanted else []
        if step.save or step.is_attack:
            last = results


def _as_landed(targets: Sequence[Creature], moment: Moment = NO_MOMENT) -> Results:
    return [(target, True, moment) for target in targets]


def _step(play: Play, source: Source, step: Step, before: Results, trigger: Moment | None) -> Results:
    """`before` is how the last roll went for each target."""
    state, results, targets = play.state, [], []
    fitting = _fitting(play, source, step, before, trigger) if step.target_test else before
    if fitting and step.to in ("self", "giver"):
        fitting = _as_landed([source.holder if step.to == "self" else source.actor])
    for target, _, _ in fitting:
        if target.status != "dead" or step.revive or trigger:
            targets.append(target)
    if step.extra and not trigger:  # a smite on a line of its own
        step = replace(step, damage=step.extra)
    if step.is_attack:
        for target in targets:
            results.append(_attack(play, source, step, target))
    elif step.attacks and targets:
        _multiattack(play, source, step, targets)
    elif step.cast and targets and (spell := find(state, step.cast)):
        _cast(play, source, step, spell, targets, trigger)
    else:
        results = _saves_and_damage(play, source, step, targets)
    if trigger or step.hook or step.restores or step.afflicts:
        _land(play, source, step, results, trigger)
    if step.remind and (fitting or not before):
        play.remind(source, step.remind)
    if step.stop and source.effect and _stops(step, results):
        end(play, TIMED, source.holder, source.effect)
    return results or _as_landed(targets)


def _fitting(play: Play, source: Source, step: Step, before: Results, trigger: Moment | None) -> Results:
    """Those for whom the step's tests hold. Of the others, any whom the line named get a remark."""
    fitting = []
    for target, landed, moment in before:
        if holds(play.state, step.target_test, source, _seen(moment, trigger), target):
            fitting.append((target, landed, moment))
        elif step is source.record.head and not step.when:
            play.remark(CAST, target, f"{target.name} is not affected by {source.label}.")
    return fitting


def _stops(step: Step, results: Results) -> bool:
    """Whether a result ends the effect that the step comes from."""
    return any(step.stop in ("any", "landed" if landed else "resisted") for _, landed, _ in results)


def _seen(moment: Moment, trigger: Moment | None) -> Moment:
    """A step's tests see the last roll, and what triggered the ability."""
    return replace(moment, tags=moment.tags | trigger.tags) if trigger else moment


def _attack(play: Play, source: Source, step: Step, target: Creature) -> tuple[Creature, bool, Moment]:
    attacker = source.actor
    play.number = play.number or int(not play.running)  # so that adv and dis are for it, and for no later save
    moment = attack_moment(play, source, step, target)
    hits = attack_roll(play, target, moment)
    if hits:
        fire(play, "hitting", attacker, target, moment)
    if moment.cancelled:  # it never came to a roll, or it struck something else
        return target, False, moment
    if step.damage and (hits or _halves(play, source, step, moment)):
        damage = damage_of(play, source, step, moment, [target], hits)
        source.dealt = hurt(play, target, damage, attacker, moment, source.record.name, "" if hits else "missed")
        moment.damage = {"": source.dealt}
    fire(play, "hit" if hits else "missed", attacker, target, moment)
    fire(play, "was_hit" if hits else "was_missed", target, attacker, moment)
    if hits and step.save and target.status != "dead":
        return target, *_fails(play, source, step, target)
    return target, hits, moment


def _halves(play: Play, source: Source, step: Step, moment: Moment) -> bool:
    """Whether a miss or a successful save still does half the damage."""
    return step.half or bool(active(play.state, source.actor, "half", moment))


def _fails(play: Play, source: Source, step: Step, target: Creature) -> tuple[bool, Moment]:
    """Whether the step gets past his defences: it is not turned away, and he fails any save."""
    state = play.state
    moment = Moment(tags_of(source, step) | step.save_tags, source)
    if step.stop and source.effect:
        moment.tags |= {f"against:{name}" for name in source.effect.includes}
    if not play.running and target is not source.actor:
        fire(play, "targeting", source.actor, target, moment)
        fire(play, "targeted", target, source.actor, moment, lambda: not moment.cancelled)
    if moment.cancelled:
        play.remark(CAST, target, f"{target.name} is not affected by {source.label}.")
        return False, moment
    if (
        not step.save
        or _is_futile(state, source, step, target)
        or not holds(state, step.save_if, source, moment, target)
    ):
        return True, moment
    for sign, test in ((1, step.save_advantage), (-1, step.save_disadvantage)):
        if test and holds(state, test, source, moment, target):
            moment.edges.append((sign, source.label))
    if not play.number and not play.running:
        note_options(play, target, moment)
    return not save(play, target, step.save, dc_of(state, source, step, moment), moment, source.actor), moment


def _is_futile(state: Battle, source: Source, step: Step, target: Creature) -> bool:
    """Whether it only gives conditions, and he is immune to all of them."""
    conditions = [] if step.damage else [name for name in step.effect if name != source.record.name]
    return bool(conditions) and all(is_immune(state, target, name) for name in conditions)


def _saves_and_damage(play: Play, source: Source, step: Step, targets: list[Creature]) -> Results:
    results = [(target, *_fails(play, source, step, target)) for target in targets]
    if not step.damage:
        return results
    # Once for all, but for those who get other dice.
    rolls: dict[bool, Damage] = play.dart if play.options.darts == "same" and step.has_darts else {}
    dealt = 0
    for target, fails, moment in results:
        halved = after_save(play.state, target, not fails, _halves(play, source, step, moment), moment, source.actor)
        if moment.cancelled or target.status == "dead" or halved is None:
            continue
        other = bool(step.instead or step.plus) and holds(
            play.state, (*step.instead_if, *step.plus_if), source, moment, target
        )
        if other not in rolls:
            rolls[other] = damage_of(play, source, step, moment, [target, *targets], hit=False)
        dealt += hurt(play, target, rolls[other], source.actor, moment, source.record.name, halved)
    source.dealt = dealt
    return results


def _land(play: Play, source: Source, step: Step, results: Results, trigger: Moment | None) -> None:
    """Do all but the damage to those on whom the step has landed. Its hook may still count one as having resisted."""
    points: dict[bool, tuple[int, int]] = {}  # rolled once for all, but for those who get the best
    for place, (target, landed, moment) in enumerate(results):
        if not landed:
            continue
        if step.hook and not HOOKS[step.hook](play, source, target, trigger or moment):
            results[place] = target, False, moment
            continue
        if trigger:
            interrupt(play, source, step, target, trigger)
        if step.restores:
            best = bool(step.heal and active(play.state, target, "best_healing"))
            points[best] = points.get(best) or (
                roll_points(play, source, step.heal, moment, healing=True, best=best) if step.heal else 0,
                roll_points(play, source, step.temp, moment, healing=False) if step.temp else 0,
            )
            restore(play, source, step, target, *points[best])
        if step.afflicts and target.status != "dead":
            afflict(play, source, step, target, moment)


def _multiattack(play: Play, source: Source, step: Step, targets: list[Creature]) -> None:
    state, actor = play.state, source.actor
    for place, names in enumerate(step.attacks):
        wanted = key_of(play.options.with_)
        name = next((one for one in names if key_of(one) == wanted), names[0])
        record = find(state, wanted or repertoire_of(state, actor).attacks[0].name if name == "usual" else name, actor)
        target = targets[place % len(targets)]
        if record is None or actor.status != "active":
            continue
        part = Source(record, actor, actor, slot=record.head.level, tags={f"with:{source.record.name}"})
        if target.status == "dead":
            play.number += 1
            play.remark(MULTIATTACK, actor, f"{target.name} is dead, so the {part.label} is not used.")
        elif record.kind == "spell" or all(actor.left.get(one, 0) >= n for one, n in prices(part, record.head).items()):
            if record.kind != "spell":
                pay(play, part, record.head, "free")
            attacks = record.head.is_attack
            head = (find(state, record.head.cast) or record).head
            caught = {one.name: one for one in (targets if head.area or head.rays else [target])}
            play.table.emit(Used(MULTIATTACK, actor.name, "attack" if attacks else "use", record.name, tuple(caught)))
            made, play.beside_attacks = play.number, not (head.is_attack or head.rays or head.attacks)
            play.number = place + 1 if play.beside_attacks else made
            perform(play, part, record.ability, list(caught.values()), None)
            if play.beside_attacks:
                play.number, play.beside_attacks = made, False
        else:
            play.remark(MULTIATTACK, actor, f"{actor.name} has no use of {part.label} left, so it is left out.")


def _cast(
    play: Play, source: Source, step: Step, spell: Record, targets: list[Creature], trigger: Moment | None
) -> None:
    """Cast a spell as a part of something else, without a slot."""
    slot, actor = max(step.level, source.slot, spell.head.level), source.actor
    spell = spell.chosen(source.choice)
    if spell.name != source.record.name:
        play.table.emit(Used(CAST, actor.name, "cast", spell.name, tuple(one.name for one in targets)))
    perform(play, replace(source, record=spell, effect=None, slot=slot, free=True), spell.ability, targets, trigger)
