"""Reading a command line. Each subcommand is a module with `add_arguments` and `run`."""

import argparse
from collections.abc import Sequence
from importlib import import_module

from arkham import __version__
from arkham.cli.exit_codes import UsageError
from arkham.cli.language_option import add_language_option, heading
from arkham.cli.setup_options import with_names_joined
from arkham.languages import Message, say

_COMMANDS = {
    "demo": Message("watch the bot play a whole game, told in plain sentences"),
    "play": Message("play a game in the terminal, or resume one"),
    "shell": Message("open IPython with a table ready"),
    "replay": Message("tell the game of a save or of a script"),
    "review": Message("chart the game of a save, and tell when it turned"),
    "simulate": Message("let a bot play many games, and report how often it wins"),
}


def run(arguments: Sequence[str]) -> int:
    parser = argparse.ArgumentParser(
        prog="arkham",
        description=say("Play, replay and simulate Arkham Horror (2nd edition)."),
        epilog=say("`arkham COMMAND --help` gives a command's options."),
    )
    parser.add_argument(
        "--version",
        action="version",
        version=f"arkham {__version__}",
        help=say("show program's version number and exit"),
    )
    add_language_option(parser)
    commands = parser.add_subparsers(title=heading(say("commands")), metavar=say("COMMAND"))
    for name, about in _COMMANDS.items():
        module = import_module(f"arkham.cli.{name}")
        description = say("arkham {command}: {about}.", command=name, about=about())
        command = commands.add_parser(name, help=about(), description=description)
        module.add_arguments(command)
        add_language_option(command)
        command.set_defaults(run=module.run, parser=command)
    options = parser.parse_args(with_names_joined(arguments))
    if "run" not in options:
        parser.exit(2, parser.format_help())
    try:
        return int(options.run(options))
    except UsageError as error:
        return int(options.parser.error(str(error)))
