import click

from fightlog.cli import options, simulating, terminal
from fightlog.cli.views.review import draw_review
from fightlog.usecases.chance import EXPLAINED, REVIEW_RUNS, Sampling, review


@click.command("review")
@options.fight
@options.point("--from", "start", help="Where to begin; by default where the fighting does.")
@options.point("--to", "end", default="end", help="Where to stop.")
@click.option(
    "--runs",
    type=simulating.RUNS,
    metavar="N",
    help=f"How many fights to play from each action; by default {REVIEW_RUNS:,}, or fewer for a long fight.",
)
@click.option(
    "--explain",
    type=click.IntRange(0),
    default=EXPLAINED,
    metavar="N",
    help=f"How many of the biggest swings to look into; by default {EXPLAINED}.",
)
@simulating.tactics
@simulating.seed
@simulating.jobs
@options.players
@options.as_json
def command(
    fight: str,
    start: str | None,
    end: str,
    runs: int | None,
    explain: int,
    tactics: tuple[str, ...],
    seed: int,
    jobs: int | None,
    players: bool,
    as_json: bool,
) -> None:
    """Chart each side's chance through a fight, with its turning points and who was lucky.

    \b
    Example:
      fightlog review example:orc
    """
    source = options.source(fight, players)
    with simulating.simulating(Sampling(runs, seed, tactics), jobs) as sampling:
        found = review(source, start, end, explain, sampling)
    terminal.answer(found, draw_review, as_json)
