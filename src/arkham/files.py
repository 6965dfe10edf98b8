"""Text files: reading them as any editor leaves them, and writing them whole or not at all."""

import json
import os
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO, Final, TypeAlias

from arkham.languages import Message, say
from arkham.model.errors import SaveError
from arkham.model.names import quoted

FilePath: TypeAlias = str | os.PathLike[str]

MAX_SIZE: Final = 4_000_000  # bytes, or characters of a text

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


def read_text(path: FilePath) -> str:
    """A file's text, with no BOM and with plain newlines."""
    with _trying("read", path) as file, file.open("rb") as stream:
        return as_text(stream.read(MAX_SIZE + 1))


def as_text(raw: str | bytes | bytearray) -> str:
    """Clean text, or a `ValueError` with the cause."""
    check_size(raw)
    text = raw if isinstance(raw, str) else _decoded(raw)
    if "\0" in text:
        raise ValueError(say("it is not text"))
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def check_size(raw: str | bytes | bytearray) -> None:
    if len(raw) > MAX_SIZE:
        raise ValueError(
            say("it is larger than the limit of {size} MB", size=MAX_SIZE // 1_000_000)
        )


def _decoded(raw: bytes | bytearray) -> str:
    encoding = json.detect_encoding(raw)
    try:
        return raw.decode(encoding)
    except UnicodeDecodeError:
        if encoding.startswith("utf-8"):  # what older Windows editors write
            return raw.removeprefix(b"\xef\xbb\xbf").decode("cp1252", errors="replace")
        raise ValueError(
            say("it is cut off, or is not {encoding} text", encoding=encoding.upper())
        ) from None


def write_text(path: FilePath, text: str) -> None:
    """Write a file atomically: after a crash it holds the old text or the new."""
    with _replacing(path) as (target, temporary):
        with temporary:
            temporary.write(text.encode())
            temporary.flush()
            os.fsync(temporary.fileno())
        os.replace(temporary.name, target)
        _sync_directory(target.parent)


def check_writable(path: FilePath) -> None:
    """Raise the `SaveError` that `write_text` would, and change nothing."""
    with _replacing(path):
        pass


@contextmanager
def _replacing(path: FilePath) -> Iterator[tuple[Path, BinaryIO]]:
    """The file to replace, and an open temporary one beside it with the same permissions."""
    with _trying("write", path) as file:
        target = Path(os.path.realpath(file))
        mode = _mode_to_keep(target)
        temporary = target.with_name(f".arkham-{os.urandom(8).hex()}.tmp")
        try:
            with temporary.open("xb") as stream:
                if mode is not None:
                    temporary.chmod(mode)
                yield target, stream
        finally:
            temporary.unlink(missing_ok=True)


def _mode_to_keep(target: Path) -> int | None:
    """The permissions of the file to be replaced. Refuses one that a rename must not replace."""
    try:
        mode = target.stat().st_mode
    except FileNotFoundError:
        return None
    if not stat.S_ISREG(mode):
        raise ValueError(
            say("it is a directory") if stat.S_ISDIR(mode) else say("it is no ordinary file")
        )
    if not os.access(target, os.W_OK):
        raise ValueError(say("it is read-only"))
    return stat.S_IMODE(mode)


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
