"""Reading a command line. Each subcommand is a module with `add_arguments` and `run`."""

import argparse
from collections.abc import Sequence
from importlib import import_module

from arkham import __version__
from arkham.cli.exit_codes import UsageError
from arkham.cli.setup_options import with_names_joined

_COMMANDS = ("demo", "play", "shell", "replay", "review", "simulate")


def run(arguments: Sequence[str]) -> int:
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
