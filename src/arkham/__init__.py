"""Arkham Horror (2nd edition) as a library: immutable positions and pure steps.

>>> import arkham as ah
>>> game = ah.new_game(["Joe Diamond", "Jenny Barnes"], ancient_one="Yig", seed=7)
>>> later = ah.step(game, game.actions[0])
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from arkham.content import BASE
from arkham.engine.hidden import reshuffle
from arkham.engine.stepping import play, playout, step
from arkham.model.actions import Action, Decision
from arkham.model.content import Content
from arkham.model.errors import ArkhamError, IllegalAction, SaveError, SetupError, UnknownName
from arkham.model.game import Game, Outcome
from arkham.model.investigator import Investigator
from arkham.model.options import Rules
from arkham.model.pieces import Gate, Monster
from arkham.model.terms import Phase
from arkham.start import new_game

if TYPE_CHECKING:
    from arkham import bots, effects, events, odds
    from arkham.saves import dumps, load, loads, save
    from arkham.scenario import Scenario
    from arkham.simulation import Report, simulate
    from arkham.table import Table

__version__ = "1.0.0"

__all__ = [
    "BASE",
    "Action",
    "ArkhamError",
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
    "dumps",
    "effects",
    "events",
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
]

# Loaded on first use, so that importing the library stays quick.
_LAZY_MODULES = ("bots", "effects", "events", "odds", "testing")
_LAZY_NAMES = {
    **dict.fromkeys(("dumps", "load", "loads", "save"), "saves"),
    **dict.fromkeys(("Report", "simulate"), "simulation"),
    "Scenario": "scenario",
    "Table": "table",
}

if not TYPE_CHECKING:  # or a type checker would accept any misspelled name

    def __getattr__(name: str) -> Any:
        if name in _LAZY_MODULES:
            return import_module(f"arkham.{name}")
        if name not in _LAZY_NAMES:
            raise AttributeError(f"module 'arkham' has no attribute {name!r}")
        globals()[name] = getattr(import_module(f"arkham.{_LAZY_NAMES[name]}"), name)
        return globals()[name]


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
