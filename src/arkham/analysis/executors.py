"""Playing games on an executor, in chunks, and keeping those that finish if it is interrupted."""

import marshal
import pickle
from collections import deque
from collections.abc import Callable
from concurrent import futures
from concurrent.futures import BrokenExecutor, Executor, Future, wait
from contextlib import suppress
from io import BytesIO
from itertools import islice
from logging import getLogger
from types import CodeType, FunctionType
from typing import Any, TypeVar

from arkham.analysis.progress_bar import is_watched, progress_bar
from arkham.languages import say
from arkham.model.arguments import flag
from arkham.model.errors import SetupError
from arkham.model.names import quoted

R = TypeVar("R")

WINDOW = 256  # chunks sent and not yet collected: it bounds memory, and keeps a cluster busy
_LARGEST_CHUNK = 4  # games; more would save little, and make Ctrl-C slow
_FEWEST_CHUNKS = 32  # so that the workers finish a short run together
_NOTICE_SECONDS = 0.25
_GRACE_SECONDS = 3  # for the chunks that are running at Ctrl-C
_HOW_TO_SEND = (
    "Define the bot, setup=, measure= and effects in Python at the top level of a file and import "
    "them from there, or use no executor."
)


def check_executor(executor: object) -> None:
    """Raise a `SetupError` unless the argument is an executor or `None`."""
    if not isinstance(executor, Executor | None):
        raise SetupError(
            f"executor must be a concurrent.futures.Executor, not {quoted(executor)}. "
            "With Dask, pass client.get_executor()."
        )


def play_all(
    play: Callable[[int], R], games: int, executor: Executor | None, progress: bool | None
) -> list[R]:
    """Call `play` for each number below `games`, and return the results in order.

    After Ctrl-C or the death of a worker process, the unfinished games are left out.
    """
    check_executor(executor)
    is_shown = is_watched() if progress is None else flag("progress", progress)
    finished: dict[int, R] = {}
    try:
        with suppress(KeyboardInterrupt), progress_bar(games, is_shown) as show:

            def keep(results: dict[int, R]) -> None:
                finished.update(results)
                show(len(finished))

            if executor is None:
                for number in range(games):
                    keep({number: play(number)})
            else:
                _play_on(executor, play, range(games), keep)
    except BrokenExecutor:
        if not finished:
            raise SetupError(
                say(
                    "A worker process died before any game was finished. It was killed, or it "
                    "could not start: a program that makes a pool must be a file, and make it "
                    'under `if __name__ == "__main__"`. That pool is of no further use.'
                )
            ) from None
        getLogger("arkham").warning(
            say(
                "A worker process died (killed, or out of memory?), so the report holds only "
                "{finished:,} of {games:,} games.",
                finished=len(finished),
                games=games,
            )
        )
    return list(finished.values())


def play_chunk(play: Callable[[int], R] | bytes, numbers: range) -> dict[int, R]:
    """Play the games with these numbers, and return their results by number.

    Ctrl-C reaches a pool's processes too. Each then returns the games that it has finished.
    """
    if isinstance(play, bytes):
        play = _unpickled(play)
    rows = {}
    with suppress(KeyboardInterrupt):
        for number in numbers:
            rows[number] = play(number)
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


def _pickle_and_code(play: Callable[[int], R]) -> tuple[bytes, dict[str, CodeType]]:
    noter = _CodeNoter(file := BytesIO())
    noter.dump(play)
    return file.getvalue(), noter.code


def _pickled(play: Callable[[int], R]) -> bytes:
    """Pickle `play` for a worker process to unpickle, or raise `SetupError` if that is impossible.

    If the pool unpickled the task itself and failed, it would die with no reason given.
    """
    try:
        return marshal.dumps(_pickle_and_code(play))
    except Exception as error:
        raise SetupError(
            f"The bot or a function cannot be sent to another process ({error}). {_HOW_TO_SEND}"
        ) from None


def _unpickled(sent: bytes) -> Callable[[int], Any]:
    pickled, code = marshal.loads(sent)
    try:
        play: Callable[[int], Any] = pickle.loads(pickled)
    except Exception as error:
        raise SetupError(
            f"The bot or a function cannot be loaded in another process ({error}). A worker does "
            "not see what is defined at the prompt, in a notebook or under "
            '`if __name__ == "__main__"`. '
            f"{_HOW_TO_SEND}"
        ) from None
    own = _pickle_and_code(play)[1] if code else {}
    if changed := [name for name in code if own.get(name, code[name]) != code[name]]:
        raise SetupError(f"The workers have another version of {changed[0]}. Make a new pool.")
    return play


def _play_on(
    executor: Executor,
    play: Callable[[int], R],
    numbers: range,
    keep: Callable[[dict[int, R]], None],
) -> None:
    """Play every number, and pass the rows to `keep` in order. It may get the latest rows again.

    Chunks are collected in order, so an error is that of the first failing game. If a worker
    dies, the other finished games are kept, and `BrokenExecutor` is raised.
    """
    task = _pickled(play) if isinstance(executor, futures.ProcessPoolExecutor) else play
    size = max(1, min(_LARGEST_CHUNK, len(numbers) // _FEWEST_CHUNKS))
    unsent = (numbers[start : start + size] for start in range(0, len(numbers), size))
    window: deque[tuple[range, Future[dict[int, R]]]] = deque()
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


def _keep_finished(sent: list[Future[dict[int, R]]], keep: Callable[[dict[int, R]], None]) -> None:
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
