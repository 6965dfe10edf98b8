"""A kit for property tests. All but `check_invariants` needs the `testing` extra."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from arkham.engine.invariants import check_invariants as check_invariants

if TYPE_CHECKING:
    from arkham.testing.game_machine import GameMachine as GameMachine
    from arkham.testing.game_strategies import actions as actions
    from arkham.testing.game_strategies import games as games
    from arkham.testing.game_strategies import rules as rules
    from arkham.testing.scenario_strategy import scenarios as scenarios
else:  # each is loaded on first use, since it imports hypothesis
    _MODULE_OF = {
        "GameMachine": "game_machine",
        "actions": "game_strategies",
        "games": "game_strategies",
        "rules": "game_strategies",
        "scenarios": "scenario_strategy",
    }
    __all__ = sorted([*_MODULE_OF, "check_invariants"])

    def __getattr__(name: str) -> Any:
        if name not in _MODULE_OF:
            raise AttributeError(f"module 'arkham.testing' has no attribute {name!r}")
        try:
            import_module("hypothesis")
        except ImportError as error:
            raise ImportError(
                f"arkham.testing.{name} needs hypothesis. In your clone of arkham, run: "
                'python -m pip install ".[testing]"',
                name="hypothesis",
            ) from error
        return getattr(import_module(f"arkham.testing.{_MODULE_OF[name]}"), name)

    def __dir__() -> list[str]:
        return __all__
