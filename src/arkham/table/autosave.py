"""Keeping a table on disk, without ever destroying moves that it did not load or write."""

import shlex
import tempfile
from collections.abc import Iterator
from contextlib import suppress
from os.path import expanduser, lexists, realpath
from pathlib import Path
from typing import TYPE_CHECKING

from arkham.commands.tokens import script_lines
from arkham.files import (
    FilePath,
    absolute_path,
    has_contents,
    numbered_paths,
    read_bytes,
    shown_path,
    write_text,
)
from arkham.languages import say
from arkham.model.errors import SaveError
from arkham.table.scripts import Gap

if TYPE_CHECKING:
    from arkham.table.table import Table


def autosave_of(table: "Table") -> "Autosave":
    if table._autosave is None:
        table._autosave = Autosave(table)
    return table._autosave


def keep_on_disk(table: "Table", path: FilePath | None = None) -> None:
    """Make a table that has no file save itself after every move, to `path` or to a new file."""
    autosave = autosave_of(table)
    if autosave.path is None:
        autosave.path = absolute_path(path or next(autosave.new_paths()), "write")


class Autosave:
    """The files of one table: those that it has read or written, and the one that it is kept in."""

    def __init__(self, table: "Table") -> None:
        self.table = table
        self.path: Path | None = None
        # The file given to `Table.open`. The same call must find the latest move there, so the
        # table returns to that file whenever it can, and puts aside what others wrote to it.
        self.opened_path: Path | None = None
        self.has_unsaved_changes = True
        self.content_arguments: list[str] = []  # that the command needs again to open the file
        self._contents: dict[str, bytes] = {}  # of each file, as this table last saw it
        self._gap_counts: dict[str, int] = {}

    def remember(self, path: FilePath, contents: bytes) -> None:
        """Note that the file holds the table as it now stands."""
        file = realpath(expanduser(path))
        self._contents[file], self._gap_counts[file] = contents, len(self._gaps())
        self.has_unsaved_changes = False

    def write(self, path: FilePath) -> str:
        """Write the table to a file. Gives a note if an earlier file had to be kept beside it."""
        from arkham.saves.table_saves import SavedTable, table_text  # `saves` is slow to import

        table, file = self.table, absolute_path(path, "write")
        resumed = tuple(gap.game for gap in self._gaps())
        text = table_text(SavedTable(table.game, table.script, table._start, resumed))
        if self._is_foreign(file):
            has_more = not self._is_outgrown(file)
        else:  # behind a gap that was taken back lie moves that cannot be played again
            has_more = has_contents(file) and self._gap_counts[realpath(file)] > len(resumed)
        note = write_text(path, text, keep_earlier=has_more)
        self.remember(file, text.encode())
        return note

    def after_move(self) -> str:
        """Save, if the table is kept in a file. Gives what the user must be told, if anything."""
        self.has_unsaved_changes = True
        try:
            notes = self.save() if self.path else []
        except SaveError as error:
            return f"{error}\n{say('The game is not saved. The next move will try again.')}"
        return " ".join([*notes, self.saved_message()]) if notes else ""

    def save(self) -> list[str]:
        """Save to the usual file, or else to a new one. Gives a note on each thing in the way."""
        notes: list[str] = []
        for path in self._paths_to_try():
            try:
                note = self.save_as(shown_path(path))
            except SaveError as error:
                notes.append(str(error))
            else:
                return [*notes, note] if note else notes
        raise SaveError("\n".join(dict.fromkeys(notes)))

    def save_as(self, path: FilePath) -> str:
        """Save to this file, now and from now on, unless something else is in it."""
        file = absolute_path(path, "write")
        if file != self.opened_path and self._is_foreign(file):
            raise SaveError(
                say("{path} already exists, and does not hold this game as last saved.", path=path)
            )
        note = self.write(path)
        self.path = file
        return note

    def saved_message(self) -> str:
        path = self.path and shown_path(self.path)
        if self.opened_path:
            return say("Saved to {path}.", path=path)
        arguments = shlex.join([str(path), *self.content_arguments])
        if self.table.game.outcome:
            return say(
                "Saved to {path}. To read the whole game again: arkham replay {quoted_path}",
                path=path,
                quoted_path=arguments,
            )
        return say(
            "Saved to {path}. To resume: arkham play {quoted_path}",
            path=path,
            quoted_path=arguments,
        )

    def new_paths(self) -> Iterator[Path]:
        """An unused name, after the seed, in the current, the home and the temporary directory."""
        name = f"arkham-{str(self.table.game.seed)[:20]}.json"
        for directory in (Path.cwd, Path.home, tempfile.gettempdir):
            with suppress(OSError, RuntimeError):  # there is no such directory
                yield next(it for it in numbered_paths(Path(directory(), name)) if not lexists(it))

    def _gaps(self) -> list[Gap]:
        return [move for move in self.table._moves() if isinstance(move, Gap)]

    def _paths_to_try(self) -> Iterator[Path]:
        yield from filter(None, dict.fromkeys((self.opened_path, self.path)))
        yield from self.new_paths()

    def _is_foreign(self, file: Path) -> bool:
        """True if the file holds something other than what this table last read or wrote there."""
        with suppress(SaveError):
            return has_contents(file) and read_bytes(file) != self._contents.get(realpath(file))
        return True

    def _is_outgrown(self, file: Path) -> bool:
        """True if the file is a save of this very game, as it stands or at an earlier move."""
        from arkham.saves.table_saves import parse_table

        with suppress(SaveError):
            saved = parse_table(read_bytes(file), str(file), self.table.game.content)
            theirs, ours = (
                [line for _, line in script_lines(it.script)] for it in (saved, self.table)
            )
            return ours[: len(theirs)] == theirs and saved.game in self.table.history
        return False
