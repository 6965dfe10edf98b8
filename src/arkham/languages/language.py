"""`Language`: a catalogue of messages, and the grammar that fills them in."""

from collections.abc import Mapping
from functools import cached_property
from gettext import GNUTranslations, NullTranslations
from importlib import import_module
from typing import Final, Protocol

from arkham.languages.parts_of_speech import Form, Noun
from arkham.model.components import Component, Translation

SOURCE_LANGUAGE: Final = "en"  # that of the messages in the source, which needs no catalogue


class Grammar(Protocol):
    """What the `grammar` module of a language provides. A `form` is what follows the colon."""

    @property
    def NAMES(self) -> Mapping[str, Translation]:
        """The names of the base box, by their English."""

    def translation_of(self, piece: Component) -> Translation: ...
    def noun(self, noun: Noun, form: str) -> str:
        """As in `{place:at}`."""

    def verb(self, infinitive: str, form: Form) -> str:
        """As in `{you:gain}`."""

    def words(self, text: str, form: str) -> str:
        """Text with what must agree with its first letter, as in `{skill:a}`."""

    def number(self, written: str) -> str:
        """A number as Python formats it, with this language's separators."""

    def typeset(self, message: str) -> str:
        """A message with the spacing that this language puts around its punctuation."""


class Language:
    def __init__(self, code: str) -> None:
        self.code = code
        self.package = f"{__package__}.{code}"
        self.grammar: Grammar = import_module(f"{self.package}.grammar")

    @cached_property
    def catalogue(self) -> NullTranslations:
        if self.code == SOURCE_LANGUAGE:
            return NullTranslations()
        from importlib.resources import files  # slow to import, and English does without

        with (files(self.package) / "messages.mo").open("rb") as compiled:
            return GNUTranslations(compiled)
