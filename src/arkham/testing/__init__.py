"""A kit for property tests. All but `check_invariants` needs the `testing` extra."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from arkham.engine.invariants import check_invariants

if TYPE_CHECKING:
    from arkham.testing.machine import GameMachine
    from arkham.testing.situations import scenarios
    from arkham.testing.strategies import actions, games, rules

__all__ = ["GameMachine", "actions", "check_invariants", "games", "rules", "scenarios"]

_HOMES = {
    "GameMachine": "machine",
    "actions": "strategies",
    "games": "strategies",
    "rules": "strategies",
    "scenarios": "situations",
}

if not TYPE_CHECKING:  # or a type checker would accept any misspelled name

    def __getattr__(name: str) -> Any:
        if name not in _HOMES:
            raise AttributeError(f"module 'arkham.testing' has no attribute {name!r}")
        try:
            import_module("hypothesis")
        except ImportError as error:
            raise ImportError(
                f"arkham.testing.{name} needs hypothesis. In your clone of arkham, run: "
                'python -m pip install ".[testing]"',
                name="hypothesis",
            ) from error
        return getattr(import_module(f"arkham.testing.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return __all__
