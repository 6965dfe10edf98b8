"""Both writers show every kind of block, and take none of its text for markup."""

from html import escape

import pytest
from rich.text import Text

from arkham.display import blocks, html, plain_text

NAME = "[red]<b>&"
BLOCKS = [
    NAME,
    Text(NAME, blocks.COMMAND),
    blocks.Heading(NAME),
    blocks.Heading("Title", NAME),
    blocks.Heading(NAME, is_minor=True),
    blocks.Indented(NAME, 2),
    blocks.Flow([Text(NAME)]),
    blocks.Table([[NAME]], "l"),
    blocks.Table([["1"]], "r", [NAME]),
    blocks.Choices([blocks.Choice(1, "pass", "50%", NAME)]),
    blocks.Bars([blocks.Bar(NAME, ["0"], 0, "red")]),
    blocks.Chart("Levels", "Turn", ["1", "2"], [blocks.Series(NAME, [0, 3], 2, "red")], ["", "A"]),
    blocks.Fold(NAME, "inside"),
    blocks.Fold("Summary", NAME),
    blocks.Columns([blocks.Column(NAME)]),
    blocks.Frame(NAME, "red"),
    blocks.Image("<svg/>", NAME),
    blocks.Fitted(lambda width: NAME),
]


@pytest.mark.parametrize("block", BLOCKS, ids=lambda block: type(block).__name__)
def test_the_text_of_a_block_is_shown_as_it_stands(block):
    assert NAME in plain_text([block])
    assert escape(NAME) in html([block])
    assert "<b>" not in html([block])


def test_an_empty_line_is_left_out_and_a_blank_row_is_only_for_a_terminal():
    page = ["first", "", Text(), blocks.BLANK_ROW, "last"]
    assert plain_text(page) == "first\n\nlast"
    assert html(page) == html(["first", "last"])
