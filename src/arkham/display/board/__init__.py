"""The board as a picture: a map for the terminal, and a drawing for notebooks and files."""

from os import PathLike

from attrs import frozen

from arkham.display.board.drawing import board_svg
from arkham.display.board.terminal import terminal_map
from arkham.model.printing import Printable
from arkham.model.state.game import Game

__all__ = ["BoardMap", "board_svg", "terminal_map"]


@frozen(repr=False)
class BoardMap(Printable):
    """What `game.map()` returns: text in a terminal, and a drawing in Jupyter."""

    game: Game

    def save(self, path: str | PathLike[str]) -> None:
        """Write the drawing to an SVG file."""
        from arkham.files import write_text  # `saves` is slow to import

        write_text(path, board_svg(self.game))

    def _repr_svg_(self) -> str:
        return board_svg(self.game)

    def __repr__(self) -> str:
        return f"<BoardMap of turn {self.game.turn}>"
