"""Playing many actions and edits at once, from a list or from the text of a script."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from arkham.commands.edits import changes_in, read_edit
from arkham.commands.reading import next_command, read_action
from arkham.commands.tokens import parts_of, script_lines
from arkham.engine import take_action
from arkham.engine.editing.edit import Edit
from arkham.languages import say
from arkham.model.arguments import check_game
from arkham.model.errors import ArkhamError, IllegalAction
from arkham.model.state import Action, Game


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
