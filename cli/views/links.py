"""The links of a table that is being served, with the players' as a QR code."""

from collections.abc import Iterator
from io import StringIO

import segno

from fightlog.cli.terminal import Row, can_show, wrapped
from fightlog.projections.wording import listed
from fightlog.web.server import Server


def draw_links(server: Server) -> Iterator[Row]:
    yield from _qr_code(server.players)
    links = {"Players": server.players, **server.seats(), "Game master": server.gm}
    for who, link in links.items():
        yield [(f"{who}: ", "head"), link]  # not wrapped, so that they can be copied
    yield ""
    if lan := server.address.lan:
        yield from wrapped(("This is plain HTTP: use it only on a network that you trust.", "warn"))
        if lan[1:]:
            yield from wrapped(f"If a phone cannot reach {lan[0]}, put {listed(lan[1:], 'or')} in its place.")
    else:
        yield from wrapped(("These links work only on this machine. For phones, start with --lan.", "warn"))
    yield from wrapped(("Give the players their seats under Seats on the game master's page. Ctrl-C stops.", "dim"))


def _qr_code(link: str) -> list[Row]:
    """None on a console that lacks the block characters, where it could not be scanned."""
    drawn = StringIO()
    segno.make_qr(link).terminal(drawn, compact=True, border=2)
    return [*drawn.getvalue().splitlines(), ""] if can_show("▀") else []
