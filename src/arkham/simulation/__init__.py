"""Playing many games, here or on an executor, and reporting how they went."""

from arkham.simulation.games import BotError, Row
from arkham.simulation.report import Report
from arkham.simulation.running import simulate

__all__ = ["BotError", "Report", "Row", "simulate"]
