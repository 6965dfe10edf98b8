"""arkham review: chart the game of a save, and tell when it turned."""

from argparse import ArgumentParser, Namespace

import arkham as ah
from arkham.cli.exits import DONE
from arkham.cli.screen import Screen
from arkham.languages import say


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "file", metavar=say("SAVE"), help=say("a save of `arkham play` or Table.save")
    )


def run(options: Namespace) -> int:
    table, screen = ah.Table.load(options.file), Screen()
    screen.introduce(table.history[0])
    screen.print(table.review())
    return DONE
