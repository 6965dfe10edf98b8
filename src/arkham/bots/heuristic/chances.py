"""The odds of dice, as cached floats. `faces` is how many faces of a die are a success."""

from functools import lru_cache
from math import comb
from typing import NamedTuple

from arkham.bots.heuristic.sums import add_up

USUAL_FACES = 2
MOST_CLUES = 4  # that he plans to spend on one check


class Luck(NamedTuple):
    """What he brings to any check, besides its dice."""

    faces: int
    clues: int  # that he can spend at `price`
    price: float
    dice_per_clue: int
    rerolling: bool  # a clue needs a failed die to roll again


@lru_cache(maxsize=1024)
def spread(dice: int, faces: int) -> tuple[float, ...]:
    """The chance of each number of successes, from none up."""
    dice, hit = max(0, dice), faces / 6
    return tuple(comb(dice, n) * hit**n * (1 - hit) ** (dice - n) for n in range(dice + 1))


@lru_cache(maxsize=4096)
def chance(dice: int, needed: int, faces: int) -> float:
    return 1 - add_up(spread(dice, faces)[: max(0, needed)])


def gamble(dice: int, needed: int, stakes: float, luck: Luck) -> float:
    """What a check is worth if passing gains `stakes`, and he spends clues while they pay."""
    if stakes <= luck.price or not luck.clues or (luck.rerolling and dice < needed):
        return stakes * chance(dice, needed, luck.faces)
    rounded = round(stakes / luck.price)
    share = _with_clues(dice, needed, rounded, luck.faces, luck.clues, luck.dice_per_clue) / rounded
    return stakes * share


@lru_cache(maxsize=16384)
def _with_clues(dice: int, needed: int, stakes: int, faces: int, clues: int, each: int) -> float:
    """The worth, in clues, of rolling these dice and then going on clue by clue."""
    worth = stakes * chance(dice, needed, faces)
    if clues:
        for scored, odds in enumerate(spread(dice, faces)[:needed]):
            going_on = _with_clues(each, needed - scored, stakes, faces, clues - 1, each) - 1
            worth += odds * max(0, going_on)
    return worth


def pressing_on(short: int, stakes: float, luck: Luck) -> float:
    """What spending a clue gains, on a roll that is `short` of successes."""
    rest = luck._replace(clues=max(0, luck.clues - 1), rerolling=False)
    return gamble(luck.dice_per_clue, short, stakes, rest) - luck.price
