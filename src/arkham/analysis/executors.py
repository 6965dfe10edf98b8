"""Playing games on an executor, in chunks of seeds."""

import marshal
import pickle
from collections import deque
from collections.abc import Callable
from concurrent import futures
from concurrent.futures import BrokenExecutor, Executor, Future, wait
from contextlib import suppress
from io import BytesIO
from itertools import islice
from types import CodeType, FunctionType
from typing import Any

from arkham.analysis.one_game import Row
from arkham.model.errors import SetupError

WINDOW = 256  # chunks sent and not yet collected: it bounds memory, and keeps a cluster busy
_LARGEST_CHUNK = 4  # games; more would save little, and make Ctrl-C slow
_FEWEST_CHUNKS = 32  # so that the workers finish a short run together
_NOTICE_SECONDS = 0.25
_GRACE_SECONDS = 3  # for the chunks that are running at Ctrl-C
_HOW_TO_SEND_A_BOT = (
    "Define the bot at the top level of a file and import it from there, or use no executor."
)


def play_chunk(play: Callable[[int], Row] | bytes, seeds: range) -> list[Row]:
    """Ctrl-C reaches a pool's processes too, and each returns the games that it has finished."""
    if isinstance(play, bytes):
        play = _unpickled(play)
    rows = []
    with suppress(KeyboardInterrupt):
        for seed in seeds:
            rows.append(play(seed))
    return rows


class _CodeNoter(pickle.Pickler):
    """A pickle holds only the name of a function or a class. This one also notes its code."""

    def __init__(self, file: BytesIO) -> None:
        super().__init__(file)
        self.code: dict[str, CodeType] = {}

    def reducer_override(self, thing: object) -> Any:
        module = thing.__module__ if isinstance(thing, FunctionType | type) else "arkham"
        if module.partition(".")[0] != "arkham":
            self._note(thing, module)
        return NotImplemented

    def _note(self, thing: object, module: str) -> None:
        """Note a function or the methods of a class, and those of its module that they name."""
        if isinstance(thing, type):
            # Other special methods are left out, since attrs' `__hash__` differs by process.
            for name, member in (it for kind in thing.__mro__ for it in vars(kind).items()):
                if isinstance(member, FunctionType) and (name == "__call__" or name[:2] != "__"):
                    self._note(member, module)
        elif isinstance(thing, FunctionType) and thing.__module__ == module:
            key = f"{module}.{thing.__qualname__}"
            # pytest rewrites the code of a test file, and a spawned worker does not.
            if key not in self.code and "@pytest_ar" not in thing.__globals__:
                self.code[key] = thing.__code__
                for name in thing.__code__.co_names:
                    self._note(thing.__globals__.get(name), module)


def _pickle_and_code(play: Callable[[int], Row]) -> tuple[bytes, dict[str, CodeType]]:
    noter = _CodeNoter(file := BytesIO())
    noter.dump(play)
    return file.getvalue(), noter.code


def _pickled(play: Callable[[int], Row]) -> bytes:
    """A process pool that unpickles a task itself dies, with no reason given, if that fails."""
    try:
        return marshal.dumps(_pickle_and_code(play))
    except Exception as error:
        raise SetupError(
            f"The bot cannot be sent to another process ({error}). {_HOW_TO_SEND_A_BOT}"
        ) from None


def _unpickled(sent: bytes) -> Callable[[int], Row]:
    pickled, code = marshal.loads(sent)
    try:
        play: Callable[[int], Row] = pickle.loads(pickled)
    except Exception as error:
        raise SetupError(
            f"The bot cannot be loaded in another process ({error}). A worker does not see what "
            f'is defined at the prompt, in a notebook or under `if __name__ == "__main__"`. '
            f"{_HOW_TO_SEND_A_BOT}"
        ) from None
    own = _pickle_and_code(play)[1] if code else {}
    if changed := [name for name in code if own.get(name, code[name]) != code[name]]:
        raise SetupError(f"The workers have another version of {changed[0]}. Make a new pool.")
    return play


def play_on(
    executor: Executor, play: Callable[[int], Row], seeds: range, keep: Callable[[list[Row]], None]
) -> None:
    """Play every seed, and pass the rows to `keep` in order. It may get the latest rows again.

    Chunks are collected in order, so an error is that of the first failing seed. If a worker
    dies, the other finished games are kept, and `BrokenExecutor` is raised.
    """
    task = _pickled(play) if isinstance(executor, futures.ProcessPoolExecutor) else play
    size = max(1, min(_LARGEST_CHUNK, len(seeds) // _FEWEST_CHUNKS))
    unsent = (seeds[start : start + size] for start in range(0, len(seeds), size))
    window: deque[tuple[range, Future[list[Row]]]] = deque()
    try:
        while True:
            for chunk in islice(unsent, WINDOW - len(window)):
                window.append((chunk, executor.submit(play_chunk, task, chunk)))
            if not window:
                return
            chunk, oldest = window[0]
            keep(rows := oldest.result())
            window.popleft()
            if len(rows) < len(chunk):  # Ctrl-C reached that worker
                raise KeyboardInterrupt
    except KeyboardInterrupt:
        _keep_finished([future for _, future in window], keep)
        raise
    except Exception as error:
        # Dask has an error of its own, and is not imported here.
        if not isinstance(error, BrokenExecutor) and type(error).__name__ != "KilledWorker":
            raise
        _keep_finished([future for _, future in window], keep)
        raise BrokenExecutor from error
    finally:
        for _, future in window:
            future.cancel()


def _keep_finished(sent: list[Future[list[Row]]], keep: Callable[[list[Row]], None]) -> None:
    # The signal may have killed the workers too. Let the pool notice that first: on Python 3.11
    # it crashes if it then finds a cancelled future.
    with suppress(KeyboardInterrupt):
        wait(sent, _NOTICE_SECONDS)
    started = [future for future in sent if not future.cancel()]
    with suppress(KeyboardInterrupt):  # a second Ctrl-C ends the wait
        wait(started, _GRACE_SECONDS)
    for future in started:
        if future.done() and not future.cancelled() and not future.exception():
            keep(future.result())
