"""The rules. They name no card: all that cards do comes from their data.

Other packages use only this module and those beside it, and `editing`.
"""

# ruff: noqa: F401 (importing a module registers its rules)
from arkham.engine.board import gates, monster_movement
from arkham.engine.cards import card_effects, combinators, town_cards
from arkham.engine.checks import skill_checks
from arkham.engine.combat import evade_horror_defeat, rounds
from arkham.engine.core.agenda_loop import GO_ON, ask_as_it_stands, take_action
from arkham.engine.core.pausing import PauseAt, check_pause_at
from arkham.engine.investigators import fates, gains_and_losses
from arkham.engine.lookahead import reshuffle
from arkham.engine.phases import encounters, movement, mythos, turn
from arkham.engine.phases.setup import Team, pick_ancient_one, pick_team, set_up

__all__ = [
    "GO_ON",
    "PauseAt",
    "Team",
    "ask_as_it_stands",
    "check_pause_at",
    "pick_ancient_one",
    "pick_team",
    "reshuffle",
    "set_up",
    "take_action",
]
