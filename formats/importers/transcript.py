"""An imported log as freeform lines. No line made its facts, so each fact is given the line that comes nearest.

Every line is played as it is written. Where the rules then leave a fighter otherwise than the log does, `set` follows.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import count
from typing import cast
from unicodedata import normalize

from fightlog.events.core import Action, Event, Rolled
from fightlog.events.errors import BadInput, FightlogError
from fightlog.events.facts import common, freeform
from fightlog.events.facts.imported import FightEnded
from fightlog.events.notation import NOT_IN_NAMES, Line, Option, checked_name, parse
from fightlog.events.text import normalise, printable
from fightlog.formats.typed_dice import as_typed, none_generated
from fightlog.projections.fields import FIGHT, fields_of, spelled
from fightlog.projections.freeform import BOARD
from fightlog.projections.freeform.state import Encounter
from fightlog.projections.rolls import Roll, die_name, numbers_of, rolls_in
from fightlog.projections.story import told
from fightlog.projections.wording import abridged, counted, listed
from fightlog.referee.judging.referee import Referee
from fightlog.rules.freeform.hit_points import within_bounds

_SETTABLE = ("side", "status", "hp", "max_hp", "temp_hp", "damage_taken", "ac", "init", "init_bonus", "hit", "damage")
_WRITTEN_AS_SET = (common.StatusChanged, common.Revealed, freeform.InitiativeRolled)
_MOST_SHOWN = 5


class Transcript:
    """Writes the lines. `referee` has seen only the opening, and judges each; `_logged` is the log's own state."""

    def __init__(self, referee: Referee) -> None:
        self.lines: list[str] = []
        self._referee = referee
        self._logged = BOARD.state()
        self._names, self._effects = _SpellableNames(), _SpellableNames()
        self._secret = False
        self._for_note: list[str] = []
        self._faceless = self._untested = 0

    @property
    def _scripted(self) -> Encounter:
        """The state that the lines so far give."""
        return cast(Encounter, self._referee.state)

    def add(self, action: Action) -> None:
        self._secret = action.declared.secret
        since_last_fact: list[Event] = []
        for event in action.events:
            if not isinstance(event, common.Fact):
                since_last_fact.append(event)
                continue
            rolls, since_last_fact = rolls_in(since_last_fact), []
            if type(event) is freeform.RollMade and rolls and rolls[-1].by == event.who:
                self._rolls(rolls, event.purpose)
            else:
                self._rolls(rolls)
                self._fact(event)
        self._rolls(rolls_in(since_last_fact))
        self._write_note()
        named = (event.who for event in action.events if isinstance(event, common.FighterFact))
        ends = any(isinstance(event, FightEnded) for event in action.events)
        for name in self._logged.fighters if ends else dict.fromkeys(named):
            self._set_to_logged(name)

    def losses(self) -> list[str]:
        losses = ["the log was imported, so its turns, attacks and saves are only notes, and its dice count as typed"]
        for what, spellings in (("names", self._names), ("effects", self._effects)):
            if changed := spellings.changed():
                losses.append(f"some {what} are spelled otherwise: {listed(abridged(changed, _MOST_SHOWN))}")
        if self._faceless:
            losses.append(f"the script lacks the faces of {counted(self._faceless, 'roll')}, which no line can give")
        if self._untested:
            losses.append(f"`dice` would test {counted(self._untested, 'roll')} that the log marks as no fair sample")
        if fields := list(dict.fromkeys(self._fields_that_differ())):
            losses.append(f"the script does not record back to the same {listed(fields)}")
        return losses

    def _rolls(self, rolls: list[Roll], last_purpose: str = "") -> None:
        for roll in rolls:
            kind = roll.name.partition(".")[0]
            purpose = (roll is rolls[-1] and last_purpose) or ("" if kind == "roll" else kind)
            self._roll(roll, _options({"for": purpose}))

    def _roll(self, roll: Roll, options: tuple[Option, ...]) -> None:
        """By its own formula, else as plain dice and a number that give the same total, else as the total alone."""
        name = self._names.of(roll.by)
        for formula, numbers in _ways_to_roll(roll):
            if self._play(Line("roll", (name, formula), options, (("roll", numbers),) if numbers else ()), like=roll):
                self._untested += any(dice.untested for dice in roll.dice)
                return
        self._faceless += any(map(numbers_of, roll.dice))
        if not (roll.totalled and self._play(Line("roll", (name, str(roll.totalled.total)), options))):
            self._for_note.append(f"{roll.by} rolls {roll.formula}.")

    def _fact(self, fact: common.Fact) -> None:
        if isinstance(fact, common.Harm | common.Aid):
            self._set_to_logged(fact.who)
        if isinstance(fact, FightEnded):
            for fighter in self._logged.fighters.values():
                for effect in list(fighter.effects.values()):
                    self._fact(freeform.EffectEnded(fact.rule, fighter.name, effect.name))
        line = self._line_for(fact)
        sentences = told(BOARD, self._logged, [fact])
        if not (line and self._play(line)) and not isinstance(fact, _WRITTEN_AS_SET):
            self._for_note += [sentence for _, sentence in sentences]

    def _line_for(self, fact: common.Fact) -> Line | None:
        if isinstance(fact, common.Noted):
            return Line("note", (fact.text,))
        if not isinstance(fact, common.FighterFact):
            return None
        who, by = self._names.of(fact.who), getattr(fact, "by", None)
        credit = _options({"by": by and self._names.of(by), "with": getattr(fact, "cause", "")})
        match fact:
            case common.Joined():
                return Line("fighter", (who,))
            case common.Left():
                return Line("leave", (who,))
            case common.Revealed():
                return Line("reveal", (who,))
            case freeform.Hurt():
                return Line("damage", (who, str(fact.amount)), credit)
            case freeform.Healed():
                return Line("heal", (who, str(fact.amount)), credit)
            case freeform.Bolstered():
                return Line("heal", (who, str(fact.amount), "temp"), credit)
            case freeform.EffectBegan():
                return Line("effect", (who, self._effects.of(fact.name)), credit)
            case freeform.EffectEnded():
                return Line("clear", (who, self._effects.of(fact.name)))
        return None

    def _set_to_logged(self, name: str) -> None:
        """Set what differs, as far as the rules allow it."""
        true, ours = self._logged.fighters.get(name), self._scripted.fighters.get(self._names.of(name))
        if true is None or ours is None:
            return
        wanted = {field: getattr(true, field) for field in _SETTABLE}
        wanted["side"] = self._names.of(true.side)
        wanted["max_hp"] = true.max_hp or None
        wanted["hp"] = None if true.hp is None else within_bounds(true.hp, wanted["max_hp"])
        changes = {field: value for field, value in wanted.items() if value != getattr(ours, field)}
        changes |= {f"counter.{key}": value for key, value in true.counters.items() if value != ours.counters.get(key)}
        if "hp" in changes and (true.status == "active") != bool(wanted["hp"]):
            changes["status"] = true.status  # or it would follow from the hit points
        if changes:
            self._play(Line("set", (ours.name,), tuple(Option(key, spelled(value)) for key, value in changes.items())))

    def _write_note(self) -> None:
        if self._for_note:
            text, self._for_note = " ".join(self._for_note), []
            self._play(Line("note", (text,)))

    def _play(self, line: Line, like: Roll | None = None) -> bool:
        """Write a line if the rules take it, and if it rolls the same as `like`."""

        def accept(action: Action) -> None:
            if like and not _same_roll(rolls_in(action.events)[0], like):
                raise BadInput("it rolls something else")

        self._write_note()
        text = printable(str(Line(line.verb, line.words + ("secret",) * self._secret, line.options, line.dice)))
        try:
            self._referee.judge(parse(text) or line, fresh=none_generated, accept=accept)
        except FightlogError:
            return False
        self.lines.append(text)
        return True

    def _fields_that_differ(self) -> Iterator[str]:
        state = self._scripted
        for name in (FIGHT, *self._logged.fighters):
            ours = FIGHT if name == FIGHT else self._names.of(name)
            if ours != FIGHT and ours not in state.fighters:
                yield "fighters"
                continue
            written = fields_of(BOARD, state, ours)
            for field, value in fields_of(BOARD, self._logged, name).items():
                if self._respelled(field, value) != written[field]:
                    yield field

    def _respelled(self, field: str, value: object) -> object:
        if field == "effect" and isinstance(value, dict):
            return dict.fromkeys(map(self._effects.of, value), True)
        if field == "order" and isinstance(value, list | tuple):
            return list(map(self._names.of, value))
        return self._names.of(value) if isinstance(value, str) and field in ("side", "next") else value


class _SpellableNames:
    """Names as the notation can spell them, each still apart from all the others."""

    def __init__(self) -> None:
        self._of: dict[str, tuple[str, str]] = {}  # by normalised name: as first seen, and as spelled
        self._taken: set[str] = set()

    def of(self, name: str) -> str:
        if normalise(name) not in self._of:
            spelling = next(way for way in _ways_to_spell(name) if normalise(way) not in self._taken)
            self._of[normalise(name)] = name, spelling
            self._taken.add(normalise(spelling))
        return self._of[normalise(name)][1]

    def changed(self) -> list[str]:
        return [f"{name} as {spelling}" for name, spelling in self._of.values() if name != spelling]


def _ways_to_spell(name: str) -> Iterator[str]:
    name = normalize("NFC", name)
    letters = "".join(letter if letter.isprintable() and letter not in NOT_IN_NAMES else " " for letter in name)
    plain = " ".join(letters.split()) or "Unnamed"
    for spelling in (name, plain):
        with suppress(BadInput):
            yield checked_name(spelling)
    yield from (f"{plain} ({number})" for number in count(2))


def _ways_to_roll(roll: Roll) -> Iterator[tuple[str, tuple[int, ...]]]:
    """Formulas, each with the numbers to type for it."""
    yield roll.formula, as_typed(roll)
    if known := [dice for dice in roll.dice if numbers_of(dice)]:
        numbers = tuple(number for dice in known for number in numbers_of(dice))
        rest = roll.totalled.total - sum(numbers) if roll.totalled else 0
        yield "+".join(map(die_name, known)) + (f"{rest:+}[the rest]" if rest else ""), numbers


def _same_roll(written: Roll, recorded: Roll) -> bool:
    if recorded.totalled and written.totalled and written.totalled.total != recorded.totalled.total:
        return False
    return _faces(written.dice) == _faces(recorded.dice)


def _faces(rolled: Iterable[Rolled]) -> Counter[tuple[int, int]]:
    return Counter((dice.sides, face) for dice in rolled for face in dice.faces or ())


def _options(values: dict[str, str | None]) -> tuple[Option, ...]:
    return tuple(Option(key, value) for key, value in values.items() if value)
