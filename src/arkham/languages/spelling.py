"""Saying things in the letters that a console can write, so that they are measured as printed."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Final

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
