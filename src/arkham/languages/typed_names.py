"""The words that a player types for a piece or a keyword: reading them, and showing them."""

import re
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from functools import cache, lru_cache, partial
from typing import Any, Final, TypeVar

from attrs import asdict, evolve

from arkham.languages.language import (
    SOURCE_LANGUAGE,
    Language,
    current_language,
    language_called,
    language_codes,
)
from arkham.languages.messages import name_of
from arkham.model.components import Component, Content, Piece, ShippedTranslation
from arkham.model.names import (
    LONGEST_NAME,
    Meant,
    NameIndex,
    NamesById,
    ids_meant,
    only_id,
    plain_words,
    shown_id,
    to_id,
)

P = TypeVar("P", bound=Piece)


@cache
def all_languages() -> tuple[Language, ...]:
    """Every language, English first."""
    codes = sorted(language_codes(), key=lambda code: code != SOURCE_LANGUAGE)
    return tuple(map(language_called, codes))


def wordings(listed: str) -> list[str]:
    """The wordings of an entry in a lexicon."""
    return listed.split(", ") if listed else []


class Names:
    """What each language calls some ids or keywords."""

    def __init__(self, keys: Iterable[str], called: Callable[[Language, str], Iterable[str]]):
        self._index = NameIndex(_in_every_language(keys, called))

    def meant(self, typed: Sequence[str], language: Language, is_last: bool = True) -> Meant:
        """The ids that the words of a command in this language could mean."""
        return self._index.meant(typed, language.code, is_last)


def _in_every_language(
    keys: Iterable[str], called: Callable[[Language, str], Iterable[str]]
) -> NamesById:
    return {
        key: [(it.code, name) for it in all_languages() for name in called(it, key)] for key in keys
    }


def piece_names(language: Language, piece: Component) -> list[str]:
    """What a language calls a piece. The first name is the one for a menu."""
    name = language.grammar.translation_of(piece).name
    return [*wordings(language.lexicon.OTHER_NAMES.get(name, "")), name]


def with_translations(piece: P) -> P:
    """A piece that ships with the library, carrying the names that each language has for it."""
    if not isinstance(piece, Component):
        return piece
    translations = {
        language.code: ShippedTranslation(
            **asdict(known), of=piece.name, other_names=tuple(piece_names(language, piece)[:-1])
        )
        for language in all_languages()
        if (known := language.grammar.NAMES.get(piece.name))
    }
    return evolve(piece, translations=translations)


def keyword_names(
    language: Language, keyword: str, pieces: Mapping[str, Any] | None = None
) -> list[str]:
    """What a language calls a keyword. One such as "draw_spell" is translated part by part.

    Its last part can be the id of one of the `pieces`.
    """
    known, parts = language.lexicon.WORDS, keyword.split("_")
    for cut in range(len(parts), 0, -1):
        if starts := wordings(known.get("_".join(parts[:cut]), "")):
            rest = "_".join(parts[cut:])
            if pieces and rest in pieces and rest not in known:
                return [f"{starts[0]} {end}" for end in piece_names(language, pieces[rest])]
            ends = keyword_names(language, rest) if rest else []
            return [f"{starts[0]} {end}" for end in ends] or starts
    return [keyword.replace("_", " ")]


@lru_cache(maxsize=8)
def named_abilities(content: Content) -> dict[str, list[Any]]:
    """For the id that a `use` action gives an ability, the sheets and places that have it."""
    found: dict[str, list[Any]] = {}
    for piece in content.named.values():
        if name := getattr(piece, "ability_name", ""):
            found.setdefault(to_id(name), []).append(piece)
    return found


def argument_names(language: Language, content: Content, argument: str) -> list[str]:
    """What a language calls an argument of an action: a piece, an ability or a keyword."""
    names = piece_names(language, content.named[argument]) if argument in content.named else []
    for piece in named_abilities(content).get(argument, ()):
        known = language.grammar.NAMES.get(piece.ability_name)
        own = language.grammar.translation_of(piece).ability
        names.append(own or (known.name if known else piece.ability_name))
    return names or keyword_names(language, argument, content.named)


def _names_of(known: Mapping[str, Iterable[str]], pieces: Mapping[str, Any] | None) -> NamesById:
    """The English names that are `known`, and those of each piece or keyword in other languages."""

    def called(language: Language, key: str) -> Iterable[str]:
        if language.code == SOURCE_LANGUAGE:
            return known[key]
        if pieces and key in pieces:
            return piece_names(language, pieces[key])
        return keyword_names(language, key, pieces)

    return _in_every_language(known, called)


def matches_in_any_language(
    name: str, known: Mapping[str, Iterable[str]], pieces: Mapping[str, Any] | None = None
) -> list[str]:
    """The ids that `name` could mean. An id that is not among the `pieces` is a keyword."""
    return ids_meant(name, _names_of(known, pieces))


def resolve(
    name: object,
    known: Mapping[str, Iterable[str]],
    what: str,
    pieces: Mapping[str, Any] | None = None,
) -> str:
    """The one keyword or piece that `name` means, or an `UnknownName` that calls it a `what`."""
    if isinstance(name, str) and name in known:
        return name
    return only_id(name, _names_of(known, pieces), what, partial(shown_id, pieces=pieces))


def keywords_meant(text: str, keywords: Iterable[str]) -> list[str]:
    """The English keywords of which the text is the whole, in any language."""
    meant = Names(keywords, keyword_names).meant(
        plain_words(text[:LONGEST_NAME]), all_languages()[0]
    )
    return [keyword for keyword, match in meant.items() if match.is_whole]


def as_keyword(text: str, keywords: Collection[str]) -> str:
    """The English keyword that the text translates. Any other text stays as it is."""
    return next(iter(keywords_meant(text, keywords)), text)


_PUNCTUATION: Final = re.compile(r"[!\"#(),.:;=?«»“”]")


def shows_ids() -> bool:
    """True if commands are shown as they are kept, in English and with an id for each name."""
    return current_language().code == SOURCE_LANGUAGE


def verb_text(verb: str) -> str:
    return wordings(current_language().lexicon.VERBS.get(verb, verb))[0]


def keyword_text(keyword: str) -> str:
    return keyword if shows_ids() else keyword_names(current_language(), keyword)[0]


def id_text(key: str, pieces: Mapping[str, Any] | None = None) -> str:
    """The id of one of the pieces, or a keyword, as a message names it."""
    if pieces and key in pieces and not shows_ids():
        return name_of(pieces[key])
    return keyword_text(key)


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
