"""Starting a game and playing it, with actions given as values or as text."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from arkham.content import BASE
from arkham.engine import set_up, take_action
from arkham.engine.queries import seeded_answer_with_faces
from arkham.model.arguments import Bot, check_game, checked_bot
from arkham.model.components import Content
from arkham.model.errors import ArkhamError, IllegalAction
from arkham.model.state import DEFAULT_RULES, Action, Game, Rules
from arkham.model.terms import ChanceMode
from arkham.parsing.matching import actions_meant
from arkham.parsing.parse_action import parse_action
from arkham.parsing.parse_edit import edit_in, parse_edit
from arkham.parsing.script_lines import actions_in, script_lines
from arkham.scenario import Edit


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
        option = parse_action(game, action)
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


def play(game: Game, script: str | Iterable[Action | str]) -> Game:
    """The position after many actions: an iterable, or text with `#` comments.

    In text, a line break ends an action, and so does a `;` before the next. A line that begins
    with `edit` is an edit, as `Table.edit` takes it.

    >>> import arkham as ah
    >>> game = ah.Scenario().investigator("joe", at="rivertown").start("movement")
    >>> ah.play(game, ["move french_hill", "move southside"]).investigator("joe").place
    'southside'
    """
    check_game(game)
    for move in replay(game, script):
        game = move.game
    return game


class Move(NamedTuple):
    """An action, and the position after it."""

    action: Action
    game: Game


def replay(game: Game, script: str | Iterable[Action | str]) -> Iterator[Move]:
    for number, line in script_lines(script):
        for wanted in actions_in(game, line):
            try:
                move = _move(game, wanted)
            except IllegalAction as error:
                raise IllegalAction(f"Line {number}: {error}") from None
            game = move.game
            yield move


def _move(game: Game, wanted: Action | str) -> Move:
    if (text := edit_in(wanted)) is None:
        action = parse_action(game, wanted)
        return Move(action, take_action(game, action))
    try:
        return edit_move(parse_edit(game, text))
    except ArkhamError as error:
        raise IllegalAction(str(error)) from None


def edit_move(unfinished: Edit) -> Move:
    """An edit as a move, whose action is its line of a script."""
    return Move(Action("edit", (str(unfinished),)), unfinished.done())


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
