"""Playing many games, here or on an executor, and reporting how they went."""

from arkham.simulation.many_games import simulate
from arkham.simulation.one_game import BotError, Row
from arkham.simulation.report import Report

__all__ = ["BotError", "Report", "Row", "simulate"]
