"""What a step does to a target on whom it lands, apart from damage."""

from functools import lru_cache

from msgspec.structs import replace

from fightlog.events.facts.fifth import EffectDetails
from fightlog.projections.fifth.state import CONCENTRATION, Battle, Creature
from fightlog.rules.fifth.costs import USES, grant, is_choice
from fightlog.rules.fifth.d20 import reroll
from fightlog.rules.fifth.damage import halve, reduce, roll_damage
from fightlog.rules.fifth.effects import CONDITION, HOLD, end, give, knock_prone, lasting_for
from fightlog.rules.fifth.health import DROP, HEAL, bolster, change_maximum, die, exhaust, heal, stabilize, wake
from fightlog.rules.fifth.library import find
from fightlog.rules.fifth.modifiers import MODIFIER, active, added, bonuses, numbers, sources_with
from fightlog.rules.fifth.play import Moment, Play, Source
from fightlog.rules.fifth.records import Record
from fightlog.rules.fifth.repertoire import Repertoire, repertoire_of
from fightlog.rules.fifth.sheets import spell_dc
from fightlog.rules.fifth.steps import Step


def dc_of(state: Battle, source: Source, step: Step, moment: Moment) -> int:
    if step.dc:
        raised = [] if source.record.kind == "spell" else numbers(state, source.actor, "dc", moment)
        return source.number(step.dc) + sum(raised)
    if source.effect and source.effect.dc:
        return source.effect.dc
    return spell_dc(source.actor) + sum(numbers(state, source.actor, "dc", moment))


def interrupt(play: Play, source: Source, step: Step, target: Creature, moment: Moment) -> None:
    """Change the roll or the damage that is under way."""
    holder = source.holder
    if step.edge:
        moment.edges.append((1 if step.edge == "advantage" else -1, source.label))
    if step.reroll and moment.terms and moment.natural:
        reroll(play, source, moment)
    if step.add:
        moment.terms.append(added(play, source, step.add, holder))
    if step.ac:
        moment.against.append(added(play, source, step.ac, holder))
    if step.succeed:
        moment.decided = True
        if not is_choice(source, step):  # a choice is told as it is used
            play.remark(MODIFIER, holder, f"{holder.name} succeeds whatever the roll, by {source.label}.")
    if step.extra:
        moment.extras.append((source, step.extra))
    if step.retype and moment.source:
        moment.source.retyped = step.retype
    if step.halve:
        halve(play, holder if step.whose == "own" else target, moment, source.label, MODIFIER)
    if step.reduce:
        reduce(moment, added(play, source, step.reduce, holder))
    if step.survive:
        moment.survives_with = source.number(step.survive)
        play.remark(DROP, holder, f"{holder.name} stays up, by {source.label}.")
    if step.cancel:
        if "attacked" in step.when:
            play.remark(MODIFIER, holder, f"{holder.name} is protected, by {source.label}.")
        moment.cancelled, moment.decided = True, False


def roll_points(play: Play, source: Source, text: str, moment: Moment, healing: bool, best: bool = False) -> int:
    """Roll healing or temporary hit points, or take the `best` that the dice could give."""
    extras = bonuses(play, source.actor, "heal_bonus", moment, None) if healing else []
    amount, named = source.resolved(text), [(one.record.name, one.resolved(bonus)) for one, bonus in extras]
    seen = replace(moment, tags=moment.tags | {"healing"}) if healing else moment
    if amount.dice and (highest := active(play.state, source.actor, "highest", seen)):
        amount = amount.at_highest(highest[0][1].label)
    if best:
        return sum(one.bounds[1] for one in (amount, *(extra for _, extra in named)))
    if amount.dice is None and not named:
        return amount.fixed
    name = source.record.name if play.running else "amount"
    return sum(roll_damage(play, name, source.actor.name, amount, named).values())


def restore(play: Play, source: Source, step: Step, target: Creature, healing: int, temporary: int) -> None:
    """Give what the step gives back: life, the hit points that were rolled, a cure, an action or a use."""
    by, name = source.actor.name, source.record.name
    if step.revive and target.status == "dead":
        play.count(HEAL, target, "hp", min(max(healing, 1), target.max_hp))
        wake(play, HEAL, target, by)
        knock_prone(play, target)
        exhaust(play, target, -1)
    elif step.heal and not (play.running and target.hp == target.max_hp):
        source.tags |= {"heals_other"} if target is not source.actor and target.hp < target.max_hp else set()
        heal(play, target, healing, by, name)
    if step.temp:
        bolster(play, target, temporary, by, name)
    if step.stabilize:
        stabilize(play, target, by)
    if step.cure:
        cure(play, target, step.cure, source.label)
    if step.grant:
        grant(play, target, step.grant)
    if step.regain:
        field = f"uses.{step.regain[0]}"
        left = target.left.get(field, 0)
        wanted = added(play, source, step.regain[1], target).value + (0 if step.up_to else left)
        if (now := min(wanted, target.full.get(field, 0))) > left:
            play.count(USES, target, field, now)


def cure(play: Play, fighter: Creature, names: tuple[str, ...], cause: str = "") -> None:
    """End the effects that are or include one of these. Exhaustion falls by a level."""
    if "exhaustion" in names:
        exhaust(play, fighter, -1)
    for effect in fighter.effects:
        if {effect.name, *effect.includes} & set(names) and (fighter.hp or effect.name != "unconscious"):
            end(play, CONDITION, fighter, effect, cause)


def afflict(play: Play, source: Source, step: Step, target: Creature, moment: Moment) -> None:
    """Give the step's effects, and change the target's maximum."""
    by = source.actor.name
    change = added(play, source, step.max_hp, source.actor).value if step.max_hp else 0
    if step.kill and (wards := sources_with(play.state, target, "no", ("instant_death",))):
        play.remark(DROP, target, f"{target.name} does not die, because of {wards[0].label}.")
        cure(play, target, (wards[0].record.name,))
    elif step.kill:
        die(play, DROP, target, by, source.label)
    names = step.effect
    if "exhaustion" in names:
        exhaust(play, target, 1, by)
        names = tuple(name for name in names if name != "exhaustion")
    if target.status == "dead":
        return
    if names == ("prone",):
        knock_prone(play, target)
    elif names:
        details, timer = _details(play, source, step, target, names, moment)
        for earlier in target.effects:
            if not earlier.max_hp or earlier.name != details.name:
                continue
            if earlier.max_hp > change:
                play.remark(MODIFIER, target, f"{target.name} keeps the stronger {source.label} from before.")
                return
            end(play, CONDITION, target, earlier)
        elsewhere = [one for one in play.state.effects() if one[0] is not target] if step.moves else ()
        give(play, target, replace(details, max_hp=change) if change > 0 else details, by, timer)
        for bearer, earlier in elsewhere:
            if (earlier.name, earlier.by) == (details.name, by):
                end(play, CONDITION, bearer, earlier, f"it moves to {target.name}")
    if change:
        change_maximum(play, target, change, by)


def _own_text(state: Battle, record: Record) -> str:
    """The text that an effect must carry, because its record is one fighter's own."""
    shared = find(state, record.name)
    return "" if shared and shared.text == record.text else record.text


@lru_cache(maxsize=1024)
def _names_and_text(giver: Repertoire, record: Record, typed: tuple[str, ...]) -> tuple[tuple[str, ...], str]:
    """The names of a step's effects as their records spell them, and the text of any that only the giver has."""
    names = tuple(found.name if (found := giver.find(name)) else name for name in typed)
    if record.name in names:
        return names, _own_text(giver.state, record)
    return names, next((text for name, text in giver.own if name in names), "")


def _details(
    play: Play, source: Source, step: Step, target: Creature, names: tuple[str, ...], moment: Moment
) -> tuple[EffectDetails, str]:
    """The effect, and whose turns it counts."""
    record, actor = source.record, source.actor
    names, text = _names_and_text(repertoire_of(play.state, actor), record, names)
    whole = record.name in names or names[1:] or (record.kind == "spell" and step is record.head)
    held = (concentration := actor.concentration) is not None and concentration.source == record.name
    details = EffectDetails(
        record.name if whole else names[0],
        record.name,
        names,
        text,
        held=held,
        private=record.kind == "trait" and target is actor and bool(play.running),
        slot=source.slot,
        dc=dc_of(play.state, source, step, moment) if step.save or record.kind == "spell" else 0,
        choice=source.choice,
        save=step.save[0] if step.save and step.repeat else "",
        repeat=step.repeat if step.save else (),
        escape=source.number(step.escape) + sum(numbers(play.state, actor, "dc", moment)) if step.escape else 0,
    )
    edge, _, whose = step.until.partition(":")
    if whose == "turn":
        return replace(details, this_turn=True), actor.name
    if edge:
        details = replace(details, until="start" if edge == "start" else "end", turns=step.turns)
        named = whose[1:] if whose[:1] == "@" and whose[1:] in play.state.fighters else target.name
        return details, actor.name if whose == "self" else named
    return details if held else lasting_for(details, step.duration(source.slot)), actor.name


def concentrate(play: Play, source: Source) -> None:
    caster, record = source.actor, source.record
    if held := caster.concentration:
        end(play, HOLD, caster, held, f"{source.label} takes its place")
    dc = dc_of(play.state, source, record.head, Moment({"spell"}))
    details = EffectDetails(
        CONCENTRATION, record.name, (), _own_text(play.state, record), slot=source.slot, dc=dc, choice=source.choice
    )
    details = lasting_for(details, record.head.duration(source.slot))
    give(play, caster, details, caster.name, caster.name)
