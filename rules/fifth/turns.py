"""What happens as initiative is rolled, and as a turn starts and ends."""

from collections.abc import Container

from fightlog.events.core import Term
from fightlog.events.expression import Expression, parse
from fightlog.events.facts.turns import Edge
from fightlog.projections.fifth.state import Battle, Creature
from fightlog.rules.fifth.book import BOOK
from fightlog.rules.fifth.costs import REACTION, USES
from fightlog.rules.fifth.d20 import initiative
from fightlog.rules.fifth.damage import repeat_saves
from fightlog.rules.fifth.effects import count_down, end_on
from fightlog.rules.fifth.health import DROP, death_save, die
from fightlog.rules.fifth.library import find
from fightlog.rules.fifth.lines import ANY_ROLLS, CHOICES, added_rolls, begin
from fightlog.rules.fifth.modifiers import active, modifiers_of
from fightlog.rules.fifth.play import Source
from fightlog.rules.fifth.records import Record
from fightlog.rules.fifth.triggers import fire
from fightlog.rules.kit.initiative import TurnRules
from fightlog.rules.kit.rolls import rolled
from fightlog.rules.kit.table import Numbered, Table
from fightlog.rules.kit.targets import TARGETS, Targets
from fightlog.rules.kit.turns import add_turns

INITIATIVE = BOOK.rule(
    "init.roll",
    "S",
    "Initiative is a Dexterity check, rolled under the fighter's name. Those whom surprised= names have disadvantage. "
    "Monsters who join with count= share one roll. For one whose initiative is typed, what happens on rolling it "
    "happens as the next turn starts.",
)


class _Turns(TurnRules[Creature]):
    def __init__(self, table: Table[Battle], surprised: Targets = (), **given: object) -> None:
        super().__init__(table)
        self.surprised = surprised
        self.play = begin(table, given)

    def initiative(self, group: list[Creature], dice: Expression | None) -> int:
        total = initiative(self.play, group[0], INITIATIVE, dice, group[0].name in self.surprised)
        for fighter in group:
            self._has_initiative(fighter)
        return total

    def _has_initiative(self, fighter: Creature) -> None:
        end_on(self.play, fighter, "initiative")
        fire(self.play, "initiative", fighter)

    def count_down(self, edge: Edge, number: int, spared: Container[int] = ()) -> None:
        count_down(self.play, edge, number, spared)

    def start(self, fighter: Creature) -> None:
        play = self.play
        for name in play.state.typed_in:
            self._has_initiative(play.state.fighters[name])
        if not fighter.reaction:
            play.count(REACTION, fighter, "reaction", 1)
            play.gained.add((fighter.name, ""))
        dying = fighter.status == "down"
        fire(play, "turn_start", fighter)
        if dying and fighter.status == "down":
            if fighter.kind:
                die(play, DROP, fighter, None, "a turn begun with no hit points")
            else:
                death_save(play, fighter)
        if fighter.status == "dead":
            return
        bearers = [one for _, one in play.table.ranked(_with_turn_effects)]
        for bearer in bearers:
            for one, source in active(play.state, bearer, "own giver_turn_start"):
                if source.actor is fighter and bearer.status != "dead":
                    play.set_off(source, one.ability, bearer)
        repeat_saves(play, fighter, "start")
        self._recharge(fighter)
        for one, source in active(play.state, fighter, "remind"):
            play.remind(source, one.amount)
        for caster in bearers:
            if caster is fighter or caster.side != fighter.side:
                for spell in _zones(play.state, caster):
                    play.remind(Source(spell, caster, caster), spell.head.zone)

    def end(self, fighter: Creature) -> None:
        if fighter.status != "dead":
            had = fighter.effects
            fire(self.play, "turn_end", fighter)
            new = () if fighter.effects is had else [one for one in fighter.effects if one not in had]
            repeat_saves(self.play, fighter, "end", new)

    def _recharge(self, fighter: Creature) -> None:
        play = self.play
        for field, full in fighter.full.items():
            if fighter.left[field] >= full or not field.startswith("uses."):
                continue
            record = find(play.state, field.removeprefix("uses."), fighter)
            if record and record.head.recharge:
                name, needed = play.roll_name("recharge"), Term(record.label, USES, record.head.recharge)
                if rolled(play.table, name, fighter.name, USES, parse("1d6"), [needed]).total >= needed.value:
                    play.count(USES, fighter, field, full)
            elif record and record.head.per == "turn":
                play.count(USES, fighter, field, full)


def _with_turn_effects(table: Table[Battle], fighters: Numbered[Creature]) -> list[tuple[int, Creature]]:
    """Those whose effects may matter as another's turn starts: the giver's, or that of someone in an area of theirs."""
    state = table.state
    return [
        (number, one)
        for number, one in fighters
        if one.effects and ("own giver_turn_start" in modifiers_of(state, one) or _zones(state, one))
    ]


def _zones(state: Battle, caster: Creature) -> list[Record]:
    """The spells of his that last, and cover an area."""
    zones = []
    for effect in caster.effects:
        if effect.by == caster.name and (spell := find(state, effect.source, caster)) and spell.head.zone:
            zones.append(spell)
    return zones


add_turns(
    BOOK, _Turns, {**CHOICES, "surprised": TARGETS}, rolls=("death", "recharge", *ANY_ROLLS), more_rolls=added_rolls
)
