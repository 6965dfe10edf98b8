"""Advice: the chance to win from a position, and the actions ranked by it, each with a reason."""

from arkham.advice.estimate import win_chance

__all__ = ["win_chance"]
