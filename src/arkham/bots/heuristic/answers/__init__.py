"""The bot's answer to each question of the game. Importing a module registers its answers."""

from arkham.bots.heuristic.answers import checks, combat, rewards, trades, turn_phases  # noqa: F401
