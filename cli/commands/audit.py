import click

from fightlog.cli import BAD_INPUT, FOUND_SOMETHING, options, terminal
from fightlog.cli.views.audit import draw_audit
from fightlog.usecases.auditing import audit


@click.command("audit")
@options.fight
@click.option("--receipt", metavar="SEQ:HASH", help="What `fightlog receipt` printed earlier.")
@options.players
@options.as_json
def command(fight: str, receipt: str | None, players: bool, as_json: bool) -> None:
    """Check the hash chain, and judge every action again from its dice.

    It exits with 1 if it finds anything. It also shows each ruling, `set`, undo and correction, none of which is a
    fault. For a script it lists every failed `expect` and every refused line. For a folder it checks each log, and
    that each fight begins as the one before it ended.

    \b
    Example:
      fightlog audit example:orc
    """
    report = audit(options.source(fight, players), receipt)
    terminal.answer(report, draw_audit, as_json)
    if not report.ok:
        mistyped = any(finding.kind == "mistyped" for finding in report.findings)
        click.get_current_context().exit(BAD_INPUT if mistyped else FOUND_SOMETHING)
