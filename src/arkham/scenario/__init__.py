"""Scripted situations."""

from arkham.scenario.builder import Scenario

__all__ = ["Scenario"]
