"""Checking a whole number that a user gives."""

import operator

from arkham.model.errors import SetupError
from arkham.model.names import quoted


def integer(name: str, value: object, least: int | None = None, most: int | None = None) -> int:
    """The value as a plain `int`. NumPy's integers are converted, and `2.0` is refused."""
    try:
        number = operator.index(None if isinstance(value, bool) else value)  # type: ignore[arg-type]
    except TypeError:
        raise SetupError(f"{name} must be an integer, not {quoted(value)}.") from None
    if least is not None and most is not None and not least <= number <= most:
        raise SetupError(f"{name} must be from {least} to {most:,}, not {quoted(number)}.")
    if least is not None and number < least:
        raise SetupError(f"{name} must be at least {least}.")
    if most is not None and number > most:
        raise SetupError(f"{name} must be at most {most:,}.")
    return number
