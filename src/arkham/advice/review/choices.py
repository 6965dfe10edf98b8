"""Choices: the win chance after the action taken against the bot's, on the same futures.

What really came plays no part, so a good gamble that was lost is no mistake.
"""

from collections.abc import Iterator, Sequence
from itertools import takewhile
from math import ceil
from typing import Final

from attrs import evolve

from arkham.advice.estimate import win_chance
from arkham.advice.futures import line_after, win_chances
from arkham.advice.race import gap
from arkham.advice.reasons.movement import places_walked
from arkham.advice.review.futures import effort, future, future_seed, play_on
from arkham.advice.review.records import Step, TurningPoint
from arkham.engine.queries import question
from arkham.model.state import Action, Game

_FIRST_FUTURES: Final = 2
_CANDIDATES: Final = 8
_FUTURES: Final = 80


def telling_choices(steps: Sequence[Step]) -> Iterator[TurningPoint]:
    """A glance at each choice picks a few, and fresh futures measure those as `advise` would."""
    share = effort(steps)
    glances = [
        (abs(_gain_at_a_glance(step, instead, ceil(_FIRST_FUTURES * share))), step, instead)
        for step in steps
        if (instead := step.bot_action)
    ]
    glances.sort(key=lambda glance: -glance[0])
    for _, step, instead in glances[: ceil(_CANDIDATES * max(share, 0.5))]:
        played = takewhile(lambda later: not later.is_edit, steps[step.number :])
        walk = places_walked(step.before, question(step.before).who, (it.after for it in played))
        yield evolve(_measured(step, instead), walk=walk)


def _gain_at_a_glance(step: Step, instead: Action, futures: int) -> float:
    """The bot plays on after both actions, but only to the end of this investigator's phase."""

    def chance_after(action: Action, start: Game) -> float:
        positions = play_on(start, action, lambda game: _whose_phase(game) != _whose_phase(start))
        return win_chance(positions[-1])

    starts = [future(step.before, step.number, number) for number in range(futures)]
    return sum(chance_after(step.action, it) - chance_after(instead, it) for it in starts) / futures


def _measured(step: Step, instead: Action) -> TurningPoint:
    seeds = [future_seed(step.before, step.number, _FIRST_FUTURES + n) for n in range(_FUTURES)]
    taken, other = (
        win_chances(line_after(step.before, it), seeds) for it in (step.action, instead)
    )
    gain, error, _ = gap(taken, other)
    return evolve(step.turning_point("choice", gain, error), bot_action=instead)


def _whose_phase(game: Game) -> object:
    return game.turn, game.round, game.phase, game.decision and game.decision.investigator
