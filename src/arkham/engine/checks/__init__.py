"""Skill checks and other rolls of the dice."""
