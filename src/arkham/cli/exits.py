"""How a command ends: its exit codes, and dying by a signal once its work is saved."""

import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Final

_SIGNALS = [getattr(signal, it) for it in ("SIGINT", "SIGHUP", "SIGTERM") if hasattr(signal, it)]

received: Final[list[int]] = []  # the signals that have reached the command, in order


@contextmanager
def exit_on_signals() -> Iterator[None]:
    """The first signal raises `KeyboardInterrupt` in the block, and later ones are only noted."""

    def interrupt(number: int, frame: object) -> None:
        ignore_signals()
        received.append(number)
        raise KeyboardInterrupt

    handlers = {number: signal.getsignal(number) for number in _SIGNALS}
    try:
        for number, handler in handlers.items():
            if number.name != "SIGHUP" or handler != signal.SIG_IGN:  # as `nohup` asks
                signal.signal(number, interrupt)
        yield
    finally:
        for number, handler in handlers.items():
            signal.signal(number, handler)


def die_by_signal() -> None:
    """End the process by the signal that stopped the command. No exit code stops a shell's loop."""
    if received and sys.platform != "win32":
        signal.signal(received[0], signal.SIG_DFL)
        signal.raise_signal(received[0])


@contextmanager
def delaying_hang_up() -> Iterator[None]:
    """A hang-up waits for the end of the block. A process that is started in it never gets one."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGHUP])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def ignore_signals() -> None:
    """From now on a signal is only noted, so that it cannot cut a save or a report short."""
    for number in _SIGNALS:
        if signal.getsignal(number) != signal.SIG_IGN:
            signal.signal(number, lambda number, frame: received.append(number))


DONE: Final = 0
FAILED: Final = 1
SIGNALLED: Final = 128
CLOSED_PIPE: Final = SIGNALLED + 13


class UsageError(Exception):
    """Options that do not go together. Like any mistake that argparse finds, it exits with 2."""
