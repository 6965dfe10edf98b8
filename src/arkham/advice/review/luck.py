"""Luck: the win chance after what came, against its average over what could have come.

It is measured over a stretch: one action, and all that follows until the game is settled again,
such as a whole fight. A stretch ends early where the players do what the bot would not, so the real
stretch and its futures differ only in their rolls and draws.
"""

from collections.abc import Iterator, Sequence
from math import hypot
from typing import Final

from attrs import evolve

from arkham.advice.estimate import win_chance
from arkham.advice.race import mean, standard_error
from arkham.advice.review.futures import effort, future, is_settled, play_on
from arkham.advice.review.records import Step, TurningPoint
from arkham.advice.review.surprises import surprises
from arkham.engine.lookahead import met_chance
from arkham.model.events import Event
from arkham.model.state import Action, Game

_FIRST_FUTURES: Final = 2
_FEWEST_FUTURES: Final = 2
_FUTURES_PER_POINT: Final = 3  # of the gap between the best and the worst that was seen
_MOST_FUTURES: Final = 40


def luck_of_each_stretch(steps: Sequence[Step]) -> Iterator[TurningPoint]:
    for stretch in _stretches(steps):
        if any(map(_meets_chance, stretch)):
            yield _luck(stretch, steps)


def _stretches(steps: Sequence[Step]) -> list[list[Step]]:
    stretches: list[list[Step]] = [[]]
    for step in steps:
        if step.is_edit or step.bot_action or is_settled(step.before):
            stretches.append([])
        if not step.is_edit:
            stretches[-1].append(step)
    return stretches


def _meets_chance(step: Step) -> bool:
    """A scenario's loaded dice count too, since the players do not know of them."""
    is_given = step.action.probability is not None or step.before.rigged != step.after.rigged
    return is_given or met_chance(step.before, step.after)


def _luck(stretch: list[Step], steps: Sequence[Step]) -> TurningPoint:
    first, last, share = stretch[0], stretch[-1], effort(steps)
    action = first.action if first.action.probability is None else None

    def futures(numbers: range) -> tuple[list[list[Game]], list[list[Game]]]:
        """What could have come, and how what did come could settle."""
        could = [_settle(first.before, first.number, n, action) for n in numbers]
        if is_settled(last.after):
            return could, [[last.after]]
        return could, [_settle(last.after, last.number + 1, n, None) for n in numbers]

    # The first futures only say how many more are needed. To count them too would bias the mean.
    could, came = futures(range(_FIRST_FUTURES))
    glimpse = _chances([*could, *came])
    wanted = round(100 * (max(glimpse) - min(glimpse)) * _FUTURES_PER_POINT * share)
    needed = min(_MOST_FUTURES, max(_FEWEST_FUTURES, wanted))
    could, came = futures(range(_FIRST_FUTURES, _FIRST_FUTURES + needed))
    expected, real = _chances(could), _chances(came)
    error = hypot(*(standard_error(each) for each in (expected, real) if len(each) > 1))
    point = first.turning_point("luck", mean(real) - mean(expected), error)
    happened = _events([step.after for step in stretch])
    # The futures of a stretch that ends early go further than it does, so nothing is missing yet.
    whole_turn = _log_of_turn(steps, point.turn) if is_settled(last.after) else None
    others = [_events(it[1:]) for it in could]
    events, missed = surprises(happened, others, point.change > 0, whole_turn)
    return evolve(point, events=events, missed=missed)


def _log_of_turn(steps: Sequence[Step], turn: int) -> list[Event] | None:
    """The events of a turn. It is None if an edit may have done what they do not show."""
    within = [step for step in steps if step.before.turn <= turn <= step.after.turn]
    if any(step.is_edit for step in within):
        return None
    stories = [steps[0].before.events, *(step.after.events for step in within)]
    dated = (pair for story in stories for pair in zip(story, story.records(), strict=True))
    return [event for event, record in dated if record["turn"] == turn]


def _settle(game: Game, index: int, number: int, action: Action | None) -> list[Game]:
    return play_on(future(game, index, number), action, is_settled)


def _chances(futures: list[list[Game]]) -> list[float]:
    return [win_chance(positions[-1]) for positions in futures]


def _events(positions: list[Game]) -> list[Event]:
    return [event for game in positions for event in game.events]
