"""Advice: the chance to win from a position, and the actions ranked by it, each with a reason."""

from arkham.advice.estimate import win_chance
from arkham.advice.ranking import advise

__all__ = ["advise", "win_chance"]
