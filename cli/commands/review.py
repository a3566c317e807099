import sys

import click

from fightlog.cli import options, simulating, terminal
from fightlog.cli.views.review import draw_draft, draw_review
from fightlog.usecases.chance import EXPLAINED, REVIEW_RUNS, Review, Sampling, review


@click.command("review")
@options.fight
@options.point("--from", "start", help="Where to begin; by default where the fighting does.")
@options.point("--to", "end", default="end", help="Where to stop.")
@click.option(
    "--runs",
    type=simulating.RUNS,
    metavar="N",
    help=f"Play so many fights from every action. By default each gets what it needs, up to {REVIEW_RUNS:,}.",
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

    A terminal shows a rough chart at once and refines it. Most fights are played around the turning points.

    \b
    Example:
      fightlog review example:orc
    """
    source = options.source(fight, players)
    draft: list[terminal.Row] = []

    def redraw(so_far: Review) -> None:
        draft[:] = draw_draft(so_far)

    on_draft = redraw if sys.stdout.isatty() and not as_json else None
    with simulating.simulating(Sampling(runs, seed, tactics), jobs, draft) as sampling:
        found = review(source, start, end, explain, sampling, on_draft)
    terminal.answer(found, draw_review, as_json)
