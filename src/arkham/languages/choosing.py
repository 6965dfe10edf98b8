"""Which language is in use: that of a call, of `set_language`, of `ARKHAM_LANG`, or English."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache, lru_cache
from importlib import import_module
from typing import Final

from arkham.languages.language import SOURCE_LANGUAGE, Language
from arkham.model.errors import UnknownName
from arkham.model.names import quoted
from arkham.model.printing import say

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
    finally:
        _for_this_call.reset(token)


@contextmanager
def speaking_to_the_user(asked: str | None) -> Iterator[None]:
    """As `set_language`, for one command. If nothing chooses a language, the locale does."""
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
    finally:
        _chosen = before


def _locales() -> list[str]:
    """The user's locales, the preferred first: those that gettext reads, or else the system's."""
    values = map(os.environ.get, ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    return (next(filter(None, values), "") or _system_locale()).split(":")


def _system_locale() -> str:
    """Windows sets no variable, and spells its locales out, as in `French_Canada`."""
    import locale

    try:
        name = locale.getlocale()[0] or ""
    except ValueError:  # Python cannot parse every name
        return ""
    return locale.normalize(name.partition("_")[0])


@cache
def language_codes() -> tuple[str, ...]:
    from pkgutil import iter_modules  # slow to import, and English does without

    packages = iter_modules(import_module(__package__).__path__)
    return tuple(package.name for package in packages if package.ispkg)


def language_called(name: object, given_by: str = "") -> Language:
    """By its code, which may go on as a locale's does: `fr`, `fr-CA` or `fr_FR.UTF-8`."""
    if code := known_code(name):
        return _loaded(code)
    called, known = quoted(name) + (given_by and f" ({given_by})"), ", ".join(language_codes())
    raise UnknownName(
        say("No language is called {name}. There are: {codes}.", name=called, codes=known)
    )


def known_code(name: object) -> str | None:
    code = re.split("[-_.@]", name.strip().lower())[0] if isinstance(name, str) else ""
    return code if code == SOURCE_LANGUAGE or code in language_codes() else None


@lru_cache(maxsize=8)
def _of_the_environment(name: str | None) -> Language:
    with speaking(SOURCE_LANGUAGE):  # for the error, since there is no other language yet
        return language_called(name or SOURCE_LANGUAGE, VARIABLE)


_loaded: Final = cache(Language)
