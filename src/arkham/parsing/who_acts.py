"""The name before an action, as in `harvey: move woods`."""

from arkham.model.mappings import aliases_of
from arkham.model.names import matches_in_any_language, words
from arkham.model.state import Game, Investigator
from arkham.parsing.vocabulary import VERBS, without_list_number

_LONGEST_NAME = 60


def split_name(text: str) -> tuple[str, str]:
    """The name, or "" if there is none, and the rest. "attack: rifle" names nobody."""
    name, colon, rest = without_list_number(text).partition(":")
    first = "".join(words(name[:_LONGEST_NAME])[:1])
    is_name = colon and len(name) <= _LONGEST_NAME and ";" not in name and first not in VERBS
    return (name.strip(), rest.strip()) if is_name and first.isalpha() else ("", text)


def investigators_called(game: Game, name: str) -> list[Investigator]:
    known = {who.id: aliases_of(who.sheet) for who in game.investigators}
    ids = matches_in_any_language(name, known, game.content.investigators)
    return [who for who in game.investigators if who.id in ids]


def without_deciders_name(game: Game, text: str) -> str:
    """Any other name stays, so that the text means no action."""
    if ":" not in text or game.decision is None:
        return text
    name, rest = split_name(text)
    is_theirs = [who.id for who in investigators_called(game, name)] == [game.decision.investigator]
    return rest if is_theirs else text
