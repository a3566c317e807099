"""What might have happened: the odds of a fight or of one attack, and a review of where a fight turned."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import BrokenExecutor, Executor
from contextlib import contextmanager

from fightlog.events.errors import BadInput, FightlogError
from fightlog.projections.points import END
from fightlog.referee.chance import line_odds as of_a_line
from fightlog.referee.chance import odds as of_a_fight
from fightlog.referee.chance import review as reviewing
from fightlog.referee.chance import simulator, stages, varying
from fightlog.referee.chance.review import Review as Review
from fightlog.referee.chance.sampling import DEFAULTS as DEFAULTS
from fightlog.referee.chance.sampling import MOST_RUNS as MOST_RUNS
from fightlog.referee.chance.sampling import SEED as SEED
from fightlog.referee.chance.sampling import Sampling as Sampling
from fightlog.referee.chance.varying import Varied as Varied
from fightlog.referee.editing.edits import Edit
from fightlog.usecases.sources import Source, with_edits_in_one_log

ODDS_RUNS, REVIEW_RUNS, EXPLAINED = of_a_fight.USUAL_RUNS, stages.STAGES[-1], reviewing.EXPLAINED


@contextmanager
def workers(jobs: int | None) -> Iterator[Executor | None]:
    """An executor on so many cores, or on all."""
    try:
        with simulator.workers(jobs) as executor:
            yield executor
    except BrokenExecutor:
        raise FightlogError("a worker process was stopped from outside; try again, or use --jobs 1") from None


def odds(source: Source, edits: Sequence[Edit] = (), at: str = END, sampling: Sampling = DEFAULTS) -> of_a_fight.Odds:
    source, at, edits = with_edits_in_one_log(source, at, edits)
    with source.opened() as log:
        return of_a_fight.odds(log, at, edits, sampling)


def varied_odds(
    source: Source, vary: tuple[str, str], edits: Sequence[Edit] = (), at: str = END, sampling: Sampling = DEFAULTS
) -> Varied:
    """`vary` is a point, and an option of the line there with its values, such as `count=2..6`."""
    source, at, (*edits, varied) = with_edits_in_one_log(source, at, [*edits, Edit("change", *vary)])
    with source.opened() as log:
        return varying.varied_odds(log, varied, at, edits, sampling)


def line_odds(
    source: Source,
    line: str | None,
    edits: Sequence[Edit] = (),
    at: str = END,
    sampling: Sampling = DEFAULTS,
    *,
    replies: Iterable[str] = (),
    vary: object = None,
) -> of_a_line.LineOdds:
    """The exact odds of one attack. `vary` is only here to be refused."""
    if vary:
        raise BadInput("--vary is for whole fights; leave it out, or leave out --line")
    if line is None:
        raise BadInput("--reply answers an attack; give that attack with --line")
    source, at, edits = with_edits_in_one_log(source, at, edits)
    with source.opened() as log:
        return of_a_line.line_odds(log, line, at, edits, replies, sampling)


def review(
    source: Source,
    start: str | None = None,
    end: str = END,
    explain: int = EXPLAINED,
    sampling: Sampling = DEFAULTS,
    on_draft: Callable[[Review], None] | None = None,
) -> Review:
    source, (begin, end) = source.in_one_log(start or END, end)
    with source.opened() as log:
        return reviewing.review(log, start and begin, end, explain, sampling, on_draft)
