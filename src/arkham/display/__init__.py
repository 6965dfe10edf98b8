"""How things are shown."""

from arkham.display.descriptions import describe

__all__ = ["describe"]
