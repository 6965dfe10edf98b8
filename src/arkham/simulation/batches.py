"""Sharing games out on an executor, a batch at a time."""

import os
from collections.abc import Callable
from concurrent.futures import Executor, Future, wait
from contextlib import suppress
from math import ceil
from queue import SimpleQueue
from time import perf_counter
from typing import NamedTuple

from arkham.simulation.games import BotError, Row

_BATCH_SECONDS = 0.25  # long enough to outweigh the cost of sending it, and short enough to stop
_GRACE_SECONDS = 3  # for the batches that are running at Ctrl-C
_MOST_IN_FLIGHT = 4096


class Batch(NamedTuple):
    rows: list[Row]
    seconds: float
    interrupted: bool


def play_batch(play: Callable[[int], Row], seeds: range) -> Batch:
    """Ctrl-C reaches a pool's processes too, and each hands back what it has finished."""
    rows, began = [], perf_counter()
    try:
        for seed in seeds:
            rows.append(play(seed))
    except KeyboardInterrupt:
        pass
    return Batch(rows, perf_counter() - began, len(rows) < len(seeds))


class Dispatcher:
    """Keeps an executor busy. It cannot be asked how many workers it has, so that is felt out."""

    def __init__(
        self, executor: Executor, play: Callable[[int], Row], keep: Callable[[list[Row]], None]
    ) -> None:
        self._executor, self._play, self._keep = executor, play, keep
        self._in_flight: dict[Future[Batch], float] = {}  # in order, each with when it was sent
        self._done: SimpleQueue[Future[Batch]] = SimpleQueue()
        self._window = self._narrowest = min(_MOST_IN_FLIGHT, 2 * (os.cpu_count() or 1))
        self._games, self._seconds = 0, 0.0

    def run(self, seeds: range) -> None:
        """Play every seed, handing the rows to `keep`. After Ctrl-C it may get a row twice."""
        try:
            while seeds or self._in_flight:
                while seeds and len(self._in_flight) < self._window:
                    size = self._batch_size(len(seeds))
                    self._send(seeds[:size])
                    seeds = seeds[size:]
                self._receive(self._done.get())
        except KeyboardInterrupt:
            self._salvage()
            raise
        finally:
            self._cancel()

    def _batch_size(self, left: int) -> int:
        """Batches shrink toward the end, so that the workers finish together."""
        timely = int(_BATCH_SECONDS * self._games / self._seconds) if self._seconds else 1
        return max(1, min(timely, 2 * self._games, ceil(left / self._window)))

    def _send(self, seeds: range) -> None:
        future = self._executor.submit(play_batch, self._play, seeds)
        self._in_flight[future] = perf_counter()
        future.add_done_callback(self._done.put)

    def _receive(self, future: Future[Batch]) -> None:
        if not future.cancelled() and isinstance(future.exception(), BotError):
            for earlier in self._in_flight:  # the first to fail is the one a serial run reports
                earlier.result()
        batch = future.result()
        self._keep(batch.rows)
        turnaround = perf_counter() - self._in_flight.pop(future)
        if batch.interrupted:
            raise KeyboardInterrupt
        self._games += len(batch.rows)
        self._seconds += batch.seconds
        if turnaround < 1.5 * batch.seconds:  # it hardly had to wait, so workers may be idle
            self._window = min(_MOST_IN_FLIGHT, self._window + 1)
        elif turnaround > 3 * batch.seconds:
            self._window = max(self._narrowest, self._window - 1)

    def _cancel(self) -> list[Future[Batch]]:
        """Call off what has not begun, and give the rest."""
        return [future for future in self._in_flight if not future.cancel()]

    def _salvage(self) -> None:
        begun = self._cancel()
        with suppress(KeyboardInterrupt):  # a second Ctrl-C ends the wait
            wait(begun, _GRACE_SECONDS)
        for future in begun:
            if future.done() and not future.cancelled() and not future.exception():
                self._keep(future.result().rows)
