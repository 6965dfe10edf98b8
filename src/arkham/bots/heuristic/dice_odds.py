"""The odds of dice, as cached floats: the exact fractions of `arkham.odds` are too slow for a bot.

Throughout, `faces` is how many faces of a die are a success.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from math import comb
from typing import NamedTuple


def add_up(terms: Iterable[float]) -> float:
    """Add from left to right. `sum` rounds differently from 3.12 on, which would change ties."""
    total = 0.0
    for term in terms:
        total += term
    return total


USUAL_FACES = 2


class RollTerms(NamedTuple):
    """What decides any check of one investigator, besides the number of dice."""

    faces: int
    clues: int  # how many clues the investigator would spend
    clue_cost: float  # the value given up with each clue spent
    dice_per_clue: int
    clues_reroll: bool  # a clue rerolls a die instead of adding one


@lru_cache(maxsize=1024)
def success_odds(dice: int, faces: float) -> tuple[float, ...]:
    """The chance of each number of successes, from none up."""
    dice, hit = max(0, dice), faces / 6
    return tuple(comb(dice, n) * hit**n * (1 - hit) ** (dice - n) for n in range(dice + 1))


def double_six_odds(dice: int, faces: int) -> Iterator[tuple[int, float]]:
    """Each number of successes that the dice can score, with its chance, if a 6 counts twice."""
    six = 1 / faces  # the chance that a success is a 6
    for hits, odds in enumerate(success_odds(dice, faces)):
        for sixes in range(hits + 1):
            yield hits + sixes, odds * comb(hits, sixes) * six**sixes * (1 - six) ** (hits - sixes)


@lru_cache(maxsize=4096)
def pass_chance(dice: int, needed: int, faces: float) -> float:
    """The chance that the dice score at least `needed` successes."""
    return 1 - add_up(success_odds(dice, faces)[: max(0, needed)])


def check_value(dice: int, needed: int, stakes: float, terms: RollTerms) -> float:
    """The value of a check if passing gains `stakes`, and clues are spent while that pays."""
    faces, clues, clue_cost, dice_per_clue, clues_reroll = terms
    if stakes <= clue_cost or not clues or (clues_reroll and dice < needed):
        return stakes * pass_chance(dice, needed, faces)
    in_clues = round(stakes / clue_cost)
    return stakes * (_with_clues(dice, needed, in_clues, faces, clues, dice_per_clue) / in_clues)


@lru_cache(maxsize=16384)
def _with_clues(dice: int, needed: int, stakes: int, faces: int, clues: int, each: int) -> float:
    """The value, in clues, of rolling these dice and then `each` more for every clue spent."""
    value = stakes * pass_chance(dice, needed, faces)
    if clues:
        for scored, odds in enumerate(success_odds(dice, faces)[:needed]):
            going_on = _with_clues(each, needed - scored, stakes, faces, clues - 1, each) - 1
            value += odds * max(0, going_on)
    return value


def next_clue_value(missing: int, stakes: float, terms: RollTerms) -> float:
    """The net gain of spending a clue on a roll that is `missing` successes short of passing."""
    rest = terms._replace(clues=max(0, terms.clues - 1), clues_reroll=False)
    return check_value(terms.dice_per_clue, missing, stakes, rest) - terms.clue_cost
