"""Playing many actions and edits at once, from a list or from the text of a script."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from arkham.engine import take_action
from arkham.languages import say
from arkham.model.arguments import check_game
from arkham.model.errors import ArkhamError, IllegalAction
from arkham.model.state import Action, Game
from arkham.parsing.parse_action import parse_action
from arkham.parsing.parse_edit import edit_in_any_language, parse_edit
from arkham.parsing.script_lines import actions_in, script_lines
from arkham.scenario import Edit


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
                raise IllegalAction(
                    say("Line {number}: {cause}", number=number, cause=error)
                ) from None
            game = move.game
            yield move


def _move(game: Game, wanted: Action | str) -> Move:
    if (text := edit_in_any_language(wanted)) is None:
        action = parse_action(game, wanted)
        return Move(action, take_action(game, action))
    try:
        return edit_move(parse_edit(game, text))
    except ArkhamError as error:
        raise IllegalAction(str(error)) from None


def edit_move(unfinished: Edit) -> Move:
    """An edit as a move, whose action is its line of a script."""
    return Move(Action("edit", (str(unfinished),)), unfinished.done())
