"""Where a chain of chances ends, even one that can come back to where it was."""

from collections import defaultdict
from fractions import Fraction
from typing import TypeVar

End = TypeVar("End")


def absorb(links: list[dict[int | End, Fraction]]) -> dict[End, Fraction]:
    """The chance of each end, from state 0. `links[state]` leads to states other than 0, or ends.

    What is missing from a total of 1 is the chance of going round for ever.
    """
    sources: dict[int | End, set[int]] = defaultdict(set)
    for state, targets in enumerate(links):
        for target in targets:
            sources[target].add(state)
    for state in _earliest_first(links)[1:]:
        # Each state is taken out in turn: what led to it now leads to where it leads.
        onward = links[state]
        leaving = 1 - onward.pop(state, Fraction(0))
        for source in sources[state] - {state}:
            arriving = links[source].pop(state)
            for target, chance in onward.items():
                share = arriving * chance if leaving == 1 else arriving * chance / leaving
                links[source][target] = links[source].get(target, 0) + share
                sources[target].add(source)
        for target in onward:
            sources[target].discard(state)
    return {end: chance for end, chance in links[0].items() if not isinstance(end, int)}


def _earliest_first(links: list[dict[int | End, Fraction]]) -> list[int]:
    """Each state after those that lead to it, as far as loops allow. Any order would be exact."""
    finished, seen, path = [], {0}, [(0, iter(links[0]))]
    while path:
        state, targets = path[-1]
        new = next((it for it in targets if isinstance(it, int) and it not in seen), None)
        if new is None:
            finished.append(state)
            path.pop()
        else:
            seen.add(new)
            path.append((new, iter(links[new])))
    return finished[::-1]
