"""What Tab offers for a table's commands, in IPython and in `arkham play`."""

from collections.abc import Callable, Iterable, Iterator

from arkham.languages import current_language
from arkham.languages.finishing import finished, in_first_language_with_any
from arkham.languages.language import SOURCE_LANGUAGE
from arkham.languages.shown_commands import command_text, name_text, verb_text
from arkham.model.errors import ArkhamError
from arkham.model.names import to_id
from arkham.model.state import Game
from arkham.parsing.who_acts import split_name
from arkham.playing_scripts import play
from arkham.table.commands import is_at_surge
from arkham.table.edit_completion import next_edit_words, translated_edit_texts
from arkham.table.shortest_walk import destinations, moving_investigator
from arkham.table.table import Table
from arkham.text.terms import term_names


def endings(
    game: Game,
    earlier: Iterable[str],
    typed: str,
    *,
    at_table: bool,
    more: Callable[[], Iterable[str]] = tuple,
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

    def offers() -> list[str]:
        english = [*map(str, game.actions), *(_commands(game, command) if at_table else ())]
        texts = [*(command_text(it, game.content) for it in english), *more()]
        return finished(command, texts) + (_edits(game, command) if at_table else [])

    return [lead + text for text in in_first_language_with_any(offers)]


def _commands(game: Game, typed: str) -> Iterator[str]:
    """Each only once it is begun, so that the actions are not lost among them."""
    if _begins_with("pass", typed):
        yield from ("pass all", *(f"pass to {who.id}" for who in game.investigators))
    elif is_at_surge(game):
        yield "place rest"
    elif typed and (moving_investigator(game) or " " in typed):
        yield from (f"{verb} {place}" for verb in ("go", "stop") for place in destinations(game))


def _edits(game: Game, typed: str) -> list[str]:
    if not _begins_with("edit", typed):
        return []
    return [f"{verb_text('edit')} {it}" for it in edit_texts(game, typed.partition(" ")[2])]


def _begins_with(verb: str, typed: str) -> bool:
    return typed.lower().startswith(f"{verb_text(verb)} ")


def edit_texts(game: Game, typed: str) -> list[str]:
    """The ways to finish the last word or name of an edit."""
    if current_language().code != SOURCE_LANGUAGE:
        return translated_edit_texts(game, typed)
    whole_words = typed[: typed.rfind(" ") + 1].lower()
    return finished(typed, [whole_words + word for word in next_edit_words(game, whole_words)])


def names_to_look_at(game: Game) -> list[str]:
    is_english = current_language().code == SOURCE_LANGUAGE
    terms = (to_id(names[0]) if is_english else names[0].lower() for names in term_names())
    names = (name_text(it, game.content) for it in ("all", *game.content.named))
    return list(dict.fromkeys([*names, *terms]))
