"""`monster file=`: a user's stat block, which goes onto the line in the notation."""

from msgspec.structs import replace

from fightlog.events.errors import BadInput, unknown
from fightlog.events.notation import Line, Option
from fightlog.events.text import normalise
from fightlog.events.words import tidy
from fightlog.projections.wording import listed
from fightlog.rules.fifth.monsters.reading import read_monster
from fightlog.rules.fifth.monsters.stored import block_sheet
from fightlog.rules.fifth.monsters.structured import blocks_of_file
from fightlog.rules.fifth.names import key_of, plain

_MOST_LETTERS = 1_000_000


def with_block(line: Line, text: str) -> Line:
    """The line with block= for the one of the file's stat blocks that it names."""
    if text[_MOST_LETTERS:]:
        raise BadInput(f"it passes the limit of {_MOST_LETTERS:,} letters; copy the stat block to a file of its own")
    found = blocks_of_file(text)
    kinds = [word for word in line.words[:1] if normalise(word) != "secret"]
    names = [plain(block.name) for block in found]
    if not kinds and found[1:]:
        some = listed(names[:10] + ["more"] * bool(names[10:]))
        raise BadInput(f"it holds {some}; name one, as in: monster {names[0]} file=FILE")
    block = next((one for one in found if not kinds or key_of(one.name) in (key_of(kinds[0]), "")), None)
    if block is None:
        raise unknown("stat block called", kinds[0], names)
    monster = read_monster(replace(block, name=block.name or "".join(kinds)))
    written = tidy("; ".join(map(str.strip, monster.lines())))
    block_sheet(written)
    line = line.without("block")
    return replace(
        line, words=(monster.kind, *line.words[len(kinds) :]), options=(*line.options, Option("block", written))
    )
