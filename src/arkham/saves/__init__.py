"""Saves: versioned JSON that names content by id. Reading one runs no code from it."""

from arkham.commands.tokens import script_lines
from arkham.content import BASE
from arkham.files import FilePath, absolute_path, has_contents, read_bytes, warn, write_text
from arkham.languages import say
from arkham.model.components import Content
from arkham.model.errors import SaveError
from arkham.model.state import Game
from arkham.saves.documents import Document, document_text
from arkham.saves.positions import write_position

__all__ = ["dumps", "load", "loads", "save"]


def dumps(game: Game) -> str:
    """The game as JSON. Equal games give the same text.

    >>> import json, arkham as ah
    >>> json.loads(ah.dumps(ah.new_game(seed=7)))["game"]["seed"]
    '7'
    """
    return document_text(game=write_position(game))


def loads(text: str | bytes, content: Content = BASE) -> Game:
    """The game in the text of a save, or a `SaveError` that names the field and the cause.

    >>> import arkham as ah
    >>> game = ah.new_game(seed=7)
    >>> ah.loads(ah.dumps(game)) == game
    True
    """
    return Document.parse(text, say("the save")).game(content)


def save(game: Game, path: FilePath) -> None:
    """Write the game to a file. If that fails, an earlier file there stays whole.

    A table's save holds moves, which a game does not, and so is kept beside the new file.

    >>> import tempfile, arkham as ah
    >>> with tempfile.TemporaryDirectory() as folder:
    ...     ah.save(ah.new_game(seed=7), f"{folder}/my_game.json")
    """
    warn(write_text(path, dumps(game), keep_earlier=_holds_moves(path)))


def _holds_moves(path: FilePath) -> bool:
    if not has_contents(absolute_path(path, "write")):
        return False
    try:
        return any(script_lines(Document.parse(read_bytes(path), str(path)).script))
    except SaveError:  # it may be a damaged save, or that of a later release
        return True


def load(path: FilePath, content: Content = BASE) -> Game:
    """The game in a file that `save` or a `Table` wrote.

    >>> import tempfile, arkham as ah
    >>> with tempfile.TemporaryDirectory() as folder:
    ...     ah.save(ah.new_game(seed=7), f"{folder}/my_game.json")
    ...     ah.load(f"{folder}/my_game.json").seed
    7
    """
    return Document.parse(read_bytes(path), str(path)).game(content)
