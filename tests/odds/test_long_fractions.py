"""The chance of a check with very many dice is exact, and prints."""

import pickle
from decimal import Decimal
from fractions import Fraction

from arkham import odds


def test_a_chance_with_thousands_of_digits_prints_exactly():
    chance = odds.check(10_000)
    assert chance == 1 - Fraction(2, 3) ** 10_000 == pickle.loads(pickle.dumps(chance))
    assert Fraction(*(int(Decimal(it)) for it in str(chance).split("/"))) == chance
    assert repr(chance).startswith("Fraction(")
    assert f"{chance}" == str(chance)


def test_the_most_dice_and_clues_print():
    assert "/" in str(odds.check(10_000, 3_000, clues=10_000))
