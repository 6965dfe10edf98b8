"""The errors that bad input raises. They carry data, and are worded when they are shown."""

from linecache import getlines
from traceback import TracebackException, walk_tb
from types import FrameType
from typing import TYPE_CHECKING, Any

from arkham.model.printing import words_for

if TYPE_CHECKING:
    from arkham.model.state import Action


class Fault:
    """What is wrong, as a key of the table in `text/errors.py` and the values for its sentence.

    A value may itself be a fault, which stands for a part of the sentence, or a tuple, which is
    listed with commas.
    """

    # This is no attrs class, since the `arkham` command imports errors before it can catch Ctrl-C.
    def __init__(self, key: str, /, **values: object) -> None:
        self.key, self.values = key, values

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Fault) and vars(self) == vars(other)

    def __repr__(self) -> str:
        return f"<Fault {self.key}: {self.values}>"

    def __str__(self) -> str:
        return words_for(self)


class ArkhamError(ValueError):
    """The base of every error that this library raises for bad input.

    `fault` is what went wrong, as a value. It is put into words each time the error is shown.
    """

    def __init__(self, fault: object = "", *details: object) -> None:
        super().__init__(fault, *details)
        self.fault = fault

    def __str__(self) -> str:
        return self.fault if isinstance(self.fault, str) else words_for(self.fault)

    def __repr__(self) -> str:
        return f"{type(self).__name__}({str(self)!r})"

    @property
    def args(self) -> tuple[Any, ...]:
        """The arguments of the error, with its fault in words, as Python's own errors have them."""
        return (ArkhamError.__str__(self), *super().args[1:])

    @args.setter
    def args(self, args: tuple[Any, ...]) -> None:
        ArkhamError.__init__(self, *args)

    def _render_traceback_(self) -> list[str]:
        """The traceback for IPython: Python's own, less the frames of this library and IPython."""
        shown = TracebackException.from_exception(self)
        _hide_frames(shown, self)
        return [it.rstrip().removeprefix(f"{type(self).__module__}.") for it in shown.format()]


def _hide_frames(shown: TracebackException, error: BaseException) -> None:
    """Keep only the user's frames in the traceback of an error, and of those that led to it."""
    frames = zip(shown.stack, walk_tb(error.__traceback__), strict=False)
    shown.stack[:] = [summary for summary, (frame, _) in frames if not _is_hidden(frame)]
    if shown.__cause__ and error.__cause__:
        _hide_frames(shown.__cause__, error.__cause__)
    if shown.__context__ and error.__context__:
        _hide_frames(shown.__context__, error.__context__)


def _is_hidden(frame: FrameType) -> bool:
    """True for our frames and IPython's, and for a cell of one line, which is on screen already."""
    is_cell = frame.f_code.co_name == "<module>" and "__file__" not in frame.f_globals
    if is_cell and len(getlines(frame.f_code.co_filename)) == 1:
        return True
    return frame.f_globals.get("__name__", "").partition(".")[0] in ("arkham", "IPython")


class IllegalAction(ArkhamError):
    """The action is not among `game.actions`.

    `legal` holds the actions that are, and `cause` is the reason alone, as a sentence.
    """

    def __init__(self, fault: object, legal: "tuple[Action, ...]" = (), cause: object = "") -> None:
        super().__init__(fault)
        self.legal, self._cause = legal, cause or fault

    @property
    def cause(self) -> str:
        """The reason for the refusal, without the list of what is legal."""
        return words_for(self._cause)


class UnknownName(ArkhamError, KeyError):
    """A name matches nothing, or more than one thing."""


class SetupError(ArkhamError):
    """A game, a scenario, a set of rules or homebrew content cannot be built as asked."""


class WrongType(SetupError, TypeError):
    """An argument is of the wrong type altogether."""


class SaveError(ArkhamError):
    """A save cannot be read or written."""
