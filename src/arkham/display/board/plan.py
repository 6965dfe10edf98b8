"""What both pictures of the board share: where the streets lie, and the labels of the pieces."""

import textwrap
from statistics import fmean
from typing import NamedTuple

from rich.cells import cell_len

from arkham.display.terminal import NO_BREAK
from arkham.model.components import Content, Place
from arkham.text.board import token_text
from arkham.text.view import TokenKind, View

_SAME_ROW = 5  # how far apart two streets can be on the board, and still be drawn side by side


def places_of(content: Content, kind: str) -> list[Place]:
    return [place for place in content.places.values() if place.kind == kind]


def locations_on(content: Content, street: Place) -> list[Place]:
    return [place for place in places_of(content, "location") if place.street == street.id]


def street_rows(content: Content) -> list[dict[int, Place]]:
    """The streets in rows from north to south. A row's keys are 0 for west and 1 for east."""
    streets = sorted(places_of(content, "street"), key=lambda street: street.y)
    middle = fmean([street.x for street in streets if street.x] or [0])  # homebrew may have no `x`
    rows: list[dict[int, Place]] = []
    for street in streets:
        side = int(street.x > middle)
        if not rows or side in rows[-1] or street.y - rows[-1][1 - side].y > _SAME_ROW:
            rows.append({})
        rows[-1][side] = street
    return rows


def street_links(content: Content) -> list[tuple[str, str]]:
    """Each pair of streets that are one step apart, the more northern first."""
    streets = [street for row in street_rows(content) for street in row.values()]
    return [
        (street.id, other.id)
        for index, street in enumerate(streets)
        for other in streets[index + 1 :]
        if other.id in street.neighbors
    ]


class LabelledToken(NamedTuple):
    kind: TokenKind
    label: str


def tokens_at(view: View, place: Place, area: int | None = None) -> list[LabelledToken]:
    return [
        LabelledToken(token.kind, one_line(token_text(token, view.content)))
        for token in view.tokens_at(place.id, area)
    ]


def areas_of(place: Place) -> tuple[int | None, ...]:
    """The two areas of another world, or None alone for any other place."""
    return (1, 2) if place.kind == "world" else (None,)


def one_line(text: str) -> str:
    """The text with a space for each control character, which would break a terminal or XML."""
    return "".join(it if it.isprintable() or it == NO_BREAK else " " for it in text)


def wrapped(text: str, cells: int, cut_words: bool = True) -> list[str]:
    """The text in lines of at most so many terminal cells. Some letters take two cells."""
    widest = max(map(cell_len, text), default=1)
    letters = max(1, cells // max(1, widest))
    return textwrap.wrap(one_line(text), letters, break_long_words=cut_words) or [""]
