"""arkham simulate: let a bot play many games, and report how often it wins."""

import os
import signal
from argparse import ArgumentParser, Namespace
from concurrent import futures
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path

import arkham as ah
from arkham.cli.exit_codes import DONE, INTERRUPTED
from arkham.cli.screen import Screen
from arkham.cli.setup_options import (
    add_setup_options,
    positive,
    refuse_setup_options,
    setup_arguments,
)

_BOTS = ("heuristic", "random")


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "games", metavar="GAMES", type=positive, nargs="?", default=100, help="(default: 100)"
    )
    parser.add_argument(
        "--jobs", metavar="N", type=positive, default=1, help="processes to play in (default: 1)"
    )
    parser.add_argument("--csv", metavar="FILE", help="also write a row for each game")
    parser.add_argument(
        "--bot", choices=_BOTS, type=str.lower, default=_BOTS[0], help="(default: %(default)s)"
    )
    parser.add_argument(
        "--start",
        metavar="SAVE",
        help="play on from this save, with all that is hidden dealt again",
    )
    add_setup_options(parser, seed="0")


def run(options: Namespace) -> int:
    setup = setup_arguments(options)
    if options.start is not None:
        refuse_setup_options(options, options.start, but="seed")
        setup["start"] = ah.load(options.start)
    if options.csv is not None:
        _check_writable(Path(options.csv), options.start)
    bot = getattr(ah.bots, options.bot.title())()
    with _executor(min(options.jobs, options.games, os.cpu_count() or 1)) as executor:
        report = ah.simulate(options.games, bot=bot, executor=executor, **setup)
        try:
            if options.csv is not None and report.results:
                report.to_csv(options.csv)
        finally:
            Screen().print(report)
    return INTERRUPTED if report.interrupted else DONE


def _check_writable(path: Path, start: str | None) -> None:
    """So that a mistake in the path shows before the games are played, and not after."""
    if path.is_dir():
        problem = "it is a directory"
    elif not path.parent.is_dir():
        problem = f"there is no directory {path.parent}"
    elif not os.access(path if path.exists() else path.parent, os.W_OK):
        problem = "it is read-only"
    elif start and path.exists() and path.samefile(os.path.expanduser(start)):
        problem = "it is the save to start from"
    else:
        return
    raise ah.SaveError(f"Cannot write {path}: {problem}.")


def _executor(jobs: int) -> AbstractContextManager[futures.Executor | None]:
    if jobs == 1:
        return nullcontext()
    # Ctrl-C reaches the workers too. They leave it to this process, which keeps the finished games.
    return futures.ProcessPoolExecutor(
        jobs, initializer=signal.signal, initargs=(signal.SIGINT, signal.SIG_IGN)
    )
