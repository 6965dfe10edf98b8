"""arkham play: play a game in the terminal, or resume one."""

import signal
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from contextlib import contextmanager, suppress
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
    with _saving_on_the_way_out(keeper):
        Sitting(keeper, Screen()).play(resumed=resumed is not None)
    return DONE


@contextmanager
def _saving_on_the_way_out(keeper: Keeper) -> Iterator[None]:
    def leave(number: int, frame: object) -> None:
        _hold_signals()
        raise SystemExit(SIGNALLED + number)

    before = {number: signal.signal(number, leave) for number in _SIGNALS}
    try:
        yield
    finally:
        _hold_signals()
        try:
            _save(keeper)
        finally:
            for number, handler in before.items():
                signal.signal(number, handler)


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
