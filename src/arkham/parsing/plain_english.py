"""Telling text that is all English, so that refusing it loads no other language."""

from functools import lru_cache
from typing import Final

from arkham.model.components import Content
from arkham.model.names import to_id, words
from arkham.model.terms import SKILLS
from arkham.parsing.matching import LONGEST_ACTION
from arkham.parsing.vocabulary import FILLERS, VERBS

_OTHER_WORDS: Final = "all bare clue clues go hands here no place rest stop success successes walk"


def is_plain_english(content: Content, text: str) -> bool:
    """Whether it has only numbers, and whole words of actions and ids."""
    known = _english_words(content)
    return all(word in known or word.isdecimal() for word in words(text[:LONGEST_ACTION]))


@lru_cache(maxsize=8)
def _english_words(content: Content) -> frozenset[str]:
    abilities = (to_id(getattr(it, "ability_name", "")) for it in content.named.values())
    names = "_".join((*content.named, *abilities, *SKILLS, *_OTHER_WORDS.split()))
    return VERBS | FILLERS | frozenset(names.split("_"))
