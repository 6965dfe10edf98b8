"""`Language`: a catalogue of messages, what they can hold, and the grammar that fills them in."""

from collections.abc import Mapping
from functools import cached_property
from gettext import GNUTranslations, NullTranslations
from importlib import import_module
from typing import Final, Literal, NamedTuple, Protocol

from arkham.model.components import Component, Translation

# As in "you are delayed" or "gain $1"; after "may" or "to"; and of somebody else.
Form = Literal["second_person", "infinitive", "third_person"]


class Subject(NamedTuple):
    """Whoever a card speaks to or of. `{you:gain}` is the verb as it is said of them."""

    form: Form = "second_person"


YOU: Final = Subject()


class Noun(NamedTuple):
    """A piece in a sentence. A piece by itself stands for one of these with no more said."""

    piece: Component
    copies: int = 1
    says_street: bool = False  # since a street shares its name with a neighborhood


class Nouns(NamedTuple):
    """Several, each with its own article and preposition. A list stands for one of these."""

    nouns: tuple[Noun, ...]
    either: bool = False  # joined by "or"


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


class Lexicon(Protocol):
    """What the `lexicon` module of a language provides: the words that a player types.

    An entry lists its wordings with commas. All are accepted, and the first is shown. An English
    word that has no entry stands for itself.
    """

    @property
    def VERBS(self) -> Mapping[str, str]:
        """The verbs of actions, and the commands of a table and of `arkham play`."""

    @property
    def NEAR_VERBS(self) -> Mapping[str, str]:
        """What people type in place of a verb. It is refused, and the verb is suggested."""

    @property
    def WORDS(self) -> Mapping[str, str]:
        """Every other English word that is typed: skills, piles, options, header keys."""

    @property
    def OTHER_NAMES(self) -> Mapping[str, str]:
        """Shorter or other wordings, by a piece's name in this language."""

    @property
    def FILLERS(self) -> str:
        """The articles and prepositions that may be typed or left out, with spaces between."""

    @property
    def ELIDED(self) -> str:
        """The words that an apostrophe joins to the next one, with spaces between."""

    @property
    def DOLLARS(self) -> str:
        """A sum of money, for `str.format`."""

    @property
    def AT(self) -> str:
        """The form of the grammar that says where a piece is."""

    @property
    def NEAR_OPTIONS(self) -> Mapping[str, str]:
        """What people write in place of a header's key. It is refused, and never guessed at."""

    @property
    def NOTE_WORDS(self) -> str:
        """Keys of comments that set nothing up, such as "author"."""

    def in_a_command(self, name: str) -> str:
        """A piece's name as a menu shows it after a verb."""


class Language:
    def __init__(self, code: str) -> None:
        self.code = code
        self.package = f"{__package__}.{code}"
        self.grammar: Grammar = import_module(f"{self.package}.grammar")

    @cached_property
    def lexicon(self) -> Lexicon:
        return import_module(f"{self.package}.lexicon")

    @cached_property
    def catalogue(self) -> NullTranslations:
        if self.code == SOURCE_LANGUAGE:
            return NullTranslations()
        from importlib.resources import files  # slow to import, and English does without

        with (files(self.package) / "messages.mo").open("rb") as compiled:
            return GNUTranslations(compiled)
