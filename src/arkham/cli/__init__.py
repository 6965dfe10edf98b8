"""The `arkham` command. Slow imports wait until `main` can catch a Ctrl-C."""

import os
import sys
from collections.abc import Sequence

from arkham.cli.exit_codes import CLOSED_PIPE, FAILED, INTERRUPTED
from arkham.model.errors import ArkhamError


def main(arguments: Sequence[str] | None = None) -> int:
    """Run a command line, and give its exit code."""
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if reconfigure := getattr(stream, "reconfigure", None):
            reconfigure(errors="replace")  # on a console that is not UTF-8
    try:
        try:
            from arkham.cli.argument_parser import run

            return run(sys.argv[1:] if arguments is None else arguments)
        finally:
            print(end="", flush=True)
    except KeyboardInterrupt:
        return INTERRUPTED
    except ArkhamError as error:
        print(f"arkham: {error}", file=sys.stderr)
        return FAILED
    except OSError as error:
        # Or Python would try again to flush what is left, and complain, as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
        if isinstance(error, BrokenPipeError):
            return CLOSED_PIPE
        print(f"arkham: {error}", file=sys.stderr)
        return FAILED
