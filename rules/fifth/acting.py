"""What `attack`, `cast` and `use` share, once the record is known: checking its targets and cost, and doing it."""

from collections.abc import Mapping
from typing import Literal

from fightlog.events.errors import BadInput, Impossible
from fightlog.events.facts.fifth import Used
from fightlog.projections.fifth.state import Battle, Creature
from fightlog.projections.wording import counted, listed, words
from fightlog.rules.fifth.abilities import CAST, MULTIATTACK
from fightlog.rules.fifth.attacks import ATTACK, tags_of
from fightlog.rules.fifth.book import BOOK
from fightlog.rules.fifth.choices import CHOOSE
from fightlog.rules.fifth.costs import is_spell, need_means, pay
from fightlog.rules.fifth.effects import CONDITION
from fightlog.rules.fifth.library import find
from fightlog.rules.fifth.lines import begin
from fightlog.rules.fifth.modifiers import holds, use_up
from fightlog.rules.fifth.play import NO_MOMENT, TWINNED, Moment, Play, Source
from fightlog.rules.fifth.steps import Ability, Step
from fightlog.rules.fifth.triggers import fire
from fightlog.rules.kit.table import Table
from fightlog.rules.kit.targets import Targets

USE = BOOK.rule(
    "feature.use",
    "SH",
    "`use` does what the record of a feature, a monster's action, a common action or a potion says. While a spell "
    "lasts, it does what the spell allows again, without a slot.",
)


def act(
    table: Table[Battle],
    how: Literal["attack", "cast", "use"],
    source: Source,
    ability: Ability,
    names: Targets,
    given: Mapping[str, object],
    cost: str = "",
) -> None:
    """Refuse the line, or pay for the ability and do it. `given` are its options, and `cost` replaces the usual."""
    actor, head, record = source.holder, ability[0], source.record
    if head.interrupts and how != "cast":
        fix = f"put react={record.name} on its line, or say `react {actor.name} {record.name}` just after it"
        raise Impossible(CHOOSE, f"{source.label} changes another action; {fix}")
    named = [*map(table.state.fighters.__getitem__, names)]
    play = begin(table, given, actor, named)
    cost = _with_metamagic(play, source, head, cost) if play.wishes else cost
    targets = _targets(table, source, head, named)
    need_means(play, source, head)
    _need_circumstances(play, source, head, targets)
    level = source.slot if how == "cast" and source.slot > head.level else 0
    rule = ATTACK if how == "attack" else CAST if how == "cast" else MULTIATTACK if head.attacks else USE
    table.emit(Used(rule, actor.name, how, record.name, tuple(dict.fromkeys(names)), level))
    pay(play, source, head, "reaction" if given.get("reaction") else cost)
    if head.once:
        use_up(play, source)
    play.perform(play, source, ability, targets, None)
    if how == "use":
        fire(play, "used", actor, targets[0] if targets else None, Moment(tags_of(source, head), source))


def _targets(table: Table[Battle], source: Source, head: Step, named: list[Creature]) -> list[Creature]:
    """Those to whom it is done, if the line has `named` enough fighters, and not too many."""
    state, actor = table.state, source.holder
    if head.cast and head.to != "self" and (spell := find(state, head.cast)):
        head, source = spell.head, Source(spell, actor, actor, slot=max(head.level, spell.head.level))
    if not named:
        waits = source.effect is None and source.record.again and not head.aimed  # it can be used later
        if head.is_aimed and not head.area and not waits:
            raise BadInput(f"{source.record.name} needs a target; name him after it")
        return [] if head.is_aimed or (head.area and (head.zone or head.hook)) else [actor]
    targets = named if head.rays or head.attacks else [*dict.fromkeys(named)]
    judged = source.record.status != "reminder"
    if targets[0].status == "dead" and all(one.status == "dead" for one in targets) and not head.revive and judged:
        names = dict.fromkeys(one.name for one in targets)
        raise Impossible(ATTACK, f"{listed(names)} {'are' if len(names) > 1 else 'is'} dead already; name someone else")
    if actor in targets and (head.is_attack or head.attacks):
        raise Impossible(ATTACK, f"{actor.name} cannot attack himself; name someone else")
    count = head.targets or head.rays
    most = source.number(count) if count else len(head.attacks) or 1
    if len(targets) > most and (head.targets or not head.area) and judged:
        limit = f"{source.label} has at most {counted(most, 'target')} here"
        table.refuse(CAST if source.record.kind == "spell" else USE, f'{limit}; name fewer, or add ruling="WHY"')
    return targets


def _need_circumstances(play: Play, source: Source, head: Step, targets: list[Creature]) -> None:
    """Refuse what he has used in this turn, what `needs=` rules out, and harm to his charmer."""
    actor, state = source.holder, play.state
    if head.once and state.done(actor, source.record.name):
        play.table.refuse(USE, f'{actor.name} has used {source.label} in this turn; add ruling="WHY" to allow it')
    if head.needs and not holds(state, head.needs, source, NO_MOMENT, targets[0] if targets else None):
        needs = " and ".join(
            " or ".join(f"{'' if wanted else 'not '}{words(f'{word} {value}'.strip())}" for wanted, word, value in part)
            for part in head.needs
        )
        play.table.refuse(USE, f'{source.label} needs: {needs}; add ruling="WHY" to allow it')
    if head.is_aimed:
        for effect in actor.effects:
            if "charmed" in effect.includes and any(effect.by == one.name for one in targets):
                play.table.refuse(CONDITION, f'{actor.name} is charmed by {effect.by}; add ruling="WHY" to allow it')


def _with_metamagic(play: Play, source: Source, head: Step, cost: str) -> str:
    """Apply the two kinds of Metamagic that change what a casting may be before it begins. Gives its cost."""
    wished = {wish.name for wish in play.wishes if wish.who == source.holder.name and is_spell(source, head)}
    if "twinned_spell" in wished:
        if "up" not in head.targets:
            raise Impossible(CHOOSE, f"{source.label} gains no target from a higher slot; leave out twinned_spell")
        source.tags.add(TWINNED)
    if "quickened_spell" in wished and (head.takes or head.cost not in ("", "action")):
        raise Impossible(CHOOSE, f"{source.label} does not take one action; leave out quickened_spell")
    return "bonus" if "quickened_spell" in wished else cost
