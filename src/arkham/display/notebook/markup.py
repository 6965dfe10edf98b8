"""Building HTML. Every string is escaped, unless it is already `Html`."""

from base64 import b64encode
from collections.abc import Iterable, Sequence
from html import escape
from typing import Final

# Middle tones, which stand out from white and from black alike. Text has no background of its own.
COLORS: Final = {
    "red": "#dc4440",
    "green": "#2b8a45",
    "yellow": "#a87208",
    "blue": "#3b78d8",
    "magenta": "#b052c4",
    "cyan": "#108794",
}
FAINT: Final = "opacity:0.75"
LINE: Final = "1px solid rgba(128,128,128,0.3)"
_CODE: Final = "background:none;padding:0;font-size:12px;white-space:pre-wrap;display:inline-block"


class Html(str):
    """Markup. Adding to it or formatting it gives a plain string, which would be escaped."""


def joined(parts: Iterable[str], between: str = "") -> Html:
    """Empty parts are left out."""
    return Html(between.join(it if isinstance(it, Html) else escape(it) for it in parts if it))


def tag(name: str, *inside: str, **attributes: str) -> Html:
    spelled = "".join(
        f' {key.rstrip("_")}="{escape(value)}"' for key, value in attributes.items() if value
    )
    end = "" if name == "img" else f"</{name}>"
    return Html(f"<{name}{spelled}>{joined(inside)}{end}")


def svg_image(svg: str, alt: str, style: str) -> Html:
    source = f"data:image/svg+xml;base64,{b64encode(svg.encode()).decode()}"
    return tag("img", src=source, alt=alt, style=f"display:block;margin:0;max-width:100%;{style}")


def output(*parts: str) -> Html:
    """The whole output of a cell. Its classes keep MathJax from reading "$2 or $3" as a formula."""
    style = "font-size:13px;line-height:1.35;overflow-wrap:break-word"
    return tag("div", *parts, class_="arkham tex2jax_ignore mathjax_ignore", style=style)


def colored(text: str, color: str, name: str = "span") -> Html:
    return tag(name, text, style=f"color:{COLORS[color]}") if text else Html()


def faint(text: str) -> Html:
    return tag("span", text, style=FAINT) if text else Html()


def code(text: str) -> Html:
    """What a player can type."""
    return tag("code", text, style=f"{_CODE};color:{COLORS['cyan']}")


def paragraph(*parts: str) -> Html:
    """The parts with spaces between them, or nothing if all are empty."""
    inside = joined(parts, " ")
    return tag("p", inside, style="margin:3px 0;text-align:left") if inside else Html()


def title(name: str, subtitle: str = "") -> Html:
    return paragraph(tag("strong", name, style="font-size:15px"), faint(subtitle))


def folded(summary: str, *inside: str, is_open: bool = False) -> Html:
    head = tag("summary", summary, style="cursor:pointer;display:list-item;padding:2px 0")
    return tag("details", head, *inside, open="open" * is_open)


def side_by_side(*parts: str) -> Html:
    """One below another where the window is narrow."""
    return tag(
        "div",
        *parts,
        style="display:flex;flex-wrap:wrap;gap:8px;column-gap:16px;align-items:flex-start",
    )


def column(*parts: str, width: int, widest: int) -> Html:
    return tag("div", *parts, style=f"flex:1 1 {width}px;min-width:0;max-width:{widest}px")


def framed(*parts: str, color: str = "blue") -> Html:
    """A sheet, a card or a marker."""
    style = (
        f"flex:1 1 420px;min-width:0;max-width:640px;box-sizing:border-box;padding:6px 12px;"
        f"border:{LINE};border-left:4px solid {COLORS[color]};border-radius:6px"
    )
    return tag("div", *parts, style=style)


def table(
    rows: Iterable[Sequence[str]],
    aligned: str,
    head: Sequence[str] = (),
    *,
    is_wide: bool = False,
) -> Html:
    """`aligned` has a letter for each column: `l`eft, `c`enter, `r`ight, or `h` for a heading."""
    top = tag("thead", _row(head, aligned, is_head=True), style="border:none") if head else ""
    body = tag("tbody", *(_row(cells, aligned, is_head=False) for cells in rows))
    style = "border-collapse:collapse;table-layout:auto;margin:0;font-size:13px"
    whole = tag("table", top, body, style=style + ";width:100%" * is_wide)
    return tag("div", whole, style="overflow-x:auto;margin:4px 0")


def labelled(rows: Iterable[tuple[str, str]]) -> Html:
    """Labels down the left, each with its text. A row with nothing to say is left out."""
    shown = [row for row in rows if row[1]]
    return table(shown, "hl", is_wide=True) if shown else Html()


def _row(cells: Sequence[str], aligned: str, is_head: bool) -> Html:
    def cell(text: str, letter: str) -> Html:
        # A notebook has styles of its own for every cell, which only the cell itself can override.
        side = {"r": "right", "c": "center"}.get(letter, "left")
        style = f"text-align:{side};vertical-align:top;padding:2px 5px;line-height:1.3"
        if is_head:
            return tag("th", text, scope="col", style=f"{style};font-weight:normal;{FAINT}")
        if letter == "h":
            return tag(
                "th", text, scope="row", style=f"{style};min-width:{8 * min(len(text), 14)}px"
            )
        return tag(
            "td", text, style=f"{style};white-space:{'pre-line' if letter == 'l' else 'pre'}"
        )

    shown = (cell(*it) for it in zip(cells, aligned, strict=True))
    return tag("tr", *shown, style="background:none" + f";border-top:{LINE}" * (not is_head))
