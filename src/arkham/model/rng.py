"""Randomness as a value: SplitMix64. Each function takes a state and gives back the next."""

from collections.abc import Iterable
from typing import TypeVar
from zlib import crc32

T = TypeVar("T")

STATES = 1 << 64
_MASK = STATES - 1
_DICE_PER_DRAW = 12
_ROLLS_PER_DRAW = 6**_DICE_PER_DRAW


def next_value(state: int) -> tuple[int, int]:
    """The next state, and 64 random bits."""
    z = state = (state + 0x9E3779B97F4A7C15) & _MASK
    z = ((z ^ (z >> 30)) * 0xBF58476D1CE4E5B9) & _MASK
    z = ((z ^ (z >> 27)) * 0x94D049BB133111EB) & _MASK
    return state, z ^ (z >> 31)


def stream(seed: int, name: str) -> int:
    """The first state of the stream `name`. Every bit of the seed counts, and so does its sign."""
    rest = 2 * seed if seed >= 0 else -2 * seed - 1
    state = next_value(crc32(name.encode()))[1]
    while True:
        state = next_value(state ^ (rest & _MASK))[1]
        rest >>= 64
        if not rest:
            return state


def below(state: int, bound: int) -> tuple[int, int]:
    """The next state, and an unbiased number from 0 to `bound` - 1."""
    fair = STATES - STATES % bound
    while True:
        state, value = next_value(state)
        if value < fair:
            return state, value % bound


def roll(state: int, count: int) -> tuple[int, tuple[int, ...]]:
    """The next state, and the faces of `count` dice."""
    faces = []
    digits = 0
    for index in range(count):
        if index % _DICE_PER_DRAW == 0:
            state, digits = below(state, _ROLLS_PER_DRAW)
        faces.append(digits % 6 + 1)
        digits //= 6
    return state, tuple(faces)


def shuffled(state: int, things: Iterable[T]) -> tuple[int, tuple[T, ...]]:
    """The next state, and the things in a random order."""
    pile = list(things)
    digits = room = 0
    for size in range(len(pile), 1, -1):
        # One draw serves several swaps: its digits, in a mixed radix, are independent.
        if room < size:
            room, factor = size, size - 1
            while factor > 1 and room * factor < 1 << 56:
                room, factor = room * factor, factor - 1
            state, digits = below(state, room)
        digits, other = divmod(digits, size)
        room //= size
        pile[size - 1], pile[other] = pile[other], pile[size - 1]
    return state, tuple(pile)
