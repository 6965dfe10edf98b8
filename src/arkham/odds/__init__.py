"""Exact odds, as fractions: of a check, a gate, a meeting, an encounter or an action."""

from arkham.odds.actions import of_action
from arkham.odds.checks import check
from arkham.odds.dice_pools import pool
from arkham.odds.encounters import encounter
from arkham.odds.gates import closing, next_gate
from arkham.odds.meetings import Meeting, meeting
from arkham.odds.next_positions import outcomes

__all__ = [
    "Meeting",
    "check",
    "closing",
    "encounter",
    "meeting",
    "next_gate",
    "of_action",
    "outcomes",
    "pool",
]
