"""Showing a thing as plain text, through rich, and at IPython's prompt."""

import os
import sys
from collections.abc import Iterator
from functools import partial
from typing import Any

from attrs import frozen
from rich.console import Console, ConsoleOptions, RenderableType
from rich.measure import Measurement
from rich.segment import Segment

from arkham.display.layout_by_type import layout
from arkham.display.stand_ins import respelled, writable
from arkham.display.story import event_line
from arkham.display.text_rows import WIDEST, WIDTH, rows_of, terminal_width
from arkham.languages import spelled_by
from arkham.model.events import Event
from arkham.model.state import Action


@frozen
class _Legible:
    """A thing laid out for the width of its console, in the characters that this can write."""

    thing: object

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> Iterator[Segment]:
        width = min(WIDEST, options.max_width)
        for row in _rows(self.thing, width, options.encoding):
            for text, style, _ in row:
                yield Segment(writable(text, options.encoding), style)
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
    encoding = getattr(sys.stdout, "encoding", None) or "utf-8"
    if isinstance(thing, Event):
        text = event_line(thing).plain
    else:
        rows = _rows(thing, terminal_width(), encoding)
        text = "\n".join("".join(part.text for part in row) for row in rows)
    return writable(text, encoding)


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


def _rows(thing: object, width: int, encoding: str) -> list[list[Segment]]:
    with spelled_by(partial(respelled, encoding=encoding)):
        return rows_of(layout(thing, width), width)
