"""Starting a game and playing it: one action, a script, or a bot to the end."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple, TypeAlias

from arkham.commands.edits import changes_in, read_edit
from arkham.commands.reading import actions_meant, next_command
from arkham.commands.refusing import read_action
from arkham.commands.tokens import parts_of, script_lines
from arkham.content import BASE
from arkham.engine import set_up, take_action
from arkham.engine.editing.edit import Edit
from arkham.engine.queries import seeded_answer_with_faces
from arkham.languages import say
from arkham.model.arguments import check_game
from arkham.model.components import Content
from arkham.model.errors import ArkhamError, IllegalAction, SetupError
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
    return deque(_positions(game, bot), maxlen=1).pop()


def trace(game: Game, bot: Bot) -> tuple[Game, ...]:
    """Every position from this one to the end of the game, with the bot making every decision.

    >>> import arkham as ah
    >>> game = ah.Scenario("Azathoth").investigator("joe").tracks(doom=13).start()
    >>> positions = ah.trace(game, ah.bots.Random())
    >>> positions[0].doom, positions[-1].doom, positions[-1].outcome.won
    (13, 14, False)
    """
    return tuple(_positions(game, bot))


def _positions(game: Game, bot: Bot) -> Iterator[Game]:
    check_game(game)
    checked_bot(bot)
    yield game
    while game.outcome is None:
        yield (game := step(game, bot_action(game, bot)))


def bot_action(game: Game, bot: Bot) -> Action | str:
    """The action that a bot chooses. At a roll or a draw, it is the seed's answer instead."""
    return (game.chance == "manual" and seeded_answer_with_faces(game)) or bot(game)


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
    """Each move of a script. An error names the line that it comes from."""
    for number, line in script_lines(script):
        try:
            for move in _moves_of_line(game, line):
                game = move.game
                yield move
        except ArkhamError as error:
            said = say("Line {number}: {cause}", number=number, cause=error)
            raise IllegalAction(said, game.options, getattr(error, "cause", str(error))) from None


def _moves_of_line(game: Game, line: Action | str) -> Iterator[Move]:
    if not isinstance(line, str):
        yield _move(game, line)
        return
    parts = parts_of(line)
    while parts:
        command, parts = next_command(game, parts)
        yield (move := _move(game, command))
        game = move.game


def _move(game: Game, wanted: Action | str) -> Move:
    if (changes := changes_in(game, wanted)) is not None:
        return edit_move(read_edit(game, changes))
    action = read_action(game, wanted)
    return Move(action, take_action(game, action))


def edit_move(unfinished: Edit) -> Move:
    """An edit as a move, whose action is its line of a script."""
    return Move(Action("edit", (str(unfinished),)), unfinished.done())
