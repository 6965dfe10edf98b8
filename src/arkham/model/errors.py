"""The errors that bad input raises."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from traceback import TracebackException
    from types import FrameType

    from arkham.model.state import Action


class ArkhamError(ValueError):
    """The base of every error that this library raises for bad input."""

    def _render_traceback_(self) -> list[str]:
        """IPython shows what Python would, without the frames of this library and of IPython."""
        from traceback import TracebackException

        shown = TracebackException.from_exception(self)
        _hide_frames(shown, self)
        return [it.rstrip().removeprefix(f"{type(self).__module__}.") for it in shown.format()]


def _hide_frames(shown: "TracebackException", error: BaseException) -> None:
    """Keep only the user's frames in the traceback of an error, and of those that led to it."""
    from traceback import walk_tb

    frames = zip(shown.stack, walk_tb(error.__traceback__), strict=False)
    shown.stack[:] = [summary for summary, (frame, _) in frames if not _is_hidden(frame)]
    if shown.__cause__ and error.__cause__:
        _hide_frames(shown.__cause__, error.__cause__)
    if shown.__context__ and error.__context__:
        _hide_frames(shown.__context__, error.__context__)


def _is_hidden(frame: "FrameType") -> bool:
    """True for our frames and IPython's, and for a cell of one line, which is on screen already."""
    from linecache import getlines

    is_cell = frame.f_code.co_name == "<module>" and "__file__" not in frame.f_globals
    if is_cell and len(getlines(frame.f_code.co_filename)) == 1:
        return True
    return frame.f_globals.get("__name__", "").partition(".")[0] in ("arkham", "IPython")


class IllegalAction(ArkhamError):
    """The action is not among `game.actions`.

    `legal` holds the actions that are, and `cause` is the reason alone, as a sentence.
    """

    def __init__(self, message: str, legal: "tuple[Action, ...]" = (), cause: str = "") -> None:
        super().__init__(message)
        self.legal, self.cause = legal, cause or message


class UnknownName(ArkhamError, KeyError):
    """A name matches nothing, or more than one thing."""

    # KeyError would print the message in quotes.
    __str__ = ValueError.__str__


class SetupError(ArkhamError):
    """A game, a scenario, a set of rules or homebrew content cannot be built as asked."""


class WrongType(SetupError, TypeError):
    """An argument is of the wrong type altogether."""


class SaveError(ArkhamError):
    """A save cannot be read or written."""
