"""`Study`: the reports of several variants on the same games, and the differences between them."""

import os
from math import inf, nan, sqrt
from statistics import fmean, stdev
from typing import Any, Final, NamedTuple

from attrs import frozen

from arkham.analysis.report import Z_95, Report, write_csv
from arkham.model.errors import UnknownName
from arkham.model.mappings import FrozenMap
from arkham.model.names import quoted
from arkham.model.printing import Printable
from arkham.model.values import distinct

_NUMBERS: Final = ("won", "turns", "score", "terror", "seals")  # that every row has


class Difference(NamedTuple):
    """How much higher a number is on average in a variant than in the baseline."""

    change: float
    interval: tuple[float, float]  # at 95%
    games: int  # that have the number in both

    @property
    def is_clear(self) -> bool:
        """False if the interval holds 0, so that the two are too close to call."""
        return not self.interval[0] <= 0 <= self.interval[1]


@frozen(repr=False)
class Study(Printable):
    """What `compare` has found. Its `reports` are by variant, and the first is the baseline."""

    reports: FrozenMap[str, Report]

    @property
    def baseline(self) -> str:
        return next(iter(self.reports))

    @property
    def games(self) -> int:
        """How many games each variant has finished."""
        return self.reports[self.baseline].games

    @property
    def interrupted(self) -> bool:
        return self.reports[self.baseline].interrupted

    @property
    def measured(self) -> list[str]:
        """The names of the numbers that `measure` has given."""
        return distinct(
            name for it in self.reports.values() for game in it.measures for name in game
        )

    def difference(self, variant: str, of: str = "won") -> Difference:
        """The change from the baseline in the share of games won, or in the mean of another number.

        That is "turns", "terror", "seals", "score" (where both won), or one of `measure`'s.
        """
        _check_name("variant", variant, list(self.reports))
        _check_name("number", of, [*_NUMBERS, *self.measured])
        before, after = (self.reports[it].records() for it in (self.baseline, variant))
        pairs = [(one.get(of), other.get(of)) for one, other in zip(before, after, strict=True)]
        changes = [new - old for old, new in pairs if old is not None and new is not None]
        if not changes:
            return Difference(nan, (-inf, inf), 0)
        if before == after:  # the very same games, of which more would show no more
            interval = (0.0, 0.0)
        elif all(isinstance(old, bool) for old, _ in pairs):
            interval = _interval_of_shares(changes)
        else:
            interval = _interval_of_means(changes)
        return Difference(fmean(changes), interval, len(changes))

    def records(self) -> list[dict[str, Any]]:
        """A flat dict for each game of each variant, whose name comes first."""
        return [
            {"variant": name, **game} for name, it in self.reports.items() for game in it.records()
        ]

    def to_csv(self, path: str | os.PathLike[str]) -> None:
        """Write the records as a file, or raise `SaveError` and change nothing."""
        write_csv(path, ["variant"], self.records())

    def __repr__(self) -> str:
        return f"<Study of {len(self.reports)} variants, {self.games:,} games each>"


def _check_name(what: str, name: str, known: list[str]) -> None:
    if name not in known:
        raise UnknownName(f"The study has no {what} {quoted(name)}. It has {', '.join(known)}.")


def _interval_of_shares(changes: list[int]) -> tuple[float, float]:
    """Bonett and Price's interval for paired shares, which holds even if few pairs differ."""
    games = len(changes) + 2
    gained, lost = ((changes.count(change) + 1) / games for change in (1, -1))
    margin = Z_95 * sqrt((gained + lost - (gained - lost) ** 2) / games)
    return max(-1, gained - lost - margin), min(1, gained - lost + margin)


def _interval_of_means(changes: list[float]) -> tuple[float, float]:
    """Student's interval for a mean. Its quantile is the start of Fisher's series."""
    if (freedom := len(changes) - 1) < 1:
        return -inf, inf
    quantile = Z_95 + 2.3723 / freedom + 2.8225 / freedom**2 + 2.5558 / freedom**3
    margin = quantile * stdev(changes) / sqrt(len(changes))
    return fmean(changes) - margin, fmean(changes) + margin
