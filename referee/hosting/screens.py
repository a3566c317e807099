"""What one person's screen shows, and what must be sent to bring it up to date."""

from collections.abc import Container, Iterable

from msgspec import Raw, Struct, json

from fightlog.events.notation import Line
from fightlog.projections.state import FightState
from fightlog.referee.hosting.feed import Entry, entries_after
from fightlog.referee.hosting.people import GM, Person
from fightlog.referee.hosting.waiting import Waiting
from fightlog.referee.playing.questions import whose
from fightlog.rules.kit.rulebook import Rulebook
from fightlog.rules.kit.verbs import Verb

_COMMON_VERBS = ("attack", "damage", "wound", "heal", "pass")  # the game master's, as far as a game has them


class Move(Struct, frozen=True):
    """A button that begins a line or, if it is `whole`, enters it. The fight waits for one that is `due`."""

    label: str
    line: str
    whole: bool = False
    due: bool = False


class Asked(Struct, frozen=True):
    """A question, for someone who may answer it."""

    id: str
    kind: str
    text: str
    hint: str
    options: tuple[str, ...]
    usual: str
    warnings: tuple[str, ...]


class Pending(Struct, frozen=True):
    """A line that waits. Whoever may cancel it is told `whose` it is."""

    headline: str
    dice: list[str]
    status: str
    asked: Asked | None
    whose: Person | None


class Notice(Struct, frozen=True):
    id: str
    text: str


class Own(Struct, frozen=True):
    """The part of a screen that is one person's. A request names the `version` of the screen that it was made on."""

    person: Person
    table: str
    version: str
    receipt: str
    pending: list[Pending]
    moves: list[Move]
    seats: list[str]
    secrets: list[tuple[str, str]]  # each fighter who is hidden or masked, and which
    notice: Notice | None
    trouble: str


class Screen(Struct, frozen=True):
    about: Raw
    fight: Raw
    story: tuple[Entry, ...]
    own: Own

    def update_of(self, old: "Screen | None") -> bytes | None:
        """The parts that differ, as JSON. None if there are none, so that a secret causes no message at all."""
        parts = ("about", "fight", "own")
        changed = {part: getattr(self, part) for part in parts if not old or getattr(old, part) != getattr(self, part)}
        if (more := entries_after(self.story, old.story[-1].receipt) if old else None) is None:
            changed["story"] = self.story
        elif more:
            changed["more"] = more
        return json.encode(changed) if changed else None


def pending_for(person: Person, waiting: Waiting, seated: Container[str]) -> Pending | None:
    """The players learn of the game master's line only while it asks one of them."""
    asks_seat = waiting.asks != GM and waiting.asks.name in seated
    question = waiting.question
    if person == GM:
        status = f"Held, since the reason may be a secret: {waiting.held}" if waiting.held else ""
        headline = str(waiting.line) if waiting.person == GM else f"{waiting.person.by}: {waiting.line}"
        status = f"{waiting.asks.by} is asked; you can answer in its place." if asks_seat else status
        return Pending(
            headline, list(question.rolled) if question else [], status, _asked(waiting, person), waiting.person
        )
    if waiting.person == GM and not asks_seat:
        return None
    asked = _asked(waiting, person) if person == waiting.asks else None
    status = "" if asked else f"Waiting for {waiting.subject if asks_seat else 'the game master'}…"
    so_far = waiting.so_far
    headline = so_far.headline if so_far else "" if waiting.person == GM else str(waiting.line)
    own = person == waiting.person and not waiting.has_begun
    return Pending(headline, so_far.dice if so_far else [], status, asked, person if own else None)


def gm_moves(book: Rulebook[FightState], state: FightState) -> list[Move]:
    moves = _due(book.verbs.values(), state)
    for verb in (book.verbs[name] for name in _COMMON_VERBS if name in book.verbs):
        actor = (state.next,) if verb.acts and state.next else ()
        moves.append(Move(verb.name, str(Line(verb.name, actor)), len(actor) == len(verb.arguments)))
    return [*moves, Move(book.between_turns[0], " ".join(book.between_turns), whole=True)]


def seat_moves(verbs: Iterable[Verb], state: FightState, name: str) -> list[Move]:
    """`state` is the players' view."""
    if name not in state.fighters:
        return []
    verbs = sorted(
        verbs, key=lambda verb: (verb.name != "attack", verb.name != "pass" and bool(verb.arguments), not verb.acts)
    )
    moves = _due(verbs, state, name)
    for verb in verbs:
        if verb.arguments:
            moves.append(Move(verb.name, str(Line(verb.name, (name,)))))
        elif state.next == name:
            moves.append(Move(verb.name, verb.name, whole=True))
    return moves


def _due(verbs: Iterable[Verb], state: FightState, name: str = "") -> list[Move]:
    lines = (Line(verb.name, verb.due(state)) for verb in verbs if verb.due)
    return [Move(str(line), str(line), due=True) for line in lines if line.words and name in ("", line.words[0])]


def _asked(waiting: Waiting, person: Person) -> Asked | None:
    """A seat is told only which dice to throw, since a modifier or a number to reach may be a secret."""
    if (question := waiting.question) is None:
        return None
    if question.kind == "dice":
        text = question.text if person == GM else f"{waiting.subject}: {question.dice}"
    elif question.title:
        text = whose(question.title, question.who or "")
    else:
        text = waiting.subject if question.who else question.text.partition(" [")[0]
    hint = question.hint.partition(";")[0]  # what follows is about the prompt's keys
    options = tuple(map(question.without_name, question.options))
    return Asked(waiting.id, question.kind, text, hint, options, question.usual, question.warnings)
