"""The exact chance that one attack hits, and the spread of what it would do, from every outcome of the real rules."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from fractions import Fraction
from typing import TypeVar

from msgspec import Struct

from fightlog.events.errors import BadInput, Refused, without_advice
from fightlog.events.facts.common import AttackResolved
from fightlog.events.log.reader import Log
from fightlog.events.notation import Line, parse
from fightlog.projections.points import END
from fightlog.referee.chance.exact import ExactTable
from fightlog.referee.chance.ignored import in_words, unused
from fightlog.referee.chance.position import Position, sides_in, what_if
from fightlog.referee.chance.results import Observer, Results, sampled
from fightlog.referee.chance.sampling import DEFAULTS, Sampling
from fightlog.referee.chance.simulated_table import SimulatedTable
from fightlog.referee.chance.trial import TrialTable
from fightlog.referee.chance.unknowns import TooManyOutcomes
from fightlog.referee.editing.edits import Edit
from fightlog.referee.editing.rerun import Halt
from fightlog.referee.judging.tactics import Tactics, chosen_tactics
from fightlog.rules.kit.verbs import Call

T = TypeVar("T")
SAMPLES = 20_000

_MOST_REPLIES = 20


class Spread(Struct, frozen=True):
    """The chance of each amount of harm to one fighter, misses included."""

    who: str
    unit: str
    mean: float
    chances: dict[int, float]


class LineOdds(Struct, kw_only=True):
    """`hit` is a fraction such as "7999/31104", and `statuses` has each fighter's chance of each new status.

    Dice that explode have no end of outcomes, and a few others too many. Then `exact` or `spread_exact` is false, and
    the figure comes from `runs` generated attacks. `ignored` names what the two fighters have and no rule applies.
    `not_modelled` holds the edits if they changed nothing in the attack. If the line can make `several` attacks,
    `hit` is for the first of them.
    """

    action: int
    line: str
    hit: str
    chance: float
    exact: bool
    harm: list[Spread]
    statuses: dict[str, dict[str, float]]
    spread_exact: bool
    runs: int
    waived: list[str]
    replies: list[str]
    ignored: list[str]
    not_modelled: list[str] = []
    several: bool = False
    halt: Halt | None = None
    unchanged: "LineOdds | None" = None


class _Decided(Exception):
    """Stops an attack once it is known whether it hits."""


class _Attack:
    """Plays a line and, where an attack stays open until it is answered, the replies that decide it.

    Over all its plays it notes the refusals that were `waived`, the `replies` made, whether it ever `resolves` as a hit
    or a miss, and whether it makes `several` attacks.
    """

    def __init__(self, table: TrialTable, lines: Sequence[Line]) -> None:
        self.waived: dict[str, None] = {}
        self.replies: dict[str, None] = {}
        self.resolves = self.several = False
        self._table = table
        self._observer = Observer(table)
        self._call, *self._given = (table.book.bind(line, table.state) for line in lines)

    def hits(self) -> bool:
        """Play only until the attack hits or misses, which leaves far fewer outcomes to count."""
        self._observer.on_attack = self._stop
        with suppress(_Decided):
            self.results()
        self._observer.on_attack = None
        return any(attack.hit for attack in self._observer.results.attacks if self._is_by_attacker(attack))

    def results(self) -> Results:
        """Play the whole attack, with its damage."""
        results = self._observer.results = Results()
        self._play(self._call)
        for call in self._given:
            if not self._is_decided():
                self._reply(call)
        for _ in range(_MOST_REPLIES):
            if self._is_decided() or not self._reply_by_tactic():
                break
        self.resolves |= self._is_decided()
        self.several |= sum(map(self._is_by_attacker, results.attacks)) > 1
        return results

    def _play(self, call: Call) -> None:
        def waives(rule: str, reason: str) -> bool:
            if waived := bool(call.ruling) or rule == self._table.book.turn_rule:
                self.waived[without_advice(reason)] = None
            return waived

        self._table.waives = waives
        try:
            self._observer.play(call)
        finally:
            self._table.waives = None

    def _reply(self, call: Call) -> None:
        try:
            self._play(call)
        except _Decided:
            self.replies[str(call.line)] = None
            raise
        self.replies[str(call.line)] = None

    def _reply_by_tactic(self) -> bool:
        """Let the target's tactic reply, with a line of his that does not take his turn. False if it has none."""
        table = self._table
        for target in filter(None, map(table.state.fighters.get, self._call.fighters[1:2])):
            for words in table.book.tactics[table.tactics[target.side]].choose(table, target):
                call = table.bound(words)
                if call.verb.acts or call.fighters[:1] != (target.name,):
                    break
                with suppress(Refused):
                    self._reply(call)
                    return True
        return False

    def _is_by_attacker(self, attack: AttackResolved) -> bool:
        return not self._call.verb.acts or attack.who == self._call.fighters[0]

    def _is_decided(self) -> bool:
        return any(map(self._is_by_attacker, self._observer.results.attacks))

    def _stop(self, attack: AttackResolved) -> None:
        if self._is_by_attacker(attack):
            self.resolves = True
            raise _Decided


def line_odds(
    log: Log,
    line: str,
    at: str = END,
    edits: Sequence[Edit] = (),
    replies: Iterable[str] = (),
    sampling: Sampling = DEFAULTS,
) -> LineOdds:
    """The odds of one line, whoever's turn it is. An attack that stays open is met by `replies`, or by the tactics."""
    lines = [_parsed(text) for text in (line, *replies)]
    seed = sampling.seed
    fight = what_if(log, at, edits, seed)
    chosen = chosen_tactics(fight.position.book, sides_in(fight.versions), sampling.tactics)
    found = _line_odds(fight.position, chosen, lines, seed)
    found.halt = fight.halt
    if fight.unchanged:
        with suppress(BadInput, Refused):  # the edits may be what makes the line possible
            found.unchanged = _line_odds(fight.unchanged, chosen, lines, seed)
    if found.unchanged and _figures(found) == _figures(found.unchanged):
        found.not_modelled = [str(edit) for edit in edits]
    return found


def _figures(odds: LineOdds) -> object:
    """What an edit must change, to count as modelled."""
    return odds.hit, odds.harm, odds.statuses


def _line_odds(position: Position, chosen: Tactics, lines: list[Line], seed: int) -> LineOdds:
    named = position.book.bind(lines[0], position.state()).fighters
    if not named:  # such as `round`, which has too many outcomes to try
        raise _no_attack(lines[0], position)
    attack, hits, runs = _outcomes(position, chosen, lines, seed, _Attack.hits)
    if not attack.resolves:
        raise _no_attack(lines[0], position)
    hit = sum((chance for lands, chance in hits if lands), Fraction())
    whole, results, spread_runs = _outcomes(position, chosen, lines, seed, _Attack.results)
    return LineOdds(
        action=position.action,
        line=str(lines[0]),
        hit=f"{hit.numerator}/{hit.denominator}",
        chance=float(hit),
        exact=not runs,
        harm=_spreads(results),
        statuses=_statuses(results),
        spread_exact=not spread_runs,
        runs=min(filter(None, (runs, spread_runs)), default=0),
        waived=list(attack.waived),
        several=whole.several,
        replies=list(attack.replies),
        ignored=in_words((name, what) for name, what in unused(position, {}) if name in named),
    )


def _parsed(text: str) -> Line:
    line = parse(text)
    if line is None:
        raise BadInput("the line is empty; give an attack as you would to `do`")
    if line.dice:
        raise BadInput("the odds of a line are over all that its dice can show; leave out `rolled` and what follows")
    return line


def _no_attack(line: Line, position: Position) -> BadInput:
    return BadInput(f'`{line}` neither hits nor misses; give an attack, such as --line "{_example(position)}"')


def _example(position: Position) -> str:
    verbs, names = position.book.verbs, [*position.state().fighters, "A", "B"]
    return str(Line("attack" if "attack" in verbs else "VERB", tuple(names[:2])))


def _outcomes(
    position: Position, tactics: Tactics, lines: list[Line], seed: int, play: Callable[[_Attack], T]
) -> tuple[_Attack, list[tuple[T, Fraction]], int]:
    """Every outcome with its chance or, failing that, a sample and its size."""
    with suppress(TooManyOutcomes):
        exact = ExactTable(position, tactics)
        attack = _Attack(exact, lines)
        return attack, list(exact.outcomes(lambda: play(attack))), 0
    table = SimulatedTable(position, tactics)
    attack = _Attack(table, lines)
    sample = sampled(table, lambda: play(attack), str(seed), SAMPLES)
    return attack, [(result, Fraction(1, len(sample))) for result in sample], len(sample)


def _spreads(outcomes: list[tuple[Results, Fraction]]) -> list[Spread]:
    found: dict[tuple[str, str], dict[int, Fraction]] = defaultdict(lambda: defaultdict(Fraction))
    for results, chance in outcomes:
        totals: dict[tuple[str, str], int] = defaultdict(int)
        for (who, _, unit), amount in results.harm.items():
            totals[who, unit] += amount
        for key, amount in totals.items():
            if amount:
                found[key][amount] += chance
    spreads = []
    for (who, unit), chances in found.items():
        mean = sum(amount * chance for amount, chance in chances.items())
        chances[0] = 1 - sum(chances.values(), Fraction())
        spreads.append(Spread(who, unit, float(mean), {n: float(chances[n]) for n in sorted(chances) if chances[n]}))
    return sorted(spreads, key=lambda spread: -spread.mean)


def _statuses(outcomes: list[tuple[Results, Fraction]]) -> dict[str, dict[str, float]]:
    found: dict[str, dict[str, Fraction]] = defaultdict(lambda: defaultdict(Fraction))
    for results, chance in outcomes:
        for who, status in results.statuses.items():
            found[who][status] += chance
    return {who: {status: float(chances[status]) for status in sorted(chances)} for who, chances in found.items()}
