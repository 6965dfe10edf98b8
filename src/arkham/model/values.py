"""What plain values need: a short `repr`, tuples as multisets, and checked whole numbers."""

import operator
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any, ClassVar, Final, TypeVar

from arkham.model.errors import Fault, SetupError, WrongType
from arkham.model.names import quoted

__all__ = ["MYPY", "ShortValue", "shared_fields"]

MYPY: Final = False  # mypy takes this name to be true, and pyright does not

# `shared_fields` declares the base of a frozen value and of the engine's mutable copy of it.
# mypy sees that the value freezes the fields that it inherits. pyright must be told that they are
# frozen already, or it would accept `game.doom = 3`.
if MYPY or not TYPE_CHECKING:
    from attrs import define as shared_fields
else:
    from attrs import frozen as shared_fields


class ShortValue:
    """The base of attrs classes whose `repr` leaves out defaults. Each needs `repr=False`."""

    __slots__ = ()
    __attrs_attrs__: ClassVar[Any]

    def __repr__(self) -> str:
        values = [(field, getattr(self, field.name)) for field in self.__attrs_attrs__]
        shown = [f"{field.name}={value!r}" for field, value in values if value != field.default]
        return f"{type(self).__name__}({', '.join(shown)})"


T = TypeVar("T")
K = TypeVar("K")


def as_tuple(things: Iterable[T], what: str) -> tuple[T, ...]:
    if not isinstance(things, Iterable):
        raise WrongType(Fault("not_a_list", what=what, typed=quoted(things)))
    return tuple(things)


def as_pairs(table: Mapping[K, T] | Iterable[tuple[K, T]], what: str) -> tuple[tuple[K, T], ...]:
    rows = table.items() if isinstance(table, Mapping) else table
    try:
        return tuple((key, value) for key, value in rows)
    except (TypeError, ValueError):
        raise WrongType(Fault("not_a_dict", what=what, typed=quoted(table))) from None


def less_one(things: tuple[T, ...], thing: T) -> tuple[T, ...]:
    """The things without the first copy of one of them, if it is there."""
    if thing not in things:
        return things
    index = things.index(thing)
    return things[:index] + things[index + 1 :]


def less_each(things: Iterable[T], removed: Iterable[T]) -> tuple[T, ...]:
    """The things, less one copy for each of `removed`."""
    rest = list(things)
    for thing in removed:
        if thing in rest:
            rest.remove(thing)
    return tuple(rest)


def distinct(things: Iterable[T]) -> list[T]:
    """The things in their order, without repeats."""
    return list(dict.fromkeys(things))


def integer(
    what: str | Fault, value: object, least: int | None = None, most: int | None = None
) -> int:
    """The value as a plain `int`. NumPy's integers are converted, and `2.0` is refused."""
    try:
        number = operator.index(None if isinstance(value, bool) else value)  # type: ignore[arg-type]
    except TypeError:
        raise SetupError(Fault("not_an_integer", what=what, typed=quoted(value))) from None
    if least is not None and most is not None and not least <= number <= most:
        raise SetupError(
            Fault("integer_out_of_range", what=what, least=least, most=most, typed=quoted(number))
        )
    if least is not None and number < least:
        raise SetupError(Fault("integer_too_low", what=what, least=least))
    if most is not None and number > most:
        raise SetupError(Fault("integer_too_high", what=what, most=most))
    return number
