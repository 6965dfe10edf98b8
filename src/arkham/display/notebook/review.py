"""A review in a notebook. Its chart is an `<img>`, since an untrusted notebook drops an `<svg>`."""

from collections.abc import Iterator
from html import escape
from math import ceil
from typing import Final

from arkham.analysis.review.records import Review, TurningPoint
from arkham.display.board.svg_shapes import element
from arkham.display.notebook.markup import (
    COLORS,
    Html,
    colored,
    faint,
    folded,
    joined,
    paragraph,
    svg_image,
    table,
    tag,
    title,
)
from arkham.display.review import (
    COLORS_OF_FIGURES,
    lettered,
    letters_at,
    limits,
    point_color,
)
from arkham.text.review import ReviewText, review_text, turning_point_text

_WIDTH, _LEFT, _RIGHT = 720, 44, 24
_HEIGHTS: Final = {"win_chance": 130, "doom": 42, "terror": 42, "seals": 42}
_GAP: Final = 30  # above each panel, for its name
_GRAY: Final = "#808080"  # which shows on white and on black
_MOST_LABELS: Final = 22


def review_html(review: Review) -> Html:
    said = review_text(review)
    rows = [
        (said.turn(row), said.chance(row.win_chance), *map(str, (row.doom, row.terror, row.seals)))
        for row in review.turns
    ]
    figures = table(rows, "rrrrr", list(said.columns.values()))
    if len(rows) > 1:
        chart = svg_image(_drawing(review, said), said.chart, "height:auto")
        figures = joined([chart, folded(said.chart, figures)])
    points = [(letter, turning_point(point)) for letter, point in lettered(review)]
    told = [paragraph(tag("strong", said.turning_points)), table(points, "hl")] if points else []
    notes = (paragraph(faint(note)) for note in said.notes)
    return joined([title(said.headline), figures, *told, *notes])


def turning_point(point: TurningPoint) -> Html:
    said = turning_point_text(point)
    return joined([colored(said.heading, point_color(point), "strong"), said.story], " ")


def _drawing(review: Review, said: ReviewText) -> str:
    """A panel for each figure, one below another, over the same turns."""
    count = len(review.turns)
    xs = [_LEFT + (_WIDTH - _LEFT - _RIGHT) * n / (count - 1) for n in range(count)]
    parts, bottom = list[str](), 0
    for name, height in _HEIGHTS.items():
        bottom += _GAP + height
        parts += _panel(review, said, name, xs, bottom)
    labelled = list(zip(xs, review.turns, strict=True))[:: ceil(count / _MOST_LABELS)]
    parts += (_text(said.turn(row), x, bottom + 16) for x, row in labelled)
    parts.append(_text(said.columns["turn"], _WIDTH / 2, bottom + 32))
    return element(
        "svg",
        "".join(parts),
        xmlns="http://www.w3.org/2000/svg",
        width=_WIDTH,
        height=bottom + 38,
        viewBox=f"0 0 {_WIDTH} {bottom + 38}",
        font_family="sans-serif",
        font_size=11,
    )


def _panel(
    review: Review, said: ReviewText, name: str, xs: list[float], bottom: int
) -> Iterator[str]:
    height, most, color = _HEIGHTS[name], limits(review)[name], COLORS[COLORS_OF_FIGURES[name]]
    is_chance = name == "win_chance"
    yield _text(said.columns[name], _LEFT, bottom - height - 7, color, "start")
    for level in (0, 0.5, 1) if is_chance else (0, most):
        y = bottom - height * level / most
        yield element("path", d=f"M{_LEFT} {y:g}H{_WIDTH - _RIGHT}", stroke=_GRAY, opacity=0.3)
        yield _text(said.chance(level) if is_chance else str(level), _LEFT - 8, y + 4, anchor="end")
    ys = [bottom - height * min(1, getattr(row, name) / most) for row in review.turns]
    line = " ".join(f"{x:.1f},{y:.1f}" for x, y in zip(xs, ys, strict=True))
    area = f"{xs[0]:g},{bottom} {line} {xs[-1]:g},{bottom}"
    yield element("polygon", points=area, fill=color, opacity=0.12)
    yield element("polyline", points=line, fill="none", stroke=color, stroke_width=2)
    for x, y, row in zip(xs, ys, review.turns, strict=True):
        if is_chance and (letters := letters_at(review, row)):
            yield element("circle", cx=x, cy=y, r=4, fill=color)
            yield _text(letters, x, y + 17 if row.win_chance > 0.9 else y - 9, color)


def _text(words: str, x: float, y: float, color: str = _GRAY, anchor: str = "middle") -> str:
    weight = "normal" if color == _GRAY else "bold"
    style = {"fill": color, "text_anchor": anchor, "font_weight": weight}
    return element("text", escape(words), x=x, y=y, **style)
