"""Running a test that has just failed again, on other positions.

Hypothesis has no public way to do that, so this module alone relies on how it calls a test. Where
it calls one in another way, the report is left as it is.
"""

import sys
from collections.abc import Callable, Iterable
from traceback import walk_tb
from typing import Any, TypeAlias

from hypothesis import HealthCheck, Phase, Verbosity, given, reject, settings
from hypothesis import strategies as st
from hypothesis.control import cleanup, current_build_context
from hypothesis.errors import HypothesisException
from hypothesis.reporting import report

from arkham.model.state import Game

# True if the test fails in the same way when it is given this position.
Fails: TypeAlias = Callable[[Game], bool]

_ONCE = settings(
    max_examples=1,
    database=None,
    deadline=None,
    phases=[Phase.generate],
    suppress_health_check=list(HealthCheck),
    verbosity=Verbosity.quiet,
)


def add_to_report(game: Game, write: Callable[[Fails], str]) -> None:
    """If the test is about to be reported as failing on `game`, add the text that `write` gives."""
    context = current_build_context()
    if context.is_final:
        draws = _recorded_draws(context.data)
        cleanup(lambda: _report(game, draws, write))


def _recorded_draws(source: Any) -> list[object]:
    """A list that fills with the values that the test draws from `st.data()`."""
    values, draw = [], source.draw

    def recording(*args: Any, **options: Any) -> object:
        value = draw(*args, **options)
        if str(options.get("observe_as")).startswith("generate:Draw"):
            values.append(value)
        return value

    source.draw = recording
    return values


class _SameDraws:
    """Stands in for `st.data()`, and gives the values that the failing test drew."""

    def __init__(self, values: Iterable[object]) -> None:
        self._values = iter(values)

    def draw(self, strategy: object, label: object = None) -> object:
        value = next(self._values)
        if value not in getattr(strategy, "elements", [value]):  # such as an action, now illegal
            reject()
        return value


def _report(game: Game, draws: list[object], write: Callable[[Fails], str]) -> None:
    failure = sys.exception()
    if failure is None or isinstance(failure, HypothesisException | KeyboardInterrupt):
        return
    frames = (frame.f_locals for frame, _ in walk_tb(failure.__traceback__))
    call = next((it for it in frames if {"test", "args", "kwargs"} <= set(it)), None)
    if call is None or not any(value is game for value in call["kwargs"].values()):
        return
    test, args, options, origin = call["test"], call["args"], call["kwargs"], _origin(failure)

    def fails(position: Game) -> bool:
        def stand_in(value: object) -> object:
            if isinstance(value, st.DataObject):
                return _SameDraws(draws)
            return position if value is game else value

        try:
            test(*args, **{name: stand_in(value) for name, value in options.items()})
        except (Exception, origin[0]) as error:  # pytest's own failures are no `Exception`
            return _origin(error) == origin
        return False

    texts = []

    @_ONCE
    @given(st.none())
    def where_the_test_may_note_and_assume(_: None) -> None:
        text = write(fails)
        # As hypothesis promises, the last example that the test sees is the one that it reports.
        if fails(game):
            texts.append(text)

    where_the_test_may_note_and_assume()
    for text in filter(None, texts):
        report(text)


def _origin(error: BaseException) -> tuple[type[BaseException], str, int]:
    """The class of an error, and the file and line that raised it."""
    *_, (frame, line) = walk_tb(error.__traceback__)
    return type(error), frame.f_code.co_filename, line
