"""Arkham Horror (2nd edition) as a library: immutable positions and pure steps.

>>> import arkham as ah
>>> game = ah.new_game(["Joe Diamond", "Jenny Barnes"], ancient_one="Yig", seed=7)
>>> later = ah.step(game, game.actions[0])
"""

import sys
from importlib import import_module
from typing import TYPE_CHECKING, Any

__version__ = "1.2.0"

# The public names are listed twice: for type checkers, and by module, to be loaded on first use.
# So the `arkham` command can catch Ctrl-C before the first slow import.
if TYPE_CHECKING:
    from arkham import bots as bots
    from arkham import effects as effects
    from arkham import events as events
    from arkham import odds as odds
    from arkham import testing as testing
    from arkham import types as types
    from arkham.analysis.advice import advise as advise
    from arkham.analysis.estimate import win_chance as win_chance
    from arkham.analysis.one_game import BotError as BotError
    from arkham.analysis.report import Report as Report
    from arkham.analysis.simulation import compare as compare
    from arkham.analysis.simulation import simulate as simulate
    from arkham.commands.playing import is_legal as is_legal
    from arkham.commands.playing import new_game as new_game
    from arkham.commands.playing import play as play
    from arkham.commands.playing import playout as playout
    from arkham.commands.playing import step as step
    from arkham.commands.playing import trace as trace
    from arkham.content import BASE as BASE
    from arkham.content import box as box
    from arkham.engine import reshuffle as reshuffle
    from arkham.engine.editing.edit import edit as edit
    from arkham.engine.editing.scenario import Scenario as Scenario
    from arkham.languages import set_language as set_language
    from arkham.model.components import Content as Content
    from arkham.model.errors import ArkhamError as ArkhamError
    from arkham.model.errors import IllegalAction as IllegalAction
    from arkham.model.errors import SaveError as SaveError
    from arkham.model.errors import SetupError as SetupError
    from arkham.model.errors import UnknownName as UnknownName
    from arkham.model.state import Action as Action
    from arkham.model.state import Decision as Decision
    from arkham.model.state import Game as Game
    from arkham.model.state import Gate as Gate
    from arkham.model.state import Investigator as Investigator
    from arkham.model.state import Monster as Monster
    from arkham.model.state import Outcome as Outcome
    from arkham.model.state import Rules as Rules
    from arkham.model.terms import Phase as Phase
    from arkham.model.values import MYPY
    from arkham.saves import dumps as dumps
    from arkham.saves import load as load
    from arkham.saves import loads as loads
    from arkham.saves import save as save
    from arkham.table.table import Table as Table
    from arkham.text.describe import describe as describe
    from arkham.text.view import View as View
    from arkham.text.worded_view import view as view

    if not MYPY:  # so that mypy reads Gymnasium only for a program that imports `arkham.gym`
        from arkham import gym as gym
else:
    _SUBMODULES = ("bots", "effects", "events", "odds", "types")
    _NAMES_BY_MODULE = {
        "model.errors": ("ArkhamError", "IllegalAction", "SaveError", "SetupError", "UnknownName"),
        "analysis.advice": ("advise",),
        "analysis.estimate": ("win_chance",),
        "content": ("BASE", "box"),
        "text.describe": ("describe",),
        "languages": ("set_language",),
        "text.view": ("View",),
        "text.worded_view": ("view",),
        "engine": ("reshuffle",),
        "model.state.actions": ("Action", "Decision"),
        "model.components.content": ("Content",),
        "model.state.game": ("Game", "Outcome"),
        "model.state.rule_options": ("Rules",),
        "model.state.pieces": ("Gate", "Investigator", "Monster"),
        "model.terms": ("Phase",),
        "saves": ("dumps", "load", "loads", "save"),
        "engine.editing.scenario": ("Scenario",),
        "engine.editing.edit": ("edit",),
        "analysis.simulation": ("compare", "simulate"),
        "analysis.one_game": ("BotError",),
        "analysis.report": ("Report",),
        "commands.playing": ("is_legal", "new_game", "play", "playout", "step", "trace"),
        "table.table": ("Table",),
    }
    _MODULE_OF = {name: module for module, names in _NAMES_BY_MODULE.items() for name in names}
    __all__ = sorted([*_SUBMODULES, *_MODULE_OF])

    def __getattr__(name: str) -> Any:
        if name in (*_SUBMODULES, "gym", "testing"):
            return import_module(f"arkham.{name}")
        if name not in _MODULE_OF:
            raise AttributeError(f"module 'arkham' has no attribute {name!r}")
        globals()[name] = getattr(import_module(f"arkham.{_MODULE_OF[name]}"), name)
        return globals()[name]

    def __dir__() -> list[str]:
        return [*__all__, "__version__"]


if "IPython" in sys.modules:  # so that Tab completes actions and names, with no set-up call
    from arkham.table import ipython_completion

    ipython_completion.install()
