"""The one seam by which model objects print themselves. It loads `display` only when used."""

from importlib import import_module
from typing import Any


def display() -> Any:
    return import_module("arkham.display")


class Printable:
    """Prints well with `print`, `rich.print`, IPython and Jupyter."""

    __slots__ = ()

    def __str__(self) -> str:
        return str(display().plain_text(self))

    def __rich__(self) -> Any:
        return display().renderable(self)

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        display().pretty(self, printer)

    def _repr_html_(self) -> str:
        return str(display().html(self))


class Described(Printable):
    __slots__ = ()

    @property
    def description(self) -> str:
        """What it does, in sentences generated from its effects."""
        return str(display().describe(self))
