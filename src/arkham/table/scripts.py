"""Scripts: a game's actions as plain text, written out and replayed."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from arkham.model.errors import IllegalAction
from arkham.model.state import Action, Game
from arkham.model.terms import Phase
from arkham.parsing.parse_action import parse_action, script_lines
from arkham.playing import step


class Move(NamedTuple):
    """An action, and the position after it."""

    action: Action
    game: Game


def replay(game: Game, script: str) -> Iterator[Move]:
    for number, text in script_lines(script):
        try:
            action = parse_action(game, text)
        except IllegalAction as error:
            raise IllegalAction(f"Line {number}: {error}") from None
        game = step(game, action)
        yield Move(action, game)


def script_text(game: Game, moves: Iterable[Move]) -> str:
    """An action a line, with a comment wherever a turn begins."""
    lines, moment = [], ""
    for move in moves:
        if moment != (moment := _turn_heading(game)):
            lines += ["", f"# {moment}"]
        lines.append(str(move.action))
        game = move.game
    return "".join(f"{line}\n" for line in lines)


def _turn_heading(game: Game) -> str:
    if game.phase == Phase.FINAL_BATTLE:
        return f"Final battle, round {game.round}"
    return f"Turn {game.turn}" if game.turn else "Setup"
