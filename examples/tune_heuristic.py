"""Tune the weights of `Heuristic` with an evolution strategy, on paired seeds.

    python examples/tune_heuristic.py [GENERATIONS [PAIRS]]

Each of the GENERATIONS (default 10) tries PAIRS (default 100) of opposite changes to all the
weights. The two halves of a pair play the same games, so that much of the luck cancels out. It
prints the new weights, to be copied into `weights.py`. It needs the `tuning` extra.

A thousand games fix a win rate only to about 3 points, so check new weights on fresh seeds.
"""

import math
import random
import sys

import cma

import arkham as ah
from arkham.bots.heuristic import weights

FIRST_SEED = 1_000_000  # lower seeds are left for measuring the bot
TEAM_SIZES = (4, 4, 4, 2, 2, 2, 1)  # each candidate plays one game with each of these team sizes
SPREAD = 0.45  # the standard deviation of the change in a weight's logarithm
TABLES = ("DRAWN", "STATS", "FIXED_VALUES")
# These set the scale, only save time, or were fitted to the lengths of games.
NOT_TUNED = {
    *("TIE_BREAK", "SUCCESS", "BEST_TROPHY", "LUCKY_MEETING", "UNLIKELY_BATTLE"),
    *("TURNS_PER_DOOM", "TURNS_PER_GATE", "TURNS_PER_TERROR", "TURNS_PER_SEAL"),
    *("WORK_PER_SEAL", "WORK_PER_CLUE"),
}
SHARES = {
    *("TURN_DISCOUNT", "RIVAL_DISCOUNT", "HALT_DISCOUNT", "NEEDIER_DISCOUNT", "HEALTH_DECLINE"),
    *("NEXT_FIGHT", "USED_LATER", "RUMOR_PROGRESS", "SECOND_COPY", "ONE_USE_SHARE"),
    *("EARLY_ARMING", "ITEMS_KEPT", "GIVING_UP_SEALS", "SAVED_BATTLE_CLUE"),
    *("CLUES_CAN_WAIT", "BLESSING_IN_BATTLE"),
}


def tunable_weights():
    """Each weight as (the dictionary that holds it, its key), with its label and its value."""
    found = [
        (vars(weights), name, name, value)
        for name, value in vars(weights).items()
        if isinstance(value, float) and name not in NOT_TUNED
    ]
    for table in TABLES:
        for key, value in getattr(weights, table).items():
            label = f"{table}[{getattr(key, '__name__', key)}]"
            found.append((getattr(weights, table), key, label, value))
    return found


WEIGHTS = tunable_weights()


def changed(label, value, step):
    """A weight after a step. A share has its odds multiplied instead, so that it stays below 1."""
    factor = math.exp(step)
    if label in SHARES:
        return value * factor / (value * factor + 1 - value)
    return value * factor


def set_weights(steps):
    for (holder, key, label, value), step in zip(WEIGHTS, steps, strict=True):
        holder[key] = changed(label, value, step)
    # The bot keeps what it has worked out with the old weights. The odds of dice stay true.
    for name, module in list(sys.modules.items()):
        if name.startswith("arkham.bots.heuristic") and not name.endswith("dice_odds"):
            for function in vars(module).values():
                if hasattr(function, "cache_clear") and function.__module__ == name:
                    function.cache_clear()


def grade(game):
    """A game's score: about 1 for a win and 0 for a loss, adjusted by how close it was."""
    doom_left = 1 - game.doom / game.ancient_one.doom_track
    if not game.awakened_by:
        return 0.9 + 0.4 * doom_left
    progress = 0.2 * len(game.seals) / game.rules.seals_to_win
    return progress + (0.8 if game.outcome.won else 0.5 * doom_left)


def play(steps, seed):
    """The last position of each game that the seed picks, played with these weights."""
    set_weights(steps)
    # The games share their investigators, whose values the bot then works out only once.
    team = random.Random(seed).sample(sorted(ah.BASE.investigators), max(TEAM_SIZES))
    return [
        ah.playout(
            ah.new_game(team[-size:], seed=seed + number, rules=ah.Rules.rulebook()),
            ah.bots.Heuristic(),
        )
        for number, size in enumerate(TEAM_SIZES)
    ]


def tune(generations, pairs, first_seed=FIRST_SEED):
    # A few thousand games are too few to learn a covariance or a step size, so both stay fixed.
    options = {"CMA_on": 0, "AdaptSigma": False, "CMA_cmean": 1.5, "CMA_mirrors": 0}
    options |= {"popsize": 2 * pairs, "seed": first_seed, "verbose": -9}
    strategy = cma.CMAEvolutionStrategy([0.0] * len(WEIGHTS), SPREAD, options)
    seed = first_seed
    for generation in range(1, generations + 1):
        candidates, costs, wins = [], [], 0
        for one in strategy.ask(pairs):
            opposite = 2 * strategy.mean - one
            games, other_games = play(one, seed), play(opposite, seed)
            lead = sum(map(grade, games)) - sum(map(grade, other_games))
            candidates += [one, opposite]
            costs += [-lead, lead]
            wins += sum(game.outcome.won for game in games + other_games)
            seed += len(TEAM_SIZES)
        strategy.tell(candidates, costs)
        print(f"Generation {generation}: won {wins} of {len(candidates) * len(TEAM_SIZES)} games")
    return strategy.mean


if __name__ == "__main__":
    generations = int(sys.argv[1]) if len(sys.argv) > 1 else 10
    pairs = int(sys.argv[2]) if len(sys.argv) > 2 else 100
    for (_, _, label, value), step in zip(WEIGHTS, tune(generations, pairs), strict=True):
        print(f"{label} = {changed(label, value, step):.3g}")
