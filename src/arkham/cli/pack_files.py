"""The packs that `--content` gives: by name, or as a Python file that defines one."""

import sys
from argparse import Namespace
from os.path import expanduser, isfile
from pathlib import Path
from traceback import extract_tb
from types import ModuleType

from arkham.content import box, is_ours
from arkham.files import read_bytes
from arkham.languages import say
from arkham.model.components import Content, Pack
from arkham.model.errors import SetupError
from arkham.model.names import to_id
from arkham.model.values import distinct
from arkham.table.setup_text import listed


def content_of(options: Namespace) -> Content:
    """The base box with the packs that the command line gives."""
    packs: list[Pack | str] = []
    for given in options.content or ():
        packs += [pack_in(given)] if _is_file(given) else listed(given)
    return box(*packs)


def pack_files(options: Namespace) -> list[str]:
    return list(filter(_is_file, options.content or ()))


def _is_file(given: str) -> bool:
    return given.lower().endswith(".py") or isfile(expanduser(given))


def pack_in(path: str) -> Pack:
    """Run a Python file as a module, unless this process has done so, and return its one pack."""
    file = Path(expanduser(path)).resolve()
    name = f"arkham_pack_{to_id(str(file))}"  # by which a worker process finds its functions
    if name not in sys.modules:
        source, module = read_bytes(path), sys.modules.setdefault(name, ModuleType(name))
        module.__file__ = str(file)
        try:
            exec(compile(source, path, "exec"), vars(module))
        except Exception as error:
            del sys.modules[name]
            raise SetupError(_failure(path, error)) from error
    found = (it for it in vars(sys.modules[name]).values() if isinstance(it, Pack))
    if len(packs := distinct(it for it in found if not is_ours(it))) != 1:
        raise SetupError(
            say("{path} must define one Pack, and has {count}.", path=path, count=len(packs))
        )
    return packs[0]


def _failure(path: str, error: Exception) -> str:
    """The message for an error in the file, with the last of its lines that was running."""
    lines = [it.lineno for it in extract_tb(error.__traceback__) if it.filename == path]
    line = error.lineno if isinstance(error, SyntaxError) else lines[-1] if lines else 1
    cause = f"{type(error).__name__}: {error}"
    return say("{path}, line {line}: {cause}", path=path, line=line, cause=cause)
