"""Text files: reading them as any editor leaves them, and writing them whole or not at all."""

import json
import os
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO, Final, TypeAlias

from arkham.model.errors import SaveError
from arkham.model.names import quoted

FilePath: TypeAlias = str | os.PathLike[str]

MAX_SIZE: Final = 4_000_000  # bytes, or characters of a text


def read_text(path: FilePath) -> str:
    """A file's text, with no BOM and with plain newlines."""
    with _trying("read", path) as file, file.open("rb") as stream:
        return as_text(stream.read(MAX_SIZE + 1))


def as_text(raw: str | bytes | bytearray) -> str:
    """Clean text, or a `ValueError` with the cause."""
    check_size(raw)
    text = raw if isinstance(raw, str) else _decoded(raw)
    if "\0" in text:
        raise ValueError("it is not text")
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def check_size(raw: str | bytes | bytearray) -> None:
    if len(raw) > MAX_SIZE:
        raise ValueError(f"it is larger than the limit of {MAX_SIZE // 1_000_000} MB")


def _decoded(raw: bytes | bytearray) -> str:
    encoding = json.detect_encoding(raw)
    try:
        return raw.decode(encoding)
    except UnicodeDecodeError:
        if encoding.startswith("utf-8"):  # what older Windows editors write
            return raw.removeprefix(b"\xef\xbb\xbf").decode("cp1252", errors="replace")
        raise ValueError(f"it is cut off, or is not {encoding.upper()} text") from None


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
        raise ValueError("it is a directory" if stat.S_ISDIR(mode) else "it is no ordinary file")
    if not os.access(target, os.W_OK):
        raise ValueError("it is read-only")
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
        raise SaveError(f"Expected the path of a file to {verb}, not {quoted(path)}.")
    try:
        yield Path(os.path.expanduser(path))
    except OSError as error:
        raise SaveError(f"Cannot {verb} {path!s:.300}: {error.strerror or error}.") from error
    except ValueError as error:
        raise SaveError(f"Cannot {verb} {path!s:.300}: {error}.") from None
