"""Hooks of spells."""

from msgspec import convert
from msgspec.structs import asdict, replace

from fightlog.events.expression import parse
from fightlog.events.facts.fifth import EffectBegan, EffectDetails
from fightlog.projections.fifth.state import Battle, Creature, Effect
from fightlog.projections.wording import counted
from fightlog.rules.fifth.abilities import CAST
from fightlog.rules.fifth.attacks import damage_of, tags_of
from fightlog.rules.fifth.costs import REACTION, SLOT, pay
from fightlog.rules.fifth.d20 import SAVE, check, save
from fightlog.rules.fifth.damage import after_save, hurt
from fightlog.rules.fifth.effects import TIMED, end
from fightlog.rules.fifth.health import HEAL, change_maximum
from fightlog.rules.fifth.hook import hook
from fightlog.rules.fifth.library import find
from fightlog.rules.fifth.modifiers import MODIFIER, added, is_able
from fightlog.rules.fifth.play import Moment, Play, Source
from fightlog.rules.fifth.results import afflict, cure, restore, roll_points
from fightlog.rules.fifth.sheets import class_of
from fightlog.rules.fifth.steps import Step
from fightlog.rules.kit.rolls import rolled

_DUPLICATES = 3
_GUARDIAN_DAMAGE = 60
_MASS_HEALING = 700
# Whether a spell goes on after its casting, where its record's `lasts` does not tell.
_GOES_ON = {"glyph_of_warding": True, "sequester": True, "symbol": True, "sunburst": False}
_RAY_TYPES = ("fire", "acid", "lightning", "poison", "cold")
_HEALS = Step(heal="amount")
_RAY_EFFECTS = (Step(effect=("indigo_ray",)), Step(effect=("violet_ray",), until="start:self"))


def _keep_tally(play: Play, bearer: Creature, effect: Effect, *tally: int) -> None:
    """Give the same effect again, with these counts."""
    details = convert(asdict(replace(effect, tally=tally)), EffectDetails)
    play.table.emit(EffectBegan(TIMED, bearer.name, details, effect.by, effect.timer))


@hook
def use_at_once(play: Play, source: Source, target: Creature, moment: Moment) -> bool:
    """The casting only readies the spell. Naming a target says that it is used on him straight away."""
    if target is not source.actor:
        pay(play, source, source.record.again[0])
        play.perform(play, source, source.record.again, [target], None)
    return True


@hook
def spend_reaction(play: Play, source: Source, target: Creature, moment: Moment) -> bool:
    """Take the target's reaction. False if he has none to take."""
    if not (target.reaction and is_able(target)):
        return False
    if play.state.round:
        play.count(REACTION, target, "reaction", 0)
    return True


@hook
def check_mark(play: Play, source: Source, target: Creature, moment: Moment) -> bool:
    """Remark on moving Hex or Hunter's Mark away from someone who still stands."""
    for bearer, effect in play.state.effects():
        if (effect.name, effect.by) == (source.record.name, source.actor.name) and bearer.hp:
            play.remark(CAST, bearer, f"By the rules, {source.label} moves only once {bearer.name} has dropped.")
    return True


@hook
def cure_one(play: Play, source: Source, target: Creature, moment: Moment) -> bool:
    """End the ailment that the line chooses, or with `any` the first of the spell's choices that he has."""
    counts = {"exhaustion": target.exhaustion, "maximum": target.lost_max_hp}
    wanted = source.record.head.choices[1:] if source.choice == "any" else (source.choice,)
    ailment = next((name for name in wanted if counts.get(name) or target.has(name)), None)
    if ailment is None:
        play.remark(CAST, target, f"{target.name} has nothing of that kind for {source.label} to end.")
    elif ailment == "maximum":
        play.count(HEAL, target, "max_hp", target.max_hp + target.lost_max_hp)
        play.count(HEAL, target, "lost_max_hp", 0)
    else:
        cure(play, target, (ailment,), source.label)
    return True


@hook
def duplicate_is_hit(play: Play, source: Source, target: Creature, moment: Moment) -> bool:
    """Roll for Mirror Image. True if a duplicate takes the hit, which destroys it."""
    assert source.effect
    (left,) = source.effect.tally or (_DUPLICATES,)
    if rolled(play.table, play.roll_name(source.record.name), target.name, MODIFIER, parse(f"{left}d6kh1")).total < 3:
        return False
    play.remark(CAST, target, f"The hit destroys a duplicate, and {target.name} has {left - 1} left.")
    if left > 1:
        _keep_tally(play, target, source.effect, left - 1)
    else:
        end(play, CAST, target, source.effect, "no duplicate is left")
    return True


@hook
def blinks(play: Play, source: Source, target: Creature, moment: Moment) -> bool:
    return added(play, source, "1d6", target).value >= 4


@hook
def confused(play: Play, source: Source, target: Creature, moment: Moment) -> bool:
    """Roll for what he does in this turn. True if he has no action."""
    roll = added(play, source, "1d10", target).value
    if roll == 1:
        play.remind(source, "runs off at full speed in a random direction.")
    elif roll <= 6:
        play.remind(source, "stands still and does nothing.")
    elif roll <= 8:
        play.remind(source, "stays put, and makes one melee attack on someone in reach, picked at random.")
    return roll <= 6


@hook
def counter(play: Play, source: Source, target: Creature, moment: Moment) -> bool:
    """The spell that is being cast comes to nothing, and its caster keeps his slot."""
    spell = moment.source
    if spell is None or spell is source:
        play.remind(source, "no spell was under way; to stop one, put react=counterspell on the line that casts it.")
        return False
    play.remark(CAST, target, f"{target.name}'s {spell.label} comes to nothing.")
    field = f"slot.{spell.slot}"
    if not spell.free and target.left.get(field, 0) < target.full.get(field, 0):
        play.count(SLOT, target, field, target.left[field] + 1)
        if spent := play.state.done(target, "slot"):
            play.count(SLOT, target, "turn.slot", spent - 1)
    return True


@hook
def dispel(play: Play, source: Source, target: Creature, moment: Moment) -> bool:
    """End each lasting spell on him. One of a higher level than the slot takes a check."""
    caster = source.actor
    ability = class_of(caster).casting or max(("int", "wis", "cha"), key=caster.modifier)
    wanted = [one for one in target.effects if (one is target.concentration) == (source.choice == "concentration")]
    spells = [effect for effect in wanted if _is_lasting_spell(play.state, effect)]
    if not spells:
        play.remark(CAST, target, f"{target.name} bears no lasting spell that the log knows of.")
    for effect in spells:
        if effect.slot <= source.slot or check(play, caster, ability, 10 + effect.slot, Moment()):
            end(play, CAST, target, effect, source.label)
    return True


def _is_lasting_spell(state: Battle, effect: Effect) -> bool:
    """False for what an instant spell leaves behind. The effect of an `effect` line has no source but its name."""
    spell = find(state, effect.source or effect.name)
    if spell is None or spell.kind != "spell":
        return False
    return _GOES_ON.get(spell.name, bool(spell.head.lasts or spell.head.concentration))


@hook
def fails_three_saves(play: Play, source: Source, target: Creature, moment: Moment) -> bool:
    """He makes one more Constitution save. Three successes end the effect. True at the third failure."""
    effect = source.effect
    assert effect
    successes, failures = effect.tally or (0, 0)
    if failures == 3:
        return False
    tags = tags_of(source, Step(effect=effect.includes))
    passed = save(play, target, ("con",), effect.dc, Moment(tags, source), source.actor)
    successes, failures = successes + passed, failures + (not passed)
    play.remark(SAVE, target, f"{target.name} has passed {counted(successes, 'save')} and failed {failures}.")
    if successes == 3:
        end(play, SAVE, target, effect, "the third save ends it")
    else:
        _keep_tally(play, target, effect, successes, failures)
    return failures == 3


@hook
def guardian_is_spent(play: Play, source: Source, target: Creature, moment: Moment) -> bool:
    """Count the damage that a Guardian of Faith has dealt. True once that is enough for it to vanish."""
    assert source.effect
    dealt = sum(source.effect.tally) + source.dealt
    if dealt < _GUARDIAN_DAMAGE:
        _keep_tally(play, target, source.effect, dealt)
    return dealt >= _GUARDIAN_DAMAGE


@hook
def lower_maximum(play: Play, source: Source, target: Creature, moment: Moment) -> bool:
    """Lower his maximum of hit points by the damage dealt, but not below 1."""
    if target.status != "dead" and (loss := min(source.dealt, target.max_hp - 1)):
        change_maximum(play, target, -loss, source.actor.name)
    return True


@hook
def heal_fully(play: Play, source: Source, target: Creature, moment: Moment) -> bool:
    restore(play, source, _HEALS, target, target.max_hp - target.hp, 0)
    return True


@hook
def share_healing(play: Play, source: Source, target: Creature, moment: Moment) -> bool:
    """Mass Heal gives each target what he lacks, while it lasts. `source.dealt` counts what it has given."""
    share = min(target.max_hp - target.hp, _MASS_HEALING - source.dealt)
    source.dealt += share
    healing = roll_points(play, source, str(share), moment, healing=True) if share else 0
    restore(play, source, _HEALS, target, healing, 0)
    return True


@hook
def prismatic_rays(play: Play, source: Source, target: Creature, moment: Moment) -> bool:
    """One save counts against the ray that a d8 picks, or on an 8 against two."""
    caster = source.actor
    saving = Moment(tags_of(source, source.record.head) | {"area", "half"}, source)
    passed = save(play, target, ("dex",), source.number("dc"), saving, caster)
    halved = after_save(play.state, target, passed, True, saving, caster)
    first = added(play, source, "1d8", caster).value
    for ray in [first] if first < 8 else [added(play, source, "1d8r8", caster).value for _ in range(2)]:
        if ray <= len(_RAY_TYPES) and halved is not None:
            damage = damage_of(play, source, Step(damage=f"12d6[{_RAY_TYPES[ray - 1]}]"), saving, [target], hit=False)
            hurt(play, target, damage, caster, saving, source.record.name, halved)
        elif not passed:
            afflict(play, source, _RAY_EFFECTS[ray - len(_RAY_TYPES) - 1], target, saving)
    return True
