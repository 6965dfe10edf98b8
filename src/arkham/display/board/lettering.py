"""Making any name fit a picture of the board."""

import textwrap

from rich.cells import cell_len


def one_line(text: str) -> str:
    """Without the control characters that would break a terminal's layout, or XML."""
    return "".join(letter if letter.isprintable() else " " for letter in text)


def wrapped(text: str, cells: int) -> list[str]:
    """In lines that fit so many terminal cells, of which some letters take two."""
    widest = max(map(cell_len, text), default=1)
    return textwrap.wrap(one_line(text), max(1, cells // max(1, widest))) or [""]
