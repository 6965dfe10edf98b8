"""Odds and reports, as tables with bars. Where styles are stripped, the figures remain."""

from collections.abc import Iterable, Sequence
from typing import Final, NamedTuple

from arkham.display.notebook.markup import (
    COLORS,
    Html,
    column,
    faint,
    joined,
    output,
    paragraph,
    side_by_side,
    table,
    tag,
    title,
)
from arkham.languages import written_number
from arkham.model.terms import Ending
from arkham.odds.dice_pools import DicePool
from arkham.odds.meetings import Meeting, percent
from arkham.text.labels import label_text
from arkham.text.notebook import meeting_chart_text, pool_chart_text
from arkham.text.reports import ReportFigures, count_and_share, ending_label, report_text

_LONGEST_BAR: Final = 160  # pixels
_MEETING_COLORS: Final = {"killed": "green", "evaded": "blue", "stalemate": "yellow"}


class _Bar(NamedTuple):
    cells: tuple[str, ...]  # its label, and its figures
    size: float
    color: str


def meeting(odds: Meeting) -> Html:
    said = meeting_chart_text(odds)
    bars = [
        _Bar(
            (label, written_number(percent(chance))),
            float(chance),
            _MEETING_COLORS.get(name, "red"),
        )
        for label, (name, chance) in zip(said.labels, odds.outcomes.items(), strict=True)
    ]
    return joined([title(said.heading), _chart(bars), *map(paragraph, said.notes)])


def dice_pool(pool: DicePool) -> Html:
    said = pool_chart_text(pool)
    bars = [
        _Bar((label, f"{part.dice:+}"), abs(part.dice), "red" if part.dice < 0 else "green")
        for label, part in zip(said.labels, pool.parts, strict=True)
    ]
    return joined([title(said.heading), _chart(bars)])


def report_html(
    report: ReportFigures,
    endings: Iterable[tuple[Ending, bool, int]],
    turns: Iterable[tuple[str, int]],
) -> str:
    """Each ending has whether it is a win. Both charts count games."""
    said = report_text(report)
    if not report.games:
        return output(title(said.headline))

    def bar(label: str, games: int, color: str) -> _Bar:
        return _Bar((label, *count_and_share(games, report.games)), games, color)

    charts = {
        said.endings: [
            bar(ending_label(ending, won), games, "green" if won else "red")
            for ending, won, games in endings
        ],
        said.turns: [bar(label, games, "blue") for label, games in turns],
    }
    columns = (
        column(
            _chart(bars, (name, label_text("games"), label_text("share"), "")),
            width=340,
            widest=440,
        )
        for name, bars in charts.items()
    )
    return output(title(said.headline), paragraph(said.averages), side_by_side(*columns))


def progress_html(finished: int, games: int, words: str) -> str:
    bar = tag("progress", value=str(finished), max=str(games), style="width:240px;max-width:100%")
    return output(paragraph(bar, faint(words)))


def _chart(bars: Sequence[_Bar], head: Sequence[str] = ()) -> Html:
    longest = max(bar.size for bar in bars)

    def drawn(bar: _Bar) -> Html:
        pixels = bar.size and max(1, round(_LONGEST_BAR * bar.size / longest))
        style = f"width:{pixels:g}px;height:12px;margin-top:2px;background:{COLORS[bar.color]}"
        return tag("div", style=f"{style};border-radius:2px")

    figures = len(bars[0].cells) - 1
    return table(((*bar.cells, drawn(bar)) for bar in bars), f"l{'r' * figures}l", head)
