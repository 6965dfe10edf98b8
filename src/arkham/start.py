"""Starting a game. The base box is the default here, since the engine knows no content."""

from collections.abc import Iterable

from arkham.content import BASE
from arkham.engine.setup import set_up
from arkham.model.content import Content
from arkham.model.game import Game
from arkham.model.options import DEFAULT_RULES, Rules


def new_game(
    investigators: int | str | Iterable[str] = 4,
    *,
    ancient_one: str | None = None,
    seed: int | None = None,
    rules: Rules = DEFAULT_RULES,
    content: Content = BASE,
) -> Game:
    """A game at its first decision, for 1 to 8 investigators given as a count or by name.

    What is not named is drawn. A missing seed is drawn too, and kept in `game.seed`.
    """
    return set_up(investigators, ancient_one, seed, rules, content)
