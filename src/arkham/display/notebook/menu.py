"""The question and its menu, numbered as `table.do` takes it."""

from collections.abc import Sequence
from typing import Final

from arkham.display.menu import Entry, grouped, menu_entries, view_entries
from arkham.display.notebook.markup import (
    Html,
    code,
    colored,
    faint,
    folded,
    joined,
    labelled,
    paragraph,
    table,
    tag,
)
from arkham.display.notebook.story import line
from arkham.display.story import outcome_line
from arkham.text.labels import label_text
from arkham.text.notebook import more_actions
from arkham.text.questions import question_text
from arkham.text.questions.turn import reach_rows
from arkham.text.view import View

_MOST_ROWS: Final = 12
_ROW_LETTERS: Final = 50


def question_and_menu(view: View, most_rows: int = _MOST_ROWS) -> Html:
    """Once the game is over, the outcome replaces the question."""
    if view.asked is None:
        assert view.outcome is not None
        return line(outcome_line(view.outcome))
    said = question_text(view.asked, view)
    single, groups = grouped(menu_entries(view.asked.options, said.notes, view.content), view)
    reach = labelled(reach_rows(view))
    return _question(
        said.sentence,
        said.facts,
        _menu(single, most_rows),
        *(paragraph(*map(_cell, group)) for group in groups),
        paragraph(faint(said.footnote)),
        paragraph(reach and label_text("within_reach")),
        reach,
    )


def brief_view(view: View) -> Html:
    """Where the game stands, and then the question with its options, or the outcome."""
    if view.outcome:
        return joined([paragraph(view.summary), line(outcome_line(view.outcome))])
    menu = _menu(view_entries(view), _MOST_ROWS)
    return joined([paragraph(view.summary), _question(view.question or "", view.facts, menu)])


def _question(sentence: str, facts: Sequence[str], *menu: Html) -> Html:
    parts = paragraph(tag("strong", sentence)), *map(paragraph, facts), *menu
    return tag("div", *parts, style="margin-top:8px;max-width:760px")


def _menu(entries: Sequence[Entry], most_rows: int) -> Html:
    """The end of a long one is folded away."""
    if len(entries) <= most_rows + 1:
        return _rows(entries) if entries else Html()
    shown, rest = entries[:most_rows], entries[most_rows:]
    return joined([_rows(shown), folded(more_actions(len(rest)), _rows(rest))])


def _cell(entry: Entry) -> Html:
    words = joined([faint(str(entry.number)), code(entry.command), entry.note], " ")
    return tag("span", words, style="display:inline-block;margin:0 5px")


def _rows(entries: Sequence[Entry]) -> Html:
    """Short notes have a column of their own. Long ones run on from their actions."""
    rows = [
        (
            faint(str(it.number)),
            code(it.command),
            joined([colored(it.chance, "yellow", "strong"), it.note], " "),
        )
        for it in entries
    ]
    letters = max(len(it.command) for it in entries) + max(len(it.tail) for it in entries)
    if letters <= _ROW_LETTERS:
        return table(rows, "rll")
    return table(((number, joined(rest, "\N{NO-BREAK SPACE} ")) for number, *rest in rows), "rl")
