"""The `arkham` command. Slow imports wait until `main` can catch a Ctrl-C."""

import atexit
import codecs
import os
import sys
from collections.abc import Sequence
from contextlib import ExitStack
from signal import SIGINT

from arkham.cli import exits
from arkham.cli.exits import CLOSED_PIPE, FAILED, SIGNALLED
from arkham.model.errors import ArkhamError


def main(arguments: Sequence[str] | None = None) -> int:
    """Run a command line, by default that of this process, and give its exit code."""
    if arguments is None:
        atexit.register(exits.die_by_signal)  # first, so that it runs after all other clean-up
    exits.received.clear()
    code = _run(sys.argv[1:] if arguments is None else arguments)
    return SIGNALLED + exits.received[0] if exits.received else code


def _run(arguments: Sequence[str]) -> int:
    _allow_any_console()
    with ExitStack() as language:
        try:
            try:
                from arkham.cli.arguments import language_of, run

                language.enter_context(language_of(arguments))
                return run(arguments)
            finally:
                print(end="", flush=True)
        except KeyboardInterrupt:
            exits.received.append(SIGINT)
            return FAILED
        except ArkhamError as error:
            print(f"arkham: {error}", file=sys.stderr)
            return FAILED
        except OSError as error:
            return _report(error)


def _report(error: OSError) -> int:
    from arkham.files import cause_of

    # Or Python would try again to flush what is left, and complain, as it exits.
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
    if isinstance(error, BrokenPipeError):
        return CLOSED_PIPE
    print(f"arkham: {error}".replace(str(error.strerror), cause_of(error)), file=sys.stderr)
    return FAILED


def _allow_any_console() -> None:
    """Make the standard streams replace the characters that their encoding lacks, and not fail.

    A console that is not UTF-8 gets stand-ins for what it cannot write, such as "e" for "é".
    """
    codecs.register_error("arkham_stand_ins", _stand_ins)
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if reconfigure := getattr(stream, "reconfigure", None):
            reconfigure(errors="replace" if stream is sys.stdin else "arkham_stand_ins")


def _stand_ins(error: UnicodeError) -> tuple[str, int]:
    from arkham.display.terminal import writable

    assert isinstance(error, UnicodeEncodeError)  # these streams are only written
    return writable(error.object[error.start : error.end], "ascii"), error.end
