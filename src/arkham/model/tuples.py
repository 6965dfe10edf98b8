"""Tuples as multisets."""

from collections.abc import Iterable
from typing import TypeVar

T = TypeVar("T")


def less_one(things: tuple[T, ...], thing: T) -> tuple[T, ...]:
    """Without the first copy of a thing, if there is one."""
    if thing not in things:
        return things
    index = things.index(thing)
    return things[:index] + things[index + 1 :]


def less_each(things: Iterable[T], removed: Iterable[T]) -> tuple[T, ...]:
    """Without one copy for each of `removed`."""
    rest = tuple(things)
    for thing in removed:
        rest = less_one(rest, thing)
    return rest


def distinct(things: Iterable[T]) -> list[T]:
    """Each thing once, in order."""
    return list(dict.fromkeys(things))
