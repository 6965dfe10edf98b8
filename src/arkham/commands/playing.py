"""Starting a game and playing it: one action, a script, or a bot to the end."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from typing import Any, NamedTuple, TypeAlias

from attrs import evolve

from arkham.commands.edits import changes_in, read_edit
from arkham.commands.reading import actions_meant, next_command, skipped_as_far_as
from arkham.commands.refusing import read_action
from arkham.commands.tokens import parts_of, script_lines
from arkham.content import BASE
from arkham.engine import PauseAt, Team, check_pause_at, set_up, take_action
from arkham.engine.editing.edit import Edit, finished
from arkham.engine.queries import is_paused, seeded_answer_with_faces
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
    investigators: Team = 4,
    *,
    ancient_one: str | None = None,
    herald: str | None = None,
    seed: int | None = None,
    rules: Rules = DEFAULT_RULES,
    content: Content = BASE,
    chance: ChanceMode = "seeded",
) -> Game:
    """A game at its first decision, for 1 to 8 investigators given as a count or by name.

    What is not named is drawn, such as a seat that is None, but there is a herald only if one is
    named. A missing seed is drawn too, and kept in `game.seed`.
    With `chance="manual"`, each roll and each draw is a decision for the players.

    >>> import arkham as ah
    >>> game = ah.new_game(["Joe Diamond", "Jenny Barnes"], ancient_one="Yig", seed=7)
    >>> [who.id for who in game.investigators], game.ancient_one.name
    (['joe_diamond', 'jenny_barnes'], 'Yig')
    """
    return set_up(investigators, ancient_one, seed, rules, content, chance, herald)


def step(game: Game, action: Action | str, *, pause_at: PauseAt | None = None) -> Game:
    """The position after an action, given as one of `game.actions` or as its text.

    The step runs to the next decision, or to `pause_at` if that comes first: `"phase_end"`,
    `"turn_end"`, an event class, or a function of an event. A paused game goes on with `pass`.

    >>> import arkham as ah
    >>> game = ah.new_game(["joe"], seed=7)
    >>> ah.step(game, "set speed 6").investigator("joe").speed
    6
    >>> ah.step(game, "pass", pause_at="phase_end").decision.kind
    'pause'
    """
    if type(game) is not Game:
        check_game(game)
    for option in game.options:
        if option is action:
            break
    else:
        option = read_action(game, action)
    return take_action(game, option, pause_at)


def is_legal(game: Game, action: Action | str) -> bool:
    """Whether `step` would accept this action or text.

    >>> import arkham as ah
    >>> game = ah.Scenario().investigator("joe", at="rivertown").start("movement")
    >>> ah.is_legal(game, "move graveyard"), ah.is_legal(game, "move woods")
    (True, False)
    """
    check_game(game)
    return len(actions_meant(game, action)) == 1


def playout(game: Game, bot: Bot, *, pause_at: PauseAt | None = None) -> Game:
    """The finished game, with the bot making every decision, and the seed every roll and draw.

    With `pause_at`, the bot plays only until that moment comes.

    >>> import arkham as ah
    >>> game = ah.Scenario("Azathoth").investigator("joe").tracks(doom=13).start()
    >>> ah.playout(game, ah.bots.Random()).outcome.won
    False
    """
    return deque(_positions(game, bot, pause_at), maxlen=1).pop()


def trace(game: Game, bot: Bot, *, pause_at: PauseAt | None = None) -> tuple[Game, ...]:
    """Every position from this one to the end or to `pause_at`, with the bot deciding.

    >>> import arkham as ah
    >>> game = ah.Scenario("Azathoth").investigator("joe").tracks(doom=13).start()
    >>> positions = ah.trace(game, ah.bots.Random())
    >>> positions[0].doom, positions[-1].doom, positions[-1].outcome.won
    (13, 14, False)
    """
    return tuple(_positions(game, bot, pause_at))


def _positions(game: Game, bot: Bot, pause_at: PauseAt | None) -> Iterator[Game]:
    check_game(game)
    checked_bot(bot)
    check_pause_at(pause_at)
    yield game
    while game.outcome is None:
        yield (game := step(game, bot_action(game, bot), pause_at=pause_at))
        if pause_at is not None and is_paused(game):
            return


def bot_action(game: Game, bot: Bot) -> Action | str:
    """The action that a bot chooses. At a roll or a draw, it is the seed's answer instead."""
    return (game.chance == "manual" and seeded_answer_with_faces(game)) or bot(game)


def play(
    game: Game, script: str | Iterable[Action | str], *, pause_at: PauseAt | None = None
) -> Game:
    """The position after many actions: an iterable, or text with `#` comments.

    In text, a line break ends an action, and so does a `;` before the next. A line that begins
    with `edit` is an edit, as `Table.edit` takes it. An action that is not legal, but that the
    game has just taken as the only one, is passed over. `pause_at` applies to the last action.

    >>> import arkham as ah
    >>> game = ah.Scenario().investigator("joe", at="rivertown").start("movement")
    >>> ah.play(game, ["move french_hill", "move southside"]).investigator("joe").place
    'southside'
    """
    check_game(game)
    check_pause_at(pause_at)
    before, action, passed_over = game, None, 0
    for played in _played(game, script):
        if isinstance(played, Move):
            before, (action, game), passed_over = game, played, 0
        else:
            passed_over = played
    if action and pause_at is not None:
        # Only now is it known which move is the last, since the lines after it may be passed over.
        if action.verb == "edit":
            game = finished(read_edit(before, action.args[0]), pause_at)
        else:
            game = take_action(before, action, pause_at, after_skipped=passed_over)
    return evolve(game, skipped=game.skipped[passed_over:]) if passed_over else game


class Move(NamedTuple):
    """An action, and the position after it."""

    action: Action
    game: Game


def replay(game: Game, script: str | Iterable[Action | str]) -> Iterator[Move]:
    """Each move of a script. An error names the line that it comes from."""
    return (it for it in _played(game, script) if isinstance(it, Move))


def _played(game: Game, script: str | Iterable[Action | str]) -> Iterator[Move | int]:
    """Each command's move, or if it is passed over, how many of `game.skipped` are now used up."""
    passed_over = 0
    for number, line in script_lines(script):
        parts: list[Any] = parts_of(line) if isinstance(line, str) else [line]
        while parts:
            try:
                command, parts = next_command(game, parts) if isinstance(line, str) else (line, [])
                if passed_over := skipped_as_far_as(game, command, passed_over):
                    yield passed_over
                else:
                    yield (move := _move(game, command))
                    game = move.game
            except ArkhamError as error:
                said = say("Line {number}: {cause}", number=number, cause=error)
                cause = getattr(error, "cause", str(error))
                raise IllegalAction(said, game.options, cause) from None


def _move(game: Game, wanted: Action | str) -> Move:
    if (changes := changes_in(game, wanted)) is not None:
        return edit_move(read_edit(game, changes))
    action = read_action(game, wanted)
    return Move(action, take_action(game, action))


def edit_move(unfinished: Edit) -> Move:
    """An edit as a move, whose action is its line of a script."""
    return Move(Action("edit", (str(unfinished),)), unfinished.done())
