"""Writing a page to a terminal. It is drawn in ASCII, so any console can show it."""

import io
import re
import shutil
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from math import ceil
from typing import Final, assert_never
from unicodedata import normalize

from rich import table as rich_table
from rich.cells import cell_len
from rich.console import Console, ConsoleOptions, Group, JustifyMethod, RenderableType
from rich.padding import Padding
from rich.segment import Segment
from rich.text import Text

from arkham.display import blocks
from arkham.display.blocks import DICE, UNBROKEN, Block, Choice, Line, joined_lines, meter
from arkham.languages import spelled, written_number

WIDTH: Final = 80  # where there is no terminal to ask
WIDEST: Final = 160
NO_BREAK: Final = "\N{NO-BREAK SPACE}"
LONG_MENU: Final = 12  # A menu with more choices than this is packed into fewer rows.
NUMBER_WIDTH: Final = 4  # of a choice's number, with its space
_WIDEST_LABEL: Final = 18
_NARROWEST_NOTE: Final = 28  # with its chance
_NOTE_INDENT: Final = 6
_LONGEST_BAR: Final = 30
_MAIN_METER: Final = 20
_SIDES: Final[dict[str, JustifyMethod]] = {"r": "right", "c": "center"}
# Codes that Unicode keeps for a program's own use stand for the spaces that end no row.
_HELD_NO_BREAK, _HELD_SPACE = "\ufdd0", "\ufdd1"
_SPACES: Final = str.maketrans({_HELD_NO_BREAK: NO_BREAK, _HELD_SPACE: " "})
# These change the length of a text, and so must be made before it is laid out.
_SPELLINGS: Final = {
    "œ": "oe",
    "Œ": "Oe",
    "æ": "ae",
    "Æ": "Ae",
    "°": "o",
    "«": '"',
    "»": '"',
    "\N{HORIZONTAL ELLIPSIS}": "...",
    "\N{RIGHT SINGLE QUOTATION MARK}": "'",
    "\N{EN DASH}": "-",
    "\N{EM DASH}": "-",
}
# A guillemet takes its space with it.
_RESPELLED: Final = re.compile(rf"«\s?|\s?»|[{''.join(_SPELLINGS)}]")


def terminal_width() -> int:
    return min(shutil.get_terminal_size((WIDTH, 24)).columns, WIDEST)


def terminal_height() -> int:
    """The number of rows of the terminal, or 0 where there is none, as in a pipe."""
    return shutil.get_terminal_size((WIDTH, 0)).lines


def respelled(text: str, encoding: str) -> str:
    """The text with the ligatures and signs that an encoding lacks spelled out: "Soeur"."""

    def spelling(found: re.Match[str]) -> str:
        sign = found[0].strip()
        return found[0] if sign.encode(encoding, "ignore") else _SPELLINGS[sign]

    return _RESPELLED.sub(spelling, text)


def writable(text: str, encoding: str) -> str:
    """The text with a stand-in for each character that the encoding cannot write."""
    if text.isascii():
        return text
    return "".join(_stand_in(letter, encoding) for letter in respelled(text, encoding))


def _stand_in(letter: str, encoding: str) -> str:
    """The letter if it can be written, or else without its accent, or else question marks."""
    for candidate in (letter, normalize("NFKD", letter)[0]):
        if candidate.encode(encoding, "ignore"):
            return candidate
    return "?" * cell_len(letter)


class _WrappingConsole(Console):
    """A console that ends no row at a no-break space, between dice, or within unbroken words."""

    def render(
        self, renderable: RenderableType, options: ConsoleOptions | None = None
    ) -> Iterable[Segment]:
        if not isinstance(renderable, Text):
            return super().render(renderable, options)
        held, room = Text.assemble(renderable), (options or self.options).max_width
        held.highlight_regex(DICE, UNBROKEN)
        for start, end, style in held.spans:
            if style is UNBROKEN and end - start < room:
                words = held.plain[start:end].replace(" ", _HELD_SPACE)
                held.plain = held.plain[:start] + words + held.plain[end:]
        if held.plain.isascii():
            return super().render(renderable, options)
        text = renderable.blank_copy()
        for words, style_of_words, _ in held.render(self):
            text.append(spelled(words).replace(NO_BREAK, _HELD_NO_BREAK), style_of_words)
        return (
            it._replace(text=it.text.translate(_SPACES)) for it in super().render(text, options)
        )


def rows_of(page: Block, width: int) -> list[list[Segment]]:
    """The rows of styled text that a page takes at this width, with no trailing spaces."""
    console = _WrappingConsole(
        file=io.StringIO(), width=width, force_jupyter=False, legacy_windows=False
    )
    rows = console.render_lines(Group(*_drawn(page, width)), pad=False)
    return [_trimmed(row) for row in rows]


def text_of(page: Block, width: int) -> str:
    """A page at this width, as text with no styles."""
    return "\n".join("".join(part.text for part in row) for row in rows_of(page, width))


def height(page: Block, width: int) -> int:
    """The number of rows that a page takes at this width."""
    return len(rows_of(page, width))


def _trimmed(row: list[Segment]) -> list[Segment]:
    while row and not row[-1].text.strip():
        row = row[:-1]
    return [*row[:-1], Segment(row[-1].text.rstrip(), row[-1].style)] if row else []


def flowed(parts: Iterable[Text], width: int, gap: str = " ", indent: int = 2) -> list[Text]:
    """Rows that each hold as many whole parts as fit. The rows after the first are indented."""
    rows: list[Text] = []
    for part in parts:
        if rows and rows[-1].cell_len + len(gap) + part.cell_len <= width:
            rows[-1] = Text.assemble(rows[-1], gap, part)
        else:
            rows.append(Text.assemble(" " * indent if rows else "", part))
    return rows


def padded(cell: Line, width: int, flush_right: bool = False) -> Text:
    """The cell, filled out with spaces to at least this width."""
    blank = " " * (width - cell_len(str(cell)))
    return Text.assemble(blank, cell) if flush_right else Text.assemble(cell, blank)


def _drawn(block: Block, width: int) -> Iterator[RenderableType]:
    """The things that rich is to print for a block, one below another."""
    match block:
        case str() | Text():
            if block:
                yield Text.assemble(block)
        case list():
            for part in block:
                yield from _drawn(part, width)
        case blocks.Heading(text, is_minor=True):
            yield Text(f"-- {text}", "dim")
        case blocks.Heading(text, subtitle):
            yield joined_lines([Text(text, "bold"), subtitle], ", ")
        case blocks.Indented(line, columns):
            yield from (Padding(it, (0, 0, 0, columns)) for it in _drawn(line, width))
        case blocks.Flow(cells, separator, cell_width, indent):
            yield from flowed((padded(it, cell_width) for it in cells), width, separator, indent)
        case blocks.Table():
            yield _grid(block)
        case blocks.Choices():
            yield from _choices(block, width)
        case blocks.Bars():
            yield from _bars(block, width)
        case blocks.Chart():
            yield _chart(block, width)
        case blocks.Intervals():
            pass
        case blocks.ProgressBar(words=words):
            yield Text(words)
        case blocks.Fold(summary, is_optional=True):
            yield Text(summary, "dim")
        case blocks.Fold(summary, inside):
            yield from _drawn([Text(f"== {summary} ==", "bold"), inside], width)
        case blocks.Columns(columns):
            for column in columns:
                yield from _drawn([blocks.BLANK_ROW, column.inside], width)
        case blocks.Frame(inside):
            yield from _drawn(inside, width)
        case blocks.Image(description=description):
            yield Text(description)
        case blocks.Fitted(for_terminal):
            yield from _drawn(for_terminal(width), width)
        case _:
            assert_never(block)


def _grid(table: blocks.Table, gap: int = 2) -> rich_table.Table:
    """A table as rich draws it. If the last column is of text, it takes the rest of the width."""
    grid = rich_table.Table.grid(padding=(0, gap, 0, 0), expand=table.aligned.endswith("l"))
    for letter in table.aligned:
        grid.add_column(
            style="bold" if letter == "h" else "",
            justify=_SIDES.get(letter, "left"),
            overflow="fold",
            max_width=_WIDEST_LABEL if letter == "h" else None,
        )
    grid.columns[-1].ratio = 1
    if table.head:
        grid.add_row(*map(Text, table.head), style="dim")
    for row in table.rows:
        grid.add_row(*map(Text.assemble, row))
    return grid


def _choices(menu: blocks.Choices, width: int) -> Iterator[RenderableType]:
    """The rows of a menu. In a long one, the short choices stand in columns."""

    def is_short(choice: Choice) -> bool:
        return len(menu.choices) > LONG_MENU and _in_one_line(choice).cell_len < width // 2

    for are_short, run in groupby(menu.choices, is_short):
        if are_short:
            cells = [_in_one_line(choice) for choice in run]
            widest = max(cell.cell_len for cell in cells)
            yield from _drawn(blocks.Flow(cells, cell_width=widest), width)
        else:
            yield from _choices_with_notes(list(run), width, menu.notes_run_on)


def _choices_with_notes(
    choices: Sequence[Choice], width: int, notes_run_on: bool
) -> Iterator[RenderableType]:
    """Each choice with its note beside it, or under it where that leaves too little room."""
    lengths = [choice.numbered_command.cell_len for choice in choices]
    beside = max((it for it in lengths if it <= width - _NARROWEST_NOTE), default=0)
    for choice, length in zip(choices, lengths, strict=True):
        remarks = joined_lines([_chance(choice), choice.note], "  ")
        if notes_run_on and max(beside, length) + 2 + remarks.cell_len > width:
            yield _grid(blocks.Table([[*_in_one_line(choice).divide([NUMBER_WIDTH])]], "ll"), gap=0)
        elif length > beside:
            yield choice.numbered_command
            yield from _drawn(blocks.Indented(remarks, _NOTE_INDENT), width)
        else:
            lead = joined_lines([padded(choice.numbered_command, beside), _chance(choice)], "  ")
            yield _grid(blocks.Table([(lead, choice.note)], "ll"))


def _in_one_line(choice: Choice) -> Text:
    return joined_lines([choice.numbered_command, _chance(choice), choice.note], "  ")


def _chance(choice: Choice) -> Text:
    return Text(choice.chance and choice.chance.rjust(len(written_number("100%"))), "bold yellow")


def _bars(chart: blocks.Bars, width: int) -> Iterator[RenderableType]:
    longest = max(bar.size for bar in chart.bars) or 1
    room = min(_LONGEST_BAR, _LONGEST_BAR * width // WIDTH)
    rows: list[Sequence[Line]] = [
        (f"  {label}", *figures, Text("#" * ceil(room * (size / longest)), color))
        for label, figures, size, color in chart.bars
    ]
    yield from (Text(name, "bold") for name in chart.head[:1])
    yield _grid(blocks.Table(rows, f"l{'r' * len(chart.bars[0].figures)}l"))


def _chart(chart: blocks.Chart, width: int) -> rich_table.Table:
    """A row of meters for each step. On a narrow page, only the main series has meters."""
    main, *others = chart.series
    scale = min(1, _LONGEST_BAR / (sum(it.limit for it in others) or 1)) if width >= WIDTH else 0

    def cells(series: blocks.Series) -> Iterator[Text]:
        spaces = _MAIN_METER if series is main else int(series.limit * scale)
        digits = max(2, len(series.written(series.limit)))
        for value in series.values:
            bar = meter(round(spaces * min(1, value / series.limit)), spaces, series.color)
            yield joined_lines([series.written(value).rjust(digits), bar])

    columns: list[Iterable[Line]] = [chart.steps, *map(cells, chart.series), chart.marks]
    rows = list(zip(*columns, strict=True))
    head = (chart.step_name, *(series.name for series in chart.series), "")
    return _grid(blocks.Table(rows, f"r{'l' * len(chart.series)}h", head), gap=1)
