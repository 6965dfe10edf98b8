"""Finding a piece or a keyword by what any language calls it."""

import re
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from functools import cache, lru_cache
from itertools import dropwhile
from typing import Any, Final, NamedTuple, TypeAlias

from arkham.languages.choosing import language_called, language_codes
from arkham.languages.language import SOURCE_LANGUAGE, Language
from arkham.model.components import Component, Content
from arkham.model.names import Fit, fit, matches, to_id, words

_LONGEST_NAME: Final = 200


class Match(NamedTuple):
    """How well typed words fit a name. Of two matches, the greater is the closer."""

    is_whole: bool
    preference: int  # of equal fits, one in the expected language, and with the name's articles
    fit: Fit


EXACT: Final = Match(True, 3, Fit.WHOLE)
# The ids or keywords that some words could mean.
Meant: TypeAlias = dict[str, Match]


@cache
def all_languages() -> tuple[Language, ...]:
    """Every language, English first."""
    codes = sorted(language_codes(), key=lambda code: code != SOURCE_LANGUAGE)
    return tuple(map(language_called, codes))


def wordings(listed: str) -> list[str]:
    """The wordings of an entry in a lexicon."""
    return listed.split(", ") if listed else []


@cache
def elision() -> str:
    """A regular expression for a word such as the "l'" of "l'asile"."""
    elided = "|".join(word for it in all_languages() for word in it.lexicon.ELIDED.split())
    return rf"(?i:\b(?:{elided})['\u2019])"


@lru_cache(maxsize=8192)
def plain_words(text: str) -> tuple[str, ...]:
    """The lower-case words of a text, with an elided article apart from its noun."""
    return tuple(words(re.sub(elision(), r"\g<0> ", text)))


@cache
def fillers(*languages: Language) -> frozenset[str]:
    """The articles and prepositions of these languages, or else of all."""
    return frozenset(words(" ".join(it.lexicon.FILLERS for it in languages or all_languages())))


@cache
def leading_words() -> frozenset[str]:
    """The words that may stand before a name: an article, a preposition, or "and"."""
    return fillers() | {it.lexicon.WORDS.get("and", "and") for it in all_languages()}


def bare_words(typed: Sequence[str]) -> tuple[str, ...]:
    """The words of a name that count, which leaves out its articles and prepositions."""
    return tuple(
        [it for it in dropwhile(leading_words().__contains__, typed) if it not in fillers()]
    )


class Names:
    """What each language calls some ids or keywords."""

    def __init__(self, keys: Iterable[str], called: Callable[[Language, str], Iterable[str]]):
        english = all_languages()[0]
        self._names = [
            (key, language, typed, bare_words(typed))
            for key in keys
            for language in all_languages()
            for typed in {
                *map(plain_words, [key] * (language is english) + [*called(language, key)])
            }
        ]

    def meant(self, typed: Sequence[str], language: Language, is_last: bool = True) -> Meant:
        """What the words could mean. The whole name of one thing is never a part of another's.

        A part of a name is preferred in the `language` of the command. If no word follows, an
        article of another language can be such a part, as "mon" is of Monterey Jack.
        """
        letters, bare = "".join(typed), "".join(bare_words(typed))
        if typed and typed[-1] in leading_words():
            is_foreign = len(typed) == 1 and is_last and typed[0] not in fillers(language)
            bare = letters if is_foreign else ""
        found: Meant = {}
        for key, its_language, name, bare_name in self._names:
            if letters and letters == "".join(name):
                match = Match(True, 1 + (its_language.code == SOURCE_LANGUAGE), Fit.WHOLE)
            elif (how := fit(bare, bare_name)) == Fit.WHOLE:
                match = Match(True, 0, how)
            elif how:
                match = Match(False, its_language is language, how)
            else:
                continue
            found[key] = max(match, found.get(key, match))
        best = max(found.values(), default=EXACT)
        return {key: it for key, it in found.items() if it == best or not best.is_whole}


def closest(meant: Meant) -> list[str]:
    """The ids that fit best: one, unless the words are ambiguous."""
    best = max(meant.values(), default=EXACT)
    return [key for key, match in meant.items() if match == best]


def piece_names(language: Language, piece: Component) -> list[str]:
    """What a language calls a piece. The first name is the one for a menu."""
    name = language.grammar.translation_of(piece).name
    return [*wordings(language.lexicon.OTHER_NAMES.get(name, "")), name]


def keyword_names(language: Language, keyword: str) -> list[str]:
    """What a language calls a keyword. One such as "draw_spell" is translated part by part."""
    known, parts = language.lexicon.WORDS, keyword.split("_")
    for cut in range(len(parts), 0, -1):
        if starts := wordings(known.get("_".join(parts[:cut]), "")):
            rest = "_".join(parts[cut:])
            return (
                [f"{starts[0]} {end}" for end in keyword_names(language, rest)] if rest else starts
            )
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
    return names or keyword_names(language, argument)


def ids_meant(
    name: str, known: Mapping[str, Iterable[str]], pieces: Mapping[str, Any]
) -> list[str]:
    """The ids that a name could mean, given the other English names of each.

    An id that is not among the `pieces` is a keyword. A sum of money is never a name.
    """
    if re.fullmatch(r"(?=.*[$+-])[\W\d]*", name := name[:_LONGEST_NAME]):
        return []
    if to_id(name) in known:  # its marks may tell it from another
        return [to_id(name)]

    def called(language: Language, key: str) -> Iterable[str]:
        if language.code == SOURCE_LANGUAGE:
            return known[key]
        return piece_names(language, pieces[key]) if key in pieces else keyword_names(language, key)

    found = closest(Names(known, called).meant(plain_words(name), all_languages()[0]))
    return found or matches(name, known)  # where the name is all the text, "to" can begin one


def keywords_meant(text: str, keywords: Iterable[str]) -> list[str]:
    """The English keywords of which the text is the whole, in any language."""
    meant = Names(keywords, keyword_names).meant(
        plain_words(text[:_LONGEST_NAME]), all_languages()[0]
    )
    return [keyword for keyword, match in meant.items() if match.is_whole]


def as_keyword(text: str, keywords: Collection[str]) -> str:
    """The English keyword that the text translates. Any other text stays as it is."""
    return next(iter(keywords_meant(text, keywords)), text)
