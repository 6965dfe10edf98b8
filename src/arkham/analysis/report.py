"""`Report`: the rows of a simulation, and the figures that follow from them."""

import csv
import io
import os
from collections import Counter
from math import nan, sqrt
from statistics import NormalDist, fmean
from typing import Any

from attrs import frozen

from arkham.analysis.one_game import Row
from arkham.files import write_text
from arkham.languages import speaking
from arkham.languages.language import SOURCE_LANGUAGE
from arkham.model.printing import Printable, display, text_module
from arkham.model.terms import Ending

_Z = NormalDist().inv_cdf(0.975)
_LABEL_WIDTH = 18
_BAR_WIDTH = 30
_MOST_BARS = 8
_FORMULA_SIGNS = ("=", "+", "-", "@")


@frozen(repr=False)
class Report(Printable):
    """How a simulation went. `pandas.DataFrame(report.results)` has a column for each field."""

    results: tuple[Row, ...]
    interrupted: bool = False  # by Ctrl-C or a dead worker, so some games are missing

    @property
    def games(self) -> int:
        return len(self.results)

    @property
    def wins(self) -> int:
        return sum(row.won for row in self.results)

    @property
    def win_rate(self) -> float:
        """From 0 to 1, or NaN if no game was finished."""
        return self.wins / self.games if self.results else nan

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval for the win rate."""
        games, wins = self.games, self.wins
        if not games:
            return 0.0, 1.0
        middle = (wins + _Z**2 / 2) / (games + _Z**2)
        margin = _Z * sqrt(wins * (games - wins) / games + _Z**2 / 4) / (games + _Z**2)
        return middle - margin if wins else 0.0, middle + margin if wins < games else 1.0

    @property
    def endings(self) -> dict[Ending, int]:
        """How many games ended in each way, the commonest first."""
        return dict(Counter(row.reason for row in self.results).most_common())

    @property
    def mean_turns(self) -> float:
        return fmean(row.turns for row in self.results) if self.results else nan

    @property
    def mean_score(self) -> float | None:
        """Of the games won, or None if there were none."""
        scores = [row.score for row in self.results if row.score is not None]
        return fmean(scores) if scores else None

    def to_csv(self, path: str | os.PathLike[str]) -> None:
        """Write a header and a line for each game, or raise `SaveError` and change nothing."""
        text = io.StringIO()
        csv.writer(text).writerows([Row._fields, *(map(_cell, row) for row in self.results)])
        write_text(path, text.getvalue())

    def __repr__(self) -> str:
        with speaking(SOURCE_LANGUAGE):
            return f"<Report: {text_module('reports').report_text(self).headline}>"

    def _summary(self) -> str:
        reports = text_module("reports")
        said = reports.report_text(self)
        lines = [said.headline]
        if self.results:
            endings = [(reports.ending_label(it, won), games) for it, won, games in self._endings()]
            indent = max(_LABEL_WIDTH, *(len(label) + 1 for label, _ in endings))
            lines += [said.averages, "", said.endings, *self._bars(endings, indent)]
            lines += ["", said.turns, *self._bars(self._turns(), indent)]
        return "\n".join(lines)

    def _endings(self) -> list[tuple[Ending, bool, int]]:
        won = {row.reason: row.won for row in self.results}
        return [(ending, won[ending], games) for ending, games in self.endings.items()]

    def _turns(self) -> list[tuple[str, int]]:
        return _bins([row.turns for row in self.results]) if self.results else []

    def _repr_html_(self) -> str:
        return str(display().report_html(self, self._endings(), self._turns()))

    def __rich__(self) -> Any:
        from rich.text import Text

        text = Text(self._summary())
        text.highlight_regex(r"(?m)\A.*|^\w+$", "bold")
        text.highlight_regex("#+", "cyan")
        return display().renderable(text)

    def _bars(self, counts: list[tuple[str, int]], indent: int) -> list[str]:
        figures = text_module("reports").count_and_share
        digits, share_width = map(len, figures(self.games, self.games))
        most, rows = max(games for _, games in counts), []
        for label, games in counts:
            count, share = figures(games, self.games)
            bar = "#" * -(-games * _BAR_WIDTH // most)
            rows.append(f"  {label:<{indent}}{count:>{digits}} {share:>{share_width}}  {bar}")
        return rows


def _bins(turns: list[int]) -> list[tuple[str, int]]:
    fewest, most = min(turns), max(turns)
    width = (most - fewest) // _MOST_BARS + 1
    counts = Counter(turn - (turn - fewest) % width for turn in turns)
    return [
        (f"{first}-{first + width - 1}" if width > 1 else str(first), counts[first])
        for first in range(fewest, most + 1, width)
    ]


def _cell(value: object) -> object:
    """An apostrophe keeps a spreadsheet from taking text for a formula."""
    if isinstance(value, tuple):
        value = " ".join(value)
    if isinstance(value, str) and value.lstrip().startswith(_FORMULA_SIGNS):
        return f"'{value}"
    return value
