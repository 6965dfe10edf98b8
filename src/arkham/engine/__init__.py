"""The rules, a file a chapter. They name no card: all that cards do comes from their data."""

# Importing a chapter registers its rules.
from arkham.engine import (  # noqa: F401
    checks,
    combat,
    draws,
    encounters,
    fates,
    final_battle,
    flow,
    gates,
    harm,
    meeting,
    monster_movement,
    movement,
    mythos,
    possessions,
    rumors,
    setup,
    surge,
    trade,
    travel,
    turn,
    upkeep,
)
