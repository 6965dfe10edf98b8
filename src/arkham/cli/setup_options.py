"""The options that set a game up, which every command shares."""

import os
from argparse import ArgumentParser, ArgumentTypeError, Namespace, _ActionsContainer
from collections.abc import Iterable, Mapping
from typing import Any

import arkham as ah
from arkham.cli.exits import UsageError
from arkham.cli.pack_files import content_of
from arkham.content import BASE
from arkham.languages import any_of, say
from arkham.languages.typed_names import keyword_text, matches_in_any_language
from arkham.model.errors import ArkhamError
from arkham.model.names import quoted
from arkham.table.setup_text import PRESETS, SETUP_OPTIONS, chance_word, read_options


def add_setup_options(parser: ArgumentParser, seed: str = "") -> None:
    """`seed` says where the seed comes from by default, if it is not drawn."""
    group = parser.add_argument_group(heading(say("setting up")))
    group.add_argument(
        "--investigators",
        metavar=say("N|NAMES"),
        action="append",
        help=say('a count from 1 to 8, or names such as "joe,jenny" (default: 4, drawn)'),
    )
    group.add_argument(
        "--ancient-one", metavar=say("NAME"), help=say("such as yig (default: drawn)")
    )
    group.add_argument(
        "--seed",
        metavar="N",
        type=int,
        help=say("one seed gives one game (default: {seed})", seed=seed or say("drawn at random")),
    )
    group.add_argument(
        "--rules",
        metavar=say("RULES"),
        type=_checked_rules,
        help=say(
            '{presets}, and any changes, such as "rulebook, seal_clues=4" (default: summary)',
            presets=", ".join(map(keyword_text, PRESETS)),
        ),
    )
    add_content_options(group)


def add_content_options(group: _ActionsContainer) -> None:
    group.add_argument(
        "--content",
        metavar=say("NAME_OR_FILE"),
        action="append",
        help=say('a pack, such as "black goat", or a Python file with one; it can be repeated'),
    )
    group.add_argument("--herald", metavar=say("NAME"), help=say("one of those in the packs"))


def _checked_rules(text: str) -> str:
    try:
        read_options({"rules": text})
    except ArkhamError as error:
        raise ArgumentTypeError(str(error)) from None
    return text


def add_table_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar=say("FILE"), nargs="?", help=say("a save to resume"))
    add_setup_options(parser)
    add_chance_option(parser)


def add_chance_option(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--chance",
        choices=(keyword_text("seeded"), keyword_text("manual")),
        type=lambda text: keyword_text(chance_word(text)),
        help=say("manual: you give each roll and draw, to follow a real game (default: seeded)"),
    )


def open_table(options: Namespace, path: str | None) -> "ah.Table":
    """The table that `play` and `shell` start with: the save at `path`, or else a new game."""
    if path is None:
        return ah.Table(ah.new_game(**setup_arguments(options)))
    refuse_setup_options(options, path)
    return ah.Table.load(path, content_of(options))


def with_names_joined(arguments: Iterable[str]) -> list[str]:
    """Reads `--investigators joe jenny` as a list, without taking a FILE or GAMES that follows."""
    known = {sheet.id: (sheet.name,) for sheet in BASE.investigators.values()}
    joined: list[str] = []
    for word in arguments:
        listing = joined[-2:-1] == ["--investigators"] and not word.startswith("-")
        if (
            listing
            and not os.path.lexists(word)
            and matches_in_any_language(word, known, BASE.investigators)
        ):
            joined[-1] += f",{word}"
        else:
            joined.append(word)
    return joined


def setup_texts(options: Namespace) -> dict[str, str]:
    """The setup options on the command line as text, but for the content, which saves need too."""
    values = {name: getattr(options, name, None) for name in SETUP_OPTIONS if name != "content"}
    values["investigators"] = values["investigators"] and ",".join(options.investigators)
    return {name: str(value) for name, value in values.items() if value is not None}


def setup_arguments(
    options: Namespace, defaults: Mapping[str, str] | None = None
) -> dict[str, Any]:
    """The arguments for `new_game`."""
    arguments = read_options({**(defaults or {}), **setup_texts(options)})
    return {**arguments, "content": content_of(options)} if options.content else arguments


def refuse_setup_options(options: Namespace, path: str, but: str = "") -> None:
    if flags := [f"--{name.replace('_', '-')}" for name in setup_texts(options) if name != but]:
        raise UsageError(
            say(
                "{path} is a game already set up, so it takes no {flags}",
                path=path,
                flags=any_of(flags),
            )
        )


def positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise ArgumentTypeError(
            say("expected a whole number from 1, not {typed}", typed=quoted(text))
        )
    return int(text)


def heading(title: str) -> str:
    """The title of a section of the help, with any space that the language puts before a colon.

    argparse adds the colon itself.
    """
    return say("{title}:", title=title).removesuffix(":")
