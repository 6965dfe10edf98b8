"""`Report`: the rows of a simulation, and the figures that follow from them."""

import csv
import io
import os
from collections import Counter
from collections.abc import Mapping, Sequence
from math import nan, sqrt
from statistics import NormalDist, fmean
from typing import Any

from attrs import frozen

from arkham.analysis.one_game import Measures, Row
from arkham.files import write_text
from arkham.languages import speaking
from arkham.languages.language import SOURCE_LANGUAGE
from arkham.model.printing import Printable, words_for
from arkham.model.terms import Ending
from arkham.model.values import distinct

Z_95 = NormalDist().inv_cdf(0.975)
_FORMULA_SIGNS = ("=", "+", "-", "@")


@frozen(repr=False)
class Report(Printable):
    """How a simulation went. `pandas.DataFrame(report.results)` has a column for each field."""

    results: tuple[Row, ...]
    interrupted: bool = False  # by Ctrl-C or a dead worker, so some games are missing
    measures: tuple[Measures, ...] = ()  # for each game, if `measure` was given

    @property
    def games(self) -> int:
        return len(self.results)

    @property
    def wins(self) -> int:
        return sum(row.won for row in self.results)

    @property
    def win_rate(self) -> float:
        """The share of the games that were won, from 0 to 1, or NaN if no game was finished."""
        return self.wins / self.games if self.results else nan

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval for the win rate."""
        games, wins = self.games, self.wins
        if not games:
            return 0.0, 1.0
        middle = (wins + Z_95**2 / 2) / (games + Z_95**2)
        margin = Z_95 * sqrt(wins * (games - wins) / games + Z_95**2 / 4) / (games + Z_95**2)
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
        """The mean score of the games won, or None if there were none."""
        scores = [row.score for row in self.results if row.score is not None]
        return fmean(scores) if scores else None

    def records(self) -> list[dict[str, Any]]:
        """A flat dict for each game: its row, with the team as text, and then what was measured."""
        records = [
            {**it._asdict(), "investigators": " ".join(it.investigators)} for it in self.results
        ]
        for record, measured in zip(records, self.measures, strict=False):
            record.update(measured)
        return records

    def to_csv(self, path: str | os.PathLike[str]) -> None:
        """Write a header and a line for each game, or raise `SaveError` and change nothing."""
        write_csv(path, Row._fields, self.records())

    def __repr__(self) -> str:
        with speaking(SOURCE_LANGUAGE):
            return f"<Report: {words_for(self)}>"


def write_csv(
    path: str | os.PathLike[str], first: Sequence[str], records: Sequence[Mapping[str, object]]
) -> None:
    """Write records under a header: some `first` columns, and then any others that they have."""
    columns = distinct([*first, *(name for record in records for name in record)])
    lines: list[Sequence[object]] = [[record.get(it) for it in columns] for record in records]
    text = io.StringIO()
    csv.writer(text).writerows(map(_cell, line) for line in (columns, *lines))
    write_text(path, text.getvalue())


def _cell(value: object) -> object:
    """An apostrophe keeps a spreadsheet from taking text for a formula."""
    if isinstance(value, str) and value.lstrip().startswith(_FORMULA_SIGNS):
        return f"'{value}"
    return value
