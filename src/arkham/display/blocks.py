"""The blocks that a page is made of. `terminal` and `notebook` each know how to write them all.

A line is a string, or a rich `Text` of styled spans. A list is its blocks, one below another.
A line with no text is left out, so a page need not ask whether it has something to say.
"""

from collections.abc import Callable, Iterable, Sequence
from typing import Final, NamedTuple, TypeAlias

from attrs import frozen
from rich.style import Style
from rich.text import Text

Line: TypeAlias = str | Text

BLANK_ROW: Final = " "  # A notebook has margins instead.
DICE: Final = r"\[[1-6 ]+\]"  # Faces are written like this in every language.
COMMAND: Final = Style(color="cyan", meta={"is_command": True})  # words that a player can type
METER: Final = Style(meta={"is_meter": True})  # "#" for each full space, and "." for an empty one
UNBROKEN: Final = Style(meta={"is_unbroken": True})  # words that stay on one row, if they fit


@frozen
class Heading:
    """A title, or with `is_minor` the small heading of a part, such as a phase of a turn."""

    text: str
    subtitle: str = ""
    is_minor: bool = False


@frozen
class Indented:
    """A line whose rows all begin some columns from the left."""

    line: Line
    columns: int


@frozen
class Flow:
    """Short cells that fill each row before they begin the next, and are never split."""

    cells: Sequence[Text]
    separator: str = " "
    cell_width: int = 0  # to which a terminal pads the cells, so that they stand in columns
    indent: int = 0  # of a terminal's later rows


@frozen
class Table:
    """Rows of cells. `aligned` has a letter for each column: l, c, r, or h for rows' labels."""

    rows: Sequence[Sequence[Line]]
    aligned: str
    head: Sequence[str] = ()


class Choice(NamedTuple):
    """One action of a menu."""

    number: int
    command: str  # as it is typed in the language in use
    chance: str
    note: str

    @property
    def numbered_command(self) -> Text:
        return Text.assemble((f"{self.number:>3}", "bold"), " ", (self.command, COMMAND))


@frozen
class Choices:
    """A numbered menu."""

    choices: Sequence[Choice]
    most_rows: int = 12  # A notebook folds the rest away.
    notes_run_on: bool = False  # A terminal then gives a long note the whole width of the page.


class Bar(NamedTuple):
    """One row of a bar chart."""

    label: str
    figures: Sequence[str]
    size: float
    color: str


@frozen
class Bars:
    """A bar chart, scaled to its longest bar. `head` names the labels, and then the figures."""

    bars: Sequence[Bar]
    head: Sequence[str] = ()


class Series(NamedTuple):
    """The values that one quantity takes in a chart, on a scale from 0 to `limit`."""

    name: str
    values: Sequence[float]
    limit: int
    color: str
    written: Callable[[float], str] = str


@frozen
class Chart:
    """Quantities over the same steps, such as turns. The first series is the main one."""

    description: str
    step_name: str
    steps: Sequence[str]
    series: Sequence[Series]
    marks: Sequence[str]  # for each step, the letters that point it out, if any


class Estimate(NamedTuple):
    """One row of a chart of intervals."""

    label: str
    value: float
    interval: tuple[float, float]
    color: str


@frozen
class Intervals:
    """Estimates on either side of 0, which only a notebook draws."""

    description: str
    estimates: Sequence[Estimate]


@frozen
class ProgressBar:
    """How much of a task is done, beside the words that say so."""

    done: int
    whole: int
    words: str


@frozen
class Fold:
    """A part that unfolds in a notebook. A terminal shows it whole, unless it `is_optional`."""

    summary: str
    inside: "Block"
    is_open: bool = False
    is_optional: bool = False


class Column(NamedTuple):
    """One of several columns, with its usual and its greatest width in pixels."""

    inside: "Block"
    width: int = 420
    widest: int = 640


@frozen
class Columns:
    """Blocks side by side in a wide notebook, and otherwise one below another."""

    columns: Sequence[Column]


@frozen
class Frame:
    """A sheet, a card or a marker, around which a notebook draws a border."""

    inside: "Block"
    color: str


@frozen
class Image:
    """An SVG drawing. A terminal shows the `description` in its place."""

    svg: str
    description: str
    tallest: int = 0  # in pixels, if it is to shrink rather than be taller


@frozen
class Fitted:
    """A part that must be cut to the size of a terminal, and that a notebook has room for.

    A notebook that is given no block of its own shows the terminal's text as it stands.
    """

    for_terminal: "Callable[[int], Block]"  # It is given the width.
    for_notebook: "Callable[[], Block] | None" = None


Block: TypeAlias = (
    Line
    | Heading
    | Indented
    | Flow
    | Table
    | Choices
    | Bars
    | Chart
    | Intervals
    | ProgressBar
    | Fold
    | Columns
    | Frame
    | Image
    | Fitted
    | list["Block"]
)


def labelled(rows: Iterable[tuple[str, Line]]) -> Block:
    """A table with labels down the left. A row that has a label but no text is left out."""
    shown = [(label, text) for label, text in rows if text]
    return Table(shown, "hl") if shown else ""


def joined_lines(parts: Iterable[Line], separator: str = " ") -> Text:
    """One line made of all the parts that are not empty."""
    return Text(separator).join(Text.assemble(part) for part in parts if part)


def meter(level: int, limit: int | None, color: str) -> Text:
    """A row of `level` full spaces, followed by empty ones up to the limit, if there is one."""
    return Text.assemble(("#" * level, color), ("." * ((limit or 0) - level), "dim"), style=METER)
