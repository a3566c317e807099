"""Judging the lines of a fight again after edits, each line with its own recorded dice."""

from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from fightlog.events.core import Action, Branched, Dice, Opened, Rolled
from fightlog.events.errors import BadInput, Impossible, Refused, without_advice
from fightlog.events.log.chain import bare
from fightlog.events.log.reader import Log
from fightlog.events.log.spooled_list import SpooledList
from fightlog.events.notation import Line, Option, parse_recorded
from fightlog.events.text import normalise
from fightlog.events.words import split
from fightlog.projections.points import END
from fightlog.projections.story import Passage, passage
from fightlog.projections.wording import abridged, listed
from fightlog.referee.editing.edit_range import EditRange, Step, context_of, is_link, link_needed, naming_edits
from fightlog.referee.editing.edits import Edit
from fightlog.referee.editing.revised import revised
from fightlog.referee.editing.stale import StaleSet, overwritten, stale_remarks, stale_set
from fightlog.referee.judging.named_file import with_file_read
from fightlog.referee.judging.opening import opening_of
from fightlog.referee.judging.referee import Referee, now
from fightlog.referee.judging.roll_dice import Fresh
from fightlog.referee.judging.seeds import Seeds
from fightlog.rules.kit.targeting import Targeting

Fate = Literal["kept", "changed", "replaced", "inserted", "dropped", "skipped", "carried", "tactic"]
_FATES: dict[str, Fate] = {"change": "changed", "replace": "replaced", "insert": "inserted"}
_MOST_NAMED = 5
BY_REVISED_RULES = "would change without any edit, since the rules have been revised"


class Unworkable(BadInput):
    """A recorded line fails for a reason that the user must mend, such as a lost seed file or a label used twice."""


class Rejudged(Struct):
    """What became of one line: how it was told `before`, and is `now`. `reused` and `new` name its rolls,
    and `fallen` those that it had and can no longer have.

    `objection` is why it was skipped, or what its new ruling waives.
    """

    fate: Fate
    before: Passage | None
    now: Passage | None = None
    objection: str = ""
    reused: list[str] = []
    new: list[str] = []
    fallen: list[str] = []

    @property
    def differs(self) -> bool:
        if self.before is None or self.now is None or self.fate not in ("kept", "carried"):
            return True
        return replace(self.before, action=0, round=0, line="") != replace(self.now, action=0, round=0, line="")


class Halt(Struct, frozen=True):
    """The first line that no longer fits. `action` is its number in the record, or None if it was inserted.

    `after` is the number of the last action before it in the new fight.
    """

    action: int | None
    line: str
    why: str
    after: int


class Rerun:
    """Judges the steps of an `EditRange` one by one, after its unchanged actions. `lines` says what became of each.

    Dice that nobody rolled come from `fresh`, or else from `seeds`. `stale` collects the stale `set` lines.
    With `keep_declarations`, an action keeps its time and, if its line and dice are as before, its typed dice.
    """

    def __init__(
        self,
        edit_range: EditRange,
        seeds: Seeds,
        fresh: Fresh | None = None,
        keep_dice: bool = True,
        keep_declarations: bool = False,
    ) -> None:
        self.edit_range = edit_range
        self.referee = Referee(edit_range.opening, seeds)
        self.targeting = Targeting()
        for action in edit_range.unchanged_actions():
            self.referee.absorb([action.declared, *action.events])
            self.targeting.note(action.events)
        self.lines = SpooledList[Rejudged]()
        self.stale: list[StaleSet] = []
        self.steps = edit_range.steps()
        self.refused: Step | None = None
        self.halt: Halt | None = None
        self._fresh = fresh
        self._keep_dice = keep_dice
        self._keep_declarations = keep_declarations
        self._told = edit_range.board.copy(edit_range.state)

    def until_refused(self, in_order: bool = False) -> Iterator[Action]:
        """Take the steps in their recorded order, up to the first that is refused.

        With `in_order`, also up to one that kept to the turn order and no longer would, even if the rules let it.
        """
        for step in self.steps:
            if in_order and self.lines and (why := self._out_of_order(step)):
                self._stop(step, why)
                return
            try:
                yield from self.take(step)
            except (Refused, BadInput) as error:
                raise_if_mistaken(step, error, refusal_too=not self.lines)
                self._stop(step, cause(error))
                return

    def take(self, step: Step, ruling: str = "") -> list[Action]:
        """The action that a step gives, or none if it was dropped. A refusal changes nothing."""
        if step.line is None and step.edits:
            self.lines.append(Rejudged("dropped", step.told))
            return []
        if step.line is None:
            action = self._carried(step)
        elif step.was and step.was.number == 1:
            action = self._reopened(step.line, step.edits)
        else:
            action = self._judged(step, step.line, ruling)
        if self._keep_declarations and step.was:
            action = _as_first_declared(action, step.was)
        self.targeting.note(action.events)
        rolled = [event for event in action.events if type(event) is Rolled]
        reused, new = ([*{dice.name: 0 for dice in rolled if dice.rerun == mark}] for mark in ("reused", "new"))
        overwrites = overwritten(self.edit_range.board, self._told, action)
        told = passage(self.edit_range.board, self._told, action)
        if step.was and not step.edits:
            self.stale += stale_set(step.was.number, told, step.overwrote, overwrites)
        made = {normalise(dice.name) for dice in rolled}
        fallen = [*{one.name: 0 for one in step.dice if type(one) is Rolled and normalise(one.name) not in made}]
        self.lines.append(Rejudged(_fate(step), step.told, told, reused=reused, new=new, fallen=fallen))
        return [action]

    def remarks(self) -> Iterator[str]:
        """What a verdict must add: which differences may not come from the edits, and the stale `set` lines."""
        again = {line.before.action for line in self.lines if line.before and line.fate == "kept" and line.differs}
        older = revised(self.edit_range.log, self.edit_range.opening) if again else ()
        if numbers := [str(number) for number in older if number in again]:
            named = f"{'actions' if numbers[1:] else 'action'} {listed(abridged(numbers, _MOST_NAMED))}"
            yield f"{named} {BY_REVISED_RULES}"
        yield from stale_remarks(self.stale)

    def skip(self, step: Step, objection: str) -> None:
        told = step.told or Passage(0, 0, str(step.line), str(step.line), [], [], [])
        self.lines.append(Rejudged("skipped", told, objection=objection))

    def _out_of_order(self, step: Step) -> str:
        book, state, line = self.referee.book, self.referee.state, step.line
        if line is None or line.verb not in book.verbs:
            return ""
        if line.verb in ("round", book.between_turns[0]):
            waiting = book.chooser(state) if step.idle else None
            return f"{waiting.name} still has a turn to take" if waiting else ""
        his = book.verbs[line.verb].acts and step.turn and [*map(normalise, line.words[:1])] == [normalise(step.turn)]
        return f"it is {state.next or 'nobody'}'s turn, not {step.turn}'s" if his and state.next != step.turn else ""

    def _stop(self, step: Step, why: str) -> None:
        line = step.was.declared.line if step.was and not step.edits else str(step.line)
        self.refused, self.halt = step, Halt(step.was.number if step.was else None, line, why, self.referee.action)

    def _judged(self, step: Step, line: Line, ruling: str) -> Action:
        if not step.edits and (taken := self.referee.labels.get(normalise(line.option("label") or ""))):
            label = line.option("label")
            raise Unworkable(f"the label {label} would name both action {taken} and a later one; choose another")
        if step.edits:
            line = with_file_read(self.referee.book, line, Path())
        if ruling:
            line = replace(line, options=(*line.options, Option("ruling", ruling)))
        dice = step.dice if self._keep_dice else ()
        replacement = _fate(step) == "replaced"
        if replacement and dice:
            known = set(map(normalise, self.referee.bind(line).roll_names(self.referee.state)))
            dice = tuple(one for one in dice if {normalise(one.name), normalise(one.name).rpartition(".")[0]} & known)
        # A breach stays a breach: only a ruling makes it anything else.
        breach = bool(step.was and step.was.declared.as_played and not replacement)
        fresh = self._fresh or self.referee.seeds.fresh(self.referee.drawn)
        by = step.was.declared.by if step.was and not replacement else ""
        return self.referee.judge(line, kept=dice, fresh=partial(_drawn, fresh), as_played=breach, by=by)

    def _carried(self, step: Step) -> Action:
        assert step.was
        referee, was = self.referee, step.was
        if context_of(referee.board, referee.state, was) != step.context:
            if is_link(was):
                raise Unworkable(f"{link_needed(was)}; insert the line after it, with --insert {was.number}")
            raise Impossible(
                "the record",
                f"it was {was.declared.origin} and cannot be judged again, and the edit changes what it rests on",
            )
        events = [bare(replace(one, rerun="reused") if isinstance(one, Dice) else one) for one in was.events]
        action = Action(referee.action + 1, bare(was.declared), events)
        referee.absorb([action.declared, *events])
        return action

    def _reopened(self, line: Line, edits: Sequence[Edit]) -> Action:
        opening = _edited_opening(self.edit_range, line, edits)
        drawn, self.referee = self.referee.drawn, Referee(opening, self.referee.seeds)
        self.referee.drawn = drawn
        return Action(1, opening, [])


class Edited(Struct):
    """A fight with edits applied. If a line is now refused, the referee stands just before that `halt`."""

    referee: Referee
    halt: Halt | None
    lines: SpooledList[Rejudged]
    foes: dict[str, str]  # whom each fighter attacked last


def referee_at(log: Log, at: str = END, edits: Sequence[Edit] = (), seed: str = "") -> Edited:
    """The fight at a point, with edits applied as in a branch. Dice that nobody rolled come from `seed`, if given."""
    seeds = Seeds()
    seeds.note(Branched(now(), log.name, "", seed and f"what if {seed}"))  # never the fight's own seed
    try:
        rerun = Rerun(EditRange(log, edits, at), seeds)
        for _ in rerun.until_refused():
            pass
    except (Refused, BadInput) as error:
        raise error.at(log.name) from None
    return Edited(rerun.referee, rerun.halt, rerun.lines, rerun.targeting.foes)


def raise_if_mistaken(step: Step, error: Refused | BadInput, refusal_too: bool = False) -> None:
    """Some faults are the user's to mend, and no reason to leave a line out: a mistyped edit, a lost seed file."""
    if step.edits and (refusal_too or isinstance(error, BadInput)):
        raise naming_edits(error, step.edits) from None
    if isinstance(error, Unworkable):
        raise error


def cause(error: Refused | BadInput) -> str:
    """Why a recorded line is now refused, without the advice that is meant for whoever types it."""
    if isinstance(error, Refused):
        return without_advice(error.reason) + ("" if " " in error.rule else f" [{error.rule}]")
    return without_advice(error.message)


def _as_first_declared(action: Action, was: Action) -> Action:
    """So that correcting a secret leaves no trace on the public lines after it."""
    declared = replace(action.declared, time=was.declared.time)
    old_line = parse_recorded(was.declared.line)
    if old_line and str(replace(old_line, dice=())) == declared.line and _dice_in(action) == _dice_in(was):
        declared = replace(declared, line=was.declared.line)
    return replace(action, declared=declared)


def _dice_in(action: Action) -> list[Dice]:
    return [replace(bare(event), rerun="") for event in action.events if isinstance(event, Dice)]


def _fate(step: Step) -> Fate:
    if step.edits:
        return _FATES[step.edits[0].kind]
    return "tactic" if step.was is None else "carried" if step.line is None else "kept"


def _drawn(fresh: Fresh, where: str) -> tuple[bytes, int]:
    try:
        return fresh(where)
    except BadInput as error:
        raise Unworkable(error.message, error.place) from None


def _names_house(edit: Edit) -> bool:
    return any(normalise(word.key) == "house" for word in split(edit.text, removals=True))


def _edited_opening(edit_range: EditRange, line: Line, edits: Sequence[Edit]) -> Opened:
    """The recorded settings stand in for the house file, unless an edit names one or takes it away."""
    old, old_line = edit_range.opening, parse_recorded(edit_range.opening.line)
    assert old_line
    if line.verb != "rules" or not line.words or normalise(line.words[0]) != old.ruleset:
        raise BadInput(f"the first line must stay `rules {old.ruleset}`; for other rules, start a new log")
    house = line.option("house")
    regiven = house != old_line.option("house") or (house and any(_names_house(edit) for edit in edits))
    keys = {normalise(option.key) for option in old_line.options}
    typed = {
        setting.key for setting in edit_range.book.settings.values() if keys & {setting.short, normalise(setting.key)}
    }
    settings = None if regiven else {key: value for key, value in old.settings.items() if key not in typed}
    opening = opening_of(line, Path(), "", settings)
    if bool(opening.seal) != bool(old.seal) or opening.seed != old.seed:
        raise BadInput("dice=sealed and seed= cannot change once a fight has begun; a branch takes its own --seed")
    return replace(opening, seal=old.seal, origin=old.origin)
