"""The possible futures of an action, and sharing them out so that poor actions get fewer."""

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
# The rest of this turn, and all of the next. Judged a turn sooner, most of the differences between
# actions are mistakes of `win_chance`. A turn later, luck drowns most of the true ones.
_TURNS_PLAYED = 2


def future(game: Game, action: Action, seed: int) -> Iterator[Game]:
    """Every position after the action, to the end of the game. None depends on what was hidden."""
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
    """A line of play, from the first step in which its futures can differ."""

    game: Game
    action: Action
    horizon: int  # the turn, counting the rounds of the final battle, at which its futures stop


def line_after(game: Game, action: Action) -> LineOfPlay:
    """Up to the first roll or draw every future is the same, so that part is played only once."""
    horizon, game = _clock(game) + _TURNS_PLAYED, reshuffle(game, 0)
    while action.probability is None:
        after = take_action(game, action)
        if _has_reached(after, horizon) or met_chance(game, after):
            break
        game, action = after, _BOT(after)
    return LineOfPlay(game, action, horizon)


def win_chances(line: LineOfPlay, seeds: list[int]) -> list[float]:
    """Where the future of each seed stands at the horizon."""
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
_BORROWED_FUTURES = 4  # the weight of the other lines in the error of one
_FUTURES_PER_TASK = 10
_MODEL_ERROR = 0.005  # a smaller difference may be the model's own mistake, however steady it is


class Deficit(NamedTuple):
    """How far one line is behind another over the futures that both had, and its standard error."""

    size: float
    error: float
    futures: int  # that the error rests on

    @property
    def is_clear(self) -> bool:
        errors = 2 + 6 / self.futures  # an error that few futures give is itself uncertain
        return self.size > errors * self.error + _MODEL_ERROR


def standard_error(samples: Samples) -> float:
    if len(samples) == 1:
        return 0.5  # the most that a chance can vary
    middle = fmean(samples)
    return sqrt(fsum((it - middle) ** 2 for it in samples) / (len(samples) - 1) / len(samples))


def deficit(ahead: Samples, behind: Samples) -> Deficit:
    differences = [a - b for a, b in zip(ahead, behind, strict=False)]
    return Deficit(fmean(differences), standard_error(differences), len(differences))


def deficits_to(best: Samples, lines: Sequence[Samples]) -> list[Deficit]:
    """A few futures say little of their spread, so each error leans on that of all the lines."""
    deficits = [deficit(best, it) for it in lines]
    others = [it for it, line in zip(deficits, lines, strict=True) if line is not best]
    if not (freedom := sum(it.futures - 1 for it in others)):
        return deficits
    usual = fsum(map(_squares, others)) / freedom

    def leaning(own: Deficit) -> Deficit:
        variance = (_squares(own) + _BORROWED_FUTURES * usual) / (
            own.futures - 1 + _BORROWED_FUTURES
        )
        error = sqrt(variance / own.futures)
        return Deficit(own.size, error, own.futures + _BORROWED_FUTURES)

    return [it if line is best else leaning(it) for it, line in zip(deficits, lines, strict=True)]


def _squares(own: Deficit) -> float:
    """The sum of the squared deviations of its differences."""
    return own.error**2 * own.futures * (own.futures - 1)


def race(lines: Sequence[LineOfPlay], seeds: Sequence[int], mapper: Mapper) -> list[list[float]]:
    """The samples of each line. Each stage doubles the futures, and keeps fewer lines.

    The first line is the bot's, and stays in until it is clearly behind.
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
    counts = [futures]
    while counts[0] > max(3, futures / _LAST_SHARE) and (
        counts[0] > ceil(futures / _FIRST_SHARE) or _room(futures, counts[0]) < lines
    ):
        counts.insert(0, ceil(counts[0] / 2))
    return counts


def _survivors(running: list[int], samples: list[list[float]], room: int) -> list[int]:
    leader, *others = sorted(running, key=lambda it: -fmean(samples[it]))
    close = [it for it in others if not deficit(samples[leader], samples[it]).is_clear]
    close.sort(key=lambda it: it != 0)
    return sorted([leader, *close][:room])
