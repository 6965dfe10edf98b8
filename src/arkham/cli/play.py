"""arkham play: play a game in the terminal, or resume one."""

import signal
import sys
from argparse import ArgumentParser, Namespace
from contextlib import suppress
from os.path import expanduser, lexists

import arkham as ah
from arkham.cli.exits import DONE, SIGNALLED
from arkham.cli.keeper import Keeper
from arkham.cli.opening import add_table_arguments, open_table
from arkham.cli.options import given
from arkham.cli.screen import Screen
from arkham.cli.sitting import Sitting

_SIGNALS = [getattr(signal, it) for it in ("SIGINT", "SIGHUP", "SIGTERM") if hasattr(signal, it)]


def add_arguments(parser: ArgumentParser) -> None:
    add_table_arguments(parser)
    parser.add_argument(
        "--save",
        metavar="FILE",
        help="keep the game in FILE after every move, and resume it if it exists "
        "(default: the file resumed, or a new one when you leave)",
    )


def run(options: Namespace) -> int:
    resumed = options.file
    if resumed is None and options.save and lexists(expanduser(options.save)):
        if given(options):
            raise ah.SaveError(
                f"{options.save} already exists. Choose another file for a new game, "
                f"or resume that one with: arkham play {options.save}"
            )
        resumed = options.save
    keeper = Keeper(open_table(options, resumed), resumed)
    if options.save is not None:
        keeper.save_as(options.save)
    _play_and_save(keeper)
    return DONE


def _play_and_save(keeper: Keeper) -> None:
    handlers = {number: signal.getsignal(number) for number in _SIGNALS}
    try:
        # A hang-up is both an end of input and a signal, so `_leave` can strike as late as the
        # inner `finally`. It strikes only once, and the outer one is then safe.
        try:
            for number in _SIGNALS:
                signal.signal(number, _leave)
            Sitting(keeper, Screen()).play()
        finally:
            _hold_signals()
    finally:
        try:
            _save(keeper)
        finally:
            for number, handler in handlers.items():
                signal.signal(number, handler)


def _leave(number: int, frame: object) -> None:
    _hold_signals()
    raise SystemExit(SIGNALLED + number)


def _hold_signals() -> None:
    """So that a second Ctrl-C cannot cut the save short."""
    for number in _SIGNALS:
        signal.signal(number, signal.SIG_IGN)


def _save(keeper: Keeper) -> None:
    try:
        detours = keeper.save() if keeper.is_behind else []
    except ah.SaveError as error:
        script = keeper.table.script
        raise ah.SaveError(f"{error}\nKeep this script, which is the game:\n{script}") from None
    # After a hang-up there may be no screen left to tell, and after a closed pipe only stderr.
    for stream in (sys.stdout, sys.stderr):
        with suppress(OSError):
            print("", *detours, keeper.receipt(), sep="\n", file=stream, flush=True)
            return
