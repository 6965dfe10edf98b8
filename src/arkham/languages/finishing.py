"""The ways to finish half-typed text, for Tab."""

from collections.abc import Callable, Iterable

from arkham.languages.choosing import current_language, language_codes, speaking
from arkham.languages.language import SOURCE_LANGUAGE, Language
from arkham.languages.typed_names import fillers_of, plain_words
from arkham.model.names import words
from arkham.model.tuples import distinct


def in_first_language_with_any(offers: Callable[[], list[str]]) -> list[str]:
    """Those of the language in use. If it has none, another language is being typed."""
    if found := offers():
        return found
    for code in language_codes():
        if code != current_language().code:
            with speaking(code):
                if found := offers():
                    return found
    return []


def finished(typed: str, texts: Iterable[str]) -> list[str]:
    """The texts that begin as `typed` does, which are in the language in use."""
    language = current_language()
    if language.code == SOURCE_LANGUAGE:
        return [text for text in texts if text.startswith(typed.lower())]
    return distinct(filter(None, (_finished(language, typed, text) for text in texts)))


def _finished(language: Language, typed: str, text: str) -> str:
    """Whole words stay as they were typed, with or without their accents and articles."""

    def is_filler(word: str) -> bool:
        return fillers_of(language).issuperset(plain_words(language, word))

    lead, space, last = typed.rpartition(" ")
    left = text.split(" ")
    for word in lead.split():
        if left and words(word) == words(left[0]):
            del left[0]
        elif not is_filler(word):
            return ""
    if left and _begins(left[0], last):
        return lead + space + " ".join(left)
    article, _, begun = language.commands.spaced(last).rpartition(" ")  # as in "l'as"
    if left and article and not is_filler(left[0]) and _begins(left[0], begun):
        return typed.removesuffix(begun) + " ".join(left)
    return ""


def _begins(word: str, start: str) -> bool:
    return "".join(words(word)).startswith("".join(words(start)))
