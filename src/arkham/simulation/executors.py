"""Playing games on an executor, in chunks of seeds."""

from collections import deque
from collections.abc import Callable
from concurrent.futures import Executor, Future, wait
from contextlib import suppress
from itertools import islice

from arkham.simulation.one_game import Row

WINDOW = 256  # chunks sent and not yet collected: it bounds memory, and keeps a cluster busy
_LARGEST_CHUNK = 4  # games; more would save little, and make Ctrl-C slow
_FEWEST_CHUNKS = 32  # so that the workers finish a short run together
_GRACE_SECONDS = 3  # for the chunks that are running at Ctrl-C


def play_chunk(play: Callable[[int], Row], seeds: range) -> list[Row]:
    """Ctrl-C reaches a pool's processes too, and each returns the games that it has finished."""
    rows = []
    with suppress(KeyboardInterrupt):
        for seed in seeds:
            rows.append(play(seed))
    return rows


def play_on(
    executor: Executor, play: Callable[[int], Row], seeds: range, keep: Callable[[list[Row]], None]
) -> None:
    """Play every seed, and pass the rows to `keep`. After Ctrl-C it may get a row twice.

    Chunks are collected in order, so an error is that of the first failing seed.
    """
    size = max(1, min(_LARGEST_CHUNK, len(seeds) // _FEWEST_CHUNKS))
    unsent = (seeds[start : start + size] for start in range(0, len(seeds), size))
    window: deque[tuple[range, Future[list[Row]]]] = deque()
    try:
        while True:
            for chunk in islice(unsent, WINDOW - len(window)):
                window.append((chunk, executor.submit(play_chunk, play, chunk)))
            if not window:
                return
            chunk, oldest = window[0]
            keep(rows := oldest.result())
            window.popleft()
            if len(rows) < len(chunk):  # Ctrl-C reached that worker
                raise KeyboardInterrupt
    except KeyboardInterrupt:
        started = [future for _, future in window if not future.cancel()]
        with suppress(KeyboardInterrupt):  # a second Ctrl-C ends the wait
            wait(started, _GRACE_SECONDS)
        for future in started:
            if future.done() and not future.cancelled() and not future.exception():
                keep(future.result())
        raise
    finally:
        for _, future in window:
            future.cancel()
