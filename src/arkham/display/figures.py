"""The pages of figures: advice, the review of a game, and the results of many games."""

from collections import Counter
from collections.abc import Sequence
from itertools import cycle
from string import ascii_uppercase
from typing import Final

from rich.text import Text

from arkham.analysis.advice import Advice, AdvisedAction
from arkham.analysis.report import Report
from arkham.analysis.review.records import Review, TurnFigures, TurningPoint
from arkham.analysis.study import Study
from arkham.display.blocks import (
    BLANK_ROW,
    COMMAND,
    Bar,
    Bars,
    Block,
    Chart,
    Column,
    Columns,
    Estimate,
    Fold,
    Heading,
    Intervals,
    Series,
    Table,
    labelled,
)
from arkham.languages import written_number
from arkham.model.names import as_printable
from arkham.text import reports
from arkham.text.labels import label_text
from arkham.text.phrases import lead_in
from arkham.text.view import wordless_view

_TRACK_COLORS: Final = ("red", "yellow", "green", "magenta", "cyan")
_MOST_ADVISED: Final = 10
_MOST_BARS: Final = 8


def advice_page(advice: Advice) -> Block:
    """A row for each action, with the end of a long ranking folded away, and then the verdict."""
    said = reports.advice_text(advice)
    rows = [
        (Text(chance, "yellow"), gap, Text(str(it.number), "dim"), reasoned(it.command, it.reason))
        for it, chance, gap in zip(advice, said.chances, said.gaps, strict=True)
    ]
    rest = Table(rows[_MOST_ADVISED:], "rrrl", said.columns)
    return [
        Table(rows[:_MOST_ADVISED], "rrrl", said.columns),
        Fold(reports.more_actions(len(rest.rows)), rest, is_optional=True) if rest.rows else "",
        Text(said.note, "dim"),
        Text(said.verdict, "bold"),
    ]


def advised_line(advised: AdvisedAction) -> Text:
    said = reports.advice_text(Advice([advised]))
    chance = f"{said.columns[0]} {said.chances[0]}"
    return Text.assemble((chance, "yellow"), "  ", reasoned(advised.command, advised.reason))


def reasoned(command: str, reason: str) -> Text:
    """A command followed by the reason to play it."""
    return Text.assemble((command, COMMAND), f"{lead_in('')} {reason}")


def review_page(review: Review) -> Block:
    """A chart of the win chance and the tracks, turn by turn, and then the turning points."""
    points = dict(zip(ascii_uppercase, review.turning_points, strict=False))
    told = labelled((letter, turning_point_line(point)) for letter, point in points.items())
    return [
        Heading(reports.review_headline(review)),
        BLANK_ROW,
        _review_chart(review, points),
        BLANK_ROW,
        [Text(label_text("turning_points"), "bold"), told, BLANK_ROW] if points else "",
        *reports.review_notes(review),
    ]


def turning_point_line(point: TurningPoint) -> Text:
    said = reports.turning_point_text(point)
    return Text.assemble((said.heading, "green" if point.change > 0 else "red"), " ", said.story)


def _review_chart(review: Review, points: dict[str, TurningPoint]) -> Chart:
    """The chart of a review, with a series for each of the game's tracks that it recorded."""
    turns, view = review.turns, wordless_view(review.game)
    chances = [row.win_chance for row in turns]
    series = [Series(label_text("win_chance"), chances, 1, "blue", reports.win_chance_text)]
    recorded = (id for id in TurnFigures._fields if id in view.tracks)
    for id, color in zip(recorded, cycle(_TRACK_COLORS)):
        levels = [getattr(row, id) for row in turns]
        limit = max(view.tracks[id].limit or 1, *levels)
        series.append(Series(view.track_names[id], levels, limit, color))
    marks = []
    for row in turns:
        letters = "".join(it for it in points if _row_of(points[it], turns) is row)
        marks.append(letters if len(letters) <= 3 else f"{letters[0]}-{letters[-1]}")
    steps = [reports.turn_label(row) for row in turns]
    return Chart(label_text("review_chart"), label_text("turn"), steps, series, marks)


def _row_of(point: TurningPoint, turns: Sequence[TurnFigures]) -> TurnFigures | None:
    """The row of a turning point's turn, or the next row if that turn asked nothing."""
    later = [row for row in turns if (row.turn, row.round) >= (point.turn, point.round)]
    return min(later, key=lambda row: (row.turn, row.round), default=None)


def report_page(report: Report) -> Block:
    """The win rate of a simulation, and charts of how its games ended and how long they took."""
    said = reports.report_text(report)
    if not report.games:
        return Heading(said.headline)

    def bar(label: str, games: int, color: str) -> Bar:
        figures = written_number(f"{games:,}"), written_number(f"{games / report.games:.1%}")
        return Bar(label, figures, games, color)

    is_win = {row.reason: row.won for row in report.results}
    charts = {
        "endings": [
            bar(reports.ending_label(it, is_win[it]), games, "green" if is_win[it] else "red")
            for it, games in report.endings.items()
        ],
        "turns": [bar(*it, "blue") for it in _histogram([row.turns for row in report.results])],
    }
    columns = [
        Column(Bars(bars, [label_text(it) for it in (name, "games", "share")]), 340, 440)
        for name, bars in charts.items()
    ]
    return [Heading(said.headline), said.averages, Columns(columns)]


def study_page(study: Study) -> Block:
    """A table of differences for the wins and for each measure, and a chart of the first."""
    heading = Heading(reports.study_heading(study))
    if not study.games:
        return heading
    estimates = []
    for variant in list(study.reports)[1:]:
        change, (low, high), _ = difference = study.difference(variant)
        color = ("green" if change > 0 else "red") if difference.is_clear else ""
        estimates.append(
            Estimate(as_printable(variant), 100 * change, (100 * low, 100 * high), color)
        )
    wins, *others = (
        Table(
            [reports.study_row(study, it, of) for it in study.reports],
            "lrrrl",
            reports.study_head(of),
        )
        for of in ("won", *study.measured)
    )
    chart = Intervals(reports.study_chart_description(), estimates)
    below: list[Block] = [[BLANK_ROW, table] for table in others]
    return [heading, wins, chart, *below]


def _histogram(numbers: Sequence[int]) -> list[tuple[str, int]]:
    """A few equal ranges that cover the numbers, each with its label and how many fall in it."""
    least, most = min(numbers), max(numbers)
    width = (most - least) // _MOST_BARS + 1
    counts = Counter(number - (number - least) % width for number in numbers)
    return [
        (f"{first}-{first + width - 1}" if width > 1 else str(first), counts[first])
        for first in range(least, most + 1, width)
    ]
