"""arkham simulate: let a bot play many games, and report how often it wins."""

import os
import signal
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from concurrent import futures
from contextlib import contextmanager
from os.path import expanduser, isdir
from pathlib import Path
from threading import Thread

import arkham as ah
from arkham.cli.exits import DONE, FAILED, delaying_hang_up, exit_on_signals, ignore_signals
from arkham.cli.pack_files import pack_files, pack_in
from arkham.cli.screen import Screen
from arkham.cli.setup_options import (
    add_setup_options,
    positive,
    refuse_setup_options,
    setup_arguments,
)
from arkham.files import cannot_write, check_writable
from arkham.languages import current_language, say

_BOTS = ("heuristic", "random")
_MOST_JOBS = 61 if sys.platform == "win32" else sys.maxsize  # the limit of a pool on Windows


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "games",
        metavar=say("GAMES"),
        type=positive,
        nargs="?",
        default=100,
        help=say("(default: {value})", value=100),
    )
    parser.add_argument(
        "--jobs",
        metavar="N",
        type=positive,
        default=1,
        help=say("processes to play in (default: 1)"),
    )
    parser.add_argument("--csv", metavar=say("FILE"), help=say("also write a row for each game"))
    parser.add_argument(
        "--bot",
        choices=_BOTS,
        type=str.lower,
        default=_BOTS[0],
        help=say("(default: {value})", value=_BOTS[0]),
    )
    parser.add_argument(
        "--start",
        metavar=say("SAVE"),
        help=say("play on from this save, with all that is hidden dealt again"),
    )
    add_setup_options(parser, seed="0")


def run(options: Namespace) -> int:
    setup = setup_arguments(options)
    if options.start is not None:
        refuse_setup_options(options, options.start, but="seed")
        setup["start"] = ah.load(options.start, setup.pop("content", ah.BASE))
    if options.csv is not None:
        _check_csv(options.csv, options.start)
    bot = getattr(ah.bots, options.bot.title())()
    jobs = min(options.jobs, options.games, os.cpu_count() or 1, _MOST_JOBS)
    with exit_on_signals(), _executor(jobs, pack_files(options)) as executor:
        report = ah.simulate(options.games, bot=bot, executor=executor, **setup)
        ignore_signals()
        try:
            if options.csv is not None and report.results:
                report.to_csv(options.csv)
        finally:
            Screen().print(report)
    return FAILED if report.interrupted else DONE


def _check_csv(path: str, start: str | None) -> None:
    """Raise an error if the CSV file cannot be written, or is the save that the games start from.

    A mistake in the path thus shows before the games are played, and not after.
    """
    file = Path(expanduser(path))
    if not isdir(file.parent):
        raise cannot_write(path, say("there is no directory {path}", path=file.parent))
    check_writable(path)
    if start and file.exists() and file.samefile(expanduser(start)):
        raise cannot_write(path, say("it is the save to start from"))


@contextmanager
def _executor(jobs: int, files: list[str]) -> Iterator[futures.Executor | None]:
    if jobs == 1:
        yield None
        return
    # A pool that does not fork starts a helper process, Python's resource tracker. If a hang-up
    # kills that process, the pool prints a traceback as it shuts down.
    with delaying_hang_up():
        pool = futures.ProcessPoolExecutor(
            jobs, initializer=_start_worker, initargs=(current_language().code, files)
        )
    try:
        yield pool
    finally:
        # Ctrl-C in the middle of `submit` leaves a task that never runs, and must not be awaited.
        pool.shutdown(cancel_futures=True)


def _start_worker(language: str, files: list[str]) -> None:
    """A worker leaves Ctrl-C to the command, which keeps the games, and never outlives it."""
    from multiprocessing import parent_process  # a slow import for the other commands

    def exit_with_command() -> None:
        if command := parent_process():
            command.join()
            os._exit(FAILED)

    ah.set_language(language)  # for its errors
    for file in files:
        pack_in(file)
    ignore_signals()
    signal.signal(signal.SIGTERM, signal.SIG_DFL)  # how a pool ends the rest when one has died
    Thread(target=exit_with_command, daemon=True).start()
