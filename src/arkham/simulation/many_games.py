"""`simulate`: checking its arguments, choosing the seeds, and playing a game for each."""

import pickle
import sys
from collections.abc import Callable, Iterable, Iterator
from concurrent import futures
from contextlib import suppress
from functools import partial

from arkham import bots
from arkham.content import BASE
from arkham.engine import reshuffle
from arkham.model import rng
from arkham.model.arguments import Bot, checked_bot, checked_seed, flag, integer
from arkham.model.components.content import Content
from arkham.model.errors import SetupError
from arkham.model.names import quoted
from arkham.model.state.game import Game
from arkham.model.state.rule_options import DEFAULT_RULES, Rules
from arkham.playing import new_game
from arkham.simulation.executors import play_on
from arkham.simulation.one_game import Row, play_game
from arkham.simulation.progress_bar import progress_bar
from arkham.simulation.report import Report

_MOST_GAMES = 10**9
_HALF_OF_SEEDS = 2**52  # a float, and so any other tool, holds twice as many exactly
_DEFAULT_TEAM = 4


def simulate(
    games: int,
    *,
    bot: Bot | None = None,
    seed: int = 0,
    start: Game | None = None,
    executor: futures.Executor | None = None,
    progress: bool | None = None,
    investigators: int | str | Iterable[str] = _DEFAULT_TEAM,
    ancient_one: str | None = None,
    rules: Rules = DEFAULT_RULES,
    content: Content = BASE,
) -> Report:
    """Let a bot, by default `bots.Heuristic()`, play many new games, or many futures of `start`.

    The report is the same on any `executor`. The progress bar is shown by default if stderr is a
    terminal. Ctrl-C gives the report of the games finished so far.

    >>> import arkham as ah
    >>> report = ah.simulate(3, investigators=2, ancient_one="Yig", progress=False)
    >>> report.games, report.results[0].ancient_one
    (3, 'yig')
    """
    seeds = _seeds(checked_seed(seed), integer("games", games, least=1, most=_MOST_GAMES))
    bot = bots.Heuristic() if bot is None else checked_bot(bot)
    _check_executor(executor, bot)
    if progress is None:
        progress = sys.stderr is not None and sys.stderr.isatty()
    if start is None:
        team = list(investigators) if isinstance(investigators, Iterator) else investigators
        deal = partial(new_game, team, ancient_one=ancient_one, rules=rules, content=content)
        deal(seed=seeds[0])  # a mistake in the options shows here, and not in a worker
    else:
        given = (investigators, ancient_one, rules, content)
        _check_start(start, alone=given == (_DEFAULT_TEAM, None, DEFAULT_RULES, BASE))
        deal = partial(reshuffle, start)
    rows = _play_all(partial(play_game, deal, bot), seeds, executor, flag("progress", progress))
    return Report(tuple(sorted(rows)), interrupted=len(rows) < len(seeds))


def _play_all(
    play: Callable[[int], Row], seeds: range, executor: futures.Executor | None, progress: bool
) -> list[Row]:
    finished: dict[int, Row] = {}
    with suppress(KeyboardInterrupt), progress_bar(len(seeds), progress) as show:

        def keep(rows: list[Row]) -> None:
            finished.update((row.seed, row) for row in rows)
            show(len(finished))

        if executor is None:
            for seed in seeds:
                keep([play(seed)])
        else:
            play_on(executor, play, seeds, keep)
    return list(finished.values())


def _seeds(seed: int, games: int) -> range:
    """Each everyday seed has its own block of game seeds. Any other is scattered above them all."""
    first = seed * _MOST_GAMES
    if not 0 <= first <= _HALF_OF_SEEDS - _MOST_GAMES:
        _, offset = rng.below(rng.stream(seed, "simulation"), _HALF_OF_SEEDS - _MOST_GAMES)
        first = _HALF_OF_SEEDS + offset
    return range(first, first + games)


def _check_executor(executor: object, bot: Bot) -> None:
    if executor is None:
        return
    if not isinstance(executor, futures.Executor):
        raise SetupError(
            f"executor must be a concurrent.futures.Executor, not {quoted(executor)}. "
            "With Dask, pass client.get_executor()."
        )
    if isinstance(executor, futures.ProcessPoolExecutor):
        try:
            pickle.dumps(bot)
        except Exception as error:
            raise SetupError(
                f"The bot cannot be sent to another process ({error}). "
                "Define it at the top level of a module."
            ) from None


def _check_start(start: object, alone: bool) -> None:
    if not isinstance(start, Game):
        raise SetupError(f"start must be a Game, not {quoted(start)}.")
    if start.outcome:
        raise SetupError("There is nothing to simulate: the game given as start is over.")
    if not alone:
        raise SetupError(
            "A game given as start has its own investigators, ancient_one, rules and content, "
            "so leave those out."
        )
