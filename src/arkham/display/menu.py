"""The question and its menu: a table if it is short, and columns if it is long."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import groupby
from typing import Final, NamedTuple

from rich.console import Group, RenderableType
from rich.table import Column, Table
from rich.text import Text

from arkham.display.story import outcome_line
from arkham.display.text_rows import WIDTH
from arkham.front_end.view import View
from arkham.model.state import Action, Dollars
from arkham.text import current_language
from arkham.views.game_view import GameView

_LONGEST_TABLE: Final = 12
_WIDEST_ACTION: Final = 36


class Entry(NamedTuple):
    number: int
    action: Action
    chance: str
    note: str

    @property
    def cells(self) -> tuple[Text, ...]:
        return (
            Text(f"{self.number:>3}", "bold"),
            Text(str(self.action), "cyan"),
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
        return self.action.verb if isinstance(self.action.detail, Dollars) and not self.note else ""

    @property
    def per_row(self) -> int:
        return 2 if self.line.cell_len < WIDTH // 2 else 1


def question_and_menu(view: GameView) -> tuple[Text, RenderableType]:
    """The actions are numbered from 1. Once the game is over, the outcome replaces the question."""
    language = current_language()
    if view.question is None:
        assert view.outcome is not None
        return outcome_line(view.outcome), Text(language.labels["game_over"])
    said = language.question_text(view.question, view)
    entries = [
        Entry(index + 1, option.action, percentage(option.chance), said.notes[index])
        for index, option in enumerate(view.question.options)
    ]
    rows = [_table(entries)] if len(entries) <= _LONGEST_TABLE else _columns(entries)
    footnote = [Text(f"    {said.footnote}", "dim")] if said.footnote else []
    question = Text.assemble((said.sentence, "bold"), *(f"\n{fact}" for fact in said.facts))
    return question, Group(*rows, *footnote)


def brief_view(view: View) -> RenderableType:
    """Where the game stands, and then the question with its options, or the outcome."""
    if view.outcome:
        return Group(Text(view.summary), outcome_line(view.outcome))
    entries = [
        Entry(number, option.action, percentage(option.chance), option.label)
        for number, option in enumerate(view.options, 1)
    ]
    return Group(Text(view.summary), Text(view.question or "", "bold"), _table(entries))


def percentage(chance: Fraction | None) -> str:
    """Only what is certain or impossible reads as 100% or 0%."""
    if chance is None:
        return ""
    percent = round(chance * 100)
    if chance not in (0, 1) and percent in (0, 100):
        return ">99%" if percent else "<1%"
    return f"{percent}%"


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
