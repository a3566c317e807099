from functools import partial
from pathlib import Path

import click

from fightlog.cli import options, terminal
from fightlog.cli.views.written import draw_written
from fightlog.cli.written import after_writing
from fightlog.usecases.starting import record


@click.command("record")
@click.argument("script", type=click.Path())
@click.option("-o", "--output", "path", required=True, type=options.FILE, metavar="LOG", help="The log to write.")
@click.option("--as-played", is_flag=True, help="Keep lines that only a ruling would allow, marked as breaches.")
@options.force
@options.as_json
def command(script: str, path: Path, as_played: bool, force: bool, as_json: bool) -> None:
    """Play a script into a new log.

    If a line is refused or an `expect` fails, all such lines are listed and nothing is written.

    \b
    Example:
      fightlog record example:orc.fight -o orc.jsonl
    """
    warnings: list[str] = []
    recorded = record(script, path, as_played=as_played, force=force, warn=warnings.append)
    with after_writing(path):
        for warning in warnings:
            terminal.warn(warning)
        terminal.answer(recorded, partial(draw_written, "Recorded"), as_json)
