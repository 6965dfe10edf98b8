"""Checking a whole number that a user gives."""

import operator
from collections.abc import Callable

from arkham.model.errors import SetupError
from arkham.model.names import quoted
from arkham.model.printing import say


def integer(
    name: str | Callable[[], str], value: object, least: int | None = None, most: int | None = None
) -> int:
    """The value as a plain `int`. NumPy's integers are converted, and `2.0` is refused.

    A name that takes time to word may be a function, which only an error calls.
    """
    what = name if callable(name) else lambda: name
    try:
        number = operator.index(None if isinstance(value, bool) else value)  # type: ignore[arg-type]
    except TypeError:
        raise SetupError(
            say("{what} must be an integer, not {typed}.", what=what(), typed=quoted(value))
        ) from None
    if least is not None and most is not None and not least <= number <= most:
        raise SetupError(
            say(
                "{what} must be from {least} to {most:,}, not {typed}.",
                what=what(),
                least=least,
                most=most,
                typed=quoted(number),
            )
        )
    if least is not None and number < least:
        raise SetupError(say("{what} must be at least {least}.", what=what(), least=least))
    if most is not None and number > most:
        raise SetupError(say("{what} must be at most {most:,}.", what=what(), most=most))
    return number
