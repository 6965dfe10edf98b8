"""The one hook that leads upward: a value shows itself by calling `arkham.display`.

Each function imports that package when it is called, so a game that nobody shows never loads it.
"""

from collections import Counter
from os import PathLike
from typing import TYPE_CHECKING, Any, Protocol

if TYPE_CHECKING:
    from arkham.model.state.game import Game


def words_for(value: object) -> str:
    """The sentence that `text` has registered for the value's type, in the language in use."""
    from arkham import display

    return display.words(value)


def board_picture(game: "Game") -> "Picture":
    """The board of a game, as a picture for a terminal or a notebook."""
    from arkham import display

    return display.BoardMap(game)


def board_svg(game: "Game") -> str:
    """The board of a game, as an SVG document."""
    from arkham import display

    return display.board_svg(game)


def unseen_pieces(game: "Game", pile: str) -> Counter[str]:
    """A hidden pile as the players may see it: a count of the pieces that can come next."""
    from arkham import display

    return display.unseen(game, pile)


class _Verbatim(str):
    __repr__ = str.__str__


class Printable:
    """A value that prints well with `print`, `rich.print`, IPython and Jupyter."""

    __slots__ = ()

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        # IPython prefers a class's own `__repr__` to a `_repr_pretty_` that it inherits.
        cls._repr_pretty_ = cls._repr_pretty_  # type: ignore[method-assign]

    def __rich_repr__(self) -> Any:
        """Inside a list, rich shows the short `repr`, and not every field with the hidden decks."""
        short = repr(self)
        return [_Verbatim(short[:-1].partition(" ")[2])] if short.startswith("<") else None

    __rich_repr__.angular = True  # type: ignore[attr-defined]

    def __str__(self) -> str:
        from arkham import display

        return display.plain_text(self)

    def __rich__(self) -> Any:
        from arkham import display

        return display.renderable(self)

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        from arkham import display

        display.pretty(self, printer)

    def _repr_html_(self) -> str:
        from arkham import display

        return display.html(self)


class Picture(Protocol):
    def save(self, path: str | PathLike[str]) -> None:
        """Write the drawing to an SVG file."""


class Described(Printable):
    """A value that can say what it does."""

    __slots__ = ()

    @property
    def description(self) -> str:
        """What the piece or the effect does, in sentences generated from its effects."""
        return words_for(self)
