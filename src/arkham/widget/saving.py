"""Where the game of a live board is saved, and how to find it again after a restart."""

from contextlib import suppress
from os.path import exists, getmtime
from pathlib import Path
from typing import Final

from arkham.files import shown_path
from arkham.table.autosave import autosave_of, keep_on_disk
from arkham.table.table import Table
from arkham.text.widget import after_restart_text, earlier_games_text, resuming_text, saving_text

_MOST_EARLIER_GAMES: Final = 3


def start_saving(table: Table) -> str:
    """Give the table a file, and save the moves that it has. Gives any note about the saving."""
    keep_on_disk(table)
    return autosave_of(table).after_move() if _has_unsaved_moves(table) else ""


def earlier_games(table: Table) -> list[Path]:
    """The latest files that games without a name have left beside this one, if it has no name."""
    if table.path and not autosave_of(table).opened_path:
        with suppress(OSError):
            found = (it for it in table.path.parent.glob("arkham-*.json") if it != table.path)
            return sorted(found, key=getmtime, reverse=True)[:_MOST_EARLIER_GAMES]
    return []


def saving_state(table: Table, earlier: list[Path]) -> dict[str, str]:
    """What the board says of its file: now, under its static picture, and after a restart."""
    path = None if _has_unsaved_moves(table) else table.path
    name = str(shown_path(path)) if path else None
    others = earlier_games_text([str(shown_path(it)) for it in earlier])
    is_named = path is not None and path == autosave_of(table).opened_path
    return {
        "status": "\n".join(filter(None, [saving_text(name), others])),
        "under_picture": resuming_text(name) if name else "",
        "after_restart": after_restart_text(name if path and exists(path) else None, is_named),
    }


def _has_unsaved_moves(table: Table) -> bool:
    return autosave_of(table).has_unsaved_changes and len(table.history) > 1
