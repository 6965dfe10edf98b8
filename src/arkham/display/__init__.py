"""How things are shown: as plain text, in a terminal, in IPython and in a notebook."""

from arkham.display.board import BoardMap, board_svg
from arkham.display.descriptions import describe
from arkham.display.notebook import html
from arkham.display.questions import menu, question
from arkham.display.story import tell
from arkham.display.terminal import plain_text, pretty, renderable

__all__ = [
    "BoardMap",
    "board_svg",
    "describe",
    "html",
    "menu",
    "plain_text",
    "pretty",
    "question",
    "renderable",
    "tell",
]
