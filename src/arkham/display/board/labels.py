"""The labels of the pieces, and making any name fit a picture of the board."""

import textwrap
from typing import NamedTuple

from rich.cells import cell_len

from arkham.display.text_rows import NO_BREAK
from arkham.model.components import Place
from arkham.text.board import token_text
from arkham.text.views.game_view import GameView, TokenKind


class LabelledToken(NamedTuple):
    kind: TokenKind
    label: str


def tokens_at(view: GameView, place: Place, area: int | None = None) -> list[LabelledToken]:
    return [
        LabelledToken(token.kind, one_line(token_text(token, view.content)))
        for token in view.tokens_at(place.id, area)
    ]


def one_line(text: str) -> str:
    """Without the control characters that would break a terminal's layout, or XML."""
    return "".join(it if it.isprintable() or it == NO_BREAK else " " for it in text)


def wrapped(text: str, cells: int, cut_words: bool = True) -> list[str]:
    """In lines that fit so many terminal cells, of which some letters take two."""
    widest = max(map(cell_len, text), default=1)
    letters = max(1, cells // max(1, widest))
    return textwrap.wrap(one_line(text), letters, break_long_words=cut_words) or [""]
