"""What a language is made of, and which is in use: that of a call, or else the one chosen."""

import locale
import os
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache, cached_property, lru_cache
from gettext import GNUTranslations, NullTranslations
from importlib import import_module
from pathlib import Path
from pkgutil import iter_modules
from typing import Final, Literal, NamedTuple, Protocol

from arkham.model.components import Component, Translation
from arkham.model.errors import ArkhamError, Fault, UnknownName
from arkham.model.names import ENGLISH, quoted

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
    """Several pieces, each with its own article and preposition. A list stands for one of these."""

    nouns: tuple[Noun, ...]
    either: bool = False  # joined by "or"


SOURCE_LANGUAGE: Final = ENGLISH  # that of the messages in the source, which needs no catalogue


class Grammar(Protocol):
    """What the `grammar` module of a language provides. A `form` is what follows the colon."""

    @property
    def NAMES(self) -> Mapping[str, Translation]:
        """The names of the base box, by their English."""

    def translation_of(self, piece: Component) -> Translation: ...
    def noun(self, noun: Noun, form: str) -> str:
        """A piece in the form that a placeholder such as `{place:at}` asks for."""

    def verb(self, infinitive: str, form: Form) -> str:
        """The verb of a placeholder such as `{you:gain}`, conjugated."""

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
        with (Path(__file__).parent / self.code / "messages.mo").open("rb") as compiled:
            return GNUTranslations(compiled)


VARIABLE: Final = "ARKHAM_LANG"

_for_this_call: Final[ContextVar[Language | None]] = ContextVar("language", default=None)
_chosen: Language | None = None


def set_language(language: str | None) -> None:
    """Choose the language of all that is printed from now on: `"en"` or `"fr"`.

    `None` goes back to the language of the environment variable `ARKHAM_LANG`, or else English.

    >>> import arkham as ah
    >>> ah.set_language("fr")
    >>> ah.describe(ah.effects.Gain(clues=2))
    'Gagnez 2 indices.'
    >>> ah.set_language(None)
    """
    global _chosen
    _chosen = None if language is None else language_called(language)


def current_language() -> Language:
    return _for_this_call.get() or _chosen or _of_the_environment(os.environ.get(VARIABLE))


@contextmanager
def speaking(language: str | None) -> Iterator[None]:
    """Use a language inside a `with` block, in this thread only. `None` changes nothing."""
    token = _for_this_call.set(
        current_language() if language is None else language_called(language)
    )
    try:
        yield
    except ArkhamError as error:
        if language:  # the error will be shown outside the block, and must keep its language
            error.fault = str(error)
        raise
    finally:
        _for_this_call.reset(token)


@contextmanager
def speaking_to_the_user(asked: str | None) -> Iterator[None]:
    """Set the language for the length of one command. If nothing chooses one, the locale does."""
    global _chosen
    before, variable = _chosen, os.environ.get(VARIABLE)
    codes = filter(None, map(known_code, [variable, *_locales()]))
    try:
        _chosen = before or _loaded(next(codes, SOURCE_LANGUAGE))
        if asked:
            _chosen = language_called(asked)
        elif variable and not before:
            language_called(variable, VARIABLE)  # which refuses an unknown one, unlike a locale
        yield
    except ArkhamError as error:
        error.fault = str(error)  # as in `speaking`
        raise
    finally:
        _chosen = before


def _locales() -> list[str]:
    """The user's locales, the preferred first: those that gettext reads, or else the system's."""
    values = map(os.environ.get, ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    return (next(filter(None, values), "") or _system_locale()).split(":")


def _system_locale() -> str:
    """The system's locale, for Windows, which sets no variable and writes `French_Canada`."""
    try:
        name = locale.getlocale()[0] or ""
    except ValueError:  # Python cannot parse every name
        return ""
    return locale.normalize(name.partition("_")[0])


@cache
def language_codes() -> tuple[str, ...]:
    packages = iter_modules([str(Path(__file__).parent)])
    return tuple(package.name for package in packages if package.ispkg)


def language_called(name: object, given_by: str = "") -> Language:
    """The language with this code, which may go on as a locale's does: `fr-CA`, `fr_FR.UTF-8`."""
    if code := known_code(name):
        return _loaded(code)
    raise UnknownName(
        Fault("unknown_language", typed=quoted(name), given_by=given_by, codes=language_codes())
    )


def known_code(name: object) -> str | None:
    code = re.split("[-_.@]", name.strip().lower())[0] if isinstance(name, str) else ""
    return code if code == SOURCE_LANGUAGE or code in language_codes() else None


@lru_cache(maxsize=8)
def _of_the_environment(name: str | None) -> Language:
    return language_called(name or SOURCE_LANGUAGE, VARIABLE)


_loaded: Final = cache(Language)
