"""Measuring what luck and each choice did to the win chance, by playing on from the history."""

from collections.abc import Callable, Iterator, Sequence
from itertools import takewhile
from math import ceil, hypot
from statistics import fmean
from typing import Final

from attrs import evolve

from arkham.analysis.estimate import win_chance
from arkham.analysis.futures import deficit, line_after, standard_error, win_chances
from arkham.analysis.reasons.plans import places_walked
from arkham.analysis.review.records import HistoryStep, TurningPoint
from arkham.analysis.review.surprises import surprises
from arkham.bots import Heuristic
from arkham.commands.playing import bot_action
from arkham.commands.playing import step as take_step
from arkham.engine import reshuffle, take_action
from arkham.engine.lookahead import met_chance
from arkham.engine.queries import question
from arkham.model.events import Event
from arkham.model.state import Action, Game

_BETWEEN_ACTIONS: Final = frozenset({"sliders", "upkeep", "movement", "trade", "gate", "encounter"})
_USUAL_SIZE: Final = 500 * 4  # a usual game's steps, times its investigators
_MOST_FUTURES: Final = 1000  # how many seeds are set aside for the futures of each position


def _is_settled(game: Game) -> bool:
    """True if no check, fight or card is half resolved: `win_chance` cannot see into those."""
    return game.decision is None or game.decision.kind in _BETWEEN_ACTIONS


def _future_seed(game: Game, index: int, number: int) -> int:
    """The seed of a future. Each position has its own, so that their errors do not add up."""
    return (game.seed % 2**32 << 32) + index * _MOST_FUTURES + number


def _reshuffled(game: Game, index: int, number: int) -> Game:
    """The position at `index` in the history, with what is hidden shuffled for future `number`."""
    return reshuffle(game, _future_seed(game, index, number))


def _play_on(
    game: Game, action: Action | None, is_far_enough: Callable[[Game], bool]
) -> list[Game]:
    """Take the action, if any, and let the bot play until the game is settled and far enough.

    It returns every position on the way, beginning with `game`.
    """
    positions = [game, take_action(game, action)] if action else [game]
    while not (_is_settled(last := positions[-1]) and (last.outcome or is_far_enough(last))):
        positions.append(take_step(last, bot_action(last, Heuristic())))
    return positions


def _effort(steps: Sequence[HistoryStep]) -> float:
    """The share of the usual futures to play, which keeps a long or crowded game's review quick."""
    return min(1, _USUAL_SIZE / (len(steps) * len(steps[0].before.investigators))) if steps else 1


# A choice is measured against the bot's action over the same futures. The rolls and draws that
# really followed play no part, so a good gamble that was lost is no mistake.

_FIRST_FUTURES: Final = 2
_CANDIDATES: Final = 8
_SECOND_LOOK: Final = range(_FIRST_FUTURES, 8)  # the numbers of its futures
MOST_CHOICES: Final = 4
_LAST_LOOKS: Final = (range(8, 23), range(23, 38), range(38, 68))
SMALLEST_CHANGE: Final = 0.03  # a turning point that changes less is not listed
_SURE_ERRORS: Final = 2  # this many standard errors above `SMALLEST_CHANGE`, measuring stops


def measured_choices(steps: Sequence[HistoryStep]) -> Iterator[TurningPoint]:
    """The turning points of the players' choices that seem to matter most.

    Every departure from the bot's play gets a quick estimate. The largest few get a second, and
    the largest of those are measured on fresh futures, as `advise` would measure them.
    """
    share = _effort(steps)
    choices = [(step, instead) for step in steps if (instead := step.bot_action)]
    if len(choices) > _CANDIDATES:
        futures = ceil(_FIRST_FUTURES * share)
        choices.sort(key=lambda choice: -abs(_gain_at_a_glance(futures, *choice)))
        del choices[_CANDIDATES:]
    if len(choices) > MOST_CHOICES:
        choices.sort(key=lambda choice: -abs(_measured([_SECOND_LOOK], *choice).change))
    for step, instead in choices[:MOST_CHOICES]:
        played = takewhile(lambda later: not later.is_edit, steps[step.number :])
        walk = places_walked(step.before, question(step.before).who, (it.after for it in played))
        yield evolve(_measured(_LAST_LOOKS, step, instead), walk=walk)


def _gain_at_a_glance(futures: int, step: HistoryStep, instead: Action) -> float:
    """A quick estimate of what the action taken gained over `instead`.

    The bot plays on after both, but only to the end of this investigator's phase.
    """

    def chance_after(action: Action, start: Game) -> float:
        positions = _play_on(start, action, lambda game: _whose_phase(game) != _whose_phase(start))
        return win_chance(positions[-1])

    starts = [_reshuffled(step.before, step.number, number) for number in range(futures)]
    return sum(chance_after(step.action, it) - chance_after(instead, it) for it in starts) / futures


def _measured(looks: Sequence[range], step: HistoryStep, instead: Action) -> TurningPoint:
    """The turning point of a choice: its gain in win chance over the action `instead`.

    Each look adds futures, until it is plain whether the gain is large enough to be listed.
    """
    lines = [line_after(step.before, it) for it in (step.action, instead)]
    taken: list[float] = []
    other: list[float] = []
    for futures in looks:
        seeds = [_future_seed(step.before, step.number, number) for number in futures]
        taken += win_chances(lines[0], seeds)
        other += win_chances(lines[1], seeds)
        gain, error, _ = deficit(taken, other)
        if not SMALLEST_CHANGE - error < abs(gain) < SMALLEST_CHANGE + _SURE_ERRORS * error:
            break
    return evolve(step.turning_point("choice", gain, error), bot_action=instead)


def _whose_phase(game: Game) -> object:
    return game.turn, game.round, game.phase, game.decision and game.decision.investigator


# Luck is measured over a stretch: one action, and all that follows until the game is settled again,
# such as a whole fight. A stretch ends early where the players do what the bot would not, so the
# real stretch and its futures differ only in their rolls and draws.

_FIRST_LUCK_FUTURES: Final = 2
_FEWEST_FUTURES: Final = 2
_FUTURES_PER_POINT: Final = 3  # for each percentage point between the best and worst futures seen
_MOST_LUCK_FUTURES: Final = 40


def luck_of_each_stretch(steps: Sequence[HistoryStep]) -> Iterator[TurningPoint]:
    """A turning point for each stretch of the history in which something was rolled or drawn."""
    for stretch in _stretches(steps):
        if any(map(_meets_chance, stretch)):
            yield _luck(stretch, steps)


def _stretches(steps: Sequence[HistoryStep]) -> list[list[HistoryStep]]:
    stretches: list[list[HistoryStep]] = [[]]
    for step in steps:
        if step.is_edit or step.bot_action or _is_settled(step.before):
            stretches.append([])
        if not step.is_edit:
            stretches[-1].append(step)
    return stretches


def _meets_chance(step: HistoryStep) -> bool:
    """True if the step rolled or drew. A scenario's loaded dice count, as players cannot tell."""
    is_given = step.action.probability is not None or step.before.rigged != step.after.rigged
    return is_given or met_chance(step.before, step.after)


def _luck(stretch: list[HistoryStep], steps: Sequence[HistoryStep]) -> TurningPoint:
    """The luck of a stretch: the win chance after it, less the average over its futures."""
    first, last, share = stretch[0], stretch[-1], _effort(steps)
    action = first.action if first.action.probability is None else None

    def futures(numbers: range) -> tuple[list[list[Game]], list[list[Game]]]:
        """Futures from before the stretch, and from its real end if that is not yet settled."""
        could = [_settle(first.before, first.number, n, action) for n in numbers]
        if _is_settled(last.after):
            return could, [[last.after]]
        return could, [_settle(last.after, last.number + 1, n, None) for n in numbers]

    # The first futures only say how many more are needed. To count them too would bias the mean.
    could, came = futures(range(_FIRST_LUCK_FUTURES))
    glimpse = _chances([*could, *came])
    wanted = round(100 * (max(glimpse) - min(glimpse)) * _FUTURES_PER_POINT * share)
    needed = min(_MOST_LUCK_FUTURES, max(_FEWEST_FUTURES, wanted))
    could, came = futures(range(_FIRST_LUCK_FUTURES, _FIRST_LUCK_FUTURES + needed))
    expected, real = _chances(could), _chances(came)
    error = hypot(*(standard_error(each) for each in (expected, real) if len(each) > 1))
    point = first.turning_point("luck", fmean(real) - fmean(expected), error)
    happened = _events([step.after for step in stretch])
    # The futures of a stretch that ends early go further than it does, so nothing is missing yet.
    whole_turn = _log_of_turn(steps, point.turn) if _is_settled(last.after) else None
    others = [_events(it[1:]) for it in could]
    events, missed = surprises(happened, others, point.change > 0, whole_turn)
    return evolve(point, events=events, missed=missed)


def _log_of_turn(steps: Sequence[HistoryStep], turn: int) -> list[Event] | None:
    """The events of a turn, or None if the turn has an edit, whose changes they may not show."""
    within = [step for step in steps if step.before.turn <= turn <= step.after.turn]
    if any(step.is_edit for step in within):
        return None
    stories = [steps[0].before.events, *(step.after.events for step in within)]
    dated = (pair for story in stories for pair in zip(story, story.records(), strict=True))
    return [event for event, record in dated if record["turn"] == turn]


def _settle(game: Game, index: int, number: int, action: Action | None) -> list[Game]:
    """The positions of one future, from `game` until the game is settled again."""
    return _play_on(_reshuffled(game, index, number), action, _is_settled)


def _chances(futures: list[list[Game]]) -> list[float]:
    return [win_chance(positions[-1]) for positions in futures]


def _events(positions: list[Game]) -> list[Event]:
    return [event for game in positions for event in game.events]
