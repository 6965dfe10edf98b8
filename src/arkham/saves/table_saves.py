"""The save of a `Table`: its position, and the start and script that led there."""

from contextlib import suppress
from typing import NamedTuple

from arkham.content import BASE
from arkham.model.components import Content
from arkham.model.errors import SaveError
from arkham.model.state import Game
from arkham.saves.documents import Document, document_text
from arkham.saves.positions import write_position


class SavedTable(NamedTuple):
    game: Game
    script: str  # empty if it is missing or damaged
    start: Game | None  # `None` if it is missing or damaged


def table_text(start: Game, game: Game, script: str) -> str:
    lines = script.split("\n")
    return document_text(game=write_position(game), script=lines, start=write_position(start))


def parse_table(text: str | bytes, name: str, content: Content = BASE) -> SavedTable:
    """Any save. The script is not replayed: the caller sees whether it leads to the game."""
    document = Document.parse(text, name)
    game, start = document.position("game", content), None
    with suppress(SaveError):
        start = document.position("start", content)
    lines = document.parts.get("script")
    if isinstance(lines, list) and all(isinstance(line, str) for line in lines):
        return SavedTable(game, "\n".join(lines), start)
    return SavedTable(game, "", start)
