"""The page that everything is laid out on. It is drawn in ASCII, so any console can show it."""

import io
import re
import shutil
from collections.abc import Iterable
from typing import Final

from rich.console import Console, ConsoleOptions, RenderableType
from rich.segment import Segment
from rich.table import Column, Table
from rich.text import Text

from arkham.languages import spelled
from arkham.text.view import Track

WIDTH: Final = 80  # where there is no terminal to ask
WIDEST: Final = 160
LABELS_WIDTH: Final = 20  # with their gap. It leaves room for the three sliders side by side.
NO_BREAK: Final = "\N{NO-BREAK SPACE}"
DICE: Final = r"\[[1-6 ]+\]"  # faces are written like this in every language
# Codes that Unicode keeps for a program's own use stand for the spaces that end no row.
_UNBROKEN, _JOINED = "\ufdd0", "\ufdd1"
_SPACES: Final = str.maketrans({_UNBROKEN: NO_BREAK, _JOINED: " "})


class _Page(Console):
    """rich would end a row at a no-break space or between dice, so it is shown letters there."""

    def render(
        self, renderable: RenderableType, options: ConsoleOptions | None = None
    ) -> Iterable[Segment]:
        if not isinstance(renderable, Text) or (
            renderable.plain.isascii() and not re.search(DICE, renderable.plain)
        ):
            return super().render(renderable, options)
        text = renderable.blank_copy()
        for words, style, _ in Text.assemble(renderable).render(self):
            text.append(spelled(words).replace(NO_BREAK, _UNBROKEN), style)
        text.plain = re.sub(DICE, unbroken, text.plain)
        return (
            it._replace(text=it.text.translate(_SPACES)) for it in super().render(text, options)
        )


def unbroken(words: re.Match[str]) -> str:
    """The words that were found, which a page will now keep on one row."""
    return words[0].replace(" ", _JOINED)


def terminal_width() -> int:
    return min(shutil.get_terminal_size((WIDTH, 24)).columns, WIDEST)


def terminal_height() -> int:
    """The rows of the terminal, or 0 where there is none, as in a pipe."""
    return shutil.get_terminal_size((WIDTH, 0)).lines


def flowed(parts: Iterable[Text], width: int, gap: str = " ", indent: int = 2) -> list[Text]:
    """As many whole parts to a row as fit. The later rows are indented."""
    rows: list[Text] = []
    for part in parts:
        if rows and rows[-1].cell_len + len(gap) + part.cell_len <= width:
            rows[-1] = Text.assemble(rows[-1], gap, part)
        else:
            rows.append(Text.assemble(" " * indent if rows else "", part))
    return rows


def labelled(rows: Iterable[tuple[str, str | Text]]) -> Table:
    """Labels down the left, each with its text. A row with nothing to say is left out."""
    table = Table.grid(
        Column(style="bold", overflow="fold", max_width=LABELS_WIDTH - 2),
        Column(overflow="fold", ratio=1),
        padding=(0, 2, 0, 0),
        expand=True,
    )
    for label, text in rows:
        if text:
            table.add_row(Text(label), Text.assemble(text))
    return table


def track_bar(track: Track, color: str) -> Text:
    return Text.assemble(
        ("#" * track.level, color), ("." * ((track.limit or 0) - track.level), "dim")
    )


def rows_of(picture: RenderableType, width: int = WIDTH) -> list[list[Segment]]:
    """Its lines of styled text, with no trailing spaces."""
    console = _Page(file=io.StringIO(), width=width, force_jupyter=False, legacy_windows=False)
    return [_trimmed(row) for row in console.render_lines(picture, pad=False)]


def height(picture: RenderableType, width: int) -> int:
    return len(rows_of(picture, width))


def _trimmed(row: list[Segment]) -> list[Segment]:
    while row and not row[-1].text.strip():
        row = row[:-1]
    return [*row[:-1], Segment(row[-1].text.rstrip(), row[-1].style)] if row else []
