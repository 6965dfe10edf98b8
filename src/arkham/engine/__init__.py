"""The rules. They name no card: all that cards do comes from their data.

Other packages use only this module, `queries`, `editing`, `lookahead` and `invariants`.
"""

# Importing a module registers its rules.
from arkham.engine.board import (
    gates,  # noqa: F401
    monster_movement,  # noqa: F401
)
from arkham.engine.cards import combinators, discarding, drawing  # noqa: F401
from arkham.engine.checks import skill_checks  # noqa: F401
from arkham.engine.combat import (
    evade_horror_defeat,  # noqa: F401
    rounds,  # noqa: F401
)
from arkham.engine.core.agenda_loop import GO_ON, ask_as_it_stands, take_action
from arkham.engine.core.dealing_again import reshuffle
from arkham.engine.investigators import fates, forced_moves, gains_and_losses  # noqa: F401
from arkham.engine.phases import encounters, final_battle, movement, mythos, rumors, turn  # noqa: F401
from arkham.engine.phases.setup import set_up

__all__ = ["GO_ON", "ask_as_it_stands", "reshuffle", "set_up", "take_action"]
