"""Playing out the futures of actions, and sharing the work so that poor actions get fewer.

A future is one way for a game to go on: what is hidden is shuffled again, and `Heuristic` plays.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from math import ceil, fsum, sqrt
from statistics import fmean
from typing import NamedTuple

from arkham.analysis.estimate import win_chance
from arkham.bots import Heuristic
from arkham.engine import reshuffle, take_action
from arkham.engine.lookahead import PairedDice, met_chance
from arkham.engine.queries import seeded_answer_with_faces
from arkham.model.state import Action, Game

_BOT = Heuristic()
# A future lasts for the rest of this turn and all of the next. A turn sooner, most differences
# between actions are mistakes of `win_chance`. A turn later, luck drowns most of the true ones.
_TURNS_PLAYED = 2


def future(game: Game, action: Action, seed: int) -> Iterator[Game]:
    """Every position of one future after the action, to the end of the game.

    The seed decides the rolls and draws, so nothing that was hidden in `game` plays a part.
    """
    game, dice = reshuffle(game, seed), PairedDice(seed)
    if action.probability is not None:  # the players gave this outcome: the seed gives the rest
        game = take_action(game, action)
        while outcome := seeded_answer_with_faces(game):
            game = take_action(game, outcome)
    else:
        game = dice.take_action(game, action)
    yield game
    while game.outcome is None:
        yield (game := dice.take_action(game, _BOT(game)))


class LineOfPlay(NamedTuple):
    """The play that follows an action, from the first step at which its futures can differ."""

    game: Game
    action: Action
    horizon: int  # the turn, counting the rounds of the final battle, at which its futures stop


def line_after(game: Game, action: Action) -> LineOfPlay:
    """The line of play after an action. The steps before its first roll or draw are played here.

    Those steps are the same in every future, so they need playing only once.
    """
    horizon, game = _clock(game) + _TURNS_PLAYED, reshuffle(game, 0)
    while action.probability is None:
        after = take_action(game, action)
        if _has_reached(after, horizon) or met_chance(game, after):
            break
        game, action = after, _BOT(after)
    return LineOfPlay(game, action, horizon)


def win_chances(line: LineOfPlay, seeds: list[int]) -> list[float]:
    """The win chance at the line's horizon, in the future of each seed."""
    game, action, horizon = line
    return [
        win_chance(next(it for it in future(game, action, seed) if _has_reached(it, horizon)))
        for seed in seeds
    ]


def _clock(game: Game) -> int:
    return game.turn + game.round


def _has_reached(game: Game, horizon: int) -> bool:
    return game.outcome is not None or _clock(game) >= horizon


Mapper = Callable[..., Iterable[list[float]]]  # `map`, or that of an executor
Samples = Sequence[float]  # a line's win chances, in the order of the futures

_FIRST_SHARE = 8  # no line gets more than an eighth of the futures before some may be dropped
_LAST_SHARE = 25  # nor less than a twenty-fifth, however long the menu
_BORROWED_FUTURES = 4  # in a line's error, the other lines weigh as much as this many futures
_FUTURES_PER_TASK = 10
_MODEL_ERROR = 0.005  # a smaller difference may be the model's own mistake, however steady it is


class Deficit(NamedTuple):
    """How far one line's win chance is behind another's, over the futures that both had."""

    size: float
    error: float  # the standard error of `size`
    futures: int  # how many futures the error was estimated from

    @property
    def is_clear(self) -> bool:
        """True if the deficit is too large to be the luck of the futures or a model's mistake."""
        errors = 2 + 6 / self.futures  # an error that few futures give is itself uncertain
        return self.size > errors * self.error + _MODEL_ERROR


def standard_error(samples: Samples) -> float:
    """The standard error of the mean of these win chances."""
    if len(samples) == 1:
        return 0.5  # the most that a chance can vary
    middle = fmean(samples)
    return sqrt(fsum((it - middle) ** 2 for it in samples) / (len(samples) - 1) / len(samples))


def deficit(ahead: Samples, behind: Samples) -> Deficit:
    """How far the second line is behind the first, comparing them future by future."""
    differences = [a - b for a, b in zip(ahead, behind, strict=False)]
    return Deficit(fmean(differences), standard_error(differences), len(differences))


def deficits_to(best: Samples, lines: Sequence[Samples]) -> list[Deficit]:
    """How far each line is behind the best.

    A few futures say little about their own spread, so each line's error is blended with the spread
    of all the lines.
    """
    deficits = [deficit(best, it) for it in lines]
    others = [it for it, line in zip(deficits, lines, strict=True) if line is not best]
    if not (freedom := sum(it.futures - 1 for it in others)):
        return deficits
    usual = fsum(map(_squares, others)) / freedom

    def blended(own: Deficit) -> Deficit:
        variance = (_squares(own) + _BORROWED_FUTURES * usual) / (
            own.futures - 1 + _BORROWED_FUTURES
        )
        error = sqrt(variance / own.futures)
        return Deficit(own.size, error, own.futures + _BORROWED_FUTURES)

    return [it if line is best else blended(it) for it, line in zip(deficits, lines, strict=True)]


def _squares(own: Deficit) -> float:
    """The sum of the squared deviations of the differences that a deficit was measured from."""
    return own.error**2 * own.futures * (own.futures - 1)


def race(lines: Sequence[LineOfPlay], seeds: Sequence[int], mapper: Mapper) -> list[list[float]]:
    """Play the futures of each line in stages, and return each line's win chances.

    Each stage doubles the futures and keeps fewer lines. The first line is the bot's, and stays in
    until it is clearly behind.
    """
    samples: list[list[float]] = [[] for _ in lines]
    running = list(range(len(lines)))
    for count in _stages(len(seeds), len(lines)):
        if played := len(samples[running[0]]):
            running = _survivors(running, samples, _room(len(seeds), count))
        tasks = [
            (index, list(seeds[start : min(count, start + _FUTURES_PER_TASK)]))
            for index in running
            for start in range(played, count, _FUTURES_PER_TASK)
        ]
        results = mapper(win_chances, [lines[it] for it, _ in tasks], [it for _, it in tasks])
        for (index, _), chances in zip(tasks, results, strict=True):
            samples[index] += chances
    return samples


def _room(futures: int, count: int) -> int:
    """How many lines may have `count` futures each. This bounds the time that a long menu takes."""
    return max(2, futures // count)


def _stages(futures: int, lines: int) -> list[int]:
    """How many futures a line has had by the end of each stage. The last number is `futures`."""
    counts = [futures]
    while counts[0] > max(3, futures / _LAST_SHARE) and (
        counts[0] > ceil(futures / _FIRST_SHARE) or _room(futures, counts[0]) < lines
    ):
        counts.insert(0, ceil(counts[0] / 2))
    return counts


def _survivors(running: list[int], samples: list[list[float]], room: int) -> list[int]:
    """The lines that go on to the next stage: the leader, and those not clearly behind it."""
    leader, *others = sorted(running, key=lambda index: -fmean(samples[index]))
    close = [it for it in others if not deficit(samples[leader], samples[it]).is_clear]
    close.sort(key=lambda index: index != 0)
    return sorted([leader, *close][:room])
