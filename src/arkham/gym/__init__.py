"""The game as a Gymnasium environment, for reinforcement learning. It needs the `gym` extra."""

try:
    import gymnasium
except ImportError as error:
    raise ImportError(
        'arkham.gym needs gymnasium. In your clone of arkham, run: python -m pip install ".[gym]"',
        name="gymnasium",
    ) from error

from arkham.gym.environment import ENTRY_POINT, ENVIRONMENT_ID, ArkhamEnv

gymnasium.register(ENVIRONMENT_ID, ENTRY_POINT)

__all__ = ["ArkhamEnv"]
