"""The `arkham` command. Each subcommand is a module with `add_arguments` and `run`."""

import argparse
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from arkham import __version__
from arkham.cli.exits import BAD_INPUT, CLOSED_PIPE, INTERRUPTED, UsageError
from arkham.model.errors import ArkhamError

_COMMANDS = ("demo", "play", "shell", "replay", "simulate")


def main(arguments: Sequence[str] | None = None) -> int:
    """Run a command line, and give its exit code."""
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if reconfigure := getattr(stream, "reconfigure", None):
            reconfigure(errors="replace")  # on a console that is not UTF-8
    try:
        try:
            return _run(sys.argv[1:] if arguments is None else arguments)
        finally:
            print(end="", flush=True)
    except KeyboardInterrupt:
        return INTERRUPTED
    except ArkhamError as error:
        print(f"arkham: {error}", file=sys.stderr)
        return BAD_INPUT
    except OSError as error:
        # Or Python would try again to flush what is left, and complain, as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
        if isinstance(error, BrokenPipeError):
            return CLOSED_PIPE
        print(f"arkham: {error}", file=sys.stderr)
        return BAD_INPUT


def _run(arguments: Sequence[str]) -> int:
    from arkham.cli.options import with_names_joined  # loads the box, where Ctrl-C is caught

    parser = argparse.ArgumentParser(
        prog="arkham",
        description="Play, replay and simulate Arkham Horror (2nd edition).",
        epilog="`arkham COMMAND --help` gives a command's options.",
    )
    parser.add_argument("--version", action="version", version=f"arkham {__version__}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    for name in _COMMANDS:
        module = import_module(f"arkham.cli.{name}")
        about = (module.__doc__ or "").partition(": ")[2]
        command = commands.add_parser(name, help=about.rstrip("."), description=module.__doc__)
        module.add_arguments(command)
        command.set_defaults(run=module.run, parser=command)
    options = parser.parse_args(with_names_joined(arguments))
    if "run" not in options:
        parser.exit(2, parser.format_help())
    try:
        return int(options.run(options))
    except UsageError as error:
        return int(options.parser.error(str(error)))
