"""What Tab offers for a table's commands, in IPython and in `arkham play`."""

from collections.abc import Iterable, Iterator

from arkham.model.errors import ArkhamError
from arkham.model.names import to_id
from arkham.model.state import Game
from arkham.parsing.who_acts import split_name
from arkham.playing_scripts import play
from arkham.table.commands import is_at_surge
from arkham.table.edit_completion import next_edit_words
from arkham.table.shortest_walk import destinations, moving_investigator
from arkham.table.table import Table
from arkham.text.terms import term_names


def endings(
    game: Game, earlier: Iterable[str], typed: str, *, at_table: bool, more: Iterable[str] = ()
) -> list[str]:
    """The ways to finish what is typed, once the commands before it have been played."""
    done, semicolon, last = typed.rpartition(";")
    try:
        for commands in filter(str.strip, (*earlier, done)):
            game = Table(game).do(commands).game if at_table else play(game, commands)
    except ArkhamError:  # such as a command that only `arkham play` has
        pass
    command = last.partition(":")[2].lstrip() if split_name(last)[0] else last.lstrip()
    lead = done + semicolon + last.removesuffix(command)
    texts = [*map(str, game.actions), *(_commands(game, command) if at_table else ()), *more]
    return [lead + text for text in texts if text.startswith(command.lower())]


def _commands(game: Game, typed: str) -> Iterator[str]:
    """Each only once it is begun, so that the actions are not lost among them."""
    if typed.lower().startswith("edit "):
        yield from (f"edit {text}" for text in edit_texts(game, typed[len("edit ") :]))
    elif typed.lower().startswith("pass "):
        yield from ("pass all", *(f"pass to {who.id}" for who in game.investigators))
    elif is_at_surge(game):
        yield "place rest"
    elif typed and (moving_investigator(game) or " " in typed):
        yield from (f"{verb} {place}" for verb in ("go", "stop") for place in destinations(game))


def edit_texts(game: Game, typed: str) -> list[str]:
    whole_words = typed[: typed.rfind(" ") + 1].lower()
    return [whole_words + word for word in next_edit_words(game, whole_words)]


def names_to_look_at(game: Game) -> list[str]:
    terms = (to_id(names[0]) for names in term_names())
    return list(dict.fromkeys(["all", *game.content.named, *terms]))
