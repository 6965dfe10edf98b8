"""Starting a game and playing it, with actions given as values or as text."""

from collections.abc import Callable, Iterable
from typing import TypeAlias

from arkham.commands.reading import actions_meant, read_action
from arkham.content import BASE
from arkham.engine import set_up, take_action
from arkham.engine.queries import seeded_answer_with_faces
from arkham.model.arguments import check_game
from arkham.model.components import Content
from arkham.model.errors import SetupError
from arkham.model.names import quoted
from arkham.model.state import DEFAULT_RULES, Action, Game, Rules
from arkham.model.terms import ChanceMode

Bot: TypeAlias = Callable[[Game], Action | str]


def checked_bot(bot: Bot) -> Bot:
    """The bot itself, or a `SetupError` if it is a class or cannot be called."""
    if isinstance(bot, type):
        raise SetupError(f"bot must be an instance: write {bot.__name__}(), not {bot.__name__}.")
    if not callable(bot):
        raise SetupError(f"bot must be a callable from a game to an action, not {quoted(bot)}.")
    return bot


def new_game(
    investigators: int | str | Iterable[str] = 4,
    *,
    ancient_one: str | None = None,
    seed: int | None = None,
    rules: Rules = DEFAULT_RULES,
    content: Content = BASE,
    chance: ChanceMode = "seeded",
) -> Game:
    """A game at its first decision, for 1 to 8 investigators given as a count or by name.

    What is not named is drawn. A missing seed is drawn too, and kept in `game.seed`.
    With `chance="manual"`, each roll and each draw is a decision for the players.

    >>> import arkham as ah
    >>> game = ah.new_game(["Joe Diamond", "Jenny Barnes"], ancient_one="Yig", seed=7)
    >>> [who.id for who in game.investigators], game.ancient_one.name
    (['joe_diamond', 'jenny_barnes'], 'Yig')
    """
    return set_up(investigators, ancient_one, seed, rules, content, chance)


def step(game: Game, action: Action | str) -> Game:
    """The position after an action, given as one of `game.actions` or as its text.

    >>> import arkham as ah
    >>> game = ah.new_game(["joe"], seed=7)
    >>> ah.step(game, "set speed 6").investigator("joe").speed
    6
    """
    if type(game) is not Game:
        check_game(game)
    for option in game.options:
        if option is action:
            break
    else:
        option = read_action(game, action)
    return take_action(game, option)


def is_legal(game: Game, action: Action | str) -> bool:
    """Whether `step` would accept this action or text.

    >>> import arkham as ah
    >>> game = ah.Scenario().investigator("joe", at="rivertown").start("movement")
    >>> ah.is_legal(game, "move graveyard"), ah.is_legal(game, "move woods")
    (True, False)
    """
    check_game(game)
    return len(actions_meant(game, action)) == 1


def playout(game: Game, bot: Bot) -> Game:
    """The finished game, with the bot making every decision, and the seed every roll and draw.

    >>> import arkham as ah
    >>> game = ah.Scenario("Azathoth").investigator("joe").tracks(doom=13).start()
    >>> ah.playout(game, ah.bots.Random()).outcome.won
    False
    """
    check_game(game)
    checked_bot(bot)
    while game.outcome is None:
        game = step(game, bot_action(game, bot))
    return game


def trace(game: Game, bot: Bot) -> tuple[Game, ...]:
    """Every position from this one to the end of the game, with the bot making every decision.

    >>> import arkham as ah
    >>> game = ah.Scenario("Azathoth").investigator("joe").tracks(doom=13).start()
    >>> positions = ah.trace(game, ah.bots.Random())
    >>> positions[0].doom, positions[-1].doom, positions[-1].outcome.won
    (13, 14, False)
    """
    check_game(game)
    checked_bot(bot)
    positions = [game]
    while game.outcome is None:
        game = step(game, bot_action(game, bot))
        positions.append(game)
    return tuple(positions)


def bot_action(game: Game, bot: Bot) -> Action | str:
    """What a bot does. It is never asked for a roll or a draw: the seed answers those."""
    return (game.chance == "manual" and seeded_answer_with_faces(game)) or bot(game)
