"""What the readers of rolls and of counts share: saying what was assumed, and finding a table's dice."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterable
from pathlib import PurePath

from fightlog.formats.importers import loose
from fightlog.formats.importers.entries import Reading
from fightlog.formats.importers.sheets.cells import Row
from fightlog.formats.importers.sheets.layout import Layout
from fightlog.formats.importers.sheets.options import SheetOptions
from fightlog.formats.importers.sheets.samples import Samples
from fightlog.formats.importers.sheets.words import dice_in, holds_roll, whole_cell
from fightlog.projections.wording import counted
from fightlog.referee.fairness.tally import Sum


class TableReader(ABC):
    """Reads one table in two steps, since a column is judged only when all tables have been gathered.

    `name` is the sheet's in a workbook, and `owner` whose rolls these are where the table does not say.
    """

    def __init__(self, name: str, owner: str, layout: Layout, options: SheetOptions, reading: Reading) -> None:
        self.name = name
        self.owner = owner
        self.layout = layout
        self.options = options
        self.reading = reading
        self.rows = layout.table.rows
        reading.messages += len(self.rows)
        used = {column: role for role, column in layout.roles.items() if role != "face"}
        used |= dict.fromkeys(layout.faces, "total" if layout.only_totals else "face")
        used |= dict.fromkeys([*layout.counts, *layout.across], "count")
        unread = f"; not read: {', '.join(map(layout.title, layout.unread))}" if layout.unread else ""
        self.assume("columns " + ", ".join(f"{used[at]}={layout.title(at)}" for at in sorted(used)) + unread)
        for role in layout.filled_down:
            self.assume(f"an empty cell under {layout.title(layout.roles[role])} is merged with the one above it")
        self.left_out("a summary", layout.table.summaries)
        self.left_out("above the header", [row for row in layout.table.above if any(map(holds_roll, row[1]))])

    @abstractmethod
    def gather(self, samples: Samples) -> None:
        """Parse the rows, and add their values to `samples`."""

    @abstractmethod
    def write(self, samples: Samples) -> None:
        """Add the entries to the reading."""

    def assume(self, what: str) -> None:
        if (said := loose.text(f"{self.name}: {what}" if self.name else what)) not in self.reading.assumed:
            self.reading.assumed.append(said)

    def left_out(self, why: str, rows: list[Row]) -> None:
        if rows:
            number, cells = rows[0]
            self.assume(f"no roll in {counted(len(rows), 'row')} ({why}), such as row {number}: {row_text(cells)}")

    def place(self, number: int) -> str:
        return self.reading.place(f"{self.name}:{number}" if self.name else number)

    def not_understood(self, row: Row, kind: str) -> None:
        self.reading.not_understood(self.place(row[0]), kind, row_text(row[1]))

    def named_dice(self, cells: list[str], *columns: int) -> Sum | None:
        """The dice that the row names, else those that a header or the caption does."""
        named = self.layout.cell(cells, "die")
        if sides := whole_cell(named):
            return Sum(1, sides)
        return next(filter(None, map(dice_in, (named, *map(self.layout.header, columns)))), None)

    def unnamed_dice(self, values: Counter[int], *clues: tuple[Sum | None, str]) -> Sum | None:
        """The user's dice, else the first that a clue gives."""
        if self.options.die:
            return self.options.die
        names = {
            "caption": self.layout.table.caption,
            "sheet's name": self.name,
            "file's name": PurePath(self.reading.file).stem,
        }
        for rolled, clue in (*((dice_in(name), f"the {what}") for what, name in names.items()), *clues):
            # 50d20.csv is more likely fifty rolls than totals of fifty dice.
            if rolled and (rolled.dice == 1 or min(values, default=0) >= rolled.dice):
                self.assume(f"{'totals of' if rolled.dice > 1 else 'a'} {rolled}, from {clue}; --die names another")
                return rolled
        return None


def row_text(cells: Iterable[str]) -> str:
    return ", ".join(filter(None, cells))


def zero_means(rolled: Sum, values: Iterable[int]) -> int:
    """A d10 shows its 10 as 0, and a d100 its 100 as 00, unless the same column writes them out."""
    return rolled.sides if rolled in ((1, 10), (1, 100)) and rolled.sides not in values else 0
