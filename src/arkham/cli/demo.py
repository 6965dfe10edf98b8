"""arkham demo: watch the bot play a whole game, told in plain sentences."""

from argparse import ArgumentParser, Namespace

import arkham as ah
from arkham.cli.exits import DONE
from arkham.cli.screen import Screen
from arkham.cli.setup_options import add_setup_options, setup_arguments


def add_arguments(parser: ArgumentParser) -> None:
    add_setup_options(parser)


def run(options: Namespace) -> int:
    table = ah.Table(ah.new_game(**setup_arguments(options)))
    screen = Screen()
    screen.introduce(table.game)
    while table.game.outcome is None:
        table.auto()
    screen.print(table.log)
    return DONE
