"""The review of a game: its win chance and tracks by turn, and the moments when it turned."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, pairwise
from math import fsum

from arkham.advice.estimate import win_chance
from arkham.advice.review.choices import telling_choices
from arkham.advice.review.luck import luck_of_each_stretch
from arkham.advice.review.records import Review, TurnFigures, TurningPoint, steps_of
from arkham.model.state import Action, Game

_SMALLEST_CHANGE = 0.03


def review(history: Sequence[Game], actions: Sequence[Action]) -> Review:
    """Each action, or edit, led from its position of the history to the next."""
    steps = steps_of(history, actions)
    luck = list(luck_of_each_stretch(steps))
    edits = [
        step.turning_point("edit", win_chance(step.after) - win_chance(step.before), error=0)
        for step in steps
        if step.is_edit
    ]
    points = [*_largest(telling_choices(steps), 4), *_largest(edits, 3), *_largest(luck, 6)]
    by_luck, by_edits = (fsum(point.change for point in each) for each in (luck, edits))
    return Review(
        turns=tuple(_turns(history)),
        turning_points=tuple(sorted(points, key=lambda point: point.index)),
        luck=by_luck,
        edits=by_edits,
        rest=win_chance(history[-1]) - win_chance(history[0]) - by_luck - by_edits,
        game=history[-1],
        has_history=bool(steps),
    )


def _largest(points: Iterable[TurningPoint], most: int) -> list[TurningPoint]:
    """Of those that are too large to be an accident of the futures."""
    clear = [it for it in points if abs(it.change) >= max(_SMALLEST_CHANGE, 2 * it.error)]
    return sorted(clear, key=lambda point: -abs(point.change))[:most]


def _turns(history: Sequence[Game]) -> Iterator[TurnFigures]:
    first = history[0]
    if len(history) == 1:
        yield _figures(first.turn, first.round, first)
    elif first.round:  # where the history begins stands for the end of the round or turn before
        yield _figures(first.turn, first.round - 1, first)
    elif first.turn:
        yield _figures(first.turn - 1, 0, first)
    for (turn, round), steps in groupby(pairwise(history), lambda it: (it[0].turn, it[0].round)):
        *_, (_, last) = steps
        yield _figures(turn, round, last)


def _figures(turn: int, round: int, game: Game) -> TurnFigures:
    return TurnFigures(turn, round, win_chance(game), game.doom, game.terror, len(game.seals))
