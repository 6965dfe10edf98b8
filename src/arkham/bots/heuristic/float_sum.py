"""Adding floats in the same way on every Python."""

from collections.abc import Iterable


def add_up(terms: Iterable[float]) -> float:
    """Add from left to right. `sum` rounds differently from 3.12 on, which would change ties."""
    total = 0.0
    for term in terms:
        total += term
    return total
