"""The one seam by which model objects print themselves. It loads nothing until it is used."""

from collections.abc import Mapping
from importlib import import_module
from os import PathLike
from typing import Any, Protocol


def words_for(value: object) -> str:
    """The sentence that `text` has registered for the value's type, in the language in use."""
    from arkham.text.words import words

    return words(value)


def display() -> Any:
    return import_module("arkham.display")


def text_module(module: str) -> Any:
    """A module of `text`, for the layers below it."""
    return import_module(f"arkham.text.{module}")


def say(message: str, /, **values: object) -> str:
    """That of `languages`, for the model, and for what a first game must not wait for."""
    return str(import_module("arkham.languages").say(message, **values))


def id_text(key: str, pieces: Mapping[str, object] | None = None) -> str:
    return str(import_module("arkham.languages.shown_commands").id_text(key, pieces or {}))


def kind_of_name(what: str) -> str:
    return str(text_module("kinds_of_name").kind_of_name(what))


class _Verbatim(str):
    __repr__ = str.__str__


class Printable:
    """Prints well with `print`, `rich.print`, IPython and Jupyter."""

    __slots__ = ()

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        # IPython prefers a class's own `__repr__` to a `_repr_pretty_` that it inherits.
        cls._repr_pretty_ = cls._repr_pretty_  # type: ignore[method-assign]

    def __rich_repr__(self) -> Any:
        """Inside a list, rich shows the short `repr`, and not every field with the hidden decks."""
        short = repr(self)
        return [_Verbatim(short[:-1].partition(" ")[2])] if short.startswith("<") else None

    __rich_repr__.angular = True  # type: ignore[attr-defined]

    def __str__(self) -> str:
        return str(display().plain_text(self))

    def __rich__(self) -> Any:
        return display().renderable(self)

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        display().pretty(self, printer)

    def _repr_html_(self) -> str:
        return str(display().html(self))


class Picture(Protocol):
    def save(self, path: str | PathLike[str]) -> None:
        """Write the drawing to an SVG file."""


class Described(Printable):
    __slots__ = ()

    @property
    def description(self) -> str:
        """What it does, in sentences generated from its effects."""
        return str(text_module("describe").describe(self))
