"""Positions made by hand: built up from an empty town, or edited from a game in progress."""

from arkham.scenario.from_empty_town import Scenario
from arkham.scenario.from_game import Edit, edit

__all__ = ["Edit", "Scenario", "edit"]
