"""Expectimax over a fight: the value of each action, from the exact chances of what follows."""

from functools import cache

import arkham as ah

scenario = ah.Scenario().monster("ghoul", at="uptown").investigator("kate", at="library")
scenario = scenario.investigator("joe", at="uptown", sanity=3, stamina=3, clues=1, cards=["knife"])
fight = ah.play(scenario.investigator("michael").start("movement"), ["pass", "pass"])


def is_over(game):
    return game.decision.investigator != "joe_diamond" or game.decision.kind == "movement"


def score(game):
    """What Joe is left with. A trophy is worth two points of health."""
    joe = game.investigator("joe")
    if joe.place != "uptown":  # in the asylum or the hospital
        return 0
    return joe.sanity + joe.stamina + joe.clues + 2 * len(joe.monster_trophies)


def expected(game, action):
    return sum(chance * best(after) for after, chance in ah.odds.outcomes(game, action).items())


@cache
def best(game):
    return score(game) if is_over(game) else max(expected(game, it) for it in game.actions)


for action in fight.actions:
    print(f"{action}: {float(expected(fight, action)):.2f}")
