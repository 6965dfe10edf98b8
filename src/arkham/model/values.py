"""What the model's values need besides attrs."""

from typing import TYPE_CHECKING, Final

__all__ = ["MYPY", "shared_fields"]

MYPY: Final = False  # mypy takes this name to be true, and pyright does not

# `shared_fields` declares the base of a frozen value and of the engine's mutable copy of it.
# mypy sees that the value freezes the fields that it inherits. pyright must be told that they are
# frozen already, or it would accept `game.doom = 3`.
if MYPY or not TYPE_CHECKING:
    from attrs import define as shared_fields
else:
    from attrs import frozen as shared_fields
