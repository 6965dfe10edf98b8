"""Making tuples of what a user gives, and using them as multisets."""

from collections.abc import Iterable, Mapping
from typing import TypeVar

from arkham.model.errors import WrongType
from arkham.model.names import quoted

T = TypeVar("T")
K = TypeVar("K")


def as_tuple(things: Iterable[T], what: str) -> tuple[T, ...]:
    if not isinstance(things, Iterable):
        raise WrongType(f"Expected a list of {what}, not {quoted(things)}.")
    return tuple(things)


def as_pairs(table: Mapping[K, T] | Iterable[tuple[K, T]], what: str) -> tuple[tuple[K, T], ...]:
    rows = table.items() if isinstance(table, Mapping) else table
    try:
        return tuple((key, value) for key, value in rows)
    except (TypeError, ValueError):
        raise WrongType(f"Expected a dict of {what}, not {quoted(table)}.") from None


def less_one(things: tuple[T, ...], thing: T) -> tuple[T, ...]:
    """Without the first copy of a thing, if there is one."""
    if thing not in things:
        return things
    index = things.index(thing)
    return things[:index] + things[index + 1 :]


def less_each(things: Iterable[T], removed: Iterable[T]) -> tuple[T, ...]:
    """Without one copy for each of `removed`."""
    rest = list(things)
    for thing in removed:
        if thing in rest:
            rest.remove(thing)
    return tuple(rest)


def distinct(things: Iterable[T]) -> list[T]:
    """Each thing once, in order."""
    return list(dict.fromkeys(things))
