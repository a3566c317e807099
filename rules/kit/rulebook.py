"""A rulebook: one record for each rule, verb, setting and tactic of a game."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Generic, Literal, TypedDict, TypeVar, Unpack, cast

from msgspec import Struct

from fightlog.events.core import Event
from fightlog.events.errors import unknown
from fightlog.events.notation import Line, Option
from fightlog.projections.board import Board
from fightlog.projections.state import F, Fighter, FightState, S
from fightlog.rules.kit.bestiary import Creature, Listed
from fightlog.rules.kit.kinds import Kind
from fightlog.rules.kit.settings import Setting
from fightlog.rules.kit.table import Table
from fightlog.rules.kit.verbs import Call, Verb, bind

T = TypeVar("T")
Procedure = TypeVar("Procedure", bound=Callable[..., None])
Status = Literal["applied", "partly applied", "reminder"]  # how much of some content the rules apply
Words = tuple[str, ...]
Choose = Callable[[Table[S], F], Iterable[Words]]
Answer = Callable[[Table[S], Call], Words]

NO_ATTACK = "no attack to make"  # how `Rulebook.ignored` begins its text for such a fighter


class Rule(Struct, frozen=True):
    """A rule as `fightlog rules` shows it.

    `basis` holds S (the game's book states it), I (its examples imply it), H (a house default), or several.
    """

    id: str
    basis: str
    summary: str


class Content(Struct, frozen=True):
    """A spell, feature or the like, as `fightlog rules` shows it. The table must apply its `reminders` itself."""

    kind: str
    name: str
    status: Status
    reminders: tuple[str, ...]
    definition: str


class Tactic(Struct, frozen=True):
    """A way to play a fighter when no person chooses for him.

    `choose(table, fighter)` gives lines as ready-made words, best first. The first that is not refused is played.
    `answer(table, call)` gives the words, such as a defence, with which he meets another tactic's attack on him.
    `effort` is about how many times longer its actions take to simulate than plain ones.
    """

    name: str
    summary: str
    choose: Choose[FightState, Fighter]
    answer: Answer[FightState] | None = None
    effort: int = 1


class Difficulty(Struct, frozen=True):
    """How hard the game's own book calls a fight: the `grade` that so many `points` of some `unit` get, and why."""

    grade: str
    points: int
    unit: str
    basis: str


class VerbDetails(TypedDict, Generic[S], total=False):
    """The keywords of `Rulebook.verb`, which `Verb` describes."""

    required: Words
    rolls: Words
    more_rolls: Callable[[S], Iterable[str]]
    line_rolls: Callable[[S, Call], Iterable[str]]
    respell_dice: Callable[[S, Call], Call]
    last: str
    aside: bool
    acts: bool
    due: Callable[[S], Words]
    raw: bool
    amends: Callable[[Line, Call], Option]
    option_rules: dict[str, str]


def _whoever_is_next(state: FightState) -> Fighter | None:
    return state.fighters.get(state.next or "")


def _hit_points(fighter: Fighter) -> dict[str, int]:
    return {} if (left := fighter.points_left) is None else {"hit points": max(left, 0)}


class Rulebook(Generic[S]):
    """One game's rules, verbs, settings and tactics.

    Raise `revision` whenever the same line and dice would give other events than before.
    `highest_face` bounds spare dice, whose kind is not known. `aliases` maps other spellings of keys to ours.
    """

    def __init__(
        self,
        name: str,
        summary: str,
        board: Board[S],
        *,
        revision: int = 1,
        highest_face: int | None = None,
        aliases: Mapping[str, str] | None = None,
    ) -> None:
        self.name = name
        self.summary = summary
        self.board = board
        self.revision = revision
        self.highest_face = highest_face
        self.aliases = aliases or {}
        self.rules: dict[str, Rule] = {}
        self.verbs: dict[str, Verb] = {}
        self.settings: dict[str, Setting[object]] = {}
        self.tactics: dict[str, Tactic] = {}  # the first is the default
        self.disagreements: list[str] = []  # where the source contradicts itself, and what we chose
        self.content: Callable[[], Iterable[Content]] = list  # read only for the reference
        # For `bestiary`: every ready-made monster, and the stat block of one by its name.
        self.monsters: Callable[[], Iterable[Listed]] = list
        self.monster: Callable[[str], Creature] | None = None
        # By verb: given a line without its `file=` and that file's text, the line that says all that it needs of it.
        self.file_readers: dict[str, Callable[[Line, str], Line]] = {}
        self.notice = ""  # what the source's licence requires to be said
        # For the prompt: whether a line makes it plain that the turn has passed on, so `between_turns` comes first.
        self.passes_turn: Callable[[S, Call], bool] = lambda state, call: False
        # Runs after every action, for what follows from any of them, such as whose turn it is.
        self.settle: Callable[[Table[S], Call], None] = lambda table, call: None
        # Runs after that where events are kept, for facts that are only ever shown. No rule may read their effect.
        self.annotate: Callable[[Table[S]], None] = lambda table: None
        # Runs for each fighter whom `new --from` has brought with all that the board keeps. It may emit, not roll.
        self.carry: Callable[[Table[S], Fighter], None] = lambda table, fighter: None
        # For playing on by tactics: who must choose now, and the line to play when nobody must.
        self.chooser: Callable[[S], Fighter | None] = _whoever_is_next
        self.between_turns: Words = ("round",)
        # Lines to try before that one, such as the rest of a turn. The first that is not refused is played.
        self.before_next: Callable[[Table[S]], Iterable[Words]] | None = None
        # Lines to play one after another once the fight is decided, for as long as a life hangs on them.
        self.aftermath: Callable[[Table[S]], Iterable[Words]] = lambda table: ()
        self.turn_rule = "turn.order"  # what refuses a line for coming at the wrong time; `odds --line` waives it
        # For `odds`: given a fighter's name and his tactic, what he has that a play-out does not use. With "" for the
        # tactic, only what the rules themselves do not apply.
        self.ignored: Callable[[Table[S], str, str], Iterable[str]] | None = None
        # For `odds`: changes a state to what it would be had the fighters joined in the opposite order.
        self.reverse_joining: Callable[[S], None] | None = None
        # For `odds`, as each run begins: lets a lot decide the ties that the order of joining would decide.
        self.draw_ties: Callable[[Table[S]], None] | None = None
        # For `odds`: what a fighter has left, by name; the book's own verdict; and what the tactics assume.
        self.reserves: Callable[[Fighter], dict[str, int]] = _hit_points
        self.difficulty: Callable[[S], Difficulty | None] = lambda state: None
        self.assumptions: Callable[[Table[S]], Iterable[str]] = lambda table: ()
        self.can_kill = False  # whether a rule can make a fighter dead, rather than only the referee
        # For `review`, by verb: words that whoever acts might have added to a line, and that his target might have.
        self.variations: dict[str, Words] = {}
        self.answers: dict[str, Words] = {}
        self.referees_keys: Words = ("bonus", "defence_bonus", "damage_bonus")  # on a line, but no fighter's choice
        # For `serve`, by verb: the options and flags that a player may put on his own character's line. Beside these
        # verbs he has those that are `acts` or `due`, with their required options alone.
        self.players_keys: dict[str, Words] = {"roll": ("for", "target"), "salt": ()}
        # For `serve`: why a player's line, which would give these events, needs the game master's yes.
        self.needs_yes: Callable[[Table[S], Call, Sequence[Event]], Iterable[str]] = lambda table, call, events: ()

    def rule(self, id: str, basis: str, summary: str) -> str:
        """Record a rule. Its id is what facts, terms and refusals cite."""
        self.rules[id] = Rule(id, basis, summary)
        return id

    def setting(
        self,
        rule: str,
        name: str,
        default: T,
        summary: str,
        *,
        low: int = 0,
        high: int = 1000,
        words: Words = (),
        length: int | None = None,
        check: Callable[[T], object] | None = None,
        short: str = "",
    ) -> Setting[T]:
        """Record a value of `rule` that a house file may change. `Setting` describes the keywords."""
        setting = Setting(f"{rule}.{name}", rule, default, summary, low, high, words, length, check, short)
        self.settings[setting.key] = setting
        return setting

    def verb(
        self,
        rule: str,
        example: str,
        arguments: Mapping[str, Kind] | None = None,
        options: Mapping[str, Kind] | None = None,
        **details: Unpack[VerbDetails[S]],
    ) -> Callable[[Procedure], Procedure]:
        """Record a procedure as the verb that `example` begins with. Its docstring is the verb's help."""

        def register(run: Procedure) -> Procedure:
            name = example.partition(" ")[0]
            self.verbs[name] = Verb(
                name=name,
                rule=rule,
                summary=run.__doc__ or "",
                example=example,
                run=run,
                arguments=dict(arguments or {}),
                options=dict(options or {}),
                **cast(VerbDetails[FightState], details),
            )
            return run

        return register

    def tactic(
        self, name: str, summary: str, *, answer: Answer[S] | None = None, effort: int = 1
    ) -> Callable[[Choose[S, F]], Choose[S, F]]:
        """Record a function as a tactic. The first that is recorded is the default."""

        def register(choose: Choose[S, F]) -> Choose[S, F]:
            self.tactics[name] = Tactic(
                name,
                summary,
                cast(Choose[FightState, Fighter], choose),
                cast(Answer[FightState] | None, answer),
                effort,
            )
            return choose

        return register

    def bind(self, line: Line, state: S) -> Call:
        if line.verb not in self.verbs:
            raise unknown("verb", line.verb, [*self.verbs, "expect", "include"])
        return bind(self.verbs[line.verb], line, state, self.aliases)
