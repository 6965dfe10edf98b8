"""Writing a page as HTML: plain elements with inline styles, which an untrusted notebook keeps."""

import re
from base64 import b64encode
from collections.abc import Iterable, Iterator, Sequence
from html import escape
from math import ceil
from typing import Final, assert_never

from rich.console import Console
from rich.text import Text

from arkham.display import blocks
from arkham.display.blocks import DICE, Block, Choice, Line, joined_lines
from arkham.display.board.svg_shapes import element
from arkham.display.terminal import terminal_width, text_of
from arkham.text.reports import more_actions

# Middle tones, which stand out from white and from black alike. Text has no background of its own.
COLORS: Final = {
    "red": "#dc4440",
    "green": "#2b8a45",
    "yellow": "#a87208",
    "blue": "#3b78d8",
    "magenta": "#b052c4",
    "cyan": "#108794",
}
_GRAY: Final = "#808080"
_FAINT: Final = "opacity:0.75"
_BORDER: Final = "1px solid rgba(128,128,128,0.3)"
_CODE: Final = "background:none;padding:0;font-size:12px;white-space:pre-wrap;display:inline-block"
_METER_SPACES: Final = str.maketrans("#.", "●○")
_MENU_LETTERS: Final = 50  # in a row whose note has a column of its own
# The sizes of the charts, in pixels.
_LONGEST_BAR: Final = 160
_CHART_WIDTH, _LEFT, _RIGHT = 720, 44, 24
_MAIN_PANEL, _OTHER_PANEL, _ABOVE_PANEL = 130, 42, 30
_ROW: Final = 24
_MOST_STEP_LABELS: Final = 22
_LONGEST_LABEL: Final = 40  # in letters


class _Html(str):
    """Markup. Any other string is escaped, even one made by adding to this or by formatting it."""


def html_of(page: Block) -> str:
    """The whole output of a cell. Its classes keep MathJax from reading "$2 or $3" as a formula."""
    style = "font-size:13px;line-height:1.35;overflow-wrap:break-word"
    return _tag("div", _written(page), class_="arkham tex2jax_ignore mathjax_ignore", style=style)


def _joined(parts: Iterable[Line], between: str = "") -> _Html:
    """The markup of all the parts that are not empty, with their text escaped."""
    return _Html(between.join(_spans(part) for part in parts if part))


def _tag(name: str, *inside: Line, **attributes: str) -> _Html:
    spelled = "".join(
        f' {key.rstrip("_")}="{escape(value)}"' for key, value in attributes.items() if value
    )
    end = "" if name == "img" else f"</{name}>"
    return _Html(f"<{name}{spelled}>{_joined(inside)}{end}")


def _spans(line: Line) -> str:
    """The markup of a line, with the colors and the emphasis that it has in a terminal."""
    if isinstance(line, str):
        return line if isinstance(line, _Html) else escape(line)
    parts = []
    for words, style, _ in Text.assemble(line).render(Console(force_jupyter=False)):
        if re.fullmatch(DICE, words):  # a row of dice wraps only if it is wider than the page
            words = _tag("span", words, style="display:inline-block")
        if style:
            color = f"color:{COLORS[style.color.name]}" if style.color else ""
            words = words.translate(_METER_SPACES) if "is_meter" in style.meta else words
            words = _tag("strong", words) if style.bold else words
            words = _tag("em", words) if style.italic else words
            if "is_command" in style.meta:
                words = _tag("code", words, style=f"{_CODE};{color}")
            elif color or style.dim:
                words = _tag("span", words, style=color or _FAINT)
        parts.append(words)
    return _joined(parts)


def _paragraph(line: Line) -> _Html:
    style = "margin:3px 0;text-align:left;white-space:pre-line"
    return _tag("p", line, style=style) if str(line).strip() else _Html()


def _written(block: Block) -> _Html:
    """The markup of a block."""
    match block:
        case str() | Text():
            return _paragraph(block)
        case list():
            return _joined(map(_written, block))
        case blocks.Heading(text, is_minor=True):
            return _paragraph(Text(text, "bold dim"))
        case blocks.Heading(text, subtitle):
            title = _tag("strong", text, style="font-size:15px")
            return _paragraph(_joined([title, Text(subtitle, "dim")], " "))
        case blocks.Indented(line, columns):
            return _tag("div", _paragraph(line), style=f"margin-left:{columns}ch")
        case blocks.Flow(cells):
            style = "display:inline-block;margin-right:10px"
            return _paragraph(_joined((_tag("span", it, style=style) for it in cells), " "))
        case blocks.Table():
            return _table(block)
        case blocks.Choices():
            return _tag("div", _written(_choices(block)), style="max-width:760px")
        case blocks.Bars():
            return _written(_bars(block))
        case blocks.Chart():
            return _written(_chart(block))
        case blocks.Intervals(description):
            return _written(blocks.Image(_intervals_svg(block), description))
        case blocks.ProgressBar(done, whole, words):
            bar = _tag("progress", value=str(done), max=str(whole), style="vertical-align:middle")
            return _paragraph(_joined([bar, words], " "))
        case blocks.Fold(summary, inside, is_open):
            if not (folded := _written(inside)):
                return _paragraph(Text(summary, "bold"))
            style = "cursor:pointer;display:list-item;padding:2px 0"
            head = _tag("summary", summary, style=style)
            return _tag("details", head, folded, open="open" * is_open)
        case blocks.Columns(columns):
            style = "display:flex;flex-wrap:wrap;gap:8px;column-gap:16px;align-items:flex-start"
            return _tag("div", *map(_column, columns), style=style)
        case blocks.Frame(inside, color):
            style = (
                f"max-width:640px;box-sizing:border-box;padding:6px 12px;"
                f"border:{_BORDER};border-left:4px solid {COLORS[color]};border-radius:6px"
            )
            return _tag("div", _written(inside), style=style)
        case blocks.Image(svg, description, tallest):
            # An untrusted notebook drops an inline <svg>, but keeps an <img>.
            source = f"data:image/svg+xml;base64,{b64encode(svg.encode()).decode()}"
            size = f"max-height:{tallest}px" if tallest else "height:auto"
            style = f"display:block;margin:0;max-width:100%;{size}"
            return _tag("img", src=source, alt=description, style=style)
        case blocks.Fitted(_, for_notebook):
            if for_notebook is None:
                return _tag("pre", text_of(block, terminal_width()))
            return _written(for_notebook())
        case _:
            assert_never(block)


def _column(column: blocks.Column) -> _Html:
    style = f"flex:1 1 {column.width}px;min-width:0;max-width:{column.widest}px"
    return _tag("div", _written(column.inside), style=style)


def _table(table: blocks.Table) -> _Html:
    def cell(line: Line, letter: str, is_head: bool) -> _Html:
        # A notebook has styles of its own for every cell, which only the cell itself can override.
        side = {"r": "right", "c": "center"}.get(letter, "left")
        style = f"text-align:{side};vertical-align:top;padding:2px 5px;line-height:1.3"
        if is_head:
            return _tag("th", line, scope="col", style=f"{style};font-weight:normal;{_FAINT}")
        if letter == "h":
            narrowest = 8 * min(len(line), 14)
            return _tag("th", line, scope="row", style=f"{style};min-width:{narrowest}px")
        wrapping = "pre-line" if letter == "l" else "pre"
        return _tag("td", line, style=f"{style};white-space:{wrapping}")

    def row(lines: Sequence[Line], is_head: bool = False) -> _Html:
        cells = (cell(*it, is_head) for it in zip(lines, table.aligned, strict=True))
        border = "" if is_head else f";border-top:{_BORDER}"
        return _tag("tr", *cells, style=f"background:none{border}")

    head = _tag("thead", row(table.head, is_head=True), style="border:none") if table.head else ""
    style = "border-collapse:collapse;table-layout:auto;margin:0;font-size:13px"
    style += ";width:100%" * (table.aligned.count("h") == 1)
    whole = _tag("table", head, _tag("tbody", *map(row, table.rows)), style=style)
    return _tag("div", whole, style="overflow-x:auto;margin:4px 0")


def _choices(menu: blocks.Choices) -> Block:
    """A menu as a table. The end of a long one is folded away."""
    if len(menu.choices) <= menu.most_rows + 1:
        return _table_of_choices(menu.choices) if menu.choices else ""
    shown, rest = menu.choices[: menu.most_rows], menu.choices[menu.most_rows :]
    return [_table_of_choices(shown), blocks.Fold(more_actions(len(rest)), _table_of_choices(rest))]


def _table_of_choices(choices: Sequence[Choice]) -> blocks.Table:
    """A table in which short notes have a column of their own, and long ones run on."""
    numbers = [Text(str(it.number), "dim") for it in choices]
    commands = [Text(it.command, blocks.COMMAND) for it in choices]
    notes = [joined_lines([Text(it.chance, "bold yellow"), it.note]) for it in choices]
    if max(map(len, commands)) + max(map(len, notes)) <= _MENU_LETTERS:
        return blocks.Table(list(zip(numbers, commands, notes, strict=True)), "rll")
    lines = (joined_lines(it, "\N{NO-BREAK SPACE} ") for it in zip(commands, notes, strict=True))
    return blocks.Table(list(zip(numbers, lines, strict=True)), "rl")


def _bars(chart: blocks.Bars) -> blocks.Table:
    """A bar chart as a table, so that its figures remain where styles are stripped."""
    longest = max(bar.size for bar in chart.bars)

    def drawn(bar: blocks.Bar) -> _Html:
        pixels = bar.size and max(1, round(_LONGEST_BAR * bar.size / longest))
        style = f"width:{pixels:g}px;height:12px;margin-top:2px;background:{COLORS[bar.color]}"
        return _tag("div", style=f"{style};border-radius:2px")

    rows = [(bar.label, *bar.figures, drawn(bar)) for bar in chart.bars]
    aligned = f"l{'r' * len(chart.bars[0].figures)}l"
    return blocks.Table(rows, aligned, (*chart.head, "") if chart.head else ())


def _chart(chart: blocks.Chart) -> Block:
    """A drawing with its figures folded below it, or the figures alone if there is one step."""
    columns = (map(series.written, series.values) for series in chart.series)
    head = (chart.step_name, *(series.name for series in chart.series))
    figures = blocks.Table(list(zip(chart.steps, *columns, strict=True)), "r" * len(head), head)
    if len(chart.steps) == 1:
        return figures
    drawing = blocks.Image(_chart_svg(chart), chart.description)
    return [drawing, blocks.Fold(chart.description, figures)]


def _chart_svg(chart: blocks.Chart) -> str:
    """A drawing with a panel for each series, one below another, over the same steps."""
    count = len(chart.steps)
    xs = [_LEFT + (_CHART_WIDTH - _LEFT - _RIGHT) * n / (count - 1) for n in range(count)]
    parts, bottom = list[str](), 0
    for series in chart.series:
        is_main = series is chart.series[0]
        bottom += _ABOVE_PANEL + (_MAIN_PANEL if is_main else _OTHER_PANEL)
        parts += _panel(series, xs, bottom, chart.marks if is_main else ())
    labels = list(zip(chart.steps, xs, strict=True))[:: ceil(count / _MOST_STEP_LABELS)]
    parts += (_svg_text(step, x, bottom + 16) for step, x in labels)
    parts.append(_svg_text(chart.step_name, _CHART_WIDTH / 2, bottom + 32))
    return _svg(parts, bottom + 38)


def _svg(parts: Iterable[str], height: int) -> str:
    return element(
        "svg",
        "".join(parts),
        xmlns="http://www.w3.org/2000/svg",
        width=_CHART_WIDTH,
        height=height,
        viewBox=f"0 0 {_CHART_WIDTH} {height}",
        font_family="sans-serif",
        font_size=11,
    )


def _intervals_svg(chart: blocks.Intervals) -> str:
    """A drawing with a dot and a line for each estimate, across a rule at 0."""
    reach = 2 * ceil(max(1, *(abs(end) for it in chart.estimates for end in it.interval)) / 2)
    left = _LEFT + 6 * min(_LONGEST_LABEL, max(len(it.label) for it in chart.estimates))
    bottom = _ROW * len(chart.estimates) + 8

    def x(value: float) -> float:
        return round(left + (_CHART_WIDTH - left - _RIGHT) * (value + reach) / (2 * reach), 1)

    parts = [_svg_text(chart.description, x(0), bottom + 32)]
    for level in range(-reach, reach + 1, reach // 2):
        rule = f"M{x(level)} 0V{bottom}"
        parts.append(element("path", d=rule, stroke=_GRAY, opacity=0.3 if level else 1))
        parts.append(_svg_text(f"{level:+}" if level else "0", x(level), bottom + 14))
    for row, (label, value, (low, high), color) in enumerate(chart.estimates):
        y, ink = _ROW * row + 16, COLORS.get(color, _GRAY)
        parts.append(_svg_text(label[:_LONGEST_LABEL], left - 10, y + 4, anchor="end"))
        parts.append(element("path", d=f"M{x(low)} {y}H{x(high)}", stroke=ink, stroke_width=3))
        parts.append(element("circle", cx=x(value), cy=y, r=5, fill=ink))
    return _svg(parts, bottom + 38)


def _panel(
    series: blocks.Series, xs: Sequence[float], bottom: int, marks: Sequence[str]
) -> Iterator[str]:
    """The SVG elements that draw one series. Only the main series is given marks."""
    height, color = _MAIN_PANEL if marks else _OTHER_PANEL, COLORS[series.color]
    yield _svg_text(series.name, _LEFT, bottom - height - 7, color, "start")
    for level in (0, series.limit / 2, series.limit) if marks else (0, series.limit):
        y = bottom - height * level / series.limit
        yield element("path", d=f"M{_LEFT} {y:g}H{xs[-1]:g}", stroke=_GRAY, opacity=0.3)
        yield _svg_text(series.written(level), _LEFT - 8, y + 4, anchor="end")
    ys = [bottom - height * min(1, value / series.limit) for value in series.values]
    line = " ".join(f"{x:.1f},{y:.1f}" for x, y in zip(xs, ys, strict=True))
    area = f"{xs[0]:g},{bottom} {line} {xs[-1]:g},{bottom}"
    yield element("polygon", points=area, fill=color, opacity=0.12)
    yield element("polyline", points=line, fill="none", stroke=color, stroke_width=2)
    for x, y, mark in zip(xs, ys, marks, strict=False):
        if mark:
            yield element("circle", cx=x, cy=y, r=4, fill=color)
            yield _svg_text(mark, x, y + 17 if bottom - y > 0.9 * height else y - 9, color)


def _svg_text(words: str, x: float, y: float, color: str = _GRAY, anchor: str = "middle") -> str:
    weight = "normal" if color == _GRAY else "bold"
    style = {"fill": color, "text_anchor": anchor, "font_weight": weight}
    return element("text", escape(words), x=x, y=y, **style)
