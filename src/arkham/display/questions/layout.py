"""A menu on the page: a table if it is short, and columns if it is long."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Final, NamedTuple

from rich.console import Group, RenderableType
from rich.table import Column, Table
from rich.text import Text

from arkham.display.page import WIDTH

_LONGEST_TABLE: Final = 12
_WIDEST_ACTION: Final = 36


class Entry(NamedTuple):
    number: int
    action: str
    chance: str
    note: str

    @property
    def cells(self) -> tuple[Text, ...]:
        return (
            Text(f"{self.number:>3}", "bold"),
            Text(self.action, "cyan"),
            Text(self.chance, "bold yellow"),
            Text(self.note),
        )

    @property
    def line(self) -> Text:
        number, action, chance, note = self.cells
        return Text("  ").join(part for part in (number + " " + action, chance, note) if part)

    @property
    def sum_verb(self) -> str:
        """The verb of an action such as `give $3`, which needs no note."""
        verb, sign, _ = self.action.partition("$")
        return verb if sign and not self.note else ""

    @property
    def per_row(self) -> int:
        return 2 if self.line.cell_len < WIDTH // 2 else 1


def laid_out(entries: Sequence[Entry]) -> RenderableType:
    return _table(entries) if len(entries) <= _LONGEST_TABLE else Group(*_columns(entries))


def _table(entries: Sequence[Entry]) -> Table:
    table = Table.grid(
        Column(no_wrap=True),
        Column(overflow="fold", max_width=_WIDEST_ACTION),
        Column(no_wrap=True, justify="right"),
        Column(overflow="fold", ratio=1),
        padding=(0, 1, 0, 0),
        expand=True,
    )
    for entry in entries:
        number, action, chance, note = entry.cells
        table.add_row(number, action, Text.assemble(" ", chance, " ") if chance else chance, note)
    return table


def _columns(entries: Sequence[Entry]) -> Iterator[RenderableType]:
    """Across the page in their order, but an entry with much to say has a row to itself."""
    for (verb, per_row), group in groupby(entries, lambda entry: (entry.sum_verb, entry.per_row)):
        run = list(group)
        if verb and len(run) > 2:  # sums of money go up a dollar at a time
            yield Text.assemble(run[0].line, "  ... ", run[-1].line)
        elif per_row == 1:
            yield _table(run)
        else:
            yield from (_row(run[i : i + per_row], per_row) for i in range(0, len(run), per_row))


def _row(entries: Sequence[Entry], per_row: int) -> Text:
    row = Text()
    for column, entry in enumerate(entries):
        row.pad_right(max(0, column * WIDTH // per_row - row.cell_len))
        row.append(entry.line)
    return row
