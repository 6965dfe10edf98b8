"""Teach a linear policy to imitate the bot, as a start for reinforcement learning, and play it.

It needs the `gym` extra. Give the number of games to learn from, which is 20 by default.
"""

import sys

import numpy as np
from numpy.typing import NDArray

import arkham as ah
from arkham.gym import ArkhamEnv

games = int(sys.argv[1]) if len(sys.argv) > 1 else 20
env = ArkhamEnv(2, rules=ah.Rules.rulebook())
bot = ah.bots.Heuristic()
weights = np.zeros((len(env.action_names), len(env.observation_names)), np.float32)


def policy(observation: NDArray[np.float32]) -> tuple[NDArray[np.intp], NDArray[np.float32]]:
    """The legal numbers, and the chance that the policy gives each."""
    legal = np.flatnonzero(env.action_masks())
    scores = weights[legal] @ np.tanh(observation / 3)
    chances = np.exp(scores - scores.max())
    return legal, chances / chances.sum()


agreed = []
for seed in range(games):
    observation, info = env.reset(seed=seed)
    is_over = False
    while not is_over:
        taught = env.action_numbers[bot(env.game)]
        legal, chances = policy(observation)
        agreed.append(legal[chances.argmax()] == taught)
        weights[legal] += 0.03 * np.outer((legal == taught) - chances, np.tanh(observation / 3))
        observation, reward, is_over, _, info = env.step(taught)
print(f"The policy learned from {len(agreed)} decisions.")
print(f"It agrees with the bot on {np.mean(agreed[-500:]):.0%} of the last ones.")

observation, info = env.reset(seed=games)
is_over = False
while not is_over:
    legal, chances = policy(observation)
    observation, reward, is_over, _, info = env.step(env.np_random.choice(legal, p=chances))
print(f"On its own, it earns {reward:+.0f} on turn {env.game.turn}: {env.game.outcome!r}")
