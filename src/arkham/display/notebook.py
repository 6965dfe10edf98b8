"""Showing a thing as HTML. It sets no background, and so suits a light page and a dark one."""

from html import escape
from typing import Final

from rich.console import RenderableType
from rich.segment import Segment

from arkham.display.board import BoardMap, board_svg
from arkham.display.board.svg_board import drawing
from arkham.display.layout_by_type import layout
from arkham.display.sheets import sheet
from arkham.display.situation import situation
from arkham.display.text_rows import rows_of
from arkham.model.state import Game
from arkham.views.game_view import GameView, game_view

# Middle tones, which stand out from white and from black alike.
_COLORS: Final = {
    "red": "#dc4440",
    "green": "#2b8a45",
    "yellow": "#a87208",
    "blue": "#3b78d8",
    "magenta": "#b052c4",
    "cyan": "#108794",
}
_TEXT: Final = (
    "margin:0.4em 0;padding:0;background:none;color:inherit;white-space:pre;overflow-x:auto;"
    "font:13px/1.35 ui-monospace,Menlo,Consolas,'DejaVu Sans Mono',monospace"
)


def html(thing: object) -> str:
    if isinstance(thing, BoardMap):
        return board_svg(thing.game)
    if isinstance(thing, Game):
        return _game(game_view(thing, with_odds=True))
    return _text(layout(thing))


def _game(view: GameView) -> str:
    """The board beside the situation and its menu. The sheet of whoever decides lies open."""
    deciding = view.question and view.question.who.id
    sheets = "".join(
        f"<details{' open' * (who.id == deciding)}>"
        f'<summary style="cursor:pointer;display:list-item">{escape(who.name)}</summary>'
        f"{_text(sheet(who, view.content))}</details>"
        for who in view.investigators
    )
    return (
        '<div style="display:flex;flex-wrap:wrap;gap:0 1.5em;align-items:flex-start">'
        f'<div style="flex:1 1 480px;max-width:760px">{drawing(view)}</div>'
        f'<div style="max-width:100%">{_text(situation(view))}{sheets}</div></div>'
    )


def _text(picture: RenderableType) -> str:
    lines = "\n".join("".join(map(_span, row)) for row in rows_of(picture))
    return f'<pre style="{_TEXT}">{lines}</pre>'


def _span(segment: Segment) -> str:
    text, style = escape(segment.text), segment.style
    if not style:
        return text
    color = _COLORS.get(style.color.name) if style.color else None
    rules = {
        f"color:{color}": color,
        "font-weight:bold": style.bold,
        "font-style:italic": style.italic,
        "opacity:0.7": style.dim,
    }
    return f'<span style="{";".join(rule for rule, on in rules.items() if on)}">{text}</span>'
