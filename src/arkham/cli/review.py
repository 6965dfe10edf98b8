"""arkham review: chart the game of a save, and tell when it turned."""

from argparse import ArgumentParser, Namespace

from arkham.cli.exits import DONE
from arkham.cli.screen import Screen
from arkham.cli.setup_options import add_content_options, open_table
from arkham.languages import say


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "file", metavar=say("SAVE"), help=say("a save of `arkham play` or Table.save")
    )
    add_content_options(parser)


def run(options: Namespace) -> int:
    table, screen = open_table(options, options.file), Screen()
    screen.introduce(table.history[0])
    screen.print(table.review())
    return DONE
