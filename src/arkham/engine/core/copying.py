"""Field-by-field copies and comparisons, compiled once in the way that attrs compiles `__init__`.

Every step copies some hundred fields. Spelled out, that is five times quicker than any loop.
"""

from collections.abc import Callable
from typing import Any, TypeVar

from attrs import fields

T = TypeVar("T")


def _compiled(lines: list[str], **names: object) -> Any:
    exec("\n    ".join(lines), names)
    return names["function"]


def copier(shared: Any, into: type[T]) -> Callable[[Any], T]:
    """Make a function that copies the fields of the class `shared` from a value to a new `into`.

    The new object's other fields are left unset.
    """
    copies = [f"copy.{field.name} = source.{field.name}" for field in fields(shared)]
    lines = ["def function(source):", "copy = new(into)", *copies, "return copy"]
    function: Callable[[Any], T] = _compiled(lines, new=object.__new__, into=into)
    return function


def comparer(shared: Any) -> Callable[[Any, Any], bool]:
    """Make a function that compares two values by identity in each field of the class `shared`."""
    same = " and ".join(f"one.{field.name} is other.{field.name}" for field in fields(shared))
    function: Callable[[Any, Any], bool] = _compiled(
        ["def function(one, other):", f"return {same}"]
    )
    return function
