"""Looking a message up in the catalogue, and filling it in.

A message is English text with placeholders, as for `str.format`. What follows a colon is a format
for a number, and otherwise a form of the language's own, such as `{place:at}`. In every language,
`{monsters:has|have}` agrees in number, `{who:fou/folle}` in gender, and `{you:your/their}` in
person. `sense` tells apart two messages with the same English.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from functools import reduce
from string import Formatter
from typing import Any, Final, TypeAlias

from arkham.languages.language import YOU, Grammar, Noun, Nouns, Subject, current_language
from arkham.model.components import AncientOne, Component, Place, Sheet
from arkham.model.errors import Fault
from arkham.model.state import HeldCard, Investigator, Monster

_respell: Final[ContextVar[Callable[[str], str]]] = ContextVar("spelling", default=str)


@contextmanager
def spelled_by(respell: Callable[[str], str]) -> Iterator[None]:
    """Inside the `with` block, every message and name goes through this function."""
    token = _respell.set(respell)
    try:
        yield
    finally:
        _respell.reset(token)


def spelled(text: str) -> str:
    return text if text.isascii() else _respell.get()(text)


Nameable: TypeAlias = Component | Investigator | Monster | HeldCard


def component_of(piece: Nameable) -> Component:
    match piece:
        case Investigator():
            return piece.sheet
        case Monster():
            return piece.kind
        case HeldCard():
            return piece.card
    return piece


def name_of(piece: Nameable) -> str:
    """The name that is printed on a piece, in the language in use."""
    return spelled(current_language().grammar.translation_of(component_of(piece)).name)


def ability_name_of(piece: Sheet | Place | AncientOne) -> str:
    own = piece.slumber_name if isinstance(piece, AncientOne) else piece.ability_name
    return spelled(current_language().grammar.translation_of(piece).ability or translated_name(own))


def occupation_of(sheet: Sheet) -> str:
    given = current_language().grammar.translation_of(sheet).occupation
    return given or translated_name(sheet.occupation)


def translated_name(english: str) -> str:
    """A name of the base box, in the language in use. Any other name stays as it is."""
    known = current_language().grammar.NAMES.get(english)
    return known.name if known else english


def say(message: str, /, sense: str = "", **values: object) -> str:
    """A message in the language in use. Write it out in the call, where the catalogues find it."""
    language = current_language()
    catalogue = language.catalogue
    found = catalogue.pgettext(sense, message) if sense else catalogue.gettext(message)
    return _filled(found, values, language.grammar)


def say_count(number: int, one: str, many: str = "", /, **values: object) -> str:
    """The singular or the plural, as the language has it. `{count}` is the number."""
    language = current_language()
    found = language.catalogue.ngettext(one, many or one, abs(number))
    return _filled(found, {"count": number, **values}, language.grammar)


class Message:
    """A message in a table, to be said when it is called."""

    def __init__(self, text: str, sense: str = "") -> None:
        self.text, self.sense = text, sense

    @property
    def placeholders(self) -> set[str]:
        return {name for _, name, _, _ in Formatter().parse(self.text) if name}

    def __call__(self, **values: object) -> str:
        return say(self.text, self.sense, **values)


class CountMessage:
    """A message in a table with a singular and a plural, to be said when it is called."""

    def __init__(self, one: str, many: str = "") -> None:
        self.one, self.many = one, many

    def __call__(self, number: int, /, **values: object) -> str:
        return say_count(number, self.one, self.many, **values)


def listed(items: Iterable[str], *, either: bool = False) -> str:
    """The items that are not empty, joined as in "a, b and c" or "a, b or c"."""
    kept = [item for item in items if item]
    if len(kept) < 2:
        return "".join(kept)
    first, last = ", ".join(kept[:-1]), kept[-1]
    if either:
        return say("{first} or {last}", first=first, last=last)
    return say("{first} and {last}", first=first, last=last)


def all_of(items: Iterable[str]) -> str:
    """The items, joined as in "a and b and c"."""
    return reduce(lambda first, last: listed([first, last]), items, "")


def any_of(items: Iterable[str]) -> str:
    """The items, joined as in "a or b or c"."""
    return reduce(lambda first, last: listed([first, last], either=True), items, "")


def written_number(number: str) -> str:
    """A number or a percentage as Python formats it, with the language's own separators."""
    return current_language().grammar.number(number)


def _filled(message: str, values: dict[str, object], grammar: Grammar) -> str:
    message = grammar.typeset(message)
    return spelled(
        _Filler(grammar).vformat(message, (), {"you": YOU, **values}) if "{" in message else message
    )


class _Filler(Formatter):
    def __init__(self, grammar: Grammar) -> None:
        self.grammar = grammar

    def format_field(self, value: Any, form: str) -> str:
        if isinstance(value, str | Fault):
            return self.grammar.words(str(value), form) if form else str(value)
        if isinstance(value, int | float):
            return self.grammar.number(format(value, form))
        if isinstance(value, Subject):
            if "/" in form:
                return form.split("/")[value.form == "third_person"]
            return self.grammar.verb(form, value.form)
        if isinstance(value, Noun | Nameable):
            value = [value]
        if isinstance(value, list):
            value = Nouns(
                tuple(it if isinstance(it, Noun) else Noun(component_of(it)) for it in value)
            )
        if not isinstance(value, Nouns):
            return format(value, form)
        if "|" in form or "/" in form:
            return self._agreeing(value.nouns, form)
        return listed((self.grammar.noun(it, form) for it in value.nouns), either=value.either)

    def _agreeing(self, nouns: Sequence[Noun], choices: str) -> str:
        """The choice that agrees with the nouns, of "singular|plural" and "masculine/feminine"."""
        names = [self.grammar.translation_of(noun.piece) for noun in nouns]
        is_plural = sum(noun.copies for noun in nouns) > 1 or any(it.plural for it in names)
        by_gender = choices.split("|")[-1 if is_plural else 0].split("/")
        return by_gender[-1 if all(it.gender == "f" for it in names) else 0]
