"""Finding a piece or a keyword by what another language than English calls it."""

from collections.abc import Collection, Iterable, Mapping
from functools import cache, lru_cache
from typing import Any, Final, TypeAlias

from arkham.languages.choosing import language_called, language_codes
from arkham.languages.language import SOURCE_LANGUAGE, Language
from arkham.model.components import Component
from arkham.model.names import best_matches, to_id, words

# For each id or keyword, the words of each of its names.
NameWords: TypeAlias = dict[str, list[tuple[str, ...]]]

_LONGEST_NAME: Final = 200


@cache
def other_languages() -> tuple[Language, ...]:
    """All but English. This loads them, so it is for text that English has failed to read."""
    return tuple(language_called(code) for code in language_codes() if code != SOURCE_LANGUAGE)


def wordings(listed: str) -> list[str]:
    """Those of an entry in a language's `commands`."""
    return listed.split(", ") if listed else []


def plain_words(language: Language, text: str) -> list[str]:
    """As `words`, with an elided article apart from its noun."""
    return words(language.commands.spaced(text))


@cache
def fillers_of(language: Language) -> frozenset[str]:
    return frozenset(words(language.commands.FILLERS))


@lru_cache(maxsize=8192)
def name_words(language: Language, name: str) -> tuple[str, ...]:
    """Without articles and prepositions, unless the name has nothing else."""
    every = plain_words(language, name)
    return tuple([word for word in every if word not in fillers_of(language)] or every)


def piece_names(language: Language, piece: Component) -> list[str]:
    """The first is the one for a menu."""
    name = language.grammar.translation_of(piece).name
    return [*wordings(language.commands.OTHER_NAMES.get(name, "")), name]


def keywords_meant(text: str, keywords: Iterable[str]) -> list[str]:
    """The English keywords of which this is a whole translation."""
    text = text[:_LONGEST_NAME]
    return [
        keyword
        for keyword in keywords
        if any(
            name_words(language, text) == name_words(language, wording)
            for language in other_languages()
            for wording in wordings(language.commands.WORDS.get(keyword, ""))
        )
    ]


def as_keyword(text: str, keywords: Collection[str]) -> str:
    """The English keyword that this translates. Any other text stays as it is."""
    if to_id(text[:_LONGEST_NAME]) in keywords:
        return text
    return next(iter(keywords_meant(text, keywords)), text)


def ids_meant(
    name: str, keys: Iterable[str], pieces: Mapping[str, Any], whole: bool = False
) -> list[str]:
    """The keys that a name could mean. Each is the id of one of the pieces, or else a keyword."""
    keys, name = list(keys), name[:_LONGEST_NAME]
    if found := keywords_meant(name, (key for key in keys if key not in pieces)):
        return found
    for language in other_languages():
        known: NameWords = {
            key: [name_words(language, it) for it in piece_names(language, pieces[key])]
            for key in keys
            if key in pieces
        }
        if found := best_matches("".join(name_words(language, name)), known, whole):
            return found
    return []
