"""What a player reads about the game, as plain text with no layout, in the language in use."""

from arkham.text import (  # noqa: F401  (they register their words)
    describe,
    errors,
    reasons,
    refusals,
)
