import json
from contextlib import suppress

import click

from fightlog.cli import options, terminal


@click.command("serve")
@options.log
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    metavar="N",
    help="By default the port that this log had last, or else 8420. 0 is any free one.",
)
@click.option("--lan", is_flag=True, help="Let in phones on this network, over plain HTTP.")
@click.option("--browser/--no-browser", default=True, help="Whether to open the game master's link.")
@options.as_json
def command(log: str, port: int | None, lan: bool, browser: bool, as_json: bool) -> None:
    """Put the table on everyone's phone.

    It prints a link for the game master and one for the players. The game master gives each character a seat, from
    which his player acts and rolls. The links are kept in LOG.table, and work again at the next start.

    \b
    Example:
      fightlog serve ambush.jsonl --lan
    """
    from fightlog.cli.views.links import draw_links  # listing the commands need not load the server
    from fightlog.web.server import Server

    with Server(options.source(log), port=port, lan=lan, browser=browser) as server, suppress(KeyboardInterrupt):
        if as_json:
            click.echo(json.dumps({"gm": server.gm, "players": server.players, "seats": server.seats()}))
        else:
            terminal.show(draw_links(server))
        server.wait()
