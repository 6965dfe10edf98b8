"""Ctrl-C, a hang-up and `SIGTERM`: each stops a command, which first saves its work."""

import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from arkham.cli.exit_codes import SIGNALLED

_SIGNALS = [getattr(signal, it) for it in ("SIGINT", "SIGHUP", "SIGTERM") if hasattr(signal, it)]


@contextmanager
def exit_on_signals() -> Iterator[None]:
    """The first signal raises `KeyboardInterrupt` in the block, and then gives the exit code."""
    received = []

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
    except KeyboardInterrupt:
        if not received:
            raise
    finally:
        for number, handler in handlers.items():
            signal.signal(number, handler)
    if received:
        raise SystemExit(SIGNALLED + received[0])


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
    """So that a second Ctrl-C cannot cut a save short."""
    for number in _SIGNALS:
        signal.signal(number, signal.SIG_IGN)
