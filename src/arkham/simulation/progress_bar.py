"""The progress bar."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from time import monotonic

_SECONDS_PER_FRAME = 0.1


@contextmanager
def progress_bar(games: int, shown: bool) -> Iterator[Callable[[int], None]]:
    """Gives a function to call with the number of games finished."""
    if not shown:
        yield lambda finished: None
        return
    from rich import progress
    from rich.console import Console

    # It has no thread of its own and leaves the streams alone, since a pool may fork meanwhile.
    bar = progress.Progress(
        "Playing",
        progress.BarColumn(),
        progress.MofNCompleteColumn(),
        progress.TimeRemainingColumn(elapsed_when_finished=True),
        console=Console(stderr=True, force_jupyter=False),
        auto_refresh=False,
        redirect_stdout=False,
        redirect_stderr=False,
    )
    task, drawn = bar.add_task("", total=games), monotonic()

    def show(finished: int) -> None:
        nonlocal drawn
        bar.update(task, completed=finished)
        if monotonic() - drawn > _SECONDS_PER_FRAME:
            drawn = monotonic()
            with suppress(OSError):  # a terminal that was closed must not cost the games
                bar.refresh()

    try:
        bar.start()
        yield show
    finally:
        with suppress(OSError):
            bar.stop()
