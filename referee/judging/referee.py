"""The referee holds a fight's live state and judges one line at a time. A line that fails changes nothing."""

from collections.abc import Callable, Iterable, Iterator
from time import gmtime, strftime

from msgspec import Struct
from msgspec.structs import replace

from fightlog.events.core import Action, Declared, Dice, Event, Opened, Rewound, Rolled, Totalled
from fightlog.events.errors import BadInput, Damaged, Impossible, unknown
from fightlog.events.faces import address
from fightlog.events.notation import Line, Option, parse
from fightlog.events.text import normalise
from fightlog.projections.state import FightState
from fightlog.referee.judging.checkpoint import Checkpoint
from fightlog.referee.judging.dice_source import Ask, DiceSource
from fightlog.referee.judging.recording import Choose, RecordingTable, Watch
from fightlog.referee.judging.roll_dice import Fresh, typed
from fightlog.referee.judging.seeds import CHANGES_OF_SEED, Seeds
from fightlog.rules.kit.rulebook import Rulebook
from fightlog.rules.kit.verbs import Call
from fightlog.rules.registry import rulebook

Accept = Callable[[Action], None]  # sees a whole action before it counts, and may stop it by raising

_MOST_EVENTS_MORE = 1000  # than on record; forged facts could otherwise keep a rule going for ever
_DECIDING_DICE = CHANGES_OF_SEED | {Rolled}


def now() -> str:
    """The time, as a log records it."""
    return strftime("%Y-%m-%dT%H:%M:%SZ", gmtime())


class Saved(Struct, frozen=True):
    """A referee at one moment, to be restored later. The seeds are not in it, since no rewind takes those back."""

    opening: Opened
    state: bytes
    action: int
    labels: dict[str, int]
    drawn: dict[str, int]


class Referee:
    """A fight's state, and the rules that judge its next line.

    `action` is the last action's number, and `labels` the number that each label names. `drawn` counts the seeded
    draws that each fighter has used of each roll.
    """

    def __init__(self, opening: Opened, seeds: Seeds | None = None) -> None:
        self.book: Rulebook[FightState] = rulebook(opening.ruleset)
        if self.book.board.name != opening.board:
            raise Damaged(f"the {opening.ruleset} rules do not play on the board {opening.board!r}; restore a copy")
        self.board = self.book.board
        self.opening = opening
        self.seeds = seeds or Seeds()
        self.table = RecordingTable(self.book, opening, self.board.state())
        self.action = 0
        self.labels: dict[str, int] = {}
        self.drawn: dict[str, int] = {}
        self._checkpoint: Checkpoint | None = None
        self._last: Action | None = None
        # For a line that amends the last action: the state that it found, as so many events after a checkpoint.
        self._before_last: tuple[Checkpoint, int] | None = None
        self._amendable = any(verb.amends for verb in self.book.verbs.values())
        self._note_declaration(opening)

    @property
    def state(self) -> FightState:
        return self.table.state

    @property
    def totals(self) -> dict[str, int]:
        """The totals of the last action's rolls, by name."""
        events = self._last.events if self._last else ()
        return {event.name: event.total for event in events if type(event) is Totalled}

    def absorb(self, events: Iterable[Event]) -> None:
        """Apply recorded events, without judging them."""
        self._checkpoint = self.table.rankings = None
        declared: Declared | None = None
        outcomes: list[Event] = []
        for event in events:
            if type(event) is Declared or type(event) is Opened:
                self._apply(outcomes)
                self._note_declaration(event)
                declared, outcomes = event, []
            else:
                outcomes.append(event)
        if declared:
            self._last = Action(self.action, declared, outcomes)
            self._before_last = (Checkpoint(self.board, self.state), 0) if self._amendable else None
        self._apply(outcomes)

    def judge(
        self,
        line: Line,
        *,
        kept: Iterable[Dice] | None = None,
        fresh: Fresh | None = None,
        ask: Ask | None = None,
        choose: Choose | None = None,
        watch: Watch | None = None,
        accept: Accept | None = None,
        by: str = "",
        as_played: bool = False,
        keep: bool = True,
    ) -> Action:
        """The action that a line gives. Unless `keep` is off, it has then happened.

        Its dice are those on the line, and then come from `kept`, `ask` and `fresh`, as `DiceSource` says. What `ask`
        and `choose` answer is written into the action's line. `watch` sees each event and `accept` the whole action;
        either may stop it by raising. With `as_played`, what the rules refuse is kept as a breach.
        """
        call = self.bind(line)
        if call.verb.amends:
            if kept is not None:
                raise BadInput(
                    f"`{line.verb}` is no action of its own; --change can add {line.verb}= to the earlier line"
                )
            return self._amended(call, fresh, watch, keep)
        source = DiceSource(self._typed(call), fresh or self.seeds.fresh(self.drawn), kept=kept, ask=ask)
        self.table.begin(source, as_played or bool(call.ruling), self._checking(watch), choose)
        try:
            self._play(call)
            declared = self._declared(call, self._answered(call.line, source), now(), as_played, by)
            action = Action(self.action + 1, declared, [*self.table.events, *self._spares(source)])
            if accept:
                accept(action)
        except BaseException:
            self.roll_back()
            raise
        if keep:
            self.keep(action)
        else:
            self.roll_back()
        return action

    def judge_again(self, line: Line, recorded: Action, dice: list[Dice], as_played: bool) -> Action:
        """What the line of a recorded action gives with that action's `dice` and no others.

        The caller must then `keep` it or `roll_back`, which he must also do after an error. `table.events` holds what
        the rules gave until that error.
        """
        table = self.table
        table.events = []
        call = self.bind(line)
        if call.verb.amends:
            raise BadInput(f"`{line.verb}` is no action of its own")
        source = DiceSource([one for one in dice if type(one) is Rolled], None)
        table.begin(source, as_played or bool(call.ruling), None, None, len(recorded.events) + _MOST_EVENTS_MORE)
        self._play(call)
        declared = self._declared(call, recorded.declared.line, recorded.declared.time, as_played, "")
        return Action(self.action + 1, declared, table.events)

    def _play(self, call: Call) -> None:
        """Run the rules on the table that has just been cleared, with a way back."""
        table = self.table
        if self._checkpoint is None or self._checkpoint.is_old():
            self._checkpoint = Checkpoint(self.board, table.state)
        table.perform(call)
        self.book.annotate(table)

    def keep(self, action: Action) -> None:
        """Let the action that has just been judged count."""
        checkpoint = self._checkpoint
        assert checkpoint
        self._last, self._before_last = action, (checkpoint, len(checkpoint.since))
        checkpoint.since += action.events
        self._note_declaration(action.declared)
        self._note_dice(action.events)

    def roll_back(self) -> None:
        """Forget the line that has just been judged. Facts take effect at once, so the state must be rebuilt."""
        if self._checkpoint and self.table.touched:
            self.table.state, self._checkpoint = self._checkpoint.state(), None

    def _checking(self, watch: Watch | None) -> Watch:
        """`watch`, and then the board's check that a log can hold the event."""
        if watch is None:
            return self.board.check

        def both(event: Event) -> None:
            watch(event)
            self.board.check(event)

        return both

    def _amended(self, call: Call, fresh: Fresh | None, watch: Watch | None, keep: bool) -> Action:
        """The last action, judged again with its own dice and one more option."""
        last = self._last
        old = parse(last.declared.line) if last and last.declared.origin == "played" else None
        if not (last and self._before_last and old and old.verb in self.book.verbs and call.verb.amends):
            raise Impossible(call.verb.rule, f"there is no action to {call.verb.name} to; say it just after one")
        checkpoint, events_before = self._before_last
        before = self.board.freeze(checkpoint.state(events_before))
        ruling = [Option("ruling", call.ruling)] if call.ruling and not last.declared.ruling else []
        line = Line(old.verb, old.words, (*old.options, call.verb.amends(old, call), *ruling), call.line.dice)
        labels = {label: number for label, number in self.labels.items() if number != last.number}
        earlier = Referee.restored(Saved(self.opening, before, last.number - 1, labels, self.drawn), self.seeds)
        dice = [replace(one, seq=1) for one in last.events if isinstance(one, Dice)]  # as if read from the log
        if again := {normalise(name) for name, _ in line.dice} & {
            normalise(one.name) for one in dice if type(one) is Rolled
        }:
            raise BadInput(f"the roll {min(again)} was made already, and stays as it is; leave it out")
        declared = last.declared
        action = earlier.judge(line, kept=dice, fresh=fresh, watch=watch, by=declared.by, as_played=declared.as_played)
        if keep:
            self.table.state, self.drawn, self._checkpoint = earlier.state, earlier.drawn, None
            self._last, self._before_last = earlier._last, earlier._before_last
        to = last.number - 1
        return replace(action, amends=Rewound(now(), to, "amendment", edits=(str(call.line),), action=to))

    def bind(self, line: Line) -> Call:
        """Understand a line as the fight stands, without playing it."""
        if line.verb == "rules":
            raise BadInput("`rules` can only be the first line; this fight has begun")
        call = self.book.bind(line, self.table.state)
        if call.label and normalise(call.label) in self.labels:
            raise BadInput(f"the label {call.label} names action {self.labels[normalise(call.label)]}; choose another")
        return call

    def save(self) -> Saved:
        return Saved(self.opening, self.board.freeze(self.state), self.action, dict(self.labels), dict(self.drawn))

    @classmethod
    def restored(cls, saved: Saved, seeds: Seeds | None = None) -> "Referee":
        referee = cls(saved.opening, seeds)
        referee.table.state = referee.board.thaw(saved.state)
        referee.action, referee.labels, referee.drawn = saved.action, dict(saved.labels), dict(saved.drawn)
        return referee

    def _typed(self, call: Call) -> Iterator[Dice]:
        """The dice on the line, each of which must be for a roll that the line can make."""
        if not call.line.dice:
            return
        known = {normalise(name): name for name in call.roll_names(self.state)}
        for name, numbers in call.line.dice:
            base, _, repeat = normalise(name).rpartition(".")
            if normalise(name) not in known and not (repeat.isdigit() and base in known):
                raise unknown(f"roll of {call.verb.name} called", name, known.values())
            yield typed(known.get(normalise(name), name), numbers)

    def _spares(self, source: DiceSource) -> list[Dice]:
        spares = source.spares()
        if highest := self.book.highest_face:
            for dice in spares:
                faces = dice.faces or ()
                if not dice.seq and faces and (min(faces) < 1 or (faces[1:] and max(faces) > highest)):
                    raise BadInput(f"the roll {dice.name} has an impossible face; the dice show 1 to {highest}")
        return spares

    def _answered(self, line: Line, source: DiceSource) -> str:
        """A line as it is recorded, with the choices and dice that were asked for while it was played."""
        if source.answers or self.table.chosen:
            line = replace(line, options=(*line.options, *self.table.chosen), dice=(*line.dice, *source.answers))
        return str(line)

    def _declared(self, call: Call, line: str, time: str, as_played: bool, by: str) -> Declared:
        breach = as_played and not call.ruling and self.table.waived
        return Declared(line, time, self.book.revision, call.label, call.ruling, call.secret, breach, "played", by)

    def _apply(self, outcomes: list[Event]) -> None:
        self._note_dice(outcomes)
        self.board.apply(self.state, outcomes)

    def _note_dice(self, events: list[Event]) -> None:
        """Keep track of what decides the next generated dice: the draws that are used, salts and marks."""
        for event in events:
            if type(event) not in _DECIDING_DICE:
                continue
            if type(event) is not Rolled:
                self.seeds.note(event)
            elif event.draw and event.draw > self.drawn.get(where := address(event.by, event.name), 0):
                self.drawn[where] = event.draw

    def _note_declaration(self, declared: Declared) -> None:
        self.action = declared.action or self.action + 1
        if declared.label:
            self.labels[normalise(declared.label)] = self.action
        if type(declared) is Opened:
            self.seeds.note(declared)


def referee_after(events: Iterable[Event], seeds: Seeds | None = None) -> Referee:
    """A referee that has seen these events, of which one is the `rules` line."""
    seeds = seeds or Seeds()
    remaining = iter(events)
    for event in remaining:
        if isinstance(event, Opened):
            referee = Referee(event, seeds)
            referee.absorb(remaining)
            return referee
        seeds.note(event)
    raise Damaged("every action was taken back, so the file was edited; restore a copy")
