"""Saving a game of `arkham play`, without ever writing over another file."""

import shlex
import tempfile
from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from os.path import expanduser, lexists
from pathlib import Path

import arkham as ah
from arkham.files import read_text
from arkham.languages import say


class Autosave:
    """Saves a table. It replaces a file only if that is still as this game last left it."""

    def __init__(self, table: "ah.Table", resumed: str | None) -> None:
        self.table = table
        self.path = None if resumed is None else Path(expanduser(resumed))
        self._written = {self.path.resolve(): _text_of(self.path)} if self.path else {}
        self._saved_state = self._state() if self.path else None

    @property
    def has_unsaved_changes(self) -> bool:
        return self._saved_state != self._state()

    def _state(self) -> tuple["ah.Game", str]:
        return self.table.game, self.table.script

    def save_as(self, name: str | Path) -> None:
        """Save there, now and from now on."""
        path = Path(expanduser(name))
        if lexists(path) and not self._is_as_written(path):
            raise ah.SaveError(
                say("{path} already exists, and does not hold this game as last saved.", path=path)
            )
        self.table.save(name)
        self.path, self._saved_state = path, self._state()
        self._written[path.resolve()] = _text_of(path)

    def _is_as_written(self, path: Path) -> bool:
        contents = _text_of(path)
        return contents is not None and self._written.get(path.resolve()) == contents

    def save(self) -> list[str]:
        """Save to the usual file, or else to a new one. Gives why each earlier try failed."""
        failures: list[str] = []
        for path in self._paths_to_try():
            try:
                self.save_as(path)
            except ah.SaveError as error:
                failures.append(str(error))
            else:
                return failures
        raise ah.SaveError("\n".join(failures))

    def _paths_to_try(self) -> Iterator[Path]:
        if self.path:
            yield self.path
        stem = f"arkham-{str(self.table.game.seed)[:20]}"
        yield _unused_path(Path(), stem)
        yield _unused_path(Path(expanduser("~")), stem)
        with suppress(OSError):  # there is no such directory that can be written
            yield _unused_path(Path(tempfile.gettempdir()), stem)

    def saved_message(self) -> str:
        path, typed = self.path, shlex.quote(str(self.path))
        if self.table.game.outcome:
            return say(
                "Saved to {path}. To read the whole game again: arkham replay {quoted_path}",
                path=path,
                quoted_path=typed,
            )
        return say(
            "Saved to {path}. To resume: arkham play {quoted_path}", path=path, quoted_path=typed
        )


def _text_of(path: Path) -> str | None:
    with suppress(ah.SaveError, OSError):
        return read_text(path) if path.is_file() else None
    return None


def _unused_path(directory: Path, stem: str) -> Path:
    names = (f"{stem}-{number}.json" if number > 1 else f"{stem}.json" for number in count(1))
    return next(directory / name for name in names if not lexists(directory / name))
