"""Text files: reading them as any editor leaves them, and writing them whole or not at all."""

import filecmp
import logging
import os
import stat
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import BinaryIO, Final, TypeAlias

from arkham.languages import Message, say
from arkham.model.errors import SaveError
from arkham.model.names import quoted

FilePath: TypeAlias = str | os.PathLike[str]

MAX_SIZE: Final = 4_000_000  # bytes, or characters of a text

_SCRIPT_ENCODINGS: Final = [
    *("utf_8", "cp1252", "latin_1"),
    *("utf_16", "utf_16_le", "utf_16_be", "utf_32", "utf_32_le", "utf_32_be"),
]
_NO_PATH: Final = {
    "read": Message("Expected the path of a file to read, not {typed}."),
    "write": Message("Expected the path of a file to write, not {typed}."),
}
# What the system says, which Python gives only in English.
_SYSTEM_CAUSES: Final = (
    Message("No such file or directory"),
    Message("Permission denied"),
    Message("Operation not permitted"),
    Message("Is a directory"),
    Message("Not a directory"),
    Message("File name too long"),
    Message("Too many levels of symbolic links"),
    Message("Read-only file system"),
    Message("No space left on device"),
    Message("Disk quota exceeded"),
    Message("File too large"),
    Message("Input/output error"),
    Message("Invalid argument"),
)


def absolute_path(path: FilePath, verb: str) -> Path:
    """The path from the root, or a `SaveError` if it is no path to `read` or to `write`."""
    with _trying(verb, path) as file:
        return file.absolute()


def numbered_paths(path: Path) -> Iterator[Path]:
    """The path itself, such as `game.json`, and then `game-2.json`, `game-3.json` and so on."""
    yield path
    yield from (path.with_stem(f"{path.stem}-{number}") for number in count(2))


def has_contents(path: Path) -> bool:
    """True for an ordinary file that is not empty."""
    return os.path.isfile(path) and os.path.getsize(path) > 0


def read_bytes(path: FilePath) -> bytes:
    with _trying("read", path) as file, file.open("rb") as stream:
        raw = stream.read(MAX_SIZE + 1)
        check_size(raw)
        return raw


def script_from_bytes(raw: bytes, name: str) -> str:
    """The text of a script, in UTF-8, UTF-16 or UTF-32, or as a Windows editor writes it."""
    from charset_normalizer import from_bytes  # slow to import, and only scripts need it

    # The threshold lets a comment hold any number of symbols.
    match = from_bytes(raw, cp_isolation=_SCRIPT_ENCODINGS, threshold=100).best()
    if match is None or "\0" in str(match):
        raise _cannot_read(name, say("it is not text"))
    return str(match)


def check_size(raw: str | bytes | bytearray) -> None:
    if len(raw) > MAX_SIZE:
        raise ValueError(
            say("it is larger than the limit of {size} MB", size=MAX_SIZE // 1_000_000)
        )


def write_text(path: FilePath, text: str, *, keep_earlier: bool = False) -> str:
    """Write a file atomically: after a crash it holds the old text or the new.

    With `keep_earlier`, the file that is there gets another name, and the note returned says which.
    """
    with _replacing(path) as (target, temporary):
        with temporary:
            temporary.write(text.encode())
            temporary.flush()
            os.fsync(temporary.fileno())
        earlier = _put_aside(target) if keep_earlier else None
        os.replace(temporary.name, target)
        _sync_directory(target.parent)
    if earlier is None:
        return ""
    return say(
        "{path} held something else, which is kept as {earlier}.",
        path=shown_path(target),
        earlier=shown_path(earlier),
    )


def _put_aside(file: Path) -> Path:
    """Rename a file to a name that is free, or that an exact copy of it has."""
    aside = next(
        it
        for it in numbered_paths(file.with_stem(f"{file.stem}-earlier"))
        if not os.path.lexists(it) or (it.is_file() and filecmp.cmp(it, file, shallow=False))
    )
    return file.replace(aside)


def warn(note: str) -> None:
    """Tell the user what became of a file. Unless logging is set up, it goes to `stderr`."""
    if note:
        logging.getLogger("arkham").warning(note)


def shown_path(path: Path) -> Path:
    """The path as a message gives it: from the current directory, if it is under that."""
    with suppress(OSError, ValueError):
        return path.relative_to(Path.cwd())
    return path


def check_writable(path: FilePath) -> None:
    """Raise the `SaveError` that `write_text` would, and change nothing."""
    with _replacing(path):
        pass


@contextmanager
def _replacing(path: FilePath) -> Iterator[tuple[Path, BinaryIO]]:
    """The file to replace, and an open temporary one beside it with its owner and permissions."""
    with _trying("write", path) as file:
        target = Path(os.path.realpath(file))
        status = _status_to_keep(target)
        temporary = target.with_name(f".arkham-{os.urandom(8).hex()}.tmp")
        try:
            with temporary.open("xb") as stream:
                if status:
                    _copy_owner_and_mode(status, temporary)
                yield target, stream
        finally:
            temporary.unlink(missing_ok=True)


def _copy_owner_and_mode(status: os.stat_result, file: Path) -> None:
    if sys.platform != "win32":
        # Only root may give a file away, but any member of a group may give it to that group.
        for owner, group in ((-1, status.st_gid), (status.st_uid, -1)):
            with suppress(OSError):
                os.chown(file, owner, group)
    file.chmod(stat.S_IMODE(status.st_mode))


def _status_to_keep(target: Path) -> os.stat_result | None:
    """The status of the file to be replaced. Refuses one that a rename must not replace."""
    try:
        status = target.stat()
    except FileNotFoundError:
        return None
    if not stat.S_ISREG(mode := status.st_mode):
        raise ValueError(
            say("it is a directory") if stat.S_ISDIR(mode) else say("it is no ordinary file")
        )
    if not os.access(target, os.W_OK):
        raise ValueError(say("it is read-only"))
    return status


def _sync_directory(directory: Path) -> None:
    with suppress(OSError):  # not every system can, and the file is in place by now
        descriptor = os.open(directory, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


@contextmanager
def _trying(verb: str, path: FilePath) -> Iterator[Path]:
    if not isinstance(path, str | os.PathLike) or path == "":
        raise SaveError(_NO_PATH[verb](typed=quoted(path)))
    failure = cannot_write if verb == "write" else _cannot_read
    try:
        yield Path(os.path.expanduser(path))
    except OSError as error:
        raise failure(path, cause_of(error)) from error
    except ValueError as error:
        raise failure(path, str(error)) from None


def _cannot_read(path: FilePath, cause: str) -> SaveError:
    return SaveError(say("Cannot read {path}: {cause}.", path=str(path)[:300], cause=cause))


def cannot_write(path: FilePath, cause: str) -> SaveError:
    return SaveError(say("Cannot write {path}: {cause}.", path=str(path)[:300], cause=cause))


def cause_of(error: OSError) -> str:
    english = error.strerror or str(error)
    return next((cause() for cause in _SYSTEM_CAUSES if cause.text == english), english)
