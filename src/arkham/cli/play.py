"""arkham play: play a game in the terminal, or resume one."""

import sys
from argparse import ArgumentParser, Namespace
from contextlib import suppress
from os.path import expanduser, lexists

import arkham as ah
from arkham.cli.exits import DONE, exit_on_signals, ignore_signals
from arkham.cli.play_loop import PlayLoop
from arkham.cli.screen import Screen
from arkham.cli.setup_options import add_table_arguments, open_table, setup_texts
from arkham.content import is_ours
from arkham.languages import say
from arkham.table.autosave import Autosave, autosave_of, keep_on_disk


def add_arguments(parser: ArgumentParser) -> None:
    add_table_arguments(parser)
    parser.add_argument(
        "--save",
        metavar=say("FILE"),
        help=say(
            "keep the game in FILE after every move, and resume it if it exists (default: "
            "the file resumed, or a new one)"
        ),
    )


def run(options: Namespace) -> int:
    resumed = options.file
    if resumed is None and options.save and lexists(expanduser(options.save)):
        if setup_texts(options):
            raise ah.SaveError(
                say(
                    "{path} already exists. Choose another file for a new game, or resume that "
                    "one with: arkham play {path}",
                    path=options.save,
                )
            )
        resumed = options.save
    table = open_table(options, resumed)
    keep_on_disk(table, resumed)
    autosave = autosave_of(table)
    if not all(map(is_ours, table.game.content.packs)):
        autosave.content_arguments = [
            word for it in options.content or () for word in ("--content", it)
        ]
    if options.save is not None:
        autosave.save_as(options.save)
    with exit_on_signals():
        _play_and_save(autosave)
    return DONE


def _play_and_save(autosave: Autosave) -> None:
    # A hang-up is both an end of input and a signal, which can raise as late as the inner
    # `finally`. It raises only once, so nothing interrupts the outer one.
    try:
        try:
            PlayLoop(autosave, Screen()).play()
        finally:
            ignore_signals()
    finally:
        _save(autosave)


def _save(autosave: Autosave) -> None:
    try:
        failures = autosave.save() if autosave.has_unsaved_changes else []
    except ah.SaveError as error:
        advice = say("Keep this script, which is the game:")
        raise ah.SaveError(f"{error}\n{advice}\n{autosave.table.script}") from None
    # After a hang-up there may be no terminal to print to, and after a closed pipe only stderr.
    for stream in (sys.stdout, sys.stderr):
        with suppress(OSError):
            print("", *failures, autosave.saved_message(), sep="\n", file=stream, flush=True)
            return
