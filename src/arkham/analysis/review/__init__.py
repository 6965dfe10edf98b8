"""The review of a game: its win chance and tracks by turn, and the moments when it turned."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, takewhile
from math import fsum

from attrs import evolve

from arkham.analysis.estimate import win_chance
from arkham.analysis.progress_bar import is_watched, progress_bar
from arkham.analysis.review.measuring import (
    MOST_CHOICES,
    SMALLEST_CHANGE,
    luck_of_each_stretch,
    measured_choices,
)
from arkham.analysis.review.records import HistoryStep, Review, TurnFigures, TurningPoint, steps_of
from arkham.model.events import PhaseBegan
from arkham.model.state import Action, Game

_QUICK = 50  # a history of no more steps is reviewed before a progress bar would be of use


def review(history: Sequence[Game], actions: Sequence[Action]) -> Review:
    """Review a game from its positions. Each action, or edit, led from one position to the next."""
    steps = steps_of(history, actions)
    luck, choices = _measure(steps)
    edits = [_edit(step) for step in steps if step.is_edit]
    with_a_cause = [point for point in luck if point.events]
    points = [*_largest(choices, MOST_CHOICES), *_largest(edits, 3), *_largest(with_a_cause, 6)]
    by_luck, by_edits = (fsum(point.change for point in each) for each in (luck, edits))
    return Review(
        turns=tuple(_turns(history[0], steps)),
        turning_points=tuple(sorted(points, key=lambda point: point.index)),
        luck=by_luck,
        edits=by_edits,
        rest=win_chance(history[-1]) - win_chance(history[0]) - by_luck - by_edits,
        game=history[-1],
        has_history=bool(steps),
        unmeasured_choices=sum(step.bot_action is not None for step in steps) - len(choices),
    )


def _measure(steps: Sequence[HistoryStep]) -> tuple[list[TurningPoint], list[TurningPoint]]:
    """The turning points of luck, and those of choices. Each takes half of the progress bar."""
    luck, choices = [], []
    with progress_bar(100, is_watched() and len(steps) > _QUICK, is_review=True) as show:
        for point in luck_of_each_stretch(steps):
            luck.append(point)
            show(50 * point.index // len(steps))
        for point in measured_choices(steps):
            choices.append(point)
            show(50 + 50 * len(choices) // MOST_CHOICES)
        show(100)
    return luck, choices


def _edit(step: HistoryStep) -> TurningPoint:
    """The turning point of an edit, with the events that it caused before the next phase began."""
    point = step.turning_point("edit", win_chance(step.after) - win_chance(step.before), error=0)
    events = takewhile(lambda event: not isinstance(event, PhaseBegan), step.after.events)
    return point if step.is_jump else evolve(point, events=tuple(events))


def _largest(points: Iterable[TurningPoint], most: int) -> list[TurningPoint]:
    """The `most` largest turning points that are worth listing.

    A turning point is listed if it moves the win chance by at least 3 points, and by twice its
    standard error.
    """
    clear = [it for it in points if abs(it.change) >= max(SMALLEST_CHANGE, 2 * it.error)]
    return sorted(clear, key=lambda point: -abs(point.change))[:most]


def _turns(first: Game, steps: Sequence[HistoryStep]) -> Iterator[TurnFigures]:
    """The figures at the start of the history, and at the end of each turn or battle round."""
    if not steps:
        yield _figures(first.turn, first.round, first)
    elif first.round:  # where the history begins stands for the end of the round or turn before
        yield _figures(first.turn, first.round - 1, first)
    elif first.turn:
        yield _figures(first.turn - 1, 0, first)
    for when, (*_, last) in groupby(steps, lambda step: step.when):
        turn, round = when if last.is_edit else max(when, _last_ended(last.after))
        yield _figures(turn, round, last.after)


def _last_ended(game: Game) -> tuple[int, int]:
    """The last turn and round to have ended. One step can play through several that ask nothing."""
    if game.outcome:
        return game.turn, game.round
    return (game.turn, game.round - 1) if game.round else (game.turn - 1, 0)


def _figures(turn: int, round: int, game: Game) -> TurnFigures:
    return TurnFigures(turn, round, win_chance(game), game.doom, game.terror, len(game.seals))
