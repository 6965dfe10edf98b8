"""Arkham Horror (2nd edition) as a library: immutable positions and pure steps.

>>> import arkham as ah
>>> game = ah.new_game(["Joe Diamond", "Jenny Barnes"], ancient_one="Yig", seed=7)
>>> later = ah.step(game, game.actions[0])
"""

import sys
from importlib import import_module
from typing import TYPE_CHECKING, Any

from arkham.model.errors import ArkhamError, IllegalAction, SaveError, SetupError, UnknownName

if TYPE_CHECKING:
    from arkham import bots, effects, events, odds, types
    from arkham.content import BASE
    from arkham.display.descriptions import describe
    from arkham.engine import reshuffle
    from arkham.model.components.content import Content
    from arkham.model.state.actions import Action, Decision
    from arkham.model.state.game import Game, Outcome
    from arkham.model.state.investigator import Investigator
    from arkham.model.state.pieces import Gate, Monster
    from arkham.model.state.rule_options import Rules
    from arkham.model.terms import Phase
    from arkham.playing import is_legal, new_game, play, playout, step
    from arkham.saves import dumps, load, loads, save
    from arkham.scenario import Scenario
    from arkham.simulation import BotError, Report, simulate
    from arkham.table.table import Table

__version__ = "1.0.0"

__all__ = [
    "BASE",
    "Action",
    "ArkhamError",
    "BotError",
    "Content",
    "Decision",
    "Game",
    "Gate",
    "IllegalAction",
    "Investigator",
    "Monster",
    "Outcome",
    "Phase",
    "Report",
    "Rules",
    "SaveError",
    "Scenario",
    "SetupError",
    "Table",
    "UnknownName",
    "bots",
    "describe",
    "dumps",
    "effects",
    "events",
    "is_legal",
    "load",
    "loads",
    "new_game",
    "odds",
    "play",
    "playout",
    "reshuffle",
    "save",
    "simulate",
    "step",
    "types",
]

# Each is loaded on first use, so a program pays only for the parts that it needs.
_SUBMODULES = ("bots", "effects", "events", "odds", "testing", "types")
_HOMES = {
    "content": ("BASE",),
    "display.descriptions": ("describe",),
    "engine": ("reshuffle",),
    "model.state.actions": ("Action", "Decision"),
    "model.components.content": ("Content",),
    "model.state.game": ("Game", "Outcome"),
    "model.state.investigator": ("Investigator",),
    "model.state.rule_options": ("Rules",),
    "model.state.pieces": ("Gate", "Monster"),
    "model.terms": ("Phase",),
    "saves": ("dumps", "load", "loads", "save"),
    "scenario": ("Scenario",),
    "simulation": ("BotError", "Report", "simulate"),
    "playing": ("is_legal", "new_game", "play", "playout", "step"),
    "table.table": ("Table",),
}

if not TYPE_CHECKING:  # or a type checker would accept any misspelled name

    def __getattr__(name: str) -> Any:
        if name in _SUBMODULES:
            return import_module(f"arkham.{name}")
        for home, names in _HOMES.items():
            if name in names:
                globals()[name] = getattr(import_module(f"arkham.{home}"), name)
                return globals()[name]
        raise AttributeError(f"module 'arkham' has no attribute {name!r}")


def __dir__() -> list[str]:
    return [*__all__, "__version__"]


if "IPython" in sys.modules:  # so that Tab completes actions and names, with no set-up call
    import_module("arkham.table.completion").install()
