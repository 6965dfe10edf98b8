"""The save of a `Table`: its position, and the start and script that led there."""

from contextlib import suppress
from typing import Any, NamedTuple

from arkham.content import BASE
from arkham.model.components import Content
from arkham.model.errors import SaveError
from arkham.model.state import Game
from arkham.saves.documents import Document, document_text
from arkham.saves.positions import write_position


class SavedTable(NamedTuple):
    """The parts of a table's save. A position that is missing or damaged is None."""

    game: Game
    script: str
    start: Game | None
    resumed: tuple[Game | None, ...] = ()  # where play went on, after each gap in the script


def table_text(saved: SavedTable) -> str:
    parts: dict[str, Any] = {
        "script": saved.script.split("\n"),
        "start": saved.start and write_position(saved.start),
    }
    if saved.resumed:
        parts["resumed"] = [game and write_position(game) for game in saved.resumed]
    return document_text(write_position(saved.game), **parts)


def parse_table(text: str | bytes, name: str, content: Content = BASE) -> SavedTable:
    """Any save. The script is not replayed: the caller sees whether it leads to the game."""
    document = Document.parse(text, name)

    def position(saved: object) -> Game | None:
        with suppress(SaveError):
            return document.position(saved, game.content)
        return None

    game, resumed = document.game(content), document.parts.get("resumed")
    return SavedTable(
        game,
        document.script,
        position(document.parts.get("start")),
        tuple(map(position, resumed)) if isinstance(resumed, list) else (),
    )
