"""Showing a thing as plain text, through rich, and at IPython's prompt."""

import os
import sys
import unicodedata
from collections.abc import Iterator
from typing import Any

from attrs import frozen
from rich.cells import cell_len
from rich.console import Console, ConsoleOptions, RenderableType
from rich.measure import Measurement
from rich.segment import Segment

from arkham.display.layout_by_type import layout
from arkham.display.story import event_line
from arkham.display.text_rows import WIDEST, WIDTH, rows_of, terminal_width
from arkham.model.events import Event
from arkham.model.state import Action


@frozen
class _Legible:
    """A thing laid out for the width of its console, in the characters that this can write."""

    thing: object

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> Iterator[Segment]:
        width = min(WIDEST, options.max_width)
        for row in rows_of(layout(self.thing, width), width):
            for text, style, _ in row:
                yield Segment(_writable(text, options.encoding), style)
            yield Segment.line()

    def __rich_measure__(self, console: Console, options: ConsoleOptions) -> Measurement:
        return Measurement.get(console, options, layout(self.thing)).with_maximum(WIDTH)


def renderable(thing: object) -> RenderableType:
    """For any rich console. A `Text`, or another rich renderable, is made safe to print too."""
    return _Legible(thing)


def plain_text(thing: object) -> str:
    """Without colour, and in the characters that `print` can write."""
    if type(thing) is Action:  # a hint shows its reason too
        return str(thing)
    if isinstance(thing, Event):
        text = event_line(thing).plain
    else:
        width = terminal_width()
        rows = rows_of(layout(thing, width), width)
        text = "\n".join("".join(part.text for part in row) for row in rows)
    return _writable(text, getattr(sys.stdout, "encoding", None) or "utf-8")


def pretty(thing: object, printer: Any) -> None:
    """In full at IPython's prompt, and as its one-line `repr` inside a list or a tuple."""
    if len(getattr(printer, "stack", ())) > 1:
        printer.text(repr(thing))
        return
    # A Jupyter kernel sets FORCE_COLOR, so rich would take it for a terminal.
    if sys.stdout.isatty() and not os.environ.get("NO_COLOR"):
        console = Console(force_jupyter=False)
        with console.capture() as capture:
            console.print(renderable(thing))
        text = capture.get().removesuffix("\n")
    else:
        text = plain_text(thing)
    for number, line in enumerate(text.split("\n")):
        if number:
            printer.break_()
        printer.text(line)


def _writable(text: str, encoding: str) -> str:
    return text if text.isascii() else "".join(_stand_in(letter, encoding) for letter in text)


def _stand_in(letter: str, encoding: str) -> str:
    """The letter, or else without its accent, or else question marks that are as wide."""
    for candidate in (letter, unicodedata.normalize("NFD", letter)[0]):
        if candidate.encode(encoding, "ignore"):
            return candidate
    return "?" * cell_len(letter)
