"""A line that was entered and is not in the log yet, and what the players may know of it meanwhile."""

from msgspec import Struct, field
from msgspec.structs import replace

from fightlog.events.core import Action, Rolled
from fightlog.events.notation import Line
from fightlog.projections.players.hidden import names_on
from fightlog.projections.story import Passage, passage
from fightlog.referee.hosting.feed import Feed
from fightlog.referee.hosting.people import GM, Person, new_key
from fightlog.referee.playing.questions import Question, whose


class Waiting(Struct):
    """It waits for the answer to `question` or, if the rules refuse it for a secret reason, is `held`.

    `seen` is the receipt of `person`'s story when it was last judged, and `id` names the question. `answered` says who
    gave each answer that the players know of. `public` is whether they may know of the question, and `so_far` what
    they see of the action up to it.
    """

    person: Person
    line: Line
    seen: str
    answered: dict[str, str] = {}
    id: str = field(default_factory=new_key)
    question: Question | None = None
    held: str = ""
    public: bool = False
    so_far: Passage | None = None

    @property
    def asks(self) -> Person:
        """Who may answer, beside the game master."""
        return Person("seat", self.question.who) if self.public and self.question and self.question.who else GM

    @property
    def subject(self) -> str:
        """`Pit's defence`"""
        asked = self.question
        if asked is None:
            return ""
        # The number in a choice's key counts the choices of hidden fighters too.
        return whose(asked.roll or asked.title.partition(" ")[0] or asked.key.partition(".")[0], asked.who or "")

    @property
    def has_begun(self) -> bool:
        """The players have seen a die or an answer, so a seat can no longer take it back."""
        return bool(self.answered or (self.so_far and self.so_far.dice))

    @property
    def by(self) -> str:
        """For the log: `Pit's seat (Orc's defence: the game master; Pit's attack: Pit's seat)`."""
        if all(by == GM.by == self.person.by for by in self.answered.values()):
            return self.person.by
        return f"{self.person.by} ({'; '.join(f'{what}: {by}' for what, by in self.answered.items())})"

    def ask(self, question: Question, unfinished: Action, players: Feed) -> None:
        """Wait for an answer. The players' view decides, as if the action ended with this roll, who may know of it."""
        if not self.question or self.question.key != question.key:
            self.id = new_key()
        self.question, self.held = question, ""
        assert players.players_view
        view, board = players.players_view.copy(), players.board
        roll = Rolled(question.roll or question.key, question.who or "", 1, 1, (1,), "typed")
        declared = replace(unfinished.declared, line=str(replace(self.line, dice=())))
        shown = view.add(Action(unfinished.number, declared, [*unfinished.events, roll]))
        hidden = players.players_view.secrets.hidden  # the action reveals nobody until it is in the log
        seen = question.who in view.state.fighters and any(roll in action.events for action in shown)
        self.public, self.so_far = seen and hidden.roll_for_players(roll) is not None, None
        if question.kind != "confirm" and not any(map(hidden.typed, names_on(self.line))):
            state = board.copy(players.state)
            for action in shown:
                self.so_far = passage(board, state, replace(action, events=[e for e in action.events if e != roll]))

    def hold(self, reason: str) -> None:
        self.question, self.held, self.public = None, reason, False


def repeats(line: Line, other: Line | None) -> bool:
    """Whether two lines are the same move, whatever their options and dice."""
    return other is not None and (line.verb, line.words[:2]) == (other.verb, other.words[:2])
