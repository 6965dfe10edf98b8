"""Scripts: a game's actions as plain text."""

from collections.abc import Iterable

from arkham.commands.scripts import Move
from arkham.model.state import Game
from arkham.model.terms import Phase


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
