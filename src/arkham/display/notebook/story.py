"""The story: a paragraph for each thing that happened, with the earlier turns folded away."""

import re
from collections.abc import Iterable
from typing import Final

from rich.console import Console
from rich.text import Text

from arkham.display.notebook.markup import Html, colored, faint, folded, joined, paragraph, tag
from arkham.display.story import told_paragraphs
from arkham.display.text_rows import DICE
from arkham.model.components import Content
from arkham.model.events import Event, PhaseBegan
from arkham.text.paragraphs import begins_turn
from arkham.text.story import paragraph_text

_OPEN_TURNS: Final = 2  # the one that has just been played, and the start of the next


def story(events: Iterable[Event], content: Content) -> Html:
    turns: list[tuple[str, list[Html]]] = [("", [])]
    for told, text in told_paragraphs(events, content):
        if not isinstance(first := told.events[0], PhaseBegan):
            turns[-1][1].append(line(text))
            continue
        heading = paragraph_text(told, content).text
        if begins_turn(first):
            turns.append((tag("strong", heading), []))
        else:
            turns[-1][1].append(paragraph(faint(tag("strong", heading))))
    return joined(
        folded(heading, *lines, is_open=number >= len(turns) - _OPEN_TURNS)
        if heading and lines
        else joined([paragraph(heading), *lines])
        for number, (heading, lines) in enumerate(turns)
    )


def line(text: Text) -> Html:
    """A paragraph, with the colors and the emphasis that it has in a terminal."""
    parts, console = [], Console(force_jupyter=False)
    for words, style, _ in Text.assemble(text).render(console):
        if re.fullmatch(DICE, words):  # a row of dice wraps only if it is wider than the page
            words = tag("span", words, style="display:inline-block")
        if style:
            words = tag("strong", words) if style.bold else words
            words = tag("em", words) if style.italic else words
            words = colored(words, style.color.name) if style.color else words
        parts.append(words)
    return paragraph(joined(parts))
