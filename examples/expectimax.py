"""Expectimax over a fight: the value of each action, from the exact chances of what follows."""

from fractions import Fraction
from functools import cache

import arkham as ah

scenario = ah.Scenario().monster("ghoul", at="uptown").investigator("kate", at="library")
scenario = scenario.investigator("joe", at="uptown", sanity=3, stamina=3, clues=1, cards=["knife"])
fight = ah.play(scenario.investigator("michael").start("movement"), ["pass", "pass"])


def is_over(game: ah.Game) -> bool:
    asked = game.decision
    return asked is None or asked.investigator != "joe_diamond" or asked.kind == "movement"


def score(game: ah.Game) -> Fraction:
    """What Joe is left with. A trophy is worth two points of health."""
    joe = game.investigator("joe")
    if joe.place != "uptown":  # in the asylum or the hospital
        return Fraction(0)
    return Fraction(joe.sanity + joe.stamina + joe.clues + 2 * len(joe.monster_trophies))


def expected(game: ah.Game, action: ah.Action) -> Fraction:
    outcomes = ah.odds.outcomes(game, action)
    return Fraction(sum(chance * best(after) for after, chance in outcomes.items()))


@cache
def best(game: ah.Game) -> Fraction:
    return score(game) if is_over(game) else max(expected(game, it) for it in game.actions)


for action in fight.actions:
    print(f"{action}: {float(expected(fight, action)):.2f}")
