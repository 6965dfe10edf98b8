"""The page that everything is laid out on. It is drawn in ASCII, so any console can show it."""

import io
from collections.abc import Iterable
from typing import Final

from rich.console import Console, RenderableType
from rich.segment import Segment
from rich.table import Column, Table
from rich.text import Text

from arkham.views.game_view import Track

WIDTH: Final = 80
_LABEL_WIDTH: Final = 18  # which leaves room for the three sliders side by side


def labelled(rows: Iterable[tuple[str, str | Text]]) -> Table:
    """Labels down the left, each with its text. A row with nothing to say is left out."""
    table = Table.grid(
        Column(style="bold", overflow="fold", max_width=_LABEL_WIDTH),
        Column(overflow="fold", ratio=1),
        padding=(0, 2, 0, 0),
        expand=True,
    )
    for label, text in rows:
        if text:
            table.add_row(Text(label), Text.assemble(text))
    return table


def track_bar(track: Track, color: str) -> Text:
    return Text.assemble(("#" * track.level, color), ("." * (track.limit - track.level), "dim"))


def rows_of(picture: RenderableType, width: int = WIDTH) -> list[list[Segment]]:
    """Its lines of styled text, with no trailing spaces."""
    console = Console(file=io.StringIO(), width=width, force_jupyter=False, legacy_windows=False)
    return [_trimmed(row) for row in console.render_lines(picture, pad=False)]


def _trimmed(row: list[Segment]) -> list[Segment]:
    while row and not row[-1].text.strip():
        row = row[:-1]
    return [*row[:-1], Segment(row[-1].text.rstrip(), row[-1].style)] if row else []
