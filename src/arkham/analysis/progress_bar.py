"""The progress bar: an HTML element in a notebook, and rich's bar anywhere else."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from time import monotonic

from attrs import frozen

from arkham.languages import say
from arkham.model.printing import Printable, words_for

_SECONDS_PER_FRAME = 0.1

_Show = Callable[[int], None]


@frozen
class Progress(Printable):
    """How far a run of games has come, after so many seconds. A review counts hundredths."""

    finished: int
    games: int
    seconds: float
    is_review: bool = False


def is_watched() -> bool:
    """True where a bar is shown unless it is turned off."""
    return _in_notebook() or (sys.stderr is not None and sys.stderr.isatty())


@contextmanager
def progress_bar(games: int, shown: bool, is_review: bool = False) -> Iterator[_Show]:
    """Show a bar inside the `with` block, which gets a function to call with the games finished."""
    if not shown:
        yield lambda finished: None
        return
    with (_notebook_bar if _in_notebook() else _terminal_bar)(games, is_review) as draw:
        latest, drawn = 0, monotonic()

        def show(finished: int) -> None:
            nonlocal latest, drawn
            latest = finished
            if monotonic() - drawn > _SECONDS_PER_FRAME:
                drawn = monotonic()
                draw(finished)

        try:
            yield show
        finally:
            draw(latest)


def _in_notebook() -> bool:
    ipython = sys.modules.get("IPython")
    return ipython is not None and hasattr(ipython.get_ipython(), "kernel")


@contextmanager
def _notebook_bar(games: int, is_review: bool) -> Iterator[_Show]:
    """Show the progress in one notebook output, and yield the function that updates it in place.

    It does not write to stderr, which a notebook would put in a red box.
    """
    started = monotonic()

    def frame(finished: int) -> dict[str, str]:
        progress = Progress(finished, games, monotonic() - started, is_review)
        return {"text/plain": words_for(progress), "text/html": progress._repr_html_()}

    output = sys.modules["IPython"].display.display(frame(0), raw=True, display_id=True)
    yield lambda finished: output.update(frame(finished), raw=True)


@contextmanager
def _terminal_bar(games: int, is_review: bool) -> Iterator[_Show]:
    from rich import progress
    from rich.console import Console

    # It has no thread of its own and leaves the streams alone, since a pool may fork meanwhile.
    bar = progress.Progress(
        say("Reviewing") if is_review else say("Playing"),
        progress.BarColumn(),
        progress.TaskProgressColumn() if is_review else progress.MofNCompleteColumn(),
        progress.TimeRemainingColumn(elapsed_when_finished=True),
        console=Console(stderr=True, force_jupyter=False),
        transient=is_review,
        auto_refresh=False,
        redirect_stdout=False,
        redirect_stderr=False,
    )
    task = bar.add_task("", total=games)

    def draw(finished: int) -> None:
        with suppress(OSError):  # a terminal that was closed must not cost the games
            bar.update(task, completed=finished, refresh=True)

    try:
        bar.start()
        yield draw
    finally:
        with suppress(OSError):
            bar.stop()
