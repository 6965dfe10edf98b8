"""Showing things. `pages` lays each out in `blocks`, which `terminal` or `notebook` then writes."""

import os
import sys
from collections.abc import Iterator
from functools import partial
from typing import Any

from attrs import frozen
from rich.console import Console, ConsoleOptions, RenderableType
from rich.measure import Measurement
from rich.segment import Segment

from arkham.display.board import BoardMap, board_svg
from arkham.display.notebook import html_of
from arkham.display.pages import page_of
from arkham.display.story import event_line
from arkham.display.terminal import (
    WIDEST,
    WIDTH,
    respelled,
    rows_of,
    terminal_width,
    text_of,
    writable,
)
from arkham.engine.queries import unseen
from arkham.languages import spelled_by
from arkham.model.events import Event
from arkham.text.words import words

__all__ = ["BoardMap", "board_svg", "html", "plain_text", "pretty", "renderable", "unseen", "words"]


@frozen
class _Renderable:
    """A thing that is laid out for the console that prints it: its width and its encoding."""

    thing: object

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> Iterator[Segment]:
        for row in self._rows(min(WIDEST, options.max_width), options.encoding):
            for text, style, _ in row:
                yield Segment(writable(text, options.encoding), style)
            yield Segment.line()

    def __rich_measure__(self, console: Console, options: ConsoleOptions) -> Measurement:
        rows = self._rows(min(WIDTH, options.max_width), options.encoding)
        widest = max(map(Segment.get_line_length, rows), default=0)
        return Measurement(widest, widest)

    def _rows(self, width: int, encoding: str) -> list[list[Segment]]:
        with spelled_by(partial(respelled, encoding=encoding)):
            return rows_of(page_of(self.thing), width)


def renderable(thing: object) -> RenderableType:
    """A printable thing, or a rich `Text`, in a form that any rich console can print."""
    return _Renderable(thing)


def plain_text(thing: object) -> str:
    """A printable thing as text with no color, in the characters that `print` can write."""
    encoding = getattr(sys.stdout, "encoding", None) or "utf-8"
    if isinstance(thing, Event):  # which stays on one line, however long
        return writable(event_line(thing).plain, encoding)
    with spelled_by(partial(respelled, encoding=encoding)):
        return writable(text_of(page_of(thing), terminal_width()), encoding)


def html(thing: object) -> str:
    """A printable thing as the output of a notebook's cell."""
    return html_of(page_of(thing))


def pretty(thing: object, printer: Any) -> None:
    """Show a thing in full at IPython's prompt, but as its `repr` inside a list or a tuple."""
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
