"""Layout for a terminal and a notebook. It draws from the views, in the words of the language."""

from arkham.display.board import BoardMap, board_svg
from arkham.display.gate_chances import gate_chances_html, gate_chances_table
from arkham.display.notebook.charts import progress_html, report_html
from arkham.display.notebook.layout_by_type import html, update_html
from arkham.display.pages import after_moves, close_look, gate_cards_of_color
from arkham.display.terminal import plain_text, pretty, renderable
from arkham.engine.queries import unseen
from arkham.text.words import words

__all__ = [
    "BoardMap",
    "after_moves",
    "board_svg",
    "close_look",
    "gate_cards_of_color",
    "gate_chances_html",
    "gate_chances_table",
    "html",
    "plain_text",
    "pretty",
    "progress_html",
    "renderable",
    "report_html",
    "unseen",
    "update_html",
    "words",
]
