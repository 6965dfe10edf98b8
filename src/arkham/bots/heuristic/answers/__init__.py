"""The bot's answer to each question of the game. Importing a module registers its answers."""

from arkham.bots.heuristic.answers import (
    checks,  # noqa: F401
    combat,  # noqa: F401
    rewards,  # noqa: F401
    turn_phases,  # noqa: F401
)
from arkham.bots.heuristic.values import town_values  # noqa: F401
