"""Reading a command line, with the option `--lang` and argparse's own words in that language."""

import argparse
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress

from arkham import __version__
from arkham.cli import demo, play, replay, review, shell, simulate
from arkham.cli.exits import UsageError
from arkham.cli.setup_options import heading, with_names_joined
from arkham.languages import Message, language_called, language_codes, say, speaking_to_the_user
from arkham.model.errors import UnknownName


def add_language_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--lang",
        metavar="{" + ",".join(language_codes()) + "}",
        type=_checked_language,
        help=say("the language (default: that of ARKHAM_LANG, or else of your locale)"),
    )


def _checked_language(name: str) -> str:
    try:
        return language_called(name).code
    except UnknownName as error:
        raise argparse.ArgumentTypeError(str(error)) from None


@contextmanager
def language_of(arguments: Sequence[str]) -> Iterator[None]:
    """Speak the language of a command line. It is read first, since it decides even the help."""
    with speaking_to_the_user(_language_asked(arguments)):
        # argparse looks its words up with `_`, and offers no way to give it a catalogue.
        namespace, words = vars(argparse), _argparse_words()
        usual = namespace["_"]
        namespace["_"] = lambda text: words.get(text, text)
        try:
            yield
        finally:
            namespace["_"] = usual


def _language_asked(arguments: Sequence[str]) -> str | None:
    parser = argparse.ArgumentParser(add_help=False, exit_on_error=False)
    parser.add_argument("--lang", type=_checked_language)
    with suppress(argparse.ArgumentError):  # which the whole parser reports
        asked: str | None = parser.parse_known_args(arguments)[0].lang
        return asked
    return None


def _argparse_words() -> dict[str, str]:
    """The translations of the argparse messages that our options can lead to, by English text.

    Each keeps argparse's own placeholders.
    """
    return {
        "usage: ": say("usage: "),
        "positional arguments": heading(say("positional arguments")),
        "options": heading(say("options")),
        "show this help message and exit": say("show this help message and exit"),
        "%(prog)s: error: %(message)s\n": say(
            "{command}: error: {cause}", command="%(prog)s", cause="%(message)s"
        )
        + "\n",
        "argument %(argument_name)s: %(message)s": say(
            "argument {name}: {cause}", name="%(argument_name)s", cause="%(message)s"
        ),
        "unrecognized arguments: %s": say("unrecognized arguments: {words}", words="%s"),
        "the following arguments are required: %s": say(
            "the following arguments are required: {names}", names="%s"
        ),
        "expected one argument": say("expected one argument"),
        "ignored explicit argument %r": say("ignored explicit argument {value}", value="%r"),
        "ambiguous option: %(option)s could match %(matches)s": say(
            "ambiguous option: {option} could match {options}",
            option="%(option)s",
            options="%(matches)s",
        ),
        "invalid %(type)s value: %(value)r": say(
            "invalid {type} value: {value}", type="%(type)s", value="%(value)r"
        ),
        "invalid choice: %(value)r (choose from %(choices)s)": say(
            "invalid choice: {value} (choose from {choices})",
            value="%(value)r",
            choices="%(choices)s",
        ),
    }


_COMMANDS = {
    demo: Message("watch the bot play a whole game, told in plain sentences"),
    play: Message("play a game in the terminal, or resume one"),
    shell: Message("open IPython with a table ready"),
    replay: Message("tell the game of a save or of a script"),
    review: Message("chart the game of a save, and tell when it turned"),
    simulate: Message("let a bot play many games, and report how often it wins"),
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
    for module, about in _COMMANDS.items():
        name = module.__name__.rpartition(".")[2]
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
