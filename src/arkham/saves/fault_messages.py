"""What is wrong with a save, and where."""

import json
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from types import NoneType
from typing import Any, Final, TypeVar

from attrs import frozen

from arkham.languages import Message, say
from arkham.model.names import clipped, nearest
from arkham.text.errors import kind_of_name

T = TypeVar("T")

JSON_TYPES: Final[dict[type, Message]] = {
    dict: Message("an object", "JSON"),
    list: Message("a list", "JSON"),
    int: Message("a whole number", "JSON"),
    str: Message("text", "JSON"),
    bool: Message("true or false", "JSON"),
    NoneType: Message("null", "JSON"),
}


class Damage(ValueError):
    """A cause, and the keys and indexes that lead to the value that has it."""

    def __init__(self, cause: str, *path: str | int) -> None:
        self.cause, self.path = cause, path

    def under(self, *keys: str | int) -> "Damage":
        return Damage(self.cause, *keys, *self.path)

    def __str__(self) -> str:
        where = "".join(f"[{key}]" if isinstance(key, int) else f".{key}" for key in self.path)
        return say("{path}: {cause}", path=where[1:], cause=self.cause) if where else self.cause


@contextmanager
def under(*keys: str) -> Iterator[None]:
    """Blame any `Damage` that is raised inside on the value under these keys."""
    try:
        yield
    except Damage as fault:
        raise fault.under(*keys) from None


@frozen
class Unreadable:
    """Stands for a value that the parser refuses, until a reader can say which field it is in."""

    cause: str


def shown(value: object) -> str:
    """A JSON value, short and printable enough for a message."""
    if isinstance(value, list | dict):
        return JSON_TYPES[type(value)]()
    text = json.dumps(value, ensure_ascii=False).encode(errors="backslashreplace").decode()
    return clipped(text)


def unexpected(value: object, wanted: str) -> Damage:
    if isinstance(value, Unreadable):
        return Damage(value.cause)
    return Damage(say("expected {wanted}, not {value}", wanted=wanted, value=shown(value)))


def expect(value: object, kind: type[T]) -> T:
    if type(value) is not kind:
        raise unexpected(value, JSON_TYPES[kind]())
    return value


def one_of(value: object, known: Collection[str], what: str) -> str:
    if (name := expect(value, str)) not in known:
        what, names = kind_of_name(what), nearest(name, filter(None, known))
        raise Damage(
            say("{value} is no {what}. Nearest: {names}", value=shown(name), what=what, names=names)
        )
    return name


def with_keys(value: object, known: Collection[str], needed: Collection[str]) -> dict[str, Any]:
    """An object that has every needed key, and none that is unknown."""
    fields = expect(value, dict)
    for key in fields:
        one_of(key, known, "field here")
    for key in needed:
        if key not in fields:
            raise Damage(say("it is missing"), key)
    return fields
