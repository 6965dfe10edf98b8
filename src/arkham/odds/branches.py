"""Following every branch of a game of chance to its ends, loops included. It knows no rule."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from fractions import Fraction
from itertools import chain, islice
from typing import TypeAlias, TypeVar, cast

from arkham.languages import say
from arkham.model.errors import ArkhamError

State = TypeVar("State", bound=Hashable)
Last = TypeVar("Last")
Branches: TypeAlias = Iterable[tuple[State, Fraction]]  # what can come next, each with its chance
Aims: TypeAlias = tuple[Fraction | int, Fraction | int]  # the chances of a first and a second aim
_Link: TypeAlias = dict[int | Last, Fraction]  # to states by their numbers, and to ends
_MOST_SUMS_IN_LOOPS = 50_000  # their fractions grow at each sum, so this is about a second


class TooManyWays(ArkhamError):
    """The dice and the cards can fall in too many ways to follow them all."""


def explore(
    start: Branches[State | Last],
    options: Callable[[State], Iterable[Branches[State | Last]]],
    last: type[Last],
    most_branches: int,
) -> list[list[_Link[Last]]] | None:
    """For each state by its number, where each of its options leads. State 0 is the start.

    An instance of `last` is an end. The result is None if there are too many branches.
    """
    numbers: dict[State, int] = {}
    states: list[State] = []

    def link(branches: Branches[State | Last]) -> _Link[Last]:
        nonlocal most_branches
        found: _Link[Last] = {}
        for state, chance in branches:
            most_branches -= 1
            target: int | Last
            if isinstance(state, last):
                target = state
            elif (target := numbers.setdefault(cast(State, state), len(states) + 1)) > len(states):
                states.append(cast(State, state))
            found[target] = found[target] + chance if target in found else chance
        return found

    choices = [[link(start)]]
    for state in states:  # which grows meanwhile
        choices.append([link(option) for option in options(state)])
        if most_branches < 0:
            return None
    return choices


def best_play(choices: list[list[_Link[Last]]], aims: Callable[[Last], Aims]) -> list[_Link[Last]]:
    """The option of each state that best serves the aims. Of equal options it is the first."""
    best = [options[0] for options in choices]
    if all(len(options) == 1 for options in choices):
        return best
    order = _earliest_first([chain(*options) for options in choices])
    rank = {state: index for index, state in enumerate(order)}
    loops = {
        target
        for state in order
        for target in chain(*choices[state])
        if isinstance(target, int) and rank[target] <= rank[state]
    }
    values: dict[int, Aims] = {}

    def value(link: _Link[Last]) -> Aims:
        first: Fraction | int = 0
        second: Fraction | int = 0
        for target, chance in link.items():
            reached = values[target] if isinstance(target, int) else aims(target)
            first += chance * reached[0] if reached[0] else 0
            second += chance * reached[1] if reached[1] else 0
        return first, second

    while True:
        # Where play goes round, the options chosen so far are valued, and then revised.
        into_loops: _Link[Last] = dict.fromkeys(loops, Fraction(0))
        for state, link in reversed(_without_loops([into_loops, *best[1:]]).items()):
            values[state] = value(link)
        has_changed = False
        for state in reversed(order):
            kept = value(best[state])
            for option in choices[state]:
                if option is not best[state] and (other := value(option)) > kept:
                    best[state], kept, has_changed = option, other, True
            values[state] = kept
        if not (loops and has_changed):
            return best


def absorb(links: list[_Link[Last]]) -> dict[Last, Fraction]:
    """The chance of each end, from state 0. `links[state]` leads to states other than 0, or ends.

    What is missing from a total of 1 is the chance of going round for ever.
    """
    ends = _without_loops(links)[0]
    return {end: chance for end, chance in ends.items() if not isinstance(end, int)}


def _without_loops(links: list[_Link[Last]]) -> dict[int, _Link[Last]]:
    """The links of each state that can be reached, rewritten so that none leads backward.

    The chance of each end stays as it was. State 0 comes first, and leads straight to the ends.
    """
    found = {state: dict(links[state]) for state in _earliest_first(links)}
    sources: dict[int | Last, set[int]] = defaultdict(set)
    sums_in_loops = 0
    for state, link in found.items():
        for target in link:
            sources[target].add(state)
    for state, onward in islice(found.items(), 1, None):
        # Each state is taken out in turn: what led to it now leads to where it leads.
        if staying := onward.pop(state, 0):
            onward.update({target: chance / (1 - staying) for target, chance in onward.items()})
        for source in sources[state] - {state}:
            arriving = found[source].pop(state)
            sums_in_loops += len(onward) * (source != 0)
            if sums_in_loops > _MOST_SUMS_IN_LOOPS:
                raise TooManyWays(say("This can go round in too many ways to count them all."))
            for target, chance in onward.items():
                found[source][target] = found[source].get(target, 0) + arriving * chance
                sources[target].add(source)
        for target in onward:
            sources[target].discard(state)
    return found


def _earliest_first(links: Sequence[Iterable[object]]) -> list[int]:
    """The states that 0 leads to, each after those that lead to it, as far as loops allow."""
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
