"""The board as a picture: a map for the terminal, and a drawing for notebooks and files."""

from os import PathLike

from attrs import frozen

from arkham.display.board.svg_board import drawing
from arkham.files import write_text
from arkham.model.printing import Printable
from arkham.model.state import Game
from arkham.text.view import wordless_view


def board_svg(game: Game) -> str:
    return drawing(wordless_view(game))


@frozen(repr=False)
class BoardMap(Printable):
    """What `game.map()` returns: text in a terminal, and a drawing in Jupyter."""

    game: Game

    def save(self, path: str | PathLike[str]) -> None:
        """Write the drawing to an SVG file."""
        write_text(path, board_svg(self.game))

    def _repr_svg_(self) -> str:
        return board_svg(self.game)

    def __repr__(self) -> str:
        return f"<BoardMap of turn {self.game.turn}>"
