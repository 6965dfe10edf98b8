"""Cutting words of another language into the ids and keywords that they name."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Final, NamedTuple

from arkham.languages.language import Language
from arkham.languages.shown_commands import argument_names
from arkham.languages.typed_names import NameWords, fillers_of, name_words, wordings
from arkham.model.components import Content
from arkham.model.names import best_matches, matches, words
from arkham.parsing.vocabulary import FILLERS

_MOST_WORDS_IN_A_NAME: Final = 10
_DOLLARS_AFTER: Final = re.compile(r"(\d+)\s*\$(?!\d)")
_SIGNED_NUMBER: Final = re.compile(r"([-.$]\d+)\b")


class Name(NamedTuple):
    typed: str  # in plain words
    ids: tuple[str, ...]  # that it could mean. A number means itself.
    is_english: bool
    is_filler: bool = False


class Vocabulary:
    """The names that may follow a verb. `groups` has their ids, the likeliest first."""

    def __init__(
        self,
        language: Language,
        content: Content,
        groups: Iterable[Iterable[str]],
        keywords: Iterable[str] = (),
        fewest_letters: int = 1,
    ) -> None:
        self.language, self.content, self.fewest_letters = language, content, fewest_letters
        self.keywords = self._keyword_words(("and", *keywords))
        self.groups = [self._id_words(group) for group in groups]

    def cut(self, text: str) -> Iterator[Name]:
        while text:
            name, text = self.leading_name(text)
            yield name

    def leading_name(self, text: str) -> tuple[Name, str]:
        """The longest name that the text begins with, or else its first word; and the rest."""
        typed = list(self._tokens(text)) or [""]
        name, length = self._longest_name(typed)
        return name, " ".join(typed[length:])

    def _tokens(self, text: str) -> Iterator[str]:
        """Plain words, but a number keeps its sign."""
        text = _DOLLARS_AFTER.sub(r"$\1", self.language.commands.spaced(text))
        for index, part in enumerate(_SIGNED_NUMBER.split(text)):
            yield from [part] if index % 2 else words(part)

    def _is_filler(self, word: str) -> bool:
        return word in fillers_of(self.language) or word in FILLERS

    def _longest_name(self, typed: list[str]) -> tuple[Name, int]:
        for length in range(min(len(typed), _MOST_WORDS_IN_A_NAME), 0, -1):
            text = " ".join(typed[:length])
            if length == 1 and text.lstrip("-.$").isdecimal():
                return Name(text, (text,), is_english=True), 1
            if ids := self._keywords_meant(text) or self._ids_meant(typed[:length]):
                is_filler = ids in (["and"], ["dollars"])
                return Name(text, tuple(ids), self._is_english(text, ids), is_filler), length
        is_english = typed[0] not in fillers_of(self.language)
        return Name(
            typed[0], (), is_english, is_filler=not typed[0] or self._is_filler(typed[0])
        ), 1

    def _keywords_meant(self, text: str) -> list[str]:
        return best_matches("".join(words(text)), self.keywords, whole=True)[:1]

    def _ids_meant(self, typed: list[str]) -> list[str]:
        if self._is_filler(typed[0]) or self._is_filler(typed[-1]):
            return []
        text = " ".join(typed)
        letters, as_id = "".join(name_words(self.language, text)), "_".join(words(text))
        if any(as_id in group for group in self.groups) and as_id in self.content.named:
            return [as_id]
        whole = {key for group in self.groups for key in best_matches(letters, group, whole=True)}
        # The whole name of one card must not be taken for a part of another's.
        kinds = {type(self.content.named[key]) for key in whole if key in self.content.named}
        for group in self.groups:
            if found := [
                key
                for key in best_matches(letters, group, whole=len(letters) < self.fewest_letters)
                if key in whole or type(self.content.named.get(key)) not in kinds
            ]:
                return found
        return []

    def _is_english(self, text: str, ids: Sequence[str]) -> bool:
        named = self.content.named
        if ids[0] in self.keywords:
            return words(text) == words(ids[0])
        return bool(matches(text, {it: [named[it].name] if it in named else [] for it in ids}))

    def _id_words(self, ids: Iterable[str]) -> NameWords:
        def names(key: str) -> Iterator[str]:
            yield from (key, *argument_names(self.language, self.content, key))
            yield from [piece.name] if (piece := self.content.named.get(key)) else []

        return {
            key: [name_words(self.language, name) for name in names(key)]
            for key in ids
            if not key.lstrip("$").isdecimal()
        }

    def _keyword_words(self, keywords: Iterable[str]) -> NameWords:
        spaced, known = self.language.commands.spaced, self.language.commands.WORDS
        return {
            key: [tuple(words(spaced(it))) for it in (key, *wordings(known.get(key, "")))]
            for key in keywords
        }
