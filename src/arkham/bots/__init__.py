"""Bots. A bot is a pure, picklable callable from a `Game` to one of its actions."""

from arkham.bots.heuristic import Heuristic
from arkham.bots.random import Random

__all__ = ["Heuristic", "Random"]
