from functools import partial

import click

from fightlog.cli import edit_options, options, simulating, terminal
from fightlog.cli.views.odds import draw_line_odds, draw_odds
from fightlog.cli.views.varied_odds import draw_varied
from fightlog.usecases.chance import ODDS_RUNS, Sampling, Varied, line_odds, odds, varied_odds
from fightlog.usecases.editing import Edit


@click.command("odds")
@options.fight
@options.at
@edit_options.edits
@click.option(
    "--vary", nargs=2, metavar="POINT KEY=VALUES", help="Try an action's option with several values: 2..6, or a,b,c."
)
@click.option("--line", metavar="LINE", help="Give the exact odds of this one attack instead.")
@click.option("--reply", "replies", multiple=True, metavar="LINE", help="How an attack that stays open is met.")
@click.option(
    "--runs",
    type=simulating.RUNS,
    metavar="N",
    help=f"How many fights to play; by default {ODDS_RUNS:,}, or fewer if they are long.",
)
@simulating.tactics
@simulating.seed
@simulating.jobs
@options.players
@options.as_json
def command(
    fight: str,
    at: str,
    edits: list[Edit],
    vary: tuple[str, str] | None,
    line: str | None,
    replies: tuple[str, ...],
    runs: int | None,
    tactics: tuple[str, ...],
    seed: int,
    jobs: int | None,
    players: bool,
    as_json: bool,
) -> None:
    """Play a fight out many times, and give each side's chance.

    With an edit, both versions are played with the same dice and shown side by side.

    \b
    Example:
      fightlog odds example:orc --at orc_joins --change orc_joins "weapon=shortsword"
      fightlog odds example:orc --at orc_joins --vary orc_joins armour=none,leather --runs 500
      fightlog odds example:orc --at r1 --line "attack Orc Pit defence=parry"
    """
    source, sampling = options.source(fight, players), Sampling(runs, seed, tactics)
    if line is not None or replies:
        attack = line_odds(source, line, edits, at, sampling, replies=replies, vary=vary)
        terminal.answer(attack, draw_line_odds, as_json)
        return
    with simulating.simulating(sampling, jobs) as sampling:
        play = partial(varied_odds, source, vary) if vary else partial(odds, source)
        found = play(edits, at, sampling)
    if isinstance(found, Varied):
        terminal.answer(found, draw_varied, as_json)
    else:
        terminal.answer(found, draw_odds, as_json)
