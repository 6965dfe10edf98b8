"""Adding floats in the same way on every Python."""

from collections.abc import Iterable


def add_up(terms: Iterable[float]) -> float:
    """From left to right. `sum` rounds differently from 3.12 on, and so breaks other ties."""
    total = 0.0
    for term in terms:
        total += term
    return total
