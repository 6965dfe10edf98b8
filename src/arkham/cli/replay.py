"""arkham replay: tell the game of a save or of a script."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterable

from attrs import evolve

import arkham as ah
from arkham.cli.exits import DONE
from arkham.cli.pack_files import content_of
from arkham.cli.screen import Screen
from arkham.cli.setup_options import (
    add_chance_option,
    add_setup_options,
    refuse_setup_options,
    setup_arguments,
    setup_texts,
)
from arkham.commands.playing import Move, replay
from arkham.commands.tokens import script_lines
from arkham.files import read_bytes, script_from_bytes
from arkham.languages import say
from arkham.model.events import Story
from arkham.model.state import Game
from arkham.saves.table_saves import parse_table
from arkham.table.script_header import read_header
from arkham.table.scripts import Gap, gap_message, restored_history


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "file",
        metavar=say("FILE"),
        help=say(
            "a save of `arkham play` or Table.save, or a script with an action a line; "
            "the options below override those in a script's header"
        ),
    )
    add_setup_options(parser, seed=say("from the script's header"))
    add_chance_option(parser)


def run(options: Namespace) -> int:
    start, moves = _start_and_moves(options)
    game, events, failure = start, list(start.events), ""
    screen = Screen()
    screen.introduce(start)
    try:
        for move in moves:
            if isinstance(move, Gap):
                screen.print(Story.of(events, start.content))
                screen.say(say("The game goes on from a saved position."), "italic")
                events = []
            game = move.game
            events += game.events
    except ah.IllegalAction as error:
        failure = str(error)
    screen.print(Story.of(events, start.content))
    if isinstance(moves, list) and moves and isinstance(moves[-1], Gap):
        raise ah.SaveError(gap_message(options.file, moves[-1]))
    if failure:
        raise ah.IllegalAction(say("{path}: {cause}", path=options.file, cause=failure))
    if game.outcome is None:
        screen.print("", say("The game stands here:"), evolve(game, pending_events=()), sep="\n")
    return DONE


def _start_and_moves(options: Namespace) -> tuple[Game, Iterable[Move]]:
    raw = read_bytes(options.file)
    try:
        saved = parse_table(raw, options.file, content_of(options))
    except ah.SaveError:
        script = script_from_bytes(raw, options.file)
        if any(str(line).startswith("{") for _, line in script_lines(script)):
            raise
        start = _from_header(options, script)
        return start, replay(start, script)
    refuse_setup_options(options, options.file)
    if saved.start is None and not saved.resumed:
        raise ah.SaveError(
            say(
                "{path} holds a position but not the game that led there. `arkham play` opens it.",
                path=options.file,
            )
        )
    first, moves = restored_history(saved)
    return first or moves[0].game, moves


def _from_header(options: Namespace, script: str) -> Game:
    given = [*setup_texts(options), *["content"] * bool(options.content)]
    header = read_header(script, overridden=given)
    setup = setup_arguments(options, header)
    is_named = isinstance(setup.get("investigators"), list) and "ancient_one" in setup
    if setup.get("chance") == "manual" and is_named:  # the script gives all that a seed would
        setup.setdefault("seed", 0)
    if "seed" in setup:
        return ah.new_game(**setup)
    if not any(script_lines(script)):
        raise ah.SetupError(
            say("{path} is neither a save nor a script: it holds no action.", path=options.file)
        )
    raise ah.SetupError(
        say(
            "{path} does not say how its game was set up. Give --seed and the other "
            'options, or start it with lines such as "# seed: 7" and "# investigators: '
            'joe, jenny".',
            path=options.file,
        )
    )
