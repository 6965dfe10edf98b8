"""Layout for a terminal and a notebook. It draws from the views, in the words of the language."""

from arkham.display.board import BoardMap, board_svg
from arkham.display.notebook import html
from arkham.display.terminal import plain_text, pretty, renderable

__all__ = ["BoardMap", "board_svg", "html", "plain_text", "pretty", "renderable"]
