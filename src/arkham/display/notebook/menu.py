"""The question and its menu, numbered as `table.do` takes it."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import Final

from arkham.commands.shown import command_text
from arkham.display.menu import Entry, percentage
from arkham.display.notebook.markup import (
    Html,
    code,
    colored,
    faint,
    folded,
    joined,
    paragraph,
    table,
    tag,
)
from arkham.display.notebook.story import line
from arkham.display.story import outcome_line
from arkham.front_end.view import View
from arkham.model.components import Content
from arkham.model.state import Action
from arkham.text.notebook import more_actions
from arkham.text.questions import question_text
from arkham.views.game_view import GameView

_MOST_ROWS: Final = 12
_ROW_LETTERS: Final = 50


def question_and_menu(view: GameView, most_rows: int = _MOST_ROWS) -> Html:
    """Once the game is over, the outcome replaces the question."""
    if view.question is None:
        assert view.outcome is not None
        return line(outcome_line(view.outcome))
    said = question_text(view.question, view)
    options = zip(view.question.options, said.notes, strict=True)
    menu = _menu(((it.action, it.chance, note) for it, note in options), most_rows, view.content)
    return _question(said.sentence, said.facts, menu, paragraph(faint(said.footnote)))


def brief_view(view: View) -> Html:
    """Where the game stands, and then the question with its options, or the outcome."""
    if view.outcome:
        return joined([paragraph(view.summary), line(outcome_line(view.outcome))])
    menu = _menu(
        ((it.action, it.chance, it.label) for it in view.options), _MOST_ROWS, view.content
    )
    return joined([paragraph(view.summary), _question(view.question or "", view.facts, menu)])


def _question(sentence: str, facts: Sequence[str], *menu: Html) -> Html:
    parts = paragraph(tag("strong", sentence)), *map(paragraph, facts), *menu
    return tag("div", *parts, style="margin-top:8px;max-width:760px")


def _menu(
    options: Iterable[tuple[Action, Fraction | None, str]], most_rows: int, content: Content
) -> Html:
    """The end of a long one is folded away."""
    entries = [
        Entry(number, action, command_text(action, content), percentage(chance), note)
        for number, (action, chance, note) in enumerate(options, 1)
    ]
    if len(entries) <= most_rows + 1:
        return _rows(entries)
    shown, rest = entries[:most_rows], entries[most_rows:]
    return joined([_rows(shown), folded(more_actions(len(rest)), _rows(rest))])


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
