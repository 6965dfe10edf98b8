"""arkham replay: tell the game of a save or of a script."""

from argparse import ArgumentParser, Namespace

from attrs import evolve

import arkham as ah
from arkham.cli.exit_codes import DONE
from arkham.cli.screen import Screen
from arkham.cli.setup_options import (
    add_chance_option,
    add_setup_options,
    refuse_setup_options,
    setup_arguments,
    setup_texts,
)
from arkham.commands.scripts import replay
from arkham.commands.tokens import script_lines
from arkham.files import read_text
from arkham.languages import say
from arkham.model.events import Story
from arkham.model.state import Game
from arkham.table.script_header import read_header, set_up_again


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
    text, saved = read_text(options.file), None
    if any(str(line).startswith("{") for _, line in script_lines(text)):
        start, text, saved = _from_save(options, text)
    else:
        start = _from_header(options, text)
    game, events, failure = start, list(start.events), ""
    screen = Screen()
    screen.introduce(start)
    try:
        for _, game in replay(start, text):
            events += game.events
    except ah.IllegalAction as error:
        failure = str(error)
    screen.print(Story.of(events, start.content))
    if saved and (failure or game != saved):
        stale = say(
            "The script in {path} no longer leads to its position, which `arkham play` "
            "still opens.",
            path=options.file,
        )
        raise ah.SaveError(f"{stale}\n{failure}".rstrip())
    if failure:
        raise ah.IllegalAction(say("{path}: {cause}", path=options.file, cause=failure))
    if game.outcome is None:
        screen.print("", say("The game stands here:"), evolve(game, pending_events=()), sep="\n")
    return DONE


def _from_save(options: Namespace, text: str) -> tuple[Game, str, Game]:
    from arkham.saves.table_saves import parse_table  # only saves need cattrs, a slow import

    refuse_setup_options(options, options.file)
    game, script, start = parse_table(text, options.file)
    if start is None:
        raise ah.SaveError(
            say(
                "{path} holds a position but not the game that led there. `arkham play` opens it.",
                path=options.file,
            )
        )
    return set_up_again(start) or start, script, game


def _from_header(options: Namespace, script: str) -> Game:
    setup = setup_arguments(options, read_header(script, overridden=setup_texts(options)))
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
