"""`simulate`: checking its arguments, choosing the seeds, and playing a game for each."""

from collections.abc import Callable, Iterable, Iterator
from concurrent import futures
from contextlib import suppress
from functools import partial
from logging import getLogger

from arkham import bots
from arkham.analysis.executors import play_on
from arkham.analysis.one_game import Row, check_executor, play_game
from arkham.analysis.progress_bar import is_watched, progress_bar
from arkham.analysis.report import Report
from arkham.commands.playing import Bot, checked_bot, new_game
from arkham.content import BASE
from arkham.engine import reshuffle
from arkham.languages import say
from arkham.model import rng
from arkham.model.arguments import check_game, checked_seed, flag
from arkham.model.components import Content
from arkham.model.errors import SetupError
from arkham.model.state import DEFAULT_RULES, Game, Rules
from arkham.model.values import integer

_MOST_GAMES = 10**9
_BLOCKS = 10**6  # of `_MOST_GAMES` seeds each, so a seed has the 15 digits that a spreadsheet keeps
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

    The report is the same on any `executor`. The progress bar is shown by default in a notebook or
    a terminal. Ctrl-C, or the death of a worker, gives the report of the games finished so far.

    >>> import arkham as ah
    >>> report = ah.simulate(3, investigators=2, ancient_one="Yig", progress=False)
    >>> report.games, report.results[0].ancient_one
    (3, 'yig')
    """
    seeds = _seeds(checked_seed(seed), integer("games", games, least=1, most=_MOST_GAMES))
    bot = bots.Heuristic() if bot is None else checked_bot(bot)
    check_executor(executor)
    if progress is None:
        progress = is_watched()
    if start is None:
        team = list(investigators) if isinstance(investigators, Iterator) else investigators
        deal = partial(new_game, team, ancient_one=ancient_one, rules=rules, content=content)
        deal(seed=seeds[0])  # a mistake in the options shows here, and not in a worker
    else:
        given = (investigators, ancient_one, rules, content)
        _check_start(start, alone=given == (_DEFAULT_TEAM, None, DEFAULT_RULES, BASE))
        deal = partial(reshuffle, start)
    rows = _play_all(partial(play_game, deal, bot), seeds, executor, flag("progress", progress))
    return Report(tuple(rows), interrupted=len(rows) < len(seeds))


def _play_all(
    play: Callable[[int], Row], seeds: range, executor: futures.Executor | None, progress: bool
) -> list[Row]:
    finished: list[Row] = []
    try:
        with suppress(KeyboardInterrupt), progress_bar(len(seeds), progress) as show:

            def keep(rows: list[Row]) -> None:
                last = finished[-1].seed if finished else -1
                finished.extend(row for row in rows if row.seed > last)  # each only once
                show(len(finished))

            if executor is None:
                for seed in seeds:
                    keep([play(seed)])
            else:
                play_on(executor, play, seeds, keep)
    except futures.BrokenExecutor:
        if not finished:
            raise SetupError(
                say(
                    "A worker process died before any game was finished. It was killed, or it "
                    "could not start: a program that makes a pool must be a file, and make it "
                    'under `if __name__ == "__main__"`. That pool is of no further use.'
                )
            ) from None
        getLogger("arkham").warning(
            say(
                "A worker process died (killed, or out of memory?), so the report holds only "
                "{finished:,} of {games:,} games.",
                finished=len(finished),
                games=len(seeds),
            )
        )
    return finished


def _seeds(seed: int, games: int) -> range:
    """The seeds of the games. Each `seed` from 0 to 999,999 has a block of its own.

    Any other starts at random in a block's second half, which no run of a practical length reaches.
    """
    first = seed * _MOST_GAMES
    if not 0 <= seed < _BLOCKS:
        state, block = rng.below(rng.stream(seed, "simulation"), _BLOCKS - 1)
        _, offset = rng.below(state, _MOST_GAMES // 4)
        first = block * _MOST_GAMES + _MOST_GAMES // 2 + offset
    return range(first, first + games)


def _check_start(start: Game, alone: bool) -> None:
    check_game(start, "start must be a Game")
    if start.outcome:
        raise SetupError(say("There is nothing to simulate: the game given as start is over."))
    if not alone:
        raise SetupError(
            "A game given as start has its own investigators, ancient_one, rules and content, "
            "so leave those out."
        )
