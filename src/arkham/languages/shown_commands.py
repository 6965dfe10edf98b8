"""The words of a command, as a player types them in the language in use."""

import re
from collections.abc import Mapping
from typing import Any, Final

from arkham.languages.choosing import current_language
from arkham.languages.language import SOURCE_LANGUAGE
from arkham.languages.messages import name_of
from arkham.languages.typed_names import argument_names, keyword_names, named_abilities, wordings
from arkham.model.components import Content

_PUNCTUATION: Final = re.compile(r"[!\"#(),.:;=?«»“”]")


def shows_ids() -> bool:
    """True if commands are shown as they are kept, in English and with an id for each name."""
    return current_language().code == SOURCE_LANGUAGE


def verb_text(verb: str) -> str:
    return wordings(current_language().lexicon.VERBS.get(verb, verb))[0]


def keyword_text(keyword: str) -> str:
    return keyword if shows_ids() else keyword_names(current_language(), keyword)[0]


def id_text(key: str, pieces: Mapping[str, Any]) -> str:
    """The id of one of the pieces, or a keyword, as a message names it."""
    return name_of(pieces[key]) if key in pieces and not shows_ids() else keyword_text(key)


def name_text(argument: str, content: Content) -> str:
    """An id, or any other argument of an action, as it is typed."""
    language = current_language()
    if shows_ids():
        return argument
    if argument.startswith("$"):
        return language.lexicon.DOLLARS.format(argument[1:])
    name = argument_names(language, content, argument)[0]
    is_a_name = argument in content.named or argument in named_abilities(content)
    return (typable(language.lexicon.in_a_command(name)) or argument) if is_a_name else name


def typable(name: str) -> str:
    """A name without the marks that a script or a table would take for something else."""
    return " ".join(_PUNCTUATION.sub(" ", name).split())
