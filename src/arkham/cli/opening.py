"""The table that `play` and `shell` start with: a new game, or one from a save."""

from argparse import ArgumentParser, Namespace

import arkham as ah
from arkham.cli.options import add_setup_options, refuse_setup, setup_of


def add_table_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", nargs="?", help="a save to resume")
    add_setup_options(parser)


def open_table(options: Namespace, path: str | None) -> "ah.Table":
    if path is None:
        return ah.Table(ah.new_game(**setup_of(options)))
    refuse_setup(options, path)
    return ah.Table.load(path)
