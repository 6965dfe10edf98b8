"""Keeping a game of `arkham play` on disk, without ever writing over another file."""

import shlex
import tempfile
from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from os.path import expanduser, lexists
from pathlib import Path

import arkham as ah


class Keeper:
    """Saves a table. It replaces a file only if that is still as this game last left it."""

    def __init__(self, table: "ah.Table", resumed: str | None) -> None:
        self.table = table
        self.path = None if resumed is None else Path(expanduser(resumed))
        self._ours = {self.path.resolve(): _contents(self.path)} if self.path else {}
        self._kept = self._state() if self.path else None

    @property
    def is_behind(self) -> bool:
        return self._kept != self._state()

    def _state(self) -> tuple["ah.Game", str]:
        return self.table.game, self.table.script

    def save_as(self, name: str | Path) -> None:
        """Save there, now and from now on."""
        path = Path(expanduser(name))
        if lexists(path) and not self._is_ours(path):
            raise ah.SaveError(f"{path} already exists, and does not hold this game as last saved.")
        self.table.save(name)
        self.path, self._kept = path, self._state()
        self._ours[path.resolve()] = _contents(path)

    def _is_ours(self, path: Path) -> bool:
        contents = _contents(path)
        return contents is not None and self._ours.get(path.resolve()) == contents

    def save(self) -> list[str]:
        """Save to the usual file, or else to a new one. Gives the reasons for each detour."""
        failures: list[str] = []
        for path in self._places():
            try:
                self.save_as(path)
            except ah.SaveError as error:
                failures.append(str(error))
            else:
                return failures
        raise ah.SaveError("\n".join(failures))

    def _places(self) -> Iterator[Path]:
        if self.path:
            yield self.path
        stem = f"arkham-{str(self.table.game.seed)[:20]}"
        yield _unused(Path(), stem)
        yield _unused(Path(expanduser("~")), stem)
        with suppress(OSError):  # there is no such directory that can be written
            yield _unused(Path(tempfile.gettempdir()), stem)

    def receipt(self) -> str:
        path = shlex.quote(str(self.path))
        if self.table.game.outcome:
            return f"Saved to {self.path}. To read the whole game again: arkham replay {path}"
        return f"Saved to {self.path}. To resume: arkham play {path}"


def _contents(path: Path) -> str | None:
    from arkham.files import read_text

    with suppress(ah.SaveError, OSError):
        return read_text(path) if path.is_file() else None
    return None


def _unused(directory: Path, stem: str) -> Path:
    names = (f"{stem}-{number}.json" if number > 1 else f"{stem}.json" for number in count(1))
    return next(directory / name for name in names if not lexists(directory / name))
