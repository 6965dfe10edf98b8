"""What is wrong with a save, and where."""

import json
from collections.abc import Collection
from typing import Any, TypeVar

from attrs import frozen

from arkham.model.names import clipped, nearest

T = TypeVar("T")


class Fault(ValueError):
    """A cause, and the keys and indexes that lead to the value that has it."""

    def __init__(self, cause: str, *path: str | int) -> None:
        self.cause, self.path = cause, path

    def under(self, *keys: str | int) -> "Fault":
        return Fault(self.cause, *keys, *self.path)

    def __str__(self) -> str:
        where = "".join(f"[{key}]" if isinstance(key, int) else f".{key}" for key in self.path)
        return f"{where[1:]}: {self.cause}" if where else self.cause


@frozen
class Unreadable:
    """Stands for a value that the parser refuses, until a reader can say which field it is in."""

    cause: str


def shown(value: object) -> str:
    """A JSON value, short and printable enough for a message."""
    if isinstance(value, list | dict):
        return "a list" if isinstance(value, list) else "an object"
    text = json.dumps(value, ensure_ascii=False).encode(errors="backslashreplace").decode()
    return clipped(text)


def unexpected(value: object, wanted: str) -> Fault:
    if isinstance(value, Unreadable):
        return Fault(value.cause)
    return Fault(f"expected {wanted}, not {shown(value)}")


def expect(value: object, kind: type[T], wanted: str) -> T:
    if type(value) is not kind:
        raise unexpected(value, wanted)
    return value


def one_of(value: object, known: Collection[str], what: str) -> str:
    if (name := expect(value, str, "text")) not in known:
        raise Fault(f"{shown(name)} is no {what}. Nearest: {nearest(name, filter(None, known))}")
    return name


def with_keys(value: object, known: Collection[str], needed: Collection[str]) -> dict[str, Any]:
    """An object that has every needed key, and none that is unknown."""
    fields = expect(value, dict, "an object")
    for key in fields:
        one_of(key, known, "field here")
    for key in needed:
        if key not in fields:
            raise Fault("it is missing", key)
    return fields
