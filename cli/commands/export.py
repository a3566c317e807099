import sys
from contextlib import ExitStack
from pathlib import Path

import click

from fightlog.cli import options, terminal
from fightlog.cli.written import after_writing
from fightlog.usecases.exporting import FORMATS, TABLES, Options, export, format_of


@click.command("export")
@options.fight
@click.option(
    "--as", "format", type=click.Choice(FORMATS, case_sensitive=False), help="By default, as FILE's name says."
)
@click.option("-o", "--output", "path", type=options.FILE, metavar="FILE", help="Write this file instead of printing.")
@click.option("--review", is_flag=True, help="html: add the chart of each side's chance to win.")
@click.option("--recap", is_flag=True, help="markdown: a summary that fits in one chat message.")
@click.option("--table", type=click.Choice(TABLES, case_sensitive=False), help="csv: which table; rolls by default.")
@options.only
@options.players
@options.force
@options.as_json
def command(
    fight: str,
    format: str | None,
    path: Path | None,
    review: bool,
    recap: bool,
    table: str | None,
    only: str | None,
    players: bool,
    force: bool,
    as_json: bool,
) -> None:
    """Make a replay page, a forum post, a table or a script.

    html is one file that replays the fight in any browser, offline. fight is a script with every die filled in.
    A folder gives one recap of the whole campaign. Add --players to whatever the players will see.

    \b
    Example:
      fightlog export example:orc --as html --players -o orc.html
    """
    path = None if str(path) == "-" else path
    with ExitStack() as stack:
        sampling = None
        if review:
            from fightlog.cli.simulating import simulating  # only a review needs the simulator

            sampling = stack.enter_context(simulating())
        wanted = Options(format_of(path, format), recap, table, sampling)
        made = export(options.source(fight, players), path, wanted, only=only, force=force)
    if path:
        with after_writing(path):
            terminal.answer(made, lambda made: [f"Exported {path}."], as_json)
    elif as_json:
        terminal.show_json(made)
    else:
        # A redirected export is a file like any other, so it is UTF-8 whatever the console can show.
        click.echo(made.text if sys.stdout.isatty() else str(made.text).encode(), nl=False)
